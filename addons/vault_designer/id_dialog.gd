@tool
extends ConfirmationDialog
## Asks for a new kind's id. An id can't be changed later, so a bad one is stopped here.

signal answered(id: String)

const DockText := preload("dock_text.gd")

var _taken: Array = []

@onready var _field: LineEdit = %Id
@onready var _advice: Label = %Advice


func ask(suggestion: String, taken: Array) -> void:
	_taken = taken
	if not confirmed.is_connected(_on_confirmed):
		confirmed.connect(_on_confirmed)
		register_text_enter(_field)
		_field.text_changed.connect(_check)
	_field.text = suggestion
	_check(suggestion)
	popup_centered()
	_field.grab_focus()
	_field.select_all()


func _check(id: String) -> void:
	var is_well_formed: bool = RegEx.create_from_string("^[A-Za-z0-9_-]+$").search(id) != null
	get_ok_button().disabled = id in _taken or not is_well_formed
	if id in _taken:
		_advice.text = DockText.translate("There is a kind with this id already.")
	else:
		_advice.text = DockText.translate(
			"Latin letters, digits, _ and -. Saves and art refer to it."
		)
	var is_wrong: bool = id != "" and get_ok_button().disabled
	var color: Color = get_theme_color("error_color" if is_wrong else "font_color", "Editor")
	_advice.add_theme_color_override("font_color", color)


func _on_confirmed() -> void:
	answered.emit(_field.text)
