class_name RuinsRoofs
extends Node2D
## The place as it looks from above. Its shader cuts it away wherever the hero has seen inside.

## The picture is drawn this much larger than a tile's pictures are.
const ZOOM: float = 2.0

var _picture: Texture2D
var _repeat: Vector2
var _area: Rect2


func _draw() -> void:
	if _picture:
		var texels: Vector2 = _picture.get_size() / _repeat
		draw_texture_rect_region(
			_picture,
			_area,
			Rect2(_area.position * texels, _area.size * texels),
			Color.WHITE,
			false,
			false
		)


func cover(window: Rect2i, look: String, art: RuinsArt) -> void:
	var source: Texture2D = RuinsArt.icon("roofs/" + look)
	_picture = art.painted(source, ZOOM)
	_repeat = source.get_size() * ZOOM
	_area = Rect2(window.position * RuinsArt.TILE, window.size * RuinsArt.TILE)
	queue_redraw()
