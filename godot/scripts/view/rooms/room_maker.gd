@tool
class_name RoomMaker
extends RefCounted
## Makes a [RoomScene] for a kind, a width and a level, with its pictures taken from the atlas.

const FOLDER: String = "res://scenes/rooms"
const DEFAULT: String = "default"

## In the editor, the folder of the mod that is being made. Its scenes come before the game's.
static var mod_folder: String = ""
## Pruning is slow, so its results last from one vault to the next.
static var _shared: Dictionary[String, PackedScene] = {}

var _pruned: Dictionary[String, PackedScene] = _shared


static func _static_init() -> void:
	ModAssets.register_cache(_shared)


func _init() -> void:
	# In the editor a room's scene can change at any time, so each maker prunes afresh.
	if Engine.is_editor_hint():
		_pruned = {}


static func has_scene(kind: String) -> bool:
	return ResourceLoader.exists(path_of(kind))


static func path_of(kind: String) -> String:
	var own: String = "%s/scenes/rooms/%s.tscn" % [mod_folder, kind]
	return own if mod_folder and ResourceLoader.exists(own) else FOLDER.path_join(kind + ".tscn")


## A mod's look comes before the kind's scene. A kind with neither gets the default one,
## painted in [param color].
func make(kind: String, width: int, level: int, color: Color) -> RoomScene:
	var key: String = "%s %d %d %s" % [kind, width, level, color]
	if key not in _pruned:
		_pruned[key] = _prune(kind, width, level, color)
	return _pruned[key].instantiate()


func _prune(kind: String, width: int, level: int, color: Color) -> PackedScene:
	var look: Dictionary = GameMods.room_look(kind)
	var room: RoomScene = null
	if look:
		room = RoomLook.build(look, ModAssets.picture)
	elif has_scene(kind):
		room = _open(kind)
	if not room:
		room = _open(DEFAULT)
		var shell: Shell = room.get_node("Shell")
		shell.back_color = color.lerp(Color.WHITE, 0.35)
		shell.wall_color = shell.back_color.darkened(0.2)
	room.width = width
	room.level = clampi(level, 1, 3)
	room.prune()
	Atlas.adopt(room)
	var packed: PackedScene = PackedScene.new()
	packed.pack(room)
	room.free()
	return packed


func _open(kind: String) -> RoomScene:
	var scene: PackedScene = load(path_of(kind)) as PackedScene
	var root: Node = scene.instantiate() if scene else null
	if root is RoomScene:
		return root
	push_warning("%s has no RoomScene for a root, so the default look is used." % path_of(kind))
	if root:
		root.free()
	return null
