class_name Table
extends Tree
## Rows of plain text. One click on a row picks it, and so does Enter.

signal picked(value: Variant)

## The room around a column's widest text, in pixels.
const PADDING: float = 22.0


func _ready() -> void:
	item_activated.connect(_pick)
	item_mouse_selected.connect(_on_clicked)


## Each row is [code]{value, cells}[/code], with a [code]tooltip[/code] or one for each of its
## [code]tooltips[/code] by column.
func fill(titles: Array[String], rows: Array[Dictionary]) -> void:
	clear()
	columns = titles.size()
	var root: TreeItem = create_item()
	var widths: Array[float] = []
	for column: int in columns:
		set_column_title(column, titles[column])
		set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		widths.append(_width_of(titles[column]))
	for row: Dictionary in rows:
		var item: TreeItem = create_item(root)
		var tooltips: Dictionary = row.get("tooltips", {})
		item.set_metadata(0, row["value"])
		for column: int in columns:
			item.set_text(column, str(row["cells"][column]))
			item.set_tooltip_text(column, str(tooltips.get(column, row.get("tooltip", ""))))
			widths[column] = maxf(widths[column], _width_of(item.get_text(column)))
	for column: int in columns:
		set_column_custom_minimum_width(column, ceili(widths[column] + PADDING))
	if rows:
		root.get_first_child().select(0)


func _width_of(text: String) -> float:
	var font_size: int = get_theme_font_size("font_size")
	return get_theme_font("font").get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x


func _on_clicked(_at: Vector2, button: int) -> void:
	if button == MOUSE_BUTTON_LEFT:
		_pick()


# Deferred, because whoever hears it may fill the table again, which a tree refuses during a click.
func _pick() -> void:
	if get_selected():
		picked.emit.call_deferred(get_selected().get_metadata(0))
