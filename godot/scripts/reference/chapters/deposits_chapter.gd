class_name DepositsChapter
extends Chapter
## A page for each deposit: where it lies, what digging it brings, and what it does to rooms.


func _write() -> void:
	for id: String in Reports.data(_grid).deposits:
		var entry: DepositData = Reports.data(_grid).deposits[id]
		var lead: String = Phrases.local(entry.description)
		if _kinds.values().any(func(kind: KindData) -> bool: return id in kind.sites):
			var rule: String = tr(
				"Changes a room's efficiency: in full if the room stands wholly on it."
			)
			lead = ("%s %s" % [lead, rule]).strip_edges()
		_begin("deposits/" + id, Phrases.local(entry.name), Looks.deposit_icon(id), lead)
		_page.block(tr("Helps"))
		_write_kinds(id, 1)
		_page.block(tr("Hinders"))
		_write_kinds(id, -1)
		_write_digging(entry)
		_page.block(tr("Where it lies"))
		if entry.has_cells_per_vein:
			_page.row(tr("Share of the way down"), _span(entry.depth) + "%")
			_page.row(tr("Cells in a vein"), _span(entry.length))
		else:
			_page.note(tr("Only in the places that the scenario gives it."))
		if entry.has_days:
			_page.row(tr("Days of work in a cell"), str(entry.days))
		if entry.hidden:
			_page.note(tr("It is hidden until you dig next to it, or survey its floor."))
			_page.row(tr("Survey the floor"), Phrases.number(_rules.building.survey))


func _write_digging(entry: DepositData) -> void:
	_page.block(tr("Digging"))
	if entry.digging != 0:
		_page.row(tr("Price"), _bonus(entry.digging), -entry.digging)
	for field: String in entry.fields:
		_field_row(field, FieldText.change(_grid, field, entry.fields[field]))
	for find: EffectLine in CampaignText.outcome(_grid, entry.finds) if entry.finds else []:
		_page.row(find.text).icon = find.icon


func _write_kinds(id: String, way: int) -> void:
	for kind: String in _kinds:
		var sites: Dictionary[String, int] = _kinds[kind].sites
		if sites.get(id, 0) * way > 0:
			_kind_row(kind, _bonus(sites[id]), way)
