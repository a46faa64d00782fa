# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RuinsRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var sight: int:
	get:
		return raw["sight"]

var hero: NoviceData:
	get:
		if not hero and raw.get("hero"):
			hero = NoviceData.new(raw["hero"])
		return hero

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

var foes: BreedsData:
	get:
		if not foes and raw.get("foes"):
			foes = BreedsData.new(raw["foes"])
		return foes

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

var levels: Array[RuinsLevelData]:
	get:
		if levels.is_empty():
			for _item: Variant in raw["levels"]:
				levels.append(RuinsLevelData.new(_item))
		return levels

var stories: Dictionary[String, RuinsStoryData]:
	get:
		if stories.is_empty():
			var _items: Dictionary = raw["stories"]
			for _key: String in _items:
				stories[_key] = RuinsStoryData.new(_items[_key])
		return stories


func _init(fields: Dictionary) -> void:
	raw = fields
