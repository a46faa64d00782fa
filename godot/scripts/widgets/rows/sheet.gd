class_name Sheet
extends VBoxContainer
## Rows and buttons, written afresh between [method begin] and [method end].
##
## The nodes are reused, so a tooltip that is open and a button that is held survive a refresh.

@export var row_scene: PackedScene
@export var buttons_scene: PackedScene
@export var button_scene: PackedScene
@export var visitor_scene: PackedScene

var _used: int = 0
var _buttons_used: int = 0
var _actions: Dictionary[Button, Callable] = {}


func begin() -> void:
	_used = 0
	_buttons_used = 0


func end() -> void:
	_close_buttons()
	for index: int in get_child_count():
		var line: Control = get_child(index)
		var figures: FigureRow = line as FigureRow
		line.visible = index < _used
		if figures and line.visible:
			figures.finish()
	visible = _used > 0


func row(label: String, value: String = "", tooltip: String = "") -> FigureRow:
	return _row().fill(label, value, tooltip, &"RowLabel")


func heading(label: String, value: String = "", tooltip: String = "") -> FigureRow:
	return _row().fill(label, value, tooltip, &"RowHeading")


func note(text: String, tooltip: String = "") -> FigureRow:
	return _row().fill(text, "", tooltip, &"RowNote")


func warning(text: String) -> FigureRow:
	return _row().fill(text, "", "", &"WarningRow").with_icon(Looks.ui_icon("warning"))


func visitor(grid: VaultGrid, report: Dictionary) -> void:
	_close_buttons()
	var card: VisitorCard = _next(visitor_scene)
	card.show_visitor(grid, report)


## A row for a sum that the simulation added up.
func sum(label: String, value: String, terms: Variant, unit: String = "") -> FigureRow:
	var explained: Dictionary = terms
	return row(label, value, Explanation.of(label, explained, unit))


## Buttons that follow one another share a line. [param glyph] is for [method Looks.ui_icon].
func button(
	label: String, glyph: String, action: Callable, tooltip: String = "", is_off: bool = false
) -> Button:
	var line: Control = get_child(_used - 1) if _buttons_used > 0 else _next(buttons_scene)
	if line.get_child_count() <= _buttons_used:
		var added: Button = button_scene.instantiate()
		added.pressed.connect(func() -> void: _actions[added].call())
		line.add_child(added)
	var node: Button = line.get_child(_buttons_used)
	_buttons_used += 1
	_actions[node] = action
	node.text = label
	node.icon = Looks.ui_icon(glyph)
	node.tooltip_text = tooltip
	node.disabled = is_off
	node.remove_from_group(HudFocus.MINOR_GROUP)
	node.show()
	return node


func _row() -> FigureRow:
	_close_buttons()
	return _next(row_scene)


func _close_buttons() -> void:
	if _buttons_used > 0:
		for unused: Control in get_child(_used - 1).get_children().slice(_buttons_used):
			unused.hide()
	_buttons_used = 0


## The next line, of the scene's sort. None is ever freed: it may hold the button being pressed.
func _next(scene: PackedScene) -> Control:
	var line: Control = null
	for index: int in range(_used, get_child_count()):
		var spare: Control = get_child(index)
		if spare.scene_file_path == scene.resource_path:
			line = spare
			break
	if not line:
		line = scene.instantiate()
		add_child(line)
	move_child(line, _used)
	_used += 1
	return line
