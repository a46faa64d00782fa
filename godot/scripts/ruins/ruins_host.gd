class_name RuinsHost
extends SideGameHost
## Keeps the ruins' screen open whenever a traveller is steered.

## The screen has closed, and the traveller with that id is no longer steered.
signal traveller_released(id: int)

var _expeditions: VaultExpeditions
var _traveller: int = Selection.NOBODY


func attach(game: Session) -> void:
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
		"title": ExpeditionText.place(_game.grid, str(trip["place"])),
		"hero": Phrases.of(dweller),
		"look": dweller["look"],
		"sex": dweller["sex"],
		"gear": dweller.get("gear", []),
		"is_expedition": true,
	}
	_traveller = id
	var run: RuinsRun = _expeditions.run(id)
	_show(func() -> void: (screen as AbstractRuinsScreen).play(run, about))


func _make_screen() -> void:
	super()
	var ruins: AbstractRuinsScreen = screen
	ruins.menu_requested.connect(_game.pause_requested.emit)
	ruins.handed_over.connect(_expeditions.order.bind({"type": "hand_over"}))


func _come_back() -> void:
	super()
	traveller_released.emit.call_deferred(_traveller)
	_follow.call_deferred()
