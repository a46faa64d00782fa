extends Bench
## What a frame costs at the highest speed. `docs/programmers/performance.md` has the figures.

const MOST_CALLS: int = 250
const MOST_TIMES_EMPTY: float = 6.0
const MOST_SCRIPT_MSEC: float = 3.0
const MOST_RARE_MSEC: float = 8.0
## For a day's first frame, and for an autosave's.
const MOST_DAILY_MSEC: float = 12.0
## What the allocator and the font cache wander by.
const SLACK_MIB: float = 4.0
const ROUNDS: int = 5
const FRAMES: int = 30
const HOUR_OF_TICKS: int = 36000
## Added to each frame of the hour, so that it passes in about a minute.
const EXTRA_TICKS: int = 40

var _began_a_day: bool = false


func work() -> bool:
	print(
		(
			"%s, %s"
			% [
				RenderingServer.get_current_rendering_method(),
				RenderingServer.get_video_adapter_name()
			]
		)
	)
	for slot: Slot in [Slot.FULL, Slot.DEEP]:
		await load_vault(slot)
		var cells: int = 0
		for room: Dictionary in game.grid.rooms():
			cells += room["width"]
		var title: String = "standard" if slot == Slot.FULL else "deep"
		print("\n%s: %d dwellers, %d cells" % [title, game.people.population(), cells])
		game.grid.happened.connect(_on_happened)
		game.selection.select_room(Vector2i(game.grid.shaft_column() - 1, 0))
		await _measure("as it opens, with a room's panel")
		aim(Vector2(720.0, 800.0 if slot == Slot.DEEP else 300.0), 0.0)
		await _measure("from furthest away")
		aim(Vector2(560.0, 100.0), 2.0)
		await _measure("close up")
		aim(Vector2(720.0, 300.0), 0.85)
		await _soak()
	return is_met


## The machine's speed drifts, so the vault and the empty scene take turns.
func _measure(view: String) -> void:
	await settle(20)
	var vault: FrameMeter = FrameMeter.new(get_tree())
	var ratios: Array[float] = []
	var empties: Array[float] = []
	for turn: int in ROUNDS:
		await vault.watch(FRAMES, _hurry)
		empties.append(await _time_empty_scene())
		ratios.append(FrameMeter.median(vault.whole.slice(-FRAMES)) / empties[-1])
	var times: Array[float] = [FrameMeter.median(vault.whole), FrameMeter.median(empties)]
	print("  %s: %.1f ms a frame, beside %.1f ms empty" % ([view] + times))
	report("draw calls, at most", vault.most_calls, MOST_CALLS)
	report("times the empty scene", FrameMeter.median(ratios), MOST_TIMES_EMPTY)
	report("scripts and simulation, ms", FrameMeter.median(vault.scripts), MOST_SCRIPT_MSEC)
	report("the same, 99th percentile", FrameMeter.percentile(vault.scripts, 99.0), MOST_RARE_MSEC)


func _time_empty_scene() -> float:
	var layers: Array[Node] = [game]
	layers += game.find_children("*", "CanvasLayer", true, false)
	var shown: Array[Node] = layers.filter(func(node: Node) -> bool: return node.get("visible"))
	game.process_mode = Node.PROCESS_MODE_DISABLED
	for node: Node in shown:
		node.set("visible", false)
	var empty: FrameMeter = FrameMeter.new(get_tree())
	await empty.watch(FRAMES)
	for node: Node in shown:
		node.set("visible", true)
	game.process_mode = Node.PROCESS_MODE_INHERIT
	await settle(3)
	if empty.most_calls > 0:
		push_error("The empty scene is not empty.")
	return FrameMeter.median(empty.whole)


## Visitors and news come and go, so the least of the hour's second and last quarters are compared.
func _soak() -> void:
	await settle(10)
	var start: int = game.time.tick()
	var meter: FrameMeter = FrameMeter.new(get_tree())
	var dawns: Array[float] = []
	var autosaves: Array[float] = []
	var nodes: Array[float] = [INF, INF, INF, INF]
	var memory: Array[float] = [INF, INF, INF, INF]
	var people: int = game.people.population()
	while game.time.tick() < start + HOUR_OF_TICKS and not game.time.is_lost():
		var quarter: int = floori(4.0 * (game.time.tick() - start) / HOUR_OF_TICKS)
		_began_a_day = false
		# The hour before an autosave passes as it does in play.
		var is_late: bool = game.time.date()["hour"] == 23
		await meter.watch(1, _hurry.bind(0 if is_late else EXTRA_TICKS))
		if _began_a_day:
			dawns.append(meter.scripts[-1])
			while game.is_autosave_due():
				await meter.watch(1, _hurry)
			autosaves.append(meter.scripts[-1])
		nodes[quarter] = minf(nodes[quarter], _spare_nodes())
		memory[quarter] = minf(memory[quarter], _resident_mib())
	if game.time.is_lost():
		push_error("The vault was lost before the hour was over.")
	print(
		(
			"  an hour: %d dwellers, then %d; %.0f nodes, %.0f MiB"
			% [people, game.people.population(), nodes[3], memory[3]]
		)
	)
	var slowest: float = autosaves.max()
	report("slowest of %d autosaves' frames, ms" % autosaves.size(), slowest, MOST_DAILY_MSEC)
	slowest = dawns.max()
	report("slowest of the days' first frames, ms", slowest, MOST_DAILY_MSEC)
	report("growth in nodes", nodes[3] - nodes[1], 0.0)
	report("growth in memory, MiB", memory[3] - memory[1], SLACK_MIB)


## Bad news slows the game down, and a new act's screen stops it.
func _hurry(ticks: int = 0) -> void:
	for screen: Overlay in get_tree().get_nodes_in_group(Overlay.OPEN_GROUP):
		screen.close()
	if game.clock.speed_level != 3:
		game.clock.speed_level = 3
	if ticks > 0:
		game.time.advance(ticks)


## All but a figure for each person, a button for each alert and a sheet for each rain or snow.
func _spare_nodes() -> float:
	var crowd: Crowd = (game.get_node("%View") as VaultView).world.crowd
	var one: Walker = crowd.walkers.values()[0]
	var each: int = one.find_children("*", "", true, false).size() + 1
	var people: int = game.people.population() + game.people.visitors().size()
	var alerts: Array[Node] = game.hud.get_node("%Alerts").get_children()
	var shown: int = (
		alerts.filter(func(alert: Node) -> bool: return not alert.is_queued_for_deletion()).size()
	)
	shown += game.find_child("Surface").get_node("Weather").get_child_count()
	return Performance.get_monitor(Performance.OBJECT_NODE_COUNT) - people * each - shown


## The whole process, so that Rust's memory counts too.
func _resident_mib() -> float:
	var pages: String = FileAccess.open("/proc/self/statm", FileAccess.READ).get_line()
	return pages.get_slice(" ", 1).to_float() * 4096.0 / 1048576.0


func _on_happened(event: Dictionary) -> void:
	_began_a_day = _began_a_day or event["type"] == "new_day"
