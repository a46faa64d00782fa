class_name VaultSounds
extends Node
## Plays a sound for each of the vault's events.

## The sound effect for each type of event.
const EFFECTS: Dictionary[String, String] = {
	VaultEvent.DEMOLISHED: "demolish",
	VaultEvent.REBUILT: "upgrade",
	VaultEvent.UNDONE: "undo",
	VaultEvent.RUSHED: "rush",
	VaultEvent.BROKE_DOWN: "breakdown",
	VaultEvent.UNLOCKED: "unlock",
	VaultEvent.KNOCKED: "knock",
	VaultEvent.HIRED: "hire",
	VaultEvent.STAFFED: "assign",
	VaultEvent.BORN: "birth",
	VaultEvent.RAN_OUT: "alarm",
	VaultEvent.DIED: "death",
	VaultEvent.LOST: "defeat",
	VaultEvent.INCIDENT_BEGAN: "incident",
	VaultEvent.SPREAD: "spread",
	VaultEvent.QUELLED: "quelled",
	VaultEvent.INCIDENT_ENDED: "all_clear",
	VaultEvent.HIT: "hit",
	VaultEvent.DOOR_BROKE: "door_broken",
	VaultEvent.REVIVED: "revive",
	VaultEvent.SERVICED: "service",
	VaultEvent.REINFORCED: "reinforce",
	VaultEvent.TRADER_CAME: "trader",
	VaultEvent.TRADED: "deal",
	VaultEvent.STANCE_CHANGED: "stance",
	VaultEvent.ASKED: "question",
	VaultEvent.ANSWERED: "answer",
	VaultEvent.LEFT: "leave",
	VaultEvent.DISCOVERED: "discovery",
	VaultEvent.DUG: "dig",
	VaultEvent.CRAFTED: "crafted",
	VaultEvent.EQUIPPED: "equip",
	VaultEvent.ACHIEVED: "objective",
	VaultEvent.LOAD_SENT: "load_sent",
	VaultEvent.STAGE_BUILT: "stage",
	VaultEvent.SET_OUT: "set_out",
	VaultEvent.EXPEDITION_ENDED: "homecoming",
	VaultEvent.INSULATED: "insulate",
	VaultEvent.SURVEYED: "survey",
	VaultEvent.REVEALED: "revealed",
	VaultEvent.FOUND: "revealed",
	VaultEvent.SEAM_SPENT: "seam_spent",
	VaultEvent.REMEDIED: "douse",
	VaultEvent.ROOM_LOST: "room_lost",
	VaultEvent.ACT_BEGAN: "act_begins",
	VaultEvent.TEST_BEGAN: "test_begins",
	VaultEvent.WINTER_ENDED: "test_passed",
	VaultEvent.CHARGED: "test_passed",
	VaultEvent.CHOSEN: "choice_made",
	VaultEvent.WISHED: "wish",
	VaultEvent.FUNERAL: "funeral",
	VaultEvent.LAW_CHANGED: "law",
	VaultEvent.DEMANDED: "demand",
	VaultEvent.FELL: "neighbour_fell",
}
## The least number of seconds before an effect plays again. These come with the passing of time, so
## at 10× speed they would never stop.
const RESPITE: Dictionary[String, float] = {
	"knock": 6.0,
	"birth": 6.0,
	"death": 3.0,
	"alarm": 8.0,
	"power_down": 5.0,
	"power_up": 5.0,
	"lift_stop": 2.5,
	"spread": 3.0,
	"quelled": 1.5,
	"hit": 0.7,
	"crafted": 5.0,
	"objective": 4.0,
	"load_sent": 4.0,
	"revealed": 1.0,
	"seam_spent": 4.0,
}

@export var world: VaultWorld
@export var ambience: Ambience
## The time between two blows of raiders on the door, whatever the game's speed.
@export_range(0.5, 3.0, 0.05, "suffix:s") var batter_period: float = 1.1

var _grid: VaultGrid
## Starting a sound is slow, and a frame with news may start several.
var _backlog: Backlog
var _quiet_until: Dictionary[String, float] = {}
var _seconds: float = 0.0
var _dark_rooms: int = 0
var _next_blow: float = 0.0
var _door: float = 0.0


func _process(delta: float) -> void:
	_seconds += delta
	if _grid and _seconds >= _next_blow:
		_next_blow = _seconds + batter_period
		_hear_door()


func follow(grid: VaultGrid) -> void:
	_grid = grid
	_backlog = Backlog.new(grid)
	# The effects are loaded in advance, since a frame with news often plays several new ones.
	for effect: String in EFFECTS.values() + ["season", "storm", "long_winter"]:
		Sounds.stream("sfx/" + effect)
	ambience.follow(grid)
	_grid.happened.connect(_on_happened)
	world.rooms.states_changed.connect(_on_rooms_changed)
	world.lift.stopped.connect(_on_lift_stopped)
	Sounds.play_music("vault")


func _play(effect: String, id: String = "", volume: float = 1.0) -> void:
	if _may_play(effect):
		_backlog.add(_start.bind(effect, id, volume))


func _may_play(effect: String) -> bool:
	return _seconds >= _quiet_until.get(effect, 0.0)


func _start(effect: String, id: String, volume: float) -> void:
	if _may_play(effect) and Sounds.play(effect, volume, id):
		_quiet_until[effect] = _seconds + RESPITE.get(effect, 0.0)


# The model has no event for a blow on the door, so a loss of the door's strength counts as one.
func _hear_door() -> void:
	var incident: IncidentReport = Reports.incident(_grid)
	var door: float = incident.door if incident else 0.0
	if door > 0.0 and door < _door:
		_play("batter")
	_door = door


func _on_happened(fields: Dictionary) -> void:
	var event: VaultEvent = VaultEvent.new(fields)
	match event.type:
		VaultEvent.BUILT:
			var room: RoomReport = Reports.room_at(_grid, event.cell)
			_play("build")
			if room and room.width > 1:
				_play("merge")
		VaultEvent.SEALED:
			_play("seal" if event.on else "unseal")
		VaultEvent.LIVED when event.occasion == OccasionCode.BREAK:
			_play("breaking_point")
		VaultEvent.LIVED when event.occasion == OccasionCode.HIGH:
			_play("high_point")
		VaultEvent.PACT_CHANGED when event.on:
			_play("pact")
		VaultEvent.WEATHER_TURNED:
			_on_weather_turned(event)
		VaultEvent.WON:
			if not TermsText.has_goal(_grid):
				_play("switch_thrown")
			Sounds.play_interlude("victory", event.ending)
		var type when type in EFFECTS:
			_play(EFFECTS[type], _variation_of(event))


## The id that may have a sound file of its own, as the raid has [code]sfx/incident/raid[/code].
func _variation_of(event: VaultEvent) -> String:
	var id: String = ""
	match event.type:
		VaultEvent.INCIDENT_BEGAN, VaultEvent.SPREAD:
			id = event.kind
		VaultEvent.INCIDENT_ENDED:
			id = event.verdict
		VaultEvent.TRADER_CAME:
			id = event.faction
		VaultEvent.STANCE_CHANGED:
			id = event.stance
		VaultEvent.ASKED:
			id = event.event
		VaultEvent.DISCOVERED:
			id = event.discovery
		VaultEvent.ACT_BEGAN:
			id = event.act
		VaultEvent.TEST_BEGAN:
			id = event.storm
		VaultEvent.CRAFTED:
			id = event.item
		VaultEvent.EXPEDITION_ENDED:
			id = event.outcome
	return id


func _on_weather_turned(event: VaultEvent) -> void:
	if event.long_winter:
		_play("long_winter")
	elif event.has_storm:
		_play("storm", event.storm)
	else:
		_play("season", event.season)


func _on_rooms_changed() -> void:
	var dark: int = 0
	for room: RoomView in world.rooms.all.values():
		dark += int(not room.scene.is_lit)
	if (dark > 0) != (_dark_rooms > 0):
		_play("power_down" if dark > 0 else "power_up")
	_dark_rooms = dark


func _on_lift_stopped(at: Vector2) -> void:
	if world.frame.view.has_point(at):
		_play("lift_stop", "", minf(world.frame.zoom, 1.0))
