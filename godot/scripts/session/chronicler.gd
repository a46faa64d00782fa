class_name Chronicler
extends Node
## Writes what the running vault does into the player's chronicle.
##
## Only a game that was begun under New game or loaded from a save counts, and so no sample does.

signal earned(achievements: Dictionary[String, AchievementReport])
## The chronicle could not be written. It is sent once in a game.
signal failed(code: String)

const FAR_AWAY: Vector2 = Vector2(0.0, 100_000.0)

## It is left out of a finished game's picture.
@export var interface: CanvasLayer

var _chronicle: GameChronicle = GameChronicle.new()
## Null while the game doesn't count.
var _grid: VaultGrid
var _is_noting: bool = false
var _has_failed: bool = false


func _process(_delta: float) -> void:
	if _is_noting and not _chronicle.is_writing():
		_finish_note()


func _exit_tree() -> void:
	if _grid:
		_chronicle.note(_grid)


## From now on the game counts.
func follow(grid: VaultGrid) -> void:
	if not _grid:
		_grid = grid
		grid.happened.connect(_on_happened)
	SlowWork.add(_begin_note)


func _on_happened(fields: Dictionary) -> void:
	match VaultEvent.type_of(fields):
		VaultEvent.WON, VaultEvent.LOST:
			# The end is written at once, after any note that is still being written.
			_finish_note()
			_begin_note()
			_finish_note()
		VaultEvent.NEW_DAY, VaultEvent.ANSWERED, VaultEvent.ACT_BEGAN, VaultEvent.WINTER_ENDED:
			SlowWork.add(_begin_note)


func _begin_note() -> void:
	if _is_noting:
		SlowWork.add(_begin_note)
	else:
		SlowWork.cancel(_begin_note)
		_is_noting = true
		_chronicle.begin_note(_grid)


func _finish_note() -> void:
	_is_noting = false
	var code: String = _chronicle.finish_note()
	var news: ChronicleNewsReport = ChronicleReports.news(_chronicle)
	if news.has_game:
		code = _keep_picture(news.game)
	if news.achievements:
		earned.emit(news.achievements)
	if code and not _has_failed:
		_has_failed = true
		failed.emit(code)


## It draws one frame that is never shown. Hiding the interface would cost a screen its focus, so
## that is moved aside instead.
func _keep_picture(key: String) -> String:
	if DisplayServer.get_name() == "headless":
		return ""
	interface.offset += FAR_AWAY
	RenderingServer.force_draw(false)
	var code: String = _chronicle.keep_picture(key, self)
	interface.offset -= FAR_AWAY
	return code
