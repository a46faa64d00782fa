@tool
extends "field.gd"
## One condition of a kind's `unlock`. The file may write a lone `peak` as a bare number, and any
## condition as its least or as `[least, most]`. An edit keeps the form that it finds.

const PEAK: String = "peak"

## Whether the saved kind has its `unlock` as conditions, so that it must not become a number.
var keeps_conditions: bool = false


func describe(entry: Dictionary) -> Dictionary:
	var about: Dictionary = super(entry)
	if written(entry) is Array:
		about.merge({"type": TYPE_VECTOR2I, "hint": PROPERTY_HINT_NONE, "hint_string": ""}, true)
	return about


func written(entry: Dictionary) -> Variant:
	return _conditions_of(entry).get(_member)


func read(entry: Dictionary) -> Variant:
	var bounds: Variant = written(entry)
	return pair_of(bounds) if bounds is Array else super(entry)


func write(entry: Dictionary, shown: Variant) -> Dictionary:
	var result: Dictionary = entry.duplicate(true)
	var conditions: Dictionary = _conditions_of(result)
	if shown is Vector2i:
		conditions[_member] = _to_json(shown)
	else:
		_put(conditions, _member, _to_json(shown))
	var is_number: bool = conditions.keys() == [PEAK] and conditions[PEAK] is not Array
	result[_key] = conditions[PEAK] if is_number and not keeps_conditions else conditions
	if conditions.is_empty():
		result.erase(_key)
	return result


func _conditions_of(entry: Dictionary) -> Dictionary:
	var value: Variant = entry.get(_key, {})
	return value if value is Dictionary else {PEAK: value}
