class_name AutosaveList
extends HBoxContainer
## The vaults that have autosaves, and the autosaves of the one that is selected.

signal chosen(autosave: String)
signal delete_requested(vault: String, vault_name: String)

var _vault_ids: PackedStringArray = []
var _autosave_ids: PackedStringArray = []

@onready var _saves: SaveManagerService = get_node("/root/SaveManager")
@onready var _vaults: ItemList = %Vaults
@onready var _days: ItemList = %Days
@onready var _load: Button = %LoadAutosave
@onready var _delete: Button = %DeleteAutosaves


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
	_load.disabled = _vault_ids.is_empty()
	_delete.disabled = _vault_ids.is_empty()
	if _vault_ids:
		_vaults.select(0)
		_show_vault(0)
	else:
		_days.add_item(tr("There are no autosaves yet."), null, false)


func take_focus() -> void:
	_days.grab_focus()


func _name_of(vault: String) -> String:
	for autosave: String in _saves.autosaves_of(vault):
		var text: String = SlotCard.vault_text(_saves.autosave_info(autosave))
		if text:
			return text
	return tr("The file is damaged")


func _show_vault(index: int) -> void:
	_autosave_ids = _saves.autosaves_of(_vault_ids[index])
	_days.clear()
	for autosave: String in _autosave_ids:
		_days.add_item(_describe(_saves.autosave_info(autosave)))
	_load.disabled = _autosave_ids.is_empty()
	if _autosave_ids:
		_days.select(0)


func _describe(info: Dictionary) -> String:
	var vault: Dictionary = info["vault"]
	if vault.is_empty():
		return SlotCard.state_text(info)
	var date: Dictionary = vault["date"]
	var count: int = vault["population"]
	var dwellers: String = tr_n("%d dweller", "%d dwellers", count) % count
	return "  ·  ".join([Phrases.date(date), dwellers, Phrases.saved_at(info)])


func _on_day_activated(index: int) -> void:
	chosen.emit(_autosave_ids[index])


func _on_load_pressed() -> void:
	for index: int in _days.get_selected_items():
		_on_day_activated(index)


func _on_delete_pressed() -> void:
	for index: int in _vaults.get_selected_items():
		delete_requested.emit(_vault_ids[index], _vaults.get_item_text(index))
