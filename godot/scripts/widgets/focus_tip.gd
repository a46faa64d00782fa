class_name FocusTip
extends CanvasLayer
## The [code]Tips[/code] autoload. Shows the focused control's tooltip to a player with no pointer,
## and the one that a finger's long press has asked for.
##
## A control with a tooltip for each of its parts has [code]tip_area()[/code]: the part meant.

@export var gap: float = 6.0
## Above a bar at the bottom, the tip leaves this much for the hints.
@export var hint_room: float = 28.0
## How far a tip stays from a finger, which would hide it.
@export var finger_room: float = 36.0
@export var widest: float = 480.0
## A panel lower or narrower than this is a bar or a card, which a tip doesn't cover.
@export var small_panel: Vector2 = Vector2(340.0, 110.0)

@onready var _tip: Label = %Tip


func _process(_delta: float) -> void:
	var control: Control = null if Devices.is_mouse() else get_viewport().gui_get_focus_owner()
	var area: Rect2
	var text: String = ""
	if control:
		area = Rect2(Vector2.ZERO, control.size)
		text = control.atr(control.tooltip_text)
	if control and control.has_method("tip_area"):
		area = control.call("tip_area")
		text = control.get_tooltip(area.get_center()) if area.has_area() else ""
	if Devices.is_touch():
		text = Touch.tip
	elif Typing.is_open():
		text = ""
	_tip.visible = text != ""
	if not text:
		return
	if text != _tip.text:
		_write(text)
	_tip.size.y = 0.0
	var screen: Rect2 = _tip.get_viewport_rect().grow(-gap)
	var corner: Vector2 = (
		_beside(control.get_global_transform() * area, _panel_of(control), screen)
		if control
		else _clear_of(Touch.tip_point)
	)
	_tip.position = corner.min(screen.end - _tip.size).max(screen.position).round()


func _write(text: String) -> void:
	_tip.autowrap_mode = TextServer.AUTOWRAP_OFF
	_tip.text = text
	var width: float = _tip.get_minimum_size().x
	if width > widest:
		_tip.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_tip.size.x = minf(width, widest)


func _panel_of(control: Control) -> Rect2:
	var holder: Control = control
	while holder and holder is not PanelContainer:
		holder = holder.get_parent_control()
	return (holder if holder else control).get_global_rect()


func _clear_of(finger: Vector2) -> Vector2:
	var above: float = finger.y - finger_room - _tip.size.y
	return Vector2(finger.x - _tip.size.x / 2.0, above if above > gap else finger.y + finger_room)


func _beside(area: Rect2, panel: Rect2, screen: Rect2) -> Vector2:
	var is_bar: bool = panel.size.y < small_panel.y
	if not is_bar and panel.size.x < small_panel.x:
		return Vector2(panel.position.x - _tip.size.x - gap, area.position.y)
	var avoided: Rect2 = panel.grow_side(SIDE_TOP, hint_room) if is_bar else area
	if avoided.end.y + gap + _tip.size.y < screen.end.y:
		return Vector2(area.position.x, avoided.end.y + gap)
	return Vector2(area.position.x, avoided.position.y - _tip.size.y - gap)
