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
}

@export var world: VaultWorld

var _grid: VaultGrid
var _quiet_until: Dictionary[String, float] = {}
var _seconds: float = 0.0
var _dark_rooms: int = 0


func _process(delta: float) -> void:
	_seconds += delta


func follow(grid: VaultGrid) -> void:
	_grid = grid
	_grid.happened.connect(_on_happened)
	world.rooms.changed.connect(_on_rooms_changed)
	world.lift.stopped.connect(_on_lift_stopped)
	Sounds.play_music("vault")


func _play(effect: String, volume: float = 1.0) -> void:
	if _seconds >= _quiet_until.get(effect, 0.0):
		_quiet_until[effect] = _seconds + RESPITE.get(effect, 0.0)
		Sounds.play(effect, volume)


func _on_happened(event: Dictionary) -> void:
	var type: String = event["type"]
	if type == "built":
		var cell: Vector2i = event["cell"]
		_play("build")
		if _grid.room_at(cell).get("width", 1) > 1:
			_play("merge")
	elif type in EFFECTS:
		_play(EFFECTS[type])


func _on_rooms_changed() -> void:
	var dark: int = 0
	for room: ShownRoom in world.rooms.all.values():
		dark += int(not room.scene.is_lit)
	if (dark > 0) != (_dark_rooms > 0):
		_play("power_down" if dark > 0 else "power_up")
	_dark_rooms = dark


func _on_lift_stopped(at: Vector2) -> void:
	if world.stage.view.has_point(at):
		_play("lift_stop", minf(world.stage.zoom, 1.0))
