class_name FingerTargets
extends Node
## Makes small buttons large while the player uses a finger.

## The buttons have become large, or small again.
signal changed

@export var buttons: Array[Control]
@export var button_size: Vector2 = Vector2(44.0, 44.0)

var is_large: bool = false


func _ready() -> void:
	Devices.follow(self, _follow_device)
	Touch.lifted.connect(_follow_device)
	_follow_device.call_deferred()


func _follow_device() -> void:
	# Nothing may move under the first finger, or its tap would press another button.
	if is_large == Devices.is_touch() or Touch.has_fingers() or not is_inside_tree():
		return
	is_large = Devices.is_touch()
	for button: Control in buttons:
		Sizing.fit_width(button, button_size.x if is_large else 0.0)
		Sizing.fit_height(button, button_size.y if is_large else 0.0)
	changed.emit()
