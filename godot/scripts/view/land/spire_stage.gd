@tool
class_name SpireStage
extends Node2D
## A stage of the [Spire], which grows from its foot. Its sprites must stand upright, to be cut at
## the height of the work. A [Mover] appears whole, once the work has passed it.

## Heights above the ground.
@export var foot: float = 0.0
@export var top: float = 100.0
## How wide the scaffolding is at those heights.
@export var foot_width: float = 96.0
@export var top_width: float = 96.0

var _offsets: Dictionary[Sprite2D, Vector2] = {}


func height_at(share: float) -> float:
	return lerpf(foot, top, share)


func width_at(height: float) -> float:
	return lerpf(foot_width, top_width, clampf(inverse_lerp(foot, top, height), 0.0, 1.0))


func show_share(share: float) -> void:
	visible = share > 0.0
	var cut: float = -height_at(share) if share < 1.0 else -INF
	for sprite: Sprite2D in get_children():
		if sprite is Mover:
			sprite.visible = cut < sprite.position.y
			continue
		var offset: Vector2 = _offsets.get_or_add(sprite, sprite.offset)
		var size: Vector2 = sprite.texture.get_size()
		var edge: float = offset.y - size.y / 2.0
		var missing: float = clampf((cut - sprite.position.y) / sprite.scale.y - edge, 0.0, size.y)
		sprite.visible = missing < size.y
		sprite.region_enabled = missing > 0.0
		sprite.region_rect = Rect2(0.0, missing, size.x, size.y - missing)
		sprite.offset.y = offset.y + missing / 2.0
