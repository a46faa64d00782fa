@tool
class_name Finds
extends Node
## Paints what lies buried in the rock: stones and cracks, and here and there something rarer.

## Each patch of so many cells holds one find at most, which keeps finds apart.
const PATCH: Vector2i = Vector2i(3, 2)

## Grey pictures, which take the rock's colour.
@export var stones: Array[Texture2D]
@export var shallow: Array[Texture2D]
@export var middle: Array[Texture2D]
@export var deep: Array[Texture2D]
## The first floors of [member middle] and [member deep], counted from 0.
@export var middle_from: int = 4
@export var deep_from: int = 14
## The share of cells with a stone, and of patches with a find.
@export_range(0.0, 1.0) var stone_share: float = 0.55
@export_range(0.0, 1.0) var find_share: float = 0.75
## Dims a find, so that the player doesn't take it for a deposit.
@export var tint: Color = Color(0.5, 0.5, 0.6, 0.8)
@export_range(0.0, 45.0, 0.1, "degrees") var most_tilt: float = 16.0


func paint(canvas: CanvasItem, cell: Vector2i, rock_color: Color) -> void:
	var find: Texture2D = find_in(cell)
	if find:
		_bury(canvas, cell, find, tint)
	elif stones and LandPlan.chance(cell, 10) < stone_share:
		var stone: Texture2D = stones[floori(LandPlan.chance(cell, 11) * stones.size())]
		_bury(canvas, cell, stone, rock_color * Color(1.2, 1.2, 1.2))


## The picture of the find in [param cell]. Most cells have none, and give null.
func find_in(cell: Vector2i) -> Texture2D:
	var patch: Vector2i = (Vector2(cell) / Vector2(PATCH)).floor()
	var spot: Vector2i = Vector2(PATCH) * _chances(patch, 12)
	if cell != patch * PATCH + spot or LandPlan.chance(patch, 14) >= find_share:
		return null
	var pictures: Array[Texture2D] = shallow
	if cell.y >= middle_from:
		pictures = deep if cell.y >= deep_from else middle
	# A random pick could put the same picture in neighbouring patches, so they are taken in turn.
	return pictures[posmod(patch.x + 3 * patch.y, pictures.size())] if pictures else null


func _bury(canvas: CanvasItem, cell: Vector2i, picture: Texture2D, color: Color) -> void:
	var tilt: float = deg_to_rad(most_tilt) * (2.0 * LandPlan.chance(cell, 15) - 1.0)
	var facing: Vector2 = Vector2(-1.0 if LandPlan.chance(cell, 16) < 0.5 else 1.0, 1.0)
	var taken: Vector2 = (
		(Transform2D(tilt, Vector2.ZERO) * Rect2(Vector2.ZERO, picture.get_size())).size
	)
	var slack: Vector2 = (LandPlan.CELL - taken).max(Vector2.ZERO)
	var at: Vector2 = LandPlan.rect_of(cell).get_center()
	canvas.draw_set_transform(at + slack * (_chances(cell, 17) - Vector2(0.5, 0.5)), tilt, facing)
	canvas.draw_texture(picture, -picture.get_size() / 2.0, color)
	canvas.draw_set_transform(Vector2.ZERO)


func _chances(point: Vector2i, purpose: int) -> Vector2:
	return Vector2(LandPlan.chance(point, purpose), LandPlan.chance(point, purpose + 1))
