class_name Sizing
extends Object
## Sizes a control from a script, without overruling what its scene gives it.

const SCENE_SIZE: StringName = &"_scene_minimum_size"


## Sets its least width, but never below that of its scene.
static func fit_width(control: Control, width: float) -> void:
	control.custom_minimum_size.x = maxf(width, _scene_size(control).x)


## Sets its least height, but never below that of its scene.
static func fit_height(control: Control, height: float) -> void:
	control.custom_minimum_size.y = maxf(height, _scene_size(control).y)


## Makes a control that no container holds as tall as its contents. The edge that it grows from
## stays in place.
static func shrink(control: Control) -> void:
	if control.grow_vertical == Control.GROW_DIRECTION_END:
		control.offset_bottom = control.offset_top
	elif control.grow_vertical == Control.GROW_DIRECTION_BEGIN:
		control.offset_top = control.offset_bottom


static func _scene_size(control: Control) -> Vector2:
	if not control.has_meta(SCENE_SIZE):
		control.set_meta(SCENE_SIZE, control.custom_minimum_size)
	return control.get_meta(SCENE_SIZE)
