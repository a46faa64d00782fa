class_name VaultMarks
extends Node2D
## The part of [VaultView] that lies over the vault: free sites, the selection and the ghost.

const ICON_SIZE: Vector2 = Vector2(52.0, 52.0)
## The space between the reason and its cell, or the edge of the screen.
const GAP: float = 6.0

@export var site_color: Color
@export var danger_color: Color
@export var demolition_icon: Texture2D
## What the HUD covers at the top and at the bottom, which the reason keeps clear of.
@export var covered: Vector2 = Vector2(92.0, 124.0)
@export var covered_right: float = 300.0

var shaft_x: float = 0.0
var sites: Array[Vector2i] = []:
	set(cells):
		sites = cells
		queue_redraw()
var selection: Rect2:
	set(area):
		selection = area
		queue_redraw()
var offers: Array[Dictionary] = []:
	set(value):
		offers = value
		queue_redraw()

var _ghost: Rect2
var _ghost_color: Color = Color.TRANSPARENT
var _ghost_icon: Texture2D
var _shake: float = 0.0

@onready var _reason: Label = %Reason


func _process(delta: float) -> void:
	_shake = move_toward(_shake, 0.0, delta * 3.0)
	if _reason.visible:
		_place_reason()


func _draw() -> void:
	for cell: Vector2i in sites:
		if VaultView.rect_of(cell) != _ghost:
			_draw_site(VaultView.rect_of(cell).grow(-7.0))
	for offer: Dictionary in offers:
		_draw_offer(offer)
	if selection.has_area():
		draw_rect(selection.grow(-1.0), site_color, false, 3.0, true)
	if _ghost_color.a == 0.0:
		return
	var area: Rect2 = _ghost.grow(-3.0)
	if _ghost_icon:
		draw_rect(area, Color(_ghost_color.darkened(0.6), 0.8))
		var icon_area: Rect2 = Rect2(area.get_center() - ICON_SIZE / 2.0, ICON_SIZE)
		draw_texture_rect(_ghost_icon, icon_area, false, _ghost_color.lightened(0.4))
	else:
		draw_rect(area, Color(_ghost_color, 0.14))
	draw_rect(area, _ghost_color, false, 2.5, true)


func show_ghost(area: Rect2, color: Color, icon: Texture2D, reason: String) -> void:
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
	_shake = 1.0


func flash(area: Rect2) -> void:
	var glare: ColorRect = ColorRect.new()
	glare.position = area.position
	glare.size = area.size
	glare.mouse_filter = Control.MOUSE_FILTER_IGNORE
	add_child(glare)
	var tween: Tween = glare.create_tween()
	tween.tween_property(glare, "color:a", 0.0, 0.3).from(0.45)
	tween.tween_callback(glare.queue_free)


func _draw_offer(offer: Dictionary) -> void:
	var room: Dictionary = offer["room"]
	var area: Rect2 = VaultView.rect_of_room(room).grow(-4.0)
	var color: Color = Color("#ffb86b") if offer["is_full"] else site_color
	var font: Font = ThemeDB.fallback_font
	var lines: Array[String] = [str(offer["text"]), tr("swap") if offer["is_full"] else ""]
	draw_rect(area, Color(Color("#090d14"), 0.8))
	draw_rect(area, color, false, 2.0, true)
	for index: int in lines.size():
		var start: Vector2 = area.position + Vector2(0.0, 20.0 + 17.0 * index)
		var width: float = font.get_string_size(lines[index], HORIZONTAL_ALIGNMENT_LEFT, -1, 19).x
		var size: int = mini(19, floori(19.0 * (area.size.x - 6.0) / maxf(width, 1.0)))
		draw_string(
			font, start, lines[index], HORIZONTAL_ALIGNMENT_CENTER, area.size.x, size, color
		)


func _draw_site(area: Rect2) -> void:
	var centre: Vector2 = area.get_center()
	draw_rect(area, Color(site_color, 0.07))
	draw_rect(area, Color(site_color, 0.4), false, 1.5, true)
	draw_rect(Rect2(centre - Vector2(10.0, 1.5), Vector2(20.0, 3.0)), site_color.darkened(0.25))
	draw_rect(Rect2(centre - Vector2(1.5, 10.0), Vector2(3.0, 20.0)), site_color.darkened(0.25))


# The reason is on a layer of its own, so that it keeps its size at any zoom.
func _place_reason() -> void:
	var cell: Rect2 = get_global_transform_with_canvas() * _ghost
	var screen: Rect2 = get_viewport_rect().grow_individual(-GAP, -covered.x, -GAP, -covered.y)
	var lefts: Array[float] = [cell.position.x - _reason.size.x - GAP, cell.end.x + GAP]
	var fits_right: bool = lefts[1] + _reason.size.x < screen.end.x - covered_right
	# Away from the shaft if it fits there, since the rooms that matter lie toward it.
	var is_right: bool = (
		lefts[0] < screen.position.x or (_ghost.position.x > shaft_x and fits_right)
	)
	var left: float = lefts[int(is_right)]
	var corner: Vector2 = Vector2(left + sin(_shake * 24.0) * _shake * 8.0, cell.position.y)
	_reason.position = corner.min(screen.end - _reason.size).max(screen.position).round()
