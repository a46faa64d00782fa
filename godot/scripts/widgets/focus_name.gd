class_name FocusName
extends Node
## Names the focused control for a screen reader, by the words that a sighted player reads for it.
##
## A control that has been given an [member Control.accessibility_name] keeps it.

## Holds the name that was made here, to tell it from one that was given.
const MADE: StringName = &"made_name"

static var _word: RegEx = RegEx.create_from_string("\\p{L}{2}")


func _ready() -> void:
	get_viewport().gui_focus_changed.connect(func(to: Control) -> void: give(to))


# A refresh may rewrite a control while it has the focus.
func _process(_delta: float) -> void:
	if get_tree().is_accessibility_enabled() and get_viewport().gui_get_focus_owner():
		give(get_viewport().gui_get_focus_owner())


static func give(control: Control) -> void:
	if not has_own_name(control):
		var made: String = _name_for(control)
		control.accessibility_name = made
		control.set_meta(MADE, made)
	if control is Tree:
		_name_cells(control as Tree)


static func has_own_name(control: Control) -> bool:
	# The engine translates the name whenever it is read.
	return control.accessibility_name not in ["", control.tr(str(control.get_meta(MADE, "")))]


## The text that the engine reads out by itself. A drop-down list's is only its value.
static func own_text(control: Control) -> String:
	var tabs: TabBar = control as TabBar
	if tabs and tabs.current_tab >= 0:
		return tabs.atr(tabs.get_tab_title(tabs.current_tab))
	var button: Button = control as Button
	return button.atr(button.text) if button and button is not OptionButton else ""


static func has_word(text: String) -> bool:
	return _word.search(text) != null


static func _name_for(control: Control) -> String:
	if has_word(own_text(control)):
		return _caption_of(control) if control.get_parent() is GridContainer else ""
	var texts: PackedStringArray = _texts_in(control)
	var inside: String = ", ".join(texts)
	# A gauge begins with a figure, and only its tooltip says of what.
	if texts and has_word(texts[0]):
		return inside
	var field: LineEdit = control as LineEdit
	var title: String = _caption_of(control)
	if not title and field:
		title = field.atr(field.placeholder_text)
	if not title:
		title = control.atr(control.tooltip_text).get_slice("\n", 0)
	return "%s, %s" % [title, inside] if title and inside else title + inside


## The label that comes before it in a form, or before the row that holds it.
static func _caption_of(control: Control) -> String:
	var holder: Control = control.get_parent() as Control
	# A button with a picture is an action of its own, whatever stands before it.
	if not holder or (control is Button and (control as Button).icon):
		return ""
	var grid: GridContainer = holder as GridContainer
	var index: int = control.get_index()
	for back: int in mini(index, grid.columns - 1 if grid else 1):
		var label: Label = holder.get_child(index - 1 - back) as Label
		if label and label.visible:
			return label.atr(label.text)
	return _caption_of(holder) if holder is HBoxContainer else ""


static func _texts_in(control: Control) -> PackedStringArray:
	var texts: PackedStringArray = []
	if control is Label and (control as Label).text:
		texts.append(control.atr((control as Label).text))
	elif control is RichTextLabel:
		texts.append((control as RichTextLabel).get_parsed_text())
	for child: Node in control.get_children():
		var inner: Control = child as Control
		if inner and inner.visible:
			texts.append_array(_texts_in(inner))
	return texts


## A figure alone says nothing, least of all under a heading that is an icon.
static func _name_cells(table: Tree) -> void:
	var row: TreeItem = table.get_selected()
	for column: int in table.columns if row else 0:
		var title: String = table.get_column_title(column)
		if not title:
			title = table.get_column_title_tooltip_text(column)
		row.set_description(column, "%s: %s" % [title, row.get_text(column)])
