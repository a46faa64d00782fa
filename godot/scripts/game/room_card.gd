class_name RoomCard
extends PanelContainer
## What a kind of room, or one built room, is and does.

@export var rate_scene: PackedScene

@onready var _title: Label = %Title
@onready var _description: Label = %Description
@onready var _caption: Label = %Caption
@onready var _rates: Container = %Rates


func show_kind(grid: VaultGrid, kind: String) -> void:
	var rates: Dictionary = grid.KINDS[kind]["rates"]
	_fill(grid, kind, tr("Each cell:"), rates)


## Hides the card where no room is.
func show_room(grid: VaultGrid, cell: Vector2i) -> void:
	var room: Dictionary = grid.room_at(cell)
	if room.is_empty():
		hide()
		return
	var width: int = room["width"]
	var caption: String = tr_n("Floor %d, %d cell:", "Floor %d, %d cells:", width)
	_fill(grid, str(room["kind"]), caption % [cell.y + 1, width], grid.rates_at(cell))


func _fill(grid: VaultGrid, kind: String, caption: String, rates: Dictionary) -> void:
	var entry: Dictionary = grid.KINDS[kind]
	_title.text = Phrases.of(entry)
	_description.text = Phrases.of(entry, "description")
	_description.visible = _description.text != ""
	_caption.text = caption
	_caption.visible = not rates.is_empty()
	for old: Node in _rates.get_children():
		old.free()
	for resource: String in rates:
		var line: RateLabel = rate_scene.instantiate()
		var rate: int = rates[resource]
		_rates.add_child(line)
		line.show_rate(grid, resource, rate)
	show()
