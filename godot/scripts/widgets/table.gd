class_name Table
extends Tree
## Rows of plain text. One click on a row picks it, and so does Enter.
##
## With no pointer, left and right mark a cell, to read its tooltip, and up from the first row marks
## a heading, to press it.

signal picked(value: Variant)
## A row of a table with faces has come into view. Give it its face, as the first column's icon, and
## its tooltips now, since making them for every row would be slow.
signal row_seen(row: TableRow)

## The room around a column's widest text, in pixels.
const PADDING: float = 19.0
const ICON_SIZE: Vector2 = Vector2(20.0, 20.0)
const WHOLE_ROW: int = -1
## The width of the table's own frame and scroll bar, and of the screen's margins beside it.
const FRAME: float = 24.0
const MARGINS: float = 90.0
## While rows are still to come, the table is made this much wider than its first rows need.
const SLACK: float = 1.2
## The spare column's text may be cut short, down to this width.
const LEAST_SPARE: int = 220
## How many rows [method fill] adds at once. They are about a screenful.
const FIRST_ROWS: int = 12
const FACES_A_FRAME: int = 2
const FREED_A_FRAME: int = 24

@export var has_live_headings: bool = false
## An arrow that points down.
@export var sort_icon: Texture2D
## The side of the face that begins each row, or 0 for none. See [signal row_seen].
@export var face_size: int = 0

## By column, the icons that stand in for titles.
var heading_icons: Dictionary[int, Texture2D] = {}
## The column that shows [member sort_icon], if any.
var sorted_column: int = WHOLE_ROW
var is_descending: bool = false

var _column: int = WHOLE_ROW
var _is_on_heading: bool = false
var _fillings: int = 0
var _titles: Array[String] = []
var _values: Array = []
var _row_of: Callable
var _rows: Array[TableRow] = []
## For each cell of a row, the width of the widest so far.
var _widest: Array[float] = []
## Most texts repeat, and measuring is slow.
var _text_widths: Dictionary[String, float] = {}
var _spare_title: String = ""
var _unseen: Dictionary[TreeItem, TableRow] = {}
## Old rows are freed a few in each frame, since freeing a thousand takes several frames' time.
var _discarded: Array[TreeItem] = []

# A tree draws its own parts over whatever its script draws.
@onready var _marks: Control = $Marks


func _ready() -> void:
	# Letter keys move and press in this game, so they must not start the tree's search.
	allow_search = false
	item_mouse_selected.connect(_on_clicked)
	draw.connect(_marks.queue_redraw)
	_marks.draw.connect(_draw_marks)
	visibility_changed.connect(_mark.bind(WHOLE_ROW, false))
	get_viewport().size_changed.connect(_on_screen_resized)
	if face_size > 0:
		add_theme_constant_override("icon_max_width", face_size)
		draw.connect(set_process.bind(true))


# The faces in view come before the rows that are not.
func _process(_delta: float) -> void:
	if not Pacer.take_turn() or _see_rows():
		return
	if _rows.size() < _values.size() and is_visible_in_tree():
		var deadline: float = Time.get_ticks_usec() + Pacer.budget_msec * 1000.0
		_add_rows(1)
		while _rows.size() < _values.size() and Time.get_ticks_usec() < deadline:
			_add_rows(1)
	elif _discarded.is_empty():
		set_process(false)
	_free_discarded(FREED_A_FRAME)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_free_discarded(_discarded.size())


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


## [param row_of] makes the row for one of [param values]. It is called for the first few at once,
## and for the rest over the next frames.
##
## With a [param spare_title], each row has one more cell than there are [param titles]. That column
## is left out if the screen is too narrow, or if the list is short and has no text in it.
func fill(titles: Array[String], values: Array, row_of: Callable, spare_title: String = "") -> void:
	_start(titles, values, row_of, spare_title)
	_add_rows(FIRST_ROWS)


func clear_rows() -> void:
	_start(_titles, [], Callable(), _spare_title)


## The marked cell or heading, for [FocusTip].
func tip_area() -> Rect2:
	if _column == WHOLE_ROW or not get_selected():
		return Rect2()
	var heading: Rect2 = _heading_area(_column)
	if _is_on_heading:
		return heading
	var row: Rect2 = get_item_area_rect(get_selected())
	return Rect2(heading.position.x, row.position.y, heading.size.x, row.size.y)


func _start(titles: Array[String], values: Array, row_of: Callable, spare_title: String) -> void:
	_fillings += 1
	_titles = titles
	_values = values
	_row_of = row_of
	_spare_title = spare_title
	_rows.clear()
	_unseen.clear()
	_text_widths.clear()
	_widest.resize(titles.size() + 1)
	_widest.fill(0.0)
	if get_root():
		for item: TreeItem in get_root().get_children():
			get_root().remove_child(item)
			_discarded.append(item)
	clear()
	create_item()
	set_process(true)


# Columns must not move under the pointer, so they are fitted again only if the later rows need it.
func _add_rows(count: int) -> void:
	var is_first: bool = _rows.is_empty()
	var added: Array = _values.slice(_rows.size(), _rows.size() + count).map(_row_of)
	for row: TableRow in added:
		_measure(row)
	var has_more: bool = _rows.size() + added.size() < _values.size()
	if is_first or not (has_more or _is_wide_enough()):
		_set_columns(has_more)
	for row: TableRow in added:
		var item: TreeItem = create_item(get_root())
		item.set_metadata(0, row.value)
		_write(item, row)
		_rows.append(row)
	if is_first and added:
		get_root().get_first_child().select(0)
		scroll_to_item(get_root().get_first_child())


func _free_discarded(count: int) -> void:
	for index: int in mini(count, _discarded.size()):
		var item: TreeItem = _discarded.pop_back()
		item.free()


func _write(item: TreeItem, row: TableRow) -> void:
	for column: int in columns:
		item.set_text(column, str(row.cells[column]))
	if face_size > 0:
		item.custom_minimum_height = face_size
		_unseen[item] = row
	else:
		_decorate(item, row)


func _measure(row: TableRow) -> void:
	for column: int in row.cells.size():
		var icon_width: float = ICON_SIZE.x if row.icons.get(column) else 0.0
		if _is_face(column):
			icon_width = face_size
		for line: String in str(row.cells[column]).split("\n"):
			_widest[column] = maxf(_widest[column], _width_of(line) + icon_width)


func _is_wide_enough() -> bool:
	var fits: Callable = func(column: int) -> bool:
		return _widest[column] + PADDING * 0.75 <= get_column_width(column)
	return range(_titles.size()).all(fits)


func _set_columns(has_more: bool) -> void:
	var titles: Array[String] = _titles.duplicate()
	var widths: Array[int] = []
	var total: float = FRAME
	for column: int in titles.size():
		widths.append(_column_width(column, titles[column]))
		total += widths[column]
	var room: float = get_viewport_rect().size.x - MARGINS
	if _spare_title and (has_more or _widest[-1] > 0.0):
		var wanted: int = maxi(
			_column_width(titles.size(), _spare_title), LEAST_SPARE * int(has_more)
		)
		if total + mini(wanted, LEAST_SPARE) <= room:
			titles.append(_spare_title)
			widths.append(mini(wanted, floori(room - total)))
			total += widths[-1]
	Sizing.fit_width(self, minf(total * (SLACK if has_more else 1.0), room))
	var has_grown: bool = titles.size() > columns
	columns = titles.size()
	# The spare column has come, and is empty in the rows that are there already.
	if has_grown:
		for index: int in _rows.size():
			_write(get_root().get_child(index), _rows[index])
	_column = mini(_column, columns - 1)
	for column: int in columns:
		var has_icon: bool = column in heading_icons
		set_column_title(column, "" if has_icon else titles[column])
		set_column_title_tooltip_text(column, titles[column] if has_icon else "")
		set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		set_column_custom_minimum_width(column, widths[column])
		# Otherwise the engine measures every cell again whenever a row is added.
		set_column_clip_content(column, true)
		# The spare room goes to the words, since only they can turn out much longer.
		set_column_expand(column, column == 0 or widths[column] > 3.0 * PADDING)
		set_column_expand_ratio(column, ceili(widths[column] / PADDING))


func _column_width(column: int, title: String) -> int:
	return ceili(maxf(_heading_width(column, title), _widest[column]) + PADDING)


func _heading_width(column: int, title: String) -> float:
	return ICON_SIZE.x if column in heading_icons else _width_of(title)


func _is_face(column: int) -> bool:
	return column == 0 and face_size > 0


func _decorate(item: TreeItem, row: TableRow) -> void:
	for column: int in columns:
		var icon: Texture2D = row.icons.get(column)
		item.set_icon(column, icon)
		item.set_icon_max_width(column, face_size if _is_face(column) else int(ICON_SIZE.x))
		item.set_tooltip_text(column, str(row.tooltips.get(column, row.tooltip)))
		if column in row.warnings:
			var color: Color = get_theme_color("font_color", "WarningRow")
			item.set_custom_color(column, color)
			item.set_icon_modulate(column, color)


## Gives a few of the rows in view their faces. Returns whether there were any without.
func _see_rows() -> bool:
	if _unseen.is_empty() or not is_visible_in_tree():
		return false
	var made: int = 0
	for item: TreeItem in _items_in_view():
		if item in _unseen and made < FACES_A_FRAME:
			var row: TableRow = _unseen[item]
			_unseen.erase(item)
			if 0 not in row.icons:
				row_seen.emit(row)
				made += 1
			_decorate(item, row)
	return made > 0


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
	# The spare column may be gone since it was sorted by.
	if sorted_column in range(columns):
		var area: Rect2 = _heading_area(sorted_column)
		var title: float = _heading_width(sorted_column, get_column_title(sorted_column))
		var left: float = minf(area.position.x + title + PADDING / 2.0, area.end.x - 16.0)
		var corner: Vector2 = Vector2(left, area.get_center().y - 8.0)
		var flipped: Vector2 = Vector2(16.0, 16.0 if is_descending else -16.0)
		_marks.draw_texture_rect(sort_icon, Rect2(corner, flipped), false)
	_draw_warnings()
	if has_focus() and not Devices.is_mouse() and tip_area().has_area():
		_marks.draw_style_box(get_theme_stylebox("focus", "Button"), tip_area())


## A frame around the text, so that a warning doesn't rest on its colour alone.
func _draw_warnings() -> void:
	var color: Color = Color(get_theme_color("font_color", "WarningRow"), 0.6)
	var body: Rect2 = Rect2(Vector2.ZERO, size).grow_side(SIDE_TOP, -_heading_area(0).end.y)
	for item: TreeItem in _items_in_view():
		for column: int in _rows[item.get_index()].warnings:
			if column < columns and item.get_text(column):
				var frame: Rect2 = _text_area(item, column).grow_individual(4.0, 1.0, 4.0, 1.0)
				if body.encloses(frame):
					_marks.draw_rect(frame, color, false, 1.0)


func _text_area(item: TreeItem, column: int) -> Rect2:
	var gap: int = get_theme_constant("h_separation")
	var text: Vector2 = get_theme_font("font").get_multiline_string_size(
		item.get_text(column), HORIZONTAL_ALIGNMENT_LEFT, -1, get_theme_font_size("font_size")
	)
	if item.get_icon(column):
		text.x += item.get_icon_max_width(column) + gap
	var left: float = _heading_area(column).position.x + gap
	left += get_theme_constant("inner_item_margin_left")
	return Rect2(Vector2(left, get_item_area_rect(item).get_center().y - text.y / 2.0), text)


## It may list a few more, from below the view.
func _items_in_view() -> Array[TreeItem]:
	var heading: Rect2 = _heading_area(0)
	var most: int = ceili(size.y / maxf(face_size, ICON_SIZE.y))
	var items: Array[TreeItem] = []
	var item: TreeItem = get_item_at_position(Vector2(size.x / 2.0, heading.end.y + 1.0))
	while item and items.size() < most:
		items.append(item)
		item = item.get_next()
	return items


func _width_of(text: String) -> float:
	if text not in _text_widths:
		var font_size: int = get_theme_font_size("font_size")
		var font: Font = get_theme_font("font")
		_text_widths[text] = font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	return _text_widths[text]


func _on_screen_resized() -> void:
	if _spare_title and _rows and is_visible_in_tree():
		_set_columns(_rows.size() < _values.size())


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
