@tool
extends "rows.gd"
## The form of any entry of any file. It turns what is done to a row into an edit of the document.

const Document := preload("../document.gd")
const Picker := preload("picker.gd")
const Values := preload("../values.gd")

## A scenario with its own `win` doesn't take these from the one that it is `like`.
const PROJECT_KEYS: Array[String] = ["acts", "act_length", "project"]

var picker: Picker

var _document: Document
var _file: String = ""
var _key: String = ""


func open(document: Document, ids: Ids) -> void:
	_document = document
	_set_up(ids)
	picker = Picker.new()
	add_child(picker)
	item_edited.connect(func() -> void: enter(get_edited()))
	custom_popup_edited.connect(func(_is_arrow: bool) -> void: offer(get_edited()))
	button_clicked.connect(_on_button_clicked)


## Shows an entry, or shows it again after a change. One that isn't there leaves the form empty.
func show_entry(file: String, key: String) -> void:
	var of_file: Schema = _ids.schema_of(file)
	var entry: Variant = _document.table(file).get(key)
	var is_there: bool = entry != null or key in of_file.keys()
	if file != _file or key != _key or not is_there:
		clear()
	_file = file
	_key = key
	if not is_there:
		return
	var schema: Schema = of_file.member(key)
	if "like" in schema.keys():
		schema = schema.with_defaults(_inherited(entry, [key]))
	var field: Field = Field.new(key, schema, entry, _document.saved(file).get(key))
	field.is_required = of_file.form == Schema.Form.MAP or of_file.requires(key)
	_show(get_root() if get_root() else create_item(), field)


## Takes what was typed or ticked in a row.
func enter(row: TreeItem) -> void:
	var field: Field = field_of(row)
	if field.schema.form == Schema.Form.FLAG:
		put(field, row.is_checked(Column.VALUE))
	elif row.get_cell_mode(Column.VALUE) == TreeItem.CELL_MODE_STRING:
		if row.get_text(Column.VALUE) != FormText.text(field):
			put(field, FormText.parse(field, row.get_text(Column.VALUE)))
		# What was typed may have changed nothing, and must not stay in the row.
		_show_again.call_deferred()


## Opens the list or the colour picker of a row.
func offer(row: TreeItem) -> void:
	var field: Field = field_of(row)
	if field.schema.form == Schema.Form.CHOICE:
		var choices: Dictionary = _ids.choices(field.schema, _entry())
		var pattern: String = "" if choices else field.schema.pattern
		picker.ask(_under(row), choices, [], pattern, func(id: String) -> void: put(field, id))
		return
	var popup: PopupPanel = PopupPanel.new()
	var wheel: ColorPicker = ColorPicker.new()
	wheel.edit_alpha = false
	wheel.edit_intensity = false
	wheel.color = Color.from_string(str(field.value), Color.GRAY)
	popup.add_child(wheel)
	add_child(popup)
	popup.popup_hide.connect(_on_wheel_closed.bind(field, wheel, wheel.color))
	popup.popup_hide.connect(popup.queue_free)
	popup.popup(Rect2i(_under(row), Vector2i.ZERO))


## Does what one of a row's buttons does.
func act(row: TreeItem, action: Action) -> void:
	var field: Field = field_of(row)
	match action:
		Action.REVERT:
			put(field, field.saved)
		Action.SWITCH:
			put(field, _other_form(field))
		Action.UP, Action.DOWN:
			_edit(field, field.entry_with_move(-1 if action == Action.UP else 1))
		Action.COPY:
			_add_member(row, field.parent, field.value)
		Action.ADD when field.schema.form == Schema.Form.STRUCT:
			put(field, _starter(field, _key))
		Action.ADD:
			_add_member(row, field, null)
		Action.REMOVE:
			put(field, _starter(field, _key) if field.is_required else null)


func put(field: Field, value: Variant) -> void:
	if field.value == null or not Values.keys(value).is_empty():
		_unfolded[field.path] = true
	_edit(field, field.entry_with(value))


func _edit(field: Field, entry: Variant) -> void:
	var place: String = ("%s.%s" % [_key, field.path]).trim_suffix(".")
	_document.edit(_file, _key, entry, DockText.translate("Set %s in %s") % [place, _file])


func _entry() -> Variant:
	return _document.table(_file).get(_key)


## A new struct takes after the first like it: beside it, or in the same place of another entry.
func _starter(field: Field, word: String) -> Variant:
	var examples: Array = Values.find(_document.table(_file), ("*." + field.path).split("."))
	if field.is_in(Schema.Form.MAP) or field.is_in(Schema.Form.LIST):
		examples = Values.find(field.parent.value, ["*"])
	var is_struct: bool = field.schema.form == Schema.Form.STRUCT
	return _ids.starter(field.declared, word, Values.at(examples, 0) if is_struct else null)


## Adds `copy` to a list or a map, or with null a new member. A map first asks for the key.
func _add_member(row: TreeItem, holder: Field, copy: Variant) -> void:
	var add: Callable = func(key: Variant) -> void:
		var member: Field = holder.member(key)
		var word: String = _key if key is int else str(key)
		if holder.schema.form == Schema.Form.TEXT and DockText.local(holder.value):
			word = DockText.local(holder.value, "en")
		_unfolded[holder.path] = true
		put(member, copy if copy != null else _starter(member, word))
	if holder.schema.form == Schema.Form.LIST:
		add.call(Values.list(holder.value).size())
		return
	var pattern: String = holder.schema.pattern if holder.schema.pattern else "^\\S+$"
	picker.ask(_under(row), _keys_for(holder), holder.member_keys(), pattern, add)


## Where the schema names no keys, those that the file's other entries have there are offered.
func _keys_for(map: Field) -> Dictionary:
	if map.schema.id_type():
		return _ids.choices(map.schema, _entry())
	var keys: Dictionary = {}
	for other: Variant in Values.find(_document.table(_file), ("*." + map.path).split(".")):
		for key: Variant in Values.keys(other):
			keys[str(key)] = ""
	return keys


## Goes between "least" and "[least, most]", or between a population and conditions.
func _other_form(field: Field) -> Variant:
	var forms: Array[Schema] = field.declared.alternatives
	var other: Schema = forms[(forms.find(field.schema) + 1) % forms.size()]
	if other.form == Schema.Form.LIST:
		return [field.value, field.value]
	if other.form == Schema.Form.MAP:
		return {"peak": field.value}
	var key: Variant = "peak"
	if field.value is Array:
		key = 0
	var first: Variant = Values.at(field.value, key)
	return first if other.fits(first) else _ids.starter(other, _key)


## What a scenario takes from the one that it is `like`, and so on.
func _inherited(entry: Variant, seen: Array) -> Dictionary:
	var like: Variant = Values.at(entry, "like")
	if like == null or like in seen:
		return {}
	var other: Dictionary = Values.dict(_document.table(_file).get(like))
	var taken: Dictionary = other.merged(_inherited(other, seen + [like]))
	taken.erase("like")
	if Values.at(entry, "win") != null and "win" not in other:
		for key: String in PROJECT_KEYS:
			taken.erase(key)
	return taken


func _under(row: TreeItem) -> Vector2:
	var cell: Rect2 = get_item_area_rect(row, Column.VALUE)
	return get_screen_position() + cell.position + Vector2(0.0, cell.size.y)


func _on_button_clicked(row: TreeItem, _column: int, action: Action, button: int) -> void:
	if button == MOUSE_BUTTON_LEFT:
		act(row, action)


func _on_wheel_closed(field: Field, wheel: ColorPicker, before: Color) -> void:
	if wheel.color != before:
		put(field, "#" + wheel.color.to_html(false))
