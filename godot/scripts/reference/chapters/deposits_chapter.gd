class_name DepositsChapter
extends Chapter
## A page for each deposit: where it lies, and what it does to the rooms on it.


func _write() -> void:
	for id: String in Reports.data(_grid).deposits:
		var entry: DepositData = Reports.data(_grid).deposits[id]
		var lead: String = tr(
			"Changes a room's efficiency: in full if the room stands wholly on it."
		)
		_begin("deposits/" + id, Phrases.local(entry.name), Looks.deposit_icon(id), lead)
		_page.block(tr("Helps"))
		_write_kinds(id, 1)
		_page.block(tr("Hinders"))
		_write_kinds(id, -1)
		_page.block(tr("Where it lies"))
		_page.row(tr("Share of the way down"), _span(entry.depth) + "%")
		_page.row(tr("Cells in a vein"), _span(entry.length))


func _write_kinds(id: String, way: int) -> void:
	for kind: String in _kinds:
		var sites: Dictionary[String, int] = _kinds[kind].sites
		if sites.get(id, 0) * way > 0:
			_kind_row(kind, _bonus(sites[id]), way)
