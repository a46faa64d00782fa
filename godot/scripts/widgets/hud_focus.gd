class_name HudFocus
extends Node
## Moves the focus of a keyboard or gamepad from the vault through the HUD's zones, and back.
##
## Any button, row or control with a tooltip in a zone is a stop. A stop can take the focus
## only while it is the current one, so a click never leaves the keys stuck on a button.

## The focus has entered a zone, or gone back to the vault.
signal changed

const STOP_GROUP: StringName = DeviceService.STOP_GROUP
## A zone is not entered at a button in this group, if it has any other.
const MINOR_GROUP: StringName = &"hud_minor"

@export var hud: Control
## The parts of the HUD, in the order that they are visited. One with no stops is skipped.
@export var zones: Array[Control]

## Null while the vault has the focus.
var zone: Control

var _stop: Control
var _index: int = 0
var _caption: String = ""
var _last_stops: Dictionary[Control, Control] = {}


## Whether the game's shortcuts apply: no screen is open, and no text field has the focus.
static func is_free(viewport: Viewport) -> bool:
	# A screen whose focused control has just gone is without the focus until the frame ends.
	if viewport.get_tree().has_group(Overlay.OPEN_GROUP):
		return false
	return not DeviceService.is_in_menu(viewport)


func _ready() -> void:
	Devices.follow(self, _on_device_changed)


# A refresh may have hidden or rewritten the stop, or a screen may have borrowed the focus.
func _process(_delta: float) -> void:
	if not zone or not _takes_input():
		return
	if _stop and _stop.has_focus() and _caption_of(_stop) == _caption:
		return
	var stops: Array[Control] = _stops_in(zone)
	var twins: Array[Control] = stops.filter(
		func(stop: Control) -> bool: return _caption and _caption_of(stop) == _caption
	)
	if stops.is_empty():
		leave()
	elif twins or _stop in stops:
		_go_to(twins[0] if twins else _stop)
	else:
		_go_to(stops[mini(_index, stops.size() - 1)])


func _input(event: InputEvent) -> void:
	if not event.is_pressed() or event is InputEventMouse or not _takes_input():
		return
	if Devices.is_other_key(event):
		return
	var key: InputEventKey = event as InputEventKey
	var turn: int = -1 if key and key.shift_pressed else 1
	if event.is_action_pressed("next_panel"):
		_visit_next(turn)
	elif not zone or not _handle(event, turn):
		return
	get_viewport().set_input_as_handled()


## Moves the focus into a zone. Returns false if nothing there can take it.
func enter(target: Control) -> bool:
	var stops: Array[Control] = _stops_in(target)
	if stops.is_empty():
		return false
	var firsts: Array[Control] = stops.filter(func(stop: Control) -> bool: return _is_main(stop))
	var last: Control = _last_stops.get(target)
	zone = target
	_go_to(last if last and last in stops else (firsts + stops)[0])
	changed.emit()
	return true


## Forgets where the focus last was in a zone, because the zone now shows something else.
func forget(target: Control) -> void:
	_last_stops.erase(target)
	if zone == target and not (_takes_input() and enter(target)):
		leave()


func leave() -> void:
	if zone:
		zone = null
		_let_go()
		changed.emit()


func _takes_input() -> bool:
	var is_covered: bool = hud.focus_behavior_recursive == Control.FOCUS_BEHAVIOR_DISABLED
	return not is_covered and is_free(get_viewport())


func _handle(event: InputEvent, turn: int) -> bool:
	var way: Vector2i = DeviceService.step_of(event)
	for action: String in DeviceService.MOVES:
		if event.is_action_pressed(action, true):
			way = DeviceService.MOVES[action]
	if event.is_action("ui_focus_next") or event.is_action("ui_focus_prev"):
		way = Vector2i(turn, 0)
	# A gamepad's raw directions are ignored, since [DeviceService] sends them again as steps.
	if way and (event is InputEventKey or event is InputEventAction):
		_step(way)
	elif event.is_action("ui_cancel"):
		leave()
	elif event.is_action("interact") or event.is_action("ui_accept"):
		if not event.is_echo():
			_press()
	else:
		return false
	return true


func _visit_next(turn: int) -> void:
	var ring: Array[Control] = zones.duplicate()
	if turn < 0:
		ring.reverse()
	for candidate: Control in ring.slice(ring.find(zone) + 1 if zone else 0):
		if enter(candidate):
			return
	leave()


## Sideways goes in reading order; up and down go to the nearest stop of the next line.
func _step(way: Vector2i) -> void:
	var stops: Array[Control] = _stops_in(zone)
	var at: int = stops.find(_stop)
	if at < 0:
		return
	var here: Rect2 = _stop.get_global_rect()
	for distance: int in range(1, stops.size()):
		var stop: Control = stops[posmod(at + distance * (way.x + way.y), stops.size())]
		if way.x != 0:
			_go_to(stop)
			return
		if not _shares_line(stop, here):
			_go_to(_nearest_in_line(stops, stop, here.position.x))
			return


func _shares_line(stop: Control, area: Rect2) -> bool:
	var middle: float = stop.get_global_rect().get_center().y
	return middle >= area.position.y and middle <= area.end.y


func _nearest_in_line(stops: Array[Control], nearest: Control, x: float) -> Control:
	var line: Rect2 = nearest.get_global_rect()
	for stop: Control in stops:
		var is_nearer: bool = absf(stop.global_position.x - x) < absf(nearest.global_position.x - x)
		if is_nearer and _shares_line(stop, line) and stop.get_parent() == nearest.get_parent():
			nearest = stop
	return nearest


func _press() -> void:
	var button: Button = _stop as Button
	var row: InfoRow = _stop as InfoRow
	if button and not button.disabled:
		button.pressed.emit()
	elif row:
		row.follow_link()


func _go_to(stop: Control) -> void:
	_let_go()
	_stop = stop
	_index = _stops_in(zone).find(stop)
	_caption = _caption_of(stop)
	_last_stops[zone] = stop
	if not stop.tree_exiting.is_connected(_on_stop_gone):
		stop.tree_exiting.connect(_on_stop_gone.bind(stop))
	stop.add_to_group(STOP_GROUP)
	stop.focus_mode = Control.FOCUS_ALL
	stop.grab_focus()
	if stop is not Button:
		stop.draw.connect(_draw_focus)


func _let_go() -> void:
	if _stop:
		_stop.focus_mode = Control.FOCUS_NONE
		_stop.remove_from_group(STOP_GROUP)
		if _stop.draw.is_connected(_draw_focus):
			_stop.draw.disconnect(_draw_focus)


# Draws the focus on a stop that is not a button. A button draws its own.
func _draw_focus() -> void:
	if _stop.has_focus():
		_stop.draw_style_box(
			hud.get_theme_stylebox("focus", "Stop"), Rect2(Vector2.ZERO, _stop.size)
		)


func _stops_in(holder: Control) -> Array[Control]:
	var stops: Array[Control] = []
	if not holder.is_visible_in_tree() or holder is LineEdit:
		return stops
	if holder is Button or holder is InfoRow or holder.tooltip_text:
		stops.append(holder)
		return stops
	for child: Node in holder.get_children():
		var control: Control = child as Control
		if control:
			stops.append_array(_stops_in(control))
	return stops


func _is_main(stop: Control) -> bool:
	return stop is Button and not stop.is_in_group(MINOR_GROUP)


func _caption_of(stop: Control) -> String:
	var row: InfoRow = stop as InfoRow
	return row.caption() if row else ""


# A stop can be freed at any time, as an alert's button is when the alert ends.
func _on_stop_gone(stop: Control) -> void:
	if _last_stops.find_key(stop):
		_last_stops.erase(_last_stops.find_key(stop))
	if stop == _stop:
		_stop = null


func _on_device_changed() -> void:
	if Devices.is_mouse():
		leave()
