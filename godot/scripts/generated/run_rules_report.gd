# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RunRulesReport
extends RefCounted
## The parts of [code]ruins.json[/code] that the screen of the ruins explains.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var growth: GrowthData:
	get:
		if not growth and raw.get("growth"):
			growth = GrowthData.new(raw["growth"])
		return growth

var knife: KnifeData:
	get:
		if not knife and raw.get("knife"):
			knife = KnifeData.new(raw["knife"])
		return knife

var plate: PlateData:
	get:
		if not plate and raw.get("plate"):
			plate = PlateData.new(raw["plate"])
		return plate

## The health that a bandage gives back.
var bandage: int:
	get:
		return raw["bandage"]

var tools: ToolRulesData:
	get:
		if not tools and raw.get("tools"):
			tools = ToolRulesData.new(raw["tools"])
		return tools

var hazards: HazardRulesData:
	get:
		if not hazards and raw.get("hazards"):
			hazards = HazardRulesData.new(raw["hazards"])
		return hazards


func _init(fields: Dictionary) -> void:
	raw = fields
