@tool
class_name AffectedRoomView
extends Node2D
## One outbreak of the model, the [IncidentScene] that shows it, and where its fighters stand.

const NO_ROOM: int = -1
## The door's outer and inner faces, from the shaft's left edge.
const DOOR: Vector2 = Vector2(-44.0, -14.0)

## How fast the picture follows the strength, in shares of the incident's force.
@export_range(0.1, 10.0, 0.1, "suffix:/s") var haste: float = 1.2
## How far from the door those who give warning are first seen.
@export_range(0.0, 2000.0) var approach: float = 480.0

@export_group("Ranks", "rank_")
## From the line between two sides to the first of each.
@export_range(0.0, 60.0) var rank_front: float = 17.0
## Between those of one side, where there is room.
@export_range(0.0, 60.0) var rank_gap: float = 21.0
## Nobody stands nearer to a wall.
@export_range(0.0, 40.0) var rank_margin: float = 14.0

var kind: String
var faction: String
var look: IncidentScene
## The faction's, or else the scene's.
var color: Color
var cell: Vector2i
var room_id: int = NO_ROOM
## The room, or a cell's worth of ground outside the door, which moves while they come.
var area: Rect2
var doorstep: Rect2
## The room that it would take next. It has no area if there is none.
var next: Rect2
## Its strength as shown, where 1 is what the incident began with.
var vigour: float = 0.0
## The share of the warning that is left.
var distance: float = 0.0
var fighters: Array[int] = []
var is_fought: bool = false
var is_sealed: bool = false
var is_suppressed: bool = false
var is_over: bool = false
## It is over here because it has gone further in.
var has_passed: bool = false
## 1 if the shaft is to the right of it, and -1 if to the left.
var to_shaft: float = 1.0
var light: Color = Color.WHITE

var _grid: VaultGrid
var _time: VaultClock
var _parts: Array[Node] = []
var _goal: float = 0.0
var _comes_at: float = 0.0
var _warning_ticks: float
var _ticks_per_hour: float
var _is_stale: bool = true


## The ground before the door of a vault, as a cell whose floor is the surface.
static func doorstep_of(grid: VaultGrid) -> Rect2:
	var left: float = (grid.shaft_column() - 1) * WorldFrame.CELL.x + DOOR.x
	return Rect2(Vector2(left, WorldFrame.GROUND - WorldFrame.FOOTING), WorldFrame.CELL)


func begin(grid: VaultGrid, its_kind: String, its_faction: String, scene: IncidentScene) -> void:
	_grid = grid
	_time = VaultClock.of(grid)
	kind = its_kind
	faction = its_faction
	look = scene
	doorstep = doorstep_of(grid)
	var data: GameData = Reports.data(grid)
	var entry: FactionData = data.factions.get(faction)
	color = Looks.color_of(faction, entry.color) if entry else look.color
	_ticks_per_hour = _time.ticks_per_day() / 24.0
	_warning_ticks = data.incidents.kinds[kind].warning_hours * _ticks_per_hour
	add_child(look)
	move_child(look, 0)
	Atlas.adopt(self)
	_parts = find_children("*", "IncidentLayer", true, false)


func show_state(state: AffectedRoomReport, incident: IncidentReport, has_sprinklers: bool) -> void:
	cell = state.cell
	room_id = state.room.id if state.room else NO_ROOM
	area = Cells.rect_of_room(state.room) if state.room else doorstep
	to_shaft = signf((_grid.shaft_column() + 0.5) * WorldFrame.CELL.x - area.get_center().x)
	next = Rect2()
	if state.has_next:
		next = Cells.rect_of_room(Reports.room_at(_grid, state.next))
	is_sealed = state.is_sealed
	is_suppressed = has_sprinklers
	is_fought = false
	fighters.clear()
	for fighter: FighterReport in state.fighters:
		fighters.append(fighter.id)
		is_fought = is_fought or fighter.is_engaged
	_goal = state.strength / maxf(incident.force, 1.0)
	_comes_at = _time.tick() + state.hours_to_come * _ticks_per_hour
	_is_stale = true


func end(has_gone_in: bool) -> void:
	if not is_over:
		is_over = true
		has_passed = has_gone_in
		is_sealed = false
		_goal = 0.0
		fighters.clear()


## Skips the growing, shrinking and sliding that are still to be shown.
func catch_up() -> void:
	vigour = _goal
	for part: IncidentLayer in _parts:
		part.catch_up(self)


func advance(stage: WorldFrame, daylight: Color) -> void:
	# In real time, so that what begins just before a pause is seen.
	var shown: float = move_toward(vigour, _goal, stage.delta * haste)
	if not is_over:
		distance = clampf((_comes_at - stage.tick) / maxf(_warning_ticks, 1.0), 0.0, 1.0)
	if is_at_door():
		area.position.x = doorstep.position.x - distance * approach
		light = daylight
	position = area.position
	var is_seen: bool = stage.view.intersects(area.grow(WorldFrame.CELL.y))
	var has_changed: bool = _is_stale or shown != vigour or is_seen != visible
	vigour = shown
	visible = is_seen
	_is_stale = false
	if is_seen:
		for part: IncidentLayer in _parts:
			part.follow(self, stage, has_changed)


func is_at_door() -> bool:
	return room_id == NO_ROOM


## Where a fighter stands, whom the model has at [param goal].
func place_of(id: int, goal: float) -> float:
	if not look.has_ranks and not is_at_door():
		return goal
	var offset: float = rank_offset(fighters.find(id), fighters.size())
	if is_at_door():
		return doorstep.end.x + DOOR.y - DOOR.x + offset
	return area.get_center().x + to_shaft * offset


## Whether the trouble is to the left of a fighter at [param x].
func is_left_of(x: float) -> bool:
	return area.get_center().x < x


## How far behind the line the one at [param index] of [param count] stands.
func rank_offset(index: int, count: int) -> float:
	var depth: float = area.size.x / (1.0 if is_at_door() else 2.0) - rank_front - rank_margin
	return rank_front + index * minf(rank_gap, depth / maxi(count - 1, 1))
