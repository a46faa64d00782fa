extends Node
## Plays for an hour in an exported game, opening panels and screens, to fill its log. Then crashes.
##
## `docs/programmers/performance.md` says how to run it. An export has no [Tool] to extend.

const HOUR_OF_TICKS: int = 36000
const FRAMES_TO_LOOK: int = 20


func _ready() -> void:
	await get_tree().process_frame
	while not (get_tree().current_scene as MainMenu).is_complete():
		await get_tree().process_frame
	push_error("A planted error, before the hour.")
	var left: int = HOUR_OF_TICKS
	while left > 0:
		left -= await _play(left)
	push_error("A planted error, after the hour.")
	OS.crash("A planted crash.")


## Returns the ticks that it played, which are fewer if the vault is lost.
func _play(ticks: int) -> int:
	var game: VaultScene = (load("res://scenes/game/vault.tscn") as PackedScene).instantiate()
	game.grid.start("deep", "", "1")
	get_tree().change_scene_to_node(game)
	await get_tree().scene_changed
	var start: int = game.time.tick()
	var turn: int = 0
	while game.time.tick() < start + ticks and not game.time.is_lost():
		turn += 1
		_look_around(game, turn)
		for frame: int in FRAMES_TO_LOOK:
			game.clock.speed_level = 1
			await get_tree().process_frame
			for screen: Overlay in get_tree().get_nodes_in_group(Overlay.OPEN_GROUP):
				screen.close()
	return game.time.tick() - start


func _look_around(game: VaultScene, turn: int) -> void:
	var rooms: Array[RoomReport] = Reports.rooms(game.grid)
	game.selection.select_room(rooms[turn % rooms.size()].cell)
	if turn % 10 == 0:
		var pages: PackedStringArray = ["goals", "weather", "research", "laws", "journal"]
		game.show_headquarters(pages[floori(turn / 10.0) % pages.size()])
