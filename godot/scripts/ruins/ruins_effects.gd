class_name RuinsEffects
extends Node2D
## Floating numbers, thrown knives and sparks over the board. It stops processing when there are
## none.

enum Kind { WORD, PICTURE, KNIFE, SPARKS, RING, PUFF, SHOT }

const FONT_SIZE: int = 20
const SPARKS: int = 8

var art: RuinsArt

var _effects: Array[Effect] = []


class Effect:
	var kind: Kind
	var from: Vector2
	var to: Vector2
	## The words, or the picture's name.
	var what: String
	var color: Color = Color.WHITE
	var life: float
	var side: float
	var age: float = 0.0


func _process(delta: float) -> void:
	for effect: Effect in _effects:
		effect.age += delta
	_effects = _effects.filter(func(effect: Effect) -> bool: return effect.age < effect.life)
	set_process(not _effects.is_empty())
	queue_redraw()


func _draw() -> void:
	for effect: Effect in _effects:
		var share: float = effect.age / effect.life
		var eased: float = ease(share, 0.35)
		var tint: Color = Color(effect.color, minf(1.0, 3.0 * (1.0 - share)))
		match effect.kind:
			Kind.WORD:
				_write(effect.what, effect.from.lerp(effect.to, eased), tint)
			Kind.PICTURE:
				art.put(self, effect.what, effect.from.lerp(effect.to, eased), 32.0, tint)
			Kind.KNIFE:
				var angle: float = (effect.to - effect.from).angle() + PI / 4.0
				draw_set_transform(effect.from.lerp(effect.to, share), angle)
				art.put(self, "things/knife", Vector2.ZERO, 32.0)
			Kind.SPARKS:
				for spark: int in SPARKS:
					var ray: Vector2 = Vector2.from_angle(spark * 2.4 + effect.from.x)
					var at: Vector2 = effect.from + ray * (14.0 + spark * 2.5) * eased
					draw_rect(Rect2(at + Vector2(0.0, 12.0 * share * share), Vector2(3, 3)), tint)
			Kind.RING:
				draw_set_transform(effect.from, 0.0, Vector2(1.0, 0.6) * (0.2 + eased))
				art.put(self, "marks/ring", Vector2.ZERO, 120.0, tint)
			Kind.PUFF:
				var growth: float = 1.0 if Motion.is_reduced() else 0.4 + 0.6 * eased
				draw_set_transform(effect.from, 0.0, Vector2.ONE * growth)
				tint.a = effect.color.a * (1.0 - share * share)
				art.put(self, effect.what, Vector2.ZERO, effect.side, tint)
			Kind.SHOT:
				draw_line(effect.from, effect.to, Color(RuinsArt.THREAT, tint.a), 7.0)
				draw_line(effect.from, effect.to, tint, 2.5)
		draw_set_transform(Vector2.ZERO)


func clear() -> void:
	_effects.clear()


## Floats [param words] up from [param at]. With reduced motion they stand at the end of that way.
func say(words: String, at: Vector2, color: Color, life: float = 0.8) -> void:
	_float(Kind.WORD, words, at, color, life)


func raise(picture: String, at: Vector2, color: Color = Color.WHITE) -> void:
	_float(Kind.PICTURE, picture, at, color, 0.7)


func throw(from: Vector2, to: Vector2, seconds: float) -> void:
	if seconds > 0.0:
		_add(Kind.KNIFE, from, Color.WHITE, seconds).to = to


func shoot(from: Vector2, to: Vector2) -> void:
	_add(Kind.SHOT, from, RuinsArt.LIGHT, 0.25).to = to


## A picture that swells to [param side] and fades.
func puff(picture: String, at: Vector2, side: float, color: Color = Color.WHITE) -> void:
	var effect: Effect = _add(Kind.PUFF, at, color, 0.5)
	effect.what = picture
	effect.side = side


func burst(kind: Kind, at: Vector2, color: Color) -> void:
	if not Motion.is_reduced():
		_add(kind, at, color, 0.5)


func _float(kind: Kind, what: String, at: Vector2, color: Color, life: float) -> void:
	var start: Vector2 = at + Vector2(0.0, -26.0)
	# Effects that start together at one point are stacked, so that all can be read.
	for other: Effect in _effects:
		if other.what and other.age < 0.15 and other.to.distance_to(start - Vector2(0, 20)) < 12.0:
			start.y -= 22.0
	var effect: Effect = _add(kind, start, color, life)
	effect.what = what
	effect.to = start - Vector2(0.0, 20.0)
	if Motion.is_reduced():
		effect.from = effect.to


func _add(kind: Kind, at: Vector2, color: Color, life: float) -> Effect:
	var effect: Effect = Effect.new()
	effect.kind = kind
	effect.from = at
	effect.color = color
	effect.life = life
	_effects.append(effect)
	set_process(true)
	return effect


func _write(words: String, at: Vector2, tint: Color) -> void:
	var font: Font = ThemeDB.fallback_font
	var zoom: float = RuinsArt.TILE / art.pixels
	var font_size: int = roundi(FONT_SIZE / zoom)
	var left: HorizontalAlignment = HORIZONTAL_ALIGNMENT_LEFT
	var start: Vector2 = Vector2(font.get_string_size(words, left, -1, font_size).x / -2.0, 0.0)
	draw_set_transform(at, 0.0, Vector2.ONE * zoom)
	var ink: Color = Color(RuinsArt.INK, tint.a)
	draw_string_outline(font, start, words, left, -1, font_size, roundi(7.0 / zoom), ink)
	draw_string(font, start, words, left, -1, font_size, tint)
