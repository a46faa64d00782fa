@tool
extends VBoxContainer
## The list of kinds with its buttons, and the first mistake. It does nothing until `open`, so
## that it doesn't alter its own scene while that is being edited.

## A kind is to be shown in the Inspector, or with "" none.
signal chosen(id: String)
signal save_requested

const Document := preload("document.gd")
const IdDialog := preload("id_dialog.gd")
const StewardPanel := preload("steward_panel.gd")
const DockText := preload("dock_text.gd")

const ICON: String = "res://godot/art/rooms/%s.svg"
const NO_ICON: String = "res://godot/art/ui/unknown.svg"

var _document: Document
var _id: String = ""
## The kind that the id dialog will copy, if any.
var _original: String = ""

@onready var _list: Tree = %List
@onready var _add: Button = %Add
@onready var _duplicate: Button = %Duplicate
@onready var _remove: Button = %Remove
@onready var _revert: Button = %Revert
@onready var _save: Button = %Save
@onready var _mistake: Button = %Mistake
@onready var _steward: StewardPanel = %Steward
@onready var _id_dialog: IdDialog = %IdDialog
@onready var _removal: ConfirmationDialog = %Removal


func _notification(what: int) -> void:
	if what in [NOTIFICATION_THEME_CHANGED, NOTIFICATION_TRANSLATION_CHANGED] and _document:
		_refresh.call_deferred()


func open(document: Document) -> void:
	_document = document
	_document.changed.connect(_refresh)
	custom_minimum_size *= get_theme_default_base_scale()
	_list.set_column_expand_ratio(0, 3)
	_list.set_column_expand_ratio(1, 2)
	_list.item_selected.connect(_on_item_selected, CONNECT_DEFERRED)
	_add.pressed.connect(func() -> void: _ask_for_id(""))
	_duplicate.pressed.connect(func() -> void: _ask_for_id(_id))
	_remove.pressed.connect(_ask_to_remove)
	_revert.pressed.connect(_on_revert_pressed)
	_save.pressed.connect(save_requested.emit)
	_mistake.pressed.connect(_on_mistake_pressed)
	_id_dialog.answered.connect(_on_id_answered)
	_removal.confirmed.connect(_on_removal_confirmed)
	_steward.open(document)
	_refresh()


## Selects a kind and has it shown. One that isn't there clears the selection.
func choose(id: String) -> void:
	_id = id if id in _document.kinds else ""
	_refresh()
	if _list.get_selected():
		_list.scroll_to_item(_list.get_selected())
	chosen.emit(_id)


func _refresh() -> void:
	_fill_list()
	_add.icon = _editor_icon("Add")
	_duplicate.icon = _editor_icon("Duplicate")
	_remove.icon = _editor_icon("Remove")
	_duplicate.disabled = _id not in _document.kinds
	_remove.disabled = _duplicate.disabled
	_save.disabled = _document.draft.unsaved().is_empty()
	_revert.disabled = _save.disabled
	# The line is always shown, so that a mistake doesn't move the buttons.
	var problem: String = _document.problem()
	_mistake.text = problem if problem else DockText.translate("The data has no mistakes.")
	_mistake.icon = _editor_icon("StatusError" if problem else "StatusSuccess")
	_mistake.disabled = problem.is_empty()
	for state: String in ["font_color", "font_hover_color", "font_focus_color"]:
		_mistake.add_theme_color_override(state, get_theme_color("error_color", "Editor"))


## Rows are reused, which keeps the scroll position.
func _fill_list() -> void:
	var root: TreeItem = _list.get_root() if _list.get_root() else _list.create_item()
	var ids: Array = _document.saved.merged(_document.kinds).keys()
	while root.get_child_count() > ids.size():
		root.get_child(-1).free()
	while root.get_child_count() < ids.size():
		root.create_child()
	_list.set_block_signals(true)
	_list.deselect_all()
	var unsaved: PackedStringArray = _document.draft.unsaved()
	for index: int in ids.size():
		var id: String = ids[index]
		_fill_row(root.get_child(index), id, id in unsaved)
	_list.set_block_signals(false)


func _fill_row(row: TreeItem, id: String, is_unsaved: bool) -> void:
	var is_removed: bool = id not in _document.kinds
	var is_faulty: bool = id == _document.faulty_kind()
	var icon: Texture2D = load(ICON % id if ResourceLoader.exists(ICON % id) else NO_ICON)
	var title: String = DockText.name_of(_document.saved if is_removed else _document.kinds, id)
	var muted: Color = get_theme_color("font_disabled_color", "Editor")
	row.set_metadata(0, id)
	row.set_icon(0, icon)
	row.set_icon_max_width(0, get_theme_constant("class_icon_size", "Editor"))
	row.set_text(0, title + (" (*)" if is_unsaved else ""))
	row.set_text(1, DockText.translate("removed") if is_removed else id)
	row.set_icon(1, _editor_icon("StatusError") if is_faulty else null)
	row.set_custom_color(1, get_theme_color("font_readonly_color", "Editor"))
	row.clear_custom_color(0)
	if is_faulty or is_removed:
		row.set_custom_color(0, muted if is_removed else get_theme_color("error_color", "Editor"))
	for column: int in _list.columns:
		row.set_selectable(column, not is_removed)
	if id == _id and not is_removed:
		row.select(0)


func _editor_icon(icon: String) -> Texture2D:
	return get_theme_icon(icon, "EditorIcons")


func _ask_for_id(original: String) -> void:
	_original = original
	_id_dialog.ask(original + "_2" if original else "", _document.kinds.keys())


func _ask_to_remove() -> void:
	var lines: PackedStringArray = [
		(
			DockText.translate("Remove %s?")
			% ("%s (%s)" % [DockText.name_of(_document.kinds, _id), _id])
		),
		DockText.translate(
			"Saved games that have this kind of room will open with tunnels in its place."
		),
		DockText.translate("Other kinds lose their references to it."),
	]
	_removal.dialog_text = "\n".join(lines)
	_removal.popup_centered()


func _on_item_selected() -> void:
	choose(str(_list.get_selected().get_metadata(0)))


func _on_id_answered(id: String) -> void:
	_document.add(id, _original)
	choose(id)


func _on_removal_confirmed() -> void:
	_document.remove(_id)
	choose("")


func _on_revert_pressed() -> void:
	_document.revert()
	choose(_id)


func _on_mistake_pressed() -> void:
	if _document.faulty_kind():
		choose(_document.faulty_kind())
