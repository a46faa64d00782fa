class_name Tool
extends Node
## The base of a scene that `cargo xtask` runs on prepared saves, to measure or picture the game.

enum Slot { FULL = 1, DEEP = 2, YOUNG = 3, CROWDED = 4 }

var game: VaultScene:
	get:
		return get_tree().current_scene as VaultScene


func _ready() -> void:
	var home: String = OS.get_environment("GWORLD_TEST_HOME")
	if not home or not OS.get_user_data_dir().begins_with(home):
		push_error("This writes to user://. Run it with `cargo xtask bench` or `pictures`.")
		get_tree().quit(1)
		return
	await get_tree().process_frame
	# It outlives the scenes that it opens.
	get_tree().current_scene = null
	@warning_ignore("redundant_await")
	var has_passed: bool = await work()
	get_tree().quit(0 if has_passed else 1)


func work() -> bool:
	return false


func load_vault(slot: Slot) -> void:
	var code: String = SaveManager.load_slot(slot)
	if code:
		push_error("Slot %d: %s. %s" % [slot, code, SaveManager.last_error])
		get_tree().quit(1)
	await SaveManager.loaded


func aim(centre: Vector2, zoom: float) -> void:
	var camera: VaultCamera = game.get_node("%Camera")
	camera.load_data({"position": centre, "zoom": zoom})


## Whether the atlas is still to catch up with the zoom, or a screen is still being written.
func is_busy() -> bool:
	var screens: Array[Node] = get_tree().get_nodes_in_group(Overlay.OPEN_GROUP)
	return (
		not Atlas.is_sharp()
		or screens.any(func(one: Overlay) -> bool: return one.pacer.is_pacing())
	)


## Waits while it [method is_busy], and so many frames more.
func settle(frames: int) -> void:
	for frame: int in 3:
		await get_tree().process_frame
	while is_busy():
		await get_tree().process_frame
	for frame: int in frames:
		await get_tree().process_frame
