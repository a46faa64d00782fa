@tool
class_name Breath
extends Node2D
## Draws the breath of those who are in a cold room.

## Seconds between two searches of the crowd for those who are in the cold.
const SEARCH_PERIOD: float = 1.0

@export var crowd: Crowd
@export var climate: RoomClimate
## Breath shows where there is too little of this field.
@export var field: String = "warmth"
@export var puff: Texture2D = preload("res://godot/art/world/shared/puff.svg")
## The time between two breaths, of which a puff lasts half.
@export_range(0.5, 10.0, 0.1, "suffix:s") var period: float = 2.6
## Where a puff starts, from the middle of the head.
@export var mouth: Vector2 = Vector2(8.0, 4.0)
## How far a puff drifts, forward and down.
@export var drift: Vector2 = Vector2(9.0, -5.0)
## The size of a puff at its start and at its end.
@export var sizes: Vector2 = Vector2(6.0, 13.0)
## From further away, breath is too small to see.
@export_range(0.0, 3.0) var least_zoom: float = 0.7

var _frame: WorldFrame
## The ids of those who are in the cold and on screen.
var _chilled: Array[int] = []
var _until_search: float = 0.0


func _draw() -> void:
	if not _frame:
		return
	var picture: Texture2D = Atlas.of(puff)
	for id: int in _chilled:
		# The id keeps people from breathing in step.
		var along: float = fposmod(_frame.seconds / period + id * 0.37, 1.0) * 2.0
		if along < 1.0 and id in crowd.walkers and crowd.walkers[id].visible:
			_draw_puff(picture, crowd.walkers[id], along)


func show_vault(frame: WorldFrame) -> void:
	_frame = frame


func advance() -> void:
	visible = _frame.zoom >= least_zoom and not _frame.is_motion_reduced and climate.lacks(field)
	_until_search -= _frame.delta
	if visible and _frame.number % (_frame.update_interval + 1) == 0:
		queue_redraw()
	elif visible and _until_search <= 0.0:
		_find_chilled()


func _find_chilled() -> void:
	_until_search = SEARCH_PERIOD
	_chilled.clear()
	for walker: Walker in crowd.walkers.values():
		if walker.visible:
			var cell: Vector2i = (walker.middle() / WorldFrame.CELL).floor()
			if climate.severity(field, cell) < 0.0:
				_chilled.append(walker.id)


func _draw_puff(picture: Texture2D, walker: Walker, along: float) -> void:
	var head: Transform2D = (
		walker.figure.global_transform * walker.figure.placement(FigureRig.Part.HEAD)
	)
	var forward: float = signf(head.determinant())
	var start: Vector2 = to_local(head * mouth)
	var at: Vector2 = start + drift * Vector2(forward, 1.0) * along
	var size: Vector2 = Vector2.ONE * lerpf(sizes.x, sizes.y, along)
	var color: Color = Color(1.0, 1.0, 1.0, 0.9 * (1.0 - pow(along, 4.0)))
	draw_texture_rect(picture, Rect2(at - size / 2.0, size), false, color)
