class_name RuinsHero
extends RuinsPiece
## The hero, drawn as a traveller's coat and lantern with the dweller's own head.

const HEAD: Vector2 = Vector2(0.0, -31.0)
const HEAD_ZOOM: float = 1.4
const BODIES: Dictionary[Vector2i, String] = {Vector2i.UP: "hero/back", Vector2i.DOWN: "hero/front"}

var appearance: Appearance
var facing: Vector2i = Vector2i.RIGHT:
	set(value):
		facing = value
		_body.scale.x = -1.0 if facing == Vector2i.LEFT else 1.0
		repaint()


func _draw_body() -> void:
	var body: String = BODIES.get(facing, "hero/side")
	art.put(_body, body, Vector2(0.0, -21.0))
	var layers: Dictionary[Texture2D, Color] = appearance.head_layers(Figure.Mood.CALM)
	if facing == Vector2i.UP:
		layers = _back_of_head(layers)
	for layer: Texture2D in layers:
		art.put_texture(_body, layer, HEAD, HEAD_ZOOM, layers[layer])


## A figure has no back view, so hair covers its face and leaves the outline of its style.
func _back_of_head(front: Dictionary[Texture2D, Color]) -> Dictionary[Texture2D, Color]:
	var layers: Dictionary[Texture2D, Color] = {}
	var nape: Texture2D = RuinsArt.icon("hero/hair")
	for hair: Texture2D in [appearance.hair.behind, appearance.hair.front, nape]:
		if hair:
			layers[hair] = appearance.hair_color
	if appearance.hat:
		layers[appearance.hat] = front[appearance.hat]
	return layers
