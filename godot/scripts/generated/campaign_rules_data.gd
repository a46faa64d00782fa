# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name CampaignRulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var decisions: DecisionRulesData:
	get:
		if not decisions and raw.get("decisions"):
			decisions = DecisionRulesData.new(raw["decisions"])
		return decisions

var trade: TradeRulesData:
	get:
		if not trade and raw.get("trade"):
			trade = TradeRulesData.new(raw["trade"])
		return trade

var workshop: WorkshopRulesData:
	get:
		if not workshop and raw.get("workshop"):
			workshop = WorkshopRulesData.new(raw["workshop"])
		return workshop

var goals: GoalRulesData:
	get:
		if not goals and raw.get("goals"):
			goals = GoalRulesData.new(raw["goals"])
		return goals

var difficulty: String:
	get:
		return raw["difficulty"]

var difficulties: Dictionary[String, DifficultyData]:
	get:
		if difficulties.is_empty():
			var _items: Dictionary = raw["difficulties"]
			for _key: String in _items:
				difficulties[_key] = DifficultyData.new(_items[_key])
		return difficulties

var project: ProjectData:
	get:
		if not project and raw.get("project"):
			project = ProjectData.new(raw["project"])
		return project

var endings: Dictionary[String, EndingData]:
	get:
		if endings.is_empty():
			var _items: Dictionary = raw["endings"]
			for _key: String in _items:
				endings[_key] = EndingData.new(_items[_key])
		return endings


func _init(fields: Dictionary) -> void:
	raw = fields
