class_name RuinsHost
extends SideGameHost
## Keeps the ruins' screen open whenever a traveller is steered.

## The screen has closed, and the traveller with that id is no longer steered.
signal traveller_released(id: int)

var _expeditions: VaultExpeditions
var _traveller: int = Selection.NOBODY


func _notification(what: int) -> void:
	if what == NOTIFICATION_UNPAUSED and _game:
		_follow.call_deferred()


func attach(game: Session) -> void:
	super(game)
	_expeditions = VaultExpeditions.of(game.grid)
	# Deferred, so that the screen that sent the command has closed first.
	game.grid.changed.connect(_follow, CONNECT_DEFERRED)
	_follow.call_deferred()


func is_steering() -> bool:
	return Reports.steered(_game.grid) != null


func start_over() -> void:
	super()
	_follow()


func _follow() -> void:
	if not is_inside_tree() or not is_steering() or (screen and screen.visible):
		return
	# The pause menu may have opened since the command, and must keep the focus.
	if get_tree().paused:
		return
	var trip: TripReport = Reports.steered(_game.grid)
	var dweller: DwellerReport = Reports.dweller(_game.grid, trip.dweller)
	var setup: RuinsSetup = RuinsSetup.new()
	setup.title = ExpeditionText.place(_game.grid, trip.place)
	setup.hero_name = Phrases.local(dweller.name)
	setup.look = dweller.look
	setup.is_female = dweller.sex == SexCode.FEMALE
	setup.gear = dweller.gear
	setup.is_expedition = true
	_traveller = trip.dweller
	var run: RuinsRun = _expeditions.run(trip.dweller)
	_show(func() -> void: (screen as AbstractRuinsScreen).play(run, setup))


func _make_screen() -> void:
	super()
	var ruins: AbstractRuinsScreen = screen
	ruins.menu_requested.connect(_game.pause_requested.emit)
	ruins.handed_over.connect(_expeditions.order.bind(Command.hand_over()))


func _resume_vault() -> void:
	super()
	traveller_released.emit.call_deferred(_traveller)
	_follow.call_deferred()
