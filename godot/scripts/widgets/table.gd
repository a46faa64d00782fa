class_name Table
extends Tree
## Rows of plain text. One click on a row picks it, and so does Enter.
##
## With no pointer, left and right mark a cell, to read its tooltip, and up from the first row marks
## a heading, to press it.

signal picked(value: Variant)

## The room around a column's widest text, in pixels.
const PADDING: float = 19.0
const ICON_SIZE: Vector2 = Vector2(20.0, 20.0)
const WHOLE_ROW: int = -1

@export var has_live_headings: bool = false
## An arrow that points down.
@export var sort_icon: Texture2D

## By column, the icons that stand in for titles.
var heading_icons: Dictionary[int, Texture2D] = {}
## The column that shows [member sort_icon], if any.
var sorted_column: int = WHOLE_ROW
var is_descending: bool = false

var _column: int = WHOLE_ROW
var _is_on_heading: bool = false
var _fillings: int = 0

# A tree draws its own parts over whatever its script draws.
@onready var _marks: Control = $Marks


func _ready() -> void:
	# Letter keys move and press in this game, so they must not start the tree's search.
	allow_search = false
	item_mouse_selected.connect(_on_clicked)
	draw.connect(_marks.queue_redraw)
	_marks.draw.connect(_draw_marks)
	visibility_changed.connect(_mark.bind(WHOLE_ROW, false))


func _gui_input(event: InputEvent) -> void:
	var way: Vector2i = DeviceService.step_of(event)
	var is_at_top: bool = get_selected() and not get_selected().get_prev()
	if event.is_action_pressed("ui_accept") and _is_on_heading:
		column_title_clicked.emit(_column, MOUSE_BUTTON_LEFT)
	elif event.is_action_pressed("ui_accept"):
		_pick()
	elif way.x != 0:
		_mark(
			clampi(_column + way.x, 0 if _is_on_heading else WHOLE_ROW, columns - 1), _is_on_heading
		)
	elif way.y > 0 and _is_on_heading:
		_mark(_column, false)
	elif way.y < 0 and is_at_top and has_live_headings and not _is_on_heading:
		_mark(maxi(_column, 0), true)
	elif way.y < 0 and (is_at_top or not get_selected()):
		_mark(WHOLE_ROW, false)
		find_prev_valid_focus().grab_focus()
	else:
		return
	accept_event()


func fill(titles: Array[String], rows: Array[TableRow]) -> void:
	_fillings += 1
	clear()
	columns = titles.size()
	var root: TreeItem = create_item()
	var widths: Array[float] = []
	for column: int in columns:
		var has_icon: bool = column in heading_icons
		set_column_title(column, "" if has_icon else titles[column])
		set_column_title_tooltip_text(column, titles[column] if has_icon else "")
		set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		widths.append(ICON_SIZE.x if has_icon else _width_of(titles[column]))
	for row: TableRow in rows:
		var item: TreeItem = create_item(root)
		item.set_metadata(0, row.value)
		for column: int in columns:
			var icon: Texture2D = row.icons.get(column)
			item.set_text(column, str(row.cells[column]))
			item.set_icon(column, icon)
			item.set_tooltip_text(column, str(row.tooltips.get(column, row.tooltip)))
			var width: float = _width_of(item.get_text(column)) + (ICON_SIZE.x if icon else 0.0)
			widths[column] = maxf(widths[column], width)
	for column: int in columns:
		set_column_custom_minimum_width(column, ceili(widths[column] + PADDING))
		set_column_expand_ratio(column, ceili(widths[column] / PADDING))
	if rows:
		root.get_first_child().select(0)


## The marked cell or heading, for [FocusTip].
func tip_area() -> Rect2:
	if _column == WHOLE_ROW or not get_selected():
		return Rect2()
	var heading: Rect2 = _heading_area(_column)
	if _is_on_heading:
		return heading
	var row: Rect2 = get_item_area_rect(get_selected())
	return Rect2(heading.position.x, row.position.y, heading.size.x, row.size.y)


func _mark(column: int, is_on_heading: bool) -> void:
	_column = column
	_is_on_heading = is_on_heading
	queue_redraw()
	if column == WHOLE_ROW:
		return
	var area: Rect2 = _heading_area(column)
	for bar: Node in get_children(true):
		var sideways: HScrollBar = bar as HScrollBar
		if sideways:
			sideways.value += maxf(area.end.x + PADDING - size.x, 0.0) + minf(area.position.x, 0.0)


func _heading_area(column: int) -> Rect2:
	var corner: Vector2 = get_theme_stylebox("panel").get_offset() - Vector2(get_scroll().x, 0.0)
	for before: int in column:
		corner.x += get_column_width(before)
	var height: float = get_theme_font("title_button_font").get_height(
		get_theme_font_size("title_button_font_size")
	)
	height += get_theme_stylebox("title_button_normal").get_minimum_size().y
	return Rect2(corner, Vector2(get_column_width(column), height))


func _draw_marks() -> void:
	for column: int in heading_icons:
		var area: Rect2 = _heading_area(column)
		var corner: Vector2 = area.position + Vector2(3.0, (area.size.y - ICON_SIZE.y) / 2.0)
		_marks.draw_texture_rect(heading_icons[column], Rect2(corner, ICON_SIZE), false)
	if sorted_column != WHOLE_ROW:
		var area: Rect2 = _heading_area(sorted_column)
		var corner: Vector2 = Vector2(area.end.x - 16.0, area.get_center().y - 8.0)
		var flipped: Vector2 = Vector2(16.0, 16.0 if is_descending else -16.0)
		_marks.draw_texture_rect(sort_icon, Rect2(corner, flipped), false)
	if has_focus() and not Devices.is_mouse() and tip_area().has_area():
		_marks.draw_style_box(get_theme_stylebox("focus", "Button"), tip_area())


func _width_of(text: String) -> float:
	var font_size: int = get_theme_font_size("font_size")
	return get_theme_font("font").get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x


func _on_clicked(_at: Vector2, button: int) -> void:
	if button == MOUSE_BUTTON_LEFT:
		_pick()


# Deferred, because whoever hears it may fill the table again, which a tree refuses during a click.
func _pick() -> void:
	if get_selected():
		_announce.call_deferred(get_selected().get_metadata(0), _fillings)


func _announce(value: Variant, filling: int) -> void:
	# Another key of the same frame may have closed its screen, or brought up another list.
	if is_visible_in_tree() and filling == _fillings:
		picked.emit(value)
