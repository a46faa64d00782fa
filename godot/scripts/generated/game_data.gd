# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name GameData
extends RefCounted
## The data files by name, apart from [code]rooms[/code], [code]resources[/code], [code]names[/code], [code]events[/code], [code]moments[/code], [code]thoughts[/code] and [code]wishes[/code].

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The dictionary that the extension gave.
var raw: Dictionary

var skills: Dictionary[String, SkillData]:
	get:
		if skills.is_empty():
			var _items: Dictionary = raw["skills"]
			for _key: String in _items:
				skills[_key] = SkillData.new(_items[_key])
		return skills

var traits: Dictionary[String, TraitData]:
	get:
		if traits.is_empty():
			var _items: Dictionary = raw["traits"]
			for _key: String in _items:
				traits[_key] = TraitData.new(_items[_key])
		return traits

var deposits: Dictionary[String, DepositData]:
	get:
		if deposits.is_empty():
			var _items: Dictionary = raw["deposits"]
			for _key: String in _items:
				deposits[_key] = DepositData.new(_items[_key])
		return deposits

var scenarios: Dictionary[String, ScenarioData]:
	get:
		if scenarios.is_empty():
			var _items: Dictionary = raw["scenarios"]
			for _key: String in _items:
				scenarios[_key] = ScenarioData.new(_items[_key])
		return scenarios

var rules: RulesData:
	get:
		if not rules and raw.get("rules"):
			rules = RulesData.new(raw["rules"])
		return rules

var weather: ClimateData:
	get:
		if not weather and raw.get("weather"):
			weather = ClimateData.new(raw["weather"])
		return weather

var incidents: IncidentRulesData:
	get:
		if not incidents and raw.get("incidents"):
			incidents = IncidentRulesData.new(raw["incidents"])
		return incidents

var factions: Dictionary[String, FactionData]:
	get:
		if factions.is_empty():
			var _items: Dictionary = raw["factions"]
			for _key: String in _items:
				factions[_key] = FactionData.new(_items[_key])
		return factions

var discoveries: Dictionary[String, DiscoveryData]:
	get:
		if discoveries.is_empty():
			var _items: Dictionary = raw["discoveries"]
			for _key: String in _items:
				discoveries[_key] = DiscoveryData.new(_items[_key])
		return discoveries

var items: Dictionary[String, ItemData]:
	get:
		if items.is_empty():
			var _items: Dictionary = raw["items"]
			for _key: String in _items:
				items[_key] = ItemData.new(_items[_key])
		return items

var objectives: Dictionary[String, ObjectiveData]:
	get:
		if objectives.is_empty():
			var _items: Dictionary = raw["objectives"]
			for _key: String in _items:
				objectives[_key] = ObjectiveData.new(_items[_key])
		return objectives

var campaign: CampaignRulesData:
	get:
		if not campaign and raw.get("campaign"):
			campaign = CampaignRulesData.new(raw["campaign"])
		return campaign

var ruins: RuinsRulesData:
	get:
		if not ruins and raw.get("ruins"):
			ruins = RuinsRulesData.new(raw["ruins"])
		return ruins

var expeditions: ExpeditionRulesData:
	get:
		if not expeditions and raw.get("expeditions"):
			expeditions = ExpeditionRulesData.new(raw["expeditions"])
		return expeditions

var fields: Dictionary[String, FieldData]:
	get:
		if fields.is_empty():
			var _items: Dictionary = raw["fields"]
			for _key: String in _items:
				fields[_key] = FieldData.new(_items[_key])
		return fields

var acts: Dictionary[String, ActData]:
	get:
		if acts.is_empty():
			var _items: Dictionary = raw["acts"]
			for _key: String in _items:
				acts[_key] = ActData.new(_items[_key])
		return acts

var pasts: Dictionary[String, TraitData]:
	get:
		if pasts.is_empty():
			var _items: Dictionary = raw["pasts"]
			for _key: String in _items:
				pasts[_key] = TraitData.new(_items[_key])
		return pasts

## The file [code]laws.json[/code].
var charter: CharterData:
	get:
		if not charter and raw.get("charter"):
			charter = CharterData.new(raw["charter"])
		return charter

var world_traits: Dictionary[String, WorldTraitData]:
	get:
		if world_traits.is_empty():
			var _items: Dictionary = raw["world_traits"]
			for _key: String in _items:
				world_traits[_key] = WorldTraitData.new(_items[_key])
		return world_traits

var achievements: Dictionary[String, AchievementData]:
	get:
		if achievements.is_empty():
			var _items: Dictionary = raw["achievements"]
			for _key: String in _items:
				achievements[_key] = AchievementData.new(_items[_key])
		return achievements


func _init(fields: Dictionary) -> void:
	raw = fields
