//! What lies on the floor.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Points, Spot};

pub type Tally = BTreeMap<Thing, Points>;

/// The first six are for use in the ruins. The rest are finds: they are only carried, and mean what the
/// caller makes of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Thing {
    Knife,
    Plate,
    Bandage,
    Flare,
    Smoke,
    Trap,
    Salvage,
    Medicine,
    Gear,
    Papers,
    Survivor,
}

impl Thing {
    pub const ALL: [Self; 11] = {
        use Thing::*;
        [Knife, Plate, Bandage, Flare, Smoke, Trap, Salvage, Medicine, Gear, Papers, Survivor]
    };

    pub fn is_find(self) -> bool {
        self >= Self::Salvage
    }

    /// It is kept in the hero's pouch until it is used.
    pub fn is_tool(self) -> bool {
        (Self::Flare..=Self::Trap).contains(&self)
    }

    pub fn sign(self) -> char {
        ['/', '[', '!', '*', '=', ';', '$', '+', ')', '?', '&'][self as usize]
    }
}

/// A thing that lies on the floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a thing on the floor: {thing, at}")]
pub struct Lying {
    pub thing: Thing,
    pub at: Spot,
}
