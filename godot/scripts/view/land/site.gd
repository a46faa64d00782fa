@tool
class_name Site
extends Node
## What a scenario's own landscape has in place of the Spire and its ash. It drives that
## landscape's [Shifter] nodes, and the [Mover] nodes of its sky and ground. Areas are measured from
## where the shaft meets the ground.

## The seconds after a win between which the morning comes.
const DAWN: Vector2 = Vector2(4.0, 12.0)

@export_group("Sky")
## Lies over the season until the win.
@export var look: WeatherLook
## Lies over the season after it.
@export var won_look: WeatherLook
@export var has_seasons: bool = true
## The hour that the picture always shows, until the win and after it. At -1 it follows the clock.
@export_range(-1.0, 24.0) var held_hour: float = -1.0
@export_range(0.0, 24.0) var won_hour: float = 7.0

@export_group("Camera")
## What is built here. If the scenario has a project, a click in this area opens it.
@export var works: Rect2 = Rect2(-200.0, -200.0, 400.0, 200.0)
## The opening's first view, and the finale's last. The player can scroll up to its top.
@export var vista: Rect2 = Rect2(-450.0, -330.0, 900.0, 400.0)

var _state: SiteState = SiteState.new()
var _shifters: Array[Node] = []
var _movers: Array[Node] = []
var _lights: Array[Node] = []


func take_over(sky: Node2D, ground: Node2D) -> void:
	_shifters = get_parent().find_children("*", "Shifter")
	_movers = sky.find_children("*", "Mover") + ground.find_children("*", "Mover")
	_lights = ground.find_children("Lights", "Node2D")


func show_state(grid: VaultGrid, surface: SurfaceReport, at_once: bool) -> void:
	_state.read(grid, surface)
	if not surface.has_ending:
		_state.since_win = -1.0
	elif not _state.has_won():
		_state.since_win = INF if at_once else 0.0
	for shifter: Shifter in _shifters:
		shifter.show_state(_state, at_once)


## [param delta] is in real seconds, and [param seconds] is animation time.
func advance(delta: float, seconds: float) -> void:
	var is_winning: bool = _state.has_won() and _state.since_win < INF
	if is_winning:
		_state.since_win += delta
	for shifter: Shifter in _shifters:
		if is_winning and shifter.measure == Shifter.Measure.WIN:
			shifter.show_state(_state, false)
		shifter.advance(delta)
	for mover: Mover in _movers:
		if mover.is_visible_in_tree():
			mover.move(seconds)


## Undoes the ground's tint for what shines by itself.
func show_light(daylight: Color) -> void:
	for lights: Node2D in _lights:
		lights.modulate = Color(Color.WHITE / daylight, lights.modulate.a)


## The hour to show, when the clock says [param hour] and a win has put the picture
## [param hours_ahead] of it.
func hour_shown(hour: float, hours_ahead: float) -> float:
	var dawn: float = smoothstep(DAWN.x, DAWN.y, _state.since_win)
	if held_hour < 0.0:
		return hour + hours_ahead * dawn
	return held_hour + fposmod(won_hour - held_hour, SkyView.HOURS) * dawn
