extends Tool
## Takes the pictures of the README.

const FOLDER: String = "res://docs/pictures"
const QUALITY: float = 0.9


func work() -> bool:
	DirAccess.make_dir_recursive_absolute(FOLDER)
	get_tree().change_scene_to_file("res://scenes/ui/main_menu.tscn")
	await get_tree().scene_changed
	while not (get_tree().current_scene as MainMenu).is_complete():
		await get_tree().process_frame
	await _take("menu")

	_open_showcase()
	await get_tree().scene_changed
	_wait_for(11)
	aim(Vector2(720.0, 150.0), 0.88)
	await _take("vault")

	_wait_for(23)
	game.selection.select_dweller(1)
	aim(Vector2(560.0, 30.0), 1.7)
	await _take("night")

	await load_vault(Slot.YOUNG)
	await settle(0)
	game.clock.speed_level = 1
	game.selection.choose_tool("farm")
	await _take("building")
	return true


func _open_showcase() -> void:
	var scene: VaultScene = (load("res://scenes/game/vault.tscn") as PackedScene).instantiate()
	scene.grid.start("showcase", "", "1")
	get_tree().change_scene_to_node(scene)


func _wait_for(hour: int) -> void:
	while game.time.date()["hour"] != hour:
		game.time.advance(10)


func _take(title: String) -> void:
	await settle(60)
	await RenderingServer.frame_post_draw
	var path: String = FOLDER.path_join(title + ".webp")
	if get_viewport().get_texture().get_image().save_webp(path, true, QUALITY) != OK:
		push_error("Cannot write " + path)
	print(path)
