@tool
extends RefCounted
## Works on the data's JSON values, which may be of any type after an edit by hand.
##
## Null stands for a value that isn't there. A cell is a `Vector2i`, as [VaultDraft] gives it.


## The members of an object or a cell. Anything else has none.
static func dict(value: Variant) -> Dictionary:
	if value is Vector2i:
		var cell: Vector2i = value
		return {"column": cell.x, "floor": cell.y}
	return value if value is Dictionary else {}


static func list(value: Variant) -> Array:
	return value if value is Array else []


## An object's keys, or a list's indices.
static func keys(value: Variant) -> Array:
	return range(list(value).size()) if value is Array else dict(value).keys()


static func at(value: Variant, key: Variant) -> Variant:
	if key is int:
		return value[key] if key < list(value).size() else null
	return dict(value).get(key)


## Unlike `==`, it takes values of different types.
static func same(one: Variant, other: Variant) -> bool:
	return [one] == [other]


## A copy in which whole numbers are integers and cells are vectors, so that it can be compared.
static func plain(value: Variant) -> Variant:
	if value is Dictionary:
		var members: Dictionary = {}
		for key: Variant in value:
			members[str(key)] = plain(value[key])
		if members.size() == 2 and members.get("column") is int and members.get("floor") is int:
			var column: int = members["column"]
			var floor_number: int = members["floor"]
			return Vector2i(column, floor_number)
		return members
	if value is Array:
		var items: Array = []
		for item: Variant in value:
			items.append(plain(item))
		return items
	return type_convert(value, TYPE_INT) if value is float and value == floor(value) else value


## A copy in which cells are objects again, as they are in a file.
static func spelt_out(value: Variant) -> Variant:
	if value is Array:
		return list(value).map(spelt_out)
	if value is not Dictionary and value is not Vector2i:
		return value
	var members: Dictionary = {}
	for key: String in dict(value):
		members[key] = spelt_out(at(value, key))
	return members


## `onto`, with the change from `before` to `after` made to it field by field.
static func with_change(onto: Variant, before: Variant, after: Variant) -> Variant:
	if same(onto, before) or onto is not Dictionary or after is not Dictionary:
		return after
	var result: Dictionary = {}
	for key: String in dict(after).merged(dict(onto)):
		var member: Variant = at(onto, key)
		if not same(at(before, key), at(after, key)):
			member = with_change(member, at(before, key), at(after, key))
		if member != null:
			result[key] = member
	return result


## Whatever lies at `path`, in which `*` stands for every key or index.
static func find(value: Variant, path: PackedStringArray) -> Array:
	if value == null or path.is_empty():
		return [] if value == null else [value]
	var found: Array = []
	for key: Variant in keys(value) if path[0] == "*" else [path[0]]:
		found.append_array(find(at(value, key), path.slice(1)))
	return found
