@tool
class_name TradingPost
extends Node2D
## Where a [Trader] stands. They come from the right, and leave the same way.

const SCENES: String = "res://scenes/game/land/traders/%s.tscn"

## The length of the trader's road, and of its far end, over which they fade in and out.
@export var road: float = 280.0
@export var fade: float = 50.0
@export_custom(PROPERTY_HINT_NONE, "suffix:units/s") var speed: float = 62.0

var _faction: String = ""
## The trader who is arriving or here. Any other child is a trader who is leaving.
var _guest: Trader
var _seconds: float = 0.0
var _daylight: Color = Color.WHITE
var _darkness: float = 0.0


## Brings in the trader of [param faction]. If it is empty, the trader who is here leaves.
func show_faction(grid: VaultGrid, faction: String, at_once: bool) -> void:
	if faction == _faction:
		return
	_faction = faction
	_guest = null
	if faction:
		var scene: PackedScene = LandPlan.load_or_default(SCENES, faction)
		var entry: FactionData = Reports.data(grid).factions[faction]
		_guest = scene.instantiate()
		_guest.position.x = road
		add_child(_guest)
		_guest.dress(Looks.color_of(faction, entry.color))
		_guest.show_light(_daylight, _darkness)
	_travel(INF if at_once else 0.0)


## [param seconds] is animation time.
func advance(seconds: float) -> void:
	var step: float = maxf(seconds - _seconds, 0.0)
	_seconds = seconds
	if get_child_count() > 0:
		_travel(INF if Motion.is_reduced() else step * speed)


func show_light(daylight: Color, darkness: float) -> void:
	_daylight = daylight
	_darkness = darkness
	for trader: Trader in get_children():
		trader.show_light(daylight, darkness)


## [param point] is in this node's coordinates.
func has_point(point: Vector2) -> bool:
	return _guest != null and _guest.area.has_point(point - _guest.position)


func _travel(distance: float) -> void:
	for trader: Trader in get_children():
		var goal: float = 0.0 if trader == _guest else road
		trader.position.x = move_toward(trader.position.x, goal, distance)
		trader.scale.x = 1.0 if trader == _guest else -1.0
		trader.modulate.a = minf((road - trader.position.x) / fade, 1.0)
		trader.animate(_seconds, trader.position.x != goal)
		if trader != _guest and trader.position.x == road:
			trader.free()
