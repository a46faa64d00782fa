//! What comes of an order, or of time.

use serde::Serialize;

use crate::data::SkillId;
use crate::{Cell, Death, DwellerId, KindId, ResourceId};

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
    Died(Death),
    NewHour,
    NewDay,
    Lost,
}
