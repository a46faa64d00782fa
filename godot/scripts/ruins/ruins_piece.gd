class_name RuinsPiece
extends Node2D
## The hero or a foe on the board. A new move cuts the last one short, so input never waits.

const STEP_TIME: float = 0.11
## From the tile's middle to the feet.
const FEET: Vector2 = Vector2(0.0, 14.0)

var art: RuinsArt
var tile: Vector2i

## Its origin is at the feet.
var _body: Node2D = Node2D.new()
var _tweens: Dictionary[String, Tween] = {}


func _init() -> void:
	add_child(_body)
	_body.position = FEET
	_body.draw.connect(_draw_body)


func _draw() -> void:
	draw_set_transform(FEET, 0.0, Vector2(1.0, 0.4))
	art.put(self, "marks/glow", Vector2.ZERO, RuinsArt.TILE, Color(0.0, 0.0, 0.0, 0.7))
	draw_set_transform(Vector2.ZERO)


func repaint() -> void:
	queue_redraw()
	_body.queue_redraw()


func stand_on(spot: Vector2i) -> void:
	tile = spot
	_stop("step")
	position = RuinsArt.middle_of(spot)


func step_to(spot: Vector2i) -> void:
	if spot == tile:
		return
	if Motion.is_reduced():
		stand_on(spot)
		return
	tile = spot
	_start("step").tween_property(self, "position", RuinsArt.middle_of(spot), STEP_TIME)
	_sway(Vector2(0.0, -4.0), STEP_TIME / 2.0, STEP_TIME / 2.0)


## [param way] is in tiles.
func lunge(way: Vector2) -> void:
	_sway(way * 20.0, 0.05, 0.12)


func flinch() -> void:
	if not Motion.is_reduced():
		_body.modulate = Color(2.6, 1.3, 1.1)
		_start("flash").tween_property(_body, "modulate", Color.WHITE, 0.25)


func fall() -> void:
	var tween: Tween = _start("fall").set_ease(Tween.EASE_IN).set_trans(Tween.TRANS_QUAD)
	tween.tween_property(_body, "rotation", -PI / 2.0 * _body.scale.x, Motion.time(0.3))


func fade_to(tint: Color, seconds: float = STEP_TIME) -> Tween:
	var tween: Tween = _start("fade")
	tween.tween_property(self, "modulate", tint, Motion.time(seconds))
	return tween


func _draw_body() -> void:
	pass


func _sway(by: Vector2, out: float, back: float) -> void:
	if not Motion.is_reduced():
		var tween: Tween = _start("sway").set_trans(Tween.TRANS_SINE)
		tween.tween_property(_body, "position", FEET + by, out)
		tween.tween_property(_body, "position", FEET, back)


func _start(motion: String) -> Tween:
	_stop(motion)
	_tweens[motion] = create_tween()
	return _tweens[motion]


func _stop(motion: String) -> void:
	if motion in _tweens:
		_tweens[motion].kill()
