# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RuinsReports
extends Object
## Reads a level of the ruins, or a career in them.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")


## The result of [method RuinsRun.state]. It is null when there is nothing to report.
static func state(run: RuinsRun) -> RunReport:
	var fields: Dictionary = run.state()
	var typed: RunReport = RunReport.new(fields) if fields else null
	return typed


## The result of [method RuinsRun.last_turn].
static func last_turn(run: RuinsRun) -> Array[RuinsEvent]:
	var typed: Array[RuinsEvent] = []
	for _item: Variant in run.last_turn():
		typed.append(RuinsEvent.new(_item))
	return typed


## The result of [method RuinsRun.log].
static func log(run: RuinsRun) -> Array[RuinsEvent]:
	var typed: Array[RuinsEvent] = []
	for _item: Variant in run.log():
		typed.append(RuinsEvent.new(_item))
	return typed


## The result of [method RuinsRun.flights].
static func flights(run: RuinsRun) -> Dictionary[String, Vector2i]:
	var typed: Dictionary[String, Vector2i] = {}
	typed.assign(run.flights())
	return typed


## The result of [method RuinsCareer.about].
static func about(career: RuinsCareer) -> CareerReport:
	var typed: CareerReport = CareerReport.new(career.about())
	return typed
