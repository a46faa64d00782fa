@tool
extends ItemList
## Lists why a save failed, the data's mistakes, and its doubts.

## `field` has the keys that lead to the mistake, from the entry's id inward.
signal chosen(file: String, field: Array[String])

const Document := preload("document.gd")
const DockText := preload("dock_text.gd")

## More lines than this are scrolled.
const MOST_LINES: int = 4


func open() -> void:
	item_selected.connect(_on_item_selected)


func show_mistakes(document: Document) -> void:
	clear()
	for error: String in document.save_errors:
		_add(DockText.translate("Not saved: %s") % error, "StatusError", "error_color")
	for mistake: MistakeReport in document.mistakes():
		_add(mistake.text, "StatusError", "error_color", mistake)
	if not item_count:
		_add(DockText.translate("The data has no mistakes."), "StatusSuccess", "font_color")
	if document.mistakes().is_empty():
		for doubt: MistakeReport in DesignerReports.doubts(document.draft()):
			_add(doubt.text, "StatusWarning", "warning_color", doubt)
	var line: float = get_theme_font("font").get_height(get_theme_font_size("font_size"))
	line += get_theme_constant("v_separation")
	var frame: float = get_theme_stylebox("panel").get_minimum_size().y
	custom_minimum_size.y = mini(item_count, MOST_LINES) * line + frame + 2.0


func _add(text: String, icon: String, color: String, report: MistakeReport = null) -> void:
	var index: int = add_item(text, get_theme_icon(icon, "EditorIcons"), report != null)
	set_item_metadata(index, report)
	set_item_custom_fg_color(index, get_theme_color(color, "Editor"))


func _on_item_selected(index: int) -> void:
	var report: MistakeReport = get_item_metadata(index)
	if report:
		chosen.emit(report.file.get_file(), report.field)
