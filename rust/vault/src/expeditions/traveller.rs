//! A dweller as the hero of the ruins.

use std::ops::Range;

use gworld_ruins::{Hero, Outcome, Run, Setup, bot};
use serde::Serialize;

use crate::data::{Edge, Location, LocationId};
use crate::sum::{Sum, Tally, Why};
use crate::whole::Int;
use crate::{Dweller, DwellerId, Refusal, Text, Vault};

/// How some trial runs of the bot ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Odds {
    pub won: i64,
    pub turned_back: i64,
    pub died: i64,
}

impl Vault {
    /// Full health, damage, armour and knives. Only the whole part of each counts.
    pub fn explain_hero(&self, dweller: &Dweller) -> [Sum; 4] {
        let (catalogue, mut sums) = (&self.catalogue, <[Sum; 4]>::default());
        let novice = &catalogue.ruins.hero;
        let bases = [*novice.health, *novice.damage, *novice.armour, *novice.knives];
        sums.iter_mut().zip(bases).for_each(|(sum, base)| sum.add(Why::Base, base));
        sums[0].scale(Why::Toughness, *dweller.toughness);
        let mut add = |why, name: &Text, edge: &Edge, times: i64| {
            for (sum, value) in sums.iter_mut().zip(edge.all()) {
                sum.add_for(why, name, value * times);
            }
        };
        for (skill, edge) in &catalogue.expeditions.skills {
            add(Why::Skill, &catalogue.skills[skill].name, edge, dweller.skill(skill) - 1);
        }
        dweller.items(catalogue).for_each(|item| add(Why::Named, &item.name, &item.ruins, 1));
        sums
    }

    /// They take their wounds along.
    pub fn hero(&self, dweller: &Dweller) -> Hero {
        let [full, damage, armour, knives] =
            self.explain_hero(dweller).map(|sum| sum.total.whole());
        let most_health = Int::clamped(full);
        Hero {
            health: Int::clamped(((*most_health * dweller.health.whole() + 50) / 100).max(1)),
            most_health,
            damage: Int::clamped(damage),
            armour: Int::clamped(armour),
            knives: Int::clamped(knives),
            ..Hero::novice(&self.catalogue.ruins)
        }
    }

    /// Whether they could go anywhere now.
    pub fn check_traveller(&self, id: DwellerId) -> Result<usize, Refusal> {
        let index = self.adult(id)?;
        if !self.is_able(&self.dwellers[index], *self.catalogue.expeditions.traveller.fit) {
            Err(Refusal::TooWeak)
        } else if !self.dwellers.iter().any(|one| one.id != id && one.is_at_hand()) {
            Err(Refusal::LastAdult)
        } else {
            Ok(index)
        }
    }

    pub(super) fn begin_run(
        &self,
        place: &Location,
        hero: Hero,
        seed: u64,
    ) -> Result<Run, Refusal> {
        let setup = Setup { depth: *place.depth, seed, hero, finds: place.finds.clone() };
        Ok(Run::begin(&self.catalogue.ruins, setup)?)
    }

    /// Lets the bot play maps of that place, one for each trial. None is the map that they would get.
    pub fn odds(
        &self,
        place: &LocationId,
        id: DwellerId,
        trials: Range<u64>,
    ) -> Result<Odds, Refusal> {
        let (place, hero) = (self.place(place)?, self.hero(&self.dwellers[self.find(id)?]));
        let mut odds = Odds::default();
        for seed in trials {
            match self.play_out(&mut self.begin_run(place, hero.clone(), seed)?) {
                Outcome::Won => odds.won += 1,
                Outcome::TurnedBack => odds.turned_back += 1,
                Outcome::Died => odds.died += 1,
            }
        }
        Ok(odds)
    }

    pub(super) fn play_out(&self, run: &mut Run) -> Outcome {
        bot::play(run, &self.catalogue.ruins, *self.catalogue.expeditions.traveller.caution)
    }
}
