@tool
extends EditorPlugin
## Joins the dock to the editor: to its Inspector, its history, and its saving, running and closing.

const Document := preload("document.gd")
const Dock := preload("dock.gd")
const InspectedKind := preload("inspected_kind.gd")
const InspectorPlugin := preload("inspector_plugin.gd")
const DockText := preload("dock_text.gd")

const DATA: String = "res://godot/data"
const DOCK: String = "res://addons/vault_designer/dock.tscn"
## The section of the project's editor metadata that keeps a draft between two starts.
const METADATA_SECTION: String = "vault_designer"

var _document: Document
var _kind: InspectedKind
var _dock: Dock
var _frame: EditorDock
var _inspector_plugin: InspectorPlugin
## True after the editor has asked "Save before closing?", until the next save or change. If it
## closes meanwhile, the designer chose to discard the draft.
var _is_discarded: bool = false


func _enter_tree() -> void:
	# A headless import or export needs no dock.
	if DisplayServer.get_name() == "headless":
		return
	DockText.install()
	_document = Document.new(DATA)
	var kept: String = _settings().get_project_metadata(METADATA_SECTION, "step", "")
	if kept:
		var step: Array = Marshalls.base64_to_variant(kept)
		var before: Dictionary = step[0]
		var after: Dictionary = step[1]
		_document.apply(before, after)
		_settings().set_project_metadata(METADATA_SECTION, "step", "")
	_document.step_made.connect(_add_to_history)
	_kind = InspectedKind.new(_document)
	_inspector_plugin = InspectorPlugin.new()
	add_inspector_plugin(_inspector_plugin)
	EditorInterface.get_inspector().property_edited.connect(_on_property_edited)
	get_undo_redo().history_changed.connect(_cancel_discard)
	get_undo_redo().version_changed.connect(_cancel_discard)
	_add_dock()


func _exit_tree() -> void:
	if not _document:
		return
	# The editor doesn't offer to save the draft when the plugin is disabled, or when it closes with
	# an unsaved scene. So the draft is kept for the next start.
	var step: Array = [{}, {}] if _is_discarded else Array(_document.unsaved_step())
	_settings().set_project_metadata(METADATA_SECTION, "step", Marshalls.variant_to_base64(step))
	if _is_inspecting():
		EditorInterface.inspect_object(null)
	EditorInterface.get_inspector().property_edited.disconnect(_on_property_edited)
	get_undo_redo().history_changed.disconnect(_cancel_discard)
	get_undo_redo().version_changed.disconnect(_cancel_discard)
	remove_inspector_plugin(_inspector_plugin)
	remove_dock(_frame)
	_frame.queue_free()
	_document.changed.disconnect(_mark_tab)
	_document = null
	DockText.uninstall()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and _document and _document.reread():
		_reload_inspector()


func _get_unsaved_status(for_scene: String) -> String:
	if for_scene or not _is_unsaved():
		return ""
	_is_discarded = true
	var question: String = DockText.translate("Save the changes to these rooms before closing?")
	question += "\n" + ", ".join(_document.draft.unsaved())
	return question + "\n\n" + _document.problem() if _document.problem() else question


func _save_external_data() -> void:
	_save()


func _build() -> bool:
	return _save()


func _add_dock() -> void:
	var scene: PackedScene = load(DOCK)
	_dock = scene.instantiate()
	_dock.set_translation_domain(DockText.DOMAIN)
	_dock.chosen.connect(_inspect)
	_dock.save_requested.connect(_save)
	_frame = EditorDock.new()
	_frame.title = DockText.translate("Rooms")
	_frame.layout_key = METADATA_SECTION
	_frame.default_slot = EditorDock.DOCK_SLOT_BOTTOM
	_frame.available_layouts = EditorDock.DOCK_LAYOUT_HORIZONTAL | EditorDock.DOCK_LAYOUT_FLOATING
	_frame.add_child(_dock)
	add_dock(_frame)
	_dock.open(_document)
	_document.changed.connect(_mark_tab)
	_mark_tab()


## An icon on the tab shows a mistake even while the dock is closed.
func _mark_tab() -> void:
	_frame.icon_name = &"StatusError" if _document.mistake else &""
	_frame.force_show_icon = _document.mistake != null


func _cancel_discard() -> void:
	_is_discarded = false


func _save() -> bool:
	_cancel_discard()
	if not _is_unsaved():
		return true
	_document.save()
	_reload_inspector()
	# A dialog would lose the keyboard to the editor's own progress window.
	if _document.save_error:
		_frame.make_visible()
		EditorInterface.get_editor_toaster().push_toast(
			_document.problem(), EditorToaster.SEVERITY_ERROR
		)
	return not _document.save_error


func _add_to_history(title: String, before: Dictionary, after: Dictionary) -> void:
	var history: EditorUndoRedoManager = get_undo_redo()
	# The draft belongs to no scene, so it uses the global history and marks no scene as unsaved.
	history.create_action(title, UndoRedo.MERGE_ENDS, _document, false, false)
	history.add_do_method(self, &"_replay", before, after)
	history.add_undo_method(self, &"_replay", after, before)
	history.commit_action(false)


func _replay(before: Dictionary, after: Dictionary) -> void:
	_document.apply(before, after)
	_dock.choose(str(after.keys()[0]))


## Shows a kind in the Inspector, or with "" stops showing one.
func _inspect(id: String) -> void:
	if id:
		_kind.open(id)
		EditorInterface.inspect_object(_kind, "", true)
	elif _is_inspecting():
		EditorInterface.inspect_object(null)


func _reload_inspector() -> void:
	if _kind.id in _document.kinds:
		_kind.open(_kind.id)
	else:
		_inspect("")


func _on_property_edited(property: String) -> void:
	if _is_inspecting():
		_kind.commit(property)


func _is_inspecting() -> bool:
	return EditorInterface.get_inspector().get_edited_object() == _kind


func _is_unsaved() -> bool:
	return _document and not _document.draft.unsaved().is_empty()


func _settings() -> EditorSettings:
	return EditorInterface.get_editor_settings()
