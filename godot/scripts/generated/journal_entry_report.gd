# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name JournalEntryReport
extends RefCounted
## One entry of the journal.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## A decision was answered.
const DECISION: String = "decision"
## An incident ended.
const INCIDENT: String = "incident"
## A faction changed its stance.
const STANCE: String = "stance"
## A dweller died.
const DEATH: String = "death"
## A dweller left for good, or was sent away.
const LEFT: String = "left"
## An expedition ended.
const EXPEDITION: String = "expedition"
## A discovery was made.
const DISCOVERY: String = "discovery"
## An objective was met.
const OBJECTIVE: String = "objective"
## A stage of the great project was built.
const STAGE: String = "stage"
## The vault won.
const ENDING: String = "ending"
## An act began.
const ACT: String = "act"
## A law came into force, or was repealed.
const LAW: String = "law"
## A demand was met, or its deadline was missed.
const DEMAND: String = "demand"
## The winter ended a faction.
const FALL: String = "fall"
const ALL: Array[String] = [
	DECISION,
	INCIDENT,
	STANCE,
	DEATH,
	LEFT,
	EXPEDITION,
	DISCOVERY,
	OBJECTIVE,
	STAGE,
	ENDING,
	ACT,
	LAW,
	DEMAND,
	FALL,
]

## The dictionary that the extension gave.
var raw: Dictionary

## One of this class's constants.
var type: String:
	get:
		return raw["type"]

var number: int:
	get:
		return raw["number"]

var date: DateReport:
	get:
		if not date and raw.get("date"):
			date = DateReport.new(raw["date"])
		return date

## The number of the entry that led to it.
var cause: int:
	get:
		return raw.get("cause", 0)
var has_cause: bool:
	get:
		return "cause" in raw

## In [code]decision[/code].
var event: String:
	get:
		return raw["event"]
var has_event: bool:
	get:
		return "event" in raw

## In [code]decision[/code].
var answer: String:
	get:
		return raw["answer"]
var has_answer: bool:
	get:
		return "answer" in raw

## In [code]decision[/code].
var cast: Dictionary[String, ActorReport]:
	get:
		if cast.is_empty():
			var _items: Dictionary = raw["cast"]
			for _key: String in _items:
				cast[_key] = ActorReport.new(_items[_key])
		return cast
var has_cast: bool:
	get:
		return "cast" in raw

## In [code]decision[/code]. Its amounts, as a percentage of the data's.
var scale: int:
	get:
		return raw["scale"]
var has_scale: bool:
	get:
		return "scale" in raw

## In [code]decision[/code]. The player gave no answer in time.
var by_default: bool:
	get:
		return raw["by_default"]
var has_by_default: bool:
	get:
		return "by_default" in raw

## In [code]decision[/code].
var title: Dictionary:
	get:
		return raw["title"]
var has_title: bool:
	get:
		return "title" in raw

## In [code]decision[/code].
var text: Dictionary:
	get:
		return raw["text"]
var has_text: bool:
	get:
		return "text" in raw

## In [code]decision[/code].
var picture: String:
	get:
		return raw.get("picture", "")
var has_picture: bool:
	get:
		return "picture" in raw

## In [code]decision[/code].
var chosen: AnswerReport:
	get:
		if not chosen and raw.get("chosen"):
			chosen = AnswerReport.new(raw["chosen"])
		return chosen

## In [code]decision[/code]. What the answer led to.
var result: Dictionary:
	get:
		return raw["result"]
var has_result: bool:
	get:
		return "result" in raw

## In [code]incident[/code].
var kind: String:
	get:
		return raw["kind"]
var has_kind: bool:
	get:
		return "kind" in raw

## In [code]incident[/code], [code]stance[/code], [code]fall[/code].
var faction: String:
	get:
		return raw.get("faction", "")
var has_faction: bool:
	get:
		return "faction" in raw

## In [code]incident[/code].
var verdict: String:
	get:
		return raw["verdict"]
var has_verdict: bool:
	get:
		return "verdict" in raw

## In [code]incident[/code]. How many rooms it reached.
var rooms: int:
	get:
		return raw["rooms"]
var has_rooms: bool:
	get:
		return "rooms" in raw

## In [code]incident[/code]. What it took from the stores.
var losses: Dictionary[String, int]:
	get:
		if losses.is_empty():
			losses.assign(raw["losses"])
		return losses
var has_losses: bool:
	get:
		return "losses" in raw

## In [code]stance[/code].
var stance: String:
	get:
		return raw["stance"]
var has_stance: bool:
	get:
		return "stance" in raw

## In [code]death[/code], [code]left[/code].
var name: Dictionary:
	get:
		return raw["name"]
var has_name: bool:
	get:
		return "name" in raw

## In [code]death[/code], [code]left[/code].
var sex: String:
	get:
		return raw["sex"]
var has_sex: bool:
	get:
		return "sex" in raw

## In [code]death[/code]. When they died.
var tick: int:
	get:
		return raw["tick"]
var has_tick: bool:
	get:
		return "tick" in raw

## In [code]death[/code]. The need whose lack did the most harm. With no need, field, incident or place, they died of illness.
var lacked: String:
	get:
		return raw.get("lacked", "")
var has_lacked: bool:
	get:
		return "lacked" in raw

## In [code]death[/code]. The field, such as warmth, that did the most harm.
var field: String:
	get:
		return raw.get("field", "")
var has_field: bool:
	get:
		return "field" in raw

## In [code]death[/code]. That field was too high, as in a death from heat.
var is_too_high: bool:
	get:
		return raw.get("is_too_high", false)
var has_is_too_high: bool:
	get:
		return "is_too_high" in raw

## In [code]death[/code]. The incident that they fell in.
var incident: String:
	get:
		return raw.get("incident", "")
var has_incident: bool:
	get:
		return "incident" in raw

## In [code]death[/code], [code]expedition[/code].
var place: String:
	get:
		return raw.get("place", "")
var has_place: bool:
	get:
		return "place" in raw

## In [code]death[/code]. The data has lost what they died of.
var is_unexplained: bool:
	get:
		return raw.get("is_unexplained", false)
var has_is_unexplained: bool:
	get:
		return "is_unexplained" in raw

## In [code]death[/code]. The id that they had. A death from a save of format 1 has none, and no look or past.
var dweller: int:
	get:
		return raw.get("dweller", 0)
var has_dweller: bool:
	get:
		return "dweller" in raw

## In [code]death[/code], [code]left[/code].
var look: int:
	get:
		return raw.get("look", 0)
var has_look: bool:
	get:
		return "look" in raw

## In [code]death[/code].
var past: String:
	get:
		return raw.get("past", "")
var has_past: bool:
	get:
		return "past" in raw

## In [code]death[/code].
var is_child: bool:
	get:
		return raw.get("is_child", false)
var has_is_child: bool:
	get:
		return "is_child" in raw

## In [code]death[/code]. Their partner, relatives and friends.
var mourners: Array[int]:
	get:
		if mourners.is_empty():
			mourners.assign(raw.get("mourners", []))
		return mourners
var has_mourners: bool:
	get:
		return "mourners" in raw

## In [code]left[/code].
var id: int:
	get:
		return raw["id"]
var has_id: bool:
	get:
		return "id" in raw

## In [code]expedition[/code].
var traveller: ActorReport:
	get:
		if not traveller and raw.get("traveller"):
			traveller = ActorReport.new(raw["traveller"])
		return traveller

## In [code]expedition[/code].
var outcome: String:
	get:
		return raw["outcome"]
var has_outcome: bool:
	get:
		return "outcome" in raw

## In [code]expedition[/code]. It brought the location's reward.
var is_first_win: bool:
	get:
		return raw["is_first_win"]
var has_is_first_win: bool:
	get:
		return "is_first_win" in raw

## In [code]expedition[/code].
var kills: int:
	get:
		return raw["kills"]
var has_kills: bool:
	get:
		return "kills" in raw

## In [code]expedition[/code].
var health: int:
	get:
		return raw["health"]
var has_health: bool:
	get:
		return "health" in raw

## In [code]expedition[/code].
var stocks: Dictionary[String, int]:
	get:
		if stocks.is_empty():
			stocks.assign(raw["stocks"])
		return stocks
var has_stocks: bool:
	get:
		return "stocks" in raw

## In [code]expedition[/code].
var items: Array[String]:
	get:
		if items.is_empty():
			items.assign(raw["items"])
		return items
var has_items: bool:
	get:
		return "items" in raw

## In [code]expedition[/code].
var discoveries: Array[String]:
	get:
		if discoveries.is_empty():
			discoveries.assign(raw["discoveries"])
		return discoveries
var has_discoveries: bool:
	get:
		return "discoveries" in raw

## In [code]expedition[/code].
var research: int:
	get:
		return raw["research"]
var has_research: bool:
	get:
		return "research" in raw

## In [code]expedition[/code].
var survivors: Array[ActorReport]:
	get:
		if survivors.is_empty():
			for _item: Variant in raw["survivors"]:
				survivors.append(ActorReport.new(_item))
		return survivors
var has_survivors: bool:
	get:
		return "survivors" in raw

## In [code]discovery[/code].
var discovery: String:
	get:
		return raw["discovery"]
var has_discovery: bool:
	get:
		return "discovery" in raw

## In [code]objective[/code].
var objective: String:
	get:
		return raw["objective"]
var has_objective: bool:
	get:
		return "objective" in raw

## In [code]stage[/code].
var stage: int:
	get:
		return raw["stage"]
var has_stage: bool:
	get:
		return "stage" in raw

## In [code]ending[/code].
var ending: String:
	get:
		return raw["ending"]
var has_ending: bool:
	get:
		return "ending" in raw

## In [code]act[/code].
var act: String:
	get:
		return raw["act"]
var has_act: bool:
	get:
		return "act" in raw

## In [code]law[/code].
var law: String:
	get:
		return raw["law"]
var has_law: bool:
	get:
		return "law" in raw

## In [code]law[/code].
var is_in_force: bool:
	get:
		return raw["is_in_force"]
var has_is_in_force: bool:
	get:
		return "is_in_force" in raw

## In [code]demand[/code].
var demand: String:
	get:
		return raw["demand"]
var has_demand: bool:
	get:
		return "demand" in raw

## In [code]demand[/code].
var is_met: bool:
	get:
		return raw["is_met"]
var has_is_met: bool:
	get:
		return "is_met" in raw


func _init(fields: Dictionary) -> void:
	raw = fields


## Reads only the type, which is cheaper than making an object.
static func type_of(fields: Dictionary) -> String:
	return fields["type"]
