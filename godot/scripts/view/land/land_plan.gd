@tool
class_name LandPlan
extends RefCounted
## A snapshot of what the landscape draws of a [VaultGrid]: its size, deposits and dug cells.

enum Use { ROCK, ROOM, TUNNEL, SHAFT }

const CELL: Vector2 = Shell.CELL
## The y of the ground's surface.
const GROUND: float = WorldFrame.GROUND

var size: Vector2i
var shaft: int
## The id of the deposit in each cell that has one.
var deposits: Dictionary[Vector2i, String] = {}
var deposit_colors: Dictionary[String, Color] = {}
## The cells of rock that may hide something.
var unknown: Dictionary[Vector2i, bool] = {}

var _dug: Dictionary[Vector2i, Use] = {}


func _init(grid: VaultGrid) -> void:
	size = grid.size()
	shaft = grid.shaft_column()
	deposits.assign(grid.deposits())
	var entries: Dictionary[String, DepositData] = Reports.data(grid).deposits
	for id: String in entries:
		deposit_colors[id] = Looks.color_of(id, entries[id].color)
	for cell: Vector2i in Reports.rock(grid).unknown:
		unknown[cell] = true
	for cell: Vector2i in grid.tunnels():
		_dug[cell] = Use.TUNNEL
	for room: RoomReport in Reports.rooms(grid):
		for step: int in room.width:
			_dug[room.cell + Vector2i(step, 0)] = Use.ROOM


static func rect_of(cell: Vector2i) -> Rect2:
	return Rect2(Vector2(cell) * CELL, CELL)


## A random-looking number from 0 up to 1, which is always the same for the same arguments. Each use
## has a [param purpose] of its own, so that their numbers are unrelated.
static func chance(point: Vector2i, purpose: int) -> float:
	return (hash(Vector3i(point.x, point.y, purpose)) & 0xffff) / 65536.0


## Loads the path that [param pattern] gives for [param id], or for "default" if that file is
## missing.
static func load_or_default(pattern: String, id: String) -> Resource:
	return load(pattern % (id if ResourceLoader.exists(pattern % id) else "default"))


func use_of(cell: Vector2i) -> Use:
	if cell.x == shaft and cell.y >= 0 and cell.y < size.y:
		return Use.SHAFT
	return _dug.get(cell, Use.ROCK)


func is_rock(cell: Vector2i) -> bool:
	return use_of(cell) == Use.ROCK


func bounds() -> Rect2i:
	return Rect2i(Vector2i.ZERO, size)


## The area that holds every cell which differs. It is empty if none does.
func difference_from(other: LandPlan) -> Rect2i:
	if size != other.size or shaft != other.shaft:
		return bounds().merge(other.bounds())
	var cells: Array[Vector2i] = _cells_that_differ(_dug, other._dug)
	cells += _cells_that_differ(deposits, other.deposits)
	cells += _cells_that_differ(unknown, other.unknown)
	var area: Rect2i = Rect2i()
	for cell: Vector2i in cells:
		var one: Rect2i = Rect2i(cell, Vector2i.ONE)
		area = area.merge(one) if area.has_area() else one
	return area


static func _cells_that_differ(one: Dictionary, other: Dictionary) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	if one != other:
		for cell: Vector2i in one.merged(other):
			if one.get(cell) != other.get(cell):
				cells.append(cell)
	return cells
