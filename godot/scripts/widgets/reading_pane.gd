class_name ReadingPane
extends ScrollContainer
## A text that up and down scroll while it has the focus. At its ends they move the focus on.

## How far one press scrolls.
@export_range(10.0, 400.0, 1.0, "suffix:px") var stride: float = 80.0


func _gui_input(event: InputEvent) -> void:
	var way: float = DeviceService.step_of(event).y * stride
	if event.is_action_pressed("ui_page_down", true):
		way = size.y - stride
	elif event.is_action_pressed("ui_page_up", true):
		way = stride - size.y
	var before: int = scroll_vertical
	scroll_vertical += roundi(way)
	if scroll_vertical != before:
		accept_event()
