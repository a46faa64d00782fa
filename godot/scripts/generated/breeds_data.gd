# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name BreedsData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var coward: StrengthData:
	get:
		if not coward and raw.get("coward"):
			coward = StrengthData.new(raw["coward"])
		return coward

var brave: StrengthData:
	get:
		if not brave and raw.get("brave"):
			brave = StrengthData.new(raw["brave"])
		return brave

var passive: StrengthData:
	get:
		if not passive and raw.get("passive"):
			passive = StrengthData.new(raw["passive"])
		return passive

var gunner: StrengthData:
	get:
		if not gunner and raw.get("gunner"):
			gunner = StrengthData.new(raw["gunner"])
		return gunner

var ram: StrengthData:
	get:
		if not ram and raw.get("ram"):
			ram = StrengthData.new(raw["ram"])
		return ram

var siren: StrengthData:
	get:
		if not siren and raw.get("siren"):
			siren = StrengthData.new(raw["siren"])
		return siren

var lurker: StrengthData:
	get:
		if not lurker and raw.get("lurker"):
			lurker = StrengthData.new(raw["lurker"])
		return lurker

var fuse: StrengthData:
	get:
		if not fuse and raw.get("fuse"):
			fuse = StrengthData.new(raw["fuse"])
		return fuse

var armoured: StrengthData:
	get:
		if not armoured and raw.get("armoured"):
			armoured = StrengthData.new(raw["armoured"])
		return armoured


func _init(fields: Dictionary) -> void:
	raw = fields
