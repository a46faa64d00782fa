@tool
extends RefCounted
## Turns a room's scene into a mod's look, in the form of `rust/storage/src/mods/look.rs`, and names
## whatever that form can't hold.

const DockText := preload("../dock_text.gd")

const GAME_ART: String = "res://godot/art/"
const DEFAULT_ROOM: String = "res://scenes/rooms/default.tscn"
const WIDTHS: Array[String] = ["Width1", "Width2", "Width3"]
const SHOWN: Array[String] = ["always", "with_power", "at_work"]
## The built-in properties that a piece keeps.
const OF_PIECES: Array[String] = [
	"position",
	"rotation",
	"scale",
	"z_index",
	"modulate",
	"visible",
	"texture",
	"centered",
	"offset",
	"flip_h",
	"flip_v",
]
## These change nothing in the picture.
const UNSEEN: Array[String] = [
	"script", "editor_description", "unique_name_in_owner", "gizmo_extents"
]

var look: Dictionary = {}
var mistakes: PackedStringArray = []

var _art_folders: Array[String]
var _room: Node


func _init(scene_path: String, mod_folder: String) -> void:
	_art_folders = [mod_folder.path_join("art/"), GAME_ART]
	var scene: PackedScene = load(scene_path) as PackedScene
	_room = scene.instantiate() if scene else null
	if _room is RoomScene:
		_read_room()
	else:
		mistakes.append(DockText.translate("it must be a scene whose root is a RoomScene"))
	if _room:
		_room.free()


func _read_room() -> void:
	_check_node(_room, [])
	var widths: Array[Array] = [[], [], []]
	look = {"shell": {}, "widths": widths}
	for child: Node in _room.get_children():
		if child is Shell:
			look["shell"] = _shell_of(child as Shell)
			continue
		var piece: Dictionary = _piece_of(child)
		var is_width: bool = child.name in WIDTHS
		var pieces: Array = [piece] if piece else []
		if is_width and piece.keys() == ["children"]:
			pieces = piece["children"]
		for index: int in WIDTHS.size():
			if not is_width or child.name == WIDTHS[index]:
				widths[index].append_array(pieces)
	if not look["shell"]:
		look.erase("shell")


func _shell_of(shell: Shell) -> Dictionary:
	_check_node(shell, [])
	var default_room: Node = (load(DEFAULT_ROOM) as PackedScene).instantiate()
	var usual: Shell = default_room.get_node("Shell")
	var result: Dictionary = {}
	for key: String in ["walls", "floors", "ceilings"]:
		var pictures: Array = shell.get(key)
		if pictures.is_empty() or null in pictures:
			_complain(shell, DockText.translate("`%s` lacks a picture") % key)
		elif pictures != usual.get(key):
			result[key] = pictures.map(_picture_of.bind(shell))
	for key: String in ["wall_color", "floor_color", "back_color"]:
		var color: Color = shell.get(key)
		if color != usual.get(key):
			result[key] = _tint_of(color)
	for key: String in ["side", "shade"]:
		if shell.get(key) != usual.get(key):
			_complain(shell, DockText.translate("a look can't change `%s`") % key)
	if shell.get_child_count() > 0:
		_complain(shell, DockText.translate("a Shell can't have children"))
	default_room.free()
	return result


## Empty for a node that adds nothing to the room.
func _piece_of(node: Node) -> Dictionary:
	var scripts: Array = [null, Prop, Mover, Spot]
	if node.get_class() not in ["Node2D", "Sprite2D", "Marker2D"]:
		_complain(node, DockText.translate("a look can't hold a %s") % node.get_class())
		return {}
	if node.get_script() not in scripts:
		_complain(node, DockText.translate("a look can't hold a script"))
		return {}
	var item: Node2D = node
	# The editor hides props, spots and widths by itself, to show one version of the room.
	if not item.visible and not (node is Prop or node is Spot or node.name in WIDTHS):
		return {}
	_check_node(node, OF_PIECES)
	if item.z_index < -1 or item.z_index > 2:
		_complain(node, DockText.translate("`z_index` must be from -1 to 2"))
	var piece: Dictionary = {}
	if node is Spot:
		piece["spot"] = _spot_of(node as Spot)
	elif node is Sprite2D:
		piece = _sprite_of(node as Sprite2D)
	_put(piece, "position", _pair_of(item.position), [0.0, 0.0])
	_put(piece, "scale", _pair_of(item.scale), [1.0, 1.0])
	_put(piece, "rotation", snappedf(item.rotation_degrees, 0.001), 0.0)
	_put(piece, "z", item.z_index, 0)
	_put(piece, "tint", _tint_of(item.modulate), _tint_of(Color.WHITE))
	if node is Prop or node is Spot:
		_put(piece, "levels", [node.get("from_level"), node.get("to_level")], [1, 3])
	if node is Prop:
		_put(piece, "shown", SHOWN[(node as Prop).shown], SHOWN[0])
	if node is Mover:
		piece["motion"] = _motion_of(node as Mover)
	var children: Array = node.get_children().map(_piece_of)
	_put(piece, "children", children.filter(func(one: Dictionary) -> bool: return one != {}), [])
	return piece if "picture" in piece or "spot" in piece or "children" in piece else {}


func _sprite_of(sprite: Sprite2D) -> Dictionary:
	if not sprite.texture:
		return {}
	var piece: Dictionary = {"picture": _picture_of(sprite.texture, sprite)}
	var to_middle: Vector2 = Vector2.ZERO if sprite.centered else sprite.texture.get_size() / 2.0
	_put(piece, "offset", _pair_of(sprite.offset + to_middle), [0.0, 0.0])
	_put(piece, "flip_h", sprite.flip_h, false)
	_put(piece, "flip_v", sprite.flip_v, false)
	return piece


func _spot_of(spot: Spot) -> Dictionary:
	var result: Dictionary = {"pose": str(Figure.Pose.find_key(spot.pose)).to_lower()}
	_put(result, "guest", spot.use == Spot.Use.GUEST, false)
	_put(result, "faces_left", spot.faces_left, false)
	return result


func _motion_of(mover: Mover) -> Dictionary:
	var result: Dictionary = {"period": mover.period}
	_put(result, "loops", mover.cycle == Mover.Cycle.OVER_AND_OVER, false)
	_put(result, "phase", mover.phase, 0.0)
	_put(result, "turn", mover.turn, 0.0)
	_put(result, "travel", _pair_of(mover.travel), [0.0, 0.0])
	_put(result, "swell", _pair_of(mover.swell), [0.0, 0.0])
	_put(result, "fade", mover.fade, 0.0)
	return result


func _picture_of(texture: Texture2D, node: Node) -> String:
	var path: String = texture.resource_path
	for folder: String in _art_folders:
		if path.begins_with(folder) and path.get_extension() in ["svg", "png"]:
			return path.trim_prefix(folder)
	var rule: String = DockText.translate("a picture must be an SVG or PNG file under %s or %s")
	_complain(node, rule % _art_folders)
	return ""


## Names each built-in property that has been changed, unless it is one of `kept`.
func _check_node(node: Node, kept: Array[String]) -> void:
	var type: String = node.get_class()
	for property: Dictionary in node.get_property_list():
		var key: String = property["name"]
		var usage: int = property["usage"]
		var is_built_in: bool = not (usage & PROPERTY_USAGE_SCRIPT_VARIABLE or "/" in key)
		if not is_built_in or not usage & PROPERTY_USAGE_STORAGE or key in kept or key in UNSEEN:
			continue
		var usual: Variant = ClassDB.class_get_property_default_value(type, key)
		if node.get(key) != usual:
			_complain(node, DockText.translate("a look can't change `%s`") % key)


func _complain(node: Node, text: String) -> void:
	var place: String = str(node.name) if node == _room else str(_room.get_path_to(node))
	mistakes.append("%s: %s" % [place, text])


static func _put(fields: Dictionary, key: String, value: Variant, usual: Variant) -> void:
	if value != usual:
		fields[key] = value


static func _pair_of(vector: Vector2) -> Array:
	return [vector.x, vector.y]


static func _tint_of(color: Color) -> Array:
	return [color.r, color.g, color.b, color.a]
