@tool
extends VBoxContainer
## Joins the dock's parts around the chosen file and entry. It does nothing until `open`, so that it
## doesn't alter its own scene while that is being edited.

## The data has been checked after a change.
signal checked

const Chains := preload("decisions/chains.gd")
const DockText := preload("dock_text.gd")
const Document := preload("document.gd")
const EntryList := preload("entry_list.gd")
const Form := preload("form/form.gd")
const IdDialog := preload("id_dialog.gd")
const Ids := preload("form/ids.gd")
const MistakeList := preload("mistake_list.gd")
const ModBar := preload("mod_bar.gd")
const Preview := preload("decisions/preview.gd")
const StewardPanel := preload("steward_panel.gd")

const FIRST_FILE: String = "rooms.json"

var _document: Document
var _ids: Ids
var _file: String = FIRST_FILE
var _key: String = ""
var _is_stale: bool = false
## File → the keys of its entries that had a mistake at the last check.
var _faulty: Dictionary[String, Array] = {}

@onready var bar: ModBar = %Bar
@onready var preview: Preview = %Preview
@onready var _files: OptionButton = %File
@onready var _filter: LineEdit = %Filter
@onready var _add: Button = %Add
@onready var _duplicate: Button = %Duplicate
@onready var _remove: Button = %Remove
@onready var _list: EntryList = %List
@onready var _form: Form = %Form
@onready var _entry_tab: Control = %Entry
@onready var _steward: StewardPanel = %Steward
@onready var _chains: Chains = %Chains
@onready var _mistakes: MistakeList = %Mistakes
@onready var _id_dialog: IdDialog = %IdDialog
@onready var _removal: ConfirmationDialog = %Removal
## Checking reads all the data, so it waits for a pause in the edits.
@onready var _pause: Timer = %Pause


func _notification(what: int) -> void:
	if what in [NOTIFICATION_THEME_CHANGED, NOTIFICATION_TRANSLATION_CHANGED] and _document:
		_refresh_soon()


func open(document: Document) -> void:
	_document = document
	_ids = Ids.new(document)
	custom_minimum_size *= get_theme_default_base_scale()
	document.changed.connect(_on_changed)
	_pause.timeout.connect(check)
	_files.item_selected.connect(_on_file_selected)
	_filter.text_changed.connect(_refresh_soon.unbind(1))
	_add.pressed.connect(_ask_for_id.bind(false))
	_duplicate.pressed.connect(_ask_for_id.bind(true))
	_remove.pressed.connect(_ask_to_remove)
	_removal.confirmed.connect(_on_removal_confirmed)
	_list.chosen.connect(func(key: String) -> void: choose(_file, key), CONNECT_DEFERRED)
	_chains.chosen.connect(func(key: String) -> void: choose(Chains.FILE, key), CONNECT_DEFERRED)
	_mistakes.chosen.connect(_on_mistake_chosen)
	bar.open(document)
	_list.open(document)
	_form.open(document, _ids)
	_steward.open(document)
	_chains.open(document)
	preview.open(document)
	_mistakes.open()
	_on_changed()


## Selects an entry, and shows its form.
func choose(file: String, key: String) -> void:
	if file != _file:
		_filter.text = ""
	if file != Chains.FILE or not _chains.visible:
		_entry_tab.show()
	_file = file
	_key = key
	_refresh()
	if _list.get_selected():
		_list.scroll_to_item(_list.get_selected())


## Lists the mistakes.
func check() -> void:
	_pause.stop()
	var before: int = _faulty.hash()
	_faulty.clear()
	for mistake: MistakeReport in _document.mistakes():
		var keys: Array = _faulty.get_or_add(mistake.file.get_file(), [])
		keys.append_array(mistake.field.slice(0, 1))
	_mistakes.show_mistakes(_document)
	_steward.allow(_faulty.is_empty())
	if before != _faulty.hash():
		_refresh_soon()
	checked.emit()


func _on_changed() -> void:
	_pause.start()
	_refresh_soon()


## A tree can't get new rows while it handles a click.
func _refresh_soon() -> void:
	_is_stale = true
	_refresh_if_stale.call_deferred()


func _refresh_if_stale() -> void:
	if _is_stale:
		_refresh()


func _refresh() -> void:
	_is_stale = false
	if _file not in _document.files():
		_file = FIRST_FILE
	var sections: Array = _ids.schema_of(_file).keys()
	if sections.size() == 1:
		_key = sections[0]
	var faulty: Array = _faulty.get(_file, [])
	_fill_files()
	_list.show_file(_file, sections, _filter.text, _key, faulty)
	_form.show_entry(_file, _key)
	_chains.show_decision(_key if _file == Chains.FILE else "")
	preview.visible = _file == Chains.FILE
	preview.show_decision(_key if _file == Chains.FILE else "")
	bar.refresh()
	for button: Button in [_add, _duplicate, _remove]:
		button.icon = get_theme_icon(button.name, "EditorIcons")
		button.disabled = (
			sections.size() > 0 or (button != _add and _key not in _document.table(_file))
		)


func _fill_files() -> void:
	_files.clear()
	for file: String in _document.files():
		var mark: String = "(*) " if file in _document.unsaved() else ""
		_files.add_item("%s%s — %s" % [mark, file, DockText.label(file).trim_suffix(".json")])
		if file in _faulty:
			_files.set_item_icon(-1, get_theme_icon("StatusError", "EditorIcons"))
	_files.select(_document.files().find(_file))


func _ask_for_id(is_copy: bool) -> void:
	var taken: Array = _document.table(_file).keys()
	_id_dialog.ask(_key + "_2" if is_copy else "", taken, false, _add_entry.bind(is_copy))


func _add_entry(id: String, is_copy: bool) -> void:
	var entry: Variant = _document.table(_file)[_key] if is_copy else _ids.new_entry(_file, id)
	_document.edit(_file, id, entry, DockText.translate("Add %s") % id)
	_filter.text = ""
	choose(_file, id)


func _ask_to_remove() -> void:
	var title: String = "%s (%s)" % [DockText.name_of(_document.table(_file), _key), _key]
	var lines: PackedStringArray = [
		DockText.translate("Remove %s?") % title,
		DockText.translate("Saved games that have it will open without it."),
		DockText.translate("Other entries lose their references to it, or are listed as mistakes."),
	]
	_removal.dialog_text = "\n".join(lines)
	_removal.popup_centered()


func _on_removal_confirmed() -> void:
	_document.edit_all(_ids.removal(_file, _key), DockText.translate("Remove %s") % _key)


func _on_file_selected(index: int) -> void:
	choose(_document.files()[index], "")


func _on_mistake_chosen(file: String, field: Array[String]) -> void:
	if file not in _document.files():
		return
	_filter.text = ""
	choose(file, field[0] if field else "")
	_entry_tab.show()
	var row: TreeItem = _form.reveal(field.slice(1))
	if row:
		row.select(Form.Column.LABEL)
		_form.scroll_to_item(row, true)
