class_name SlotCard
extends PanelContainer
## One slot of the saves screen.

signal chosen
signal delete_requested

@onready var _picture: TextureRect = %Picture
@onready var _state: Label = %State
@onready var _number: Label = %Number
@onready var _date: Label = %Date
@onready var _vault: Label = %Vault
@onready var _playtime: Label = %Playtime
@onready var _choose: Button = %Choose
@onready var _delete: Button = %Delete


func _ready() -> void:
	_choose.pressed.connect(chosen.emit)
	_delete.pressed.connect(delete_requested.emit)
	if Sample.is_wanted_by(self):
		show_slot(1, SaveReports.slot_info(SaveManager, 1), false)


func show_slot(slot: int, info: SaveReport, is_saving: bool) -> void:
	var is_empty: bool = info.state == "empty"
	var has_game: bool = SaveText.has_game(info)
	_picture.texture = ImageTexture.create_from_image(info.thumbnail) if info.thumbnail else null
	_state.visible = info.state in SaveText.STATES
	_state.text = SaveText.state_text(info)
	_state.theme_type_variation = &"MutedLabel" if is_empty else &"WarningBadge"
	_number.text = tr("Slot %d") % slot
	_date.text = SaveText.saved_at(info) if has_game else ""
	_playtime.text = tr("Played: %s") % Phrases.playtime(info.playtime) if has_game else ""
	_vault.text = SaveText.vault_text(info)
	if is_saving:
		_choose.text = tr("Save")
	else:
		_choose.text = tr("Load") if has_game or is_empty else tr("Why?")
	_enable(_choose, is_saving or not is_empty)
	_enable(_delete, not is_empty)


func take_focus() -> bool:
	if not _choose.disabled:
		_choose.grab_focus()
	return not _choose.disabled


func _on_preview_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT and take_focus():
		chosen.emit()


func _enable(button: Button, is_enabled: bool) -> void:
	button.disabled = not is_enabled
	button.focus_mode = FOCUS_ALL if is_enabled else FOCUS_NONE
