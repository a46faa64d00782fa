extends Bench
## What opening a screen costs. `docs/programmers/performance.md` has the figures.

const MOST_MSEC: float = 16.0
## The slowest frame counts, from the opening until this many after the screen has been written.
const FRAMES: int = 10
const MANY_VAULTS: int = 100


func work() -> bool:
	await _open_vault(Slot.DEEP)
	var screens: Dictionary[String, Callable] = {
		"the act": (game.get_node("%NewAct") as ActScreen).show_vault.bind(game.grid),
		"roster": game.show_roster,
		"graphs": game.show_graphs,
		"power order": game.show_power_order,
		"reference": game.show_reference,
		"expeditions": game.show_surface,
		"life": game.show_life.bind(Reports.dwellers(game.grid)[0].id),
		"choosing a worker": game.assignments.choose_worker.bind(_workplace()),
		"choosing a job":
		game.assignments.choose_job.bind(VaultAdvice.of(game.grid).workers(_workplace())[0]),
		"terminal": game.terminal.open,
		"decision":
		(game.get_node("%Decision") as DecisionScreen).show_vault.bind(
			Sample.vault_with_decision()
		),
		"ending": (game.get_node("%Ending") as EndingScreen).show_vault.bind(Sample.won_vault()),
		"defeat": (game.get_node("%Defeat") as DefeatScreen).explain.bind(Sample.lost_vault()),
		"pause": game.pause_requested.emit,
	}
	for page: String in game.headquarters.page_ids():
		screens["Headquarters: " + page] = game.show_headquarters.bind(page)
	await settle(FRAMES)
	for title: String in screens:
		await _measure(title, screens[title], MOST_MSEC)
	var turn: Callable = game.headquarters.turn_to.bind("laws")
	await _measure("turning a page", turn, MOST_MSEC, [game.show_headquarters.bind("weather")])
	var pick: Callable = (
		(game.get_node("%Expeditions").get_node("%Party") as PartyPane).choice_requested.emit
	)
	await _measure("choosing a traveller", pick, MOST_MSEC, [game.show_surface])
	await _measure_menus()

	await _open_vault(Slot.CROWDED)
	await _measure("roster", game.show_roster, 2.0 * MOST_MSEC)
	await _measure_sifting()
	return is_met


func _open_vault(slot: Slot) -> void:
	await load_vault(slot)
	# A prepared save earns a dozen achievements, whose cards would come in the midst of the timing.
	game.get_node("Interface/Toast").queue_free()
	await _close_screens()
	print(
		(
			"\n%d dwellers: the slowest frame's scripts, ms, and the frame that shows the screen"
			% game.people.population()
		)
	)


# These are screens of their own, which the player opens from the pause menu.
func _measure_menus() -> void:
	var pause: Callable = game.pause_requested.emit
	var settings: SettingsMenu = game.get_node("%PauseMenu").get_node("%SettingsMenu")
	await _measure("settings", settings.open, MOST_MSEC, [pause])
	var menu: SaveMenu = game.get_node("%PauseMenu").get_node("%SaveMenu")
	var turn: Callable = (menu.get_node("%Tabs") as TabBar).set_current_tab.bind(1)
	SaveManager.autosave()
	await _measure("Load, one vault", menu.open, MOST_MSEC, [pause])
	await _measure("its autosaves", turn, MOST_MSEC, [pause, menu.open])
	_copy_autosaves()
	await _measure("Load, %d vaults" % MANY_VAULTS, menu.open, MOST_MSEC, [pause])
	await _measure("their autosaves", turn, MOST_MSEC, [pause, menu.open], MANY_VAULTS + FRAMES)


func _measure_sifting() -> void:
	var roster: Roster = game.get_node("%Roster")
	var search: LineEdit = roster.get_node("%Search")
	var type: Callable = func() -> void:
		search.text = "а" if search.text != "а" else "о"
		search.text_changed.emit(search.text)
	var table: Table = roster.get_node("%Table")
	var sort: Callable = table.column_title_clicked.emit.bind(Roster.MOOD, MOUSE_BUTTON_LEFT)
	await _measure("sorting it", sort, 2.0 * MOST_MSEC, [game.show_roster])
	await _measure("searching it", type, 2.0 * MOST_MSEC, [game.show_roster])


## [param before] are the steps that lead to the screen, which are not timed.
func _measure(
	title: String, open: Callable, most: float, before: Array[Callable] = [], frames: int = FRAMES
) -> void:
	for time: String in ["first", "again"]:
		for step: Callable in before:
			step.call()
			await settle(FRAMES)
		var meter: FrameMeter = FrameMeter.new(get_tree())
		await meter.watch(1, open)
		while _open_screens().any(func(one: Overlay) -> bool: return one.pacer.is_filling_view):
			await meter.watch(1)
		var shown_in: int = meter.scripts.size()
		while is_busy() or _is_listing():
			await meter.watch(1)
		await meter.watch(frames)
		var slowest: float = meter.scripts.max()
		report("%s, %s (frame %d)" % [title, time, shown_in], slowest, most)
		await _close_screens()


func _is_listing() -> bool:
	for screen: Node in _open_screens():
		var table: Table = screen.get_node_or_null("%Table")
		if table and table.is_processing():
			return true
	return false


func _workplace() -> Vector2i:
	var rooms: Array[RoomStateReport] = Reports.room_states(game.grid)
	return rooms[rooms.find_custom(func(room: RoomStateReport) -> bool: return room.jobs > 0)].cell


func _open_screens() -> Array[Node]:
	return get_tree().get_nodes_in_group(Overlay.OPEN_GROUP)


func _close_screens() -> void:
	for screen: Overlay in _open_screens():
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
