class_name CodeLine
extends HBoxContainer
## A set-up's code, and a button that copies it.

@onready var _code: Label = %Code
@onready var _copy: Button = %Copy


func show_code(code: String) -> void:
	_code.text = code
	_copy.text = tr("Copy")


func _on_copy_pressed() -> void:
	if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
		DisplayServer.clipboard_set(_code.text)
		_copy.text = tr("Copied")
