class_name RockPage
extends Page
## The selected rock or tunnel: what is known of it, and the survey of its floor.


func write(game: Session, rows: RowWriter, actions: RowWriter) -> String:
	var grid: VaultGrid = game.grid
	var cell: Vector2i = game.selection.cell
	var rock: RockReport = Reports.rock(grid)
	var deposit: String = grid.deposits().get(cell, "")
	var is_tunnel: bool = cell in grid.tunnels()
	var title: String = tr("Tunnel") if is_tunnel else tr("Rock")
	picture = Looks.ui_icon("drill")
	rows.note(tr("Floor %d") % (cell.y + 1))
	if deposit:
		title = Names.deposit(grid, deposit)
		picture = Looks.deposit_icon(deposit)
		_write_deposit(grid, cell, deposit, rows)
	elif cell in rock.unknown:
		title = tr("Unknown rock")
		picture = Looks.ui_icon("survey")
		rows.note(tr("It may hide something. Dig next to it, or survey the floor."))
	if not is_tunnel and not Reports.about(grid).is_free:
		_write_digging(grid, rock.digging[cell.y * grid.size().x + cell.x], rows)
	if cell in rock.insulated:
		rows.row(tr("Insulated")).with_icon(Looks.ui_icon("insulate"))
	_write_fields(game, cell, rows)
	if deposit:
		_write_kinds(grid, deposit, rows)
	if grid.check_command(Command.survey(cell)) in PlanText.FITS:
		var about: String = tr("Reveals all that the rock hides on this floor.")
		actions.command_button(tr("Survey the floor"), "survey", Command.survey(cell), about)
	return title


func _write_deposit(grid: VaultGrid, cell: Vector2i, id: String, rows: RowWriter) -> void:
	var entry: DepositData = Reports.data(grid).deposits[id]
	if Phrases.local(entry.description):
		rows.note(Phrases.local(entry.description))
	for seam: SeamReport in Reports.seams(grid):
		if seam.cell == cell:
			_write_seam(seam.days_left, rows)
	for field: String in FieldText.in_play(grid):
		if field not in entry.fields:
			continue
		var label: String = tr("Once dug: %s") % Tr.in_sentence(FieldText.title(grid, field))
		var row: InfoRow = rows.row(label, FieldText.change(grid, field, entry.fields[field]))
		row.with_icon(FieldText.icon(field))
	for find: EffectLine in CampaignText.outcome(grid, entry.finds) if entry.finds else []:
		rows.row(find.text).with_icon(find.icon)


func _write_digging(grid: VaultGrid, price: int, rows: RowWriter) -> void:
	var about: String = tr("It is added to the price of a room that is built or moved here.")
	var row: InfoRow = rows.row(tr("Digging"), Phrases.number(price), about)
	_add_resource_icon(row, Reports.data(grid).rules.building.currency)


func _write_fields(game: Session, cell: Vector2i, rows: RowWriter) -> void:
	var now: Dictionary[String, FieldReport] = Reports.fields(game.grid, false)
	for id: String in now:
		var value: int = now[id].values[cell.y * game.grid.size().x + cell.x]
		var row: InfoRow = rows.row(
			FieldText.title(game.grid, id),
			FieldText.value(game.grid, id, value),
			FieldText.terms(game.grid, id, cell, false)
		)
		row.with_icon(FieldText.icon(id)).as_link(game.overlay.toggle.bind(id))


func _write_kinds(grid: VaultGrid, deposit: String, rows: RowWriter) -> void:
	var kinds: Dictionary[String, KindData] = KindText.listed(grid)
	var is_first: bool = true
	for kind: String in kinds:
		if deposit in kinds[kind].sites:
			if is_first:
				rows.heading(tr("Efficiency"))
			is_first = false
			var bonus: String = Phrases.signed(kinds[kind].sites[deposit]) + "%"
			rows.row(Names.kind(grid, kind), bonus).with_icon(Looks.room_icon(kind))
