class_name RuinsButtons
extends Node
## The screen's buttons. They take the focus only on request, since the arrows steer the hero.

## The focus has come to the buttons, or left them.
signal changed

const LONGEST_KEY: int = 6

## Each button does the input action in its [code]action[/code] metadata, and shows that action's
## key. The last one opens the menu.
@export var buttons: Array[Button] = []
@export var board: Control

var is_entered: bool = false


func _ready() -> void:
	board.focus_entered.connect(_set_entered.bind(false))
	for button: Button in buttons:
		button.gui_input.connect(_on_input.bind(button))
	Devices.follow(self, show_keys)
	GameSettings.changed.connect(show_keys)
	show_keys()


func enter() -> void:
	_set_entered(true)
	buttons[0].grab_focus()


func show_keys() -> void:
	for button: Button in buttons:
		var key: Label = button.get_node_or_null("Key")
		if key:
			key.text = InputText.button(str(button.get_meta("action")))
			# A long name would run into the button's own text.
			key.visible = key.text.length() <= LONGEST_KEY and not Devices.is_touch()


func _set_entered(value: bool) -> void:
	is_entered = value
	board.focus_mode = Control.FOCUS_CLICK if value else Control.FOCUS_ALL
	var ring: Array[Button] = buttons.filter(func(button: Button) -> bool: return button.visible)
	for index: int in ring.size():
		var button: Button = ring[index]
		button.focus_mode = Control.FOCUS_ALL if value else Control.FOCUS_NONE
		button.focus_previous = ring[index - 1].get_path()
		button.focus_neighbor_top = button.focus_previous
		button.focus_neighbor_left = button.focus_previous
		button.focus_next = ring[(index + 1) % ring.size()].get_path()
		button.focus_neighbor_bottom = button.focus_next
		button.focus_neighbor_right = button.focus_next
	changed.emit()


func _on_input(event: InputEvent, button: Button) -> void:
	if event.is_action_pressed("ui_cancel") or event.is_action_pressed("next_panel"):
		button.accept_event()
		board.grab_focus()
	elif event.is_action_pressed("pause") and not event.is_action("ui_accept"):
		button.accept_event()
		buttons[-1].pressed.emit()
