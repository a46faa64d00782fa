class_name MenuList
extends VBoxContainer
## A column of keys, each with a lamp. One highlight follows the focus, which the mouse moves too.
##
## The list draws the keys itself, so that the highlight can glide between them and their words.

## How quickly the highlight catches up, per second.
@export_range(1.0, 60.0) var glide: float = 22.0
## On a screen that is lower than this, the buttons are smaller, so that all of them fit.
@export var roomy_height: float = 0.0

var _target: Button
var _top: float = 0.0


func _ready() -> void:
	for button: Button in get_children():
		button.focus_entered.connect(_follow.bind(button))
		button.focus_exited.connect(queue_redraw)
		button.gui_input.connect(_on_button_input.bind(button))
	sort_children.connect(queue_redraw)
	link_ends()
	if roomy_height > 0.0:
		get_viewport().size_changed.connect(_fit_buttons)
		_fit_buttons()


func _process(delta: float) -> void:
	if _target and not is_equal_approx(_top, _target.position.y):
		_top = lerpf(
			_top, _target.position.y, 1.0 if Motion.is_reduced() else 1.0 - exp(-glide * delta)
		)
		queue_redraw()


func _draw() -> void:
	var keys: Array[Node] = get_children().filter(func(one: Button) -> bool: return one.visible)
	for button: Button in keys:
		draw_style_box(get_theme_stylebox("key"), button.get_rect())
	if _target and _target.has_focus():
		draw_style_box(get_theme_stylebox("highlight"), Rect2(0.0, _top, size.x, _target.size.y))
	for button: Button in keys:
		var lamp: Texture2D = get_theme_icon("lamp_lit" if button.has_focus() else "lamp")
		var indent: float = button.get_theme_stylebox("normal").get_margin(SIDE_LEFT)
		var corner: Vector2 = (Vector2(indent, button.size.y - 2.0) - lamp.get_size()) / 2.0
		draw_texture(lamp, button.position + corner.round())


## Makes the arrow keys wrap around. Call it again after disabling or hiding a button.
func link_ends() -> void:
	var enabled: Array[Button] = []
	for button: Button in get_children():
		button.focus_mode = FOCUS_NONE if button.disabled else FOCUS_ALL
		if button.visible and not button.disabled:
			enabled.append(button)
	for index: int in enabled.size():
		var above: Button = enabled[index - 1]
		enabled[index].focus_neighbor_top = enabled[index].get_path_to(above)
		above.focus_neighbor_bottom = above.get_path_to(enabled[index])


func _fit_buttons() -> void:
	if not is_inside_tree():
		return
	var is_low: bool = get_viewport_rect().size.y < roomy_height
	for button: Button in get_children():
		button.theme_type_variation = &"ShortMenuItem" if is_low else &"MenuItem"


func _follow(button: Button) -> void:
	_target = button
	queue_redraw()


func _on_button_input(event: InputEvent, button: Button) -> void:
	# Only real movement counts: a resting mouse must not take the highlight from the keyboard.
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	if motion and motion.relative != Vector2.ZERO and not button.disabled:
		button.grab_focus()
