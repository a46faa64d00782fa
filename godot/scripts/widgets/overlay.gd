class_name Overlay
extends Control
## A screen over its siblings. It takes the focus, keeps it, and gives it back. Esc closes it.

signal closed

const OPEN_GROUP: StringName = &"open_overlay"

## What has the focus on opening.
@export var first_focus: Control
## Seconds that it takes to appear.
@export_range(0.0, 1.0) var fade_time: float = 0.12
## For so long after it opens, a click or a key neither presses nor closes anything. It is for a
## screen that can come unasked, when the press was meant for what lay under it.
@export_range(0.0, 2.0, 0.05, "suffix:s") var deaf_time: float = 0.0

## Start it before [method open], and the screen appears once what is in view has been written.
var pacer: Pacer = Pacer.new()

var _shown_at: int = 0
var _previous_focus: Control
var _shut_out: Array[Control] = []
var _fade: Tween
var _has_been_clicked: bool = false


func _init() -> void:
	pacer.view_filled.connect(_appear)
	# A vault has some thirty hidden screens, and calling each of them in every frame adds up.
	for change: Signal in [ready, visibility_changed]:
		change.connect(_process_while_visible)


func _process(_delta: float) -> void:
	pacer.step()
	# Whatever had the focus may have been hidden or freed, and a gamepad can't click it back.
	if is_visible_in_tree() and not get_viewport().gui_get_focus_owner():
		if first_focus and first_focus.get_focus_mode_with_override() != FOCUS_NONE:
			first_focus.grab_focus()


func _exit_tree() -> void:
	pacer.stop()
	# Whoever awaits an answer would otherwise wait for ever, and leak.
	if visible:
		closed.emit()


func _input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if is_deaf() and event.is_pressed():
		if click or event.is_action("ui_accept") or event.is_action("ui_cancel"):
			get_viewport().set_input_as_handled()
	if pacer.is_pacing() and _needs_whole_screen(event):
		pacer.finish()
	if not click or not click.pressed or not is_visible_in_tree():
		return
	# A click presses nothing that is not shown yet, nor does the second half of the double click
	# that opened this.
	var is_unseen: bool = is_in_group(OPEN_GROUP) and not _fade
	if is_unseen or (click.double_click and not _has_been_clicked):
		get_viewport().set_input_as_handled()
	_has_been_clicked = true


func _unhandled_input(event: InputEvent) -> void:
	if is_visible_in_tree() and event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		close()


func is_deaf() -> bool:
	var shown_for: int = Time.get_ticks_msec() - _shown_at if _fade else 0
	return is_in_group(OPEN_GROUP) and shown_for < deaf_time * 1000.0


func open() -> void:
	_has_been_clicked = false
	_previous_focus = get_viewport().gui_get_focus_owner()
	for sibling: Node in get_parent().get_children():
		var control: Control = sibling as Control
		# One that another screen has shut out must stay so when this one closes.
		var is_live: bool = control and control.focus_behavior_recursive != FOCUS_BEHAVIOR_DISABLED
		if is_live and control != self and control.visible:
			control.focus_behavior_recursive = FOCUS_BEHAVIOR_DISABLED
			# While a mouse button is held, the engine sends every click to where it went down.
			control.mouse_behavior_recursive = MOUSE_BEHAVIOR_DISABLED
			# This makes a held button forget the press, whose end it will not hear.
			control.propagate_notification(NOTIFICATION_SCROLL_BEGIN)
			_shut_out.append(control)
	add_to_group(OPEN_GROUP)
	show()
	first_focus.grab_focus()
	if _fade:
		_fade.kill()
		_fade = null
	modulate.a = 0.0
	if not pacer.is_filling_view:
		_appear()


func close() -> void:
	if not visible:
		return
	pacer.stop()
	close_children()
	hide()
	remove_from_group(OPEN_GROUP)
	for control: Control in _shut_out:
		control.focus_behavior_recursive = FOCUS_BEHAVIOR_INHERITED
		control.mouse_behavior_recursive = MOUSE_BEHAVIOR_INHERITED
	_shut_out.clear()
	if is_instance_valid(_previous_focus) and _previous_focus.focus_mode != FOCUS_NONE:
		_previous_focus.grab_focus()
	closed.emit()


func close_children() -> void:
	for child: Node in get_children():
		var overlay: Overlay = child as Overlay
		if overlay:
			overlay.close()


func _process_while_visible() -> void:
	set_process(visible)


func _appear() -> void:
	if _fade or not is_in_group(OPEN_GROUP):
		return
	_shown_at = Time.get_ticks_msec()
	modulate.a = 1.0 if Motion.is_reduced() else 0.0
	_fade = create_tween()
	_fade.tween_property(self, "modulate:a", 1.0, Motion.time(fade_time))


# A pointer acts only on what is shown, but a key may move the focus to what is not written yet.
func _needs_whole_screen(event: InputEvent) -> bool:
	var is_key: bool = event is InputEventKey or event is InputEventJoypadButton
	if not (is_key or event is InputEventAction) or not event.is_pressed() or is_deaf():
		return false
	if get_viewport().gui_get_focus_owner() is LineEdit:
		return event.is_action("ui_accept") or DeviceService.step_of(event).y != 0
	return not event.is_action("ui_cancel") and not DeviceService.tab_step_of(event)
