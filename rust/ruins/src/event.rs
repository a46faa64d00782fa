//! What comes of a turn, in order.

use serde::{Deserialize, Serialize};

use crate::{Breed, Outcome, Points, Side, Spot, Thing};

/// Something that happened in one turn in the ruins. `foe` is a foe's id.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RuinsEvent"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// The hero stepped to a tile.
    Walked { to: Spot },
    /// The hero threw a knife, which stopped at `to`.
    Threw { to: Spot, hits: bool },
    /// The hero hit a foe, by hand or with a knife. With no health `left`, the foe is dead.
    Hit { foe: Points, breed: Breed, at: Spot, damage: Points, left: Points },
    /// The hero reached a new level of experience.
    Grew { level: Points },
    /// The hero picked something up.
    Took { thing: Thing, at: Spot },
    /// A foe has come into sight.
    Spotted { foe: Points, breed: Breed },
    /// A foe stepped to a tile.
    Crept { foe: Points, to: Spot },
    /// A foe hit the hero, who lost this much `armour` and `health`.
    Hurt { foe: Points, breed: Breed, side: Side, armour: Points, health: Points },
    /// The run is over.
    Ended { outcome: Outcome },
}

impl Event {
    pub(crate) fn is_worth_a_line(&self) -> bool {
        !matches!(self, Self::Walked { .. } | Self::Crept { .. })
    }
}
