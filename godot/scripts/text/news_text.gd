class_name NewsText
extends RefCounted
## The line of news for each event of the vault.

## Lines for the events that need only the names of the dwellers concerned.
const ABOUT_PEOPLE: Dictionary[String, String] = {
	VaultEvent.HIRED: "%s moves in",
	VaultEvent.FELL_ILL: "%s falls ill",
	VaultEvent.RECOVERED: "%s is well again",
	VaultEvent.BEFRIENDED: "%s and %s are friends now",
	VaultEvent.PAIRED: "%s and %s are a couple now",
	VaultEvent.EXPECTING: "%s is expecting a child",
	VaultEvent.BORN: "A child is born: %s",
	VaultEvent.GREW_UP: "%s is grown up, and can work",
	VaultEvent.REVIVED: "%s is brought back to life",
}
const PLAIN: Dictionary[String, String] = {
	VaultEvent.KNOCKED: "Somebody is coming to the door",
	VaultEvent.GAVE_UP: "A visitor got tired of waiting, and left",
	VaultEvent.CHEERED: "The whole vault is talking about your record",
	VaultEvent.RUSHED: "The rush paid off",
	VaultEvent.BROKE_DOWN: "A breakdown! The room has stopped, and its crew is hurt",
	VaultEvent.DOOR_BROKE: "The door is broken down!",
	VaultEvent.WINTER_ENDED: "The winter is over, and the vault has come through",
}
## A line for each way that an incident can end. It is formatted with the incident's name.
const VERDICTS: Dictionary[String, String] = {
	VerdictCode.BEATEN: "%s: dealt with.",
	VerdictCode.ENDURED: "%s: it has run its course.",
	VerdictCode.PAID_OFF: "%s: paid off."
}
## The other events whose lines name a dweller.
const NAMING: Array[String] = [VaultEvent.SET_OUT, VaultEvent.LEARNT, VaultEvent.WISHED]

var _grid: VaultGrid


func _init(grid: VaultGrid) -> void:
	_grid = grid


## Who has died and of what. Of several, it gives the count for each cause.
static func toll(grid: VaultGrid, dead: Array[DeathReport]) -> String:
	if dead.size() == 1:
		var about: Array = [Phrases.local(dead[0].name), Names.death(grid, dead[0])]
		return Tr.text("We have lost a dweller: %s. Cause: %s") % about
	var counts: Dictionary[String, int] = {}
	for death: DeathReport in dead:
		var cause: String = Names.death(grid, death)
		counts[cause] = counts.get(cause, 0) + 1
	var causes: PackedStringArray = []
	for cause: String in counts:
		causes.append("%s — %d" % [cause, counts[cause]] if counts.size() > 1 else cause)
	return Tr.text("Dwellers lost: %d (%s)") % [dead.size(), ", ".join(causes)]


## An empty string for an event that is no news.
func describe(event: VaultEvent) -> String:
	# The text comes whole, and may be about somebody who has just left.
	if event.type == VaultEvent.LIVED:
		return Phrases.local(event.text)
	var names: Array[String] = []
	var ids: Array = (
		([event.dweller] if event.has_dweller else []) + ([event.other] if event.has_other else [])
	)
	# Most events that name somebody are no news.
	for id: int in ids if event.type in ABOUT_PEOPLE or event.type in NAMING else []:
		var dweller: DwellerReport = Reports.dweller_brief(_grid, id)
		# At a high speed, the dweller may be gone before the event is handled.
		if not dweller:
			return ""
		names.append(Phrases.local(dweller.name))
	var text: String = tr(PLAIN[event.type]) if event.type in PLAIN else _campaign_news(event)
	match event.type:
		# A steered expedition gets no line, since the player would see it only after the level.
		VaultEvent.SET_OUT when not Reports.steered(_grid):
			text = tr("%s sets out: %s") % [names[0], ExpeditionText.place(_grid, event.place)]
		VaultEvent.SPILLED:
			var lost: String = CampaignText.bill(_grid, {event.resource: event.amount})
			text = tr("No space in the stores. Lost: %s") % Tr.in_sentence(lost)
		VaultEvent.UNLOCKED when event.kind in KindText.in_play(_grid):
			text = tr("A new room can be built: %s") % Names.kind(_grid, event.kind)
		VaultEvent.LEARNT:
			text = tr("%s gets better at: %s") % [names[0], Names.skill(_grid, event.skill)]
		VaultEvent.WISHED:
			for wish: WishReport in Reports.dweller(_grid, event.dweller).wish:
				text = tr("%s has a wish: “%s”") % [names[0], Phrases.local(wish.name)]
		VaultEvent.FUNERAL:
			text = (
				tr("The vault says farewell: %s") % Phrases.few(event.names.map(Phrases.local), 3)
			)
		VaultEvent.STAFFED when event.moved == 0:
			text = tr("Everyone is already in the best place")
		VaultEvent.STAFFED:
			text = tr("Jobs changed: %d") % event.moved
	return tr(ABOUT_PEOPLE[event.type]) % names if event.type in ABOUT_PEOPLE else text


func _campaign_news(event: VaultEvent) -> String:
	var text: String = ""
	match event.type:
		VaultEvent.INCIDENT_BEGAN, VaultEvent.SPREAD:
			text = _incident_news(event)
		VaultEvent.INCIDENT_ENDED:
			text = _verdict(event)
		# A test has news of its own.
		VaultEvent.WEATHER_TURNED when not ActText.is_testing(Reports.act(_grid)):
			text = ". ".join(
				WeatherText.describe(_grid, event.long_winter, event.storm, event.season)
			)
		VaultEvent.ASKED:
			text = _decision()
		VaultEvent.ANSWERED when event.by_default:
			text = _default(_entry(event))
		VaultEvent.STANCE_CHANGED:
			var faction: String = Names.faction(_grid, event.faction)
			var stance: String = Tr.in_sentence(CampaignText.stance(event.stance))
			text = tr("%s: relations have changed to %s") % [faction, stance]
		VaultEvent.GIFT_SENT, VaultEvent.AID_CAME, VaultEvent.PACT_CHANGED, VaultEvent.FELL:
			text = NeighbourText.news(_grid, event)
		VaultEvent.LAW_CHANGED, VaultEvent.DEMANDED, VaultEvent.DEMAND_ENDED:
			text = LawText.news(_grid, event)
		VaultEvent.STAGE_BUILT:
			var project: ProjectData = Reports.data(_grid).campaign.project
			var stage: StageData = project.stages[event.stage - 1]
			text = (
				tr("%s: the stage “%s” is built")
				% [Phrases.local(project.name), Phrases.local(stage.name)]
			)
		VaultEvent.EXPEDITION_ENDED when _entry(event):
			text = tr("%s. See the report") % ExpeditionText.headline(_grid, _entry(event))
		VaultEvent.LEFT:
			text = tr("%s leaves the vault for good") % Phrases.local(event.name)
		VaultEvent.TRADER_CAME:
			text = tr("%s: a trader has come to the door") % Names.faction(_grid, event.faction)
		VaultEvent.DISCOVERED:
			text = tr("A discovery is made: %s") % Names.discovery(_grid, event.discovery)
		VaultEvent.CRAFTED:
			text = tr("The workshop has made: %s") % Names.item(_grid, event.item)
		VaultEvent.ACHIEVED:
			text = tr("An objective is met: %s") % Names.objective(_grid, event.objective)
		VaultEvent.TEST_BEGAN:
			var storm: PackedStringArray = WeatherText.describe(_grid, false, event.storm, "")
			text = tr("The test has begun: %s") % ". ".join(storm)
		VaultEvent.CHARGED:
			text = tr("%s is fully charged. Throw the switch when you are ready.")
			text %= Names.project(_grid)
		_ when event.has_cell:
			text = _cell_news(event)
	return text


func _cell_news(event: VaultEvent) -> String:
	var text: String = ""
	var floor_number: int = event.cell.y + 1
	match event.type:
		VaultEvent.ROOM_LOST:
			text = tr("A cell is destroyed: %s, floor %d")
			text %= [Tr.in_sentence(Names.kind(_grid, event.kind)), floor_number]
		VaultEvent.SURVEYED:
			text = tr("Floor %d is surveyed") % floor_number
		VaultEvent.REVEALED:
			text = tr("In the rock of floor %d: %s")
			text %= [floor_number, Tr.in_sentence(Names.deposit(_grid, event.deposit))]
		VaultEvent.FOUND:
			var finds: ConsequencesData = Reports.data(_grid).deposits[event.deposit].finds
			var gains: String = ", ".join(CampaignText.lines(CampaignText.outcome(_grid, finds)))
			text = "%s: %s" % [Names.deposit(_grid, event.deposit), Tr.in_sentence(gains)]
		VaultEvent.SEAM_SPENT:
			text = tr("Worked out on floor %d: %s")
			text %= [floor_number, Tr.in_sentence(Names.deposit(_grid, event.deposit))]
	return text


func _entry(event: VaultEvent) -> JournalEntryReport:
	return Reports.entry(_grid, event.entry)


func _incident_news(event: VaultEvent) -> String:
	var kind: String = CampaignText.incident(_grid, event.kind)
	var place: String = Names.place(_grid, event.cell)
	if event.type == VaultEvent.SPREAD:
		return tr("%s: it has reached %s") % [kind, Tr.in_sentence(place)]
	var warning: int = Reports.data(_grid).incidents.kinds[event.kind].warning_hours
	if warning > 0:
		return tr("%s in %s") % [kind, Phrases.hours(warning)] + "!"
	return "%s! %s" % [kind, place]


func _verdict(event: VaultEvent) -> String:
	var entry: JournalEntryReport = _entry(event)
	var losses: Dictionary = entry.losses if entry else {}
	var kind: String = CampaignText.incident(_grid, event.kind)
	var text: String = tr(VERDICTS[event.verdict]) % kind
	return (
		text + " " + tr("Lost: %s") % Tr.in_sentence(CampaignText.bill(_grid, losses))
		if losses
		else text
	)


func _decision() -> String:
	var decision: DecisionReport = Reports.question(_grid)
	return tr("Your decision is needed: “%s”") % Phrases.local(decision.title) if decision else ""


func _default(entry: JournalEntryReport) -> String:
	if not entry:
		return ""
	var parts: Array = [Phrases.local(entry.title), Phrases.local(entry.chosen.text)]
	return tr("“%s” was decided without you: “%s”") % parts
