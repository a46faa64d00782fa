@tool
class_name VaultIncident
extends Node2D
## Keeps an [AffectedRoomView] for each room that an incident affects. Between incidents it is idle.

const FOLDER: String = "res://scenes/incidents"
const DEFAULT: String = "default"
## The events after which the affected rooms may have changed.
const EVENTS: Array[String] = [
	VaultEvent.INCIDENT_BEGAN,
	VaultEvent.SPREAD,
	VaultEvent.QUELLED,
	VaultEvent.INCIDENT_ENDED,
	VaultEvent.SEALED,
	VaultEvent.DOOR_BROKE
]

@export var affected_room_scene: PackedScene
## How often an incident is read again while it lasts. The model changes it once a second.
@export_range(1.0, 100.0, 1.0, "suffix:ticks") var refresh_ticks: float = 10.0

## This includes rooms where the incident is over, until they have faded.
var affected_rooms: Array[AffectedRoomView] = []
## The incident as it was last read, or null if there is none.
var report: IncidentReport
## The view of raiders who are at the door or on their way to it, or null.
var at_door: AffectedRoomView
var daylight: Color = Color.WHITE

var _grid: VaultGrid
var _data: GameData
var _frame: WorldFrame
var _fighting_skill: String
var _is_suppressed: bool = false
var _is_stale: bool = true
var _has_happened: bool = false
var _read_at: float = 0.0


static func path_of(kind: String) -> String:
	var path: String = FOLDER.path_join(kind + ".tscn")
	return path if ResourceLoader.exists(path) else FOLDER.path_join(DEFAULT + ".tscn")


func show_vault(grid: VaultGrid, frame: WorldFrame) -> void:
	_grid = grid
	_data = Reports.data(grid)
	_frame = frame
	grid.changed.connect(func() -> void: _is_stale = true)
	frame.happened.connect(_on_happened)


func advance() -> void:
	if _is_stale or (report and absf(_frame.tick - _read_at) >= refresh_ticks):
		_follow_model()
	for index: int in range(affected_rooms.size() - 1, -1, -1):
		var affected: AffectedRoomView = affected_rooms[index]
		affected.advance(_frame, daylight)
		if affected.is_over and affected.strength == 0.0:
			affected_rooms.remove_at(index)
			affected.hide()
			affected.queue_free()


## The view of [param room], or of the door if that is null, if the dweller was sent to fight there.
func fight_of(id: int, room: RoomView) -> AffectedRoomView:
	for affected: AffectedRoomView in affected_rooms:
		var is_there: bool = affected.room_id == (room.id if room else AffectedRoomView.NO_ROOM)
		if is_there and id in affected.fighters:
			return affected
	return null


## Whether the incident affects a room on the floor at [param depth].
func is_on_floor(depth: float) -> bool:
	for affected: AffectedRoomView in affected_rooms:
		if affected.cell.y == depth and not affected.is_over:
			return true
	return false


## What a fighter holds: the first of their [param items] that helps against this incident, or else
## its [member IncidentScene.makeshift].
func weapon_for(items: PackedStringArray) -> GearLook:
	if not report or not affected_rooms:
		return null
	for id: String in items:
		var item: ItemData = _data.items[id]
		var helps: bool = report.kind in item.might or _fighting_skill in item.effort
		if helps and GearLook.of(id).is_wielded():
			return GearLook.of(id)
	return affected_rooms[-1].look.makeshift


func _on_happened(event: VaultEvent) -> void:
	if event.type in EVENTS or event.type == VaultEvent.DISCOVERED:
		_is_stale = true
		_has_happened = true


func _follow_model() -> void:
	# A change that came with no event is from a loaded save, so it is shown without a transition.
	var is_sudden: bool = (_is_stale and not _has_happened) or _frame.is_motion_reduced
	report = Reports.incident(_grid)
	if report and _is_stale:
		_is_suppressed = _knows_suppression()
	_is_stale = false
	_has_happened = false
	_read_at = _frame.tick
	at_door = null
	var gone: Array[AffectedRoomView] = affected_rooms.duplicate()
	if report:
		_fighting_skill = _data.incidents.kinds[report.kind].skill
		for state: AffectedRoomReport in report.outbreaks:
			var affected: AffectedRoomView = _find(state)
			gone.erase(affected)
			affected.show_state(state, report, _is_suppressed)
			if affected.is_at_door():
				at_door = affected
	var has_gone_in: bool = report and not at_door
	for affected: AffectedRoomView in gone:
		affected.end(has_gone_in)
	if is_sudden:
		for affected: AffectedRoomView in affected_rooms:
			affected.skip_transition()


func _knows_suppression() -> bool:
	for id: String in Reports.research(_grid).known:
		if report.kind in _data.discoveries[id].suppresses:
			return true
	return false


func _find(state: AffectedRoomReport) -> AffectedRoomView:
	for old: AffectedRoomView in affected_rooms:
		if (
			not old.is_over
			and [old.cell, old.kind, old.faction] == [state.cell, report.kind, report.faction]
		):
			return old
	var affected: AffectedRoomView = affected_room_scene.instantiate()
	var look: IncidentScene = (load(path_of(report.kind)) as PackedScene).instantiate()
	affected.begin(_grid, report.kind, report.faction, look)
	add_child(affected)
	affected_rooms.append(affected)
	return affected
