class_name VaultMarks
extends Node2D
## The part of [VaultView] that lies over the vault: building sites, drop targets, the selection
## and the ghost.
##
## Frames are drawn from the atlas, and before any text or icon, so that they make one batch.

const LAYER: int = 5
const ICON_SIZE: Vector2 = Vector2(48.0, 48.0)
## The space between the label that gives a refusal's reason and its cell, or the screen's edge.
const GAP: float = 6.0
const TARGET_FONT_SIZE: float = 16.0

@export var site_color: Color = Color("#7df0d8")
@export var danger_color: Color = Color("#f79a72")
@export var cursor_color: Color = Color("#fff3d6")
## The colour of a full room, where a dropped dweller would swap with somebody.
@export var full_color: Color = Color("#f2b544")
@export var ink: Color = Color("#0e111c")
@export var demolition_icon: Texture2D
## A frame's top left corner, and the signs of a site and of a refusal. All are tinted.
@export var corner_picture: Texture2D = preload("res://godot/art/world/aim/corner.svg")
@export var site_picture: Texture2D = preload("res://godot/art/world/aim/site.svg")
@export var refusal_picture: Texture2D = preload("res://godot/art/world/aim/refusal.svg")
## What the HUD covers at the top and at the bottom, which the reason keeps clear of.
@export var covered: Vector2 = Vector2(84.0, 107.0)
@export var covered_right: float = 300.0

@export_group("Refusal's shake", "shake_")
## How long the reason shakes after a click on a refused cell.
@export_range(0.05, 2.0, 0.01, "suffix:s") var shake_time: float = 0.33
## How far it goes at first.
@export_range(0.0, 40.0, 0.5, "suffix:px") var shake_reach: float = 8.0
## How many times it goes to and fro.
@export_range(1.0, 12.0, 0.1) var shake_swings: float = 3.8

var shaft_x: float = 0.0
## How far the reason stands off from a room's ghost where there is room, in world units.
var clearance: float = 0.0
var sites: Array[Vector2i] = []:
	set(cells):
		sites = cells
		queue_redraw()
var selection: Rect2:
	set(area):
		selection = area
		queue_redraw()
var drop_targets: Array[DropTarget] = []:
	set(value):
		drop_targets = value
		queue_redraw()

## The parts of the HUD that would hide the reason.
var cards: Array[Control] = []

var _ghost: Rect2
var _ghost_color: Color = Color.TRANSPARENT
var _ghost_icon: Texture2D
var _shake: float = 0.0
var _drawn_zoom: float = 1.0

@onready var _reason: Label = %Reason
@onready var _warning: Label = %PlanWarning


func _ready() -> void:
	z_index = LAYER


func _process(delta: float) -> void:
	_shake = move_toward(_shake, 0.0, delta / shake_time)
	if _reason.visible:
		_place_reason()
	if (drop_targets or _ghost_icon) and _drawn_zoom != _zoom():
		queue_redraw()


func _draw() -> void:
	_drawn_zoom = _zoom()
	for cell: Vector2i in sites:
		var area: Rect2 = Cells.rect_of(cell)
		if area != _ghost:
			_fill(area.grow(-9.0), Color(site_color, 0.06))
			_draw_corners(area.grow(-7.0), Color(site_color, 0.5), 0.7)
			_draw_sign(site_picture, area, Color(site_color, 0.8))
	for target: DropTarget in drop_targets:
		var area: Rect2 = target.area.grow(-3.0)
		_fill(Rect2(area.position, Vector2(area.size.x, 26.0)), Color(ink, 0.9))
		_draw_frame(area, _color_of(target))
	if selection.has_area():
		_draw_frame(selection, site_color)
		_draw_corners(selection.grow(3.0), site_color, 1.0)
	if _ghost_color.a > 0.0:
		_draw_ghost()
	# Text and icons are drawn in the screen's pixels, to stay sharp at any zoom.
	draw_set_transform(Vector2.ZERO, 0.0, Vector2.ONE / _drawn_zoom)
	for target: DropTarget in drop_targets:
		_write_target(target)
	if _ghost_icon:
		var size: Vector2 = ICON_SIZE * minf(_drawn_zoom, 1.0)
		var tint: Color = danger_color if _ghost_icon == demolition_icon else Color.WHITE
		var area: Rect2 = Rect2(_ghost.get_center() * _drawn_zoom - size / 2.0, size)
		draw_texture_rect(_ghost_icon, area, false, tint)


## Shows the ghost, which previews what a click would do to [param area]. With no icon it shows a
## refusal if it has the [member danger_color], and otherwise the plain cell cursor.
func show_ghost(
	area: Rect2, color: Color, icon: Texture2D, reason: String, warning: String = ""
) -> void:
	var shown: Array = [_ghost, _ghost_color, _ghost_icon, _reason.text, _warning.text]
	if [area, color, icon, reason, warning] == shown:
		return
	_warning.text = warning
	_warning.visible = warning != ""
	_warning.reset_size()
	_ghost = area
	_ghost_color = color
	_ghost_icon = icon
	_reason.text = reason
	_reason.theme_type_variation = &"PlanLabel" if icon or "\n" in reason else &"WarningBadge"
	_reason.visible = reason != ""
	_reason.reset_size()
	_place_reason()
	queue_redraw()


func shake_reason() -> void:
	_shake = 0.0 if Motion.is_reduced() else 1.0


func _zoom() -> float:
	return get_canvas_transform().get_scale().x


func _draw_ghost() -> void:
	var area: Rect2 = _ghost.grow(-3.0)
	if _ghost_icon:
		_fill(area, Color(_ghost_color.darkened(0.65), 0.75))
		_draw_frame(area, _ghost_color)
	elif _ghost_color == danger_color:
		_fill(area, Color(ink, 0.45))
		_draw_sign(refusal_picture, area, _ghost_color)
	else:
		_fill(area, Color(_ghost_color, 0.1))
	# The plain cursor's corners stay outside the cell, clear of a room's name.
	_draw_corners(_ghost.grow(-1.0 if _ghost_icon else 6.0), _ghost_color.lightened(0.25), 1.2)


func _fill(area: Rect2, color: Color) -> void:
	draw_texture_rect(Atlas.solid(), area, false, color)


func _draw_frame(area: Rect2, color: Color) -> void:
	var across: Vector2 = Vector2(area.size.x, 1.5)
	var down: Vector2 = Vector2(1.5, area.size.y)
	for side: Vector2 in [across, down]:
		_fill(Rect2(area.position, side), color)
		_fill(Rect2(area.end - side, side), color)


func _draw_corners(area: Rect2, color: Color, factor: float) -> void:
	var size: Vector2 = corner_picture.get_size() * factor
	for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, Vector2.ONE]:
		# A negative size flips the picture where it is.
		var flipped: Vector2 = size * (Vector2.ONE - corner * 2.0)
		var at: Vector2 = area.position + (area.size - size) * corner
		draw_texture_rect(Atlas.of(corner_picture), Rect2(at, flipped), false, color)


func _draw_sign(picture: Texture2D, area: Rect2, color: Color) -> void:
	draw_texture(Atlas.of(picture), area.get_center() - picture.get_size() / 2.0, color)


func _color_of(target: DropTarget) -> Color:
	return full_color if target.is_full else site_color


func _write_target(target: DropTarget) -> void:
	var area: Rect2 = target.area.grow(-3.0)
	var font: Font = ThemeDB.fallback_font
	var text: String = "%s · %s" % [target.text, tr("swap")] if target.is_full else target.text
	var full_width: float = font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, 100).x / 100.0
	var size: float = minf(TARGET_FONT_SIZE, (area.size.x - 8.0) / maxf(full_width, 1.0))
	draw_string(
		font,
		((area.position + Vector2(0.0, 13.0 + size * 0.38)) * _drawn_zoom).round(),
		text,
		HORIZONTAL_ALIGNMENT_CENTER,
		area.size.x * _drawn_zoom,
		maxi(floori(size * _drawn_zoom), 1),
		_color_of(target)
	)


# The reason is on a layer of its own, so that it keeps its size at any zoom.
func _place_reason() -> void:
	var cell: Rect2 = get_global_transform_with_canvas() * _ghost
	var screen: Rect2 = get_viewport_rect().grow_individual(-GAP, -covered.x, -GAP, -covered.y)
	var above: Vector2 = _warning.size + Vector2(0.0, 2.0) if _warning.visible else Vector2.ZERO
	var size: Vector2 = Vector2(maxf(_reason.size.x, above.x), _reason.size.y + above.y)
	var lefts: Array[float] = [cell.position.x - size.x - GAP, cell.end.x + GAP]
	var fits_right: bool = lefts[1] + size.x < screen.end.x - covered_right
	# The label goes on the side away from the shaft if it fits, so that it hides no rooms.
	var is_right: bool = (
		lefts[0] < screen.position.x or (_ghost.position.x > shaft_x and fits_right)
	)
	var left: float = lefts[int(is_right)]
	var shift: float = clearance * _zoom() if _ghost_icon not in [null, demolition_icon] else 0.0
	var spare: float = screen.end.x - covered_right - size.x - left
	left += clampf(spare, 0.0, shift) if is_right else -shift
	left += sin(_shake * shake_swings * TAU) * _shake * shake_reach
	var corner: Vector2 = Vector2(left, cell.position.y)
	corner = corner.min(screen.end - size).max(screen.position)
	var covers: Array[Rect2] = Clearance.areas_of(cards)
	covers.append(cell)
	_warning.position = (corner + Clearance.shift(Rect2(corner, size), screen, covers)).round()
	_reason.position = _warning.position + Vector2(0.0, above.y)
