class_name AutosaveList
extends HBoxContainer
## The vaults that have autosaves, and the selected vault's autosaves. Those are grouped into lines
## of play: going on from an earlier save starts a new line.

signal chosen(autosave: String)
signal delete_requested(vault: String, vault_name: String)
## [param autosave] is any autosave of the line to delete.
signal line_delete_requested(autosave: String, line_name: String)

const INDENT: String = "      "

var _vault_ids: PackedStringArray = []
## For each row of the list of days, its autosave's id and its line's heading. A heading's own row
## has an empty id.
var _autosave_ids: PackedStringArray = []
var _line_names: PackedStringArray = []

@onready var _saves: SaveManagerService = get_node("/root/SaveManager")
@onready var _vaults: ItemList = %Vaults
@onready var _days: ItemList = %Days
@onready var _load: Button = %LoadAutosave
@onready var _delete: Button = %DeleteAutosaves
@onready var _delete_line: Button = %DeleteLine
@onready var _disk_use: Label = %DiskUse


func _ready() -> void:
	if Sample.is_wanted_by(self):
		set_anchors_and_offsets_preset(PRESET_FULL_RECT)
		refresh()


func refresh() -> void:
	_vault_ids = _saves.autosaved_vaults()
	_vaults.clear()
	for vault: String in _vault_ids:
		_vaults.add_item(_name_of(vault))
	_days.clear()
	_autosave_ids.clear()
	_load.disabled = _vault_ids.is_empty()
	_delete.disabled = _vault_ids.is_empty()
	_delete_line.hide()
	_disk_use.visible = not _vault_ids.is_empty()
	_disk_use.text = tr("All take %s") % Phrases.file_size(_saves.autosaves_size())
	if _vault_ids:
		_vaults.select(0)
		_show_vault(0)
	else:
		_days.add_item(tr("There are no autosaves yet."), null, false)


func take_focus() -> void:
	_days.grab_focus()


func _name_of(vault: String) -> String:
	for autosave: String in _saves.autosaves_of(vault):
		var text: String = SaveText.vault_text(SaveReports.autosave_info(_saves, autosave))
		if text:
			return text
	return tr("The file is damaged")


func _show_vault(index: int) -> void:
	var lines: Array[PackedStringArray] = _saves.autosave_lines(_vault_ids[index])
	_days.clear()
	_autosave_ids.clear()
	_line_names.clear()
	for at: int in lines.size():
		_add_line(lines[at], at + 1 if lines.size() > 1 else 0)
	_load.disabled = lines.is_empty()
	_delete_line.visible = lines.size() > 1
	if lines:
		_days.select(_autosave_ids.find(lines[0][0]))


## [param number] counts from 1. It is 0 if the vault has only one line, which needs no heading.
func _add_line(line: PackedStringArray, number: int) -> void:
	var infos: Array[AutosaveReport] = []
	for autosave: String in line:
		infos.append(SaveReports.autosave_info(_saves, autosave))
	var heading: String = _heading(infos, number)
	if number:
		var row: int = _add_row(heading, "", heading)
		_days.set_item_selectable(row, false)
		_days.set_item_custom_fg_color(row, get_theme_color("font_color", "LinkLabel"))
	for at: int in line.size():
		_add_row((INDENT if number else "") + _describe(infos[at]), line[at], heading)


func _add_row(text: String, autosave: String, line_name: String) -> int:
	_autosave_ids.append(autosave)
	_line_names.append(line_name)
	return _days.add_item(text)


func _heading(infos: Array[AutosaveReport], number: int) -> String:
	var parts: PackedStringArray = [tr("Line %d") % number]
	var last_day: int = 0
	var bytes: int = 0
	for info: AutosaveReport in infos:
		var day: int = info.vault.date.day if info.vault else 0
		last_day = maxi(last_day, day)
		bytes += info.size
	if last_day:
		parts.append(tr("to day %d") % last_day)
	parts.append(Phrases.file_size(bytes))
	return "  ·  ".join(parts)


func _describe(info: SaveReport) -> String:
	if not info.vault:
		return SaveText.state_text(info)
	var count: int = info.vault.population
	var dwellers: String = tr_n("%d dweller", "%d dwellers", count) % count
	return "  ·  ".join([Phrases.date(info.vault.date), dwellers, SaveText.saved_at(info)])


func _on_day_activated(index: int) -> void:
	if index < _autosave_ids.size() and _autosave_ids[index]:
		chosen.emit(_autosave_ids[index])


func _on_load_pressed() -> void:
	for index: int in _days.get_selected_items():
		_on_day_activated(index)


func _on_delete_pressed() -> void:
	for index: int in _vaults.get_selected_items():
		delete_requested.emit(_vault_ids[index], _vaults.get_item_text(index))


func _on_delete_line_pressed() -> void:
	for index: int in _days.get_selected_items():
		line_delete_requested.emit(_autosave_ids[index], _line_names[index])
