class_name CardScroll
extends ScrollContainer
## Scrolls to the focused control, and shows as much of the card around it as fits.

## Above a card, this much is shown too: its heading, if it has one.
@export var headroom: float = 40.0


func _ready() -> void:
	get_viewport().gui_focus_changed.connect(_on_focus_changed)


## Scrolls to [param control] once the page has been laid out, which takes wrapped text two frames.
func reveal_soon(control: Control, frames: int = 2) -> void:
	if frames > 0 and is_inside_tree():
		var again: Callable = func() -> void: reveal_soon(control, frames - 1)
		get_tree().process_frame.connect(again, CONNECT_ONE_SHOT)
	elif control.is_visible_in_tree():
		_reveal(control)


func _on_focus_changed(control: Control) -> void:
	if is_ancestor_of(control) and not Devices.is_mouse():
		_reveal.call_deferred(control)


# The areas are listed from the least important, and a later one may scroll an earlier one away.
func _reveal(control: Control) -> void:
	var card: Card = Card.holding(control)
	var area: Rect2 = control.get_global_rect()
	var around: Rect2 = card.get_global_rect() if card else area
	var content: Control = get_child(0)
	var top: float = scroll_vertical
	for wanted: Rect2 in [around.grow_side(SIDE_TOP, headroom), around, area]:
		var from: float = wanted.position.y - content.global_position.y
		var to: float = from + wanted.size.y - size.y
		top = clampf(top, minf(from, to), maxf(from, to))
	if around.size.y > size.y:
		var middle: float = area.get_center().y - content.global_position.y - size.y / 2.0
		var first: float = around.position.y - content.global_position.y
		top = clampf(middle, first, first + around.size.y - size.y)
	scroll_vertical = roundi(top)
	var left: float = area.position.x - content.global_position.x
	scroll_horizontal = roundi(clampf(scroll_horizontal, left + area.size.x - size.x, left))
