class_name GameClock
extends Node
## Turns frames into whole ticks, at the chosen speed.

signal gear_changed

## The actions that choose each gear.
const GEAR_ACTIONS: Array[String] = ["stop_time", "speed_1", "speed_2", "speed_3"]
## After a longer frame the game falls behind, rather than leaping ahead of the player.
const LONGEST_FRAME: float = 0.25

## Time waits while any of these is shown.
@export var screens: Array[Control]

## 0 is a pause, and 1 to 3 are the rules' speeds.
var gear: int = 1:
	set(value):
		_last_gear = value if value > 0 else _last_gear
		gear = value
		gear_changed.emit()
## How far the next tick has come, from 0 to 1.
var fraction: float = 0.0

var _time: VaultClock
var _speeds: Array[int] = [0]
var _ticks_per_second: int = 0
var _last_gear: int = 1


func _process(delta: float) -> void:
	if not _time or screens.any(func(screen: Control) -> bool: return screen.visible):
		return
	fraction += minf(delta, LONGEST_FRAME) * speed_of(gear) * _ticks_per_second
	var ticks: int = floori(fraction)
	fraction -= ticks
	if ticks > 0:
		_time.advance(ticks)


func _unhandled_input(event: InputEvent) -> void:
	if not HudFocus.is_free(get_viewport()):
		return
	for index: int in GEAR_ACTIONS.size():
		if event.is_action_pressed(GEAR_ACTIONS[index]):
			shift(index)


func run(grid: VaultGrid) -> void:
	var speeds: Array = grid.DATA["rules"]["time"]["speeds"]
	_speeds.assign([0] + speeds)
	_ticks_per_second = grid.DATA["rules"]["time"]["ticks_per_second"]
	_time = VaultClock.of(grid)


func speed_of(some_gear: int) -> int:
	return _speeds[some_gear]


## Choosing the pause again goes back to the last speed.
func shift(to: int) -> void:
	gear = _last_gear if to == 0 and gear == 0 else to


## Down to 1×. Time that is stopped stays so.
func slow_down() -> void:
	gear = mini(gear, 1)
	_last_gear = 1
