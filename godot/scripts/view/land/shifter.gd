@tool
class_name Shifter
extends Node2D
## Shows, moves or grows its children as something in the vault changes. Shifters can be nested.

enum Measure {
	## The day of the game.
	DAY,
	## The act, counted from 1.
	ACT,
	## The project's stages that stand. The fraction is the delivered share of the next.
	STAGES,
	## 1 while a load is on its way up.
	LOADING,
	## 1 while the project is being charged.
	CHARGING,
	## The project's charge, from 0 to 1.
	CHARGE,
	## How near the condition [member id] of the scenario's [code]win[/code] is, from 0 to 1.
	GOAL,
	## 1 during the storm [member id].
	STORM,
	## Real seconds since the win.
	WIN,
}
enum Shown { ALWAYS, APPEARS, VANISHES }

@export var measure: Measure = Measure.DAY
@export var id: String = ""
## It shifts as the measure goes from the first value to the second. If they are equal, it shifts
## all the way on reaching that value.
@export var span: Vector2 = Vector2.ONE
## After a win it is shifted all the way, whatever the measure.
@export var ends_shifted: bool = false
@export var shown: Shown = Shown.APPEARS
@export var travel: Vector2 = Vector2.ZERO
## What is added to the scale.
@export var swell: Vector2 = Vector2.ZERO
@export_exp_easing var easing: float = 1.0
## The least time that the whole shift takes.
@export_range(0.1, 30.0, 0.1, "suffix:s") var time: float = 1.5

## From 0, as it stands in the scene, to 1.
var along: float = -1.0

var _wanted: float = 0.0

@onready var _position: Vector2 = position
@onready var _scale: Vector2 = scale


func show_state(state: SiteState, at_once: bool) -> void:
	var value: float = state.value_of(measure, id)
	if state.has_won() and ends_shifted:
		_wanted = 1.0
	elif span.x == span.y:
		_wanted = float(value >= span.x or is_equal_approx(value, span.x))
	else:
		_wanted = inverse_lerp(span.x, span.y, clampf(value, span.x, span.y))
	if at_once:
		advance(INF)


## [param delta] is in real seconds.
func advance(delta: float) -> void:
	if along == _wanted:
		return
	along = move_toward(along, _wanted, delta / time) if along >= 0.0 else _wanted
	var moved: float = ease(along, easing)
	if Motion.is_reduced():
		moved = floorf(_wanted) if measure == Measure.WIN else ease(_wanted, easing)
	position = _position + travel * moved
	scale = _scale + swell * moved
	if shown != Shown.ALWAYS:
		modulate.a = along if shown == Shown.APPEARS else 1.0 - along
		visible = modulate.a > 0.0
