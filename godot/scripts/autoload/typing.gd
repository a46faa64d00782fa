class_name TypingService
extends Node
## The [code]Typing[/code] autoload. Brings up the on-screen keyboard for any text field that a
## finger taps or a gamepad presses.

## The keyboard has come or gone.
signal changed

const KEYBOARD: String = "res://scenes/widgets/screen_keyboard.tscn"
## Over every screen, and under the tips.
const LAYER: int = 80

## Null until it is first needed. Naming its class here would slow the game's start.
var keyboard: Control

var _layer: CanvasLayer


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	Touch.tapped.connect(_on_tapped)


func _input(event: InputEvent) -> void:
	var field: LineEdit = get_viewport().gui_get_focus_owner() as LineEdit
	if field and event is InputEventJoypadButton and event.is_action_pressed("ui_accept"):
		get_viewport().set_input_as_handled()
		offer(field)


## Shows the keyboard for [param target], which has the focus, to a player who has no real one.
func offer(target: Control) -> void:
	var field: LineEdit = target as LineEdit
	if Devices.has_keys() or not target.has_focus() or (field and not field.editable):
		return
	if not keyboard:
		var scene: PackedScene = load(KEYBOARD)
		keyboard = scene.instantiate()
		keyboard.hide()
		keyboard.visibility_changed.connect(changed.emit)
		_layer = CanvasLayer.new()
		_layer.layer = LAYER
		_layer.add_child(keyboard)
		get_window().add_child(_layer)
	# The last node is the first to get `_input()`.
	get_window().move_child(_layer, -1)
	keyboard.call("open", target)


func is_open() -> bool:
	return keyboard and keyboard.visible


func _on_tapped(control: Control) -> void:
	if control is LineEdit:
		offer(control)
