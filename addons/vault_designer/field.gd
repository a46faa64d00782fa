@tool
extends RefCounted
## One property in the Inspector: where it is in an entry, and how its value is shown and written.

const Fields := preload("fields.gd")

## The model counts in millionths.
const PRECISION: float = 1000000.0

## Like `cost` or `rates.power`.
var path: String
var label: String
var tip: String
## The heading that it goes under, if any.
var group: String
var spec: Fields.Spec
## The label of each id, if the value is chosen from a list.
var choices: Dictionary = {}
## What a switch writes when it is turned on.
var initial_members: Dictionary = {}
## The saved entry has this field at its default, so an edit that returns to that keeps it written.
var keeps_default: bool = false

var _key: String
var _member: String


func _init(its_path: String, its_spec: Fields.Spec) -> void:
	path = its_path
	spec = its_spec
	_key = path.get_slice(".", 0)
	_member = path.substr(_key.length() + 1)


func is_switch() -> bool:
	return spec.hint == PROPERTY_HINT_GROUP_ENABLE


## Its item of `_get_property_list`.
func describe(entry: Dictionary) -> Dictionary:
	var usage: int = PROPERTY_USAGE_EDITOR
	if spec.is_optional:
		usage |= PROPERTY_USAGE_CHECKABLE
		usage |= PROPERTY_USAGE_CHECKED if written(entry) != null else 0
	var about: Dictionary = {"name": path, "type": typeof(spec.default), "usage": usage}
	if choices:
		# Commas and colons are separators in a hint string.
		var labels: Array = choices.values().map(
			func(text: String) -> String: return text.remove_chars(",:")
		)
		return about.merged(
			{"type": TYPE_INT, "hint": PROPERTY_HINT_ENUM, "hint_string": ",".join(labels)}, true
		)
	return about.merged({"hint": spec.hint, "hint_string": spec.hint_string})


## The field's JSON value in the entry, or null. After an edit by hand it can be of any type.
func written(entry: Dictionary) -> Variant:
	var value: Variant = entry.get(_key)
	if not _member:
		return value
	if value is Dictionary:
		var members: Dictionary = value
		return members.get(_member)
	if value is Array and _member.is_valid_int():
		var items: Array = value
		return items[_member.to_int()] if _member.to_int() < items.size() else null
	return null


## The value for the Inspector. An optional field that is off gives null.
func read(entry: Dictionary) -> Variant:
	var value: Variant = written(entry)
	if is_switch():
		return value != null
	if choices:
		return choices.keys().find("" if value == null else str(value))
	if value == null:
		return null if spec.is_optional else spec.default
	if spec.default is Color:
		return Color.from_string(str(value), Color.BLACK)
	if spec.default is Vector2i:
		return pair_of(value)
	return type_convert(value, typeof(spec.default))


## A copy of the entry with the Inspector's value in it.
func write(entry: Dictionary, shown: Variant) -> Dictionary:
	var result: Dictionary = entry.duplicate(true)
	var value: Variant = _to_json(shown)
	if not _member:
		_put(result, _key, value)
		return result
	var blank: Variant = spec.blank
	if typeof(result.get(_key)) != typeof(blank):
		result[_key] = bytes_to_var(var_to_bytes(blank))
	if blank is Array:
		var items: Array = result[_key]
		var zeros: Array = blank
		items.append_array(zeros.slice(items.size()))
		items[_member.to_int()] = value
	elif _member in blank:
		result[_key][_member] = value
	else:
		var members: Dictionary = result[_key]
		_put(members, _member, value)
	if result[_key] == blank and not spec.is_required:
		result.erase(_key)
	return result


## Two whole numbers from a JSON list. Whatever it lacks is zero.
static func pair_of(value: Variant) -> Vector2i:
	var items: Array = (value if value is Array else []) + [0, 0]
	var least: int = type_convert(items[0], TYPE_INT)
	var most: int = type_convert(items[1], TYPE_INT)
	return Vector2i(least, most)


func _put(holder: Dictionary, key: String, value: Variant) -> void:
	var is_always_written: bool = spec.is_optional or spec.is_required or keeps_default
	var is_default: bool = type_convert(value, typeof(spec.default)) == spec.default
	if value == null or (is_default and not is_always_written):
		holder.erase(key)
	else:
		holder[key] = value


func _to_json(shown: Variant) -> Variant:
	if is_switch():
		return initial_members.duplicate() if shown else null
	if choices:
		return choices.keys()[shown]
	if shown is Color:
		var color: Color = shown
		return "#" + color.to_html(false)
	if shown is Vector2i:
		var pair: Vector2i = shown
		return [pair.x, pair.y]
	return null if shown == null else _plain(shown)


func _plain(shown: Variant) -> Variant:
	if spec.default is float:
		# A slider's 0.3 is 0.30000000000000004.
		var real: float = shown
		real = roundf(real * PRECISION) / PRECISION
		return type_convert(real, TYPE_INT if real == roundf(real) else TYPE_FLOAT)
	return type_convert(shown, typeof(spec.default))
