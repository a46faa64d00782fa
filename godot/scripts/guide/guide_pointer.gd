class_name GuidePointer
extends Control
## Frames what the [Guide] is talking about, and points an arrow at it.

## The part of the screen that the bars leave free. An arrow to something out of sight stays in it.
@export var field: Control
## Panels that would hide an arrow above its target, so that it comes from the left instead.
@export var covers: Array[Control]
## The line of hints. An arrow to the bar below it stops above it.
@export var hints: Control
## The arrow's picture, drawn pointing down.
@export var arrow: Texture2D
## How large the arrow is where it would cover a neighbour of its target.
@export_range(0.2, 1.0) var small_scale: float = 0.55
## The frame around a dweller, in units of the world.
@export var dweller_size: Vector2 = Vector2(34.0, 56.0)

@export_group("Motion")
## How far the arrow bobs.
@export_range(0.0, 30.0, 0.5, "suffix:px") var bob: float = 6.0
## How far the frame grows as the arrow bobs.
@export_range(0.0, 12.0, 0.5, "suffix:px") var swell: float = 2.0
## How many times a second the arrow bobs.
@export_range(0.0, 5.0) var pace: float = 1.1

## As [member Cue.targets].
var targets: Array = []

var _view: VaultView
var _time: float = 0.0
## Where the first target was in its scrolling list, when it was last scrolled to.
var _place_in_list: Rect2


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	_time = 0.0 if Motion.is_reduced() else _time + delta
	if targets and _is_alive(targets[0]) and targets[0] is Control:
		var control: Control = targets[0]
		_scroll_to(control)
	queue_redraw()


func _draw() -> void:
	# An alert's button is freed when the alert ends.
	targets = targets.filter(_is_alive)
	var swing: float = 0.5 - 0.5 * cos(_time * TAU * pace)
	var areas: Array = targets.map(area_of).filter(
		func(area: Rect2) -> bool: return area.has_area()
	)
	if areas.size() > 1 and targets[0] is int:
		var from: Rect2 = areas[0]
		var to: Rect2 = areas[1]
		draw_dashed_line(from.get_center(), to.get_center(), get_theme_color("trail"), 3.0, 9.0)
	for area: Rect2 in areas:
		draw_style_box(get_theme_stylebox("frame"), area.grow(2.0 + swell * swing))
	if areas:
		var first: Rect2 = areas[0]
		draw_set_transform_matrix(arrow_place(first))
		draw_texture_rect(arrow, _area_above(Vector2.UP * (4.0 + bob * swing)), false)


func point_at(new_targets: Array, view: VaultView) -> void:
	if new_targets == targets:
		return
	targets = new_targets
	_view = view
	visible = not targets.is_empty()
	set_process(visible)
	# Over a button, but under the panels that hide a part of the world.
	z_index = 3 if targets and targets[0] is Control else 0
	_place_in_list = Rect2()


## Where a target is on the screen. It has no area if it is not shown.
func area_of(target: Variant) -> Rect2:
	if target is Control:
		var control: Control = target
		return control.get_global_rect() if control.is_visible_in_tree() else Rect2()
	var to_screen: Transform2D = _view.get_global_transform_with_canvas()
	if target is Rect2:
		return to_screen * target
	var id: int = target
	var middle: Vector2 = _view.screen_point_of_dweller(id)
	var extent: Vector2 = dweller_size * to_screen.get_scale()
	return Rect2(middle - extent / 2.0, extent) if middle.is_finite() else Rect2()


## Where the arrow to [param area] has its tip, and which way it points.
func arrow_place(area: Rect2) -> Transform2D:
	var free: Rect2 = field.get_global_rect()
	var way: Vector2 = Vector2.DOWN
	var tip: Vector2 = Vector2(area.get_center().x, area.position.y)
	if targets[0] is not Control and not free.has_point(area.get_center()):
		tip = area.get_center().clamp(free.position, free.end)
		way = tip.direction_to(area.get_center())
	elif _is_covered(tip + Vector2.UP * arrow.get_height()) and free.encloses(area):
		way = Vector2.RIGHT
		tip = Vector2(area.position.x, area.get_center().y)
	elif area.position.y < free.position.y + arrow.get_height():
		way = Vector2.UP
		tip.y = area.end.y
	# From above, an arrow to a kind's button would seem to mean a tab.
	elif targets[0] is ToolButton and area == area_of(targets[0]):
		way = Vector2.LEFT
		tip = Vector2(area.end.x, area.get_center().y)
	elif hints.visible and hints.get_global_rect().intersects(_area_above(tip)):
		tip.y = hints.global_position.y
	var place: Transform2D = Transform2D(Vector2.DOWN.angle_to(way), tip)
	var middle: Vector2 = tip - way * arrow.get_height() / 2.0
	if targets[0] is Control and (way == Vector2.LEFT or _is_covered(middle)):
		# It then sits astride the frame.
		return place.scaled_local(Vector2.ONE * small_scale).translated(way * 9.0)
	return place


func _area_above(tip: Vector2) -> Rect2:
	return Rect2(tip - arrow.get_size() * Vector2(0.5, 1.0), arrow.get_size())


func _is_covered(point: Vector2) -> bool:
	return covers.any(
		func(cover: Control) -> bool:
			return cover.visible and cover.get_global_rect().has_point(point)
	)


func _is_alive(target: Variant) -> bool:
	return typeof(target) != TYPE_OBJECT or is_instance_valid(target)


## Wrapped text moves a new list's rows for some frames, so this follows the control until it
## stays put. The player can then scroll away from it.
func _scroll_to(control: Control) -> void:
	var place: Rect2 = Rect2(Vector2.ZERO, control.size)
	var part: Control = control
	while part and part.get_parent() is not ScrollContainer:
		place.position += part.position
		part = part.get_parent_control()
	if part and place != _place_in_list:
		_place_in_list = place
		(part.get_parent() as ScrollContainer).ensure_control_visible(control)
