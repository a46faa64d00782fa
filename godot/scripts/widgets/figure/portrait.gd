class_name Portrait
extends Control
## A person's head and shoulders on a rounded backing, as large a square as fits.
##
## The parts are joined into one SVG picture, which is sharp at any size and takes one draw call.

## What is shown, in a figure's units from the middle of the head.
const VIEW: Rect2 = Rect2(-12.5, -11.0, 25.0, 25.0)
const FRAME: String = (
	'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
	+ ' width="{pixels}" height="{pixels}" viewBox="{x} {y} {side} {side}">'
	+ '<defs><clipPath id="frame"><rect {box}/></clipPath></defs>'
	+ '<rect {box} fill="#{backing}"/><g clip-path="url(#frame)">{parts}</g></svg>'
)
const BOX: String = 'x="{x}" y="{y}" width="{side}" height="{side}" rx="{corner}"'
const PART: String = (
	'<g transform="matrix(%f %f %f %f %f %f)">'
	+ '<image width="%f" height="%f" xlink:href="data:image/svg+xml;base64,%s"/></g>'
)

# A colour, but not a link to an id.
static var _colors: RegEx = RegEx.create_from_string(r'(?<!url\(|href=")#([0-9a-fA-F]{3}){1,2}\b')

@export var wardrobe: Wardrobe
## The upper arm, and where its middle is from the shoulder.
@export var sleeve: Texture2D
@export var sleeve_offset: Vector2
## One for each [enum Figure.Mood].
@export var backings: Array[Color] = []
## The radius of the corners, as a share of the side.
@export_range(0.0, 0.5) var rounding: float = 0.2

var _person: Array = []
var _appearance: Appearance
var _is_child: bool
var _mood: Figure.Mood
var _picture: DPITexture


func _draw() -> void:
	var side: int = floori(minf(size.x, size.y))
	if not _appearance or side < 1:
		return
	if not _picture or _picture.get_width() != side:
		_picture = picture(side)
	draw_texture(_picture, ((size - _picture.get_size()) / 2.0).floor())


## Shows a dweller or a visitor.
func show_report(person: DwellerReport) -> void:
	var is_female: bool = person.sex == SexCode.FEMALE
	var mood: Figure.Mood = Figure.mood_of(person.mood, person.is_ill)
	show_person(person.look, is_female, person.is_child, person is VisitorReport, mood, person.gear)


## Costs nothing if that is who is shown already.
func show_person(
	look: int,
	is_female: bool,
	is_child: bool,
	is_visitor: bool,
	mood: Figure.Mood,
	items: PackedStringArray = []
) -> void:
	var person: Array = [look, is_female, is_child, is_visitor, mood, items]
	if person == _person:
		return
	_person = person
	_appearance = Appearance.new(wardrobe, look, is_female, is_child, is_visitor)
	_appearance.wear(GearLook.of_all(items))
	_is_child = is_child
	_mood = mood
	_picture = null
	queue_redraw()


## The person shown, [param pixels] square, for what takes a texture, like a [Tree]'s icon.
func picture(pixels: int) -> DPITexture:
	var outfit: Outfit = _appearance.outfit
	var head: Transform2D = Transform2D.IDENTITY
	var build: Vector2 = Vector2(_appearance.build, 1.0)
	if _is_child:
		head = Transform2D(0.0, Vector2(0.9, 0.9), 0.0, Vector2(0.0, 2.0))
		build = Vector2(Figure.CHILD_BUILD, 1.0) / Figure.CHILD_HEAD
	var neck: Transform2D = Transform2D(0.0, build, 0.0, -FigureRig.HEAD)
	var hips: Transform2D = head * neck.translated_local(-FigureRig.NECK)
	var far: Transform2D = hips * Transform2D(-0.3, FigureRig.FAR_SHOULDER)
	var near: Transform2D = hips * Transform2D(0.3, FigureRig.NEAR_SHOULDER)
	var parts: String = _part(sleeve, outfit.sleeves, far.translated_local(sleeve_offset))
	var torso: Dictionary[Texture2D, Color] = _appearance.torso_layers()
	for layer: Texture2D in torso:
		var place: Transform2D = _appearance.places.get(layer, Transform2D.IDENTITY)
		parts += _part(layer, torso[layer], hips.translated_local(FigureRig.CHEST) * place)
	parts += _part(sleeve, outfit.sleeves, near.translated_local(sleeve_offset))
	var layers: Dictionary[Texture2D, Color] = _appearance.head_layers(_mood)
	for layer: Texture2D in layers:
		parts += _part(layer, layers[layer], head)
	var fields: Dictionary = {
		"box": BOX,
		"pixels": pixels,
		"x": VIEW.position.x,
		"y": VIEW.position.y,
		"side": VIEW.size.x,
		"corner": VIEW.size.x * rounding,
		"backing": backings[_mood].to_html(false),
		"parts": parts,
	}
	return DPITexture.create_from_string(FRAME.format(fields))


# A picture as an SVG element, with its middle at the transform's origin.
func _part(texture: Texture2D, tint: Color, middle: Transform2D) -> String:
	var vector: DPITexture = texture as DPITexture
	if not vector:
		return ""
	var extent: Vector2 = vector.get_size()
	var at: Transform2D = middle.translated_local(extent / -2.0)
	var data: String = Marshalls.utf8_to_base64(_tinted(vector.get_source(), tint))
	var matrix: Array = [at.x.x, at.x.y, at.y.x, at.y.y, at.origin.x, at.origin.y]
	return PART % (matrix + [extent.x, extent.y, data])


# Multiplies each colour, as drawing with a tint does.
func _tinted(source: String, tint: Color) -> String:
	if tint == Color.WHITE:
		return source
	var tinted: String = ""
	var done: int = 0
	for found: RegExMatch in _colors.search_all(source):
		tinted += source.substr(done, found.get_start() - done)
		tinted += "#" + (Color(found.get_string()) * tint).to_html(false)
		done = found.get_end()
	return tinted + source.substr(done)
