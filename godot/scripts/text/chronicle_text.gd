class_name ChronicleText
extends Object
## Phrases about the chronicle, its games and its achievements.

## What the player is told of a file that is not as it should be.
const STATES: Dictionary[String, String] = {
	"recovered": "The chronicle was damaged, so its backup is shown. The last entry may be lost.",
	"damaged": "The chronicle is damaged, and has no sound backup. A new one will be begun.",
	"unreadable": "The chronicle's file cannot be read. Another program may be using it.",
	"newer": "The chronicle is from a newer version of the game. It is left as it is.",
}
const OUTCOMES: Dictionary[String, String] = {
	GameOutcomeCode.WON: "Victory",
	GameOutcomeCode.DEPOSED: "You have been deposed",
	GameOutcomeCode.DIED: "Nobody is left in the vault",
	GameOutcomeCode.FAILED: "The goal was missed",
}


## [param state] is a result of [method GameChronicle.load]. A sound file gives an empty string.
static func trouble(state: String) -> String:
	if state in ["ok", "empty"]:
		return ""
	return Tr.text(STATES[state]) if state in STATES else Phrases.failure(state)


static func outcome(game: ChronicleGameReport) -> String:
	var text: String = Tr.text(OUTCOMES[game.outcome])
	return "%s: %s" % [text, Phrases.local(game.ending_name)] if game.has_ending_name else text


## A Unix time, by the player's clock.
static func date(time: int) -> String:
	var bias: int = Time.get_time_zone_from_system()["bias"]
	var units: Dictionary = Time.get_datetime_dict_from_unix_time(time + bias * 60)
	for unit: String in units:
		units[unit] = "%02d" % units[unit]
	return Tr.text("{year}-{month}-{day} {hour}:{minute}").format(units)


## Empty for an achievement that opens nothing.
static func opens(entry: AchievementReport) -> String:
	if entry.opens.is_empty():
		return ""
	return Tr.text("It opens: %s") % ", ".join(entry.opens.map(Phrases.local))
