class_name SetupText
extends Object
## Phrases for what a game starts with: its site's aim, its world's traits and its difficulty.

## The name of each of [DialsReport]'s percentages.
const DIALS: Dictionary[String, String] = {
	"pressure": "Incidents",
	"harm": "Wounds",
	"weather": "Storms",
	"winter": "Main threat",
	"project": "Project's price",
}
const ABOUT_DIALS: Dictionary[String, String] = {
	"pressure": "How often fires, raids and other incidents come.",
	"harm": "How badly an incident hurts those who fight it.",
	"weather": "How hard the seasons, the storms and the tests are.",
	"winter": "How fast the site's threat grows: the cold, the water, the heat or the dust.",
	"project": "What the great project's loads cost. A site with no project ignores it.",
}


## How the scenario is won and lost.
static func aim(grid: VaultGrid) -> String:
	var entry: ScenarioData = TermsText.scenario(grid)
	if not entry.campaign:
		return Tr.text("No campaign: no incidents, weather, neighbours or ending.")
	var lines: PackedStringArray = TermsText.summary(grid)
	if not TermsText.is_own_game(grid):
		var project: ProjectData = Reports.data(grid).campaign.project
		var parts: Array = [Phrases.local(project.name), Phrases.local(project.description)]
		lines[0] = Tr.text("The aim: %s. %s") % parts
	return "\n".join(lines)


## [param is_own] is for a game whose dials the player has moved. The data may lack [param id].
static func difficulty(grid: VaultGrid, id: String, is_own: bool) -> String:
	if is_own:
		return Tr.text("Custom difficulty")
	var entry: DifficultyData = Reports.data(grid).campaign.difficulties.get(id)
	return Phrases.local(entry.name) if entry else id


## The data may lack [param id].
static func trait_name(grid: VaultGrid, id: String) -> String:
	var entry: WorldTraitData = Reports.data(grid).world_traits.get(id)
	return Phrases.local(entry.name) if entry else id


static func trait_effects(grid: VaultGrid, entry: WorldTraitData) -> Array[EffectLine]:
	var effects: Array[EffectLine] = CampaignText.perks(grid, entry.perks)
	effects += CampaignText.outcome(grid, entry.start)
	if entry.dwellers:
		var text: String = Tr.text("Founders %s") % Phrases.signed(entry.dwellers)
		effects.append(EffectLine.new(Looks.ui_icon("people"), text, true))
	for id: String in entry.veins:
		var text: String = "%s %s%%" % [Names.deposit(grid, id), Phrases.signed(entry.veins[id])]
		effects.append(EffectLine.neutral(Looks.deposit_icon(id), text))
	return effects


## What to do to open a site or a difficulty.
static func lock(key: AchievementReport) -> String:
	var parts: Array = [Phrases.local(key.name), Phrases.local(key.description)]
	return Tr.text("Opened by the achievement “%s”. %s") % parts
