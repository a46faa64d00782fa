class_name RuinsHero
extends RuinsPiece
## The hero, drawn as a traveller's coat and lantern with the dweller's own head and gear.

const HEAD: Vector2 = Vector2(0.0, -31.0)
const HEAD_ZOOM: float = 1.4
const CHEST: Vector2 = Vector2(0.0, -14.5)
const GEAR_ZOOM: float = 1.1
const BODIES: Dictionary[Vector2i, String] = {Vector2i.UP: "hero/back", Vector2i.DOWN: "hero/front"}
## The coat's colour in the pictures, which an outfit's sleeves replace.
const COAT: String = "#22ad9e"
## The hand that has no lantern, seen from the front, and how far what it holds leans out.
const HAND: Vector2 = Vector2(-11.0, -12.0)
const LEAN: float = -0.35
const BELT: Vector2 = Vector2(5.0, -8.0)
## The hero wears a stripe for each of these levels that they have reached.
const RANKS: Array[int] = [3, 6, 9]

var appearance: Appearance
var gear: Array[GearLook] = []
var facing: Vector2i = Vector2i.RIGHT:
	set(value):
		facing = value
		_body.scale.x = -1.0 if facing == Vector2i.LEFT else 1.0
		repaint()

var _state: RunReport
var _dyed: Dictionary[String, Texture2D] = {}


func show_hero(state: RunReport) -> void:
	_state = state
	facing = RuinsArt.WAYS[state.facing]


## The pictures of what the hero carries. The first, which is the longest, is in their hand.
func carried() -> Array[Texture2D]:
	var pictures: Array[Texture2D] = []
	for item: GearLook in gear:
		if item.picture:
			pictures.append(item.picture)
	pictures.sort_custom(
		func(one: Texture2D, other: Texture2D) -> bool: return one.get_height() > other.get_height()
	)
	return pictures


func _draw_body() -> void:
	_draw_clothes()
	var layers: Dictionary[Texture2D, Color] = appearance.head_layers(Figure.Mood.CALM)
	if facing == Vector2i.UP:
		layers = _back_of_head(layers)
	for layer: Texture2D in layers:
		art.put_texture(_body, layer, HEAD, HEAD_ZOOM, layers[layer])
	_draw_carried()
	for rank: int in RANKS.size():
		if _state.hero.level >= RANKS[rank]:
			art.put(_body, "marks/rank", Vector2(17.0, -36.0 - rank * 4.5), 15.0)
	if _state.smoke > 0:
		art.put(_body, "marks/cloud", Vector2(0.0, -12.0), 64.0, Color(0.8, 0.85, 0.9, 0.6))


func _draw_clothes() -> void:
	var body: String = BODIES.get(facing, "hero/side")
	var is_dressed: bool = gear.any(func(item: GearLook) -> bool: return item.outfit != null)
	var coat: Texture2D = _dye(body) if is_dressed else RuinsArt.icon(body)
	art.put_texture(_body, coat, Vector2(0.0, -21.0), 1.0, Color.WHITE)
	if facing == Vector2i.UP:
		return
	if is_dressed:
		art.put_texture(_body, appearance.outfit.torso, CHEST, GEAR_ZOOM, Color.WHITE)
	elif _state.hero.armour > 0:
		art.put(_body, "things/plate", CHEST, 15.0)


func _draw_carried() -> void:
	var pictures: Array[Texture2D] = carried()
	var side: float = -1.0 if facing == Vector2i.UP else 1.0
	for index: int in pictures.size():
		var place: Vector2 = (BELT if index > 0 else HAND) * Vector2(side, 1.0)
		_body.draw_set_transform(place, LEAN * side)
		art.put_texture(_body, pictures[index], Vector2.ZERO, GEAR_ZOOM, Color.WHITE)
	_body.draw_set_transform(Vector2.ZERO)


func _dye(body: String) -> Texture2D:
	if body not in _dyed:
		var plain: DPITexture = RuinsArt.icon(body)
		var sleeves: String = "#" + appearance.outfit.sleeves.to_html(false)
		_dyed[body] = DPITexture.create_from_string(plain.get_source().replace(COAT, sleeves))
	return _dyed[body]


## A figure has no back view, so hair covers its face and leaves the outline of its style.
func _back_of_head(front: Dictionary[Texture2D, Color]) -> Dictionary[Texture2D, Color]:
	var layers: Dictionary[Texture2D, Color] = {}
	var nape: Texture2D = RuinsArt.icon("hero/hair")
	for hair: Texture2D in [appearance.hair.behind, appearance.hair.front, nape]:
		if hair:
			layers[hair] = appearance.hair_color
	if appearance.hat in front:
		layers[appearance.hat] = front[appearance.hat]
	for item: GearLook in gear:
		if item.covers == GearLook.Covers.HAIR:
			# A hood's picture has a visor, which doesn't belong on the back.
			return {nape: appearance.outfit.sleeves}
		if item.headgear:
			layers[item.headgear] = item.tint
	return layers
