@tool
extends Tree
## Lists a file's entries or sections, and marks those that are unsaved, removed or at fault.

signal chosen(key: String)

const Document := preload("document.gd")
const DockText := preload("dock_text.gd")

const ICON: String = "res://godot/art/%s/%s.svg"

var _document: Document


func open(document: Document) -> void:
	_document = document
	set_column_expand_ratio(0, 3)
	set_column_expand_ratio(1, 2)
	item_selected.connect(func() -> void: chosen.emit(get_selected().get_metadata(0)))


## `sections` are the keys that a file of sections may have. Rows are reused, which keeps the scroll
## position.
func show_file(file: String, sections: Array, filter: String, key: String, faulty: Array) -> void:
	var all: Dictionary = _document.saved(file).merged(_document.table(file), true)
	var titles: Dictionary[String, String] = {}
	for id: String in sections + all.keys():
		var title: String = DockText.label(id) if sections else DockText.name_of(all, id)
		if not filter or title.containsn(filter) or id.containsn(filter):
			titles[id] = title
	var root: TreeItem = get_root() if get_root() else create_item()
	var rows: Array[TreeItem] = root.get_children()
	set_block_signals(true)
	deselect_all()
	for spare: TreeItem in rows.slice(titles.size()):
		spare.free()
	var index: int = 0
	for id: String in titles:
		var row: TreeItem = rows[index] if index < rows.size() else root.create_child()
		var is_removed: bool = not sections and id not in _document.table(file)
		_fill(row, file, id, titles[id], is_removed, id in faulty)
		if id == key and not is_removed:
			row.select(0)
		index += 1
	set_block_signals(false)


func _fill(
	row: TreeItem, file: String, id: String, title: String, is_removed: bool, is_faulty: bool
) -> void:
	var is_unsaved: bool = id in _document.unsaved().get(file, {})
	if row.get_meta("place", "") != file + id:
		var icon: String = ICON % [file.get_basename(), id]
		var texture: Texture2D = load(icon) if FileAccess.file_exists(icon) else null
		row.set_meta("place", file + id)
		row.set_metadata(0, id)
		row.set_icon(0, texture)
		row.set_icon_max_width(0, get_theme_constant("class_icon_size", "Editor"))
		row.set_custom_color(1, get_theme_color("font_readonly_color", "Editor"))
	# The mark comes first, since a long title is cut off.
	row.set_text(0, ("(*) " if is_unsaved else "") + title.get_slice("\n", 0))
	row.set_text(1, DockText.translate("removed") if is_removed else id)
	row.set_icon(1, get_theme_icon("StatusError", "EditorIcons") if is_faulty else null)
	row.clear_custom_color(0)
	if is_faulty or is_removed:
		var color: String = "font_disabled_color" if is_removed else "error_color"
		row.set_custom_color(0, get_theme_color(color, "Editor"))
	for column: int in columns:
		row.set_selectable(column, not is_removed)
