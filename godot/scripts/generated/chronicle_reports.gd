# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name ChronicleReports
extends Object
## Reads what the player has done in all their vaults.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")


## The result of [method GameChronicle.report].
static func report(chronicle: GameChronicle) -> ChronicleReport:
	var typed: ChronicleReport = ChronicleReport.new(chronicle.report())
	return typed


## The result of [method GameChronicle.locks].
static func locks(chronicle: GameChronicle) -> LocksReport:
	var typed: LocksReport = LocksReport.new(chronicle.locks())
	return typed


## The result of [method GameChronicle.news].
static func news(chronicle: GameChronicle) -> ChronicleNewsReport:
	var typed: ChronicleNewsReport = ChronicleNewsReport.new(chronicle.news())
	return typed
