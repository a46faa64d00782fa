class_name FounderChoice
extends RefCounted
## The candidates that the player has put in the founders' places, for one scenario and seed.

## By founder's id. The founder whom the seed gives is candidate 0.
var _candidates: Dictionary[int, int] = {}


## How many people can take a founder's place, counting the founder.
static func count(grid: VaultGrid, id: int) -> int:
	var found: int = 1
	while not grid.check_command(Command.choose_founder(id, found)):
		found += 1
	return found


func candidate(id: int) -> int:
	return _candidates.get(id, 0)


## Goes on to the next candidate, and from the last back to the founder.
func step(grid: VaultGrid, id: int) -> void:
	_candidates[id] = (candidate(id) + 1) % count(grid, id)


func reset() -> void:
	_candidates.clear()


## [param grid] has just been started. A candidate's name depends on the names that are taken, so
## the choices are always made in the same order.
func apply_to(grid: VaultGrid) -> void:
	_candidates.sort()
	for id: int in _candidates:
		if _candidates[id] > 0:
			grid.apply_command(Command.choose_founder(id, _candidates[id]))
