class_name SuggestedSites
extends RefCounted
## The building sites that the [Guide] suggests. Each is null if [Advice] has none.
##
## A search tries every cell, which is slow, so its result is kept until [method clear].

var _grid: VaultGrid
var _results: Dictionary[Callable, SiteReport] = {}


func _init(grid: VaultGrid) -> void:
	_grid = grid


func clear() -> void:
	_results.clear()


## A room for the stock that will run out first.
func remedy() -> SiteReport:
	return _result_of(Advice.remedy)


## A room with beds.
func housing() -> SiteReport:
	return _result_of(Advice.housing)


## A cell that would widen a room.
func widening() -> SiteReport:
	return _result_of(Advice.widening)


## What would best ease the cold or the bad air.
func relief() -> SiteReport:
	return _result_of(Advice.relief)


func _result_of(search: Callable) -> SiteReport:
	if search not in _results:
		_results[search] = search.call(_grid)
	return _results[search]
