# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name FrameReport
extends RefCounted
## What a cartridge did in one frame, apart from drawing and sound.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

## The lines that it wrote.
var log: Array[LogLineReport]:
	get:
		if log.is_empty():
			for _item: Variant in raw["log"]:
				log.append(LogLineReport.new(_item))
		return log

## It wants the mouse pointer shown.
var cursor: bool:
	get:
		return raw["cursor"]

## The player has just set a record.
var record: bool:
	get:
		return raw["record"]

## The title that it has asked for.
var title: String:
	get:
		return raw.get("title", "")
var has_title: bool:
	get:
		return "title" in raw

## A score to send.
var post: ScorePostReport:
	get:
		if not post and raw.get("post"):
			post = ScorePostReport.new(raw["post"])
		return post

## It has stopped.
var stop: StopReport:
	get:
		if not stop and raw.get("stop"):
			stop = StopReport.new(raw["stop"])
		return stop


func _init(fields: Dictionary) -> void:
	raw = fields
