@tool
extends RefCounted
## What the Inspector edits. One object serves every kind, so that open groups stay open.

const Document := preload("document.gd")
const Field := preload("field.gd")
const Fields := preload("fields.gd")
const DockText := preload("dock_text.gd")
const UnlockField := preload("unlock_field.gd")

var id: String = ""
## By path.
var fields: Dictionary[String, Field] = {}

var _document: Document
## The entry as shown. Edits, such as a colour being dragged, stay here until `commit`.
var _entry: Dictionary = {}


func _init(document: Document) -> void:
	_document = document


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


## The Inspector's revert arrow restores the saved value, so it also marks unsaved fields.
func _property_can_revert(property: StringName) -> bool:
	if id not in _document.saved or property not in fields:
		return false
	var spec: Fields.Spec = fields[property].spec
	var has_default: bool = not (spec.is_required or spec.is_optional)
	return has_default or fields[property].written(_document.saved_entry(id)) != null


func _property_get_revert(property: StringName) -> Variant:
	return fields[property].read(_document.saved_entry(id)) if property in fields else null


## Shows a kind, or reloads the one that is shown.
func open(kind: String) -> void:
	id = kind
	_entry = _document.entry(id)
	fields.clear()
	for spec: Fields.Spec in Fields.rows():
		_add_fields(spec)
	notify_property_list_changed()


## Records the edits made since the last commit as one undoable step.
func commit(property: String) -> void:
	_document.edit(id, _entry, property)
	_entry = _document.entry(id)


func _add_fields(spec: Fields.Spec) -> void:
	var path: String = spec.path
	var label: String = DockText.translate(spec.label)
	var key: String = spec.key
	if "*" not in path:
		var field: Field = _add(path, label, spec)
		if field.is_switch():
			field.group = label
			field.initial_members = _saved_members(key)
		elif key != path:
			_join(fields[key], field)
		return
	var members: Dictionary = _document.labels(path.get_slice("*", 1))
	# Members that only the file has, such as a third language or a typo, must stay editable.
	if _entry.get(key) is Dictionary:
		for member: String in _entry[key]:
			members.get_or_add(member, member)
	for member: String in members:
		var field: Field = _add(key + "." + member, str(members[member]), spec)
		if spec.default is String:
			field.label = "%s (%s)" % [label, member]
		else:
			field.group = label


func _add(path: String, label: String, spec: Fields.Spec) -> Field:
	var field: Field = _unlock_field(path, spec) if spec.key == "unlock" else Field.new(path, spec)
	field.keeps_default = is_same(field.written(_document.saved_entry(id)), spec.default)
	field.label = label
	field.tip = DockText.translate(spec.tip)
	if spec.choices:
		field.choices = {} if spec.is_required else {"": DockText.translate("Nothing")}
		field.choices.merge(_document.labels(spec.choices))
		for value: Variant in [field.written(_entry), field.written(_document.saved_entry(id))]:
			if value != null:
				field.choices.get_or_add(str(value), str(value))
	fields[path] = field
	return field


func _unlock_field(path: String, spec: Fields.Spec) -> Field:
	var field: UnlockField = UnlockField.new(path, spec)
	field.keeps_conditions = _document.saved_entry(id).get(spec.key) is Dictionary
	return field


## Puts a field in its switch's group. A required one is written when the switch is turned on.
func _join(switch: Field, member: Field) -> void:
	member.group = switch.group
	var key: String = member.path.get_slice(".", 1)
	if member.spec.is_required:
		var first: Variant = member.choices.keys()[0] if member.choices else member.spec.default
		switch.initial_members.get_or_add(
			key, first if member.spec.initial == null else member.spec.initial
		)


func _saved_members(key: String) -> Dictionary:
	var members: Variant = _document.saved_entry(id).get(key)
	return members if members is Dictionary else {}


# The Inspector calls these by name. Its own undo is off, as it cannot restore a removed group.
func _dont_undo_redo() -> bool:
	return true


func _hide_script_from_inspector() -> bool:
	return true


func _hide_metadata_from_inspector() -> bool:
	return true


func _get_editor_name() -> String:
	return id
