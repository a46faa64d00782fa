class_name TravellerPicker
extends Object
## Lets the player pick the dweller to send on an expedition.


## Lists the adults, the best choice first. Returns the id of whoever is picked, or null.
static func choose(grid: VaultGrid, list: ChoiceList) -> Variant:
	var columns: Array[String] = [Tr.text("Name")]
	for number: String in ExpeditionText.NUMBERS:
		columns.append(Tr.text(ExpeditionText.NUMBERS[number]))
	columns.append(Tr.text("Now"))
	return await list.choose(
		Tr.text("Who goes?"),
		columns,
		Advice.ablest_travellers(grid),
		_row.bind(grid),
		Tr.text("There is nobody else.")
	)


static func _row(one: TravellerReport, grid: VaultGrid) -> TableRow:
	var dweller: DwellerReport = Reports.dweller_brief(grid, one.dweller)
	var sums: HeroSumsReport = Reports.explain_hero(grid, one.dweller)
	var row: TableRow = TableRow.new(one.dweller, [Phrases.local(dweller.name)])
	for number: String in ExpeditionText.NUMBERS:
		row.tooltips[row.cells.size()] = ExpeditionText.explain(sums, number)
		row.cells.append(ExpeditionText.figure(one.hero, number))
	var now: String = PeopleText.job(grid, dweller)
	if one.refusal:
		row.tooltip = Phrases.refusal(one.refusal)
		row.icons[row.cells.size()] = Looks.ui_icon("lock")
		now = Tr.text("unfit to go") if one.refusal == RefusalCode.TOO_WEAK else now
		now = Tr.text("has to stay") if one.refusal == RefusalCode.LAST_ADULT else now
	row.cells.append(now)
	return row
