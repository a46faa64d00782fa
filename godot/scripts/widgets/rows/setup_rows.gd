class_name SetupRows
extends Object
## Writes a world's traits and a site's growing threat, for each screen that shows them.


## The data may lack [param id], if the trait is a finished game's.
static func write_trait(card: RowWriter, grid: VaultGrid, id: String) -> void:
	card.row(SetupText.trait_name(grid, id)).as_title(Looks.icon_or_default("world_traits", id))
	var entry: WorldTraitData = Reports.data(grid).world_traits.get(id)
	if entry:
		card.note(Phrases.local(entry.description))
		card.effects(SetupText.trait_effects(grid, entry), 220.0)


## The vault's scenario must have a [member ScenarioData.rising].
static func write_rising(card: RowWriter, grid: VaultGrid) -> void:
	var rising: RisingData = TermsText.scenario(grid).rising
	var row: InfoRow = card.row(Phrases.local(rising.name))
	row.as_title(Looks.ui_icon("warning"), GameTheme.warning_color())
	row.with_note(Phrases.local(rising.description), &"RowNote")
	var pace: int = Reports.about(grid).dials.winter
	if pace > 0:
		var effects: Array[EffectLine] = CampaignText.perks(grid, rising.perks)
		var days: int = maxi(roundi(rising.days * 100.0 / pace), 1)
		effects.push_front(EffectLine.neutral(null, Tr.text("Over each %d d:") % days))
		card.effects(effects, 220.0)
