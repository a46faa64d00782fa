class_name SideGameHost
extends Node
## Shows the screen of a game within the game, and keeps the vault still meanwhile.

## Loaded at the first need. No script of the vault names its class, which would load it at once.
@export_file("*.tscn") var screen_scene: String
## The screen goes just under this one.
@export var cover: Control
## These neither run nor take input while the screen is open, and those that draw are hidden.
@export var suspended: Array[Node]

## Null until it is first needed.
var screen: Overlay

var _game: VaultScene


func attach(game: VaultScene) -> void:
	_game = game


## For a vault that has just been loaded. Whatever is shown was the last vault's.
func start_over() -> void:
	if screen:
		screen.close()


## Calls [param method] of the screen, which opens it.
func _show(method: String, arguments: Array = []) -> void:
	if not screen:
		_make_screen()
	_game.builder.choose(Builder.NO_TOOL)
	_game.hud.focus.leave()
	screen.callv(method, arguments)
	_still(true)


func _make_screen() -> void:
	screen = (load(screen_scene) as PackedScene).instantiate()
	screen.hide()
	cover.get_parent().add_child(screen)
	cover.get_parent().move_child(screen, cover.get_index())
	screen.closed.connect(_on_closed)
	_game.clock.screens.append(screen)


func _still(is_still: bool) -> void:
	for node: Node in suspended:
		node.process_mode = PROCESS_MODE_DISABLED if is_still else PROCESS_MODE_INHERIT
		if node is CanvasItem:
			(node as CanvasItem).visible = not is_still


func _come_back() -> void:
	_still(false)
	Sounds.play_music("vault")


func _on_closed() -> void:
	# It also closes as the whole scene goes.
	if not screen.visible:
		_come_back()
