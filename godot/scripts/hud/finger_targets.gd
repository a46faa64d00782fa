class_name FingerTargets
extends Node
## Makes small buttons large while the player uses a finger.

## The buttons have become large, or small again.
signal changed

@export var buttons: Array[Control]
## At an interface scale of 100%. A larger scale has enlarged the buttons already.
@export var button_size: Vector2 = Vector2(44.0, 44.0)

var is_large: bool = false


func _ready() -> void:
	Devices.follow(self, _follow_device)
	Touch.lifted.connect(_follow_device)
	get_viewport().size_changed.connect(_resize)
	_follow_device.call_deferred()


func _follow_device() -> void:
	# Nothing may move under the first finger, or its tap would press another button.
	if is_large == Devices.is_touch() or Touch.has_fingers() or not is_inside_tree():
		return
	is_large = Devices.is_touch()
	_resize()
	changed.emit()


func _resize() -> void:
	if not is_inside_tree():
		return
	var least: Vector2 = (
		button_size / get_window().content_scale_factor if is_large else Vector2.ZERO
	)
	for button: Control in buttons:
		Sizing.fit_width(button, roundf(least.x))
		Sizing.fit_height(button, roundf(least.y))
