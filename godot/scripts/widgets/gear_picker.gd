class_name GearPicker
extends Object
## Lets the player pick an item for one of a dweller's slots.


## Lists the spare items for [param slot]. [param worn] is what is in it, or an empty string.
## Returns the command that was picked, or an empty dictionary.
static func choose(
	grid: VaultGrid, list: ChoiceList, dweller: int, slot: String, worn: String
) -> Dictionary:
	var person: DwellerDetailReport = Reports.dweller(grid, dweller)
	if not person:
		return {}
	var counts: Dictionary[String, ItemCountReport] = Reports.workshop(grid).items
	var rows: Array[TableRow] = []
	for id: String in counts:
		var entry: ItemData = Reports.data(grid).items[id]
		var is_worn: bool = id == worn
		if is_worn or entry.slot == slot and counts[id].spare > 0:
			var label: String = (
				(Tr.text("Take off: %s") if is_worn else "%s") % Phrases.local(entry.name)
			)
			var effects: PackedStringArray = ItemText.effects(grid, id)
			var brief: String = ", ".join(effects.slice(0, 2)) + ("…" if effects.size() > 2 else "")
			var command: Dictionary = (
				Command.unequip(dweller, id) if is_worn else Command.equip(dweller, id)
			)
			var row: TableRow = TableRow.new(command, [label, brief, counts[id].spare])
			row.icons[0] = Looks.icon("items", id)
			row.tooltip = "\n".join(effects)
			# An item that cannot be crafted, only found, is the best.
			row.rank = -1.0 if is_worn else (float(entry.work) if entry.has_work else INF)
			rows.append(row)
	var columns: Array[String] = [Tr.text("Item"), Tr.text("Effect"), Tr.text("Spare")]
	var title: String = (
		"%s: %s" % [Phrases.local(person.name), Tr.text(ItemText.SLOTS[slot]).to_lower()]
	)
	var if_empty: String = Tr.text("There is none to spare. A workshop makes them.")
	var chosen: Variant = await list.choose(title, columns, rows, if_empty)
	return chosen if chosen != null else {}
