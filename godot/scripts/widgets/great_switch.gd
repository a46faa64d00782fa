class_name GreatSwitch
extends Button
## The switch that lights the great project. Its handle swings down when it is pressed.

## The handle is down.
signal thrown

@export_range(0.0, 2.0, 0.05, "suffix:s") var swing_time: float = 0.5
@export var rim_color: Color = Color("f2b544")

var _swing: Tween

@onready var _handle: Control = %Handle


func _ready() -> void:
	pressed.connect(_on_pressed)


func _draw() -> void:
	var rim: StyleBoxFlat = get_theme_stylebox("normal").duplicate()
	rim.bg_color = Color(rim_color, 0.1)
	rim.border_color = rim_color
	rim.set_border_width_all(0 if has_focus(true) else 2)
	draw_style_box(rim, Rect2(Vector2.ZERO, size))


func _on_pressed() -> void:
	if _swing and _swing.is_running():
		return
	_swing = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_IN)
	_swing.tween_property(_handle, "scale:y", -1.0, Motion.time(swing_time))
	_swing.tween_callback(_on_swung)


func _on_swung() -> void:
	thrown.emit()
	# The same node may be shown again, for a game that is loaded.
	_handle.scale.y = 1.0
