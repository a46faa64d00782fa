@tool
class_name RoomLook
extends Object
## Builds a [RoomScene] from a mod's [code]rooms/ID.json[/code]. Any field may be left out, and
## numbers are kept within what can be drawn.

const DEFAULT: String = "res://scenes/rooms/default.tscn"
const FARTHEST: float = 2000.0
const LARGEST_SCALE: float = 64.0
const MOST_DEGREES: float = 3600.0
## Scales multiply, so pieces that lie deeper than this are left out.
const DEEPEST: int = 12


## [param picture_of] takes a path under [code]art/[/code], and gives a texture or null.
static func build(look: Dictionary, picture_of: Callable) -> RoomScene:
	var room: RoomScene = (load(DEFAULT) as PackedScene).instantiate()
	room.scene_file_path = ""
	var shell: Shell = room.get_node("Shell")
	var shell_look: Dictionary = look.get("shell", {})
	_dress_shell(shell, shell_look, picture_of)
	var widths: Array = look.get("widths", [])
	for index: int in 3:
		var layout: Node = room.get_node("Width%d" % (index + 1))
		for old: Node in layout.get_children():
			old.free()
		var pieces: Array = widths[index] if index < widths.size() else []
		_add_pieces(layout, pieces, picture_of, 1)
	return room


static func _dress_shell(shell: Shell, look: Dictionary, picture_of: Callable) -> void:
	for key: String in ["walls", "floors", "ceilings"]:
		var paths: Array = look.get(key, [])
		var pictures: Array[Texture2D] = []
		pictures.assign(paths.map(picture_of))
		if pictures and pictures.all(is_instance_valid):
			shell.set(key, pictures)
	for key: String in ["wall_color", "floor_color", "back_color"]:
		if key in look:
			shell.set(key, _tint(look, key))


static func _add_pieces(parent: Node, pieces: Array, picture_of: Callable, depth: int) -> void:
	for piece: Dictionary in pieces:
		var is_bare_spot: bool = "spot" in piece and "picture" not in piece
		var node: Node2D = _prop(piece, picture_of) if not is_bare_spot else _spot(piece)
		_place(node, piece)
		_attach(node, parent)
		if "spot" in piece and not is_bare_spot:
			_attach(_spot(piece), node)
		var children: Array = piece.get("children", [])
		if depth < DEEPEST:
			_add_pieces(node, children, picture_of, depth + 1)


static func _attach(node: Node, parent: Node) -> void:
	node.name = "Piece%d" % (parent.get_child_count() + 1)
	parent.add_child(node)
	node.owner = parent.owner


static func _place(node: Node2D, piece: Dictionary) -> void:
	node.position = _pair(piece, "position", FARTHEST)
	if "scale" in piece:
		node.scale = _pair(piece, "scale", LARGEST_SCALE)
	node.rotation_degrees = _number(piece, "rotation", -MOST_DEGREES, MOST_DEGREES)
	node.z_index = roundi(_number(piece, "z", -1.0, 2.0))
	node.modulate = _tint(piece, "tint")
	var levels: Array = piece.get("levels", [1, 3])
	node.set("from_level", levels[0])
	node.set("to_level", levels[1])


static func _spot(piece: Dictionary) -> Node2D:
	var look: Dictionary = piece["spot"]
	var spot: Spot = Spot.new()
	spot.use = Spot.Use.GUEST if look.get("guest") else Spot.Use.CREW
	spot.pose = Figure.Pose.get(str(look.get("pose")).to_upper(), Figure.Pose.STAND)
	spot.faces_left = look.get("faces_left", false)
	return spot


static func _prop(piece: Dictionary, picture_of: Callable) -> Node2D:
	var motion: Dictionary = piece.get("motion", {})
	var prop: Prop = _mover(motion) if "motion" in piece else Prop.new()
	if "picture" in piece:
		prop.texture = picture_of.call(piece["picture"])
	prop.offset = _pair(piece, "offset", FARTHEST)
	prop.flip_h = piece.get("flip_h", false)
	prop.flip_v = piece.get("flip_v", false)
	prop.shown = Prop.Shown.get(str(piece.get("shown")).to_upper(), Prop.Shown.ALWAYS)
	return prop


static func _mover(motion: Dictionary) -> Prop:
	var mover: Mover = Mover.new()
	mover.cycle = Mover.Cycle.OVER_AND_OVER if motion.get("loops") else Mover.Cycle.THERE_AND_BACK
	# A period that was left out comes as 0, and keeps the usual one.
	if motion.get("period"):
		mover.period = _number(motion, "period", 0.1, 30.0)
	mover.phase = _number(motion, "phase", 0.0, 1.0)
	mover.turn = _number(motion, "turn", -MOST_DEGREES, MOST_DEGREES)
	mover.travel = _pair(motion, "travel", FARTHEST)
	mover.swell = _pair(motion, "swell", LARGEST_SCALE)
	mover.fade = _number(motion, "fade", 0.0, 1.0)
	return mover


static func _number(fields: Dictionary, key: String, least: float, most: float) -> float:
	var number: float = fields.get(key, 0.0)
	return clampf(number, least, most)


static func _pair(fields: Dictionary, key: String, most: float) -> Vector2:
	var pair: PackedFloat32Array = fields.get(key, [0.0, 0.0])
	return Vector2(pair[0], pair[1]).clampf(-most, most)


static func _tint(fields: Dictionary, key: String) -> Color:
	var parts: PackedFloat32Array = fields.get(key, [1.0, 1.0, 1.0, 1.0])
	return Color(parts[0], parts[1], parts[2], parts[3]).clamp()
