class_name RuinsHost
extends Node
## Keeps the ruins' screen open whenever a traveller is steered, and the vault still meanwhile.

## The player wants the pause menu.
signal menu_requested

## Loaded at the first need. This script doesn't name its class, which would load it at once.
@export_file("*.tscn") var ruins_scene: String
## The screen goes just under this one.
@export var cover: Control
## These neither run nor take input while the screen is open, and those that draw are hidden.
@export var stilled: Array[Node]

## Null until somebody has been steered.
var screen: Overlay

var _game: VaultScene
var _expeditions: VaultExpeditions
var _traveller: int = Selection.NOBODY


func work_on(game: VaultScene) -> void:
	_game = game
	_expeditions = VaultExpeditions.of(game.grid)
	# Deferred, so that the screen that gave the order has closed first.
	game.grid.changed.connect(_follow, CONNECT_DEFERRED)
	_follow.call_deferred()


func is_steering() -> bool:
	return not _expeditions.steered().is_empty()


## For a vault that has just been loaded. Whatever level is shown was the last vault's.
func start_over() -> void:
	if screen:
		screen.close()
	_follow()


func _follow() -> void:
	if not is_inside_tree() or not is_steering() or (screen and screen.visible):
		return
	if not screen:
		_make_screen()
	var trip: Dictionary = _expeditions.steered()
	var id: int = trip["dweller"]
	var dweller: Dictionary = _game.people.dweller(id)
	var about: Dictionary = {
		"title": ExpeditionText.place(_game.grid, trip["place"]),
		"hero": Phrases.of(dweller),
		"look": dweller["look"],
		"sex": dweller["sex"],
		"gear": dweller.get("gear", []),
		"is_expedition": true,
	}
	_traveller = id
	_game.builder.choose(Builder.NO_TOOL)
	_game.hud.focus.leave()
	screen.call("play", _expeditions.run(id), about)
	_still(true)


func _make_screen() -> void:
	screen = (load(ruins_scene) as PackedScene).instantiate()
	screen.hide()
	cover.get_parent().add_child(screen)
	cover.get_parent().move_child(screen, cover.get_index())
	screen.connect("menu_requested", menu_requested.emit)
	screen.connect("handed_over", _expeditions.order.bind({"type": "hand_over"}))
	screen.closed.connect(_on_closed)
	# The vault is free to go on from the last turn, but the end card is still being read.
	_game.clock.screens.append(screen)


func _still(is_still: bool) -> void:
	for node: Node in stilled:
		node.process_mode = PROCESS_MODE_DISABLED if is_still else PROCESS_MODE_INHERIT
		if node is CanvasItem:
			(node as CanvasItem).visible = not is_still


func _on_closed() -> void:
	# It also closes as the whole scene goes.
	if screen.visible:
		return
	_still(false)
	Sounds.play_music("vault")
	_game.hud.tell_of_traveller.call_deferred(_traveller)
	_follow.call_deferred()
