//! What comes of an order, or of time.

use serde::Serialize;

use crate::data::{
    DiscoveryId, EndingId, EventId, FactionId, IncidentId, ItemId, LocationId, ObjectiveId,
    SkillId, WeatherId,
};
use crate::{Actor, Amount, Cell, Death, DwellerId, KindId, ResourceId, Stance, Verdict};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Built {
        cell: Cell,
    },
    Demolished {
        cell: Cell,
    },
    /// A room was upgraded, replaced or moved, and now has this cell.
    Rebuilt {
        cell: Cell,
    },
    Undone,
    Rushed {
        cell: Cell,
    },
    BrokeDown {
        cell: Cell,
    },
    /// A room stopped or started again.
    Switched {
        cell: Cell,
    },
    Unlocked {
        kind: KindId,
    },
    Knocked {
        visitor: DwellerId,
    },
    GaveUp {
        visitor: DwellerId,
    },
    Hired {
        dweller: DwellerId,
    },
    Staffed {
        moved: usize,
    },
    Cheered,
    FellIll {
        dweller: DwellerId,
    },
    Recovered {
        dweller: DwellerId,
    },
    LevelledUp {
        dweller: DwellerId,
    },
    Learnt {
        dweller: DwellerId,
        skill: SkillId,
    },
    Befriended {
        dweller: DwellerId,
        other: DwellerId,
    },
    Paired {
        dweller: DwellerId,
        other: DwellerId,
    },
    Expecting {
        dweller: DwellerId,
    },
    Born {
        dweller: DwellerId,
    },
    GrewUp {
        dweller: DwellerId,
    },
    /// The rations of a resource have begun to fall short.
    RanOut {
        resource: ResourceId,
    },
    /// Goods came in that the stores had no space for.
    Spilled {
        resource: ResourceId,
        amount: Amount,
    },
    Died(Death),
    NewHour,
    NewDay,
    Lost,

    IncidentBegan {
        kind: IncidentId,
        cell: Cell,
    },
    Spread {
        kind: IncidentId,
        cell: Cell,
    },
    /// One outbreak is over.
    Quelled {
        cell: Cell,
    },
    /// `entry` is its number in the journal.
    IncidentEnded {
        kind: IncidentId,
        verdict: Verdict,
        entry: i64,
    },
    Sealed {
        cell: Cell,
        on: bool,
    },
    DoorBroke,
    Hit {
        dweller: DwellerId,
    },
    Revived {
        dweller: DwellerId,
    },
    Serviced {
        cells: Vec<Cell>,
    },
    Reinforced,
    /// It names what has just begun.
    WeatherTurned {
        season: Option<WeatherId>,
        storm: Option<WeatherId>,
        long_winter: bool,
    },
    TraderCame {
        faction: FactionId,
    },
    Traded {
        faction: FactionId,
    },
    StanceChanged {
        faction: FactionId,
        stance: Stance,
    },
    Asked {
        event: EventId,
    },
    Answered {
        entry: i64,
        by_default: bool,
    },
    Left(Actor),
    Discovered {
        discovery: DiscoveryId,
    },
    /// The grid is deeper, or its deposits have changed.
    Dug,
    Crafted {
        item: ItemId,
    },
    Equipped {
        changed: usize,
    },
    Achieved {
        objective: ObjectiveId,
    },
    LoadSent,
    /// Counted from 1.
    StageBuilt {
        stage: i64,
    },
    Won {
        ending: EndingId,
    },

    SetOut {
        dweller: DwellerId,
        place: LocationId,
    },
    /// One turn of the expedition that is being steered.
    InRuins {
        events: Vec<gworld_ruins::Event>,
    },
    /// The traveller is home, or dead. `entry` is the report's number in the journal.
    ExpeditionEnded {
        outcome: gworld_ruins::Outcome,
        entry: i64,
    },
}
