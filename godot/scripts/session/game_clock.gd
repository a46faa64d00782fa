class_name GameClock
extends Node
## Turns frames into whole ticks, at the chosen speed.

signal speed_changed

## The actions that choose each speed level.
const SPEED_ACTIONS: Array[String] = ["stop_time", "speed_1", "speed_2", "speed_3"]
## In seconds. A longer frame counts as this long, so that a stall does not make the game jump
## ahead.
const LONGEST_FRAME: float = 0.25
## The setting that says what each event does to time.
const NEWS: Dictionary[String, String] = {
	VaultEvent.INCIDENT_BEGAN: "on_incident",
	VaultEvent.ROOM_LOST: "on_incident",
	VaultEvent.RAN_OUT: "on_catastrophe",
	VaultEvent.DIED: "on_death",
	VaultEvent.ASKED: "on_decision",
	VaultEvent.DEMANDED: "on_decision",
	VaultEvent.TEST_BEGAN: "on_milestone",
	VaultEvent.WINTER_ENDED: "on_milestone",
	VaultEvent.FELL: "on_milestone",
	VaultEvent.CHARGED: "on_milestone",
	VaultEvent.WON: "on_milestone",
	VaultEvent.KNOCKED: "on_visitor",
	VaultEvent.TRADER_CAME: "on_visitor",
	VaultEvent.DISCOVERED: "on_result",
	VaultEvent.STAGE_BUILT: "on_result",
	VaultEvent.EXPEDITION_ENDED: "on_result",
}

## Time waits while any of these is shown.
@export var screens: Array[Control]

## 0 is a pause, and 1 to 3 are the rules' speeds.
var speed_level: int = 1:
	set(value):
		_last_level = value if value > 0 else _last_level
		speed_level = value
		speed_changed.emit()
## How far the next tick has come, from 0 to 1.
var fraction: float = 0.0

var _time: VaultClock
var _speeds: Array[int] = [0]
var _ticks_per_second: int = 0
var _last_level: int = 1


func _process(delta: float) -> void:
	if not _time or screens.any(func(screen: Control) -> bool: return screen.visible):
		return
	fraction += minf(delta, LONGEST_FRAME) * speed_of(speed_level) * _ticks_per_second
	var ticks: int = floori(fraction)
	fraction -= ticks
	if ticks > 0:
		_time.advance(ticks)


func _unhandled_input(event: InputEvent) -> void:
	if not HudFocus.is_free(get_viewport()):
		return
	for index: int in SPEED_ACTIONS.size():
		if event.is_action_pressed(SPEED_ACTIONS[index]):
			choose_speed(index)


func run(grid: VaultGrid) -> void:
	var rules: TimeRulesData = Reports.data(grid).rules.time
	_speeds.assign([0] + rules.speeds)
	_ticks_per_second = rules.ticks_per_second
	_time = VaultClock.of(grid)


func speed_of(level: int) -> int:
	return _speeds[level]


## Choosing the pause again goes back to the last speed.
func choose_speed(to: int) -> void:
	speed_level = _last_level if to == 0 and speed_level == 0 else to


## Slows or stops time, as the player has chosen in [param setting] for that kind of news. It never
## starts time, and stopped time then goes on at 1×.
func react(setting: String) -> void:
	var reaction: String = GameSettings.get_value(setting)
	if reaction != "nothing":
		speed_level = mini(speed_level, 1 if reaction == "slow" else 0)
		_last_level = 1
