@tool
class_name AffectedRoomView
extends Node2D
## Shows one room that an incident affects, or an incident at the door. It holds the
## [IncidentScene], and says where the fighters stand.

const NO_ROOM: int = -1
## The door's outer and inner faces, from the shaft's left edge.
const DOOR: Vector2 = Vector2(-44.0, -14.0)

## How fast the picture follows the strength, in shares of the incident's force.
@export_range(0.1, 10.0, 0.1, "suffix:/s") var haste: float = 1.2
## How far from the door raiders appear when the warning begins.
@export_range(0.0, 2000.0) var approach: float = 480.0

@export_group("Ranks", "rank_")
## The distance from the line between fighters and raiders to the first figure on each side.
@export_range(0.0, 60.0) var rank_front: float = 17.0
## The distance between the figures of one side, if there is space for it.
@export_range(0.0, 60.0) var rank_gap: float = 21.0
## The least distance between a figure and a wall.
@export_range(0.0, 40.0) var rank_margin: float = 14.0

var kind: String
var faction: String
var look: IncidentScene
## The colour of the faction behind the incident, or else that of the scene.
var color: Color
var cell: Vector2i
var room_id: int = NO_ROOM
## The room's area. At the door it is a cell's worth of ground, which moves in with the raiders.
var area: Rect2
var doorstep: Rect2
## The room that the incident would spread to next. It has no area if there is none.
var next: Rect2
## The strength that is shown, which trails the model's. 1 is what the incident began with.
var strength: float = 0.0
## How far raiders still have to come, from 1 when the warning begins to 0 at the door.
var distance: float = 0.0
var fighters: Array[int] = []
var is_fought: bool = false
var is_sealed: bool = false
var is_suppressed: bool = false
var is_over: bool = false
## The incident has ended here because it has moved further into the vault.
var has_passed: bool = false
## 1 if the shaft is to the right of it, and -1 if to the left.
var to_shaft: float = 1.0
var light: Color = Color.WHITE

var _grid: VaultGrid
var _time: VaultClock
var _layers: Array[Node] = []
var _target_strength: float = 0.0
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
	_layers = find_children("*", "IncidentLayer", true, false)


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
	_target_strength = state.strength / maxf(incident.force, 1.0)
	_comes_at = _time.tick() + state.hours_to_come * _ticks_per_hour
	_is_stale = true


func end(has_gone_in: bool) -> void:
	if not is_over:
		is_over = true
		has_passed = has_gone_in
		is_sealed = false
		_target_strength = 0.0
		fighters.clear()


## Skips the growing, shrinking and sliding that are still to be shown.
func skip_transition() -> void:
	strength = _target_strength
	for layer: IncidentLayer in _layers:
		layer.skip_transition(self)


func advance(frame: WorldFrame, daylight: Color) -> void:
	# This runs in real time, so that an incident that begins just before a pause still appears.
	var shown: float = move_toward(strength, _target_strength, frame.delta * haste)
	if not is_over:
		distance = clampf((_comes_at - frame.tick) / maxf(_warning_ticks, 1.0), 0.0, 1.0)
	if is_at_door():
		area.position.x = doorstep.position.x - distance * approach
		light = daylight
	position = area.position
	var is_seen: bool = frame.view.intersects(area.grow(WorldFrame.CELL.y))
	var has_changed: bool = _is_stale or shown != strength or is_seen != visible
	strength = shown
	visible = is_seen
	_is_stale = false
	if is_seen:
		for layer: IncidentLayer in _layers:
			layer.follow(self, frame, has_changed)


func is_at_door() -> bool:
	return room_id == NO_ROOM


## The x at which a fighter is drawn. [param goal] is their x in the model.
func fighter_x(id: int, goal: float) -> float:
	if not look.has_ranks and not is_at_door():
		return goal
	var offset: float = rank_offset(fighters.find(id), fighters.size())
	if is_at_door():
		return doorstep.end.x + DOOR.y - DOOR.x + offset
	return area.get_center().x + to_shaft * offset


## Whether the incident is to the left of a fighter at [param x].
func is_left_of(x: float) -> bool:
	return area.get_center().x < x


## How far the figure at [param index] of [param count] stands from the line between the sides.
func rank_offset(index: int, count: int) -> float:
	var depth: float = area.size.x / (1.0 if is_at_door() else 2.0) - rank_front - rank_margin
	return rank_front + index * minf(rank_gap, depth / maxi(count - 1, 1))
