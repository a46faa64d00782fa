class_name ToolbarFingers
extends Node
## Makes the bottom bar's small buttons large while the player uses a finger. Some of them then move
## up to a ledge, so that the kinds keep their room.

@export var tabs: Control
@export var row: Control
@export var ledge: Control
## The buttons of the row that grow where they are, and those that go to the ledge.
@export var staying: Array[Control]
@export var lifted: Array[Control]
@export var button_size: Vector2 = Vector2(44.0, 44.0)
@export var tabs_height: float = 36.0

var _is_large: bool = false


func _ready() -> void:
	Devices.follow(self, _follow_device)
	Touch.lifted.connect(_follow_device)
	_follow_device.call_deferred()


func _follow_device() -> void:
	# Nothing may move under the first finger, or its tap would press another button.
	if _is_large == Devices.is_touch() or Touch.has_fingers() or not is_inside_tree():
		return
	_is_large = Devices.is_touch()
	for button: Control in staying + lifted:
		Sizing.fit_width(button, button_size.x if _is_large else 0.0)
		Sizing.fit_height(button, button_size.y if _is_large else 0.0)
	for button: Control in lifted:
		button.reparent(ledge if _is_large else row, false)
	ledge.get_parent_control().visible = _is_large
	Sizing.fit_height(tabs, tabs_height if _is_large else 0.0)
