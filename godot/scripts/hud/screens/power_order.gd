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
	var power: String = Reports.data(_grid).rules.supply.power
	var used: Dictionary[String, float] = {}
	for room: RoomReport in Reports.rooms(_grid):
		used[room.kind] = (
			used.get(room.kind, 0.0) + Reports.rates_at(_grid, room.cell).get(power, 0.0)
		)
	_kinds.clear()
	_list.clear()
	for kind: String in _grid.power_order():
		var entry: KindData = Reports.kinds(_grid)[kind]
		if entry.rates.get(power, 0) < 0 and kind in used:
			_kinds.append(kind)
			var use: String = Phrases.per_day(used[kind])
			_list.add_item(
				"%d. %s  ·  %s" % [_kinds.size(), Phrases.local(entry.name), use],
				Looks.room_icon(kind)
			)


## Trades the selected kind's place with the one [param step] below it.
func _move(step: int) -> void:
	for index: int in _list.get_selected_items():
		if index + step in range(_kinds.size()):
			_grid.rank_power(_kinds[index], _grid.power_order().find(_kinds[index + step]))
			_refresh()
			_list.select(index + step)
			_list.ensure_current_is_visible()
