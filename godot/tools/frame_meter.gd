class_name FrameMeter
extends RefCounted
## Times frames. Scripts run from the tree's first signal of a frame to the renderer's first.

## Each is in milliseconds, with one entry for each frame.
var whole: Array[float] = []
var scripts: Array[float] = []
var most_calls: int = 0

var _tree: SceneTree


static func median(values: Array[float]) -> float:
	return percentile(values, 50.0)


static func percentile(values: Array[float], percent: float) -> float:
	var sorted: Array[float] = values.duplicate()
	sorted.sort()
	return sorted[floori(sorted.size() * percent / 100.0)]


func _init(tree: SceneTree) -> void:
	_tree = tree


## Call it at the start of a frame. [param extra] is called in each, and counts as a script.
func watch(frames: int, extra: Callable = Callable()) -> void:
	for frame: int in frames:
		var began: int = Time.get_ticks_usec()
		if extra:
			extra.call()
		await RenderingServer.frame_pre_draw
		scripts.append((Time.get_ticks_usec() - began) / 1000.0)
		await _tree.process_frame
		whole.append((Time.get_ticks_usec() - began) / 1000.0)
		var calls: float = Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME)
		most_calls = maxi(most_calls, roundi(calls))
