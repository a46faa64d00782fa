@tool
class_name Trader
extends Node2D
## A faction's trader and their cart, facing left. A [Mover] right under the cart, such as a wheel,
## moves only on the road. A sprite there named Flag takes the faction's colour.

## The number that picks the trader's face and hair, as in [method Figure.dress].
@export var look: int = 0
@export var is_female: bool = false
## The area that the player can click.
@export var area: Rect2 = Rect2(-72.0, -88.0, 132.0, 92.0)

@onready var _cart: Node2D = $Cart
@onready var _figure: Figure = $Cart/Figure
@onready var _lamp: Node2D = $Lamp
@onready var _movers: Array[Node] = find_children("*", "Mover")


func dress(color: Color) -> void:
	for sprite: Sprite2D in find_children("*", "Sprite2D"):
		sprite.texture = Atlas.of(sprite.texture)
	var flag: Node2D = _cart.get_node_or_null("Flag")
	if flag:
		flag.modulate = color
	_figure.dress(look, is_female, false, true)
	_figure.show_mood(Figure.Mood.GLAD)


func animate(seconds: float, is_travelling: bool) -> void:
	_figure.strike(Figure.Pose.WALK if is_travelling else Figure.Pose.TALK, seconds)
	for mover: Mover in _movers:
		mover.move(seconds if is_travelling or mover.get_parent() != _cart else 0.0)


func show_light(daylight: Color, darkness: float) -> void:
	_cart.modulate = daylight.lerp(Color.WHITE, darkness / 3.0)
	_lamp.modulate.a = darkness
	_lamp.visible = darkness > 0.0
