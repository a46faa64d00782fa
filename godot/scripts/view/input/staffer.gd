class_name Staffer
extends Node
## The ways to give somebody a job by hand: dragging them to a room, or choosing from a list.
## One who is dropped on an incident goes to fight it.

signal refused(text: String)

@export var view: VaultView
@export var builder: Builder
@export var selection: Selection
@export var choices: ChoiceList

var _grid: VaultGrid
var _people: VaultPeople
var _campaign: VaultCampaign
var _held: int = Selection.NOBODY
var _grabbed_at: Vector2
var _is_dragging: bool = false


# A drag that began in the world goes on over the HUD.
func _input(event: InputEvent) -> void:
	var mouse: InputEventMouse = event as InputEventMouse
	if _held == Selection.NOBODY:
		return
	if event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		_let_go()
	elif mouse and mouse.button_mask & MOUSE_BUTTON_MASK_LEFT == 0:
		_drop(mouse.position)
	elif mouse and (_is_dragging or mouse.position.distance_to(_grabbed_at) > builder.camera.slack):
		if not _is_dragging:
			view.show_offers(_offers())
		_is_dragging = true
		view.show_carried(_held, mouse.position)


func _unhandled_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if not click or not click.pressed or click.button_index != MOUSE_BUTTON_LEFT:
		return
	var id: int = view.dweller_at_screen(click.position)
	if builder.tool == Builder.NO_TOOL and id != Selection.NOBODY:
		get_viewport().set_input_as_handled()
		get_viewport().gui_release_focus()
		selection.select_dweller(id)
		_held = id
		_grabbed_at = click.position


func attach(grid: VaultGrid) -> void:
	_grid = grid
	_people = VaultPeople.of(grid)
	_campaign = VaultCampaign.of(grid)


## Gives an order of [VaultCampaign] that is about a dweller.
func obey(order: Dictionary) -> void:
	var code: String = _campaign.order(order)
	if code:
		refused.emit(Phrases.refusal(code))
	else:
		Sounds.play("assign")


## Sends a dweller to the room at [param cell]. A full room offers a swap.
func place(id: int, cell: Vector2i) -> void:
	var code: String = _people.assign(id, cell)
	if code == "room_full":
		await _swap_into(id, cell)
	elif code:
		refused.emit(Phrases.refusal(code))
	else:
		Sounds.play("assign")


## Lists every adult who works elsewhere, the one who would add most first.
func choose_worker(cell: Vector2i) -> void:
	var room: Dictionary = _grid.room_at(cell)
	var rows: Array[Dictionary] = []
	for dweller: Dictionary in _people.dwellers():
		var id: int = dweller["id"]
		if not (dweller["is_child"] or dweller["is_away"]) and dweller.get("job", {}) != room:
			var cells: Array = [Phrases.of(dweller), PeopleText.skill_for(_grid, dweller, room)]
			rows.append(_row(id, id, cell, cells, [_present_job(dweller)]))
			rows[-1]["icons"] = {1: _skill_icon(dweller, room)}
			# Among equals, those with nothing to leave come first.
			rows[-1]["rank"] += 0.001 if dweller["is_idle"] else 0.0
	var columns: Array[String] = [tr("Name"), tr("Skill"), tr("Would add"), tr("Now")]
	var title: String = tr("Who goes here? %s") % Phrases.room(_grid, room)
	var chosen: Variant = await choices.choose(title, columns, rows, tr("There is nobody else."))
	if chosen != null:
		var id: int = chosen
		await place(id, cell)


## Lists every workplace, the one that suits the dweller best first.
func choose_job(id: int) -> void:
	var dweller: Dictionary = _people.dweller(id)
	var rows: Array[Dictionary] = []
	for room: Dictionary in _grid.room_states():
		var cell: Vector2i = room["cell"]
		var crew: Array = room["crew"]
		if room["jobs"] > 0 and id not in crew:
			var cells: Array = [
				Phrases.room(_grid, room), PeopleText.skill_for(_grid, dweller, room)
			]
			rows.append(_row(cell, id, cell, cells, [tr("%d of %d") % [crew.size(), room["jobs"]]]))
			rows[-1]["icons"] = {
				0: Looks.room_icon(str(room["kind"])), 1: _skill_icon(dweller, room)
			}
	var columns: Array[String] = [tr("Room"), tr("Skill"), tr("Would add"), tr("Places taken")]
	var title: String = tr("A job for: %s") % Phrases.of(dweller)
	var chosen: Variant = await choices.choose(title, columns, rows, tr("There is no other work."))
	if chosen != null:
		var cell: Vector2i = chosen
		await place(id, cell)


func _swap_into(id: int, cell: Vector2i) -> void:
	var dweller: Dictionary = _people.dweller(id)
	var rows: Array[Dictionary] = []
	for other: int in _grid.room_report(cell)["crew"]:
		var there: String = tr("is left with no job")
		if "job" in dweller:
			var job: Vector2i = dweller["job"]["cell"]
			there = PeopleText.adds(_grid, _people.prospect(other, job))
		var row: Dictionary = _row(
			other, other, cell, [Phrases.of(_people.dweller(other))], [there]
		)
		row["rank"] = -row["rank"]
		rows.append(row)
	var columns: Array[String] = [tr("Trade places with"), tr("Adds here"), tr("Would add there")]
	var adds: String = PeopleText.adds(_grid, _people.prospect(id, cell))
	var title: String = tr("The room is full. %s would add: %s") % [Phrases.of(dweller), adds]
	var chosen: Variant = await choices.choose(title, columns, rows, "")
	if chosen != null:
		var other: int = chosen
		_people.swap(id, other)
		Sounds.play("assign")


## A row of a [ChoiceList], with what the dweller would add in its middle.
func _row(value: Variant, id: int, cell: Vector2i, before: Array, after: Array) -> Dictionary:
	var prospect: Dictionary = _people.prospect(id, cell)
	var sum: Dictionary = prospect.get("effort", prospect.get("learning"))
	return {
		"value": value,
		"cells": before + [PeopleText.adds(_grid, prospect)] + after,
		"tooltip": PeopleText.explain_prospect(prospect),
		"rank": sum["total"],
	}


func _skill_icon(dweller: Dictionary, room: Dictionary) -> Texture2D:
	var skill: String = PeopleText.skill_at(_grid, dweller, room)
	return Looks.skill_icon(skill) if skill else null


func _present_job(dweller: Dictionary) -> String:
	if "job" not in dweller:
		return tr("no job")
	var id: int = dweller["id"]
	var job: Dictionary = dweller["job"]
	var cell: Vector2i = job["cell"]
	var adds: String = PeopleText.adds(_grid, _people.prospect(id, cell))
	return "%s: %s" % [Phrases.kind(_grid, str(job["kind"])), adds]


## Each workplace, and what the dweller in hand would add there; and each place to fight.
func _offers() -> Array[Dictionary]:
	var offers: Array[Dictionary] = []
	var affected_cells: Array[Vector2i] = []
	for affected: Dictionary in _campaign.incident().get("outbreaks", []):
		var room: Dictionary = affected.get("room", {"cell": affected["cell"], "width": 1})
		var cell: Vector2i = room["cell"]
		affected_cells.append(cell)
		if not _campaign.check(_sending(_held, cell)):
			offers.append({"room": room, "text": tr("Send help"), "is_full": false})
	for room: Dictionary in _grid.rooms():
		var cell: Vector2i = room["cell"]
		var code: String = _people.check_assign(_held, cell)
		if code in ["", "room_full"] and cell not in affected_cells:
			var adds: String = PeopleText.adds(_grid, _people.prospect(_held, cell))
			offers.append({"room": room, "text": adds, "is_full": code != ""})
	return offers


func _sending(id: int, cell: Vector2i) -> Dictionary:
	return {"type": "send", "cell": cell, "dweller": id}


func _drop(point: Vector2) -> void:
	var id: int = _held
	var is_dropped: bool = _is_dragging and not get_viewport().gui_get_hovered_control()
	var cell: Vector2i = (
		selection.cursor.door() if view.is_door_at(point) else view.cell_at_screen(point)
	)
	if not _is_dragging:
		selection.uncover_dweller()
	_let_go()
	if is_dropped and _campaign.check(_sending(id, cell)) != "no_incident":
		obey(_sending(id, cell))
	elif is_dropped and _grid.room_at(cell):
		place(id, cell)


func _let_go() -> void:
	_held = Selection.NOBODY
	_is_dragging = false
	view.show_carried(Selection.NOBODY, Vector2.ZERO)
	view.show_offers([])
