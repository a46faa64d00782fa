//! The breeds of foe, and what each foe is in the middle of.

use serde::{Deserialize, Serialize};

use crate::rules::Positive;
use crate::{Direction, Points, Rules, Spot, is_default};

/// How many steps from the hero a hidden lurker springs.
pub(crate) const LEAP: i32 = 2;
/// A foe that is dazed for longer than this has been switched off, and is no danger.
const LONGEST_DAZE: i64 = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Breed {
    /// Circles round to the hero's back. It strikes from the front only when cornered.
    Coward,
    /// Comes from the front, and never strikes in the back.
    Brave,
    /// Stands still, and strikes whoever is beside it.
    Passive,
    /// Aims along a row or a column, shoots on its next turn, and reloads.
    Gunner,
    /// Aims, and then charges until it meets something. A wall dazes it.
    Ram,
    /// Stands still, and calls the foes around it to the hero.
    Siren,
    /// Lies hidden, and springs at a hero who comes near.
    Lurker,
    /// Runs up, lights itself and bursts. It also bursts when it is destroyed.
    Fuse,
    /// Knives bounce off it. It acts only on every second turn.
    Armoured,
}

impl Breed {
    pub const ALL: [Self; 9] = {
        use Breed::*;
        [Coward, Brave, Passive, Gunner, Ram, Siren, Lurker, Fuse, Armoured]
    };

    pub fn sign(self) -> char {
        ['C', 'B', 'O', 'G', 'R', 'S', 'L', 'F', 'A'][self as usize]
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a foe: {id, breed, at, health}")]
pub struct Foe {
    pub id: Points,
    pub breed: Breed,
    pub at: Spot,
    pub health: Positive,
    /// The way that a gunner will shoot, or a ram will charge, on its next turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aim: Option<Direction>,
    /// On its next turn a siren will howl, a fuse will burst, or an armoured foe will act.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_ready: bool,
    /// A lurker has left its hiding place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_woken: bool,
    /// The turns that it will miss. Until they are over, the hero does it double damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dazed: Points,
    /// The turns for which it will go after a hero whom it can't see.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hunts: Points,
}

impl Foe {
    pub(crate) fn new(id: usize, breed: Breed, at: Spot, rules: &Rules) -> Self {
        Self {
            id: Points::clamped(id as i64),
            breed,
            at,
            health: rules.strength(breed).health,
            aim: None,
            is_ready: false,
            is_woken: false,
            dazed: Points::default(),
            hunts: Points::default(),
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.breed == Breed::Lurker && !self.is_woken
    }

    pub fn is_stopped(&self) -> bool {
        *self.dazed > LONGEST_DAZE
    }

    /// It stays where it is, so the hero remembers it when it is out of sight.
    pub(crate) fn is_still(&self) -> bool {
        matches!(self.breed, Breed::Passive | Breed::Siren) || self.is_hidden() || self.is_stopped()
    }

    /// How near the hero must come for a foe that stays still to strike.
    pub(crate) fn guard(&self) -> i32 {
        match self.breed {
            _ if self.is_stopped() => 0,
            Breed::Passive => 1,
            _ if self.is_hidden() => LEAP,
            _ => 0,
        }
    }

    /// It also forgets whatever it was about to do.
    pub(crate) fn daze(&mut self, turns: Points) {
        (self.aim, self.is_ready, self.is_woken) = (None, false, self.breed == Breed::Lurker);
        self.dazed = self.dazed.max(turns);
    }
}
