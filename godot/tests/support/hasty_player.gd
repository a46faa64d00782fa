extends Node
## Presses a button of the main menu while the game starts. Arguments: BUTTON MOMENT.
##
## It names no class of the game, as the other tests do: that would compile them beforehand.

const GAME_SCRIPTS = [
	"game/vault_scene", "generated/reports", "text/looks", "hud/hud", "view/vault_world"
]

var _menu


func _ready():
	var arguments = OS.get_cmdline_user_args()
	await get_tree().process_frame
	get_tree().current_scene = null
	get_tree().change_scene_to_file("res://scenes/ui/main_menu.tscn")
	await get_tree().scene_changed
	_menu = get_tree().current_scene
	print("first: ", _state())
	while not _has_come(arguments[1]):
		await get_tree().process_frame
	_menu.get_node("%" + arguments[0]).pressed.emit()
	if arguments[0] == "NewGame":
		_menu.get_node("NewGameMenu").find_child("Start").pressed.emit()
	if arguments[0] == "Quit":
		print("quit")
	else:
		await get_tree().scene_changed
		await get_tree().process_frame
		print(get_tree().current_scene.name, ": ", _state())
		get_tree().quit()


func _state():
	var is_compiled = func(file):
		return ResourceLoader.has_cached("res://godot/scripts/%s.gd" % file)
	return "%d scripts, atlas %s" % [GAME_SCRIPTS.filter(is_compiled).size(), Atlas.is_packed()]


func _has_come(moment):
	match moment:
		"loading":
			return _menu.get_node("LateScenes")._loading != ""
		"packing":
			return Atlas._painter != null
		"fading":
			return _menu.get_node("Showcase") is CanvasLayer
	return true
