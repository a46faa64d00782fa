//! What is dangerous about the floor itself, to the hero and the foes alike.

use serde::{Deserialize, Serialize};

use crate::{Event, Harm, Rules, Run, Spot};

/// A vent blows once in this many turns.
const VENT_PERIOD: i64 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    /// Hurts whoever steps on it.
    Spikes,
    /// Scalds whoever stands on it, on every fourth turn.
    Vent,
    /// Bursts when a knife, a shot, a ram or another blast reaches it.
    Canister,
    /// A trap that has been set. It hurts and holds the first foe that steps on it.
    Snare,
}

impl Hazard {
    pub const ALL: [Self; 4] = [Self::Spikes, Self::Vent, Self::Canister, Self::Snare];

    pub fn sign(self) -> char {
        ['^', '~', '%', '_'][self as usize]
    }
}

/// A hazard, and where it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a hazard on the floor: {hazard, at}")]
pub struct PlacedHazard {
    pub hazard: Hazard,
    pub at: Spot,
}

impl Run {
    pub(crate) fn has_hazard(&self, hazard: Hazard, at: Spot) -> bool {
        self.hazards.contains(&PlacedHazard { hazard, at })
    }

    fn take_hazard(&mut self, hazard: Hazard, at: Spot) -> bool {
        let index = self.hazards.iter().position(|one| *one == PlacedHazard { hazard, at });
        index.map(|index| self.hazards.remove(index)).is_some()
    }

    /// Whoever is on that tile has just come to it.
    pub(crate) fn tread(&mut self, at: Spot, rules: &Rules, events: &mut Vec<Event>) {
        if let Some(index) = self.foe_at(at)
            && self.take_hazard(Hazard::Snare, at)
        {
            self.foes[index].daze(rules.tools.trap_turns);
            self.harm(at, *rules.tools.trap_damage, Harm::Snare, rules, events);
        }
        if self.has_hazard(Hazard::Spikes, at) {
            self.harm(at, *rules.hazards.spikes, Harm::Spikes, rules, events);
        }
    }

    /// Sets off the canister on that tile, if there is one.
    pub(crate) fn ignite(&mut self, at: Spot, rules: &Rules, events: &mut Vec<Event>) {
        if self.take_hazard(Hazard::Canister, at) {
            self.burst(at, *rules.hazards.canister, rules, events);
        }
    }

    /// The vents in sight that blow at the end of that turn. Neighbours blow one after another.
    pub fn vents_on(&self, turn: i64) -> impl Iterator<Item = Spot> {
        let vents = self.hazards.iter().filter(|one| one.hazard == Hazard::Vent).map(|one| one.at);
        vents.filter(move |&at| {
            (turn + i64::from(at.x + at.y)) % VENT_PERIOD == 0 && self.in_sight.has(at)
        })
    }

    pub(crate) fn let_vents_blow(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        for at in self.vents_on(*self.turn).collect::<Vec<_>>() {
            self.harm(at, *rules.hazards.vent, Harm::Steam, rules, events);
        }
    }
}
