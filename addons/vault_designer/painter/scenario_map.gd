@tool
extends RefCounted
## A scenario's rooms and hand-placed deposits, as one stroke of a brush changes them.
##
## It refuses whatever the data's check would, so that a stroke never leaves a mistake.

const Brush := preload("brush.gd")
const DockText := preload("../dock_text.gd")

const WIDEST_ROOM: int = 3

## Records as `scenarios.json` has them: `kind`, `cell`, `width` and `level`.
var rooms: Array[Dictionary] = []
var deposits: Dictionary[Vector2i, String] = {}
## Why each cell of the stroke was refused.
var refusals: Dictionary[Vector2i, String] = {}

var _scenario: ScenarioData
var _first_rooms: Array[Dictionary]
var _first_deposits: Dictionary[Vector2i, String]


func _init(scenario: ScenarioData) -> void:
	_scenario = scenario
	for room: RoomRecordData in scenario.rooms:
		rooms.append(_record(room.kind, room.cell, room.width, room.level))
	for id: String in scenario.deposits:
		for cell: Vector2i in scenario.deposits[id]:
			deposits[cell] = id
	_merge()
	_first_rooms = rooms.duplicate(true)
	_first_deposits = deposits.duplicate()


## Rooms are built outward from the shaft and erased toward it, whichever way the stroke went.
func paint(brush: Brush, cells: Array[Vector2i]) -> void:
	var ordered: Array[Vector2i] = cells.duplicate()
	ordered.sort_custom(func(a: Vector2i, b: Vector2i) -> bool: return _reach(a) < _reach(b))
	if brush.type == Brush.Type.ERASER:
		ordered.reverse()
	# A stroke that erases rooms leaves the deposits, under them and beside them.
	var has_rooms: bool = cells.any(func(cell: Vector2i) -> bool: return _index_at(cell) >= 0)
	for cell: Vector2i in ordered:
		var refusal: String = _refusal(brush, cell, has_rooms)
		if refusal:
			refusals[cell] = refusal
		elif brush.type == Brush.Type.ROOM:
			_build(brush, cell)
		elif brush.type == Brush.Type.DEPOSIT:
			deposits[cell] = brush.id
		elif has_rooms:
			_clear(cell)
		else:
			deposits.erase(cell)
	_merge()


## The room in that cell, or `{}`.
func room_at(cell: Vector2i) -> Dictionary:
	return rooms[_index_at(cell)] if _index_at(cell) >= 0 else {}


func has_changed() -> bool:
	return rooms != _first_rooms or deposits != _first_deposits


## The scenario's entry with the stroke in it. One that is `like` another gets its own copy of what
## has changed, and goes on taking the rest from the other.
func written_into(entry: Dictionary) -> Dictionary:
	var result: Dictionary = entry.duplicate(true)
	if rooms != _first_rooms:
		result["rooms"] = Array(rooms.duplicate(true), TYPE_NIL, &"", null)
	if deposits != _first_deposits:
		var cells_by_id: Dictionary = {}
		for cell: Vector2i in deposits:
			var cells: Array = cells_by_id.get_or_add(deposits[cell], [])
			cells.append(cell)
		result["deposits"] = cells_by_id
		if deposits.is_empty() and "like" not in entry:
			result.erase("deposits")
	return result


func _refusal(brush: Brush, cell: Vector2i, has_rooms: bool) -> String:
	var layout: LayoutData = _scenario.layout
	var outward: Vector2i = Vector2i(signi(cell.x - layout.shaft_column), 0)
	var is_erasing: bool = brush.type == Brush.Type.ERASER
	if not Rect2i(0, 0, layout.columns, layout.floors).has_point(cell):
		return DockText.translate("This is outside the vault. Its size is the scenario's `layout`.")
	if not outward:
		return DockText.translate("The shaft is here.")
	if brush.type == Brush.Type.ROOM and _reach(cell) > 1 and not room_at(cell - outward):
		return DockText.translate("Not joined to the shaft. Paint the cells between them too.")
	if brush.type == Brush.Type.DEPOSIT and _scenario.stacks:
		return DockText.translate("A scenario that `stacks` can't have deposits placed by hand.")
	if is_erasing and room_at(cell) and room_at(cell + outward):
		return DockText.translate("This would cut the next room off from the shaft. Erase it too.")
	var is_empty: bool = is_erasing and not has_rooms and cell not in deposits
	return DockText.translate("Nothing is placed by hand here.") if is_empty else ""


func _build(brush: Brush, cell: Vector2i) -> void:
	var old: Dictionary = room_at(cell)
	if old.get("kind") != brush.id or old.get("level") != brush.level:
		_clear(cell)
		rooms.append(_record(brush.id, cell, 1, brush.level))


## What is left of a wider room keeps its place in the list.
func _clear(cell: Vector2i) -> void:
	var index: int = _index_at(cell)
	if index < 0:
		return
	var room: RoomRecordData = RoomRecordData.new(rooms[index])
	rooms.remove_at(index)
	var left: int = cell.x - room.cell.x
	if left + 1 < room.width:
		var rest: int = room.width - left - 1
		rooms.insert(index, _record(room.kind, cell + Vector2i.RIGHT, rest, room.level))
	if left > 0:
		rooms.insert(index, _record(room.kind, room.cell, left, room.level))


## As in play, the pair that is nearest to the shaft merges first.
func _merge() -> void:
	var seams: Array[Vector2i] = []
	for room: Dictionary in rooms:
		seams.append(room["cell"])
	seams.sort_custom(func(a: Vector2i, b: Vector2i) -> bool: return _reach(a) < _reach(b))
	for seam: Vector2i in seams:
		var pair: Array[int] = [_index_at(seam + Vector2i.LEFT), _index_at(seam)]
		if pair[0] < 0:
			continue
		var left: RoomRecordData = RoomRecordData.new(rooms[pair[0]])
		var right: RoomRecordData = RoomRecordData.new(rooms[pair[1]])
		var width: int = left.width + right.width
		if left.kind == right.kind and left.level == right.level and width <= WIDEST_ROOM:
			pair.sort()
			rooms[pair[0]] = _record(left.kind, left.cell, width, left.level)
			rooms.remove_at(pair[1])


func _index_at(cell: Vector2i) -> int:
	for index: int in rooms.size():
		var first: Vector2i = rooms[index]["cell"]
		if first.y == cell.y and first.x <= cell.x and cell.x < first.x + rooms[index]["width"]:
			return index
	return -1


func _reach(cell: Vector2i) -> int:
	return absi(cell.x - _scenario.layout.shaft_column)


static func _record(kind: String, cell: Vector2i, width: int, level: int) -> Dictionary:
	return {"kind": kind, "cell": cell, "width": width, "level": level}
