class_name ScreenKeyboard
extends PanelContainer
## Types for a finger or a gamepad, by sending keys to whatever has the focus.
##
## It never takes the focus, so a field keeps its caret, and a gamepad has a mark of its own.

## Each layout's rows, under the label of the key that leads to it. All are equally wide.
const LAYOUTS: Dictionary[String, Array] = {
	"АБВ": ["1234567890-ё", "йцукенгшщзхъ", "фывапролджэ,", "ячсмитьбю.!?"],
	"ABC": ["1234567890-_", "qwertyuiop:/", "asdfghjkl'@,", "zxcvbnm=&.!?"],
	"#+%": ["1234567890-_", "#+%*=~^$№&|\\", "()[]{}<>«»\"'", ";:/@`—…°,.!?"],
}
## The name of the key that each of a gamepad's buttons presses.
const SHORTCUTS: Dictionary[JoyButton, String] = {
	JOY_BUTTON_X: "Erase",
	JOY_BUTTON_Y: "Space",
	JOY_BUTTON_LEFT_SHOULDER: "Shift",
	JOY_BUTTON_RIGHT_SHOULDER: "Layout",
	JOY_BUTTON_START: "Enter",
	JOY_BUTTON_B: "Done",
}

@export var widest: float = 920.0
## It is lower than this only if it would otherwise cover the field.
@export var tallest: float = 300.0
## The most of the screen's height that it takes.
@export_range(0.1, 1.0) var height_share: float = 0.5
## What it keeps clear of the field and of the screen's edges.
@export var gap: float = 6.0

var _target: Control
var _layout: int = 0
var _letters: Array[Button] = []
var _marked: Button

@onready var _rows: Control = %Rows
@onready var _shift: Button = %Shift
@onready var _hints: HintLine = %Hints


func _ready() -> void:
	var line: Control = $Rows/Letters
	var rows: Array = LAYOUTS.values()[0]
	while line.get_child_count() < str(rows[0]).length():
		line.add_child(line.get_child(0).duplicate(0))
	for index: int in rows.size() - 1:
		line.add_sibling(line.duplicate(0))
	for row: Node in _rows.get_children().slice(0, rows.size()):
		_letters.append_array(row.get_children())
	(%Left as Button).pressed.connect(_type.bind(KEY_LEFT))
	(%Right as Button).pressed.connect(_type.bind(KEY_RIGHT))
	(%Space as Button).pressed.connect(_type.bind(KEY_SPACE, " "))
	(%Erase as Button).pressed.connect(_type.bind(KEY_BACKSPACE))
	for key: Button in _letters:
		key.pressed.connect(_on_letter_pressed.bind(key))
	for key: Button in _keys():
		key.draw.connect(_draw_mark.bind(key))
	Devices.follow(self, _refresh)
	_marked = _letters[0]
	_refresh()


func _process(_delta: float) -> void:
	if visible and _is_serving() and not Devices.has_keys():
		_place()
	elif visible and get_tree().current_scene != self:
		hide()


func _input(event: InputEvent) -> void:
	if not visible or not _is_serving():
		return
	var click: InputEventMouseButton = event as InputEventMouseButton
	var button: InputEventJoypadButton = event as InputEventJoypadButton
	if click and click.pressed and not _is_over(self, click) and not _is_over(_target, click):
		close()
	var pressed: JoyButton = (
		button.button_index if button and button.pressed else JOY_BUTTON_INVALID
	)
	if event is InputEventAction:
		_step(DeviceService.step_of(event))
	elif pressed == JOY_BUTTON_A:
		_push(_marked)
	elif pressed in SHORTCUTS:
		_push(_key_for(pressed))
	elif not Devices.take_direction(event):
		return
	get_viewport().set_input_as_handled()


func open(target: Control) -> void:
	if visible and target == _target:
		return
	_target = target
	var field: LineEdit = target as LineEdit
	if field:
		field.edit()
	_layout = 0 if TranslationServer.get_locale().begins_with("ru") else 1
	_shift.set_pressed_no_signal(false)
	_refresh()
	_place()
	show()


func close() -> void:
	hide()
	var field: LineEdit = _target as LineEdit if _is_serving() else null
	if field and field.is_editing():
		field.unedit()
		field.editing_toggled.emit(false)


func _is_serving() -> bool:
	return is_instance_valid(_target) and _target.is_inside_tree() and _target.has_focus()


func _is_over(control: Control, click: InputEventMouseButton) -> bool:
	return control.get_global_rect().grow(gap).has_point(click.position)


func _keys() -> Array[Button]:
	var keys: Array[Button] = _letters.duplicate()
	keys.append_array(%Commands.get_children())
	return keys


func _key_for(button: JoyButton) -> Button:
	return %Commands.get_node(SHORTCUTS[button])


func _refresh() -> void:
	var rows: PackedStringArray = LAYOUTS.values()[_layout]
	var letters: String = "".join(rows)
	for index: int in _letters.size():
		var letter: String = letters[index]
		_letters[index].text = letter.to_upper() if _shift.button_pressed else letter
	(%Layout as Button).text = LAYOUTS.keys()[(_layout + 1) % LAYOUTS.size()]
	var hints: Array[Array] = []
	for button: JoyButton in SHORTCUTS if Devices.last == DeviceService.Device.PAD else {}:
		var key: Button = _key_for(button)
		hints.append([InputText.pad_button(button), key.atr(key.text)])
	_hints.show_hints(hints)
	_marked.queue_redraw()


## Goes to the bottom of the screen, or above a field that leaves too little room there.
func _place() -> void:
	var screen: Rect2 = get_viewport_rect().grow(-gap)
	var height: float = minf(tallest, screen.size.y * height_share)
	var below: float = height
	var above: float = 0.0
	var field: Rect2 = _target.get_global_rect().grow(gap)
	if _target is LineEdit:
		below = minf(height, screen.end.y - field.end.y)
		above = minf(height, field.position.y - screen.position.y)
	size = Vector2(minf(widest, screen.size.x), maxf(below, above))
	position.x = screen.get_center().x - size.x / 2.0
	position.y = (screen.end.y if below >= above else field.position.y) - size.y


## Moves the mark, round the edges too.
func _step(way: Vector2i) -> void:
	var line: Node = _marked.get_parent()
	var middle: float = _marked.get_rect().get_center().x
	_marked.queue_redraw()
	if way.x != 0:
		_marked = line.get_child(posmod(_marked.get_index() + way.x, line.get_child_count()))
	elif way.y != 0:
		var lines: Array[Node] = _rows.get_children().filter(_is_line)
		for key: Button in lines[posmod(lines.find(line) + way.y, lines.size())].get_children():
			if key.position.x <= middle:
				_marked = key
	_marked.queue_redraw()


func _is_line(row: Control) -> bool:
	return row is HBoxContainer


func _draw_mark(key: Button) -> void:
	if key == _marked and Devices.last == DeviceService.Device.PAD:
		key.draw_style_box(key.get_theme_stylebox("focus"), Rect2(Vector2.ZERO, key.size))


func _push(key: Button) -> void:
	if key.toggle_mode:
		key.button_pressed = not key.button_pressed
	key.pressed.emit()


func _type(key: Key, letter: String = "") -> void:
	if _is_serving():
		Devices.send_key(key, true, letter)
		Devices.send_key(key, false)


func _on_letter_pressed(key: Button) -> void:
	_type(key.text.to_upper().unicode_at(0) as Key, key.text)
	_shift.button_pressed = false


func _on_layout_pressed() -> void:
	_layout = (_layout + 1) % LAYOUTS.size()
	_refresh()


func _on_enter_pressed() -> void:
	_type(KEY_ENTER)
	hide()
