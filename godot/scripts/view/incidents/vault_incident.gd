@tool
class_name VaultIncident
extends Node2D
## Keeps a [ShownOutbreak] for each outbreak of the model. Between incidents it does nothing.

const FOLDER: String = "res://scenes/incidents"
const DEFAULT: String = "default"
## What starts, moves, shuts in or ends an outbreak.
const EVENTS: Array[String] = [
	"incident_began", "spread", "quelled", "incident_ended", "sealed", "door_broke"
]

@export var outbreak_scene: PackedScene
## How often a raging incident is read again. The model changes it once a second.
@export_range(1.0, 100.0, 1.0, "suffix:ticks") var refresh_ticks: float = 10.0

## Those that are dying away are here too.
var outbreaks: Array[ShownOutbreak] = []
## The last [method VaultCampaign.incident].
var report: Dictionary = {}
## The outbreak that is at the door or on its way there, if any.
var siege: ShownOutbreak
var daylight: Color = Color.WHITE

var _grid: VaultGrid
var _campaign: VaultCampaign
var _stage: Stage
var _is_stale: bool = true
var _has_happened: bool = false
var _read_at: float = 0.0


static func path_of(kind: String) -> String:
	var path: String = FOLDER.path_join(kind + ".tscn")
	return path if ResourceLoader.exists(path) else FOLDER.path_join(DEFAULT + ".tscn")


func show_vault(grid: VaultGrid, stage: Stage) -> void:
	_grid = grid
	_campaign = VaultCampaign.of(grid)
	_stage = stage
	grid.changed.connect(func() -> void: _is_stale = true)
	grid.happened.connect(_on_happened)


func advance() -> void:
	if _is_stale or (report and absf(_stage.tick - _read_at) >= refresh_ticks):
		_follow_model()
	for index: int in range(outbreaks.size() - 1, -1, -1):
		var outbreak: ShownOutbreak = outbreaks[index]
		outbreak.advance(_stage, daylight)
		if outbreak.is_over and outbreak.vigour == 0.0:
			outbreaks.remove_at(index)
			outbreak.hide()
			outbreak.queue_free()


## The outbreak that a dweller has been sent to, if it is in the room that they are bound for.
func front_of(id: int, room: ShownRoom) -> ShownOutbreak:
	for outbreak: ShownOutbreak in outbreaks:
		var is_there: bool = outbreak.room_id == (room.id if room else ShownOutbreak.NO_ROOM)
		if is_there and id in outbreak.fighters:
			return outbreak
	return null


## Whether anything rages on the floor at [param depth].
func is_near(depth: float) -> bool:
	for outbreak: ShownOutbreak in outbreaks:
		if outbreak.cell.y == depth and not outbreak.is_over:
			return true
	return false


## What somebody with these [param items] takes in hand: the first that is of use against this
## incident, or else what its scene hands out.
func arm_for(items: PackedStringArray) -> GearLook:
	if not report or not outbreaks:
		return null
	var kind: String = report["kind"]
	var skill: String = _grid.DATA["incidents"]["kinds"][kind]["skill"]
	for id: String in items:
		var item: Dictionary = _grid.DATA["items"][id]
		var helps: bool = kind in item.get("might", {}) or skill in item.get("effort", {})
		if helps and GearLook.of(id).is_wielded():
			return GearLook.of(id)
	return outbreaks[-1].look.makeshift


func _on_happened(event: Dictionary) -> void:
	if event["type"] in EVENTS:
		_is_stale = true
		_has_happened = true


func _follow_model() -> void:
	# What changes with no event has been loaded, and is shown as it is at once.
	var is_sudden: bool = (_is_stale and not _has_happened) or _stage.is_motion_reduced
	_is_stale = false
	_has_happened = false
	_read_at = _stage.tick
	report = _campaign.incident()
	siege = null
	var gone: Array[ShownOutbreak] = outbreaks.duplicate()
	var is_suppressed: bool = report and _is_suppressed()
	for state: Dictionary in report.get("outbreaks", []):
		var outbreak: ShownOutbreak = _find(state)
		gone.erase(outbreak)
		outbreak.show_state(state, report, is_suppressed)
		if outbreak.is_at_door():
			siege = outbreak
	var has_gone_in: bool = report and not siege
	for outbreak: ShownOutbreak in gone:
		outbreak.end(has_gone_in)
	if is_sudden:
		for outbreak: ShownOutbreak in outbreaks:
			outbreak.catch_up()


func _is_suppressed() -> bool:
	for id: String in _campaign.research()["known"]:
		var discovery: Dictionary = _grid.DATA["discoveries"][id]
		if report["kind"] in discovery.get("suppresses", {}):
			return true
	return false


func _find(state: Dictionary) -> ShownOutbreak:
	var kind: String = report["kind"]
	var faction: String = report.get("faction", "")
	for old: ShownOutbreak in outbreaks:
		if not old.is_over and [old.cell, old.kind, old.faction] == [state["cell"], kind, faction]:
			return old
	var outbreak: ShownOutbreak = outbreak_scene.instantiate()
	var look: IncidentScene = (load(path_of(kind)) as PackedScene).instantiate()
	outbreak.begin(_grid, kind, faction, look)
	add_child(outbreak)
	outbreaks.append(outbreak)
	return outbreak
