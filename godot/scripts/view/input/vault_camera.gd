class_name VaultCamera
extends Camera2D
## Pans and zooms, smoothly unless motion is reduced. Its centre never leaves its bounds.

const PAN_BUTTONS: Array[MouseButton] = [MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_MIDDLE]

@export_group("Speed")
## The speed of scrolling by keys or a stick, in screen pixels a second.
@export_range(100.0, 4000.0) var scroll_speed: float = 800.0
## Screen pixels for one unit of a two-finger or sideways scroll.
@export_range(1.0, 100.0) var gesture_speed: float = 24.0
## The zoom factor of one notch of the wheel.
@export_range(1.01, 2.0, 0.01) var wheel_step: float = 1.15
## The zoom factor of a second on a zoom key.
@export_range(1.1, 10.0) var key_zoom_speed: float = 3.0
## A view that coasts slower than this stops, in screen pixels a second.
@export_range(1.0, 200.0) var least_speed: float = 10.0

@export_group("Dragging")
## How far the mouse moves before a click becomes a drag, of the view or of a dweller.
@export_range(0.0, 40.0, 0.5, "suffix:px") var slack: float = 8.0
## The fastest that a drag throws the view, in screen pixels a second.
@export_range(0.0, 4000.0) var throw_speed: float = 1200.0
## How much the last frame of a drag counts toward a throw.
@export_range(0.05, 1.0) var throw_response: float = 0.5
## If a drag has stood still for this long, letting go doesn't throw the view.
@export_range(0.01, 0.5, 0.01, "suffix:s") var rest_time: float = 0.05

@export_group("Easing")
## The time that closes two thirds of the gap to the wanted zoom.
@export_range(0.0, 1.0, 0.01, "suffix:s") var zoom_easing: float = 0.07
## Likewise for the speed of scrolling.
@export_range(0.0, 1.0, 0.01, "suffix:s") var scroll_easing: float = 0.09
## Likewise for a glide to a room or a dweller.
@export_range(0.0, 1.0, 0.01, "suffix:s") var glide_easing: float = 0.1

@export_group("Framing")
## The furthest view.
@export_range(0.1, 1.0) var min_zoom: float = 0.4
## The closest view.
@export_range(1.0, 6.0) var max_zoom: float = 3.0
## The closest that a first view comes.
@export_range(0.5, 3.0) var first_zoom: float = 1.3
## What the HUD covers at the top and at the bottom, in screen pixels.
@export var covered: Vector2 = Vector2(50.0, 80.0)
## What the side panel covers of the top right corner.
@export var panel_size: Vector2 = Vector2(300.0, 454.0)
## The screen pixels that stay clear around whatever is followed.
@export var follow_margin: Vector2 = Vector2(90.0, 40.0)
## The camera doesn't glide to a point that is at least this far inside the uncovered screen.
@export_range(0.0, 200.0, 1.0, "suffix:px") var glide_margin: float = 24.0

## Where the centre may go.
var bounds: Rect2
var has_panel: bool = false
## The parts of the HUD that lie over the vault, besides the side panel.
var cards: Array[Control] = []
## The cell cursor's middle. While there is one, the keys move it and not the camera.
var cursor: Vector2 = Vector2.INF
## Whether the last press of a mouse button has turned into a drag.
var has_dragged: bool = false

var _grabbed_at: Vector2 = Vector2.INF
var _dragged_by: Vector2
var _rested: float = 0.0
var _velocity: Vector2
var _goal: Vector2 = Vector2.INF
## The zoom that the camera is easing toward, or zero once it is reached.
var _wanted_zoom: float = 0.0
var _zoom_anchor: Vector2
var _last_gesture: String = ""


func _ready() -> void:
	add_to_group(SaveManagerService.PERSIST_GROUP)
	add_to_group(SaveManagerService.VIEW_GROUP)


func _process(delta: float) -> void:
	if _grabbed_at.is_finite():
		_track_drag(delta)
	else:
		_scroll(delta)
	if _takes_keys() and Input.get_axis("zoom_out", "zoom_in"):
		var anchor: Vector2 = get_canvas_transform() * cursor
		if not get_viewport_rect().has_point(anchor):
			anchor = get_viewport_rect().get_center()
		_zoom_toward(anchor, pow(key_zoom_speed, Input.get_axis("zoom_out", "zoom_in") * delta))
	if _wanted_zoom > 0.0:
		_zoom_at(_zoom_anchor, lerpf(zoom.x, _wanted_zoom, _share(zoom_easing, delta)))
		if absf(zoom.x - _wanted_zoom) < 0.002:
			_zoom_at(_zoom_anchor, _wanted_zoom)
			_wanted_zoom = 0.0
	if _goal.is_finite():
		_place(position.lerp(_goal, _share(glide_easing, delta)), zoom.x)
		if position.distance_to(_goal) * zoom.x < 0.5:
			_goal = Vector2.INF


# A drag that began in the world goes on over the HUD.
func _input(event: InputEvent) -> void:
	var mouse: InputEventMouse = event as InputEventMouse
	if not mouse or not _grabbed_at.is_finite():
		return
	if mouse.button_mask == 0:
		_grabbed_at = Vector2.INF
	elif has_dragged or mouse.position.distance_to(_grabbed_at) > slack:
		has_dragged = true
		_dragged_by += _grabbed_at - mouse.position
		_pan(_grabbed_at - mouse.position)
		_grabbed_at = mouse.position


func _unhandled_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.pressed:
		_on_button(click)
	# The interface lets gestures through, even those that scroll it.
	elif event is InputEventGesture and not get_viewport().gui_get_hovered_control():
		_on_gesture(event)


## Keeps to [param limits] from now on, and shows [param shown], from its top if it is too tall.
func frame(limits: Rect2, shown: Rect2) -> void:
	bounds = limits
	var free: Rect2 = _free_area()
	var fit: Vector2 = free.size / shown.size
	var whole_width: float = free.size.x / limits.size.x
	var factor: float = clampf(maxf(minf(fit.x, fit.y), whole_width), min_zoom, first_zoom)
	# Less sky is shown if the lowest floor needs the space, but the top bar never hides the door.
	var top: float = clampf(free.end.y - shown.size.y * factor, 0.0, covered.x)
	var below_top: float = (get_viewport_rect().get_center().y - top) / factor
	var x: float = limits.get_center().x if factor <= whole_width else shown.get_center().x
	_jump(Vector2(x, shown.position.y + below_top), factor)


## Keeps to [param limits] from now on, and moves only if it is outside them.
func keep_to(limits: Rect2) -> void:
	if limits != bounds:
		bounds = limits
		_goal = _kept_in(_goal) if _goal.is_finite() else _goal
		_place(position, zoom.x)


## Brings [param point] to the middle of what the HUD leaves free, unless it is well in view.
func glide_to(point: Vector2) -> void:
	var free: Rect2 = _free_area().grow_side(SIDE_RIGHT, -panel_size.x if has_panel else 0.0)
	if not free.grow(-glide_margin).has_point(get_canvas_transform() * point):
		_glide(point + (get_viewport_rect().get_center() - free.get_center()) / zoom)


## Glides to [param area], and zooms out if it must, to show the whole of it.
func take_in(area: Rect2) -> void:
	var free: Rect2 = _free_area().grow(-glide_margin)
	var fit: Vector2 = free.size / area.size
	var factor: float = clampf(minf(fit.x, fit.y), min_zoom, zoom.x)
	_glide(area.get_center() + (get_viewport_rect().get_center() - free.get_center()) / factor)
	_zoom_anchor = get_viewport_rect().get_center()
	_wanted_zoom = factor


## Glides just far enough to have [param area] well in view.
func follow(area: Rect2) -> void:
	var free: Rect2 = _free_area().grow_side(SIDE_RIGHT, -panel_size.x if has_panel else 0.0)
	var seen: Rect2 = _when_settled(area)
	var margin: Vector2 = follow_margin.min((free.size - seen.size) / 2.0)
	var shift: Vector2 = (seen.end + margin - free.end).max(Vector2.ZERO)
	shift += (seen.position - margin - free.position).min(Vector2.ZERO)
	if shift:
		_glide(_destination() + shift / zoom)
	uncover(area)


## Glides aside if the side panel or another card hides any of [param area].
func uncover(area: Rect2) -> void:
	var covers: Array[Rect2] = Clearance.areas_of(cards)
	# The panel has only just been filled, and doesn't have its size yet.
	if has_panel:
		covers.append(Rect2(Vector2(get_viewport_rect().size.x - panel_size.x, 0.0), panel_size))
	var shift: Vector2 = Clearance.shift(_when_settled(area), _free_area(), covers)
	if shift:
		_glide(_destination() - shift / zoom)


func is_moving() -> bool:
	return _goal.is_finite() or _velocity != Vector2.ZERO or _wanted_zoom > 0.0


func save_data() -> Dictionary:
	return {"position": position, "zoom": zoom.x}


func load_data(data: Dictionary) -> void:
	# A player may have edited the save. A bad view is ignored, and the rest still loads.
	if data.get("position") is Vector2 and typeof(data.get("zoom")) in [TYPE_FLOAT, TYPE_INT]:
		var centre: Vector2 = data["position"]
		var factor: float = data["zoom"]
		if centre.is_finite() and is_finite(factor):
			_jump(centre, factor)


func _on_button(click: InputEventMouseButton) -> void:
	# A trackpad scrolls by parts of a notch.
	var notches: float = click.factor if click.factor > 0.0 else 1.0
	match click.button_index:
		MOUSE_BUTTON_WHEEL_UP:
			_zoom_toward(click.position, pow(wheel_step, notches))
		MOUSE_BUTTON_WHEEL_DOWN:
			_zoom_toward(click.position, pow(wheel_step, -notches))
		MOUSE_BUTTON_WHEEL_LEFT:
			_pan(Vector2.LEFT * notches * gesture_speed)
		MOUSE_BUTTON_WHEEL_RIGHT:
			_pan(Vector2.RIGHT * notches * gesture_speed)
		var button when button in PAN_BUTTONS:
			_stop()
			_grabbed_at = click.position
			has_dragged = false


func _on_gesture(event: InputEvent) -> void:
	# The engine delivers each gesture twice in a row.
	var stamp: String = "%d %s" % [Engine.get_process_frames(), event]
	_last_gesture = "" if stamp == _last_gesture else stamp
	if not _last_gesture:
		return
	var pan: InputEventPanGesture = event as InputEventPanGesture
	var pinch: InputEventMagnifyGesture = event as InputEventMagnifyGesture
	if pan:
		_pan(pan.delta * gesture_speed)
	elif pinch:
		_stop()
		_wanted_zoom = 0.0
		_zoom_at(pinch.position, clampf(zoom.x * pinch.factor, min_zoom, max_zoom))


func _takes_keys() -> bool:
	return Devices.is_listening() and HudFocus.is_free(get_viewport())


func _scroll(delta: float) -> void:
	var push: Vector2 = Vector2.ZERO
	if _takes_keys():
		push = Input.get_vector("pan_left", "pan_right", "pan_up", "pan_down")
		if not cursor.is_finite():
			push += Input.get_vector("move_left", "move_right", "move_up", "move_down")
	if not push and _velocity.length() < least_speed:
		_velocity = Vector2.ZERO
		return
	_velocity = _velocity.lerp(push * scroll_speed, _share(scroll_easing, delta))
	_pan(_velocity * delta)


## Tracks the drag's speed, at which the view coasts on when the button is released.
func _track_drag(delta: float) -> void:
	_rested = 0.0 if _dragged_by else _rested + delta
	if _dragged_by and delta > 0.0:
		_velocity = _velocity.lerp(_dragged_by / delta, throw_response).limit_length(throw_speed)
	elif _rested >= rest_time:
		_velocity = Vector2.ZERO
	_dragged_by = Vector2.ZERO


## The share of the remaining distance that an easing covers in this frame.
func _share(easing: float, delta: float) -> float:
	return 1.0 if Motion.time(easing) == 0.0 else 1.0 - exp(-delta / easing)


func _free_area() -> Rect2:
	return get_viewport_rect().grow_individual(0.0, -covered.x, 0.0, -covered.y)


func _destination() -> Vector2:
	return _goal if _goal.is_finite() else position


## Where [param area] will be on the screen once the glide is over.
func _when_settled(area: Rect2) -> Rect2:
	var corner: Vector2 = (area.position - _destination()) * zoom
	return Rect2(corner + get_viewport_rect().get_center(), area.size * zoom)


func _glide(centre: Vector2) -> void:
	_velocity = Vector2.ZERO
	_goal = _kept_in(centre)
	if Motion.is_reduced():
		_jump(_goal, zoom.x)


func _pan(pixels: Vector2) -> void:
	_goal = Vector2.INF
	_place(position + pixels / zoom, zoom.x)


func _zoom_toward(screen_point: Vector2, change: float) -> void:
	_zoom_anchor = screen_point
	_wanted_zoom = clampf((_wanted_zoom if _wanted_zoom else zoom.x) * change, min_zoom, max_zoom)


func _zoom_at(screen_point: Vector2, factor: float) -> void:
	var from_centre: Vector2 = screen_point - get_viewport_rect().size / 2.0
	_place(position + from_centre / zoom.x - from_centre / factor, factor)


func _stop() -> void:
	_goal = Vector2.INF
	_velocity = Vector2.ZERO


func _jump(centre: Vector2, factor: float) -> void:
	_stop()
	_wanted_zoom = 0.0
	_place(centre, factor)


# The far edges are one pixel short, so that the middle of the screen is always on a cell.
func _kept_in(centre: Vector2) -> Vector2:
	return centre.clamp(bounds.position, bounds.end - Vector2.ONE)


func _place(centre: Vector2, factor: float) -> void:
	zoom = Vector2.ONE * clampf(factor, min_zoom, max_zoom)
	position = _kept_in(centre)
	force_update_scroll()
