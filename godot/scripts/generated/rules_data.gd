# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RulesData
extends RefCounted

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var time: TimeRulesData:
	get:
		if not time and raw.get("time"):
			time = TimeRulesData.new(raw["time"])
		return time

var building: BuildingRulesData:
	get:
		if not building and raw.get("building"):
			building = BuildingRulesData.new(raw["building"])
		return building

var supply: SupplyRulesData:
	get:
		if not supply and raw.get("supply"):
			supply = SupplyRulesData.new(raw["supply"])
		return supply

var rush: RushRulesData:
	get:
		if not rush and raw.get("rush"):
			rush = RushRulesData.new(raw["rush"])
		return rush

var needs: Dictionary[String, NeedData]:
	get:
		if needs.is_empty():
			var _items: Dictionary = raw["needs"]
			for _key: String in _items:
				needs[_key] = NeedData.new(_items[_key])
		return needs

var routine: RoutineRulesData:
	get:
		if not routine and raw.get("routine"):
			routine = RoutineRulesData.new(raw["routine"])
		return routine

var travel: TravelRulesData:
	get:
		if not travel and raw.get("travel"):
			travel = TravelRulesData.new(raw["travel"])
		return travel

var effort: EffortRulesData:
	get:
		if not effort and raw.get("effort"):
			effort = EffortRulesData.new(raw["effort"])
		return effort

var mood: MoodRulesData:
	get:
		if not mood and raw.get("mood"):
			mood = MoodRulesData.new(raw["mood"])
		return mood

var health: HealthRulesData:
	get:
		if not health and raw.get("health"):
			health = HealthRulesData.new(raw["health"])
		return health

var growth: GrowthRulesData:
	get:
		if not growth and raw.get("growth"):
			growth = GrowthRulesData.new(raw["growth"])
		return growth

var door: DoorRulesData:
	get:
		if not door and raw.get("door"):
			door = DoorRulesData.new(raw["door"])
		return door

var family: FamilyRulesData:
	get:
		if not family and raw.get("family"):
			family = FamilyRulesData.new(raw["family"])
		return family

var staffing: StaffingRulesData:
	get:
		if not staffing and raw.get("staffing"):
			staffing = StaffingRulesData.new(raw["staffing"])
		return staffing

var alerts: AlertRulesData:
	get:
		if not alerts and raw.get("alerts"):
			alerts = AlertRulesData.new(raw["alerts"])
		return alerts

var history: HistoryRulesData:
	get:
		if not history and raw.get("history"):
			history = HistoryRulesData.new(raw["history"])
		return history

var lives: LifeRulesData:
	get:
		if not lives and raw.get("lives"):
			lives = LifeRulesData.new(raw["lives"])
		return lives

## The groups of the build bar.
var categories: Dictionary[String, CategoryData]:
	get:
		if categories.is_empty():
			var _items: Dictionary = raw["categories"]
			for _key: String in _items:
				categories[_key] = CategoryData.new(_items[_key])
		return categories


func _init(fields: Dictionary) -> void:
	raw = fields
