class_name VaultCamera
extends Camera2D
## Pans and zooms. Its centre never leaves the vault.

## Screen pixels a second.
@export var scroll_speed: float = 700.0
## The zoom factor of one notch of the wheel.
@export var wheel_step: float = 1.12
## The zoom factor of a second on a zoom key.
@export var key_zoom_speed: float = 3.0
@export var min_zoom: float = 0.4
@export var max_zoom: float = 2.5
## What the HUD covers at the top and at the bottom, in screen pixels.
@export var covered: Vector2 = Vector2(92.0, 132.0)
## What the side panel covers.
@export var covered_right: float = 312.0
## Seconds that a glide to an alert's cause takes.
@export var glide_time: float = 0.35

var _bounds: Rect2
var _is_dragged: bool = false
var _glide: Tween


func _ready() -> void:
	add_to_group(SaveManagerService.PERSIST_GROUP)
	add_to_group(SaveManagerService.VIEW_GROUP)


func _process(delta: float) -> void:
	# The keys belong to a control while it has the focus.
	if get_viewport().gui_get_focus_owner():
		return
	var direction: Vector2 = Input.get_vector("move_left", "move_right", "move_up", "move_down")
	var zooming: float = Input.get_axis("zoom_out", "zoom_in")
	if direction or zooming:
		var moved: Vector2 = position + direction * scroll_speed * delta / zoom
		_place(moved, zoom.x * pow(key_zoom_speed, zooming * delta))


# A drag that began in the world goes on over the HUD.
func _input(event: InputEvent) -> void:
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	if not motion or not _is_dragged:
		return
	_is_dragged = motion.button_mask & (MOUSE_BUTTON_MASK_RIGHT | MOUSE_BUTTON_MASK_MIDDLE) != 0
	if _is_dragged:
		_place(position - motion.relative / zoom, zoom.x)


func _unhandled_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if not click or not click.pressed:
		return
	# A trackpad scrolls by parts of a notch.
	var notches: float = click.factor if click.factor > 0.0 else 1.0
	match click.button_index:
		MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_MIDDLE:
			_is_dragged = true
		MOUSE_BUTTON_WHEEL_UP:
			_zoom_at(click.position, pow(wheel_step, notches))
		MOUSE_BUTTON_WHEEL_DOWN:
			_zoom_at(click.position, pow(wheel_step, -notches))


## Keeps to [param bounds] from now on, and fits [param shown] into what the HUD leaves free.
func frame(bounds: Rect2, shown: Rect2) -> void:
	_bounds = bounds
	var free: Rect2 = _free_area()
	var fit: Vector2 = free.size / shown.size
	var factor: float = clampf(minf(fit.x, fit.y), min_zoom, 1.0)
	var from_corner: Vector2 = get_viewport_rect().get_center() - free.position
	var spare: Vector2 = (free.size - shown.size * factor).max(Vector2.ZERO)
	_place(shown.position + (from_corner - spare * Vector2(0.5, 1.0)) / factor, factor)


## Brings [param point] to the middle of what the HUD leaves free, unless it is well in view.
func glide_to(point: Vector2) -> void:
	var free: Rect2 = _free_area()
	if free.grow(-24.0).has_point(get_canvas_transform() * point):
		return
	var target: Vector2 = point + (get_viewport_rect().get_center() - free.get_center()) / zoom
	if _glide:
		_glide.kill()
	_glide = create_tween().set_trans(Tween.TRANS_SINE)
	_glide.tween_method(func(at: Vector2) -> void: _place(at, zoom.x), position, target, glide_time)


func save_data() -> Dictionary:
	return {"position": position, "zoom": zoom.x}


func load_data(data: Dictionary) -> void:
	# Players edit saves, and a view is not worth refusing one for.
	if data.get("position") is Vector2 and typeof(data.get("zoom")) in [TYPE_FLOAT, TYPE_INT]:
		var centre: Vector2 = data["position"]
		var factor: float = data["zoom"]
		if centre.is_finite() and is_finite(factor):
			_place(centre, factor)


func _free_area() -> Rect2:
	return get_viewport_rect().grow_individual(0.0, -covered.x, -covered_right, -covered.y)


func _zoom_at(screen_point: Vector2, change: float) -> void:
	var factor: float = clampf(zoom.x * change, min_zoom, max_zoom)
	var from_centre: Vector2 = screen_point - get_viewport_rect().size / 2.0
	_place(position + from_centre / zoom.x - from_centre / factor, factor)


func _place(centre: Vector2, factor: float) -> void:
	zoom = Vector2.ONE * clampf(factor, min_zoom, max_zoom)
	# One pixel in, so that the middle of the screen is always on a cell.
	position = centre.clamp(_bounds.position, _bounds.end - Vector2.ONE)
	force_update_scroll()
