//! Everything that a player can do to a vault.

use gworld_ruins::Action;
use serde::{Deserialize, Serialize};

use crate::cell::Cell;
use crate::data::Consequences;
use crate::id::{
    AnswerId, DepositId, DesignId, DiscoveryId, DwellerId, EventId, FactionId, IncidentId, ItemId,
    KindId, LawId, LocationId, ObjectiveId, RoomId, SkillId,
};

/// One thing that a player or a script does. Scripts and logs write it as `{"type": "craft", "item": "pike"}`.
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
    /// Insulates every cell of the room. The insulation stays in the walls if the room is moved.
    Insulate { cell: Cell },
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
    /// Grants a dweller's wish, at its price, or refuses it.
    AnswerWish { dweller: DwellerId, grants: bool },
    /// Sends a dweller away for good.
    Exile { dweller: DwellerId },
    /// Before time has run, puts another candidate, from 1 to 3, in a founder's place.
    ChooseFounder { dweller: DwellerId, candidate: usize },
    /// Gives everyone the job that makes the best output today.
    Staff,
    /// Tells everyone of a record that was set at this room's terminal.
    Cheer { cell: Cell },

    /// Sends one more fighter to the affected room at `cell`: this dweller, or else the fittest.
    Send { cell: Cell, dweller: Option<DwellerId> },
    /// Closes or opens the bulkheads of the affected room at `cell`.
    Seal { cell: Cell, on: bool },
    /// Sends a squad of the fittest to the affected room at `cell`. Those who are sent can die there.
    Rally { cell: Cell },
    /// Pays for the incident's remedy, which ends it in the room at `cell`.
    Remedy { cell: Cell },
    /// Gives up a cell of the affected room at `cell`, which ends the incident there.
    Abandon { cell: Cell },
    /// Buys off the incident that is on its way.
    PayOff,
    /// Services the machine at `cell`. With no cell, it services every machine that is due.
    Service { cell: Option<Cell> },
    /// Switches automatic servicing on or off.
    AutoService { on: bool },
    /// Reveals what the rock hides on the floor of `cell`.
    Survey { cell: Cell },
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
    /// Sends a faction a gift, which raises the vault's standing and the faction's strength.
    SendGift { faction: FactionId },
    /// Asks a faction for goods, at the cost of standing.
    AskAid { faction: FactionId },
    /// Signs a pact with a friendly faction, or ends it.
    Pact { faction: FactionId, on: bool },
    /// Begins to pass a law.
    PassLaw { law: LawId },
    /// Begins to repeal a law.
    RepealLaw { law: LawId },
    /// Calls off the passing or the repeal that is under way.
    WithdrawMotion,
    /// Answers the open decision.
    Answer { answer: AnswerId },
    /// Sends a load up to the great project.
    Deliver,
    /// Switches automatic deliveries on or off.
    AutoDeliver { on: bool },
    /// Takes a design for the stage of the great project that is being built.
    Choose { design: DesignId },
    /// Starts or stops charging the finished project.
    Charge { on: bool },
    /// Lights the charged project, and so wins.
    ThrowSwitch,
    /// Asks for another winter, after a win.
    CallWinter,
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

    /// For scripts: brings about an outcome, which is written as an objective's reward is.
    ApplyOutcome {
        #[cfg_attr(feature = "schema", schemars(schema_with = "any_dictionary"))]
        outcome: Box<Consequences>,
    },
    /// For scripts: asks a decision now, whatever its conditions.
    Ask { event: EventId },
    /// For scripts: starts an incident now, in the room at `cell` or else in a likely one.
    StartIncident { incident: IncidentId, cell: Option<Cell> },
}

/// A script writes an outcome by hand, and has no use for a typed class.
#[cfg(feature = "schema")]
fn any_dictionary(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    schemars::json_schema!({})
}

impl Command {
    /// Tells whether it moves rooms or people about in a way that another command can reverse.
    pub(crate) fn rearranges(&self) -> bool {
        self.is_construction() || matches!(self, Self::Assign { .. } | Self::Swap { .. })
    }

    /// Tells whether it moves people about in a way that no command reverses.
    pub(crate) fn moves_people(&self) -> bool {
        use Command::*;
        matches!(self, Staff | SetOut { .. } | Act { .. } | HandOver | Steer { .. } | Recall { .. })
            || matches!(self, AnswerWish { .. } | Exile { .. } | ChooseFounder { .. })
            || matches!(self, StartIncident { .. })
    }

    /// Screens ask what each button would spill, and a copy of the vault is too slow to make for them all.
    pub(crate) fn can_spill(&self) -> bool {
        use Command::*;
        let brings_goods = matches!(
            self,
            Rush { .. }
                | Hire { .. }
                | Cancel { .. }
                | Trade { .. }
                | Answer { .. }
                | AskAid { .. }
                | ApplyOutcome { .. }
        );
        brings_goods
            || self.is_construction()
            || matches!(self, Drill { .. } | Research { .. } | Abandon { .. })
    }

    fn is_construction(&self) -> bool {
        use Command::*;
        matches!(self, Build { .. } | Extend { .. } | Demolish { .. } | Upgrade { .. })
            || matches!(self, Replace { .. } | Move { .. } | Insulate { .. } | Undo | Redo)
    }
}
