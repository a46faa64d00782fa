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
## No event tells that a machine has become worn, so in a campaign the rooms are read this often.
@export_range(1, 24, 1, "suffix:h") var wear_hours: int = 4

## By room id.
var all: Dictionary[int, RoomView] = {}
var on_screen: Array[RoomView] = []

var _grid: VaultGrid
var _frame: WorldFrame
var _maker: RoomMaker = RoomMaker.new()
var _by_cell: Dictionary[Vector2i, RoomView] = {}
var _cells: Rect2i
var _night: float = 0.0
## A command has the rooms read at once, and an event in the next quiet frame.
var _is_stale: bool = true
var _is_due: bool = false
var _hours_unread: int = 0


func show_vault(grid: VaultGrid, frame: WorldFrame) -> void:
	_grid = grid
	_frame = frame
	grid.changed.connect(func() -> void: _is_stale = true)
	frame.happened.connect(_on_happened)


func advance() -> void:
	var has_changed: bool = _is_stale or _cells != _frame.cells
	if _is_stale or (_is_due and SlowWork.take_turn()):
		has_changed = _follow_model() or has_changed
	if has_changed:
		_cull()
		changed.emit()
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
	var type: String = event.type
	if type == VaultEvent.NEW_HOUR and VaultCampaign.of(_grid).is_on():
		_hours_unread += 1
	if type in EVENTS or type in VaultIncident.EVENTS or _hours_unread >= wear_hours:
		_is_due = true


## Returns whether any room has got a new scene, or has gone.
func _follow_model() -> bool:
	_is_stale = false
	_is_due = false
	_hours_unread = 0
	var states: Array[RoomStateReport] = Reports.room_states(_grid)
	var is_rebuilt: bool = states.size() != all.size() or not states.all(_is_shown)
	if is_rebuilt:
		_rebuild(states)
	var power: String = Reports.data(_grid).rules.supply.power
	var is_unpowered: Callable = func(room: RoomStateReport) -> bool: return room.lacks == power
	var is_blackout: bool = states.any(is_unpowered)
	var has_new_look: bool = false
	for state: RoomStateReport in states:
		# An empty room uses no power and so never lacks it, but it still goes dark in a blackout.
		var is_dark: bool = is_blackout and (state.lacks == power or not state.is_wanted)
		if all[state.id].show_state(state, not is_dark):
			_show_light(all[state.id])
			has_new_look = true
	if has_new_look:
		states_changed.emit()
	return is_rebuilt


func _show_light(room: RoomView) -> void:
	room.show_light(_night)
	if room.scene.visible:
		cache.refresh()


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
