class_name SaveText
extends Object
## Phrases about a save.

const STATES: Dictionary[String, String] = {
	"empty": "Empty",
	"recovered": "Damaged. The backup will load",
	"damaged": "The file is damaged",
	"unreadable": "The file cannot be opened",
	"newer": "From a newer version of the game",
}


## Which vault a save holds, and how far it has come. Empty for a scene with no vault.
static func vault_text(info: SaveReport) -> String:
	if not info.vault:
		return ""
	return Tr.text("%s, day %d") % [Phrases.local(info.vault.name), info.vault.date.day]


## What is wrong with a save, or an empty string.
static func state_text(info: SaveReport) -> String:
	return Tr.text(STATES[info.state]) if info.state in STATES else ""


## When it was saved, by the player's clock.
static func saved_at(info: SaveReport) -> String:
	var padded: Dictionary = {}
	if info.local_time:
		for unit: String in info.local_time.raw:
			padded[unit] = "%02d" % info.local_time.raw[unit]
	return Tr.text("{year}-{month}-{day} {hour}:{minute}").format(padded)


## Whether it holds a game that can be loaded.
static func has_game(info: SaveReport) -> bool:
	return info.state in ["ok", "recovered"]
