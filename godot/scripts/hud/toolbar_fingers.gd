class_name ToolbarFingers
extends FingerTargets
## Moves some of the bottom bar's buttons up to a ledge while they are large, so that the kinds keep
## their room.

@export var tabs: Control
@export var row: Control
@export var ledge: Control
## Those of [member FingerTargets.buttons] that go to the ledge.
@export var lifted: Array[Control]
@export var tabs_height: float = 36.0


func _init() -> void:
	changed.connect(_arrange)


func _arrange() -> void:
	for button: Control in lifted:
		button.reparent(ledge if is_large else row, false)
	ledge.get_parent_control().visible = is_large
	Sizing.fit_height(tabs, tabs_height if is_large else 0.0)
