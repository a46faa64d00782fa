@tool
class_name SlowWork
extends Object
## Spreads slow work that can wait over the frames, so that no frame pays for two pieces of it.

## In a vault that has news in every frame, work waits for at most this many frames.
const PATIENCE: int = 3

static var _busy_frame: int = -1
## The frame since which some work has been waiting, or -1.
static var _waits_since: int = -1


## Whether the caller may do its work now. If not, it asks again in the next frame.
static func take_turn() -> bool:
	var now: int = Engine.get_process_frames()
	if now == _busy_frame:
		_waits_since = now if _waits_since < 0 else _waits_since
		if now - _waits_since < PATIENCE:
			return false
	_busy_frame = now
	_waits_since = -1
	return true


## Tells that this frame has had slow work that could not wait.
static func mark_busy() -> void:
	_busy_frame = Engine.get_process_frames()
