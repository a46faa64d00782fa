# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name VaultEvent
extends RefCounted
## Something that came of a command, or of the passing of time.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## A cell was built.
const BUILT: String = "built"
## A cell was demolished.
const DEMOLISHED: String = "demolished"
## A room was upgraded, replaced or moved, and now has this cell.
const REBUILT: String = "rebuilt"
## The room at [code]cell[/code] was insulated.
const INSULATED: String = "insulated"
## The last construction was taken back.
const UNDONE: String = "undone"
## A rush succeeded.
const RUSHED: String = "rushed"
## A rush failed, and the room is out of use.
const BROKE_DOWN: String = "broke_down"
## A room stopped or started again.
const SWITCHED: String = "switched"
## A kind of room has been unlocked.
const UNLOCKED: String = "unlocked"
## A visitor came to the door.
const KNOCKED: String = "knocked"
## A visitor grew tired of waiting, and left.
const GAVE_UP: String = "gave_up"
## A visitor moved in.
const HIRED: String = "hired"
## Automatic staffing gave [code]moved[/code] dwellers another job.
const STAFFED: String = "staffed"
## A record at a terminal raised everyone's mood.
const CHEERED: String = "cheered"
## A dweller fell ill.
const FELL_ILL: String = "fell_ill"
## A dweller's illness ended.
const RECOVERED: String = "recovered"
## A dweller reached the next level of experience.
const LEVELLED_UP: String = "levelled_up"
## A dweller's skill rose by a point.
const LEARNT: String = "learnt"
## Two dwellers became friends.
const BEFRIENDED: String = "befriended"
## Two dwellers became partners.
const PAIRED: String = "paired"
## A dweller is expecting a child.
const EXPECTING: String = "expecting"
## A child was born.
const BORN: String = "born"
## A child became an adult.
const GREW_UP: String = "grew_up"
## The rations of a resource have begun to fall short.
const RAN_OUT: String = "ran_out"
## Goods came in that the stores had no space for.
const SPILLED: String = "spilled"
## A dweller died.
const DIED: String = "died"
## Something happened in a dweller's life that the player is told of, in the words of [code]text[/code].
const LIVED: String = "lived"
## A dweller made a wish.
const WISHED: String = "wished"
## The funeral of those with these names began.
const FUNERAL: String = "funeral"
## An hour began.
const NEW_HOUR: String = "new_hour"
## A day began.
const NEW_DAY: String = "new_day"
## The last dweller has died, or the player has been deposed.
const LOST: String = "lost"
## An incident began at [code]cell[/code].
const INCIDENT_BEGAN: String = "incident_began"
## The incident reached the room at [code]cell[/code].
const SPREAD: String = "spread"
## The incident is over in the room at [code]cell[/code].
const QUELLED: String = "quelled"
## A remedy was used on the incident at [code]cell[/code].
const REMEDIED: String = "remedied"
## An incident destroyed this cell of a room.
const ROOM_LOST: String = "room_lost"
## The whole incident is over. [code]entry[/code] is its number in the journal.
const INCIDENT_ENDED: String = "incident_ended"
## The bulkheads of an affected room were closed or opened.
const SEALED: String = "sealed"
## Raiders broke the door down.
const DOOR_BROKE: String = "door_broke"
## The incident hurt a dweller.
const HIT: String = "hit"
## A dweller who would have died was revived.
const REVIVED: String = "revived"
## The machines at these cells were serviced.
const SERVICED: String = "serviced"
## The door rose by a level.
const REINFORCED: String = "reinforced"
## A season, a storm or the long winter began. The fields name only what has just begun.
const WEATHER_TURNED: String = "weather_turned"
## A faction's trader arrived.
const TRADER_CAME: String = "trader_came"
## A deal was struck.
const TRADED: String = "traded"
## A faction became hostile, neutral or friendly.
const STANCE_CHANGED: String = "stance_changed"
## A gift was sent to a faction.
const GIFT_SENT: String = "gift_sent"
## A faction sent the help that was asked for.
const AID_CAME: String = "aid_came"
## A pact was signed, or has ended.
const PACT_CHANGED: String = "pact_changed"
## The winter has ended a faction.
const FELL: String = "fell"
## A law came into force, or was repealed.
const LAW_CHANGED: String = "law_changed"
## Discontent has come to a demand.
const DEMANDED: String = "demanded"
## The demand was met, or its deadline was missed.
const DEMAND_ENDED: String = "demand_ended"
## A decision now waits for an answer.
const ASKED: String = "asked"
## The decision was answered. [code]entry[/code] is its number in the journal.
const ANSWERED: String = "answered"
## A dweller left the vault for good.
const LEFT: String = "left"
## A discovery was made.
const DISCOVERED: String = "discovered"
## The grid is deeper, or its deposits have changed.
const DUG: String = "dug"
## The floor of [code]cell[/code] was surveyed.
const SURVEYED: String = "surveyed"
## A deposit that was hidden has come to light.
const REVEALED: String = "revealed"
## Digging a deposit brought its finds.
const FOUND: String = "found"
## A cell of a deposit was used up.
const SEAM_SPENT: String = "seam_spent"
## An act began. So the last one's test is over.
const ACT_BEGAN: String = "act_began"
## The act's test began.
const TEST_BEGAN: String = "test_began"
## A winter that the player asked for is over.
const WINTER_ENDED: String = "winter_ended"
## The workshops finished an item.
const CRAFTED: String = "crafted"
## Gear was handed out, and [code]changed[/code] slots now hold something else.
const EQUIPPED: String = "equipped"
## An objective was met.
const ACHIEVED: String = "achieved"
## A load set off for the great project.
const LOAD_SENT: String = "load_sent"
## A stage of the great project was built. Stages are counted from 1.
const STAGE_BUILT: String = "stage_built"
## A design was chosen for the great project.
const CHOSEN: String = "chosen"
## The great project is charged, and waits for the switch.
const CHARGED: String = "charged"
## The vault has won.
const WON: String = "won"
## A dweller left on an expedition.
const SET_OUT: String = "set_out"
## One turn of the expedition that is being steered.
const IN_RUINS: String = "in_ruins"
## The traveller is home, or dead. [code]entry[/code] is the report's number in the journal.
const EXPEDITION_ENDED: String = "expedition_ended"
const ALL: Array[String] = [
	BUILT,
	DEMOLISHED,
	REBUILT,
	INSULATED,
	UNDONE,
	RUSHED,
	BROKE_DOWN,
	SWITCHED,
	UNLOCKED,
	KNOCKED,
	GAVE_UP,
	HIRED,
	STAFFED,
	CHEERED,
	FELL_ILL,
	RECOVERED,
	LEVELLED_UP,
	LEARNT,
	BEFRIENDED,
	PAIRED,
	EXPECTING,
	BORN,
	GREW_UP,
	RAN_OUT,
	SPILLED,
	DIED,
	LIVED,
	WISHED,
	FUNERAL,
	NEW_HOUR,
	NEW_DAY,
	LOST,
	INCIDENT_BEGAN,
	SPREAD,
	QUELLED,
	REMEDIED,
	ROOM_LOST,
	INCIDENT_ENDED,
	SEALED,
	DOOR_BROKE,
	HIT,
	REVIVED,
	SERVICED,
	REINFORCED,
	WEATHER_TURNED,
	TRADER_CAME,
	TRADED,
	STANCE_CHANGED,
	GIFT_SENT,
	AID_CAME,
	PACT_CHANGED,
	FELL,
	LAW_CHANGED,
	DEMANDED,
	DEMAND_ENDED,
	ASKED,
	ANSWERED,
	LEFT,
	DISCOVERED,
	DUG,
	SURVEYED,
	REVEALED,
	FOUND,
	SEAM_SPENT,
	ACT_BEGAN,
	TEST_BEGAN,
	WINTER_ENDED,
	CRAFTED,
	EQUIPPED,
	ACHIEVED,
	LOAD_SENT,
	STAGE_BUILT,
	CHOSEN,
	CHARGED,
	WON,
	SET_OUT,
	IN_RUINS,
	EXPEDITION_ENDED,
]

## The dictionary that the extension gave.
var raw: Dictionary

## One of this class's constants.
var type: String:
	get:
		return raw["type"]

## In [code]built[/code], [code]demolished[/code], [code]rebuilt[/code], [code]insulated[/code], [code]rushed[/code], [code]broke_down[/code], [code]switched[/code], [code]incident_began[/code], [code]spread[/code], [code]quelled[/code], [code]remedied[/code], [code]room_lost[/code], [code]sealed[/code], [code]surveyed[/code], [code]revealed[/code], [code]found[/code], [code]seam_spent[/code].
var cell: Vector2i:
	get:
		return raw["cell"]
var has_cell: bool:
	get:
		return "cell" in raw

## In [code]unlocked[/code], [code]incident_began[/code], [code]spread[/code], [code]room_lost[/code], [code]incident_ended[/code].
var kind: String:
	get:
		return raw["kind"]
var has_kind: bool:
	get:
		return "kind" in raw

## In [code]knocked[/code], [code]gave_up[/code].
var visitor: int:
	get:
		return raw["visitor"]
var has_visitor: bool:
	get:
		return "visitor" in raw

## In [code]hired[/code], [code]fell_ill[/code], [code]recovered[/code], [code]levelled_up[/code], [code]learnt[/code], [code]befriended[/code], [code]paired[/code], [code]expecting[/code], [code]born[/code], [code]grew_up[/code], [code]died[/code], [code]lived[/code], [code]wished[/code], [code]hit[/code], [code]revived[/code], [code]set_out[/code].
var dweller: int:
	get:
		return raw.get("dweller", 0)
var has_dweller: bool:
	get:
		return "dweller" in raw

## In [code]staffed[/code].
var moved: int:
	get:
		return raw["moved"]
var has_moved: bool:
	get:
		return "moved" in raw

## In [code]learnt[/code].
var skill: String:
	get:
		return raw["skill"]
var has_skill: bool:
	get:
		return "skill" in raw

## In [code]befriended[/code], [code]paired[/code].
var other: int:
	get:
		return raw["other"]
var has_other: bool:
	get:
		return "other" in raw

## In [code]ran_out[/code], [code]spilled[/code].
var resource: String:
	get:
		return raw["resource"]
var has_resource: bool:
	get:
		return "resource" in raw

## In [code]spilled[/code].
var amount: float:
	get:
		return raw["amount"]
var has_amount: bool:
	get:
		return "amount" in raw

## In [code]died[/code], [code]left[/code].
var name: Dictionary:
	get:
		return raw["name"]
var has_name: bool:
	get:
		return "name" in raw

## In [code]died[/code], [code]left[/code].
var sex: String:
	get:
		return raw["sex"]
var has_sex: bool:
	get:
		return "sex" in raw

## In [code]died[/code]. When they died.
var tick: int:
	get:
		return raw["tick"]
var has_tick: bool:
	get:
		return "tick" in raw

## In [code]died[/code]. The need whose lack did the most harm. With no need, field, incident or place, they died of illness.
var lacked: String:
	get:
		return raw.get("lacked", "")
var has_lacked: bool:
	get:
		return "lacked" in raw

## In [code]died[/code]. The field, such as warmth, that did the most harm.
var field: String:
	get:
		return raw.get("field", "")
var has_field: bool:
	get:
		return "field" in raw

## In [code]died[/code]. That field was too high, as in a death from heat.
var is_too_high: bool:
	get:
		return raw.get("is_too_high", false)
var has_is_too_high: bool:
	get:
		return "is_too_high" in raw

## In [code]died[/code]. The incident that they fell in.
var incident: String:
	get:
		return raw.get("incident", "")
var has_incident: bool:
	get:
		return "incident" in raw

## In [code]died[/code], [code]set_out[/code].
var place: String:
	get:
		return raw.get("place", "")
var has_place: bool:
	get:
		return "place" in raw

## In [code]died[/code]. The data has lost what they died of.
var is_unexplained: bool:
	get:
		return raw.get("is_unexplained", false)
var has_is_unexplained: bool:
	get:
		return "is_unexplained" in raw

## In [code]died[/code], [code]left[/code].
var look: int:
	get:
		return raw.get("look", 0)
var has_look: bool:
	get:
		return "look" in raw

## In [code]died[/code].
var past: String:
	get:
		return raw.get("past", "")
var has_past: bool:
	get:
		return "past" in raw

## In [code]died[/code].
var is_child: bool:
	get:
		return raw.get("is_child", false)
var has_is_child: bool:
	get:
		return "is_child" in raw

## In [code]died[/code]. Their partner, relatives and friends.
var mourners: Array[int]:
	get:
		if mourners.is_empty():
			mourners.assign(raw.get("mourners", []))
		return mourners
var has_mourners: bool:
	get:
		return "mourners" in raw

## In [code]lived[/code].
var moment: String:
	get:
		return raw["moment"]
var has_moment: bool:
	get:
		return "moment" in raw

## In [code]lived[/code].
var occasion: String:
	get:
		return raw["occasion"]
var has_occasion: bool:
	get:
		return "occasion" in raw

## In [code]lived[/code].
var text: Dictionary:
	get:
		return raw["text"]
var has_text: bool:
	get:
		return "text" in raw

## In [code]wished[/code].
var wish: String:
	get:
		return raw["wish"]
var has_wish: bool:
	get:
		return "wish" in raw

## In [code]funeral[/code].
var names: Array[Dictionary]:
	get:
		if names.is_empty():
			names.assign(raw["names"])
		return names
var has_names: bool:
	get:
		return "names" in raw

## In [code]incident_ended[/code].
var verdict: String:
	get:
		return raw["verdict"]
var has_verdict: bool:
	get:
		return "verdict" in raw

## In [code]incident_ended[/code], [code]answered[/code], [code]expedition_ended[/code].
var entry: int:
	get:
		return raw["entry"]
var has_entry: bool:
	get:
		return "entry" in raw

## In [code]sealed[/code], [code]pact_changed[/code].
var on: bool:
	get:
		return raw["on"]
var has_on: bool:
	get:
		return "on" in raw

## In [code]serviced[/code].
var cells: Array[Vector2i]:
	get:
		if cells.is_empty():
			cells.assign(raw["cells"])
		return cells
var has_cells: bool:
	get:
		return "cells" in raw

## In [code]weather_turned[/code].
var season: String:
	get:
		return raw.get("season", "")
var has_season: bool:
	get:
		return "season" in raw

## In [code]weather_turned[/code], [code]test_began[/code].
var storm: String:
	get:
		return raw.get("storm", "")
var has_storm: bool:
	get:
		return "storm" in raw

## In [code]weather_turned[/code].
var long_winter: bool:
	get:
		return raw["long_winter"]
var has_long_winter: bool:
	get:
		return "long_winter" in raw

## In [code]trader_came[/code], [code]traded[/code], [code]stance_changed[/code], [code]gift_sent[/code], [code]aid_came[/code], [code]pact_changed[/code], [code]fell[/code].
var faction: String:
	get:
		return raw["faction"]
var has_faction: bool:
	get:
		return "faction" in raw

## In [code]stance_changed[/code].
var stance: String:
	get:
		return raw["stance"]
var has_stance: bool:
	get:
		return "stance" in raw

## In [code]law_changed[/code].
var law: String:
	get:
		return raw["law"]
var has_law: bool:
	get:
		return "law" in raw

## In [code]law_changed[/code].
var is_in_force: bool:
	get:
		return raw["is_in_force"]
var has_is_in_force: bool:
	get:
		return "is_in_force" in raw

## In [code]demanded[/code], [code]demand_ended[/code].
var demand: String:
	get:
		return raw["demand"]
var has_demand: bool:
	get:
		return "demand" in raw

## In [code]demand_ended[/code].
var is_met: bool:
	get:
		return raw["is_met"]
var has_is_met: bool:
	get:
		return "is_met" in raw

## In [code]asked[/code].
var event: String:
	get:
		return raw["event"]
var has_event: bool:
	get:
		return "event" in raw

## In [code]answered[/code].
var by_default: bool:
	get:
		return raw["by_default"]
var has_by_default: bool:
	get:
		return "by_default" in raw

## In [code]left[/code].
var id: int:
	get:
		return raw["id"]
var has_id: bool:
	get:
		return "id" in raw

## In [code]discovered[/code].
var discovery: String:
	get:
		return raw["discovery"]
var has_discovery: bool:
	get:
		return "discovery" in raw

## In [code]revealed[/code], [code]found[/code], [code]seam_spent[/code].
var deposit: String:
	get:
		return raw["deposit"]
var has_deposit: bool:
	get:
		return "deposit" in raw

## In [code]act_began[/code].
var act: String:
	get:
		return raw["act"]
var has_act: bool:
	get:
		return "act" in raw

## In [code]crafted[/code].
var item: String:
	get:
		return raw["item"]
var has_item: bool:
	get:
		return "item" in raw

## In [code]equipped[/code].
var changed: int:
	get:
		return raw["changed"]
var has_changed: bool:
	get:
		return "changed" in raw

## In [code]achieved[/code].
var objective: String:
	get:
		return raw["objective"]
var has_objective: bool:
	get:
		return "objective" in raw

## In [code]stage_built[/code].
var stage: int:
	get:
		return raw["stage"]
var has_stage: bool:
	get:
		return "stage" in raw

## In [code]chosen[/code].
var design: String:
	get:
		return raw["design"]
var has_design: bool:
	get:
		return "design" in raw

## In [code]won[/code].
var ending: String:
	get:
		return raw["ending"]
var has_ending: bool:
	get:
		return "ending" in raw

## In [code]in_ruins[/code].
var events: Array[RuinsEvent]:
	get:
		if events.is_empty():
			for _item: Variant in raw["events"]:
				events.append(RuinsEvent.new(_item))
		return events
var has_events: bool:
	get:
		return "events" in raw

## In [code]expedition_ended[/code].
var outcome: String:
	get:
		return raw["outcome"]
var has_outcome: bool:
	get:
		return "outcome" in raw


func _init(fields: Dictionary) -> void:
	raw = fields


## Reads only the type, which is cheaper than making an object.
static func type_of(fields: Dictionary) -> String:
	return fields["type"]
