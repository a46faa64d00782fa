class_name CareerScene
extends Control
## The ruins as a game of their own. It switches between their menu and a level, and saves before
## the player leaves.

## The most turns that a crash can lose.
const TURNS_A_SAVE: int = 25

@export_file("*.tscn") var main_menu_scene: String
## The seed of every level that is begun. A blank one is random.
@export var level_seed: String = ""

var career: RuinsCareer = RuinsCareer.new()

var _keeper: CareerKeeper

@onready var _menu: CareerMenu = %CareerMenu
@onready var _backdrop: Control = %Backdrop
@onready var _screen: RuinsScreen = %Ruins
@onready var _pause: CareerPause = %CareerPause
@onready var _dialog: Dialog = %CareerDialog


func _ready() -> void:
	Sounds.play_music("menu")
	_keeper = CareerKeeper.new(career, _dialog)
	var state: String = career.load()
	_show_menu()
	_keeper.tell_of_load(state)


func _enter_tree() -> void:
	get_tree().auto_accept_quit = false


func _exit_tree() -> void:
	get_tree().auto_accept_quit = true


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_pause.close()
		if await _keeper.may_leave(tr("Quit without saving")):
			get_tree().quit()


func _show_menu() -> void:
	_backdrop.show()
	_menu.show()
	_menu.show_career(career)


func _resume() -> void:
	_menu.hide()
	_backdrop.hide()
	var setup: RuinsSetup = RuinsSetup.new()
	setup.title = CareerLevel.title(_depth())
	_screen.play(career.run(), setup)


## [param code] is the result of beginning a level: an error's code, or empty for success.
func _enter(code: String) -> void:
	if code:
		_dialog.tell(tr("The Ruins"), Phrases.failure(code))
		return
	_resume()
	_keeper.note_change()
	_keeper.save()


func _is_in_progress() -> bool:
	return RuinsReports.about(career).can_continue


## The level that is being played, or was played last.
func _depth() -> int:
	return RuinsReports.state(career.run()).depth


func _progress_warning() -> String:
	return tr("Level %d is unfinished. What was gained in it will be lost.") % _depth()


func _on_level_chosen(depth: int) -> void:
	if _is_in_progress():
		var title: String = tr("Begin level %d?") % depth
		if not await _dialog.confirms(title, _progress_warning(), tr("Give it up")):
			return
	_enter(career.begin(depth, level_seed))


func _on_new_game_chosen() -> void:
	var losses: PackedStringArray = []
	if _is_in_progress():
		losses.append(_progress_warning())
	if RuinsReports.about(career).hero.raw != RuinsReports.about(RuinsCareer.new()).hero.raw:
		losses.append(tr("A novice will take your hero's place. Open levels stay open."))
	if losses:
		var title: String = tr("Begin a new game?")
		if not await _dialog.confirms(title, "\n".join(losses), tr("Begin anew")):
			return
	_enter(career.begin_anew(level_seed))


func _on_turn_played() -> void:
	_keeper.note_change()
	# A level's end is saved before it is shown, so that killing the process can't undo a death.
	if _keeper.changes % TURNS_A_SAVE == 0 or not _is_in_progress():
		_keeper.save()


func _on_finished(outcome: String) -> void:
	_show_menu()
	var last_depth: int = RuinsReports.about(career).levels.size()
	if outcome == RuinsOutcomeCode.WON and _depth() == last_depth and not _dialog.visible:
		var text: String = tr(
			"Behind the last door are a desk, a cold mug and a switch marked “Guards”. You pull it."
		)
		text += (
			" " + tr("Floor by floor, the ruins fall silent. Somewhere above, a bird tries a note.")
		)
		text += "\n\n" + tr("Every level is won, and any of them can be played again.")
		_dialog.tell(tr("The shift is over"), text)


func _on_leave_chosen() -> void:
	_pause.close()
	if await _keeper.may_leave(tr("Leave without saving")):
		_screen.close()
		_show_menu()


func _on_back_chosen() -> void:
	if await _keeper.may_leave(tr("Leave without saving")):
		get_tree().change_scene_to_file(main_menu_scene)


# The screen is paused under a menu or a dialog, so that the hero doesn't walk on.
func _on_cover_changed() -> void:
	if is_node_ready():
		var is_covered: bool = _pause.visible or _dialog.visible
		_screen.process_mode = PROCESS_MODE_DISABLED if is_covered else PROCESS_MODE_INHERIT
