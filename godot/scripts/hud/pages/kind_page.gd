class_name KindPage
extends Page
## The kind of room chosen for building: what a cell of it does, and where it works best.

## Whether the kind was locked when the page was last written.
var is_locked: bool = false


func write(game: Session, rows: RowWriter, actions: RowWriter) -> String:
	var grid: VaultGrid = game.grid
	var kind: String = game.selection.tool
	var entry: KindData = Reports.kinds(grid)[kind]
	var offer: OfferReport = Reports.offers(grid)[kind]
	is_locked = not offer.is_unlocked
	if is_locked:
		rows.warning(PlanText.unlocks_at(grid, offer))
	if Phrases.local(entry.description):
		rows.note(Phrases.local(entry.description))
	_write_cell(grid, kind, rows)
	_write_layout(grid, kind, rows)
	if game.campaign.is_on():
		_write_risks(grid, entry, rows)

	var is_upgraded: Callable = func(room: RoomReport) -> bool:
		return room.kind == kind and room.level > 1
	if Reports.rooms(grid).any(is_upgraded):
		var selection: Selection = game.selection
		var label: String = (
			tr("Level: as next door") if selection.matches_level else tr("Level: first")
		)
		var tip: String = tr(
			"A cell joins a room only at that room's level, for the difference in price."
		)
		actions.button(label, Looks.ui_icon("upgrade"), selection.toggle_matching, tip)
	return Phrases.local(entry.name)


func _write_cell(grid: VaultGrid, kind: String, rows: RowWriter) -> void:
	var entry: KindData = Reports.kinds(grid)[kind]
	rows.heading(tr("Each cell, with a full crew") if entry.work else tr("Each cell"))
	for resource: String in entry.rates:
		var rate: String = Phrases.per_day(entry.rates[resource])
		_add_resource_icon(rows.row(Names.resource(grid, resource), rate), resource)
	for effect: EffectReport in KindText.simple_effects(grid, kind):
		_write_effect(effect, rows)
	for id: String in KindText.emissions(grid, kind):
		var change: String = FieldText.change(grid, id, entry.fields[id])
		var about: String = tr("It spreads to the cells around, and weakens on the way.")
		rows.row(FieldText.title(grid, id), change, about).with_icon(FieldText.icon(id))
	for resource: String in entry.stores:
		var label: String = tr("Holds: %s") % Tr.in_sentence(Names.resource(grid, resource))
		_add_resource_icon(rows.row(label, Phrases.number(entry.stores[resource])), resource)
	if entry.hosts:
		rows.row(tr(KindText.SEATS[entry.hosts.activity]), str(entry.hosts.places))
		if entry.hosts.mood != 0:
			rows.row(tr("Mood"), Phrases.signed(entry.hosts.mood))
	if entry.work:
		var skill: String = Names.skill(grid, entry.work.skill)
		var jobs: InfoRow = rows.row(
			tr("Jobs (%s)") % Tr.in_sentence(skill), str(entry.work.places)
		)
		jobs.with_icon(Looks.skill_icon(entry.work.skill))
	if entry.training:
		rows.row(tr("Students"), str(entry.training.places))
		rows.row(tr("Skill"), Phrases.per_day(entry.training.points))
	if entry.has_replaces:
		rows.note(tr("Can be built in place of: %s") % Names.kind(grid, entry.replaces))


func _write_layout(grid: VaultGrid, kind: String, rows: RowWriter) -> void:
	var entry: KindData = Reports.kinds(grid)[kind]
	rows.heading(tr("Efficiency"))
	rows.row(
		tr("Width 1, 2, 3"),
		" ".join(entry.widths.map(func(bonus: int) -> String: return _percent(bonus)))
	)
	if entry.per_floor != 0:
		rows.row(tr("For each floor down"), _percent(entry.per_floor))
	var bands: Dictionary[String, Array] = FieldText.bands(grid, entry)
	for id: String in Reports.fields(grid, false):
		if id in bands:
			var is_bane: bool = FieldText.is_bane(FieldText.entry(grid, id))
			var label: String = tr("It stands: %s") if is_bane else tr("It needs: %s")
			label %= Tr.in_sentence(FieldText.title(grid, id))
			var loss: String = _percent(-FieldText.entry(grid, id).efficiency)
			var about: String = tr("%s for each %s outside this.")
			about %= [loss, FieldText.value(grid, id, 1)]
			var row: InfoRow = rows.row(label, FieldText.band(grid, id, bands[id]), about)
			row.with_icon(FieldText.icon(id))
	for deposit: String in entry.sites:
		var ground: String = tr("Ground: %s") % Tr.in_sentence(Names.deposit(grid, deposit))
		rows.row(ground, _percent(entry.sites[deposit])).with_icon(Looks.deposit_icon(deposit))
	var listed: Dictionary[String, KindData] = KindText.listed(grid)
	for other: String in entry.neighbours:
		if other not in listed:
			continue
		var beside: String = tr("Next to: %s") % Tr.in_sentence(Names.kind(grid, other))
		rows.row(beside, _percent(entry.neighbours[other])).with_icon(Looks.room_icon(other))

	var is_first: bool = true
	for other: String in listed:
		if kind in Reports.kinds(grid)[other].neighbours:
			if is_first:
				rows.heading(tr("What it does to its neighbours"))
			is_first = false
			var bonus: String = _percent(Reports.kinds(grid)[other].neighbours[kind])
			rows.row(Names.kind(grid, other), bonus).with_icon(Looks.room_icon(other))


func _write_risks(grid: VaultGrid, entry: KindData, rows: RowWriter) -> void:
	var risks: Array = KindText.risks(entry)
	if risks:
		rows.heading(tr("What can start in it"))
	for id: String in risks:
		var incident_kind: IncidentKindData = Reports.data(grid).incidents.kinds[id]
		var row: InfoRow = rows.row(
			Phrases.local(incident_kind.name), "", Phrases.local(incident_kind.advice)
		)
		row.with_icon(Looks.icon("incidents", id))


func _percent(bonus: int) -> String:
	return Phrases.signed(bonus) + "%"
