@tool
class_name Shell
extends Node2D
## The box of a [RoomScene] in perspective: its back wall, ceiling, floor and side walls.

const CELL: Vector2 = Vector2(160.0, 100.0)
## The steel around the opening, which [VaultFrames] draws.
const FRAME: float = 4.0
## The back wall of a room one cell wide.
const BACK: Rect2 = Rect2(16.0, 12.0, 128.0, 68.0)

## Tiles of the back wall, one for each level. Higher levels use the last.
@export var walls: Array[Texture2D]
## A floor for each width of room. These and the pictures below are grey, and are tinted.
@export var floors: Array[Texture2D]
@export var ceilings: Array[Texture2D]
## The left wall. The right one is its mirror image.
@export var side: Texture2D
## The shadow in the back wall's upper left corner. Its top quarter is stretched along the wall.
@export var shade: Texture2D
@export var wall_color: Color = Color.WHITE
@export var floor_color: Color = Color.WHITE
## Tints [member walls], for a tile that is grey.
@export var back_color: Color = Color.WHITE

var _width: int = 1
var _level: int = 1


func _draw() -> void:
	var span: float = _width * CELL.x
	var back: Rect2 = BACK.grow_side(SIDE_RIGHT, span - CELL.x)
	if walls:
		_draw_wall(walls[mini(_level, walls.size()) - 1], back)
	if shade:
		_draw_shade(back)
	if ceilings.size() >= _width:
		draw_texture(ceilings[_width - 1], Vector2(FRAME, FRAME), wall_color)
	if floors.size() >= _width:
		draw_texture(floors[_width - 1], Vector2(FRAME, back.end.y), floor_color)
	if side:
		draw_texture(side, Vector2(FRAME, FRAME), wall_color)
		draw_set_transform(Vector2(span, 0.0), 0.0, Vector2(-1.0, 1.0))
		draw_texture(side, Vector2(FRAME, FRAME), wall_color.darkened(0.12))


func fit(width: int, level: int) -> void:
	_width = width
	_level = level
	queue_redraw()


func _draw_wall(tile: Texture2D, back: Rect2) -> void:
	var left: float = back.position.x
	while tile and left < back.end.x:
		var size: Vector2 = Vector2(minf(tile.get_width(), back.end.x - left), tile.get_height())
		var target: Rect2 = Rect2(left, back.position.y, size.x, back.size.y)
		draw_texture_rect_region(tile, target, Rect2(Vector2.ZERO, size), back_color)
		left += size.x


func _draw_shade(back: Rect2) -> void:
	var size: Vector2 = shade.get_size()
	var top: Rect2 = Rect2(back.position, Vector2(back.size.x, size.y / 4.0))
	var last_column: Rect2 = Rect2(size.x - 1.0, 0.0, 1.0, top.size.y)
	draw_texture_rect_region(shade, top.grow_individual(-size.x, 0.0, -size.x, 0.0), last_column)
	draw_texture(shade, back.position)
	draw_texture_rect(shade, Rect2(back.end.x - size.x, back.position.y, -size.x, size.y), false)
