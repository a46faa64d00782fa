class_name Travellers
extends Object
## The list of those who could be sent out.


## [method VaultExpeditions.travellers], those who can go first, each with a [code]rank[/code].
static func ablest_first(grid: VaultGrid) -> Array[Dictionary]:
	var all: Array[Dictionary] = VaultExpeditions.of(grid).travellers()
	for one: Dictionary in all:
		var hero: Dictionary = one["hero"]
		var might: float = (hero["health"] + hero["armour"]) * hero["damage"] + hero["knives"]
		var tier: int = 0 if one["refusal"] == "away" else (1 if one["refusal"] else 2)
		# Among equals, the one who came first.
		one["rank"] = tier * 1e7 + might + 1.0 / (1.0 + one["dweller"])
	all.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a["rank"] > b["rank"])
	return all


## Returns the id of whoever is picked, or null.
static func choose(grid: VaultGrid, list: ChoiceList) -> Variant:
	var expeditions: VaultExpeditions = VaultExpeditions.of(grid)
	var people: Dictionary[int, Dictionary] = {}
	for dweller: Dictionary in VaultPeople.of(grid).dwellers():
		people[dweller["id"]] = dweller
	var rows: Array[TableRow] = []
	for one: Dictionary in ablest_first(grid):
		var id: int = one["dweller"]
		var hero: Dictionary = one["hero"]
		var sums: Dictionary = expeditions.explain_hero(id)
		var cells: Array = [Phrases.of(people[id])]
		var row: TableRow = TableRow.new(id, [])
		row.rank = one["rank"]
		for number: String in ExpeditionText.NUMBERS:
			row.tooltips[cells.size()] = ExpeditionText.explain(sums, number)
			cells.append(ExpeditionText.figure(hero, number))
		var now: String = PeopleText.job(grid, people[id])
		if one["refusal"]:
			row.tooltip = Phrases.refusal(str(one["refusal"]))
			row.icons[cells.size()] = Looks.ui_icon("lock")
			now = Tr.text("unfit to go") if one["refusal"] == "too_weak" else now
			now = Tr.text("has to stay") if one["refusal"] == "last_adult" else now
		row.cells = cells + [now]
		rows.append(row)
	var columns: Array[String] = [Tr.text("Name")]
	for number: String in ExpeditionText.NUMBERS:
		columns.append(Tr.text(ExpeditionText.NUMBERS[number]))
	columns.append(Tr.text("Now"))
	return await list.choose(Tr.text("Who goes?"), columns, rows, Tr.text("There is nobody else."))
