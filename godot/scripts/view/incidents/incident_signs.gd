@tool
class_name IncidentSigns
extends Node2D
## Draws an incident's signs: a frame and a bar on each affected room, the door's bar, and a dashed
## frame on the room that it would spread to. They keep their size on screen as the view zooms out.

const ICON: float = 17.0
const BAR: Vector2 = Vector2(44.0, 6.0)

@export var incident: VaultIncident
## The background of an icon.
@export var disc: Texture2D
@export var door_mark: Texture2D
## The picture must point to the right.
@export var arrow: Texture2D
@export_color_no_alpha var disc_color: Color = Color("#fff3d6")
## The colour of an affected room's frame. It is the same for every kind, to stand out from bright
## rooms.
@export_color_no_alpha var alarm_color: Color = Color("#ff3b30")
@export_color_no_alpha var warning_color: Color = Color("#ffdf8a")
## From a room's top to the middle of its bar.
@export_range(0.0, 100.0) var bar_height: float = 23.0
## From the doorstep's upper right corner to the middle of the door's bar.
@export var door_bar_place: Vector2 = Vector2(72.0, 23.0)
## The zoom at which the signs have their own size.
@export_range(0.1, 3.0) var own_zoom: float = 1.2
@export_range(1.0, 4.0) var most_growth: float = 2.0
## The scale of the sign on the room that the incident would spread to.
@export_range(0.3, 2.0) var threat_size: float = 0.85
@export_range(0.5, 6.0) var frame_width: float = 2.4
## How many fainter frames surround an affected room's frame.
@export_range(0, 6) var halo: int = 3
@export_range(2.0, 40.0) var dash: float = 9.0
## The period with which the frames pulse.
@export_range(0.2, 5.0, 0.05, "suffix:s") var period: float = 1.2

var _frame: WorldFrame
var _unit: float = 1.0
var _line: float = 1.0
var _beat: float = 1.0
var _was_busy: bool = false


func _draw() -> void:
	for affected: AffectedRoomView in incident.affected_rooms:
		if not affected.is_over and affected.visible and not affected.is_at_door():
			_draw_alarm(affected.area)
	for affected: AffectedRoomView in incident.affected_rooms:
		if not affected.is_over and affected.next and _frame.view.intersects(affected.next):
			_draw_threat(affected)
	for affected: AffectedRoomView in incident.affected_rooms:
		if affected.is_over or not affected.visible:
			continue
		var middle: Vector2 = Vector2(affected.area.get_center().x, affected.area.position.y)
		middle.y += bar_height
		_draw_bar(middle, _icon_of(affected), affected.strength, affected.color)
	if incident.at_door:
		var step: Rect2 = incident.at_door.doorstep
		var at: Vector2 = Vector2(step.end.x, step.position.y) + door_bar_place
		_draw_bar(at, door_mark, door_share(), GameTheme.accent_color())


func show_vault(frame: WorldFrame) -> void:
	_frame = frame
	Atlas.adopt(self)


func advance() -> void:
	var is_busy: bool = not incident.affected_rooms.is_empty()
	if is_busy or _was_busy:
		_unit = clampf(own_zoom / _frame.zoom, 1.0 / most_growth, most_growth)
		_line = frame_width * _unit
		_beat = 1.0 if _frame.is_motion_reduced else 0.5 + cos(_frame.seconds / period * TAU) / 2.0
		queue_redraw()
	_was_busy = is_busy


## The share of the door's strength that is left, from 0 to 1.
func door_share() -> float:
	return incident.report.door / maxf(incident.report.full_door, 1.0)


func _icon_of(affected: AffectedRoomView) -> Texture2D:
	return Atlas.of(Looks.icon("incidents", affected.kind))


func _draw_alarm(area: Rect2) -> void:
	for ring: int in halo + 1:
		var alpha: float = 1.0 if ring == 0 else lerpf(0.3, 0.7, _beat) / ring
		_draw_frame(area.grow(ring * _line), Color(alarm_color, alpha), INF)


func _draw_bar(middle: Vector2, icon: Texture2D, share: float, color: Color) -> void:
	draw_set_transform(middle, 0.0, Vector2.ONE * _unit)
	var bar: Rect2 = Rect2(Vector2(ICON * 0.7 - BAR.x / 2.0, -BAR.y / 2.0), BAR)
	draw_texture_rect(
		Atlas.solid(), bar.grow(1.5).grow_side(SIDE_LEFT, 3.0), false, Lettering.OUTLINE
	)
	draw_texture_rect(Atlas.solid(), bar, false, color.darkened(0.7))
	bar.size.x *= clampf(share, 0.0, 1.0)
	draw_texture_rect(Atlas.solid(), bar, false, color)
	bar.size.y /= 3.0
	draw_texture_rect(Atlas.solid(), bar, false, color.lightened(0.4))
	_draw_medal(Vector2(-BAR.x / 2.0, 0.0), icon, color)
	draw_set_transform(Vector2.ZERO)


func _draw_medal(middle: Vector2, icon: Texture2D, rim: Color) -> void:
	var square: Rect2 = Rect2(middle, Vector2.ZERO).grow(ICON / 2.0)
	draw_texture_rect(disc, square.grow(4.0), false, rim)
	draw_texture_rect(disc, square.grow(1.8), false, disc_color)
	draw_texture_rect(icon, square.grow(-0.5), false)


## Marks the room that is next. The icon is on the side nearest to the incident, and an arrow points
## in.
func _draw_threat(affected: AffectedRoomView) -> void:
	var room: Rect2 = affected.next
	_draw_frame(room, Color(warning_color, lerpf(1.0, 0.5, _beat)), dash * _unit)
	var from: Vector2 = (affected.doorstep if affected.is_at_door() else affected.area).get_center()
	var inner: Rect2 = room.grow_individual(-18.0, -24.0, -18.0, -14.0)
	var at: Vector2 = from.clamp(inner.position, inner.end)
	var is_beside: bool = is_equal_approx(room.position.y, affected.area.position.y)
	var way: Vector2 = (at - from).sign() * (Vector2.RIGHT if is_beside else Vector2.DOWN)
	draw_set_transform(at, 0.0, Vector2.ONE * _unit * threat_size)
	_draw_medal(Vector2.ZERO, _icon_of(affected), warning_color)
	draw_set_transform(at, way.angle(), Vector2.ONE * _unit * threat_size)
	draw_texture(arrow, Vector2(ICON - 2.0 * _beat - 2.0, -arrow.get_height() / 2.0), warning_color)
	draw_set_transform(Vector2.ZERO)


## Draws a frame in dashes of about [param length], or a solid one if that is INF.
func _draw_frame(area: Rect2, color: Color, length: float) -> void:
	for axis: int in 2:
		var pieces: int = floori(area.size[axis] / length / 2.0) * 2 + 1
		var size: Vector2 = Vector2(_line, _line)
		size[axis] = area.size[axis] / pieces
		for piece: int in range(0, pieces, 2):
			var at: Vector2 = area.position
			at[axis] += piece * size[axis]
			draw_texture_rect(Atlas.solid(), Rect2(at, size), false, color)
			at[1 - axis] += area.size[1 - axis] - _line
			draw_texture_rect(Atlas.solid(), Rect2(at, size), false, color)
