class_name MainMenu
extends Control
## The first screen.
##
## It must come up quickly, so its overlays and its vault are [LateScenes]. Naming their classes
## here would compile most of the game before the first frame.

const OVERLAYS: Array[String] = [
	"NewGameMenu",
	"SaveMenu",
	"SettingsMenu",
	"Reference",
	"ModsMenu",
	"ExtrasMenu",
	"ChronicleScreen"
]

## A save may be dated this many seconds in the future before the menu warns about the computer's
## clock.
const CLOCK_SLACK: int = 600

## The menu has been made again for other mods, and the focus goes back to their button.
static var _comes_from_mods: bool = false

## On a screen that is lower than this, the tagline gives its place to the buttons.
@export var roomy_height: float = 520.0
## The logo shrinks to leave this much of the screen's height free.
@export var logo_margin: float = 16.0
## Seconds between one line's fade-in and the next.
@export var stagger: float = 0.07
## How opaque a line is before it fades in. It must be readable from the first frame.
@export_range(0.0, 1.0) var first_alpha: float = 0.6
## Seconds in which the backdrop fades to show the vault.
@export var reveal_time: float = 0.8

## The mods have changed since the menu was made.
var _is_stale: bool = false
var _newest_slot: int = 0
## The newest autosave, or an empty string if a slot is newer.
var _newest_autosave: String = ""

@onready var _saves: SaveManagerService = get_node("/root/SaveManager")
@onready var _logo: TextureRect = %Logo
@onready var _panel: Control = %Panel
@onready var _tagline: Label = %Tagline
@onready var _list: MenuList = %List
@onready var _continue: Button = %Continue
@onready var _new_game: Button = %NewGame
@onready var _load: Button = %Load
@onready var _reference: Button = %ShowReference
@onready var _chronicle: Button = %ShowChronicle
@onready var _mods: Button = %ShowMods
@onready var _extras: Button = %Extras
@onready var _latest: Label = %Latest
@onready var _version: Label = %Version
@onready var _backdrop: Control = %Backdrop
@onready var _late: LateScenes = %LateScenes
@onready var _dialog: Dialog = %Dialog


func _ready() -> void:
	_saves.end_session()
	get_tree().paused = false
	resized.connect(_fit_heading)
	_panel.minimum_size_changed.connect(_fit_heading)
	Mods.changed.connect(_on_mods_changed)
	_fit_heading()
	_load_late_parts()
	var mistake: String = VaultGrid.data_error()
	_new_game.disabled = mistake != ""
	_load.disabled = mistake != ""
	_reference.disabled = mistake != ""
	_chronicle.disabled = mistake != ""
	_mods.disabled = mistake != ""
	_extras.disabled = mistake != ""
	_refresh()
	if not Motion.is_reduced():
		_fade_in()
	for button: Button in _list.get_children():
		if not button.disabled:
			button.grab_focus()
			break
	if _comes_from_mods:
		_comes_from_mods = false
		_mods.grab_focus()
	if mistake:
		printerr(mistake)
		_dialog.tell(tr("The game cannot start"), Phrases.failure("bad_data"), mistake)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready() and not _is_stale:
		_refresh()


## Whether the overlays are in place, and the vault in full view.
func is_complete() -> bool:
	return not _backdrop.visible


func _refresh() -> void:
	_version.text = tr("Version %s") % ProjectSettings.get_setting("application/config/version")
	_newest_slot = _saves.newest_slot()
	_newest_autosave = _saves.newest_autosave()
	_continue.disabled = _newest_slot == 0 and not _newest_autosave
	_list.link_ends()
	_latest.text = ""
	# Continue skips slots that cannot be opened, so list them: one may be the game that the player
	# expects.
	var refused: PackedStringArray = []
	var latest_date: int = 0
	for slot: int in range(1, SaveManagerService.SLOT_COUNT + 1):
		var info: SaveReport = SaveReports.slot_info(_saves, slot)
		latest_date = maxi(latest_date, info.saved_at)
		if slot == _newest_slot:
			_latest.text = tr("Latest save: slot %d, %s") % [slot, SaveText.saved_at(info)]
		elif info.state in ["damaged", "unreadable", "newer"]:
			refused.append(str(slot))
	if _newest_autosave:
		var info: SaveReport = SaveReports.autosave_info(_saves, _newest_autosave)
		_latest.text = (
			tr("Latest autosave: %s, %s") % [SaveText.vault_text(info), SaveText.saved_at(info)]
		)
	if refused:
		_latest.text += "\n" + tr("Slots that cannot be opened: %s") % ", ".join(refused)
	if latest_date > Time.get_unix_time_from_system() + CLOCK_SLACK:
		_latest.text += "\n" + tr("By the saves' dates, the computer's clock is behind.")
	if _saves.is_second_copy():
		_latest.text += "\n" + tr("The game is already running in another window.")
	_latest.text = _latest.text.strip_edges()
	_latest.visible = _latest.text != ""
	var left_out: int = Mods.left_out().size()
	if left_out > 0:
		_mods.text = tr("Mods (left out: %d)") % left_out


func _fit_heading() -> void:
	_tagline.visible = size.y >= roomy_height
	var spare: float = size.y - _panel.get_combined_minimum_size().y - logo_margin
	Sizing.fit_height(_logo, minf(spare, _logo.texture.get_height()))


func _fade_in() -> void:
	var lines: Array[Node] = [_logo, _tagline]
	lines.append_array(_list.get_children())
	lines.append(_latest)
	var tween: Tween = create_tween().set_parallel().set_trans(Tween.TRANS_SINE)
	for index: int in lines.size():
		var line: Control = lines[index]
		line.modulate.a = first_alpha
		tween.tween_property(line, "modulate:a", 1.0, 0.35).set_delay(index * stagger)
	_list.self_modulate.a = first_alpha
	tween.tween_property(_list, "self_modulate:a", 1.0, 0.35).set_delay(3.0 * stagger)


func _load_late_parts() -> void:
	# On return from a game, the scripts are compiled and the atlas is packed, so nothing has to
	# wait.
	if Atlas.is_packed():
		_add_overlays_and_music()
		_show_vault(0.0)
	else:
		_late.loaded.connect(_on_scenes_loaded, CONNECT_DEFERRED)


func _add_overlays_and_music() -> void:
	Sounds.play_music("menu")
	for title: String in OVERLAYS:
		(_late.sibling_named(title) as Overlay).visibility_changed.connect(_make_way)
	_make_way()


## Half a menu would show beside a narrow screen. It isn't hidden, since the focus comes back to it.
func _make_way() -> void:
	var is_covered: bool = OVERLAYS.any(
		func(title: String) -> bool: return (get_node(title) as Overlay).visible
	)
	for part: Control in [$Stand, $Corner]:
		part.modulate.a = 0.0 if is_covered else 1.0


func _show_vault(seconds: float) -> void:
	if _is_stale:
		return
	_late.sibling_named("Showcase")
	if seconds == 0.0:
		_backdrop.hide()
		return
	var fade: Tween = create_tween().set_trans(Tween.TRANS_SINE)
	fade.tween_property(_backdrop, "modulate:a", 0.0, seconds)
	fade.tween_callback(_backdrop.hide)


func _open(title: String) -> void:
	(_late.sibling_named(title) as Overlay).open()


func _on_scenes_loaded() -> void:
	# The player may have gone on to a game.
	if not is_inside_tree():
		return
	_add_overlays_and_music()
	if Atlas.is_packed():
		_on_atlas_packed()
	else:
		Atlas.packed.connect(_on_atlas_packed)
		Atlas.prepare()


func _on_atlas_packed() -> void:
	# Placed later in a frame, the vault would be drawn once before it has any rooms.
	if is_inside_tree():
		await get_tree().process_frame
	if is_inside_tree():
		_show_vault(Motion.time(reveal_time))


func _on_load_pressed() -> void:
	var menu: Overlay = _late.sibling_named("SaveMenu")
	menu.closed.connect(_refresh, CONNECT_ONE_SHOT)
	menu.open()


func _on_chronicle_pressed() -> void:
	var screen: Overlay = _late.sibling_named("ChronicleScreen")
	if not screen.is_connected("replay_requested", _on_replay_requested):
		screen.connect("replay_requested", _on_replay_requested)
	screen.open()


func _on_replay_requested(code: String) -> void:
	_open("NewGameMenu")
	_late.sibling_named("NewGameMenu").call("use_code", code)


func _on_continue_pressed() -> void:
	_late.finish()
	if _newest_autosave:
		var info: SaveReport = SaveReports.autosave_info(_saves, _newest_autosave)
		SaveLoader.load_save(info, _saves.load_autosave.bind(_newest_autosave), _dialog)
	else:
		var info: SaveReport = SaveReports.slot_info(_saves, _newest_slot)
		SaveLoader.load_save(info, _saves.load_slot.bind(_newest_slot), _dialog)


# The vault would have the atlas packed at each change, so it goes until the Mods screen closes.
func _on_mods_changed() -> void:
	if _is_stale or not is_inside_tree():
		return
	_is_stale = true
	_backdrop.modulate.a = 1.0
	_backdrop.show()
	_late.finish()
	get_node("Showcase").queue_free()
	var menu: Overlay = _late.sibling_named("ModsMenu")
	menu.closed.connect(_rebuild, CONNECT_DEFERRED)


func _rebuild() -> void:
	if is_inside_tree():
		_comes_from_mods = true
		get_tree().reload_current_scene()


func _on_language_written(code: String) -> void:
	if code:
		var title: String = tr("Could not save the settings")
		_dialog.tell(title, Phrases.failure(code), GameSettings.last_error)


func _on_quit_pressed() -> void:
	get_tree().quit()
