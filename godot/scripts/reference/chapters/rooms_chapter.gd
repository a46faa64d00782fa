class_name RoomsChapter
extends Chapter
## A page for each kind of room.


func _write() -> void:
	for kind: String in _kinds:
		var entry: Dictionary = _kinds[kind]
		var lead: String = Phrases.of(entry, "description")
		_begin("rooms/" + kind, Phrases.of(entry), Looks.room_icon(kind), lead)
		_page.kind = kind
		_write_output(entry)
		_write_price(entry)
		_write_people(entry)
		_write_site(entry)
		_write_neighbours(kind)
		_write_tiers(kind)
		_page.block(tr("What can start in it"))
		for id: String in KindText.risks(entry):
			_incident_row(id)


func _write_output(entry: Dictionary) -> void:
	_page.block(tr("Each cell, with a full crew") if "work" in entry else tr("Each cell"))
	for resource: String in entry["rates"]:
		_resource_row(resource, Phrases.per_day(entry["rates"][resource]), entry["rates"][resource])
	if entry["signal"] > 0.0:
		_page.row(tr("Visitors"), Phrases.per_day(entry["signal"]), 1.0)
	for field: Dictionary in KindText.side_jobs(entry):
		_page.row(str(field["label"]), str(field["value"]), 1.0).icon = field["icon"]
	_page.block(tr("Each cell stores"))
	for resource: String in entry["stores"]:
		_resource_row(resource, Phrases.number(entry["stores"][resource]))


func _write_price(entry: Dictionary) -> void:
	_page.block(tr("Price"))
	_resource_row(str(_rules["building"]["currency"]), Phrases.number(entry["cost"]))
	var growth: Variant = entry.get("growth", _rules["building"]["growth"])
	_page.row(tr("For each cell already built"), _bonus(growth))
	if entry["unlock"] > 0:
		_page.row(tr("Dwellers needed"), str(entry["unlock"]))


func _write_people(entry: Dictionary) -> void:
	_page.block(tr("People in each cell"))
	if "work" in entry:
		_page.row(tr("Jobs"), str(entry["work"]["places"]))
		_skill_row(str(entry["work"]["skill"]), tr("their skill"))
	if "training" in entry:
		_page.row(tr("Students"), str(entry["training"]["places"]))
		_page.row(tr("Skill"), Phrases.per_day(entry["training"]["points"]), 1.0)
	if "hosts" in entry:
		var hosts: Dictionary = entry["hosts"]
		_page.row(tr(KindText.SEATS[hosts["activity"]]), str(hosts["places"]))
		if hosts["mood"] != 0:
			_page.row(tr("Mood"), Phrases.signed(hosts["mood"]), hosts["mood"])


func _write_site(entry: Dictionary) -> void:
	var widths: Array = entry["widths"]
	_page.block(tr("Efficiency by width"))
	for index: int in widths.size():
		var label: String = tr_n("%d cell", "%d cells", index + 1) % (index + 1)
		_page.row(label, _bonus(widths[index]), widths[index])
	_page.block(tr("Efficiency by ground"))
	for deposit: String in entry["sites"]:
		_deposit_row(deposit, entry["sites"][deposit])


func _write_neighbours(kind: String) -> void:
	var neighbours: Dictionary = _kinds[kind]["neighbours"]
	_page.block(tr("What its neighbours do to it"))
	for other: String in neighbours:
		_kind_row(other, _bonus(neighbours[other]), neighbours[other])
	_page.block(tr("What it does to its neighbours"))
	for other: String in _kinds:
		var theirs: Dictionary = _kinds[other]["neighbours"]
		if kind in theirs:
			_kind_row(other, _bonus(theirs[kind]), theirs[kind])


func _write_tiers(kind: String) -> void:
	_page.block(tr("Can be built in place of"))
	if "replaces" in _kinds[kind]:
		_kind_row(str(_kinds[kind]["replaces"]))
	_page.block(tr("Can be rebuilt as"))
	for other: String in _kinds:
		var entry: Dictionary = _kinds[other]
		if entry.get("replaces") == kind:
			_kind_row(other, tr("from %d ppl") % entry["unlock"])
