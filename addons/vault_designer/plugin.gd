@tool
extends EditorPlugin
## Joins the dock to the editor: to its Inspector, its history, and its saving, running and closing.

const Book := preload("book.gd")
const Dock := preload("dock.gd")
const InspectedKind := preload("inspected_kind.gd")
const Labeller := preload("labeller.gd")
const Words := preload("words.gd")

const DATA: String = "res://godot/data"
const DOCK: String = "res://addons/vault_designer/dock.tscn"
## The section of the project's editor metadata that keeps a draft between two starts.
const KEPT: String = "vault_designer"

var _book: Book
var _kind: InspectedKind
var _dock: Dock
var _frame: EditorDock
var _labeller: Labeller
## The editor has offered to save the draft, and nothing has been saved or changed since.
var _is_given_up: bool = false


func _enter_tree() -> void:
	# An import or an export has nobody to show a dock to.
	if DisplayServer.get_name() == "headless":
		return
	Words.install()
	_book = Book.new(DATA)
	var kept: String = _settings().get_project_metadata(KEPT, "step", "")
	if kept:
		var step: Array = Marshalls.base64_to_variant(kept)
		_book.apply.callv(step)
		_settings().set_project_metadata(KEPT, "step", "")
	_book.stepped.connect(_remember)
	_kind = InspectedKind.new(_book)
	_labeller = Labeller.new()
	add_inspector_plugin(_labeller)
	EditorInterface.get_inspector().property_edited.connect(_on_property_edited)
	get_undo_redo().history_changed.connect(_resume)
	get_undo_redo().version_changed.connect(_resume)
	_add_dock()


func _exit_tree() -> void:
	if not _book:
		return
	# The editor doesn't ask when the plugin is disabled, or when it closes over an unsaved scene.
	var step: Array = [{}, {}] if _is_given_up else Array(_book.unsaved_step())
	_settings().set_project_metadata(KEPT, "step", Marshalls.variant_to_base64(step))
	if _is_inspecting():
		EditorInterface.inspect_object(null)
	EditorInterface.get_inspector().property_edited.disconnect(_on_property_edited)
	get_undo_redo().history_changed.disconnect(_resume)
	get_undo_redo().version_changed.disconnect(_resume)
	remove_inspector_plugin(_labeller)
	remove_dock(_frame)
	_frame.queue_free()
	_book.changed.disconnect(_mark_tab)
	_book = null
	Words.uninstall()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and _book and _book.look_again():
		_show_afresh()


func _get_unsaved_status(for_scene: String) -> String:
	if for_scene or not _is_unsaved():
		return ""
	_is_given_up = true
	var question: String = Words.say("Save the changes to these rooms before closing?")
	question += "\n" + ", ".join(_book.draft.unsaved())
	return question + "\n\n" + _book.trouble() if _book.trouble() else question


func _save_external_data() -> void:
	_save()


func _build() -> bool:
	return _save()


func _add_dock() -> void:
	var scene: PackedScene = load(DOCK)
	_dock = scene.instantiate()
	_dock.set_translation_domain(Words.DOMAIN)
	_dock.chosen.connect(_inspect)
	_dock.save_asked.connect(_save)
	_frame = EditorDock.new()
	_frame.title = Words.say("Rooms")
	_frame.layout_key = KEPT
	_frame.default_slot = EditorDock.DOCK_SLOT_BOTTOM
	_frame.available_layouts = EditorDock.DOCK_LAYOUT_HORIZONTAL | EditorDock.DOCK_LAYOUT_FLOATING
	_frame.add_child(_dock)
	add_dock(_frame)
	_dock.open(_book)
	_book.changed.connect(_mark_tab)
	_mark_tab()


## The tab tells of a mistake while the dock is closed.
func _mark_tab() -> void:
	_frame.icon_name = &"StatusError" if _book.mistake else &""
	_frame.force_show_icon = not _book.mistake.is_empty()


func _resume() -> void:
	_is_given_up = false


func _save() -> bool:
	_resume()
	if not _is_unsaved():
		return true
	_book.save()
	_show_afresh()
	# A dialog would lose the keyboard to the editor's own progress window.
	if _book.refusal:
		_frame.make_visible()
		EditorInterface.get_editor_toaster().push_toast(
			_book.trouble(), EditorToaster.SEVERITY_ERROR
		)
	return not _book.refusal


func _remember(title: String, before: Dictionary, after: Dictionary) -> void:
	var history: EditorUndoRedoManager = get_undo_redo()
	# The draft is no part of a scene: it has the global history, and marks no scene as unsaved.
	history.create_action(title, UndoRedo.MERGE_ENDS, _book, false, false)
	history.add_do_method(self, &"_replay", before, after)
	history.add_undo_method(self, &"_replay", after, before)
	history.commit_action(false)


func _replay(before: Dictionary, after: Dictionary) -> void:
	_book.apply(before, after)
	_dock.choose(str(after.keys()[0]))


## Shows a kind in the Inspector, or with "" stops showing one.
func _inspect(id: String) -> void:
	if id:
		_kind.open(id)
		EditorInterface.inspect_object(_kind, "", true)
	elif _is_inspecting():
		EditorInterface.inspect_object(null)


func _show_afresh() -> void:
	if _kind.id in _book.kinds:
		_kind.open(_kind.id)
	else:
		_inspect("")


func _on_property_edited(property: String) -> void:
	if _is_inspecting():
		_kind.commit(property)


func _is_inspecting() -> bool:
	return EditorInterface.get_inspector().get_edited_object() == _kind


func _is_unsaved() -> bool:
	return _book and not _book.draft.unsaved().is_empty()


func _settings() -> EditorSettings:
	return EditorInterface.get_editor_settings()
