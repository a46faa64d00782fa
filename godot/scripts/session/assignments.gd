class_name Assignments
extends Node
## Gives a dweller a job, a fight or an item, and asks the player to pick one from a list.
## It also asks before a dweller is sent away.

signal refused(reason: String)

@export var choices: ChoiceList
@export var dialog: Dialog

var _grid: VaultGrid
var _people: VaultPeople


func attach(grid: VaultGrid) -> void:
	_grid = grid
	_people = VaultPeople.of(grid)


## Applies a command that is about a dweller.
func apply(command: Dictionary) -> void:
	var code: String = _grid.apply_command(command)
	if code:
		refused.emit(Phrases.refusal(code))
	else:
		Sounds.play("assign")


## Sends a dweller to the room at [param cell]. A full room offers a swap.
func assign(id: int, cell: Vector2i) -> void:
	var code: String = _people.assign(id, cell)
	if code == RefusalCode.ROOM_FULL:
		await _swap_into(id, cell)
	elif code:
		refused.emit(Phrases.refusal(code))
	else:
		Sounds.play("assign")


## Lists every adult who works elsewhere, the one who would add most first.
func choose_worker(cell: Vector2i) -> void:
	var room: RoomReport = Reports.room_at(_grid, cell)
	var columns: Array[String] = [tr("Name"), tr("Skill"), tr("Would add"), tr("Now")]
	var title: String = tr("Who goes here? %s") % Names.room(_grid, room)
	var ids: Array[int] = VaultAdvice.of(_grid).workers(cell)
	var chosen: Variant = await _choose(
		title, columns, ids, _worker_row.bind(room), tr("There is nobody else.")
	)
	if chosen != null:
		var id: int = chosen
		await assign(id, cell)


## Lists every workplace, the one that suits the dweller best first.
func choose_job(id: int) -> void:
	var dweller: DwellerDetailReport = Reports.dweller(_grid, id)
	var columns: Array[String] = [tr("Room"), tr("Skill"), tr("Would add"), tr("Places taken")]
	var title: String = tr("A job for: %s") % Phrases.local(dweller.name)
	var cells: Array[Vector2i] = VaultAdvice.of(_grid).workplaces(id)
	var chosen: Variant = await _choose(
		title, columns, cells, _job_row.bind(dweller), tr("There is no other work.")
	)
	if chosen != null:
		var cell: Vector2i = chosen
		await assign(id, cell)


## Lists those who could go to the incident at [param cell], the best fighter first.
func choose_fighter(cell: Vector2i) -> void:
	var incident: IncidentReport = Reports.incident(_grid)
	if not incident:
		return
	var skill: String = Reports.data(_grid).incidents.kinds[incident.kind].skill
	var columns: Array[String] = [tr("Name"), Names.skill(_grid, skill), tr("Health"), tr("Gear")]
	var title: String = tr("%s: whom to send?") % Names.place(_grid, cell)
	var chosen: Variant = await choices.choose(
		title,
		columns,
		Advice.recruits(_grid, cell),
		_fighter_row.bind(cell, skill),
		Phrases.refusal(RefusalCode.UNFIT)
	)
	if chosen != null:
		var command: Dictionary = chosen
		apply(command)


## Lists the spare items for a slot. [param worn] is what is in it, or an empty string.
func choose_item(dweller: int, slot: String, worn: String) -> void:
	var command: Dictionary = await GearPicker.choose(_grid, choices, dweller, slot, worn)
	if command:
		apply(command)


## Sends a dweller away for good, if the player confirms it.
func send_away(id: int) -> void:
	var dweller: DwellerDetailReport = Reports.dweller(_grid, id)
	# At a high speed, the dweller may be gone before their card is refreshed.
	if not dweller:
		return
	var title: String = tr("Send %s away?") % Phrases.local(dweller.name)
	var text: String = tr("Whoever is sent away never comes back.")
	if await dialog.confirms(title, text + " " + TieText.parting(dweller), tr("Send away")):
		apply(Command.exile(id))


func _swap_into(id: int, cell: Vector2i) -> void:
	var dweller: DwellerDetailReport = Reports.dweller(_grid, id)
	var crew: Array[int] = Reports.room_report(_grid, cell).crew
	crew.sort_custom(
		func(one: int, other: int) -> bool: return _merit(one, cell) < _merit(other, cell)
	)
	var columns: Array[String] = [tr("Trade places with"), tr("Adds here"), tr("Would add there")]
	var prospect: ProspectReport = Reports.prospect(_grid, id, cell)
	var adds: String = PeopleText.adds(_grid, prospect)
	if prospect.ties:
		adds += "\n%s: %s" % [tr("Ties in the crew"), TieText.brief(prospect.ties)]
	var title: String = (
		tr("The room is full. %s would add: %s") % [Phrases.local(dweller.name), adds]
	)
	var chosen: Variant = await _choose(title, columns, crew, _swap_row.bind(dweller, cell), "")
	if chosen != null:
		var other: int = chosen
		_people.swap(id, other)
		Sounds.play("assign")


## Offers rows that [method _row] makes.
func _choose(
	title: String, columns: Array[String], options: Array, row_of: Callable, if_empty: String
) -> Variant:
	return await choices.choose(title, columns, options, row_of, if_empty, tr("Ties in the crew"))


func _worker_row(id: int, room: RoomReport) -> TableRow:
	var dweller: DwellerReport = Reports.dweller_brief(_grid, id)
	var cells: Array = [Phrases.local(dweller.name), PeopleText.skill_for(_grid, dweller, room)]
	var row: TableRow = _row(id, id, room.cell, cells, [_present_job(dweller)])
	row.icons[1] = _skill_icon(dweller, room)
	return row


func _job_row(cell: Vector2i, dweller: DwellerReport) -> TableRow:
	var room: RoomDetailReport = Reports.room_report(_grid, cell)
	var cells: Array = [Names.room(_grid, room), PeopleText.skill_for(_grid, dweller, room)]
	var taken: String = tr("%d of %d") % [room.crew.size(), room.jobs]
	var row: TableRow = _row(cell, dweller.id, cell, cells, [taken])
	row.icons.merge({0: Looks.room_icon(room.kind), 1: _skill_icon(dweller, room)})
	return row


## A row for one of the crew at [param cell], whose place [param newcomer] would take.
func _swap_row(id: int, newcomer: DwellerReport, cell: Vector2i) -> TableRow:
	var there: String = tr("is left with no job")
	if newcomer.job:
		there = PeopleText.adds(_grid, Reports.prospect(_grid, id, newcomer.job.cell))
	return _row(id, id, cell, [Phrases.local(Reports.dweller_brief(_grid, id).name)], [there])


func _fighter_row(recruit: RecruitReport, cell: Vector2i, skill: String) -> TableRow:
	var items: PackedStringArray = []
	for id: String in recruit.useful_gear:
		items.append(Names.item(_grid, id))
	var cells: Array = [
		Phrases.local(recruit.name), recruit.skills[skill], ceili(recruit.health), ", ".join(items)
	]
	return TableRow.new(Command.send(cell, recruit.id), cells)


func _merit(id: int, cell: Vector2i) -> float:
	var prospect: ProspectReport = Reports.prospect(_grid, id, cell)
	return (prospect.effort if prospect.effort else prospect.learning).total


## A row of a [ChoiceList]: the cells [param before], what the dweller would add at [param cell],
## the cells [param after], and their ties in that crew.
func _row(value: Variant, id: int, cell: Vector2i, before: Array, after: Array) -> TableRow:
	var prospect: ProspectReport = Reports.prospect(_grid, id, cell)
	var row: TableRow = TableRow.new(value, before + [PeopleText.adds(_grid, prospect)] + after)
	row.tooltip = PeopleText.explain_prospect(prospect)
	row.cells.append(TieText.brief(prospect.ties))
	var tie: RelationReport = TieText.foremost(prospect.ties)
	# The mark is not in the ties' own column, for which a narrow screen has no room.
	if tie:
		row.icons[before.size()] = TieText.icon(tie)
	if tie and tie.tie == TieCode.RIVAL:
		row.warnings = [before.size(), row.cells.size() - 1]
	return row


func _skill_icon(dweller: DwellerReport, room: RoomReport) -> Texture2D:
	var skill: String = PeopleText.skill_at(_grid, dweller, room)
	return Looks.skill_icon(skill) if skill else null


func _present_job(dweller: DwellerReport) -> String:
	if not dweller.job:
		return tr("no job")
	var cell: Vector2i = dweller.job.cell
	var adds: String = PeopleText.adds(_grid, Reports.prospect(_grid, dweller.id, cell))
	return "%s: %s" % [Names.kind(_grid, dweller.job.kind), adds]
