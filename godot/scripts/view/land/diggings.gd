@tool
class_name Diggings
extends Node
## Paints what has been dug: the shaft, the tunnels and the rock's edges. It also marks the cells
## that can be dug.

const SIDES: Array[Vector2i] = [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]

## One floor of the shaft.
@export var shaft: Texture2D
## What lies under the lowest floor of the shaft.
@export var pit: Texture2D
## A tunnel's opaque back wall, and the timbers in front of it.
@export var bore: Texture2D
@export var timbers: Texture2D
## Closes a tunnel on the left, or on the right in mirror image.
@export var dead_end: Texture2D
## The edge of the rock under a dug cell. It is rotated for the other sides.
@export var hewn_edge: Texture2D
## The upper left corner of a cell that can be dug.
@export var survey_mark: Texture2D
@export var survey_color: Color = Color(0.77, 0.79, 0.86, 0.17)
## What covers a cell that may hide something.
@export var unknown: Texture2D = preload("res://godot/art/world/rock/unknown.svg")


func paint_shaft(canvas: CanvasItem, cell: Vector2i) -> void:
	canvas.draw_texture_rect(shaft, LandPlan.rect_of(cell), false)


func paint_bore(canvas: CanvasItem, cell: Vector2i) -> void:
	canvas.draw_texture_rect(bore, LandPlan.rect_of(cell), false)


func paint_timbers(canvas: CanvasItem, plan: LandPlan, cell: Vector2i) -> void:
	var area: Rect2 = LandPlan.rect_of(cell)
	canvas.draw_texture_rect(timbers, area, false)
	for side: Vector2i in [Vector2i.LEFT, Vector2i.RIGHT]:
		if plan.is_rock(cell + side):
			canvas.draw_set_transform(area.get_center(), 0.0, Vector2(-side.x, 1.0))
			canvas.draw_texture(dead_end, -area.size / 2.0)
			canvas.draw_set_transform(Vector2.ZERO)


## Marks a cell of rock that can be dug, and draws a rough edge where it meets a dug cell.
func paint_rock(canvas: CanvasItem, plan: LandPlan, cell: Vector2i) -> void:
	if not plan.bounds().grow(1).has_point(cell):
		return
	var area: Rect2 = LandPlan.rect_of(cell)
	if cell in plan.unknown:
		canvas.draw_texture_rect(unknown, area, false)
	if plan.bounds().has_point(cell):
		for corner: Vector2 in [Vector2(1, 1), Vector2(-1, 1), Vector2(1, -1), Vector2(-1, -1)]:
			canvas.draw_set_transform(area.get_center(), 0.0, corner)
			canvas.draw_texture(survey_mark, Vector2(4.0, 4.0) - area.size / 2.0, survey_color)
	for turns: int in SIDES.size():
		if not plan.is_rock(cell + SIDES[turns]):
			var size: Vector2 = Vector2(area.size.y, area.size.x) if turns % 2 else area.size
			var facing: Vector2 = Vector2(-1.0 if LandPlan.chance(cell, 20) < 0.5 else 1.0, 1.0)
			var edge: Rect2 = Rect2(-size / 2.0, Vector2(size.x, hewn_edge.get_height()))
			canvas.draw_set_transform(area.get_center(), turns * PI / 2.0, facing)
			canvas.draw_texture_rect(hewn_edge, edge, false)
	canvas.draw_set_transform(Vector2.ZERO)
	if cell == Vector2i(plan.shaft, plan.size.y):
		canvas.draw_texture(pit, area.position)
