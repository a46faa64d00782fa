class_name RuinsFoe
extends RuinsPiece
## A foe, with a pip under it for each point of health.

const SIDE: float = 50.0
const BAR: Rect2 = Rect2(-17.0, 18.0, 34.0, 4.0)
const REMEMBERED: Color = Color(0.45, 0.52, 0.75)

var _breed: String
var _health: int
var _most_health: int


func _draw() -> void:
	super()
	if _health == 0:
		return
	draw_rect(BAR.grow(1.0), RuinsArt.INK)
	var stride: float = (BAR.size.x + 1.0) / _most_health
	for point: int in _most_health:
		var pip: Rect2 = Rect2(BAR.position + Vector2(stride * point, 0.0), BAR.size)
		pip.size.x = maxf(stride - 1.0, stride / 2.0)
		draw_rect(pip, RuinsArt.DANGER if point < _health else Color("#343a56"))


func show_foe(foe: KnownFoeReport, hero: Vector2i) -> void:
	_breed = foe.breed
	_health = foe.health
	_most_health = foe.most_health
	step_to(foe.at)
	if foe.is_in_sight and hero.x != tile.x:
		_body.scale.x = signf(hero.x - tile.x)
	fade_to(Color.WHITE if foe.is_in_sight else REMEMBERED)
	repaint()


func die() -> void:
	_health = 0
	queue_redraw()
	fall()
	vanish(0.4)


func vanish(seconds: float = STEP_TIME) -> void:
	fade_to(Color(modulate, 0.0), seconds).tween_callback(queue_free)


func _draw_body() -> void:
	art.put(_body, "foes/" + _breed, Vector2(0.0, 3.0 - SIDE / 2.0), SIDE)
