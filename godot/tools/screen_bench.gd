extends Bench
## What opening a screen costs. `docs/programmers/performance.md` has the figures.

const MOST_MSEC: float = 16.0
## A screen may finish its work over a few frames, so the slowest of this many counts.
const FRAMES: int = 10
const MANY_VAULTS: int = 100


func work() -> bool:
	await _open_vault(Slot.DEEP)
	var screens: Dictionary[String, Callable] = {
		"roster": game.show_roster,
		"graphs": game.show_graphs,
		"power order": game.show_power_order,
		"reference": game.show_reference,
		"expeditions": game.show_surface,
		"life": game.show_life.bind(Reports.dwellers(game.grid)[0].id),
		"pause": game.pause_requested.emit,
	}
	for page: String in game.headquarters.page_ids():
		screens["Headquarters: " + page] = game.show_headquarters.bind(page)
	for title: String in screens:
		await _measure(title, screens[title], MOST_MSEC)

	var menu: SaveMenu = game.find_children("*", "SaveMenu", true, false)[0]
	var open_load: Callable = func() -> void:
		game.pause_requested.emit()
		menu.open()
		(menu.get_node("%Tabs") as TabBar).current_tab = 1
	SaveManager.autosave()
	await _measure("Load, with one vault", open_load, MOST_MSEC)
	_copy_autosaves()
	await _measure("Load, with %d vaults" % MANY_VAULTS, open_load, MOST_MSEC)

	await _open_vault(Slot.CROWDED)
	await _measure("roster", game.show_roster, 2.0 * MOST_MSEC)
	return is_met


func _open_vault(slot: Slot) -> void:
	await load_vault(slot)
	await _close_screens()
	print("\n%d dwellers: the slowest frame's scripts, ms" % game.people.population())


func _measure(title: String, open: Callable, most: float) -> void:
	for time: String in ["first", "again"]:
		var meter: FrameMeter = FrameMeter.new(get_tree())
		await meter.watch(1, open)
		await meter.watch(FRAMES - 1)
		var slowest: float = meter.scripts.max()
		report("%s, %s" % [title, time], slowest, most)
		await _close_screens()


func _close_screens() -> void:
	for screen: Overlay in get_tree().get_nodes_in_group(Overlay.OPEN_GROUP):
		screen.close()
	await settle(FRAMES)


func _copy_autosaves() -> void:
	var vault: String = SaveManager.autosaved_vaults()[0]
	var folder: String = "user://autosaves".path_join(vault)
	for number: int in range(1, MANY_VAULTS):
		var copy: String = "user://autosaves".path_join(str(number).lpad(vault.length(), "a"))
		DirAccess.make_dir_absolute(copy)
		for file: String in DirAccess.get_files_at(folder):
			DirAccess.copy_absolute(folder.path_join(file), copy.path_join(file))
	if SaveManager.autosaved_vaults().size() < MANY_VAULTS:
		push_error("The copies of the autosaves are not listed.")
