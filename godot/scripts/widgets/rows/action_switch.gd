class_name ActionSwitch
extends CheckButton
## A switch of a [RowWriter].

## Takes whether it is now on.
var action: Callable


func _toggled(is_on: bool) -> void:
	if action:
		action.call(is_on)
