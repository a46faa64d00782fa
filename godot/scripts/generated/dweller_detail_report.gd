# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name DwellerDetailReport
extends DwellerReport
## A dweller in full, with the sums behind their figures.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## The story of their past.
var story: Dictionary:
	get:
		return raw.get("story", {})
var has_story: bool:
	get:
		return "story" in raw

## Their wish, or nothing. They have at most one.
var wish: Array[WishReport]:
	get:
		if wish.is_empty():
			for _item: Variant in raw["wish"]:
				wish.append(WishReport.new(_item))
		return wish

## What they think now, the most pressing first.
var thoughts: Array[Dictionary]:
	get:
		if thoughts.is_empty():
			thoughts.assign(raw["thoughts"])
		return thoughts

## What has happened to them, the oldest first.
var life: Array[MemoryReport]:
	get:
		if life.is_empty():
			for _item: Variant in raw["life"]:
				life.append(MemoryReport.new(_item))
		return life

## The hours of misery that have built up toward a breaking point.
var strain: float:
	get:
		return raw["strain"]

## The laws that they are for, whether or not those are in force.
var favours: Array[String]:
	get:
		if favours.is_empty():
			favours.assign(raw["favours"])
		return favours

## The laws that they are against.
var opposes: Array[String]:
	get:
		if opposes.is_empty():
			opposes.assign(raw["opposes"])
		return opposes

## The hours that they have worked.
var experience: int:
	get:
		return raw["experience"]

## The experience that the next level takes, unless they are at the top.
var next_level: int:
	get:
		return raw.get("next_level", 0)
var has_next_level: bool:
	get:
		return "next_level" in raw

## Each skill, with its progress toward the next point.
var skill_points: Dictionary[String, float]:
	get:
		if skill_points.is_empty():
			skill_points.assign(raw["skill_points"])
		return skill_points

## Their effort at a job of each skill, in percent.
var efforts: Dictionary[String, SumReport]:
	get:
		if efforts.is_empty():
			var _items: Dictionary = raw["efforts"]
			for _key: String in _items:
				efforts[_key] = SumReport.new(_items[_key])
		return efforts

## The change in their health in a day.
var health_trend: SumReport:
	get:
		if not health_trend and raw.get("health_trend"):
			health_trend = SumReport.new(raw["health_trend"])
		return health_trend

## What their mood is drifting toward.
var mood_target: SumReport:
	get:
		if not mood_target and raw.get("mood_target"):
			mood_target = SumReport.new(raw["mood_target"])
		return mood_target

## Hunger and thirst, from 0 to 100. A need that is met has no entry.
var lacks: Dictionary[String, float]:
	get:
		if lacks.is_empty():
			lacks.assign(raw["lacks"])
		return lacks

## How much longer they would be ill without care.
var illness_hours: float:
	get:
		return raw["illness_hours"]

## They are being cared for in a sickbed.
var is_treated: bool:
	get:
		return raw["is_treated"]

## Until they grow up.
var childhood_hours: int:
	get:
		return raw["childhood_hours"]

## Until she gives birth.
var pregnancy_hours: int:
	get:
		return raw["pregnancy_hours"]

## The hour of the day at which their shift starts.
var shift_starts: int:
	get:
		return raw["shift_starts"]

## What they add at their job.
var prospect: ProspectReport:
	get:
		if not prospect and raw.get("prospect"):
			prospect = ProspectReport.new(raw["prospect"])
		return prospect

## The room that has their bed.
var home: RoomReport:
	get:
		if not home and raw.get("home"):
			home = RoomReport.new(raw["home"])
		return home

var partner: RelationReport:
	get:
		if not partner and raw.get("partner"):
			partner = RelationReport.new(raw["partner"])
		return partner

var friends: Array[RelationReport]:
	get:
		if friends.is_empty():
			for _item: Variant in raw["friends"]:
				friends.append(RelationReport.new(_item))
		return friends

## Those of their parents who still live here.
var parents: Array[RelationReport]:
	get:
		if parents.is_empty():
			for _item: Variant in raw["parents"]:
				parents.append(RelationReport.new(_item))
		return parents

var children: Array[RelationReport]:
	get:
		if children.is_empty():
			for _item: Variant in raw["children"]:
				children.append(RelationReport.new(_item))
		return children

var rivals: Array[RelationReport]:
	get:
		if rivals.is_empty():
			for _item: Variant in raw["rivals"]:
				rivals.append(RelationReport.new(_item))
		return rivals
