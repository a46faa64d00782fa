@tool
extends RefCounted
## The words of a field's row.

const DockText := preload("../dock_text.gd")
const Field := preload("field.gd")
const Schema := preload("schema.gd")
const Values := preload("../values.gd")

const SUMMARY_LENGTH: int = 120


static func label(field: Field) -> String:
	if field.is_in(Schema.Form.STRUCT):
		return DockText.label(str(field.key))
	if field.is_in(Schema.Form.LIST) and field.parent.declared.alternatives:
		return DockText.label("most" if field.key else "least")
	return str(field.key + 1 if field.key is int else field.key)


static func tip(field: Field) -> String:
	var lines: PackedStringArray = [field.path if field.path else str(field.key)]
	for sentence: String in DockText.translate(field.declared.description).split(". ", false):
		lines.append(sentence.trim_suffix(".") + ".")
	return "\n".join(lines)


## What its value's cell says. For a container, that is a summary.
static func text(field: Field) -> String:
	if field.value == null or (field.value is bool and not field.is_misfit()):
		return ""
	if field.is_misfit():
		return JSON.stringify(field.value)
	if field.schema.form == Schema.Form.PATCH:
		return JSON.stringify(Values.spelt_out(field.value), " ", false)
	if not field.schema.is_container():
		return str(field.value)
	return _summary(field.schema, field.value).left(SUMMARY_LENGTH).replace("\n", " ")


## A number's range, unless that is too wide to matter.
static func limits(schema: Schema) -> String:
	if schema.form != Schema.Form.NUMBER or schema.most - schema.least > 1e6:
		return ""
	return "%s…%s" % [_short(schema.least), _short(schema.most)]


## What was typed, as a value of the field's type. What is not of that type changes nothing.
static func parse(field: Field, typed: String) -> Variant:
	if field.schema.form == Schema.Form.PATCH:
		var json: JSON = JSON.new()
		var is_object: bool = json.parse(typed) == OK and json.data is Dictionary
		return Values.plain(json.data) if is_object else field.written
	if field.schema.form != Schema.Form.NUMBER:
		if typed or field.is_required or field.is_in(Schema.Form.TEXT):
			return typed
		return null
	var digits: String = typed.replace(",", ".").remove_chars(" ")
	if not digits.is_valid_float():
		return field.written if digits or field.is_required else null
	var number: float = clampf(digits.to_float(), field.schema.least, field.schema.most)
	return Values.plain(roundf(number) if field.schema.is_whole else number)


static func _short(number: float) -> String:
	return "%dk" % (number / 1e3) if absf(number) >= 1e4 else str(Values.plain(number))


static func _summary(declared: Schema, value: Variant) -> String:
	var schema: Schema = declared.fitted(value)
	if schema.form == Schema.Form.TEXT:
		return DockText.local(value)
	if schema.form == Schema.Form.PATCH:
		return "{%s}" % ", ".join(Values.keys(value))
	if not schema.is_container() or not schema.fits(value):
		return str(value)
	var parts: PackedStringArray = []
	for key: Variant in Values.keys(value).slice(0, 5):
		var member: Schema = schema.member(key)
		var part: String = _summary(member, Values.at(value, key))
		if member.form == Schema.Form.TEXT and schema.form == Schema.Form.STRUCT:
			return part
		var name: String = DockText.label(str(key)) if schema.keys() else str(key)
		if key is int:
			parts.append(part)
		elif not Values.same(key, Schema.SCHEMA_KEY):
			parts.append(name if member.is_container() else "%s: %s" % [name, part])
	return ", ".join(parts)
