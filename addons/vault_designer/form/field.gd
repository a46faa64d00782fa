@tool
extends RefCounted
## One place in an entry, which is a row of the form: what it holds, and what an edit makes of the
## entry. It is made anew after each change.

const Field := preload("field.gd")
const Schema := preload("schema.gd")
const Values := preload("../values.gd")

## The languages that every text has a row for.
const LANGUAGES: Array[String] = ["ru", "en"]

var parent: Field
## A name, or an index in a list.
var key: Variant
## The keys that lead here from the entry, as in `answers.pay.then.0`.
var path: String = ""
## Its type, and the alternative of that which it now takes.
var declared: Schema
var schema: Schema
## What the entry has here, and what the file has. Each is null if it is left out.
var written: Variant
var saved: Variant
## What is written, or else the default.
var value: Variant
var is_required: bool = true


func _init(its_key: Variant, type: Schema, its_value: Variant, its_saved: Variant) -> void:
	key = its_key
	declared = type
	written = its_value
	saved = its_saved
	value = written if written != null else type.default
	schema = type.fitted(value)


## An optional struct or list that is left out has no members to show.
func member_keys() -> Array:
	var own: Array = Values.keys(value) if schema.fits(value) else []
	own.erase(Schema.SCHEMA_KEY)
	var usual: Array = []
	if schema.form == Schema.Form.TEXT:
		usual.assign(LANGUAGES)
	elif schema.form == Schema.Form.STRUCT and value != null:
		usual = schema.keys()
	return usual + own.filter(func(one: Variant) -> bool: return one not in usual)


func member(its_key: Variant) -> Field:
	var field: Field = Field.new(
		its_key, schema.member(its_key), Values.at(value, its_key), Values.at(saved, its_key)
	)
	field.parent = self
	field.path = ("%s.%s" % [path, its_key]).trim_prefix(".")
	field.written = Values.at(written, its_key)
	field.is_required = schema.requires(its_key)
	if schema.form == Schema.Form.LIST:
		field.is_required = Values.list(value).size() <= schema.least
	return field


## Whether an edit by hand has left something here that the type doesn't allow.
func is_misfit() -> bool:
	var is_unknown: bool = is_in(Schema.Form.STRUCT) and key not in parent.schema.keys()
	is_unknown = is_unknown and schema.form != Schema.Form.PATCH
	return is_unknown or (value != null and not schema.fits(value))


func is_in(form: Schema.Form) -> bool:
	return parent != null and parent.schema.form == form


func is_unsaved() -> bool:
	return not Values.same(written, saved)


func can_revert() -> bool:
	return is_unsaved() and (saved != null or (not is_required and _root().saved != null))


func can_add() -> bool:
	if schema.form == Schema.Form.LIST:
		return Values.list(value).size() < schema.most
	return schema.is_container() and (schema.form != Schema.Form.STRUCT or value == null)


## Whether it can change places with the member `step` away. A file keeps the order of the keys
## that it has, so in a map one of the two must be new.
func can_move(step: int) -> bool:
	if not is_in(Schema.Form.LIST) and not is_in(Schema.Form.MAP):
		return false
	var all: Array = Values.keys(parent.value)
	var to: int = all.find(key) + step
	if to < 0 or to >= all.size() or parent.schema.least == parent.schema.most:
		return false
	if key is int:
		return true
	return schema.form == Schema.Form.STRUCT and null in [saved, Values.at(parent.saved, all[to])]


## The whole entry with `new` here. Null takes it out, and so does the default.
func entry_with(new: Variant) -> Variant:
	if not parent:
		return new
	if key is int:
		var items: Array = Values.list(parent.value).duplicate()
		items.append(null)
		items[key] = new
		return parent.entry_with(items.filter(func(item: Variant) -> bool: return item != null))
	var members: Dictionary = Values.dict(parent.value).duplicate()
	var is_added: bool = key not in members
	members[key] = new
	if new == null or _is_left_out(new):
		members.erase(key)
	elif is_added and is_in(Schema.Form.STRUCT):
		members = _in_order(members, parent.schema.keys())
	return parent.entry_with(members)


func entry_with_move(step: int) -> Variant:
	var order: Array = Values.keys(parent.value)
	var from: int = order.find(key)
	order[from] = order[from + step]
	order[from + step] = key
	if key is int:
		return parent.entry_with(order.map(func(at: int) -> Variant: return parent.value[at]))
	return parent.entry_with(_in_order(Values.dict(parent.value), order))


## A default that the file spells out stays written.
func _is_left_out(new: Variant) -> bool:
	if is_required or Values.same(new, saved):
		return false
	if is_in(Schema.Form.TEXT):
		return Values.same(new, "")
	var is_blank_text: bool = schema.form == Schema.Form.TEXT and Values.same(new, {})
	return is_in(Schema.Form.STRUCT) and (is_blank_text or Values.same(new, declared.default))


func _root() -> Field:
	return parent._root() if parent else self


static func _in_order(members: Dictionary, order: Array) -> Dictionary:
	var result: Dictionary = {}
	for one: String in order:
		if one in members:
			result[one] = members[one]
	return result.merged(members)
