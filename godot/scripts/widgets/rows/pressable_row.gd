class_name PressableRow
extends PanelContainer
## A row that lights up, and can be clicked or pressed, while it has an action.

var _action: Callable
var _is_hovered: bool = false


func _notification(what: int) -> void:
	if what in [NOTIFICATION_MOUSE_ENTER, NOTIFICATION_MOUSE_EXIT]:
		_is_hovered = what == NOTIFICATION_MOUSE_ENTER
		queue_redraw()


func _draw() -> void:
	if _action and _is_hovered:
		draw_style_box(get_theme_stylebox("hover"), Rect2(Vector2.ZERO, size))
	if has_focus(true):
		draw_style_box(get_theme_stylebox("focus"), Rect2(Vector2.ZERO, size))


func _gui_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var is_click: bool = click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT
	if _action and (is_click or event.is_action_pressed("ui_accept")):
		accept_event()
		Sounds.play("click")
		_action.call()
