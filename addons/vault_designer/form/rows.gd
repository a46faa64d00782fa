@tool
extends Tree
## Shows a field and its members as rows. A member gets its row only once its holder is unfolded.

enum Column { LABEL, VALUE, BUTTONS }
enum Action { REVERT, SWITCH, UP, DOWN, COPY, ADD, REMOVE }

const DockText := preload("../dock_text.gd")
const Field := preload("field.gd")
const FormText := preload("field_text.gd")
const Ids := preload("ids.gd")
const Schema := preload("schema.gd")

## An entry's own field starts unfolded if it is written, and has at most this many members.
const FEW: int = 6
const ICONS: Array[String] = [
	"ReloadSmall", "Loop", "MoveUp", "MoveDown", "Duplicate", "Add", "Close"
]

var _ids: Ids
## Whether the designer has unfolded each path. It carries over from one entry to the next.
var _unfolded: Dictionary[String, bool] = {}


func field_of(row: TreeItem) -> Field:
	return row.get_metadata(Column.LABEL)


## Unfolds the rows down to a path, and returns the last of them that there is.
func reveal(keys: Array) -> TreeItem:
	var row: TreeItem = get_root()
	for key: Variant in keys if row else []:
		_unfolded[field_of(row).path] = true
		_show(row, field_of(row))
		for child: TreeItem in row.get_children():
			if str(field_of(child).key) == str(key):
				row = child
	return row


func _set_up(ids: Ids) -> void:
	_ids = ids
	columns = Column.size()
	set_column_expand_ratio(Column.LABEL, 2)
	set_column_expand_ratio(Column.VALUE, 3)
	set_column_clip_content(Column.LABEL, true)
	set_column_clip_content(Column.VALUE, true)
	set_column_expand(Column.BUTTONS, false)
	set_column_custom_minimum_width(Column.BUTTONS, roundi(120 * get_theme_default_base_scale()))
	# The tree's own editor of long texts doesn't wrap them.
	for editor: TextEdit in find_children("", "TextEdit", true, false):
		editor.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	item_collapsed.connect(_on_item_collapsed)


## Rows are reused, which keeps the scroll position and the selection.
func _show(row: TreeItem, field: Field) -> void:
	row.set_metadata(Column.LABEL, field)
	_write_label(row, field)
	_write_value(row, field)
	_write_buttons(row, field)
	var keys: Array = field.member_keys()
	var is_open: bool = _is_unfolded(field, keys.size())
	if is_open and keys and not field.is_misfit():
		row.set_text(Column.VALUE, "")
	# A folded row needs one child, to have an arrow.
	var count: int = keys.size() if is_open else mini(keys.size(), 1)
	while row.get_child_count() > count:
		row.get_child(-1).free()
	while row.get_child_count() < count:
		row.create_child()
	set_block_signals(true)
	row.collapsed = not is_open
	set_block_signals(false)
	for index: int in count if is_open else 0:
		_show(row.get_child(index), field.member(keys[index]))


func _is_unfolded(field: Field, count: int) -> bool:
	if not field.parent:
		return true
	var is_small: bool = field.written != null and count <= FEW and not field.parent.parent
	var is_text: bool = field.schema.form == Schema.Form.TEXT and field.is_in(Schema.Form.STRUCT)
	return _unfolded.get(field.path, is_small or (is_text and field.written != null))


func _write_label(row: TreeItem, field: Field) -> void:
	var label: String = FormText.label(field)
	if field.is_in(Schema.Form.MAP) and field.parent.schema.id_type().ends_with("Id"):
		label = DockText.name_of(_ids.defined(field.parent.schema.id_type()), label)
	row.set_text(Column.LABEL, label)
	row.set_tooltip_text(Column.LABEL, label + "\n" + FormText.tip(field))
	row.set_custom_color(Column.LABEL, _color(field, field.written == null))
	row.disable_folding = not field.parent


func _write_value(row: TreeItem, field: Field) -> void:
	var form: Schema.Form = field.schema.form
	var text: String = FormText.text(field)
	var mode: TreeItem.TreeCellMode = TreeItem.CELL_MODE_STRING
	if form == Schema.Form.FLAG:
		mode = TreeItem.CELL_MODE_CHECK
	elif form in [Schema.Form.CHOICE, Schema.Form.COLOUR]:
		mode = TreeItem.CELL_MODE_CUSTOM
	if form == Schema.Form.CHOICE and text:
		var name_text: String = DockText.name_of(_ids.defined(field.schema.id_type()), text)
		text = text if name_text == text else "%s — %s" % [text, name_text]
	var is_prose: bool = field.is_in(Schema.Form.TEXT)
	row.set_cell_mode(Column.VALUE, mode)
	row.set_text(Column.VALUE, text)
	row.set_checked(Column.VALUE, is_same(field.value, true))
	row.set_editable(Column.VALUE, not field.schema.is_container())
	var is_long: bool = is_prose and (text.length() > 40 or "\n" in text)
	row.set_edit_multiline(Column.VALUE, is_long or form == Schema.Form.PATCH)
	row.set_autowrap_mode(
		Column.VALUE, TextServer.AUTOWRAP_WORD_SMART if is_prose else TextServer.AUTOWRAP_OFF
	)
	row.set_tooltip_text(Column.VALUE, FormText.tip(field))
	row.set_custom_color(
		Column.VALUE, _color(field, field.written == null or field.schema.is_container())
	)
	row.clear_custom_bg_color(Column.VALUE)
	if form == Schema.Form.COLOUR and Color.html_is_valid(text):
		row.set_custom_bg_color(Column.VALUE, Color(Color.html(text), 0.5))
	elif not field.schema.is_container():
		row.set_custom_bg_color(Column.VALUE, Color(_color(field, false), 0.05))


func _write_buttons(row: TreeItem, field: Field) -> void:
	var is_member: bool = field.is_in(Schema.Form.MAP) or field.is_in(Schema.Form.LIST)
	var can_remove: bool = field.is_misfit() or (field.written != null and not field.is_required)
	var buttons: Array[Array] = [
		[field.can_revert(), DockText.translate("Go back to the saved value")],
		[field.declared.alternatives, DockText.translate("Write it in its other form")],
		[field.can_move(-1), DockText.translate("Move up")],
		[field.can_move(1), DockText.translate("Move down")],
		[
			is_member and field.schema.form == Schema.Form.STRUCT and field.parent.can_add(),
			DockText.translate("Duplicate")
		],
		[field.can_add(), DockText.translate("Add")],
		[can_remove, DockText.translate("Remove")],
	]
	row.clear_buttons()
	row.set_text(Column.BUTTONS, FormText.limits(field.schema))
	row.set_custom_color(Column.BUTTONS, get_theme_color("font_disabled_color", "Editor"))
	row.set_custom_font_size(Column.BUTTONS, roundi(0.8 * get_theme_font_size("font_size")))
	for action: int in buttons.size():
		if buttons[action][0]:
			var icon: Texture2D = get_theme_icon(ICONS[action], "EditorIcons")
			var column: Column = Column.LABEL if action == Action.REVERT else Column.BUTTONS
			row.add_button(column, icon, action, false, str(buttons[action][1]))


func _color(field: Field, is_muted: bool) -> Color:
	if field.is_misfit():
		return get_theme_color("error_color", "Editor")
	return Color(get_theme_color("font_color"), 0.6 if is_muted else 1.0)


func _on_item_collapsed(row: TreeItem) -> void:
	_unfolded[field_of(row).path] = not row.collapsed
	# A tree can't get new rows while it handles a click.
	_show_again.call_deferred()


func _show_again() -> void:
	if get_root():
		_show(get_root(), field_of(get_root()))
