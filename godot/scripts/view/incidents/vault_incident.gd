@tool
class_name VaultIncident
extends Node2D
## Keeps a [AffectedRoomView] for each outbreak of the model. Between incidents it does nothing.

const FOLDER: String = "res://scenes/incidents"
const DEFAULT: String = "default"
## What starts, moves, shuts in or ends an outbreak.
const EVENTS: Array[String] = [
	VaultEvent.INCIDENT_BEGAN,
	VaultEvent.SPREAD,
	VaultEvent.QUELLED,
	VaultEvent.INCIDENT_ENDED,
	VaultEvent.SEALED,
	VaultEvent.DOOR_BROKE
]

@export var affected_room_scene: PackedScene
## How often a raging incident is read again. The model changes it once a second.
@export_range(1.0, 100.0, 1.0, "suffix:ticks") var refresh_ticks: float = 10.0

## Those that are dying away are here too.
var affected_rooms: Array[AffectedRoomView] = []
## The incident as it was last read, or null if there is none.
var report: IncidentReport
## The outbreak that is at the door or on its way there, if any.
var siege: AffectedRoomView
var daylight: Color = Color.WHITE

var _grid: VaultGrid
var _data: GameData
var _stage: WorldFrame
var _fighting_skill: String
var _is_stale: bool = true
var _has_happened: bool = false
var _read_at: float = 0.0


static func path_of(kind: String) -> String:
	var path: String = FOLDER.path_join(kind + ".tscn")
	return path if ResourceLoader.exists(path) else FOLDER.path_join(DEFAULT + ".tscn")


func show_vault(grid: VaultGrid, stage: WorldFrame) -> void:
	_grid = grid
	_data = Reports.data(grid)
	_stage = stage
	grid.changed.connect(func() -> void: _is_stale = true)
	grid.happened.connect(_on_happened)


func advance() -> void:
	if _is_stale or (report and absf(_stage.tick - _read_at) >= refresh_ticks):
		_follow_model()
	for index: int in range(affected_rooms.size() - 1, -1, -1):
		var affected: AffectedRoomView = affected_rooms[index]
		affected.advance(_stage, daylight)
		if affected.is_over and affected.vigour == 0.0:
			affected_rooms.remove_at(index)
			affected.hide()
			affected.queue_free()


## The outbreak that a dweller has been sent to, if it is in the room that they are bound for.
func front_of(id: int, room: RoomView) -> AffectedRoomView:
	for affected: AffectedRoomView in affected_rooms:
		var is_there: bool = affected.room_id == (room.id if room else AffectedRoomView.NO_ROOM)
		if is_there and id in affected.fighters:
			return affected
	return null


## Whether anything rages on the floor at [param depth].
func is_near(depth: float) -> bool:
	for affected: AffectedRoomView in affected_rooms:
		if affected.cell.y == depth and not affected.is_over:
			return true
	return false


## What somebody with these [param items] takes in hand: the first that is of use against this
## incident, or else what its scene hands out.
func arm_for(items: PackedStringArray) -> GearLook:
	if not report or not affected_rooms:
		return null
	for id: String in items:
		var item: ItemData = _data.items[id]
		var helps: bool = report.kind in item.might or _fighting_skill in item.effort
		if helps and GearLook.of(id).is_wielded():
			return GearLook.of(id)
	return affected_rooms[-1].look.makeshift


func _on_happened(fields: Dictionary) -> void:
	if VaultEvent.new(fields).type in EVENTS:
		_is_stale = true
		_has_happened = true


func _follow_model() -> void:
	# What changes with no event has been loaded, and is shown as it is at once.
	var is_sudden: bool = (_is_stale and not _has_happened) or _stage.is_motion_reduced
	_is_stale = false
	_has_happened = false
	_read_at = _stage.tick
	report = Reports.incident(_grid)
	siege = null
	var gone: Array[AffectedRoomView] = affected_rooms.duplicate()
	if report:
		_fighting_skill = _data.incidents.kinds[report.kind].skill
		var is_suppressed: bool = _is_suppressed()
		for state: AffectedRoomReport in report.outbreaks:
			var affected: AffectedRoomView = _find(state)
			gone.erase(affected)
			affected.show_state(state, report, is_suppressed)
			if affected.is_at_door():
				siege = affected
	var has_gone_in: bool = report and not siege
	for affected: AffectedRoomView in gone:
		affected.end(has_gone_in)
	if is_sudden:
		for affected: AffectedRoomView in affected_rooms:
			affected.catch_up()


func _is_suppressed() -> bool:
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
