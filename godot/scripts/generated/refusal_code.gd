# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name RefusalCode
extends Object
## Why a command is refused.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")

## there is no such kind of room
const UNKNOWN_KIND: String = "unknown_kind"
## it is outside the vault
const OUT_OF_BOUNDS: String = "out_of_bounds"
## the lift shaft runs here
const SHAFT: String = "shaft"
## it is already taken
const OCCUPIED: String = "occupied"
## no passage leads here from the shaft
const NOT_CONNECTED: String = "not_connected"
## there is no room here
const NO_ROOM: String = "no_room"
## it has not been unlocked
const LOCKED: String = "locked"
## the stores can't pay for it
const TOO_EXPENSIVE: String = "too_expensive"
## it costs more than the stores can hold
const OVER_LIMIT: String = "over_limit"
## no upgraded room of this kind can take the cell
const NOTHING_TO_EXTEND: String = "nothing_to_extend"
## the room is at its highest level
const TOP_LEVEL: String = "top_level"
## no kind replaces this one
const NO_HIGHER_TIER: String = "no_higher_tier"
## the room is already there
const SAME_PLACE: String = "same_place"
## there is nothing to undo
const NOTHING_TO_UNDO: String = "nothing_to_undo"
## there is nothing to redo
const NOTHING_TO_REDO: String = "nothing_to_redo"
## somebody has been given a bed that this would take away
const BED_IN_USE: String = "bed_in_use"
## the room has no crew that makes anything
const NOTHING_TO_RUSH: String = "nothing_to_rush"
## the room has stopped
const NOT_RUNNING: String = "not_running"
## there is nowhere to put the batch
const STORES_FULL: String = "stores_full"
## nobody like that is at the door
const NO_VISITOR: String = "no_visitor"
## there is no free bed
const NO_BED: String = "no_bed"
## nobody like that lives here
const NO_DWELLER: String = "no_dweller"
## a child can't work
const TOO_YOUNG: String = "too_young"
## nobody works in this kind of room
const NO_JOBS: String = "no_jobs"
## every place in the room is taken
const ROOM_FULL: String = "room_full"
## there is no such skill
const UNKNOWN_SKILL: String = "unknown_skill"
## a name is one line of 1 to 40 characters
const BAD_NAME: String = "bad_name"
## an incident is going on there
const STRICKEN: String = "stricken"
## no incident is going on there
const NO_INCIDENT: String = "no_incident"
## the room is sealed
const SEALED: String = "sealed"
## no bulkhead holds raiders
const CANNOT_SEAL: String = "cannot_seal"
## nobody fit to fight can be sent
const UNFIT: String = "unfit"
## it can be bought off only before it comes
const TOO_LATE: String = "too_late"
## nothing needs servicing
const NOT_WORN: String = "not_worn"
## there is no such discovery
const UNKNOWN_DISCOVERY: String = "unknown_discovery"
## it needs a discovery that has not been made
const UNDISCOVERED: String = "undiscovered"
## it has been discovered
const ALREADY_KNOWN: String = "already_known"
## there is no such deposit
const UNKNOWN_DEPOSIT: String = "unknown_deposit"
## the room already stands on that
const ALREADY_THERE: String = "already_there"
## there is no such item
const UNKNOWN_ITEM: String = "unknown_item"
## no room here crafts items
const NO_WORKSHOP: String = "no_workshop"
## the workshops' queue is full
const QUEUE_FULL: String = "queue_full"
## there is no spare one
const NO_SPARE: String = "no_spare"
## there is no such deal
const NO_DEAL: String = "no_deal"
## an enemy doesn't trade
const HOSTILE: String = "hostile"
## their trader is not here
const NO_TRADER: String = "no_trader"
## that deal has been struck
const SOLD_OUT: String = "sold_out"
## no open decision has that answer
const NO_QUESTION: String = "no_question"
## its conditions are not met
const NOT_READY: String = "not_ready"
## there is nothing more to build
const NO_PROJECT: String = "no_project"
## the last load is still going up
const LOAD_ON_ITS_WAY: String = "load_on_its_way"
## there is no such objective, or none to take its place
const NO_GOAL: String = "no_goal"
## an objective was swapped too lately
const TOO_SOON: String = "too_soon"
## no workshop can make it
const NOT_CRAFTABLE: String = "not_craftable"
## they are out on an expedition
const AWAY: String = "away"
## they are not in the ruins
const NOT_AWAY: String = "not_away"
## there is no such place
const UNKNOWN_PLACE: String = "unknown_place"
## the way there has not been found
const UNCHARTED: String = "uncharted"
## somebody is there already
const PLACE_TAKEN: String = "place_taken"
## it was searched too lately
const PICKED_CLEAN: String = "picked_clean"
## no airlock is running
const NO_AIRLOCK: String = "no_airlock"
## every airlock has somebody out
const AIRLOCK_FULL: String = "airlock_full"
## nobody goes out during an incident
const DOOR_SHUT: String = "door_shut"
## the ill, the wounded and the expecting stay at home
const TOO_WEAK: String = "too_weak"
## some adult has to stay
const LAST_ADULT: String = "last_adult"
## another expedition is being steered
const STEERING: String = "steering"
## no level is being played
const NO_RUN: String = "no_run"
## a wall is in the way
const WALL: String = "wall"
## no knife is left
const NO_KNIFE: String = "no_knife"
## a foe is too close to turn back
const ENGAGED: String = "engaged"
## the hero has no such thing to use
const NO_TOOL: String = "no_tool"
## no story here has that choice
const NO_STORY: String = "no_story"
## the hero can't pay for that choice
const CANNOT_PAY: String = "cannot_pay"
## it can't be researched, but only brought home from the ruins
const ONLY_FOUND: String = "only_found"
## this room has no terminal
const NO_TERMINAL: String = "no_terminal"
## there is nothing for insulation to keep out
const NO_COLD: String = "no_cold"
## the room is insulated already
const INSULATED: String = "insulated"
## nothing on this floor is unknown
const SURVEYED: String = "surveyed"
## another discovery has ruled it out
const EXCLUDED: String = "excluded"
## nothing can be spent against this incident
const NO_REMEDY: String = "no_remedy"
## giving this room up would not help, or the vault has no other
const CANNOT_ABANDON: String = "cannot_abandon"
## no trade gets through
const ROADS_CLOSED: String = "roads_closed"
## no open choice has that design
const NO_DESIGN: String = "no_design"
## the stage's design has not been chosen
const UNDECIDED: String = "undecided"
## the project is not ready to be charged
const NOT_BUILT: String = "not_built"
## the project is not fully charged
const NOT_CHARGED: String = "not_charged"
## no winter can be asked for now
const NO_WINTER: String = "no_winter"
## they have made no wish
const NO_WISH: String = "no_wish"
## paying can't grant that wish
const NOT_FOR_SALE: String = "not_for_sale"
## only a founder can be changed, and only before time has run
const NOT_FOUNDING: String = "not_founding"
## the candidates are numbered from 1 to 3
const NO_CANDIDATE: String = "no_candidate"
## there is no such law
const UNKNOWN_LAW: String = "unknown_law"
## a law on this matter is in force
const MATTER_SETTLED: String = "matter_settled"
## another law is being passed or repealed
const MOTION_OPEN: String = "motion_open"
## no law is being passed or repealed
const NO_MOTION: String = "no_motion"
## the law is not in force
const NOT_IN_FORCE: String = "not_in_force"
## the winter has ended them
const FALLEN: String = "fallen"
## the last envoy has not come back
const ENVOY_AWAY: String = "envoy_away"
## they don't think well enough of the vault
const NO_CREDIT: String = "no_credit"
## only a friend signs a pact
const NOT_FRIENDS: String = "not_friends"
## the pact has been signed
const PACT_SIGNED: String = "pact_signed"
## there is no pact with them
const NO_PACT: String = "no_pact"
## the scenario names this founder
const NAMED_FOUNDER: String = "named_founder"
## the scenario has no campaign
const NO_CAMPAIGN: String = "no_campaign"
## the outcome names what the data lacks, or has a cast or a lasting effect
const BAD_OUTCOME: String = "bad_outcome"
## there is no such decision
const UNKNOWN_EVENT: String = "unknown_event"
## another decision is waiting for its answer
const QUESTION_OPEN: String = "question_open"
## the vault lacks the people that the decision is about
const NO_CAST: String = "no_cast"
## there is no such kind of incident
const UNKNOWN_INCIDENT: String = "unknown_incident"
## another incident is going on
const INCIDENT_ON: String = "incident_on"
## the game has been lost
const GAME_OVER: String = "game_over"
const ALL: Array[String] = [
	UNKNOWN_KIND,
	OUT_OF_BOUNDS,
	SHAFT,
	OCCUPIED,
	NOT_CONNECTED,
	NO_ROOM,
	LOCKED,
	TOO_EXPENSIVE,
	OVER_LIMIT,
	NOTHING_TO_EXTEND,
	TOP_LEVEL,
	NO_HIGHER_TIER,
	SAME_PLACE,
	NOTHING_TO_UNDO,
	NOTHING_TO_REDO,
	BED_IN_USE,
	NOTHING_TO_RUSH,
	NOT_RUNNING,
	STORES_FULL,
	NO_VISITOR,
	NO_BED,
	NO_DWELLER,
	TOO_YOUNG,
	NO_JOBS,
	ROOM_FULL,
	UNKNOWN_SKILL,
	BAD_NAME,
	STRICKEN,
	NO_INCIDENT,
	SEALED,
	CANNOT_SEAL,
	UNFIT,
	TOO_LATE,
	NOT_WORN,
	UNKNOWN_DISCOVERY,
	UNDISCOVERED,
	ALREADY_KNOWN,
	UNKNOWN_DEPOSIT,
	ALREADY_THERE,
	UNKNOWN_ITEM,
	NO_WORKSHOP,
	QUEUE_FULL,
	NO_SPARE,
	NO_DEAL,
	HOSTILE,
	NO_TRADER,
	SOLD_OUT,
	NO_QUESTION,
	NOT_READY,
	NO_PROJECT,
	LOAD_ON_ITS_WAY,
	NO_GOAL,
	TOO_SOON,
	NOT_CRAFTABLE,
	AWAY,
	NOT_AWAY,
	UNKNOWN_PLACE,
	UNCHARTED,
	PLACE_TAKEN,
	PICKED_CLEAN,
	NO_AIRLOCK,
	AIRLOCK_FULL,
	DOOR_SHUT,
	TOO_WEAK,
	LAST_ADULT,
	STEERING,
	NO_RUN,
	WALL,
	NO_KNIFE,
	ENGAGED,
	NO_TOOL,
	NO_STORY,
	CANNOT_PAY,
	ONLY_FOUND,
	NO_TERMINAL,
	NO_COLD,
	INSULATED,
	SURVEYED,
	EXCLUDED,
	NO_REMEDY,
	CANNOT_ABANDON,
	ROADS_CLOSED,
	NO_DESIGN,
	UNDECIDED,
	NOT_BUILT,
	NOT_CHARGED,
	NO_WINTER,
	NO_WISH,
	NOT_FOR_SALE,
	NOT_FOUNDING,
	NO_CANDIDATE,
	UNKNOWN_LAW,
	MATTER_SETTLED,
	MOTION_OPEN,
	NO_MOTION,
	NOT_IN_FORCE,
	FALLEN,
	ENVOY_AWAY,
	NO_CREDIT,
	NOT_FRIENDS,
	PACT_SIGNED,
	NO_PACT,
	NAMED_FOUNDER,
	NO_CAMPAIGN,
	BAD_OUTCOME,
	UNKNOWN_EVENT,
	QUESTION_OPEN,
	NO_CAST,
	UNKNOWN_INCIDENT,
	INCIDENT_ON,
	GAME_OVER,
]
