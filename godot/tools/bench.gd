class_name Bench
extends Tool
## A tool that prints figures beside their limits.

## Whether every figure so far is within its limit.
var is_met: bool = true


func report(what: String, value: float, most: float) -> void:
	is_met = is_met and value <= most
	var verdict: String = "" if value <= most else "  MISSED"
	print("    %-40s %7.1f  (at most %.0f)%s" % [what, value, most, verdict])
