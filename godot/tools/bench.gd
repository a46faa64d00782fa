class_name Bench
extends Tool
## A tool that prints figures beside their limits.

## The field of /proc/stat that has the time which a virtual machine's host gave to others.
const STOLEN_FIELD: int = 7

## Whether every figure so far is within its limit.
var is_met: bool = true

var _times_at_start: PackedFloat64Array = _processor_times()


# A busy host stretches every time that is measured, so a reader needs this beside the figures.
func _exit_tree() -> void:
	var times: PackedFloat64Array = _processor_times()
	var whole: float = 0.0
	for field: int in times.size():
		times[field] -= _times_at_start[field]
		whole += times[field]
	if whole > 0.0:
		var percent: float = 100.0 * times[STOLEN_FIELD] / whole
		print("\nThe machine's host took %.1f%% of its processor time." % percent)


func report(what: String, value: float, most: float) -> void:
	is_met = is_met and value <= most
	var verdict: String = "" if value <= most else "  MISSED"
	print("    %-40s %7.1f  (at most %.0f)%s" % [what, value, most, verdict])


## It is empty on a system other than Linux.
static func _processor_times() -> PackedFloat64Array:
	var stat: FileAccess = FileAccess.open("/proc/stat", FileAccess.READ)
	var line: String = stat.get_line().trim_prefix("cpu") if stat else ""
	return line.split_floats(" ", false).slice(0, STOLEN_FIELD + 1)
