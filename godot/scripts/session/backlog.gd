class_name Backlog
extends RefCounted
## Collects the responses to a vault's events, and runs them together: at the end of the command
## that caused them, or as one piece of [SlowWork] if they came with time.

var _due: Array[Callable] = []


func _init(grid: VaultGrid) -> void:
	grid.changed.connect(_run)


func add(response: Callable) -> void:
	_due.append(response)
	SlowWork.add(_run)


func _run() -> void:
	SlowWork.cancel(_run)
	while _due:
		var response: Callable = _due.pop_front()
		response.call()
