class_name Travellers
extends Object
## The list of those who could be sent out.


## [method VaultExpeditions.travellers], those who can go first.
static func ablest_first(grid: VaultGrid) -> Array[TravellerReport]:
	var all: Array[TravellerReport] = Reports.travellers(grid)
	all.sort_custom(
		func(a: TravellerReport, b: TravellerReport) -> bool: return _rank(a) > _rank(b)
	)
	return all


## Returns the id of whoever is picked, or null.
static func choose(grid: VaultGrid, list: ChoiceList) -> Variant:
	var people: Dictionary[int, DwellerReport] = {}
	for dweller: DwellerReport in Reports.dwellers(grid):
		people[dweller.id] = dweller
	var rows: Array[TableRow] = []
	for one: TravellerReport in ablest_first(grid):
		var sums: HeroSumsReport = Reports.explain_hero(grid, one.dweller)
		var cells: Array = [Phrases.local(people[one.dweller].name)]
		var row: TableRow = TableRow.new(one.dweller, [])
		row.rank = _rank(one)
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


static func _rank(one: TravellerReport) -> float:
	var might: float = (one.hero.health + one.hero.armour) * one.hero.damage + one.hero.knives
	var tier: int = 0 if one.refusal == RefusalCode.AWAY else (1 if one.refusal else 2)
	# Among equals, the one who came first.
	return tier * 1e7 + might + 1.0 / (1.0 + one.dweller)
