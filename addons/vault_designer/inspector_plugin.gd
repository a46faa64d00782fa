@tool
extends EditorInspectorPlugin
## Gives a kind's properties the labels and tooltips of fields.gd. The editors are the usual ones.

const Field := preload("field.gd")
const InspectedKind := preload("inspected_kind.gd")


func _can_handle(object: Object) -> bool:
	return object is InspectedKind


func _parse_property(
	object: Object,
	type: Variant.Type,
	path: String,
	hint: PropertyHint,
	hint_text: String,
	usage: int,
	is_wide: bool
) -> bool:
	var kind: InspectedKind = object
	if path not in kind.fields:
		return false
	var field: Field = kind.fields[path]
	# Passing the kind as the object would call this method again, so `self` stands in for it.
	var editor: EditorProperty = EditorInspector.instantiate_property_editor(
		self, type, path, hint, hint_text, usage, is_wide
	)
	_add_tip(editor, "%s\n%s\n%s" % [field.label, field.tip, path])
	add_property_editor(path, editor, false, field.label)
	return true


## An editor's own tooltip comes from the class reference, so a transparent control over its
## label carries ours. The Node2D keeps the editor from laying that out as one of its controls.
func _add_tip(editor: EditorProperty, text: String) -> void:
	var sheet: Control = Control.new()
	sheet.tooltip_text = text
	sheet.mouse_filter = Control.MOUSE_FILTER_PASS
	var holder: Node2D = Node2D.new()
	holder.add_child(sheet)
	editor.add_child(holder)
	editor.resized.connect(_cover_label.bind(editor, sheet))


func _cover_label(editor: EditorProperty, sheet: Control) -> void:
	var line: float = editor.get_theme_font("font", "Tree").get_height(
		editor.get_theme_font_size("font_size", "Tree")
	)
	sheet.size = Vector2(editor.size.x * editor.name_split_ratio, minf(editor.size.y, 1.5 * line))
