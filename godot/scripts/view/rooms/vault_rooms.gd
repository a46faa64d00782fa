@tool
class_name VaultRooms
extends Node2D
## Keeps a scene for each room of the model, and runs those that are on screen.

## A command or a load has come, or the rooms or the part of them that is on screen have changed.
signal changed
## Something that is drawn of a room's state has changed, such as its light or the size of its crew.
signal states_changed

## These events, and those of an incident, change a room's state or crew without any command.
const EVENTS: Array[String] = [
	VaultEvent.SWITCHED, VaultEvent.DIED, VaultEvent.LEFT, VaultEvent.ANSWERED, VaultEvent.ROOM_LOST
]

## It draws the parts of the rooms that don't move.
@export var cache: LayerCache

## By room id.
var all: Dictionary[int, RoomView] = {}
var on_screen: Array[RoomView] = []

var _grid: VaultGrid
var _frame: WorldFrame
var _maker: RoomMaker = RoomMaker.new()
var _by_cell: Dictionary[Vector2i, RoomView] = {}
var _cells: Rect2i
var _night: float = 0.0
var _is_blackout: bool = false
## A command has the rooms read at once, and an event in the next quiet frame.
var _is_stale: bool = true


func show_vault(grid: VaultGrid, frame: WorldFrame) -> void:
	_grid = grid
	_frame = frame
	grid.changed.connect(func() -> void: _is_stale = true)
	frame.happened.connect(_on_happened)


func advance() -> void:
	if _is_stale:
		_follow_model()
	elif _cells != _frame.cells:
		_cull()
	if _frame.animation_delta == 0.0 or _frame.is_motion_reduced:
		return
	for index: int in range(
		_frame.number % _frame.update_interval, on_screen.size(), _frame.update_interval
	):
		var room: RoomView = on_screen[index]
		if room.scene.is_working:
			# The offset keeps two rooms of a kind from moving in step.
			room.scene.animate(_frame.seconds + room.area.position.length())


## Bedrooms dim between 21:00 and 22:00, and brighten between 5:00 and 6:00.
func show_hour(hour: float) -> void:
	var night: float = snappedf(clampf(maxf(hour - 21.0, 6.0 - hour), 0.0, 1.0), 0.1)
	if night != _night:
		_night = night
		for room: RoomView in all.values():
			if room.is_bedroom:
				_show_light(room)


## The tint of somebody who stands at [param point].
func light_at(point: Vector2) -> Color:
	var room: RoomView = _by_cell.get(Vector2i((point / WorldFrame.CELL).floor()))
	return room.light if room else Color.WHITE


func _on_happened(event: VaultEvent) -> void:
	if event.type in EVENTS or event.type in VaultIncident.EVENTS:
		SlowWork.add(_follow_model)
	elif event.type == VaultEvent.NEW_HOUR:
		_follow_wear()


# No event tells that a machine has become worn.
func _follow_wear() -> void:
	var worn: Array[int] = []
	for room: RoomReport in Reports.worn_rooms(_grid):
		worn.append(room.id)
	var has_changed: bool = false
	for room: RoomView in all.values():
		if room.is_worn != (room.id in worn):
			room.is_worn = not room.is_worn
			has_changed = true
	if has_changed:
		states_changed.emit()


func _follow_model() -> void:
	var is_after_command: bool = _is_stale
	_is_stale = false
	SlowWork.cancel(_follow_model)
	var states: Array[RoomStateReport] = Reports.room_states(_grid)
	# Most rooms are as they were, and one comparison of each finds those quickly.
	var fresh: Array[RoomStateReport] = states.filter(_is_new)
	var is_rebuilt: bool = states.size() != all.size() or not fresh.all(_is_shown)
	if is_rebuilt:
		_rebuild(states)
	var power: String = Reports.data(_grid).rules.supply.power
	var was_blackout: bool = _is_blackout
	_is_blackout = states.any(func(room: RoomStateReport) -> bool: return room.lacks == power)
	var has_new_look: bool = false
	for state: RoomStateReport in fresh if _is_blackout == was_blackout else states:
		# An empty room uses no power and so never lacks it, but it still goes dark in a blackout.
		var is_dark: bool = _is_blackout and (state.lacks == power or not state.is_wanted)
		if all[state.id].show_state(state, not is_dark):
			_show_light(all[state.id])
			has_new_look = true
	if has_new_look:
		states_changed.emit()
	if is_rebuilt or is_after_command:
		_cull()


func _show_light(room: RoomView) -> void:
	room.show_light(_night)
	if room.scene.visible:
		cache.refresh()


func _is_new(state: RoomStateReport) -> bool:
	var room: RoomView = all.get(state.id)
	return not room or room.state.raw != state.raw or room.is_worn != state.is_worn


func _is_shown(state: RoomStateReport) -> bool:
	return state.id in all and all[state.id].can_show(state)


func _rebuild(states: Array[RoomStateReport]) -> void:
	var kept: Dictionary[int, RoomView] = {}
	_by_cell.clear()
	for state: RoomStateReport in states:
		var room: RoomView = all[state.id] if _is_shown(state) else _add(state)
		kept[room.id] = room
		for column: int in room.cells.size.x:
			_by_cell[room.cells.position + Vector2i(column, 0)] = room
	for room: RoomView in all.values():
		if kept.get(room.id) != room:
			room.scene.hide()
			room.scene.queue_free()
	all = kept


func _add(state: RoomStateReport) -> RoomView:
	var entry: KindData = Reports.kinds(_grid)[state.kind]
	var color: Color = Looks.color_of(state.kind, entry.color)
	var scene: RoomScene = _maker.make(state.kind, state.width, state.level, color)
	var room: RoomView = RoomView.new(state, scene)
	room.is_bedroom = entry.hosts and entry.hosts.activity == ActivityCode.SLEEP
	add_child(room.scene)
	for part: Node2D in StillParts.of(room.scene):
		cache.add(part)
	room.scene.animate(room.area.position.length())
	return room


func _cull() -> void:
	_cells = _frame.cells
	on_screen = []
	var areas: Array[Rect2] = []
	for room: RoomView in all.values():
		room.scene.visible = _cells.intersects(room.cells)
		if room.scene.visible:
			on_screen.append(room)
			areas.append(room.area)
	cache.cover(areas)
	changed.emit()
