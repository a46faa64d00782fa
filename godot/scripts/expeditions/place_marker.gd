class_name PlaceMarker
extends Button
## A place on the [SurfaceMap]. Its state shows in its rim, its badge and its caption.

@export var full_size: float = 46.0
@export var small_size: float = 34.0
@export var ground_color: Color = Color("171c2c")
@export var open_color: Color = Color("ffdf8a")
@export var shut_color: Color = Color("565f80")

var _won_color: Color = GameTheme.good_color()
var _picture: Texture2D
var _badge: Texture2D
var _rim: Color
var _is_chosen: bool = false
var _is_dim: bool = false
var _title: String = ""
var _wait: String = ""

@onready var _caption: Label = %Caption
@onready var _face: Portrait = %Face


func _draw() -> void:
	if not _picture:
		return
	var middle: Vector2 = size / 2.0
	var radius: float = middle.x
	if _is_chosen:
		Strokes.ring(self, middle, radius + 4.0, GameTheme.accent_color(), 2.5)
	if has_focus(true):
		Strokes.ring(self, middle, radius + 8.0, Color.WHITE, 1.5)
	var ground: Color = ground_color.lightened(0.2) if is_hovered() else ground_color
	Strokes.disc(self, middle, radius, ground)
	Strokes.ring(self, middle, radius - 1.0, _rim, 2.0)
	var tint: Color = Color(0.7, 0.7, 0.8, 0.5) if _is_dim else Color.WHITE
	draw_texture_rect(_picture, Rect2(middle, Vector2.ZERO).grow(radius * 0.68), false, tint)
	if _badge:
		var corner: Vector2 = middle + Vector2(0.75, -0.75) * radius
		var area: Rect2 = Rect2(corner, Vector2.ZERO).grow(radius * 0.3)
		Strokes.disc(self, corner, radius * 0.42, ground_color)
		draw_texture_rect(_badge, area, false, _won_color if _title else Color.LIGHT_STEEL_BLUE)


func show_place(grid: VaultGrid, id: String, state: LocationReport, is_chosen: bool) -> void:
	var is_won: bool = state.wins > 0
	var trip: TripReport = ExpeditionText.trip_to(grid, id)
	var title: String = ExpeditionText.place(grid, id)
	_picture = ExpeditionText.place_icon(id)
	_is_chosen = is_chosen
	_is_dim = state.refusal in [RefusalCode.UNCHARTED, RefusalCode.PICKED_CLEAN]
	_rim = shut_color if _is_dim else (_won_color if is_won else open_color)
	_title = "" if state.refusal == RefusalCode.UNCHARTED else title
	_badge = Looks.ui_icon("check") if is_won else (null if _title else Looks.ui_icon("lock"))
	_wait = (
		Phrases.hours(state.hours_to_restock) if state.refusal == RefusalCode.PICKED_CLEAN else ""
	)
	_face.visible = trip != null
	if trip:
		_wait = Phrases.hours(trip.hours_left)
		_face.show_report(Reports.dweller(grid, trip.dweller))
	tooltip_text = "%s\n%s" % [title, ExpeditionText.status(grid, id, state)]
	queue_redraw()


## Centres the marker on [param point]. Unless the map [param is_roomy], it is small and unnamed.
func stand_at(point: Vector2, is_roomy: bool) -> void:
	size = Vector2.ONE * (full_size if is_roomy else small_size)
	position = (point - size / 2.0).round()
	var parts: PackedStringArray = []
	for part: String in [_title if is_roomy else "", _wait]:
		if part:
			parts.append(part)
	_caption.text = " · ".join(parts)
	_caption.visible = not parts.is_empty()
	_caption.size = Vector2.ZERO
	var corner: Vector2 = point + Vector2(-_caption.size.x / 2.0, size.y / 2.0 + 5.0)
	corner = corner.min(get_parent_area_size() - _caption.size).max(Vector2.ZERO)
	_caption.position = corner.round() - position
