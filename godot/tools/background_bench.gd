extends Bench
## The processor time that the game takes in the background, against what it takes in play.

const MOST_PERCENT: float = 10.0
const ROUNDS: int = 3
## A whole number of the background's pictures.
const SECONDS: float = 6.0

var _other_program: int = 0


func work() -> bool:
	if OS.execute("which", ["xmessage"]) != 0:
		push_error("This needs xmessage, which Debian has in x11-utils.")
		return false
	await load_vault(Slot.FULL)
	await settle(20)
	await _measure("minimised", _minimise)
	await _measure("without the focus", _unfocus)
	GameSettings.set_value("stop_in_background", false)
	await _measure("the same, with time running", _unfocus)
	return is_met


## The machine's speed drifts, so play and the background take turns.
func _measure(title: String, leave: Callable) -> void:
	var playing: Array[float] = []
	var resting: Array[float] = []
	var percents: Array[float] = []
	for turn: int in ROUNDS:
		playing.append(await _cores_used())
		leave.call()
		if not await _comes_to_rest(true):
			return
		resting.append(await _cores_used())
		percents.append(100.0 * resting[-1] / playing[-1])
		if _other_program > 0:
			OS.kill(_other_program)
			_other_program = 0
		OS.execute("xdotool", ["windowactivate", _window_id()])
		if not await _comes_to_rest(false):
			return
	var cores: Array = [title, FrameMeter.median(resting), FrameMeter.median(playing)]
	print("  %s: %.3f of a core, beside %.3f in play" % cores)
	report("percent of play", FrameMeter.median(percents), MOST_PERCENT)


func _minimise() -> void:
	OS.execute("xdotool", ["windowminimize", _window_id()])


## The other window is small, so the game's stays in view.
func _unfocus() -> void:
	_other_program = OS.create_process("xmessage", ["Another window"])


func _window_id() -> String:
	return str(DisplayServer.window_get_native_handle(DisplayServer.WINDOW_HANDLE))


func _comes_to_rest(is_resting: bool) -> bool:
	var deadline: int = Time.get_ticks_msec() + 20000
	while GameSettings.background.is_resting != is_resting:
		if Time.get_ticks_msec() > deadline:
			push_error("The game did not notice that its window's focus changed.")
			is_met = false
			return false
		await get_tree().process_frame
	await settle(3)
	return true


func _cores_used() -> float:
	game.clock.speed_level = 1
	var began: int = Time.get_ticks_msec()
	var before: float = _processor_seconds()
	while Time.get_ticks_msec() - began < SECONDS * 1000.0:
		await get_tree().process_frame
	return (_processor_seconds() - before) * 1000.0 / (Time.get_ticks_msec() - began)


## Of all the threads, in the program and in the kernel. Linux counts in hundredths of a second.
func _processor_seconds() -> float:
	var line: String = FileAccess.open("/proc/self/stat", FileAccess.READ).get_line()
	var fields: PackedStringArray = line.rsplit(") ", true, 1)[1].split(" ")
	return (fields[11].to_int() + fields[12].to_int()) / 100.0
