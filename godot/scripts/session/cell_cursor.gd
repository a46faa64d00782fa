class_name CellCursor
extends Node
## The cell that the keyboard or a gamepad aims at. The camera follows it, and the mouse hides it.

## It has moved, appeared or gone.
signal changed

const STEPS: Dictionary[String, Vector2i] = {
	"move_left": Vector2i.LEFT,
	"move_right": Vector2i.RIGHT,
	"move_up": Vector2i.UP,
	"move_down": Vector2i.DOWN,
}

@export var view: VaultView
@export var camera: VaultCamera
## Seconds before a held key repeats, and between two repeats.
@export var repeat_delay: float = 0.3
@export var repeat_interval: float = 0.1

var is_shown: bool = false
## The door is the cell above the shaft.
var cell: Vector2i = Selection.NOWHERE

var _grid: VaultGrid
var _repeater: Repeater = Repeater.new()


func _ready() -> void:
	_repeater.delay = repeat_delay
	_repeater.interval = repeat_interval
	Devices.follow(self, _on_device_changed)


func _process(delta: float) -> void:
	if _repeater.is_due(delta) and is_shown and not get_viewport().gui_get_focus_owner():
		step(STEPS[_repeater.action])


func _unhandled_input(event: InputEvent) -> void:
	if not _grid or get_viewport().gui_get_focus_owner():
		return
	var way: Vector2i = DeviceService.step_of(event)
	for action: String in STEPS:
		# Beside a mouse, WASD scrolls the view. The arrows always call the cursor up.
		if event.is_action_pressed(action) and (is_shown or way):
			_repeater.hold(action)
			step(STEPS[action])
			return
	# A gamepad's steps come from [DeviceService], which repeats them itself.
	if way and event is InputEventAction:
		step(way)


func attach(grid: VaultGrid) -> void:
	_grid = grid


func door() -> Vector2i:
	return Vector2i(_grid.shaft_column(), -1)


## Shows the cursor where it was, or mid-screen if that is out of sight. Tells whether it had to.
func summon() -> bool:
	var screen: Rect2 = get_viewport().get_visible_rect()
	var is_in_sight: bool = (
		cell != Selection.NOWHERE
		and screen.has_point(view.screen_point_of(cell))
		and cell == _nearest(cell)
	)
	if is_shown and (is_in_sight or (camera.is_moving() and cell == _nearest(cell))):
		return false
	is_shown = true
	put(cell if is_in_sight else view.cell_at_screen(screen.get_center()))
	return true


func step(way: Vector2i) -> void:
	if not summon():
		put(cell + way)
	camera.follow(VaultView.rect_of(cell))


## Moves the cursor without the camera, whether it is shown or not.
func put(at: Vector2i) -> void:
	cell = _nearest(at)
	camera.cursor = VaultView.rect_of(cell).get_center() if is_shown else Vector2.INF
	changed.emit()


func _nearest(at: Vector2i) -> Vector2i:
	return door() if at.y < 0 else at.clamp(Vector2i.ZERO, _grid.size() - Vector2i.ONE)


func _on_device_changed() -> void:
	if is_shown and Devices.is_mouse():
		is_shown = false
		put(cell)
