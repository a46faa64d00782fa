class_name VaultSounds
extends Node
## Gives what happens in the vault its sound.

## Event → effect.
const EFFECTS: Dictionary[String, String] = {
	"demolished": "demolish",
	"rebuilt": "upgrade",
	"undone": "undo",
	"rushed": "rush",
	"broke_down": "breakdown",
	"unlocked": "unlock",
	"knocked": "knock",
	"hired": "hire",
	"staffed": "assign",
	"born": "birth",
	"ran_out": "alarm",
	"died": "death",
	"lost": "defeat",
	"incident_began": "incident",
	"spread": "spread",
	"quelled": "quelled",
	"incident_ended": "all_clear",
	"hit": "hit",
	"door_broke": "door_broken",
	"revived": "revive",
	"serviced": "service",
	"reinforced": "reinforce",
	"trader_came": "trader",
	"traded": "deal",
	"stance_changed": "stance",
	"asked": "question",
	"answered": "answer",
	"left": "leave",
	"discovered": "discovery",
	"dug": "dig",
	"crafted": "crafted",
	"equipped": "equip",
	"achieved": "objective",
	"load_sent": "load_sent",
	"stage_built": "stage",
	"set_out": "set_out",
	"expedition_ended": "homecoming",
}
## Event → the field whose value may have a file of its own, as in [code]sfx/incident/raid[/code].
const IDS: Dictionary[String, String] = {
	"incident_began": "kind",
	"spread": "kind",
	"incident_ended": "verdict",
	"trader_came": "faction",
	"stance_changed": "stance",
	"asked": "event",
	"discovered": "discovery",
	"crafted": "item",
	"expedition_ended": "outcome",
}
## Seconds for which what comes of time keeps quiet once heard. At 10× it would never stop.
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
}

@export var world: VaultWorld
@export var ambience: Ambience
## Between two blows on the door, at any speed.
@export_range(0.5, 3.0, 0.05, "suffix:s") var batter_period: float = 1.1

var _grid: VaultGrid
var _campaign: VaultCampaign
var _quiet_until: Dictionary[String, float] = {}
var _seconds: float = 0.0
var _dark_rooms: int = 0
var _next_blow: float = 0.0
var _door: float = 0.0


func _process(delta: float) -> void:
	_seconds += delta
	if _campaign and _seconds >= _next_blow:
		_next_blow = _seconds + batter_period
		_hear_door()


func follow(grid: VaultGrid) -> void:
	_grid = grid
	_campaign = VaultCampaign.of(grid)
	ambience.follow(grid)
	_grid.happened.connect(_on_happened)
	world.rooms.changed.connect(_on_rooms_changed)
	world.lift.stopped.connect(_on_lift_stopped)
	Sounds.play_music("vault")


func _play(effect: String, id: String = "", volume: float = 1.0) -> void:
	if _seconds >= _quiet_until.get(effect, 0.0) and Sounds.play(effect, volume, id):
		_quiet_until[effect] = _seconds + RESPITE.get(effect, 0.0)


# No event tells of a blow: the door just loses strength while time runs.
func _hear_door() -> void:
	var door: float = _campaign.incident().get("door", 0.0)
	if door > 0.0 and door < _door:
		_play("batter")
	_door = door


func _on_happened(event: Dictionary) -> void:
	var type: String = event["type"]
	if type == "built":
		var cell: Vector2i = event["cell"]
		_play("build")
		if _grid.room_at(cell).get("width", 1) > 1:
			_play("merge")
	elif type == "sealed":
		var is_shut: bool = event["on"]
		_play("seal" if is_shut else "unseal")
	elif type == "weather_turned":
		_on_weather_turned(event)
	elif type == "won":
		var ending: String = event["ending"]
		Sounds.play_interlude("victory", ending)
	elif type in EFFECTS:
		var id: String = event[IDS[type]] if type in IDS else ""
		_play(EFFECTS[type], id)


func _on_weather_turned(event: Dictionary) -> void:
	var id: String = event.get("storm", event.get("season", ""))
	if event["long_winter"]:
		_play("long_winter")
	elif "storm" in event:
		_play("storm", id)
	else:
		_play("season", id)


func _on_rooms_changed() -> void:
	var dark: int = 0
	for room: RoomView in world.rooms.all.values():
		dark += int(not room.scene.is_lit)
	if (dark > 0) != (_dark_rooms > 0):
		_play("power_down" if dark > 0 else "power_up")
	_dark_rooms = dark


func _on_lift_stopped(at: Vector2) -> void:
	if world.stage.view.has_point(at):
		_play("lift_stop", "", minf(world.stage.zoom, 1.0))
