@tool
extends EditorDebuggerPlugin
## Has the running game ask a decision. `godot/scripts/game/editor_link.gd` is the other end.

signal replied(text: String)

const DockText := preload("../dock_text.gd")
const Document := preload("../document.gd")

const PREFIX: String = "vault_designer"

var document: Document

## The session whose game has a vault open, or null.
var _listener: EditorDebuggerSession
## The document's stamp when the game last read the data, and when it was last asked to.
var _read: int = 0
var _sent: int = 0


func _setup_session(session_id: int) -> void:
	get_session(session_id).started.connect(_on_started)


func _has_capture(capture: String) -> bool:
	return capture == PREFIX


func _capture(message: String, data: Array, session_id: int) -> bool:
	match message.get_slice(":", 1):
		"listening":
			_listener = get_session(session_id) if data[0] else null
		"not_reloaded":
			replied.emit(DockText.translate("The game could not reload the data: %s") % data[0])
		"asked":
			_read = _sent
			var refusal: String = DockText.translate("The game refused: %s") % data[0]
			replied.emit(refusal if data[0] else DockText.translate("The game is asking it."))
	return true


## The game reads files, so unsaved changes are saved first.
func ask(id: String) -> void:
	if not _listener or not _listener.is_active():
		replied.emit(DockText.translate("Run the game and open a vault first."))
	elif not document.save():
		replied.emit(DockText.translate("Not saved: %s") % document.save_errors[0])
	else:
		_sent = document.stamp()
		_listener.send_message(PREFIX + ":ask", [id, _sent != _read])


func _on_started() -> void:
	_listener = null
	_read = document.stamp()
