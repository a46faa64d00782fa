extends Node
## A scene that knows nothing of the vault, and follows the contract word for word.

var contents = {}
var playtime_at_load = -1.0


func _ready() -> void:
	add_to_group(SaveManagerService.PERSIST_GROUP)
	SaveManager.begin_session(scene_file_path)


func save_data() -> Dictionary:
	return contents


func load_data(data: Dictionary) -> void:
	contents = data
	playtime_at_load = SaveManager.playtime
	if "spawns" in data:
		add_pocket()


func add_pocket():
	var pocket = preload("res://godot/tests/support/pocket.gd").new()
	pocket.name = "Pocket"
	add_child(pocket)
	return pocket
