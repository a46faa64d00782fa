@tool
extends ConfirmationDialog
## Asks for a new entry's or mod's id. An id can't be changed later, so a bad one is stopped here.

const DockText := preload("dock_text.gd")

var _taken: Array = []
var _answer: Callable

@onready var mod_name: LineEdit = %ModName
@onready var mod_version: LineEdit = %ModVersion
@onready var _field: LineEdit = %Id
@onready var _advice: Label = %Advice


## `answer` is called with the id. A mod has a name and a version too.
func ask(suggestion: String, taken: Array, is_mod: bool, answer: Callable) -> void:
	_taken = taken
	_answer = answer
	if not confirmed.is_connected(_on_confirmed):
		confirmed.connect(_on_confirmed)
		for line: LineEdit in [_field, mod_name, mod_version]:
			register_text_enter(line)
			line.text_changed.connect(_check.unbind(1))
	title = DockText.translate("New mod") if is_mod else DockText.translate("New entry")
	mod_name.visible = is_mod
	mod_name.text = ""
	mod_version.visible = is_mod
	mod_version.text = "1.0"
	_field.text = suggestion
	_check()
	reset_size()
	popup_centered()
	_field.grab_focus()
	_field.select_all()


func _check() -> void:
	var id: String = _field.text
	var is_well_formed: bool = RegEx.create_from_string("^[A-Za-z0-9_-]+$").search(id) != null
	var is_wrong: bool = id in _taken or not is_well_formed
	var is_named: bool = mod_name.text.strip_edges() != "" and mod_version.text.strip_edges() != ""
	get_ok_button().disabled = is_wrong or (mod_name.visible and not is_named)
	if id in _taken:
		_advice.text = DockText.translate("This id is taken.")
	else:
		_advice.text = DockText.translate(
			"Latin letters, digits, _ and -. Saves and art refer to it."
		)
	var color: String = "error_color" if id and is_wrong else "font_color"
	_advice.add_theme_color_override("font_color", get_theme_color(color, "Editor"))


func _on_confirmed() -> void:
	_answer.call(_field.text)
