class_name RoomsChapter
extends Chapter
## A page for each kind of room.


func _write() -> void:
	for kind: String in _kinds:
		_part(_write_kind.bind(kind))


func _write_kind(kind: String) -> void:
	var entry: KindData = _kinds[kind]
	var lead: String = Phrases.local(entry.description)
	_begin("rooms/" + kind, Phrases.local(entry.name), Looks.room_icon(kind), lead)
	_page.kind = kind
	_write_output(kind, entry)
	_write_terms(entry)
	_write_people(entry)
	_write_site(entry)
	_write_neighbours(kind)
	_write_tiers(kind)
	_page.block(tr("What can start in it"))
	for id: String in KindText.risks(entry):
		_incident_row(id)


func _write_output(kind: String, entry: KindData) -> void:
	_page.block(tr("Each cell, with a full crew") if entry.work else tr("Each cell"))
	for resource: String in entry.rates:
		_resource_row(resource, Phrases.per_day(entry.rates[resource]), entry.rates[resource])
	for effect: EffectReport in KindText.simple_effects(_grid, kind):
		var row: Article.Row = _page.row(KindText.label_of(effect), KindText.value_of(effect), 1.0)
		row.icon = KindText.icon_of(effect)
	for id: String in entry.fields:
		_field_row(id, FieldText.change(_grid, id, entry.fields[id]))
	_page.block(tr("Each cell stores"))
	for resource: String in entry.stores:
		_resource_row(resource, Phrases.number(entry.stores[resource]))


func _write_terms(entry: KindData) -> void:
	_page.block(tr("Price"))
	_resource_row(_rules.building.currency, Phrases.number(entry.cost))
	var growth: int = entry.growth if entry.has_growth else _rules.building.growth
	_page.row(tr("For each cell already built"), _bonus(growth))
	_page.block(tr("What unlocks it"))
	for need: NeedReport in KindText.unlock_needs(entry):
		var figure: String = Phrases.number(need.least) if CampaignText.need_figure(need) else ""
		_page.row(CampaignText.need_name(_grid, need), figure)


func _write_people(entry: KindData) -> void:
	_page.block(tr("People in each cell"))
	if entry.work:
		_page.row(tr("Jobs"), str(entry.work.places))
		_skill_row(entry.work.skill, tr("their skill"))
	if entry.training:
		_page.row(tr("Students"), str(entry.training.places))
		_page.row(tr("Skill"), Phrases.per_day(entry.training.points), 1.0)
	if entry.hosts:
		_page.row(tr(KindText.SEATS[entry.hosts.activity]), str(entry.hosts.places))
		if entry.hosts.mood != 0:
			_page.row(tr("Mood"), Phrases.signed(entry.hosts.mood), entry.hosts.mood)


func _write_site(entry: KindData) -> void:
	_page.block(tr("Efficiency by width"))
	var has_bonus: bool = entry.widths.count(0) < entry.widths.size()
	for index: int in entry.widths.size() if has_bonus else 0:
		var label: String = tr_n("%d cell", "%d cells", index + 1) % (index + 1)
		_page.row(label, _bonus(entry.widths[index]), entry.widths[index])
	_page.block(tr("It works in full at"))
	var bands: Dictionary[String, Array] = FieldText.bands(_grid, entry)
	for id: String in bands:
		_field_row(id, FieldText.band(_grid, id, bands[id]))
	_page.block(tr("Efficiency by ground"))
	if entry.per_floor != 0:
		_page.row(tr("For each floor down"), _bonus(entry.per_floor), entry.per_floor)
	for deposit: String in entry.sites:
		_deposit_row(deposit, entry.sites[deposit])


func _write_neighbours(kind: String) -> void:
	var neighbours: Dictionary[String, int] = _kinds[kind].neighbours
	_page.block(tr("What its neighbours do to it"))
	for other: String in neighbours:
		_kind_row(other, _bonus(neighbours[other]), neighbours[other])
	_page.block(tr("What it does to its neighbours"))
	for other: String in _kinds:
		var theirs: Dictionary[String, int] = _kinds[other].neighbours
		if kind in theirs:
			_kind_row(other, _bonus(theirs[kind]), theirs[kind])


func _write_tiers(kind: String) -> void:
	_page.block(tr("Can be built in place of"))
	if _kinds[kind].has_replaces:
		_kind_row(_kinds[kind].replaces)
	_page.block(tr("Can be rebuilt as"))
	for other: String in _kinds:
		if _kinds[other].replaces == kind:
			_kind_row(other)
