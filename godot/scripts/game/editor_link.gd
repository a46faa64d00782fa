extends Node
## Asks a decision when the editor's dock says so. It is loaded only while a debugger is attached.

const PREFIX: String = "vault_designer"

## The decision to ask once the data has been reloaded, which makes a new scene.
static var _waiting: String = ""

@onready var _session: Session = get_parent()


func _enter_tree() -> void:
	EngineDebugger.register_message_capture(PREFIX, _on_message)
	SaveManager.reloaded.connect(_ask, CONNECT_DEFERRED)
	_send("listening", true)


func _exit_tree() -> void:
	EngineDebugger.unregister_message_capture(PREFIX)
	SaveManager.reloaded.disconnect(_ask)
	_send("listening", false)


func _on_message(message: String, data: Array) -> bool:
	if message != "ask":
		return false
	_waiting = data[0]
	# The debugger may deliver a message in the middle of any script.
	(_reload if data[1] else _ask).call_deferred()
	return true


func _reload() -> void:
	if SaveManager.reload_data():
		_waiting = ""
		_send("not_reloaded", SaveManager.last_error)
	else:
		Mods.apply()


func _ask() -> void:
	if not _waiting:
		return
	var code: String = _session.grid.apply_command(Command.ask(_waiting))
	_waiting = ""
	_send("asked", Phrases.refusal(code) if code else "")
	_session.decision_requested.emit()


static func _send(message: String, value: Variant) -> void:
	EngineDebugger.send_message("%s:%s" % [PREFIX, message], [value])
