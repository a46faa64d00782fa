class_name PowerOrder
extends Overlay
## The order in which kinds of room go dark when power runs short.

var _grid: VaultGrid
var _kinds: Array[String] = []

@onready var _list: ItemList = %Order


func _ready() -> void:
	if Sample.is_wanted_by(self):
		show_vault(Sample.vault())


func show_vault(grid: VaultGrid) -> void:
	_grid = grid
	_refresh()
	if _kinds:
		_list.select(0)
	open()


func _refresh() -> void:
	var power: String = _grid.DATA["rules"]["supply"]["power"]
	var used: Dictionary[String, float] = {}
	for room: Dictionary in _grid.rooms():
		var cell: Vector2i = room["cell"]
		used[room["kind"]] = used.get(room["kind"], 0.0) + _grid.rates_at(cell).get(power, 0.0)
	_kinds.clear()
	_list.clear()
	for kind: String in _grid.power_order():
		var entry: Dictionary = _grid.KINDS[kind]
		var rates: Dictionary = entry["rates"]
		if rates.get(power, 0) < 0 and kind in used:
			_kinds.append(kind)
			var use: String = Phrases.per_day(used[kind])
			_list.add_item(
				"%d. %s  ·  %s" % [_kinds.size(), Phrases.of(entry), use], Looks.room_icon(kind)
			)


## Trades the selected kind's place with the one [param step] below it.
func _move(step: int) -> void:
	for index: int in _list.get_selected_items():
		if index + step in range(_kinds.size()):
			_grid.rank_power(_kinds[index], _grid.power_order().find(_kinds[index + step]))
			_refresh()
			_list.select(index + step)
			_list.ensure_current_is_visible()
