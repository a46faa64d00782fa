class_name TravellerPicker
extends Object
## Lets the player pick the dweller to send on an expedition.


## Lists the adults, the best choice first. Returns the id of whoever is picked, or null.
static func choose(grid: VaultGrid, list: ChoiceList) -> Variant:
	var people: Dictionary[int, DwellerReport] = {}
	for dweller: DwellerReport in Reports.dwellers(grid):
		people[dweller.id] = dweller
	var rows: Array[TableRow] = []
	for one: TravellerReport in Advice.ablest_travellers(grid):
		var sums: HeroSumsReport = Reports.explain_hero(grid, one.dweller)
		var cells: Array = [Phrases.local(people[one.dweller].name)]
		var row: TableRow = TableRow.new(one.dweller, [])
		row.rank = -rows.size()
		for number: String in ExpeditionText.NUMBERS:
			row.tooltips[cells.size()] = ExpeditionText.explain(sums, number)
			cells.append(ExpeditionText.figure(one.hero, number))
		var now: String = PeopleText.job(grid, people[one.dweller])
		if one.refusal:
			row.tooltip = Phrases.refusal(one.refusal)
			row.icons[cells.size()] = Looks.ui_icon("lock")
			now = Tr.text("unfit to go") if one.refusal == RefusalCode.TOO_WEAK else now
			now = Tr.text("has to stay") if one.refusal == RefusalCode.LAST_ADULT else now
		row.cells = cells + [now]
		rows.append(row)
	var columns: Array[String] = [Tr.text("Name")]
	for number: String in ExpeditionText.NUMBERS:
		columns.append(Tr.text(ExpeditionText.NUMBERS[number]))
	columns.append(Tr.text("Now"))
	return await list.choose(Tr.text("Who goes?"), columns, rows, Tr.text("There is nobody else."))
