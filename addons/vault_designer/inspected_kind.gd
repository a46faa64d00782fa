@tool
extends RefCounted
## What the Inspector edits. One object serves every kind, so that open groups stay open.

const Book := preload("book.gd")
const Field := preload("field.gd")
const Fields := preload("fields.gd")
const Words := preload("words.gd")

var id: String = ""
## By path.
var fields: Dictionary[String, Field] = {}

var _book: Book
## The entry as shown. It is ahead of the book's until `commit`, as while a colour is being picked.
var _entry: Dictionary = {}


func _init(book: Book) -> void:
	_book = book


func _get_property_list() -> Array[Dictionary]:
	var list: Array[Dictionary] = []
	var group: String = ""
	for field: Field in fields.values():
		if field.group != group:
			group = field.group
			list.append({"name": group, "type": TYPE_NIL, "usage": PROPERTY_USAGE_GROUP})
		list.append(field.describe(_entry))
	return list


func _get(property: StringName) -> Variant:
	return fields[property].read(_entry) if property in fields else null


func _set(property: StringName, value: Variant) -> bool:
	if property not in fields:
		return false
	var field: Field = fields[property]
	if not is_same(value, field.read(_entry)):
		_entry = field.write(_entry, value)
	return true


## The arrow goes back to what the file has, so it also marks what is unsaved.
func _property_can_revert(property: StringName) -> bool:
	if id not in _book.written or property not in fields:
		return false
	var editor: Dictionary = fields[property].editor
	var has_default: bool = not (editor.get("is_required") or editor.get("is_optional"))
	return has_default or fields[property].written(_book.written_entry(id)) != null


func _property_get_revert(property: StringName) -> Variant:
	return fields[property].read(_book.written_entry(id)) if property in fields else null


## Shows a kind, or shows it afresh.
func open(kind: String) -> void:
	id = kind
	_entry = _book.entry(id)
	fields.clear()
	for row: Array in Fields.TABLE:
		_add_row(row)
	notify_property_list_changed()


## Makes what has been set one step of the history.
func commit(property: String) -> void:
	_book.edit(id, _entry, property)
	_entry = _book.entry(id)


func _add_row(row: Array) -> void:
	var path: String = row[0]
	var label: String = Words.say(str(row[1]))
	var editor: Dictionary = row[2]
	var key: String = path.get_slice(".", 0)
	if "*" not in path:
		var field: Field = _add(path, label, row)
		if field.is_switch():
			field.group = label
			field.start = _saved_members(key)
		elif key != path:
			_join(fields[key], field)
		return
	var members: Dictionary = _book.labels(path.get_slice("*", 1))
	# What is written stays within reach: another language, or a mistake to be cleared.
	if _entry.get(key) is Dictionary:
		for member: String in _entry[key]:
			members.get_or_add(member, member)
	for member: String in members:
		var field: Field = _add(key + "." + member, str(members[member]), row)
		if editor.default is String:
			field.label = "%s (%s)" % [label, member]
		else:
			field.group = label


func _add(path: String, label: String, row: Array) -> Field:
	var editor: Dictionary = row[2]
	var field: Field = Field.new(path, editor)
	field.label = label
	field.tip = Words.say(str(row[3]))
	if "choices" in editor:
		field.choices = {} if editor.get("is_required") else {"": Words.say("Nothing")}
		field.choices.merge(_book.labels(str(editor.choices)))
		for value: Variant in [field.written(_entry), field.written(_book.written_entry(id))]:
			if value != null:
				field.choices.get_or_add(str(value), str(value))
	fields[path] = field
	return field


## Puts a member under its switch, and gives the switch a value for it if it must have one.
func _join(switch: Field, member: Field) -> void:
	member.group = switch.group
	var key: String = member.path.get_slice(".", 1)
	if member.editor.get("is_required"):
		var first: Variant = member.choices.keys()[0] if member.choices else member.editor.default
		switch.start.get_or_add(key, member.editor.get("start", first))


func _saved_members(key: String) -> Dictionary:
	var members: Variant = _book.written_entry(id).get(key)
	return members if members is Dictionary else {}


# The Inspector asks these by name. Its own undo would not bring back a switched-off group.
func _dont_undo_redo() -> bool:
	return true


func _hide_script_from_inspector() -> bool:
	return true


func _hide_metadata_from_inspector() -> bool:
	return true


func _get_editor_name() -> String:
	return id
