class_name ResourcesChapter
extends Chapter
## A page for each resource: who makes, uses and stores it.


func _write() -> void:
	for id: String in Reports.resources(_grid):
		var title: String = Names.resource(_grid, id)
		_begin("resources/" + id, title, Looks.resource_icon(id), _purpose(id))
		_write_sources(id)
		_write_uses(id)
		_write_stores(id)


func _purpose(id: String) -> String:
	var parts: PackedStringArray = []
	if id in _rules.needs:
		parts.append(tr("Everyone needs a daily ration."))
	if id == _rules.building.currency:
		parts.append(tr("Pays for building, upgrades and moves."))
	if id == _rules.supply.power:
		parts.append(tr("When it runs short, rooms go dark one by one."))
	if id == _rules.health.medicine:
		parts.append(tr("Needed to treat the sick."))
	parts.append(tr("A room's figures are for one cell."))
	return " ".join(parts)


func _write_sources(id: String) -> void:
	_page.block(tr("Comes from"))
	_write_rates(id, 1)
	if id in _rules.supply.salvage:
		_page.row(tr("Scrap from the ruins"), Phrases.per_day(_rules.supply.salvage[id]), 1.0)
	if id in _rules.door.pack:
		_page.row(tr("A newcomer brings"), Phrases.signed(_rules.door.pack[id]), 1.0)


func _write_uses(id: String) -> void:
	_page.block(tr("Goes to"))
	if id in _rules.needs:
		_page.row(tr("An adult's ration"), Phrases.per_day(-_rules.needs[id].ration), -1.0)
	if id == _rules.health.medicine:
		_page.row(tr("Each patient"), Phrases.per_day(-_rules.health.dose), -1.0)
	_write_rates(id, -1)


func _write_stores(id: String) -> void:
	_page.block(tr("Limit"))
	_page.row(tr("With no room's help"), Phrases.number(Reports.resources(_grid)[id].limit))
	for kind: String in _kinds:
		if id in _kinds[kind].stores:
			_kind_row(kind, Phrases.signed(_kinds[kind].stores[id]))


func _write_rates(id: String, way: int) -> void:
	for kind: String in _kinds:
		var rates: Dictionary[String, int] = _kinds[kind].rates
		if rates.get(id, 0) * way > 0:
			_kind_row(kind, Phrases.per_day(rates[id]), way)
