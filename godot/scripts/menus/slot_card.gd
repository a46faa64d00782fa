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
		show_slot(1, SaveManager.slot_info(1), false)


## [param info] comes from [method SaveService.slot_info].
func show_slot(slot: int, info: Dictionary, is_saving: bool) -> void:
	var state: String = info["state"]
	var has_game: bool = state in ["ok", "recovered"]
	var picture: Image = info["thumbnail"]
	var seconds: float = info["playtime"]
	_picture.texture = ImageTexture.create_from_image(picture) if picture else null
	_state.visible = state in SaveText.STATES
	_state.text = SaveText.state_text(info)
	_state.theme_type_variation = &"MutedLabel" if state == "empty" else &"WarningBadge"
	_number.text = tr("Slot %d") % slot
	_date.text = Phrases.saved_at(info) if has_game else ""
	_playtime.text = tr("Played: %s") % Phrases.playtime(seconds) if has_game else ""
	_vault.text = SaveText.vault_text(info)
	if is_saving:
		_choose.text = tr("Save")
	else:
		_choose.text = tr("Load") if has_game or state == "empty" else tr("Why?")
	_enable(_choose, is_saving or state != "empty")
	_enable(_delete, state != "empty")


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
