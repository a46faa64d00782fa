class_name PauseMenu
extends Overlay
## Pauses the scene tree. Before any exit from the game it autosaves, and asks the player if that
## fails.

@export_file("*.tscn") var main_menu_scene: String

## Null in a scene that has no guide to offer.
var session: Session

@onready var reference: Reference = %PauseReference
@onready var _list: MenuList = %List
@onready var _setup_button: Button = %ShowSetup
@onready var _sheet: GameSheet = %GameSheet
@onready var _guide_button: Button = %SwitchGuide
@onready var _saves: SaveManagerService = get_node("/root/SaveManager")
@onready var _panel: Control = %Panel
@onready var _playtime: Label = %Playtime
@onready var _save_menu: SaveMenu = %SaveMenu
@onready var _settings_menu: SettingsMenu = %SettingsMenu
@onready var _dialog: Dialog = %Dialog


func _ready() -> void:
	_save_menu.saving.connect(_capture_game)
	_settings_menu.closed.connect(_refresh_texts)
	if Sample.is_wanted_by(self):
		hide()
		open()


func _enter_tree() -> void:
	get_tree().auto_accept_quit = false


func _exit_tree() -> void:
	super()
	get_tree().auto_accept_quit = true


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_on_quit_pressed()


func _unhandled_input(event: InputEvent) -> void:
	var is_on_top: bool = visible and _panel.focus_behavior_recursive != FOCUS_BEHAVIOR_DISABLED
	# If the pause key also presses buttons, as Space does, it presses the button rather than
	# closing the menu.
	if is_on_top and event.is_action_pressed("pause") and not event.is_action("ui_accept"):
		get_viewport().set_input_as_handled()
		close()
	else:
		super(event)


func open() -> void:
	if visible:
		return
	get_tree().paused = true
	_refresh_texts()
	_setup_button.visible = session != null
	_guide_button.visible = session and session.can_be_guided()
	_save_menu.running = session.grid if session else null
	_list.link_ends()
	super()


func close() -> void:
	super()
	get_tree().paused = false


func go_to_main_menu() -> void:
	if await _may_leave(tr("Leave without saving")):
		get_tree().change_scene_to_file(main_menu_scene)


func _refresh_texts() -> void:
	_playtime.text = tr("Played: %s") % Phrases.playtime(_saves.playtime)
	_guide_button.text = (
		tr("Skip the guide") if session and session.is_guided else tr("Start the guide")
	)


# Reading the screen back is too slow for opening the menu. The game under it has stood still, so
# it is drawn once more without the menu, and that frame is never shown.
func _capture_game() -> void:
	var opacity: float = modulate.a
	modulate.a = 0.0
	RenderingServer.force_draw(false)
	_saves.capture_thumbnail()
	modulate.a = opacity


func _may_leave(confirm: String) -> bool:
	if not _saves.has_unsaved_progress():
		return true
	var code: String = _saves.autosave()
	if code == "game_over" or not _saves.has_unsaved_progress():
		return true
	open()
	close_children()
	var text: String = tr("Everything done since the last save will be lost.")
	if code != "no_vault":
		text = "%s. %s\n%s" % [tr("Could not autosave"), Phrases.failure(code), text]
	match await _dialog.ask(tr("The game is not saved"), text, confirm, tr("Save first")):
		Dialog.Answer.CONFIRM:
			return true
		Dialog.Answer.OTHER:
			return await _save_menu.save_once()
	return false


func _on_setup_pressed() -> void:
	_sheet.show_vault(session.grid)


func _on_guide_pressed() -> void:
	close()
	session.guide_requested.emit(not session.is_guided)


func _on_quit_pressed() -> void:
	if await _may_leave(tr("Quit without saving")):
		get_tree().quit()
