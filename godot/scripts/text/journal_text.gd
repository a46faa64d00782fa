class_name JournalText
extends Object
## Phrases and icons for the entries of [method VaultCampaign.journal].


static func title(grid: VaultGrid, entry: JournalEntryReport) -> String:
	var campaign: CampaignRulesData = Reports.data(grid).campaign
	var text: String = ""
	match entry.type:
		JournalEntryReport.DECISION:
			text = Phrases.local(entry.title)
		JournalEntryReport.INCIDENT:
			text = incident_title(grid, entry.kind, entry.faction)
		JournalEntryReport.STANCE:
			var stance: String = Tr.in_sentence(CampaignText.stance(entry.stance))
			text = "%s: %s" % [Names.faction(grid, entry.faction), stance]
		JournalEntryReport.LAW:
			text = LawText.change(grid, entry.law, entry.is_in_force)
		JournalEntryReport.DEMAND:
			text = LawText.demand_end(grid, entry.demand, entry.is_met)
		JournalEntryReport.FALL:
			text = NeighbourText.fall_title(grid, entry.faction)
		JournalEntryReport.LEFT:
			text = Tr.text("%s leaves the vault for good") % Phrases.local(entry.name)
		JournalEntryReport.DEATH:
			text = (
				Tr.text("We have lost a dweller: %s. Cause: %s")
				% [Phrases.local(entry.name), Names.death(grid, DeathReport.new(entry.raw))]
			)
		JournalEntryReport.EXPEDITION:
			text = ExpeditionText.headline(grid, entry)
		JournalEntryReport.DISCOVERY:
			text = Tr.text("Discovery: %s") % Names.discovery(grid, entry.discovery)
		JournalEntryReport.OBJECTIVE:
			text = Tr.text("Objective “%s” is met") % Names.objective(grid, entry.objective)
		JournalEntryReport.STAGE:
			# The stage may have been removed from the data since the game was saved.
			var stages: Array[StageData] = campaign.project.stages
			var stage: StageData = (
				stages[entry.stage - 1] if entry.stage in range(1, len(stages) + 1) else null
			)
			text = (
				Tr.text("A stage is built: %s")
				% (Phrases.local(stage.name) if stage else str(entry.stage))
			)
		JournalEntryReport.ACT:
			text = ActText.title(grid, entry.act)
		JournalEntryReport.ENDING:
			var ending: EndingData = campaign.endings[entry.ending]
			text = Tr.text("The ending: %s") % Phrases.local(ending.name)
	return text


static func icon(grid: VaultGrid, entry: JournalEntryReport) -> Texture2D:
	var picture: Texture2D = null
	match entry.type:
		JournalEntryReport.STAGE:
			picture = ProjectText.icon(grid)
		JournalEntryReport.ACT:
			picture = Looks.icon("acts", entry.act)
		JournalEntryReport.INCIDENT:
			picture = Looks.icon("incidents", entry.kind)
		JournalEntryReport.STANCE, JournalEntryReport.FALL:
			picture = Looks.icon("factions", entry.faction)
		JournalEntryReport.DISCOVERY:
			picture = Looks.icon("discoveries", entry.discovery)
		JournalEntryReport.EXPEDITION:
			picture = ExpeditionText.place_icon(entry.place)
		JournalEntryReport.LAW:
			picture = LawText.picture(entry.law)
		JournalEntryReport.DEMAND:
			picture = Looks.alert_icon("demand")
		JournalEntryReport.LEFT:
			picture = Looks.ui_icon("exile")
		JournalEntryReport.OBJECTIVE, JournalEntryReport.ENDING:
			picture = Looks.ui_icon("goals")
		JournalEntryReport.DECISION:
			picture = Looks.alert_icon("decision")
		JournalEntryReport.DEATH:
			picture = Looks.alert_icon("weak")
	return picture


## The name of a kind of incident, and of the [param faction] that sent it unless that is blank.
static func incident_title(grid: VaultGrid, kind: String, faction: String) -> String:
	var title_text: String = CampaignText.incident(grid, kind)
	return "%s (%s)" % [title_text, Names.faction(grid, faction)] if faction else title_text


## How an incident or an expedition went; nothing for other entries.
static func verdict(entry: JournalEntryReport) -> String:
	if entry.type == JournalEntryReport.EXPEDITION:
		var kills: String = "%s: %d" % [Tr.text("Machines destroyed"), entry.kills]
		var health: String = (
			"%s: %d%%" % [Tr.in_sentence(Tr.text("Health on return")), entry.health]
		)
		return kills if entry.outcome == RuinsOutcomeCode.DIED else kills + " · " + health
	if not entry.has_verdict:
		return ""
	var verdicts: Dictionary[String, String] = {
		VerdictCode.BEATEN: Tr.text("Beaten"),
		VerdictCode.ENDURED: Tr.text("It ran its course"),
		VerdictCode.PAID_OFF: Tr.text("Bought off")
	}
	var text: String = verdicts[entry.verdict]
	return text + " · " + Tr.text("rooms hit: %d") % entry.rooms if entry.rooms else text


## What a decision asked, a law says, or a neighbour's fall was like; nothing for other entries.
static func story(grid: VaultGrid, entry: JournalEntryReport) -> String:
	match entry.type:
		JournalEntryReport.DECISION:
			return Phrases.local(entry.text)
		JournalEntryReport.LAW when entry.is_in_force:
			return Phrases.local(LawText.entry(grid, entry.law).text)
		JournalEntryReport.FALL:
			return NeighbourText.fall_story(grid, entry.faction)
	return ""


static func answer(decision: JournalEntryReport) -> String:
	var phrase: String = (
		Tr.text("No answer was given, which left “%s”")
		if decision.by_default
		else Tr.text("You chose “%s”")
	)
	return phrase % Phrases.local(decision.chosen.text)


## What it cost and brought.
static func effects(grid: VaultGrid, entry: JournalEntryReport) -> Array[EffectLine]:
	match entry.type:
		JournalEntryReport.DECISION:
			return (
				CampaignText.stocks(grid, entry.chosen.price, -1)
				+ CampaignText.outcome(grid, entry.chosen.outcome, entry.cast)
			)
		JournalEntryReport.INCIDENT:
			return CampaignText.stocks(grid, entry.losses, -1)
		JournalEntryReport.EXPEDITION:
			return ExpeditionText.haul(grid, entry)
	return []


## All that an entry says, apart from its links to others.
static func whole(grid: VaultGrid, entry: JournalEntryReport) -> String:
	var lines: PackedStringArray = [
		title(grid, entry), Phrases.date(entry.date), verdict(entry), story(grid, entry)
	]
	lines.append_array(CampaignText.lines(effects(grid, entry)))
	if entry.type == JournalEntryReport.DECISION:
		lines.append_array([answer(entry), Phrases.local(entry.result)])
	elif entry.type == JournalEntryReport.EXPEDITION and entry.is_first_win:
		lines.append_array(CampaignText.lines(ExpeditionText.reward(grid, entry.place)))
	return "\n".join(lines)


## Names [param cause] as what led to something.
static func because(grid: VaultGrid, cause: JournalEntryReport) -> String:
	var is_decision: bool = cause.type == JournalEntryReport.DECISION
	var phrase: String = (
		Tr.text("Because of the decision “%s”, day %d")
		if is_decision
		else Tr.text("Because of “%s”, day %d")
	)
	return phrase % [title(grid, cause), cause.date.day]
