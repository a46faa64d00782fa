class_name TerminalHost
extends SideGameHost
## Opens a room's terminal, and tells the vault when a record is set. The two never meet directly.

var _cell: Vector2i
var _has_cheered: bool = false


# Loading the screen takes several frames' time, which goes unnoticed while the vault opens.
func attach(game: Session) -> void:
	super(game)
	_make_screen()


func open_at(cell: Vector2i) -> void:
	if _game.people.check_cheer(cell) or (screen and screen.visible):
		return
	_cell = cell
	open()


func open() -> void:
	_has_cheered = false
	_show(screen.open)


func _make_screen() -> void:
	super()
	(screen as AbstractTerminal).record_set.connect(_on_record_set)


func _resume_vault() -> void:
	# This comes first, or the objectives would be shown unfolded and then keep that height.
	if _game.grid.room_at(_cell):
		_game.selection.select_room(_cell)
	super()
	# The sound plays on return, since at the record it would clash with the cartridge's fanfare.
	if _has_cheered:
		Sounds.play("objective")


func _on_record_set() -> void:
	_has_cheered = _game.people.cheer(_cell) == ""
