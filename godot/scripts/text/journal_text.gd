class_name JournalText
extends Object
## Phrases and icons for the entries of [method VaultCampaign.journal].


static func title(grid: VaultGrid, entry: Dictionary) -> String:
	var campaign: Dictionary = grid.DATA["campaign"]
	var text: String = ""
	match entry["type"]:
		"decision":
			text = Phrases.of(entry, "title")
		"incident":
			text = incident_title(grid, entry)
		"stance":
			var stance: String = CampaignText.stance(str(entry["stance"])).to_lower()
			text = "%s: %s" % [Phrases.named(grid, "factions", str(entry["faction"])), stance]
		"death":
			text = (
				Tr.text("We have lost a dweller: %s. Cause: %s")
				% [Phrases.of(entry), Phrases.death(grid, entry)]
			)
		"expedition":
			text = ExpeditionText.headline(grid, entry)
		"discovery":
			text = (
				Tr.text("Discovery: %s")
				% Phrases.named(grid, "discoveries", str(entry["discovery"]))
			)
		"objective":
			text = (
				Tr.text("Objective met: %s")
				% Phrases.named(grid, "objectives", str(entry["objective"]))
			)
		"stage":
			# The data may have lost the stage since the save.
			var stages: Array = campaign["project"]["stages"]
			var number: int = entry["stage"]
			var stage: Dictionary = (
				stages[number - 1] if number in range(1, len(stages) + 1) else {}
			)
			text = Tr.text("A stage is built: %s") % (Phrases.of(stage) if stage else str(number))
		"ending":
			var ending: Dictionary = campaign["endings"][entry["ending"]]
			text = Tr.text("The ending: %s") % Phrases.of(ending)
	return text


static func icon(entry: Dictionary) -> Texture2D:
	match entry["type"]:
		"incident":
			return Looks.icon("incidents", str(entry["kind"]))
		"stance":
			return Looks.icon("factions", str(entry["faction"]))
		"discovery":
			return Looks.icon("discoveries", str(entry["discovery"]))
		"expedition":
			return ExpeditionText.place_icon(entry["place"])
		"objective":
			return Looks.ui_icon("goals")
	var alerts: Dictionary[String, String] = {"decision": "decision", "death": "weak"}
	return Looks.alert_icon(str(alerts.get(entry["type"], "project")))


## An incident or a threat of one, with whose doing it is.
static func incident_title(grid: VaultGrid, entry: Dictionary) -> String:
	var kind: String = CampaignText.incident(grid, str(entry["kind"]))
	if "faction" in entry:
		return "%s (%s)" % [kind, Phrases.named(grid, "factions", str(entry["faction"]))]
	return kind


## How an incident or an expedition went; nothing for other entries.
static func verdict(entry: Dictionary) -> String:
	if entry["type"] == "expedition":
		var kills: String = "%s: %d" % [Tr.text("Machines destroyed"), entry["kills"]]
		var health: String = "%s: %d%%" % [Tr.text("Health on return").to_lower(), entry["health"]]
		return kills if entry["outcome"] == "died" else kills + " · " + health
	if "verdict" not in entry:
		return ""
	var verdicts: Dictionary[String, String] = {
		"beaten": Tr.text("Beaten"),
		"endured": Tr.text("It ran its course"),
		"paid_off": Tr.text("Bought off")
	}
	var text: String = verdicts[entry["verdict"]]
	return text + " · " + Tr.text("rooms hit: %d") % entry["rooms"] if entry["rooms"] else text


## Names [param cause] as what led to something.
static func because(grid: VaultGrid, cause: Dictionary) -> String:
	var is_decision: bool = cause["type"] == "decision"
	var phrase: String = (
		Tr.text("Because of the decision “%s”, day %d")
		if is_decision
		else Tr.text("Because of: %s, day %d")
	)
	return phrase % [title(grid, cause), cause["date"]["day"]]
