@tool
class_name Veins
extends Node
## Paints deposits. A picture shows a vein two cells long: its outer quarters are the ends of any
## vein, and its middle half joins one cell to the next.

const FOLDER: String = "res://godot/art/world/deposits"
const ICON_SIZE: Vector2 = Vector2(36.0, 36.0)

## A grey vein for a deposit with no picture. It takes the entry's colour, and carries its icon.
@export var plain: Texture2D
## Keeps deposits from outshining the rooms.
@export var tint: Color = Color(0.8, 0.8, 0.84)
## Dims what is left of a deposit on a tunnel's wall.
@export var tunnel_tint: Color = Color(0.8, 0.8, 0.8, 0.45)

var _pictures: Dictionary[String, Texture2D] = {}
## Drawing a texture holds no reference to it, so the icons are held here.
var _icons: Dictionary[String, Texture2D] = {}


## Which quarters of the picture, from 0 to 3, make the left and right halves of [param cell].
static func quarters_of(plan: LandPlan, cell: Vector2i) -> Vector2i:
	var id: String = plan.deposits[cell]
	return Vector2i(
		2 if plan.deposits.get(cell + Vector2i.LEFT, "") == id else 0,
		1 if plan.deposits.get(cell + Vector2i.RIGHT, "") == id else 3
	)


func paint(canvas: CanvasItem, plan: LandPlan, cell: Vector2i) -> void:
	var id: String = plan.deposits[cell]
	var picture: Texture2D = picture_of(id)
	var color: Color = tint if plan.is_rock(cell) else tunnel_tint
	if picture == plain:
		color *= plan.deposit_colors[id]
	var area: Rect2 = LandPlan.rect_of(cell)
	var half: Vector2 = area.size * Vector2(0.5, 1.0)
	var quarter: Vector2 = picture.get_size() * Vector2(0.25, 1.0)
	var quarters: Vector2i = quarters_of(plan, cell)
	# Every other floor is mirrored, so that a vein differs from the one above it.
	var is_mirrored: bool = cell.y % 2 == 1
	for side: int in 2:
		var target: Rect2 = Rect2(area.position + Vector2(side * half.x, 0.0), half)
		var index: int = 3 - quarters[side] if is_mirrored else quarters[side]
		var source: Rect2 = Rect2(Vector2(index * quarter.x, 0.0), quarter)
		target.size.x *= -1.0 if is_mirrored else 1.0
		canvas.draw_texture_rect_region(picture, target, source, color)
	if picture == plain:
		if id not in _icons:
			_icons[id] = Looks.deposit_icon(id)
		var target: Rect2 = Rect2(area.get_center() - ICON_SIZE / 2.0, ICON_SIZE)
		canvas.draw_texture_rect(_icons[id], target, false, color)


func picture_of(id: String) -> Texture2D:
	if id not in _pictures:
		var path: String = FOLDER.path_join(id + ".svg")
		var own: Texture2D = load(path) if ResourceLoader.exists(path) else null
		_pictures[id] = Atlas.of(own) if own else plain
	return _pictures[id]
