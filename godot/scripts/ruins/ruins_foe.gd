class_name RuinsFoe
extends RuinsPiece
## A foe, with a pip under it for each point of health, and a sign over it for what it is about.

const SIDE: float = 50.0
const BAR: Rect2 = Rect2(-17.0, 18.0, 34.0, 4.0)
const REMEMBERED: Color = Color(0.45, 0.52, 0.75)

var _picture: String
var _sign: String
var _health: int
var _most_health: int


static func picture_of(foe: KnownFoeReport) -> String:
	return "foes/lurker_hidden" if foe.is_hidden else "foes/" + foe.breed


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
	_picture = picture_of(foe)
	_sign = _sign_of(foe)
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
	art.put(_body, _picture, Vector2(0.0, 3.0 - SIDE / 2.0), SIDE)
	if _sign and _health > 0:
		var tint: Color = RuinsArt.THREAT if _sign == "marks/alarm" else Color.WHITE
		art.put(_body, _sign, Vector2(0.0, -SIDE), 32.0, tint)


func _sign_of(foe: KnownFoeReport) -> String:
	if foe.dazed > 0:
		return "marks/stopped" if foe.is_stopped else "marks/dazed"
	return "marks/alarm" if foe.is_ready or foe.has_aim else ""
