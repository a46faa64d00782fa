//! What comes of a turn, in order.

use serde::{Deserialize, Serialize};

use crate::{Breed, Harm, Outcome, Points, Side, Spot, Thing};

/// Something that happened in one turn in the ruins. `foe` is a foe's id.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RuinsEvent"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// The hero stepped to a tile.
    Walked { to: Spot },
    /// The hero threw a knife, which stopped at `to`.
    Threw { to: Spot, hits: bool },
    /// A foe was hit: by the hero's hand or knife, or else by `cause`. With no health `left`, it is dead.
    Hit {
        foe: Points,
        breed: Breed,
        at: Spot,
        damage: Points,
        left: Points,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cause: Option<Harm>,
    },
    /// The hero's knife bounced off an armoured foe.
    Bounced { foe: Points, at: Spot },
    /// The hero used a flare, smoke or a trap.
    Used { thing: Thing },
    /// The hero made a choice in the level's story.
    Chose { choice: Points },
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
    /// A hazard or a blast hurt the hero, who lost this much `armour` and `health`.
    Harmed { cause: Harm, armour: Points, health: Points },
    /// A foe will shoot, charge, howl or burst on its next turn.
    Readied { foe: Points, breed: Breed },
    /// A gunner's shot stopped at `to`.
    Fired { foe: Points, at: Spot, to: Spot },
    /// A ram charged to a tile. Unless it `hits` somebody, it is dazed.
    Charged { foe: Points, to: Spot, hits: bool },
    /// A lurker sprang to a tile beside the hero.
    Leapt { foe: Points, to: Spot },
    /// A siren called the foes around it.
    Howled { foe: Points, at: Spot },
    /// A fuse or a canister burst, over its tile and the eight around it.
    Burst { at: Spot },
    /// The run is over.
    Ended { outcome: Outcome },
}

impl Event {
    pub(crate) fn is_worth_a_line(&self) -> bool {
        !matches!(self, Self::Walked { .. } | Self::Crept { .. })
    }
}
