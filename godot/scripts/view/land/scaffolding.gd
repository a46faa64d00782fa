@tool
class_name Scaffolding
extends Node2D
## Scaffolding that rises with the [SpireStage] being built. Its origin is on the ground.

## A tile, with the planks at its top.
@export var bay: Texture2D
@export_range(1, 12) var most_rows: int = 4

var _stage: SpireStage
var _height: float = 0.0


func _draw() -> void:
	if not _stage:
		return
	var size: Vector2 = bay.get_size()
	var rows: int = floori((_height - _stage.foot) / size.y) + 1
	for row: int in range(maxi(rows - most_rows, 0), rows):
		var floor_height: float = _stage.foot + row * size.y
		var bays: int = ceili(_stage.width_at(floor_height) / size.x)
		for index: int in bays:
			draw_texture(bay, Vector2((index - bays / 2.0) * size.x, -floor_height - size.y))


func show_work(stage: SpireStage, height: float) -> void:
	_stage = stage
	_height = height
	queue_redraw()
