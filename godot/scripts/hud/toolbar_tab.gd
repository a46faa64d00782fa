class_name ToolbarTab
extends Button
## A tab of the [Toolbar], which stands for a group of kinds.

var title: Callable
## In the data's order.
var kinds: Array[String] = []

@onready var _mark: Control = %New


func refresh(has_new_kind: bool) -> void:
	text = title.call()
	_mark.visible = has_new_kind
	tooltip_text = tr("There is a new room here.") if has_new_kind else ""
