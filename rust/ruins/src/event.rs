//! What comes of a turn, in order.

use serde::{Deserialize, Serialize};

use crate::{Breed, Outcome, Points, Side, Spot, Thing};

/// `foe` is a foe's id.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Walked {
        to: Spot,
    },
    Threw {
        to: Spot,
        hits: bool,
    },
    /// By hand or by a knife. With no health `left`, the foe is dead.
    Hit {
        foe: Points,
        breed: Breed,
        at: Spot,
        damage: Points,
        left: Points,
    },
    Grew {
        level: Points,
    },
    Took {
        thing: Thing,
        at: Spot,
    },
    /// A foe has come into sight.
    Spotted {
        foe: Points,
        breed: Breed,
    },
    Crept {
        foe: Points,
        to: Spot,
    },
    /// What the hero has lost of each.
    Hurt {
        foe: Points,
        breed: Breed,
        side: Side,
        armour: Points,
        health: Points,
    },
    Ended {
        outcome: Outcome,
    },
}

impl Event {
    pub(crate) fn is_worth_a_line(&self) -> bool {
        !matches!(self, Self::Walked { .. } | Self::Crept { .. })
    }
}
