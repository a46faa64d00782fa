class_name OverlayBar
extends PanelContainer
## Chooses the overlay and its day, and holds its legend. With none shown, it is a single button.

## The size of an overlay's button.
@export var button_size: Vector2 = Vector2(34.0, 30.0)

var _grid: VaultGrid
var _choice: OverlayChoice
var _buttons: Dictionary[String, Button] = {}
## What the main button shows again.
var _last: String = OverlayChoice.NONE
## The language that the buttons' tooltips and the legend are in, and the legend's overlay.
var _written: Array = []

@onready var _switch: Button = %ShowOverlay
@onready var _choices: Control = %OverlayChoices
@onready var _details: Control = %OverlayDetails
@onready var _title: Label = %OverlayTitle
@onready var _today: Button = %Today
@onready var _worst: Button = %WorstDay
@onready var _legend: OverlayLegend = %Legend
@onready var _marks: Control = %OverlayMarks
@onready var _unfelt: Label = %Unfelt


func _ready() -> void:
	if Sample.is_wanted_by(self):
		SampleGame.replace(self).overlay.turn(1)


func _unhandled_input(event: InputEvent) -> void:
	if not _choice or not visible or not HudFocus.is_free(get_viewport()):
		return
	var key: InputEventKey = event as InputEventKey
	if event.is_action_pressed("overlay"):
		_choice.turn(-1 if key and key.shift_pressed else 1)
	elif event.is_action_pressed("overlay_day") and _choice.has_worst_day():
		_choice.toggle_day()
	else:
		return
	Sounds.play("click")
	get_viewport().set_input_as_handled()


func show_game(game: Session) -> void:
	_grid = game.grid
	_choice = game.overlay
	_choice.changed.connect(refresh)
	_switch.pressed.connect(_on_switch_pressed)
	_today.pressed.connect(_on_day_pressed.bind(false))
	_worst.pressed.connect(_on_day_pressed.bind(true))


func refresh() -> void:
	var ids: Array[String] = _choice.available()
	var is_open: bool = _choice.id in ids
	visible = not ids.is_empty()
	_details.visible = is_open
	_choices.visible = is_open
	_switch.set_pressed_no_signal(is_open)
	_switch.text = tr("Hide") if is_open else tr("Overlays")
	var about: String = tr("Shows the rooms' conditions over the vault")
	_switch.tooltip_text = "%s (%s)" % [about, Phrases.action_key("overlay")]
	if is_open:
		_last = _choice.id
		_write_choices(ids)
		_write_day()


func _write_choices(ids: Array[String]) -> void:
	var state: Array = [ids, _choice.id, TranslationServer.get_locale()]
	if state == _written:
		return
	_written = state
	for id: String in _buttons:
		_buttons[id].visible = id in ids
	for id: String in ids:
		var its_scale: OverlayScale = OverlayScale.new(_grid, id)
		var button: Button = _buttons[id] if id in _buttons else _add_button(id)
		_choices.move_child(button, ids.find(id))
		button.icon = its_scale.icon
		button.tooltip_text = Wrapping.tooltip("%s\n%s" % [its_scale.title, its_scale.about])
		button.set_pressed_no_signal(id == _choice.id)
		if id == _choice.id:
			_title.text = its_scale.title
			_legend.show_scale(its_scale)


func _add_button(id: String) -> Button:
	var button: Button = Button.new()
	button.name = id.trim_prefix(":")
	button.toggle_mode = true
	button.focus_mode = FOCUS_NONE
	button.custom_minimum_size = button_size
	button.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
	button.theme_type_variation = &"BarButton" if id.begins_with(":") else &"PictureButton"
	button.pressed.connect(_choice.toggle.bind(id))
	_choices.add_child(button)
	_buttons[id] = button
	return button


func _write_day() -> void:
	var worst: Dictionary[String, FieldReport] = Reports.fields(_grid, true)
	var days: Array[int] = []
	for id: String in worst:
		if (id == _choice.id or not _choice.is_field()) and worst[id].day not in days:
			days.append(worst[id].day)
	days.sort()
	_worst.text = tr("Worst day: %s") % ", ".join(days.map(str))
	var about: String = tr("The forecast's worst day, with every room running")
	_worst.tooltip_text = "%s (%s)" % [about, Phrases.action_key("overlay_day")]
	for button: Button in [_today, _worst]:
		button.visible = _choice.has_worst_day()
		button.set_pressed_no_signal(_choice.is_worst == (button == _worst))
	var fields: Dictionary[String, FieldReport] = (
		worst if _choice.is_worst else Reports.fields(_grid, false)
	)
	var shown: FieldReport = fields.get(_choice.id)
	_marks.visible = shown and shown.is_felt
	_unfelt.visible = shown and not shown.is_felt


func _on_switch_pressed() -> void:
	var ids: Array[String] = _choice.available()
	if _choice.id in ids:
		_choice.choose(OverlayChoice.NONE, _choice.is_worst)
	elif ids:
		_choice.choose(_last if _last in ids else ids[0], _choice.is_worst)


func _on_day_pressed(is_worst: bool) -> void:
	if is_worst != _choice.is_worst:
		_choice.toggle_day()
	# A second press would otherwise leave the button up.
	_write_day()
