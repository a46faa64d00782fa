class_name KindPage
extends Page
## The kind in hand: what a cell of it does, and where it does it best.


func write(game: Session, rows: RowWriter, actions: RowWriter) -> String:
	var grid: VaultGrid = game.grid
	var kind: String = game.selection.tool
	var entry: Dictionary = grid.KINDS[kind]
	if not grid.offers()[kind]["is_unlocked"]:
		rows.warning(PlanText.unlocks_at(grid, kind))
	if Phrases.of(entry, "description"):
		rows.note(Phrases.of(entry, "description"))
	_write_cell(grid, entry, rows)
	_write_layout(grid, kind, rows)
	if game.campaign.is_on():
		_write_risks(grid, entry, rows)

	var is_upgraded: Callable = func(room: Dictionary) -> bool:
		return room["kind"] == kind and room["level"] > 1
	if grid.rooms().any(is_upgraded):
		var selection: Selection = game.selection
		var label: String = (
			tr("Level: as next door") if selection.matches_level else tr("Level: first")
		)
		var tip: String = tr(
			"A cell joins a room only at that room's level, for the difference in price."
		)
		actions.button(label, Looks.ui_icon("upgrade"), selection.toggle_matching, tip)
	return Phrases.of(entry)


func _write_cell(grid: VaultGrid, entry: Dictionary, rows: RowWriter) -> void:
	rows.heading(tr("Each cell, with a full crew") if "work" in entry else tr("Each cell"))
	for resource: String in entry["rates"]:
		var rate: String = Phrases.per_day(entry["rates"][resource])
		_mark(rows.row(Phrases.resource(grid, resource), rate), resource)
	if entry["signal"] > 0.0:
		rows.row(tr("Visitors"), Phrases.per_day(entry["signal"]))
	for field: Dictionary in KindText.side_jobs(entry):
		var icon: Texture2D = field["icon"]
		rows.row(str(field["label"]), str(field["value"])).with_icon(icon)
	for resource: String in entry["stores"]:
		var label: String = tr("Holds: %s") % Phrases.resource(grid, resource).to_lower()
		_mark(rows.row(label, Phrases.number(entry["stores"][resource])), resource)
	if "hosts" in entry:
		rows.row(tr(KindText.SEATS[entry["hosts"]["activity"]]), str(entry["hosts"]["places"]))
		if entry["hosts"]["mood"] != 0:
			rows.row(tr("Mood"), Phrases.signed(entry["hosts"]["mood"]))
	if "work" in entry:
		var skill: String = Phrases.named(grid, "skills", str(entry["work"]["skill"]))
		var jobs: InfoRow = rows.row(
			tr("Jobs (%s)") % skill.to_lower(), str(entry["work"]["places"])
		)
		jobs.with_icon(Looks.skill_icon(str(entry["work"]["skill"])))
	if "training" in entry:
		rows.row(tr("Students"), str(entry["training"]["places"]))
		rows.row(tr("Skill"), Phrases.per_day(entry["training"]["points"]))
	if "replaces" in entry:
		rows.note(tr("Can be built in place of: %s") % Phrases.kind(grid, str(entry["replaces"])))


func _write_layout(grid: VaultGrid, kind: String, rows: RowWriter) -> void:
	var entry: Dictionary = grid.KINDS[kind]
	var widths: Array = entry["widths"]
	rows.heading(tr("Efficiency"))
	rows.row(
		tr("Width 1, 2, 3"),
		" ".join(widths.map(func(bonus: int) -> String: return _percent(bonus)))
	)
	for deposit: String in entry["sites"]:
		var ground: String = tr("Ground: %s") % Phrases.named(grid, "deposits", deposit).to_lower()
		rows.row(ground, _percent(entry["sites"][deposit])).with_icon(Looks.deposit_icon(deposit))
	for other: String in entry["neighbours"]:
		var beside: String = tr("Next to: %s") % Phrases.kind(grid, other).to_lower()
		rows.row(beside, _percent(entry["neighbours"][other])).with_icon(Looks.room_icon(other))

	var is_first: bool = true
	for other: String in grid.KINDS:
		if kind in grid.KINDS[other]["neighbours"]:
			if is_first:
				rows.heading(tr("What it does to its neighbours"))
			is_first = false
			var bonus: String = _percent(grid.KINDS[other]["neighbours"][kind])
			rows.row(Phrases.kind(grid, other), bonus).with_icon(Looks.room_icon(other))


func _write_risks(grid: VaultGrid, entry: Dictionary, rows: RowWriter) -> void:
	var risks: Array = KindText.risks(entry)
	if risks:
		rows.heading(tr("What can start in it"))
	for id: String in risks:
		var incident_kind: Dictionary = grid.DATA["incidents"]["kinds"][id]
		var row: InfoRow = rows.row(
			Phrases.of(incident_kind), "", Phrases.of(incident_kind, "advice")
		)
		row.with_icon(Looks.icon("incidents", id))


func _percent(bonus: Variant) -> String:
	return Phrases.signed(bonus) + "%"
