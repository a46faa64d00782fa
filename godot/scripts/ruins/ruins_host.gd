class_name RuinsHost
extends SideGameHost
## Keeps the ruins' screen open whenever a traveller is steered.

## The player wants the pause menu.
signal menu_requested

var _expeditions: VaultExpeditions
var _traveller: int = Selection.NOBODY


func attach(game: VaultScene) -> void:
	super(game)
	_expeditions = VaultExpeditions.of(game.grid)
	# Deferred, so that the screen that gave the order has closed first.
	game.grid.changed.connect(_follow, CONNECT_DEFERRED)
	_follow.call_deferred()


func is_steering() -> bool:
	return not _expeditions.steered().is_empty()


func start_over() -> void:
	super()
	_follow()


func _follow() -> void:
	if not is_inside_tree() or not is_steering() or (screen and screen.visible):
		return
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
	_show("play", [_expeditions.run(id), about])


func _make_screen() -> void:
	super()
	screen.connect("menu_requested", menu_requested.emit)
	screen.connect("handed_over", _expeditions.order.bind({"type": "hand_over"}))


func _come_back() -> void:
	super()
	_game.hud.tell_of_traveller.call_deferred(_traveller)
	_follow.call_deferred()
