//! The three foes, and their turn.

use serde::{Deserialize, Serialize};

use crate::rules::Positive;
use crate::{Event, Outcome, Points, Rules, Run, Side, Spot};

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
}

impl Breed {
    pub const ALL: [Self; 3] = [Self::Coward, Self::Brave, Self::Passive];

    pub fn sign(self) -> char {
        ['C', 'B', 'O'][self as usize]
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    Strike(Side),
    Step(Spot),
}

impl Run {
    /// Sight is symmetric, so those who see the hero are those whom the hero sees.
    pub(crate) fn let_foes_act(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        let mut awake: Vec<_> =
            (0..self.foes.len()).filter(|&index| self.in_sight.has(self.foes[index].at)).collect();
        // The nearest foes move first, so that a queue of them stays together.
        awake.sort_by_key(|&index| self.foes[index].at.distance(self.at));
        for index in awake {
            let Foe { id: foe, breed, .. } = self.foes[index];
            match self.intent(&self.foes[index]).filter(|_| self.outcome.is_none()) {
                Some(Intent::Step(to)) => {
                    self.foes[index].at = to;
                    events.push(Event::Crept { foe, to });
                }
                Some(Intent::Strike(side)) => {
                    let [armour, health] = self.hero.suffer(*rules.strength(breed).damage);
                    events.push(Event::Hurt { foe, breed, side, armour, health });
                    self.outcome = (*self.hero.health == 0).then_some(Outcome::Died);
                }
                None => {}
            }
        }
    }

    pub(crate) fn intent(&self, foe: &Foe) -> Option<Intent> {
        let attack = |side| self.attack_from(side, foe.at);
        match foe.breed {
            Breed::Passive => self.side_of(foe.at).map(Intent::Strike),
            Breed::Brave => {
                attack(Side::Front).or_else(|| attack(Side::Flank)).or_else(|| self.follow(foe.at))
            }
            Breed::Coward => {
                attack(Side::Back).or_else(|| attack(Side::Flank)).or_else(|| self.shrink(foe.at))
            }
        }
    }

    fn is_free(&self, spot: Spot) -> bool {
        self.floor.has(spot) && spot != self.at && self.foe_at(spot).is_none()
    }

    /// A blow from that side, or a step toward it. The way must keep the hero in sight.
    fn attack_from(&self, side: Side, from: Spot) -> Option<Intent> {
        let is_open = |spot| self.in_sight.has(spot) && self.is_free(spot);
        let way = self.floor.way(from, is_open, |spot| self.side_of(spot) == Some(side))?;
        Some(way.first().map_or(Intent::Strike(side), |&next| Intent::Step(next)))
    }

    /// Keeps up with the hero, behind any others.
    fn follow(&self, from: Spot) -> Option<Intent> {
        let way = self.floor.way(from, |spot| self.floor.has(spot), |spot| spot == self.at)?;
        way.first().filter(|&&next| self.is_free(next)).map(|&next| Intent::Step(next))
    }

    /// Face to face, a coward backs away, into a side passage if it can. Otherwise it waits.
    fn shrink(&self, from: Spot) -> Option<Intent> {
        let side = self.side_of(from)?;
        let ways = from.neighbours().into_iter().filter(|&next| self.is_free(next));
        let way = ways.min_by_key(|&next| self.at.toward(next).is_some());
        Some(way.map_or(Intent::Strike(side), Intent::Step))
    }
}
