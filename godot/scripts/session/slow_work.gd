@tool
class_name SlowWork
extends Object
## A queue of slow work that can wait. One piece is done in a frame, and none in a frame with news.
##
## The scene that runs a vault calls [method step]. A piece should take about 2 ms at most.

## In a vault that has news in every frame, a piece is done in every so many.
const PATIENCE: int = 3

static var _queue: Array[Callable] = []
static var _is_busy: bool = false
static var _frames_waited: int = 0


## Queues [param work], unless it is waiting already. It is dropped if its object is freed first.
static func add(work: Callable) -> void:
	if not has(work):
		_queue.append(work)


## As [method add], for work that should not wait behind the rest.
static func add_first(work: Callable) -> void:
	cancel(work)
	_queue.push_front(work)


static func has(work: Callable) -> bool:
	return work in _queue


static func cancel(work: Callable) -> void:
	_queue.erase(work)


## Tells that this frame has had slow work that could not wait.
static func mark_busy() -> void:
	_is_busy = true


## Call it once in each frame, after time has advanced.
static func step() -> void:
	while _queue and not _queue[0].is_valid():
		_queue.pop_front()
	_frames_waited = _frames_waited + 1 if _queue else 0
	if _queue and (not _is_busy or _frames_waited >= PATIENCE):
		_frames_waited = 0
		var work: Callable = _queue.pop_front()
		work.call()
	_is_busy = false
