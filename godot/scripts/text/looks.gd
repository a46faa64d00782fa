@tool
class_name Looks
extends Object
## The icon and colour of a room, resource or other entry of the data, by id. An entry that has none
## gets a default.

const DEFAULT_ICON: Texture2D = preload("res://godot/art/ui/unknown.svg")
const DAY_ICON: Texture2D = preload("res://godot/art/ui/day.svg")
const NIGHT_ICON: Texture2D = preload("res://godot/art/ui/night.svg")

static var _icons: Dictionary[String, Texture2D] = {}


static func _static_init() -> void:
	ModAssets.register_cache(_icons)


static func room_icon(kind: String) -> Texture2D:
	return _icon("res://godot/art/rooms/%s.svg" % kind)


static func resource_icon(resource: String) -> Texture2D:
	return _icon("res://godot/art/resources/%s.svg" % resource)


static func deposit_icon(deposit: String) -> Texture2D:
	return _icon("res://godot/art/deposits/%s.svg" % deposit)


static func skill_icon(skill: String) -> Texture2D:
	return _icon("res://godot/art/skills/%s.svg" % skill)


static func alert_icon(alert_kind: String) -> Texture2D:
	return _icon("res://godot/art/alerts/%s.svg" % alert_kind)


## [param folder] is one of [code]godot/art[/code], such as incidents, weather, factions or items.
static func icon(folder: String, id: String) -> Texture2D:
	return _icon("res://godot/art/%s/%s.svg" % [folder, id])


## As [method icon], for a folder that has a [code]default.svg[/code].
static func icon_or_default(folder: String, id: String) -> Texture2D:
	var own: Texture2D = icon(folder, id)
	return icon(folder, "default") if own == DEFAULT_ICON else own


## As [method icon], for a large picture. It is not kept in memory, and is null if there is none.
static func picture(folder: String, id: String) -> Texture2D:
	var path: String = "res://godot/art/%s/%s.svg" % [folder, id]
	return load(path) if ResourceLoader.exists(path) else null


static func ending_picture(ending: String) -> Texture2D:
	return icon_or_default("endings", ending)


## Unlike the others, this is a white glyph, to be tinted.
static func ui_icon(glyph: String) -> Texture2D:
	return _icon("res://godot/art/ui/%s.svg" % glyph)


static func shift_icon(dweller: DwellerReport) -> Texture2D:
	return NIGHT_ICON if dweller.night_shift else DAY_ICON


## A copy of an SVG that stays sharp when it is shown so many times larger than it was drawn.
static func enlarged(texture: Texture2D, factor: float) -> Texture2D:
	var drawing: DPITexture = texture as DPITexture
	return DPITexture.create_from_string(drawing.get_source(), factor) if drawing else texture


## [param html] is the colour in an entry of the data. With none, the id decides it.
static func color_of(id: String, html: String) -> Color:
	if html:
		return Color(html)
	# Unlike `hash()`, MD5 gives similar ids very different hues.
	return Color.from_ok_hsl(id.md5_buffer()[0] / 256.0, 0.7, 0.7)


static func _icon(path: String) -> Texture2D:
	if path not in _icons:
		_icons[path] = load(path) if ResourceLoader.exists(path) else DEFAULT_ICON
	return _icons[path]
