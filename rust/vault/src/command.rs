//! Everything that a player can do to a vault.

use gworld_ruins::Action;
use serde::{Deserialize, Serialize};

use crate::data::{
    AnswerId, DepositId, DiscoveryId, FactionId, ItemId, LocationId, ObjectiveId, SkillId,
};
use crate::{Cell, DwellerId, KindId, RoomId};

/// One thing that a player does. Scripts and logs write it as `{"type": "craft", "item": "pike"}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Builds one cell of a room, at level 1.
    Build { kind: KindId, cell: Cell },
    /// Builds one cell at the level of the upgraded room beside it.
    Extend { kind: KindId, cell: Cell },
    /// Takes one cell out of a room, and leaves a tunnel.
    Demolish { cell: Cell },
    /// Raises the whole room by a level.
    Upgrade { cell: Cell },
    /// Rebuilds a room as its higher tier, with the same crew.
    Replace { cell: Cell },
    /// Moves the room at `from` so that its leftmost cell is `to`.
    Move { from: Cell, to: Cell },
    /// Takes back the last construction.
    Undo,
    /// Does again what `undo` took back.
    Redo,
    /// Asks a room for a batch at once, at the risk of a breakdown.
    Rush { cell: Cell },
    /// Sets a kind's power priority. In a shortage, rank 0 is the last to be switched off.
    RankPower { kind: KindId, rank: usize },

    /// Lets a visitor move in.
    Hire { visitor: DwellerId },
    /// Sends a visitor away.
    TurnAway { visitor: DwellerId },
    /// Gives a dweller a job in a room. With no room, it makes them idle.
    Assign { dweller: DwellerId, room: Option<RoomId> },
    /// Makes two dwellers trade jobs and shifts.
    Swap { dweller: DwellerId, other: DwellerId },
    /// Pins a dweller to their job, so that `staff` leaves them alone.
    Pin { dweller: DwellerId, pinned: bool },
    /// Chooses the skill that a dweller's training grows.
    Study { dweller: DwellerId, skill: SkillId },
    /// Gives a dweller another name.
    Rename { dweller: DwellerId, name: String },
    /// Gives everyone the job that makes the best output today.
    Staff,
    /// Tells everyone of a record that was set at this room's terminal.
    Cheer { cell: Cell },

    /// Sends one more fighter to the affected room at `cell`: this dweller, or else the fittest.
    Send { cell: Cell, dweller: Option<DwellerId> },
    /// Closes or opens the bulkheads of the affected room at `cell`.
    Seal { cell: Cell, on: bool },
    /// Buys off the incident that is on its way.
    PayOff,
    /// Services the machine at `cell`. With no cell, it services every machine that is due.
    Service { cell: Option<Cell> },
    /// Raises the door by a level.
    Reinforce,
    /// Chooses what the laboratories work on.
    Research { discovery: DiscoveryId },
    /// Switches a discovery's decree on or off.
    Decree { discovery: DiscoveryId, on: bool },
    /// Brings a deposit up under the whole room at `cell`.
    Drill { cell: Cell, deposit: DepositId },
    /// Pays for an item, and adds it to the workshops' queue.
    Craft { item: ItemId },
    /// Takes an entry out of the workshops' queue, with a full refund. The first is 0.
    Cancel {
        #[serde(rename = "place")]
        index: usize,
    },
    /// Gives a dweller a spare item.
    Equip { dweller: DwellerId, item: ItemId },
    /// Takes an item from a dweller.
    Unequip { dweller: DwellerId, item: ItemId },
    /// Deals out all the gear where it does the most good.
    EquipAll,
    /// Strikes one of a faction's deals. The first is 0.
    Trade { faction: FactionId, deal: usize },
    /// Answers the open decision.
    Answer { answer: AnswerId },
    /// Sends a load up to the great project.
    Deliver,
    /// Switches automatic deliveries on or off.
    AutoDeliver { on: bool },
    /// Replaces one of the current objectives by the next.
    SwapGoal { objective: ObjectiveId },

    /// Sends a dweller on an expedition. If it is `steered`, the player plays it and time waits.
    SetOut {
        dweller: DwellerId,
        #[serde(rename = "place")]
        location: LocationId,
        #[serde(default)]
        steered: bool,
    },
    /// Plays one turn of the expedition that is being steered.
    Act { action: Action },
    /// Leaves the rest of that expedition to the bot.
    HandOver,
    /// Takes an expedition over from the bot, which has not yet made a move.
    Steer { dweller: DwellerId },
    /// Has a traveller turn back as soon as they can.
    Recall { dweller: DwellerId },
}

macro_rules! refusals {
    ($($name:ident $code:literal $message:literal,)*) => {
        /// Why a command is refused.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        pub enum Refusal {
            $(
                #[error($message)]
                #[cfg_attr(feature = "schema", schemars(rename = $code, description = $message))]
                $name,
            )*
        }

        impl Refusal {
            /// The stable name that scripts see and the interface translates.
            pub fn code(self) -> &'static str {
                match self {
                    $(Self::$name => $code,)*
                }
            }
        }
    };
}

refusals! {
    UnknownKind "unknown_kind" "there is no such kind of room",
    OutOfBounds "out_of_bounds" "it is outside the vault",
    Shaft "shaft" "the lift shaft runs here",
    Occupied "occupied" "it is already taken",
    NotConnected "not_connected" "no passage leads here from the shaft",
    NoRoom "no_room" "there is no room here",
    Locked "locked" "it needs a larger population",
    TooExpensive "too_expensive" "the stores can't pay for it",
    OverLimit "over_limit" "it costs more than the stores can hold",
    NothingToExtend "nothing_to_extend" "no upgraded room of this kind can take the cell",
    TopLevel "top_level" "the room is at its highest level",
    NoHigherTier "no_higher_tier" "no kind replaces this one",
    SamePlace "same_place" "the room is already there",
    NothingToUndo "nothing_to_undo" "there is nothing to undo",
    NothingToRedo "nothing_to_redo" "there is nothing to redo",
    BedInUse "bed_in_use" "somebody has been given a bed that this would take away",
    NothingToRush "nothing_to_rush" "the room has no crew that makes anything",
    NotRunning "not_running" "the room has stopped",
    StoresFull "stores_full" "there is nowhere to put the batch",
    NoVisitor "no_visitor" "nobody like that is at the door",
    NoBed "no_bed" "there is no free bed",
    NoDweller "no_dweller" "nobody like that lives here",
    TooYoung "too_young" "a child can't work",
    NoJobs "no_jobs" "nobody works in this kind of room",
    RoomFull "room_full" "every place in the room is taken",
    UnknownSkill "unknown_skill" "there is no such skill",
    BadName "bad_name" "a name is one line of 1 to 40 characters",
    Stricken "stricken" "an incident is going on there",
    NoIncident "no_incident" "no incident is going on there",
    Sealed "sealed" "the room is sealed",
    CannotSeal "cannot_seal" "no bulkhead holds raiders",
    Unfit "unfit" "nobody fit to fight can be sent",
    TooLate "too_late" "it can be bought off only before it comes",
    NotWorn "not_worn" "nothing needs servicing",
    UnknownDiscovery "unknown_discovery" "there is no such discovery",
    Undiscovered "undiscovered" "it needs a discovery that has not been made",
    AlreadyKnown "already_known" "it has been discovered",
    UnknownDeposit "unknown_deposit" "there is no such deposit",
    AlreadyThere "already_there" "the room already stands on that",
    UnknownItem "unknown_item" "there is no such item",
    NoWorkshop "no_workshop" "no room here crafts items",
    QueueFull "queue_full" "the workshops' queue is full",
    NoSpare "no_spare" "there is no spare one",
    NoDeal "no_deal" "there is no such deal",
    Hostile "hostile" "an enemy doesn't trade",
    NoTrader "no_trader" "their trader is not here",
    SoldOut "sold_out" "that deal has been struck",
    NoQuestion "no_question" "no open question has that answer",
    NotReady "not_ready" "its conditions are not met",
    NoProject "no_project" "there is nothing more to build",
    LoadOnItsWay "load_on_its_way" "the last load is still going up",
    NoGoal "no_goal" "there is no such objective, or none to take its place",
    TooSoon "too_soon" "an objective was swapped too lately",
    NotCraftable "not_craftable" "no workshop can make it",
    Away "away" "they are out on an expedition",
    NotAway "not_away" "they are not in the ruins",
    UnknownPlace "unknown_place" "there is no such place",
    Uncharted "uncharted" "the way there has not been found",
    PlaceTaken "place_taken" "somebody is there already",
    PickedClean "picked_clean" "it was searched too lately",
    NoAirlock "no_airlock" "no airlock is running",
    AirlockFull "airlock_full" "every airlock has somebody out",
    DoorShut "door_shut" "nobody goes out during an incident",
    TooWeak "too_weak" "the ill, the wounded and the expecting stay at home",
    LastAdult "last_adult" "some adult has to stay",
    Steering "steering" "another expedition is being steered",
    NoRun "no_run" "no level is being played",
    Wall "wall" "a wall is in the way",
    NoKnife "no_knife" "no knife is left",
    Engaged "engaged" "a foe is too close to turn back",
    NoTerminal "no_terminal" "this room has no terminal",
    GameOver "game_over" "nobody is left in the vault",
}
