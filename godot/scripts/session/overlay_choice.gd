class_name OverlayChoice
extends RefCounted
## Which overlay colours the vault: a field such as warmth, or the rooms' efficiency, risk or mood.

## Another overlay is shown, or it is shown for another day.
signal changed

const NONE: String = ""
## These start with a colon, which a field's id cannot.
const EFFICIENCY: String = ":efficiency"
const RISK: String = ":risk"
const MOOD: String = ":mood"

## A field's id, or one of the constants.
var id: String = NONE
## Whether it shows the forecast's worst day, and not today.
var is_worst: bool = false

var _grid: VaultGrid
## Whether a building tool has brought the overlay up, and what to show when the tool is put down.
var _is_lent: bool = false
var _before: String = NONE


func _init(grid: VaultGrid) -> void:
	_grid = grid


## The overlays that this vault has. There are none until something is built.
func available() -> Array[String]:
	var ids: Array[String] = []
	if _grid.room_count() == 0:
		return ids
	ids.assign(_grid.fields(false).keys())
	ids.append(EFFICIENCY)
	if VaultCampaign.of(_grid).is_on():
		ids.append(RISK)
	if VaultPeople.of(_grid).population() > 0:
		ids.append(MOOD)
	return ids


## Shows an overlay, or none if the vault lacks that one.
func choose(new_id: String, on_worst_day: bool = false) -> void:
	_is_lent = false
	_show(new_id, on_worst_day)


## Shows an overlay for the same day as the last, or hides it if it is shown already.
func toggle(other: String) -> void:
	choose(NONE if other == id else other, is_worst)


## Shows the next overlay, or with a [param step] of -1 the previous one. After the last comes none.
func turn(step: int) -> void:
	var ids: Array = [NONE] + available()
	choose(str(ids[posmod(ids.find(id) + step, ids.size())]), is_worst)


func toggle_day() -> void:
	_show(id, not is_worst)


## Shows [param field] for as long as a tool is held. [constant NONE] brings back the player's own
## choice.
func lend(field: String) -> void:
	if field == NONE and not _is_lent:
		return
	if not _is_lent:
		_before = id
	_is_lent = field != NONE
	_show(field if _is_lent else _before, is_worst)


## False if none is chosen, and if a load or a demolition has taken the chosen one away.
func is_available() -> bool:
	return id != NONE and id in available()


func is_field() -> bool:
	return id != NONE and not id.begins_with(":")


## Whether the overlay that is shown can be shown for the worst day.
func has_worst_day() -> bool:
	return is_field() or (id == EFFICIENCY and not _grid.fields(false).is_empty())


func _show(new_id: String, on_worst_day: bool) -> void:
	var shown: String = new_id if new_id in available() else NONE
	if shown != id or on_worst_day != is_worst:
		id = shown
		is_worst = on_worst_day
		changed.emit()
