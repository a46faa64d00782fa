# Written by `cargo xtask generate`. Change the Rust type, and not this file.
@tool
class_name Command
extends Object
## One thing that a player or a script does. Scripts and logs write it as [code]{"type": "craft", "item": "pike"}[/code].

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier", "shadowed_variable", "shadowed_variable_base_class")


## Builds one cell of a room, at level 1.
const BUILD: String = "build"
## Builds one cell at the level of the upgraded room beside it.
const EXTEND: String = "extend"
## Takes one cell out of a room, and leaves a tunnel.
const DEMOLISH: String = "demolish"
## Raises the whole room by a level.
const UPGRADE: String = "upgrade"
## Rebuilds a room as its higher tier, with the same crew.
const REPLACE: String = "replace"
## Moves the room at [code]from[/code] so that its leftmost cell is [code]to[/code].
const MOVE: String = "move"
## Insulates every cell of the room. The insulation stays in the walls if the room is moved.
const INSULATE: String = "insulate"
## Takes back the last construction.
const UNDO: String = "undo"
## Does again what [code]undo[/code] took back.
const REDO: String = "redo"
## Asks a room for a batch at once, at the risk of a breakdown.
const RUSH: String = "rush"
## Sets a kind's power priority. In a shortage, rank 0 is the last to be switched off.
const RANK_POWER: String = "rank_power"
## Lets a visitor move in.
const HIRE: String = "hire"
## Sends a visitor away.
const TURN_AWAY: String = "turn_away"
## Gives a dweller a job in a room. With no room, it makes them idle.
const ASSIGN: String = "assign"
## Makes two dwellers trade jobs and shifts.
const SWAP: String = "swap"
## Pins a dweller to their job, so that [code]staff[/code] leaves them alone.
const PIN: String = "pin"
## Chooses the skill that a dweller's training grows.
const STUDY: String = "study"
## Gives a dweller another name.
const RENAME: String = "rename"
## Grants a dweller's wish, at its price, or refuses it.
const ANSWER_WISH: String = "answer_wish"
## Sends a dweller away for good.
const EXILE: String = "exile"
## Before time has run, puts another candidate, from 1 to 3, in a founder's place.
const CHOOSE_FOUNDER: String = "choose_founder"
## Gives everyone the job that makes the best output today.
const STAFF: String = "staff"
## Tells everyone of a record that was set at this room's terminal.
const CHEER: String = "cheer"
## Sends one more fighter to the affected room at [code]cell[/code]: this dweller, or else the fittest.
const SEND: String = "send"
## Closes or opens the bulkheads of the affected room at [code]cell[/code].
const SEAL: String = "seal"
## Sends a squad of the fittest to the affected room at [code]cell[/code]. Those who are sent can die there.
const RALLY: String = "rally"
## Pays for the incident's remedy, which ends it in the room at [code]cell[/code].
const REMEDY: String = "remedy"
## Gives up a cell of the affected room at [code]cell[/code], which ends the incident there.
const ABANDON: String = "abandon"
## Buys off the incident that is on its way.
const PAY_OFF: String = "pay_off"
## Services the machine at [code]cell[/code]. With no cell, it services every machine that is due.
const SERVICE: String = "service"
## Switches automatic servicing on or off.
const AUTO_SERVICE: String = "auto_service"
## Reveals what the rock hides on the floor of [code]cell[/code].
const SURVEY: String = "survey"
## Raises the door by a level.
const REINFORCE: String = "reinforce"
## Chooses what the laboratories work on.
const RESEARCH: String = "research"
## Switches a discovery's decree on or off.
const DECREE: String = "decree"
## Brings a deposit up under the whole room at [code]cell[/code].
const DRILL: String = "drill"
## Pays for an item, and adds it to the workshops' queue.
const CRAFT: String = "craft"
## Takes an entry out of the workshops' queue, with a full refund. The first is 0.
const CANCEL: String = "cancel"
## Gives a dweller a spare item.
const EQUIP: String = "equip"
## Takes an item from a dweller.
const UNEQUIP: String = "unequip"
## Deals out all the gear where it does the most good.
const EQUIP_ALL: String = "equip_all"
## Strikes one of a faction's deals. The first is 0.
const TRADE: String = "trade"
## Sends a faction a gift, which raises the vault's standing and the faction's strength.
const SEND_GIFT: String = "send_gift"
## Asks a faction for goods, at the cost of standing.
const ASK_AID: String = "ask_aid"
## Signs a pact with a friendly faction, or ends it.
const PACT: String = "pact"
## Begins to pass a law.
const PASS_LAW: String = "pass_law"
## Begins to repeal a law.
const REPEAL_LAW: String = "repeal_law"
## Calls off the passing or the repeal that is under way.
const WITHDRAW_MOTION: String = "withdraw_motion"
## Answers the open decision.
const ANSWER: String = "answer"
## Sends a load up to the great project.
const DELIVER: String = "deliver"
## Switches automatic deliveries on or off.
const AUTO_DELIVER: String = "auto_deliver"
## Takes a design for the stage of the great project that is being built.
const CHOOSE: String = "choose"
## Starts or stops charging the finished project.
const CHARGE: String = "charge"
## Lights the charged project, and so wins.
const THROW_SWITCH: String = "throw_switch"
## Asks for another winter, after a win.
const CALL_WINTER: String = "call_winter"
## Replaces one of the current objectives by the next.
const SWAP_GOAL: String = "swap_goal"
## Sends a dweller on an expedition. If it is [code]steered[/code], the player plays it and time waits.
const SET_OUT: String = "set_out"
## Plays one turn of the expedition that is being steered.
const ACT: String = "act"
## Leaves the rest of that expedition to the bot.
const HAND_OVER: String = "hand_over"
## Takes an expedition over from the bot, which has not yet made a move.
const STEER: String = "steer"
## Has a traveller turn back as soon as they can.
const RECALL: String = "recall"
## For scripts: brings about an outcome, which is written as an objective's reward is.
const APPLY_OUTCOME: String = "apply_outcome"
## For scripts: asks a decision now, whatever its conditions.
const ASK: String = "ask"
## For scripts: starts an incident now, in the room at [code]cell[/code] or else in a likely one.
const START_INCIDENT: String = "start_incident"
const ALL: Array[String] = [
	BUILD,
	EXTEND,
	DEMOLISH,
	UPGRADE,
	REPLACE,
	MOVE,
	INSULATE,
	UNDO,
	REDO,
	RUSH,
	RANK_POWER,
	HIRE,
	TURN_AWAY,
	ASSIGN,
	SWAP,
	PIN,
	STUDY,
	RENAME,
	ANSWER_WISH,
	EXILE,
	CHOOSE_FOUNDER,
	STAFF,
	CHEER,
	SEND,
	SEAL,
	RALLY,
	REMEDY,
	ABANDON,
	PAY_OFF,
	SERVICE,
	AUTO_SERVICE,
	SURVEY,
	REINFORCE,
	RESEARCH,
	DECREE,
	DRILL,
	CRAFT,
	CANCEL,
	EQUIP,
	UNEQUIP,
	EQUIP_ALL,
	TRADE,
	SEND_GIFT,
	ASK_AID,
	PACT,
	PASS_LAW,
	REPEAL_LAW,
	WITHDRAW_MOTION,
	ANSWER,
	DELIVER,
	AUTO_DELIVER,
	CHOOSE,
	CHARGE,
	THROW_SWITCH,
	CALL_WINTER,
	SWAP_GOAL,
	SET_OUT,
	ACT,
	HAND_OVER,
	STEER,
	RECALL,
	APPLY_OUTCOME,
	ASK,
	START_INCIDENT,
]


## Builds one cell of a room, at level 1.
static func build(kind: String, cell: Vector2i) -> Dictionary:
	return {"type": "build", "kind": kind, "cell": cell}


## Builds one cell at the level of the upgraded room beside it.
static func extend(kind: String, cell: Vector2i) -> Dictionary:
	return {"type": "extend", "kind": kind, "cell": cell}


## Takes one cell out of a room, and leaves a tunnel.
static func demolish(cell: Vector2i) -> Dictionary:
	return {"type": "demolish", "cell": cell}


## Raises the whole room by a level.
static func upgrade(cell: Vector2i) -> Dictionary:
	return {"type": "upgrade", "cell": cell}


## Rebuilds a room as its higher tier, with the same crew.
static func replace(cell: Vector2i) -> Dictionary:
	return {"type": "replace", "cell": cell}


## Moves the room at [code]from[/code] so that its leftmost cell is [code]to[/code].
static func move(from: Vector2i, to: Vector2i) -> Dictionary:
	return {"type": "move", "from": from, "to": to}


## Insulates every cell of the room. The insulation stays in the walls if the room is moved.
static func insulate(cell: Vector2i) -> Dictionary:
	return {"type": "insulate", "cell": cell}


## Takes back the last construction.
static func undo() -> Dictionary:
	return {"type": "undo"}


## Does again what [code]undo[/code] took back.
static func redo() -> Dictionary:
	return {"type": "redo"}


## Asks a room for a batch at once, at the risk of a breakdown.
static func rush(cell: Vector2i) -> Dictionary:
	return {"type": "rush", "cell": cell}


## Sets a kind's power priority. In a shortage, rank 0 is the last to be switched off.
static func rank_power(kind: String, rank: int) -> Dictionary:
	return {"type": "rank_power", "kind": kind, "rank": rank}


## Lets a visitor move in.
static func hire(visitor: int) -> Dictionary:
	return {"type": "hire", "visitor": visitor}


## Sends a visitor away.
static func turn_away(visitor: int) -> Dictionary:
	return {"type": "turn_away", "visitor": visitor}


## Gives a dweller a job in a room. With no room, it makes them idle.
static func assign(dweller: int, room: Variant = null) -> Dictionary:
	return {"type": "assign", "dweller": dweller, "room": room}


## Makes two dwellers trade jobs and shifts.
static func swap(dweller: int, other: int) -> Dictionary:
	return {"type": "swap", "dweller": dweller, "other": other}


## Pins a dweller to their job, so that [code]staff[/code] leaves them alone.
static func pin(dweller: int, pinned: bool) -> Dictionary:
	return {"type": "pin", "dweller": dweller, "pinned": pinned}


## Chooses the skill that a dweller's training grows.
static func study(dweller: int, skill: String) -> Dictionary:
	return {"type": "study", "dweller": dweller, "skill": skill}


## Gives a dweller another name.
static func rename(dweller: int, name: String) -> Dictionary:
	return {"type": "rename", "dweller": dweller, "name": name}


## Grants a dweller's wish, at its price, or refuses it.
static func answer_wish(dweller: int, grants: bool) -> Dictionary:
	return {"type": "answer_wish", "dweller": dweller, "grants": grants}


## Sends a dweller away for good.
static func exile(dweller: int) -> Dictionary:
	return {"type": "exile", "dweller": dweller}


## Before time has run, puts another candidate, from 1 to 3, in a founder's place.
static func choose_founder(dweller: int, candidate: int) -> Dictionary:
	return {"type": "choose_founder", "dweller": dweller, "candidate": candidate}


## Gives everyone the job that makes the best output today.
static func staff() -> Dictionary:
	return {"type": "staff"}


## Tells everyone of a record that was set at this room's terminal.
static func cheer(cell: Vector2i) -> Dictionary:
	return {"type": "cheer", "cell": cell}


## Sends one more fighter to the affected room at [code]cell[/code]: this dweller, or else the fittest.
static func send(cell: Vector2i, dweller: Variant = null) -> Dictionary:
	return {"type": "send", "cell": cell, "dweller": dweller}


## Closes or opens the bulkheads of the affected room at [code]cell[/code].
static func seal(cell: Vector2i, on: bool) -> Dictionary:
	return {"type": "seal", "cell": cell, "on": on}


## Sends a squad of the fittest to the affected room at [code]cell[/code]. Those who are sent can die there.
static func rally(cell: Vector2i) -> Dictionary:
	return {"type": "rally", "cell": cell}


## Pays for the incident's remedy, which ends it in the room at [code]cell[/code].
static func remedy(cell: Vector2i) -> Dictionary:
	return {"type": "remedy", "cell": cell}


## Gives up a cell of the affected room at [code]cell[/code], which ends the incident there.
static func abandon(cell: Vector2i) -> Dictionary:
	return {"type": "abandon", "cell": cell}


## Buys off the incident that is on its way.
static func pay_off() -> Dictionary:
	return {"type": "pay_off"}


## Services the machine at [code]cell[/code]. With no cell, it services every machine that is due.
static func service(cell: Variant = null) -> Dictionary:
	return {"type": "service", "cell": cell}


## Switches automatic servicing on or off.
static func auto_service(on: bool) -> Dictionary:
	return {"type": "auto_service", "on": on}


## Reveals what the rock hides on the floor of [code]cell[/code].
static func survey(cell: Vector2i) -> Dictionary:
	return {"type": "survey", "cell": cell}


## Raises the door by a level.
static func reinforce() -> Dictionary:
	return {"type": "reinforce"}


## Chooses what the laboratories work on.
static func research(discovery: String) -> Dictionary:
	return {"type": "research", "discovery": discovery}


## Switches a discovery's decree on or off.
static func decree(discovery: String, on: bool) -> Dictionary:
	return {"type": "decree", "discovery": discovery, "on": on}


## Brings a deposit up under the whole room at [code]cell[/code].
static func drill(cell: Vector2i, deposit: String) -> Dictionary:
	return {"type": "drill", "cell": cell, "deposit": deposit}


## Pays for an item, and adds it to the workshops' queue.
static func craft(item: String) -> Dictionary:
	return {"type": "craft", "item": item}


## Takes an entry out of the workshops' queue, with a full refund. The first is 0.
static func cancel(place: int) -> Dictionary:
	return {"type": "cancel", "place": place}


## Gives a dweller a spare item.
static func equip(dweller: int, item: String) -> Dictionary:
	return {"type": "equip", "dweller": dweller, "item": item}


## Takes an item from a dweller.
static func unequip(dweller: int, item: String) -> Dictionary:
	return {"type": "unequip", "dweller": dweller, "item": item}


## Deals out all the gear where it does the most good.
static func equip_all() -> Dictionary:
	return {"type": "equip_all"}


## Strikes one of a faction's deals. The first is 0.
static func trade(faction: String, deal: int) -> Dictionary:
	return {"type": "trade", "faction": faction, "deal": deal}


## Sends a faction a gift, which raises the vault's standing and the faction's strength.
static func send_gift(faction: String) -> Dictionary:
	return {"type": "send_gift", "faction": faction}


## Asks a faction for goods, at the cost of standing.
static func ask_aid(faction: String) -> Dictionary:
	return {"type": "ask_aid", "faction": faction}


## Signs a pact with a friendly faction, or ends it.
static func pact(faction: String, on: bool) -> Dictionary:
	return {"type": "pact", "faction": faction, "on": on}


## Begins to pass a law.
static func pass_law(law: String) -> Dictionary:
	return {"type": "pass_law", "law": law}


## Begins to repeal a law.
static func repeal_law(law: String) -> Dictionary:
	return {"type": "repeal_law", "law": law}


## Calls off the passing or the repeal that is under way.
static func withdraw_motion() -> Dictionary:
	return {"type": "withdraw_motion"}


## Answers the open decision.
static func answer(answer: String) -> Dictionary:
	return {"type": "answer", "answer": answer}


## Sends a load up to the great project.
static func deliver() -> Dictionary:
	return {"type": "deliver"}


## Switches automatic deliveries on or off.
static func auto_deliver(on: bool) -> Dictionary:
	return {"type": "auto_deliver", "on": on}


## Takes a design for the stage of the great project that is being built.
static func choose(design: String) -> Dictionary:
	return {"type": "choose", "design": design}


## Starts or stops charging the finished project.
static func charge(on: bool) -> Dictionary:
	return {"type": "charge", "on": on}


## Lights the charged project, and so wins.
static func throw_switch() -> Dictionary:
	return {"type": "throw_switch"}


## Asks for another winter, after a win.
static func call_winter() -> Dictionary:
	return {"type": "call_winter"}


## Replaces one of the current objectives by the next.
static func swap_goal(objective: String) -> Dictionary:
	return {"type": "swap_goal", "objective": objective}


## Sends a dweller on an expedition. If it is [code]steered[/code], the player plays it and time waits.
static func set_out(dweller: int, place: String, steered: bool) -> Dictionary:
	return {"type": "set_out", "dweller": dweller, "place": place, "steered": steered}


## Plays one turn of the expedition that is being steered.
static func act(action: Dictionary) -> Dictionary:
	return {"type": "act", "action": action}


## Leaves the rest of that expedition to the bot.
static func hand_over() -> Dictionary:
	return {"type": "hand_over"}


## Takes an expedition over from the bot, which has not yet made a move.
static func steer(dweller: int) -> Dictionary:
	return {"type": "steer", "dweller": dweller}


## Has a traveller turn back as soon as they can.
static func recall(dweller: int) -> Dictionary:
	return {"type": "recall", "dweller": dweller}


## For scripts: brings about an outcome, which is written as an objective's reward is.
static func apply_outcome(outcome: Variant) -> Dictionary:
	return {"type": "apply_outcome", "outcome": outcome}


## For scripts: asks a decision now, whatever its conditions.
static func ask(event: String) -> Dictionary:
	return {"type": "ask", "event": event}


## For scripts: starts an incident now, in the room at [code]cell[/code] or else in a likely one.
static func start_incident(incident: String, cell: Variant = null) -> Dictionary:
	return {"type": "start_incident", "incident": incident, "cell": cell}
