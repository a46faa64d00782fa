class_name Looks
extends Object
## The icon and colour of a kind, a resource or a deposit. One that has none gets a default.

const DEFAULT_ICON: Texture2D = preload("res://godot/art/ui/unknown.svg")
const DAY_ICON: Texture2D = preload("res://godot/art/ui/day.svg")
const NIGHT_ICON: Texture2D = preload("res://godot/art/ui/night.svg")


static func room_icon(kind: String) -> Texture2D:
	return _icon("res://godot/art/rooms/%s.svg" % kind)


static func resource_icon(resource: String) -> Texture2D:
	return _icon("res://godot/art/resources/%s.svg" % resource)


static func deposit_icon(deposit: String) -> Texture2D:
	return _icon("res://godot/art/deposits/%s.svg" % deposit)


## [param dweller] is a report of [VaultPeople].
static func shift_icon(dweller: Dictionary) -> Texture2D:
	return NIGHT_ICON if dweller["night_shift"] else DAY_ICON


static func color(id: String, entry: Dictionary) -> Color:
	if "color" in entry:
		return Color(str(entry["color"]))
	# Unlike `hash()`, this sets similar ids far apart.
	return Color.from_ok_hsl(id.md5_buffer()[0] / 256.0, 0.7, 0.7)


static func _icon(path: String) -> Texture2D:
	return load(path) if ResourceLoader.exists(path) else DEFAULT_ICON
