class_name LogFile
extends Logger
## Writes the log in the engine's stead, without the false errors of its release template.
##
## That template fails to find its own signals' connections again, and says so whenever a control
## leaves a container (godot#89657). The engine's logger can be neither filtered nor stopped.

## Only the engine's own methods have no name, so no error of the game's ends like this.
const FALSE_ENDINGS: PackedStringArray = ["callable: ''.", "given callable '' in that object."]
## By [enum Logger.ErrorType].
const HEADINGS: PackedStringArray = ["ERROR", "WARNING", "SCRIPT ERROR", "SHADER ERROR"]

var _file: FileAccess
var _mutex: Mutex = Mutex.new()


## Puts a copy in the place of the engine's file, which is left with no name until the game ends.
## Where an open file can't be removed, as on Windows, the engine's stays.
func take_over(path: String) -> void:
	var so_far: PackedByteArray = FileAccess.get_file_as_bytes(path)
	if DirAccess.remove_absolute(path) != OK:
		return
	_file = FileAccess.open(path, FileAccess.WRITE)
	if _file:
		_write(so_far.get_string_from_utf8())
		OS.add_logger(self)


func _log_message(message: String, _is_error: bool) -> void:
	_write(message)


func _log_error(
	function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_notifies_editor: bool,
	type: int,
	backtraces: Array[ScriptBacktrace]
) -> void:
	var what: String = rationale if rationale else code
	for ending: String in FALSE_ENDINGS:
		if what.ends_with(ending):
			return
	var text: String = "%s: %s\n   at: %s (%s:%d)\n" % [HEADINGS[type], what, function, file, line]
	for backtrace: ScriptBacktrace in backtraces:
		if not backtrace.is_empty():
			text += backtrace.format(3) + "\n"
	_write(text)


# Any thread may log. Each entry is flushed, since the next thing may be a crash.
func _write(text: String) -> void:
	_mutex.lock()
	_file.store_string(text)
	_file.flush()
	_mutex.unlock()
