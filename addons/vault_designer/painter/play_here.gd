extends Node
## The game's side of "Play from here". It starts the scenario that the editor has asked for.

const VAULT: String = "res://scenes/game/vault.tscn"
const REQUEST: String = "GWORLD_PLAY_HERE"


func _ready() -> void:
	if OS.get_environment(REQUEST):
		var request: Dictionary = Marshalls.base64_to_variant(OS.get_environment(REQUEST))
		play.call_deferred(request)


func play(request: Dictionary) -> void:
	var game: VaultScene = (load(VAULT) as PackedScene).instantiate()
	if game.grid.start(str(request["scenario"]), "", str(request["seed"])):
		push_error(
			"The scenario `%s` cannot start: %s" % [request["scenario"], game.grid.last_error]
		)
		game.free()
		get_tree().quit(1)
		return
	var camera: VaultCamera = game.get_node("%Camera")
	game.ready.connect(camera.load_data.bind(request))
	get_tree().change_scene_to_node(game)
