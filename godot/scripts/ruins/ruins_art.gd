class_name RuinsArt
extends RefCounted
## The ruins' pictures, each painted once at the size that the screen shows it.

## A tile's side, in the pictures' units.
const TILE: float = 48.0
const FOLDER: String = "res://godot/art/ruins/%s.svg"
const WAYS: Dictionary[String, Vector2i] = {
	DirectionCode.NORTH: Vector2i.UP,
	DirectionCode.EAST: Vector2i.RIGHT,
	DirectionCode.SOUTH: Vector2i.DOWN,
	DirectionCode.WEST: Vector2i.LEFT
}
const DANGER: Color = Color("#ff7a5c")
const LIGHT: Color = Color("#ffdf8a")
const WAY_OUT: Color = Color("#7df0d8")
const ARMOUR: Color = Color("#a3dcf7")
const HEALING: Color = Color("#a2d468")
const THREAT: Color = Color("#ff4a3c")
const STORY: Color = Color("#f0a6ff")
const INK: Color = Color("#0e111c")

## A tile's side on the screen. It is whole, so that a sheet's cells don't bleed into each other.
var pixels: int = 48:
	set(value):
		if value != pixels:
			pixels = value
			_painted.clear()

var _painted: Dictionary[Array, Texture2D] = {}


## The picture at its imported size, for use in a control.
static func icon(picture: String) -> Texture2D:
	return load(FOLDER % picture)


static func middle_of(tile: Vector2i) -> Vector2:
	return (Vector2(tile) + Vector2(0.5, 0.5)) * TILE


## Renders [param source] at the resolution that the screen needs at [param zoom], and caches it.
func painted(source: Texture2D, zoom: float = 1.0) -> Texture2D:
	var vector: DPITexture = source as DPITexture
	if not vector:
		return source
	var key: Array = [source, zoom]
	if key not in _painted:
		var image: Image = Image.new()
		image.load_svg_from_string(vector.get_source(), zoom * pixels / TILE)
		image.fix_alpha_edges()
		_painted[key] = ImageTexture.create_from_image(image)
	return _painted[key]


## Draws a picture [param side] wide around [param at].
func put(
	on: CanvasItem, picture: String, at: Vector2, side: float = TILE, tint: Color = Color.WHITE
) -> void:
	var source: Texture2D = icon(picture)
	put_texture(on, source, at, side / source.get_width(), tint)


func put_texture(on: CanvasItem, source: Texture2D, at: Vector2, zoom: float, tint: Color) -> void:
	var extent: Vector2 = source.get_size() * zoom
	on.draw_texture_rect(painted(source, zoom), Rect2(at - extent / 2.0, extent), false, tint)


## Draws the arrow, pointing along [param way].
func point(on: CanvasItem, at: Vector2, way: Vector2, side: float, tint: Color) -> void:
	on.draw_set_transform(at, way.angle())
	put(on, "marks/arrow", Vector2.ZERO, side, tint)
	on.draw_set_transform(Vector2.ZERO)
