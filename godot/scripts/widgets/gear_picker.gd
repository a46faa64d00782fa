class_name GearPicker
extends Object
## Lets the player pick an item for one of a dweller's slots.


## Lists the spare items for [param slot], the best first. [param worn] is what is in it, or blank.
## Returns the command that was picked, or an empty dictionary.
static func choose(
	grid: VaultGrid,
	list: ChoiceList,
	dweller: int,
	slot: String,
	worn: String,
	is_for_ruins: bool = false
) -> Dictionary:
	var person: DwellerDetailReport = Reports.dweller(grid, dweller)
	if not person:
		return {}
	var counts: Dictionary[String, ItemCountReport] = Reports.workshop(grid).items
	var rows: Array[TableRow] = []
	for id: String in VaultAdvice.of(grid).spare_items(dweller, slot, is_for_ruins):
		if id != worn:
			rows.append(_row(grid, Command.equip(dweller, id), "%s", id, counts[id].spare))
	if worn:
		var take_off: Dictionary = Command.unequip(dweller, worn)
		rows.append(_row(grid, take_off, Tr.text("Take off: %s"), worn, counts[worn].spare))
	var columns: Array[String] = [Tr.text("Item"), Tr.text("Effect"), Tr.text("Spare")]
	var title: String = (
		"%s: %s" % [Phrases.local(person.name), Tr.in_sentence(Tr.text(ItemText.SLOTS[slot]))]
	)
	var if_empty: String = Tr.text("There is none to spare. A workshop makes them.")
	var row_of: Callable = func(row: TableRow) -> TableRow: return row
	var chosen: Variant = await list.choose(title, columns, rows, row_of, if_empty)
	return chosen if chosen != null else {}


## [param label] takes the item's name.
static func _row(
	grid: VaultGrid, command: Dictionary, label: String, id: String, spare: int
) -> TableRow:
	var effects: PackedStringArray = ItemText.effects(grid, id)
	var brief: String = " · ".join(effects.slice(0, 2)) + ("…" if effects.size() > 2 else "")
	var row: TableRow = TableRow.new(command, [label % Names.item(grid, id), brief, spare])
	row.icons[0] = Looks.icon("items", id)
	row.tooltip = "\n".join(effects)
	return row
