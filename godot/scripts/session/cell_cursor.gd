class_name CellCursor
extends Node
## The cell that the keyboard or a gamepad aims at. The camera follows it, and the mouse hides it.

## The cursor has moved, appeared or been hidden.
signal changed
## The cursor is about to be shown. If it is off the screen, a listener should [method put] it in
## view.
signal summoned
## A key has moved it, so the camera should follow.
signal stepped

## Seconds before a held key repeats, and between two repeats.
@export var repeat_delay: float = 0.3
@export var repeat_interval: float = 0.1

var is_shown: bool = false
var cell: Vector2i = Vector2i.MIN

var _grid: VaultGrid
var _repeater: Repeater = Repeater.new()


## The door is the cell above the shaft.
static func door_of(grid: VaultGrid) -> Vector2i:
	return Vector2i(grid.shaft_column(), -1)


func _ready() -> void:
	_repeater.delay = repeat_delay
	_repeater.interval = repeat_interval
	Devices.follow(self, _on_device_changed)


func _process(delta: float) -> void:
	if _repeater.is_due(delta) and is_shown and not get_viewport().gui_get_focus_owner():
		step(DeviceService.MOVES[_repeater.action])


func _unhandled_input(event: InputEvent) -> void:
	if not _grid or get_viewport().gui_get_focus_owner():
		return
	var way: Vector2i = DeviceService.step_of(event)
	for action: String in DeviceService.MOVES:
		# While the cursor is hidden, WASD scrolls the view. The arrows always show the cursor.
		if event.is_action_pressed(action) and (is_shown or way):
			_repeater.hold(action)
			step(DeviceService.MOVES[action])
			return
	# A gamepad's steps come from [DeviceService], which repeats them itself.
	if way and event is InputEventAction:
		step(way)


func attach(grid: VaultGrid) -> void:
	_grid = grid


func door() -> Vector2i:
	return door_of(_grid)


## Shows the cursor, and brings it into view. Returns false if it was already visible on the screen.
func summon() -> bool:
	var was_hidden: bool = not is_shown
	var before: Vector2i = cell
	summoned.emit()
	if not was_hidden and cell == before:
		return false
	is_shown = true
	put(cell)
	return true


## False before its first use, and after a smaller vault was loaded.
func is_on_grid() -> bool:
	return cell == _nearest(cell)


func step(way: Vector2i) -> void:
	if not summon():
		put(cell + way)
	stepped.emit()


## Moves the cursor without the camera, whether it is shown or not.
func put(at: Vector2i) -> void:
	cell = _nearest(at)
	changed.emit()


func _nearest(at: Vector2i) -> Vector2i:
	return door() if at.y < 0 else at.clamp(Vector2i.ZERO, _grid.size() - Vector2i.ONE)


func _on_device_changed() -> void:
	if is_shown and Devices.is_mouse():
		is_shown = false
		put(cell)
