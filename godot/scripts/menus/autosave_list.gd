class_name AutosaveList
extends HBoxContainer
## The vaults that have autosaves, and the selected vault's autosaves. Those are grouped into lines
## of play: going on from an earlier save starts a new line.

signal chosen(autosave: String)
signal delete_requested(vault: String, vault_name: String, lines: Array[PlayLine])
signal line_delete_requested(line: PlayLine, vault_name: String)

const INDENT: String = "      "

## The vault that is being played, or null.
var running: VaultGrid

var _vault_ids: PackedStringArray = []
## How many of them have got their names in the list.
var _named: int = 0
## The selected vault, and its lines.
var _vault: String = ""
var _lines: Array[PlayLine] = []
## For each row of the list of days, its line and the autosave that it loads.
var _row_lines: Array[PlayLine] = []
var _row_autosaves: PackedStringArray = []
## What [method read_ahead] has read, by autosave. It serves one [method refresh].
var _read: Dictionary[String, AutosaveReport] = {}

@onready var _saves: SaveManagerService = get_node("/root/SaveManager")
@onready var _vaults: ItemList = %Vaults
@onready var _days: ItemList = %Days
@onready var _load: Button = %LoadAutosave
@onready var _delete: Button = %DeleteAutosaves
@onready var _delete_line: Button = %DeleteLine
@onready var _disk_use: Label = %DiskUse


func _ready() -> void:
	_days.item_selected.connect(_on_day_selected)
	_days.resized.connect(_days.ensure_current_is_visible)
	if Sample.is_wanted_by(self):
		set_anchors_and_offsets_preset(PRESET_FULL_RECT)
		refresh()


# A vault's name is in its save, which is slow to read, so one is read in each frame.
func _process(_delta: float) -> void:
	if _named < _vault_ids.size() and is_visible_in_tree():
		_name_next_vault()


## Lists the vaults afresh. The one that was played last is selected, unless [param keeps_vault].
func refresh(keeps_vault: bool = false) -> void:
	_vault_ids = _saves.autosaved_vaults()
	_vaults.clear()
	for vault: String in _vault_ids:
		_vaults.add_item("…")
	_named = 0
	_clear_days()
	_load.disabled = _vault_ids.is_empty()
	_delete.disabled = _vault_ids.is_empty()
	_delete_line.hide()
	_disk_use.visible = not _vault_ids.is_empty()
	_disk_use.text = tr("On disk in all: %s") % Phrases.file_size(_saves.autosaves_size())
	if _vault_ids:
		var index: int = maxi(_vault_ids.find(_vault), 0) if keeps_vault else 0
		_name_next_vault()
		_vaults.select(index)
		_show_vault(index)
	else:
		_days.add_item(tr("There are no autosaves yet."), null, false)
	_read.clear()


## Reads the autosaves that [method refresh] will list first, one in each of the pacer's pieces.
func read_ahead(pacer: Pacer) -> void:
	for vault: String in _saves.autosaved_vaults().slice(0, 1):
		for autosave: String in _saves.autosaves_of(vault):
			pacer.add(func() -> void: _read[autosave] = _info_of(autosave))


func forget() -> void:
	_read.clear()


func take_focus() -> void:
	_days.grab_focus()


func _info_of(autosave: String) -> AutosaveReport:
	return _read[autosave] if autosave in _read else SaveReports.autosave_info(_saves, autosave)


func _name_next_vault() -> void:
	_vaults.set_item_text(_named, _name_of(_vault_ids[_named]))
	_named += 1


func _name_of(vault: String) -> String:
	for autosave: String in _saves.autosaves_of(vault):
		var text: String = SaveText.vault_text(_info_of(autosave))
		if text:
			return text
	return tr("The file is damaged")


func _clear_days() -> void:
	_days.clear()
	_row_lines.clear()
	_row_autosaves.clear()


func _show_vault(index: int) -> void:
	_vault = _vault_ids[index]
	_lines = PlayLine.all_of(_saves, _vault, running, _info_of)
	_clear_days()
	_load.disabled = _lines.is_empty()
	_delete_line.visible = _lines.size() > 1
	for line: PlayLine in _lines:
		_add_line(line)
	for line: PlayLine in _lines:
		if line.is_latest:
			var row: int = _row_lines.find(line) + int(_lines.size() > 1)
			_days.select(row)
			_days.ensure_current_is_visible()
			_on_day_selected(row)


# Every row can be selected, so that the selection is always where the player last clicked.
func _add_line(line: PlayLine) -> void:
	var has_heading: bool = _lines.size() > 1
	if has_heading:
		_add_row(line.heading(), line, 0, "LinkLabel")
	for at: int in line.infos.size():
		_add_row((INDENT if has_heading else "") + _describe(line.infos[at]), line, at)
	if line.origin():
		_add_row(INDENT + line.origin(), line, -1, "MutedLabel")


## The row loads the line's autosave [param at], and has the colour of the label [param style].
func _add_row(text: String, line: PlayLine, at: int, style: String = "") -> void:
	_row_lines.append(line)
	_row_autosaves.append(line.autosaves[at])
	var row: int = _days.add_item(text)
	if style:
		_days.set_item_custom_fg_color(row, get_theme_color("font_color", style))


func _describe(info: AutosaveReport) -> String:
	if not info.vault:
		return SaveText.state_text(info)
	var count: int = info.vault.population
	var dwellers: String = tr_n("%d dweller", "%d dwellers", count) % count
	var date: String = Phrases.date(info.vault.date)
	if info.has_act:
		date = tr("Day %d, start of Act %s") % [info.vault.date.day, Phrases.roman(info.act)]
	return PlayLine.GAP.join([date, dwellers, SaveText.saved_at(info)])


func _vault_name() -> String:
	return _name_of(_vault)


## Tints the line that the button would delete, and names it on the button.
func _on_day_selected(index: int) -> void:
	if _lines.size() < 2:
		return
	_delete_line.text = tr("Delete line %d") % _row_lines[index].number
	var tint: Color = _days.get_theme_color("group_color")
	for row: int in _row_lines.size():
		var is_in_line: bool = _row_lines[row] == _row_lines[index]
		_days.set_item_custom_bg_color(row, tint if is_in_line else Color.TRANSPARENT)


func _on_day_activated(index: int) -> void:
	if index < _row_autosaves.size():
		chosen.emit(_row_autosaves[index])


func _on_load_pressed() -> void:
	for index: int in _days.get_selected_items():
		_on_day_activated(index)


func _on_delete_pressed() -> void:
	delete_requested.emit(_vault, _vault_name(), _lines)


func _on_delete_line_pressed() -> void:
	for index: int in _days.get_selected_items():
		line_delete_requested.emit(_row_lines[index], _vault_name())
