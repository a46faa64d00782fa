class_name NewsText
extends RefCounted
## The line of news for each event of the vault.

## Events that need no more than the names of those concerned.
const ABOUT_PEOPLE: Dictionary[String, String] = {
	"hired": "%s moves in",
	"fell_ill": "%s falls ill",
	"recovered": "%s is well again",
	"befriended": "%s and %s are friends now",
	"paired": "%s and %s are a couple now",
	"expecting": "%s is expecting a child",
	"born": "A child is born: %s",
	"grew_up": "%s is grown up, and can work",
	"revived": "%s is brought back to life",
}
const PLAIN: Dictionary[String, String] = {
	"knocked": "Somebody is coming to the door",
	"gave_up": "A visitor got tired of waiting, and left",
	"cheered": "The whole vault is talking about your record",
	"rushed": "The rush paid off",
	"broke_down": "A breakdown! The room has stopped, and its crew is hurt",
	"door_broke": "The door is broken down!",
}
## Each takes the incident's name.
const VERDICTS: Dictionary[String, String] = {
	"beaten": "%s: dealt with.",
	"endured": "%s: it has run its course.",
	"paid_off": "%s: paid off."
}
## Events that need no more than the name of one entry: its field, its table, and the phrase.
const NAMED: Dictionary[String, Array] = {
	"trader_came": ["faction", "factions", "%s: a trader has come to the door"],
	"discovered": ["discovery", "discoveries", "A discovery is made: %s"],
	"crafted": ["item", "items", "The workshop has made: %s"],
	"achieved": ["objective", "objectives", "An objective is met: %s"],
}

var _grid: VaultGrid
var _people: VaultPeople
var _campaign: VaultCampaign


func _init(grid: VaultGrid) -> void:
	_grid = grid
	_people = VaultPeople.of(grid)
	_campaign = VaultCampaign.of(grid)


## An empty string for an event that is no news.
func describe(event: Dictionary) -> String:
	var type: String = event["type"]
	var names: Array[String] = []
	for role: String in ["dweller", "other"]:
		if role in event:
			var id: int = event[role]
			# At speed, somebody may be gone before their news is told.
			if _people.dweller(id).is_empty():
				return ""
			names.append(Phrases.of(_people.dweller(id)))
	var text: String = tr(PLAIN[type]) if type in PLAIN else _campaign_news(event)
	match type:
		"died":
			var cause: String = Phrases.death(_grid, event)
			text = tr("We have lost a dweller: %s. Cause: %s") % [Phrases.of(event), cause]
		"ran_out":
			text = (
				tr("%s has run out. Without it, people will weaken and die.")
				% Phrases.resource(_grid, str(event["resource"]))
			)
		# The line would only be read once the level has been played.
		"set_out" when VaultExpeditions.of(_grid).steered().is_empty():
			text = tr("%s sets out: %s") % [names[0], ExpeditionText.place(_grid, event["place"])]
		"spilled":
			var lost: String = CampaignText.bill(_grid, {event["resource"]: event["amount"]})
			text = tr("No space in the stores. Lost: %s") % lost.to_lower()
		"unlocked":
			text = tr("A new room can be built: %s") % Phrases.kind(_grid, str(event["kind"]))
		"learnt":
			text = (
				tr("%s gets better at: %s")
				% [names[0], Phrases.named(_grid, "skills", str(event["skill"]))]
			)
		"staffed" when event["moved"] == 0:
			text = tr("Everyone is already in the best place")
		"staffed":
			text = tr("Jobs changed: %d") % event["moved"]
	return tr(ABOUT_PEOPLE[type]) % names if type in ABOUT_PEOPLE else text


func _campaign_news(event: Dictionary) -> String:
	var text: String = ""
	match event["type"]:
		"incident_began", "spread":
			text = _incident_news(event)
		"incident_ended":
			text = _verdict(event)
		"weather_turned":
			text = _weather(event)
		"asked":
			text = _decision()
		"answered" when event["by_default"]:
			text = _default(_entry(event))
		"stance_changed":
			var faction: String = Phrases.named(_grid, "factions", str(event["faction"]))
			var stance: String = CampaignText.stance(str(event["stance"])).to_lower()
			text = tr("%s: relations have changed to %s") % [faction, stance]
		"stage_built":
			var project: Dictionary = _grid.DATA["campaign"]["project"]
			var stage: Dictionary = project["stages"][event["stage"] - 1]
			text = tr("%s: the stage “%s” is built") % [Phrases.of(project), Phrases.of(stage)]
		"expedition_ended" when _entry(event):
			text = tr("%s. See the report") % ExpeditionText.headline(_grid, _entry(event))
		"left":
			text = tr("%s leaves the vault for good") % Phrases.of(event)
		var type when type in NAMED:
			var parts: Array = NAMED[type]
			text = tr(str(parts[2])) % Phrases.named(_grid, str(parts[1]), str(event[parts[0]]))
	return text


func _entry(event: Dictionary) -> Dictionary:
	var number: int = event["entry"]
	return _campaign.entry(number)


func _incident_news(event: Dictionary) -> String:
	var cell: Vector2i = event["cell"]
	var kind: String = CampaignText.incident(_grid, str(event["kind"]))
	var place: String = Phrases.place(_grid, cell)
	if event["type"] == "spread":
		return tr("%s: it has reached %s") % [kind, place.to_lower()]
	var warning: int = _grid.DATA["incidents"]["kinds"][event["kind"]]["warning_hours"]
	if warning > 0:
		return tr("%s in %s") % [kind, Phrases.hours(warning)] + "!"
	return "%s! %s" % [kind, place]


func _verdict(event: Dictionary) -> String:
	var losses: Dictionary = _entry(event).get("losses", {})
	var kind: String = CampaignText.incident(_grid, str(event["kind"]))
	var text: String = tr(VERDICTS[event["verdict"]]) % kind
	return (
		text + " " + tr("Lost: %s") % CampaignText.bill(_grid, losses).to_lower()
		if losses
		else text
	)


func _weather(event: Dictionary) -> String:
	var weather: Dictionary = _grid.DATA["weather"]
	var entry: Dictionary = {}
	if event["long_winter"]:
		entry = weather["long_winter"]
	elif "storm" in event:
		entry = weather["storms"][event["storm"]]
	elif "season" in event:
		entry = weather["seasons"][event["season"]]
	return "%s. %s" % [Phrases.of(entry), Phrases.of(entry, "description")] if entry else ""


func _decision() -> String:
	var decision: Dictionary = _campaign.question()
	return tr("Your decision is needed: “%s”") % Phrases.of(decision, "title") if decision else ""


func _default(entry: Dictionary) -> String:
	if entry.is_empty():
		return ""
	var chosen: Dictionary = entry["chosen"]
	var parts: Array = [Phrases.of(entry, "title"), Phrases.of(chosen, "text")]
	return tr("“%s” was decided without you: %s") % parts
