@tool
class_name FigurePart
extends Node2D
## A piece of a [Figure] that turns about its origin: one tinted picture, or a head's several.
##
## It is no [Sprite2D] because the Compatibility renderer ends a batch wherever a node's modulate
## differs from the last, and not where the colour of a draw command does.

## What [method show_own] shows. Parts that differ from person to person have none.
@export var own_picture: Texture2D
## From the joint to the middle of the pictures.
@export var offset: Vector2 = Vector2.ZERO
## Darkens the far limbs.
@export_color_no_alpha var shade: Color = Color.WHITE

## Pictures with their tints, from back to front.
var layers: Dictionary[Texture2D, Color] = {}:
	set(value):
		layers = value
		queue_redraw()
## Where some of those pictures go, from the middle of the others.
var places: Dictionary[Texture2D, Transform2D] = {}
var uses_atlas: bool = true


func _draw() -> void:
	for picture: Texture2D in layers:
		var packed: Texture2D = Atlas.of(picture) if uses_atlas else picture
		if places:
			var place: Transform2D = places.get(picture, Transform2D.IDENTITY)
			draw_set_transform_matrix(place.translated(offset).translated_local(-offset))
		draw_texture(packed, offset - picture.get_size() / 2.0, layers[picture] * shade)


## Shows nothing if [param picture] is null.
func show_picture(picture: Texture2D, tint: Color = Color.WHITE) -> void:
	if picture:
		layers = {picture: tint}
	elif layers:
		layers = {}


func show_own(tint: Color = Color.WHITE) -> void:
	show_picture(own_picture, tint)
