class_name SideGameHost
extends Node
## Shows the screen of a side game, the ruins or the terminal, and suspends the vault meanwhile.

## The screen has opened.
signal opened

## Loaded by [method _make_screen]. A host names only the screen's abstract base class, since naming
## the screen's own would compile all its scripts along with the vault.
@export_file("*.tscn") var screen_scene: String
## The screen is inserted just below this control, which is drawn over it.
@export var cover: Control
## These neither run nor take input while the screen is open, and those that draw are hidden.
@export var suspended: Array[Node]

## Null until it is made, which is at the latest when it is first needed.
var screen: Overlay

var _game: Session


func attach(game: Session) -> void:
	_game = game


## Call it after a load, to close a screen that belonged to the previous vault.
func start_over() -> void:
	if screen:
		screen.close()


## Makes the screen if need be, and then calls [param open], which should open it.
func _show(open: Callable) -> void:
	if not screen:
		_make_screen()
	_game.selection.choose_tool(Selection.NO_TOOL)
	opened.emit()
	open.call()
	_suspend(true)


func _make_screen() -> void:
	screen = (load(screen_scene) as PackedScene).instantiate()
	screen.hide()
	cover.get_parent().add_child(screen)
	cover.get_parent().move_child(screen, cover.get_index())
	screen.closed.connect(_on_closed)
	_game.clock.screens.append(screen)


func _suspend(is_suspended: bool) -> void:
	for node: Node in suspended:
		node.process_mode = PROCESS_MODE_DISABLED if is_suspended else PROCESS_MODE_INHERIT
		if node is CanvasItem:
			(node as CanvasItem).visible = not is_suspended


func _resume_vault() -> void:
	_suspend(false)
	Sounds.play_music("vault")


func _on_closed() -> void:
	# The screen also emits `closed` when the whole scene is freed, and is then still visible.
	if not screen.visible:
		_resume_vault()
