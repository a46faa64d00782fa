@tool
extends EditorPlugin
## Joins the dock to the editor: to its history, its debugger, and its saving, running and closing.

const Document := preload("document.gd")
const Dock := preload("dock.gd")
const DockText := preload("dock_text.gd")
const GameLink := preload("decisions/game_link.gd")

const DATA: String = "res://godot/data"
const DOCK: String = "res://addons/vault_designer/dock.tscn"
## The section of the project's editor metadata that keeps a draft between two starts.
const METADATA_SECTION: String = "vault_designer"

var _document: Document
var _dock: Dock
var _frame: EditorDock
var _link: GameLink
## True after the editor has asked "Save before closing?", until the next save or change. If it
## closes meanwhile, the designer chose to discard the draft.
var _is_discarded: bool = false


func _enter_tree() -> void:
	# A headless import or export needs no dock.
	if DisplayServer.get_name() == "headless":
		return
	DockText.install()
	_document = Document.new(DATA)
	Document.current = _document
	_restore_draft()
	_document.step_made.connect(_add_to_history)
	_document.opened.connect(_on_opened)
	get_undo_redo().history_changed.connect(_cancel_discard)
	get_undo_redo().version_changed.connect(_cancel_discard)
	_add_dock()
	_link = GameLink.new()
	_link.document = _document
	_link.replied.connect(_dock.preview.tell)
	_dock.preview.ask_requested.connect(_link.ask)
	add_debugger_plugin(_link)


func _exit_tree() -> void:
	if not _document:
		return
	# The editor doesn't offer to save the draft when the plugin is disabled, or when it closes with
	# an unsaved scene. So the draft is kept for the next start.
	var step: Array = [{}, {}] if _is_discarded else Array(_document.unsaved_step())
	_settings().set_project_metadata(METADATA_SECTION, "draft", Marshalls.variant_to_base64(step))
	get_undo_redo().history_changed.disconnect(_cancel_discard)
	get_undo_redo().version_changed.disconnect(_cancel_discard)
	remove_debugger_plugin(_link)
	remove_dock(_frame)
	_frame.queue_free()
	_link = null
	_document = null
	Document.current = null
	DockText.uninstall()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and _document:
		_document.reread()


func _get_unsaved_status(for_scene: String) -> String:
	if for_scene or not _document or _document.unsaved().is_empty():
		return ""
	_is_discarded = true
	var lines: PackedStringArray = [
		DockText.translate("Save the changes to the data before closing?")
	]
	for file: String in _document.unsaved():
		lines.append("%s: %s" % [file, ", ".join(_document.unsaved()[file].keys())])
	for mistake: MistakeReport in _document.mistakes().slice(0, 1):
		lines.append("\n" + mistake.text)
	return "\n".join(lines)


func _save_external_data() -> void:
	_save()


func _build() -> bool:
	if not _document:
		return true
	if not _save():
		return false
	for mistake: MistakeReport in _document.mistakes().slice(0, 1):
		_complain(mistake.text)
	return _document.mistakes().is_empty()


func _restore_draft() -> void:
	var folder: String = _settings().get_project_metadata(METADATA_SECTION, "mod", "")
	var kept: String = _settings().get_project_metadata(METADATA_SECTION, "draft", "")
	_settings().set_project_metadata(METADATA_SECTION, "draft", "")
	if folder and not DirAccess.dir_exists_absolute(folder):
		_settings().set_project_metadata(METADATA_SECTION, "mod", "")
		return
	if folder:
		_document.mod_folder = folder
	if kept:
		var step: Array = Marshalls.base64_to_variant(kept)
		_document.apply.callv(step)


func _add_dock() -> void:
	var scene: PackedScene = load(DOCK)
	_dock = scene.instantiate()
	_dock.set_translation_domain(DockText.DOMAIN)
	_frame = EditorDock.new()
	_frame.title = DockText.translate("Data")
	_frame.layout_key = METADATA_SECTION
	_frame.default_slot = EditorDock.DOCK_SLOT_BOTTOM
	_frame.available_layouts = EditorDock.DOCK_LAYOUT_HORIZONTAL | EditorDock.DOCK_LAYOUT_FLOATING
	_frame.add_child(_dock)
	add_dock(_frame)
	_dock.open(_document)
	_dock.checked.connect(_mark_tab)
	_dock.bar.save_requested.connect(_save)
	_dock.bar.files_written.connect(EditorInterface.get_resource_filesystem().scan)


## An icon on the tab shows a mistake even while the dock is closed.
func _mark_tab() -> void:
	_frame.force_show_icon = not _document.mistakes().is_empty()
	_frame.icon_name = &"StatusError" if _frame.force_show_icon else &""


func _cancel_discard() -> void:
	_is_discarded = false


func _save() -> bool:
	_cancel_discard()
	if not _document or _document.save():
		return true
	_complain(DockText.translate("Not saved: %s") % _document.save_errors[0])
	return false


## A dialog would lose the keyboard to the editor's own progress window.
func _complain(text: String) -> void:
	_frame.make_visible()
	EditorInterface.get_editor_toaster().push_toast(text, EditorToaster.SEVERITY_ERROR)


func _add_to_history(title: String, before: Dictionary, after: Dictionary) -> void:
	var history: EditorUndoRedoManager = get_undo_redo()
	# The draft belongs to no scene, so it uses the global history and marks no scene as unsaved.
	history.create_action(title, UndoRedo.MERGE_DISABLE, _document, false, false)
	history.add_do_method(self, &"_replay", before, after)
	history.add_undo_method(self, &"_replay", after, before)
	history.commit_action(false)


func _replay(before: Dictionary, after: Dictionary) -> void:
	_document.apply(before, after)
	var file: String = after.keys()[0]
	var entries: Dictionary = after[file]
	_dock.choose(file, str(entries.keys()[0]))


## The steps so far were made in other files.
func _on_opened() -> void:
	get_undo_redo().clear_history(EditorUndoRedoManager.GLOBAL_HISTORY, false)
	_settings().set_project_metadata(METADATA_SECTION, "mod", _document.mod_folder)


func _settings() -> EditorSettings:
	return EditorInterface.get_editor_settings()
