//! The value of each measure that data can name. A measure may be of any part, so it is read here.

use super::Vault;
use crate::data::{Measure, When};
use crate::goals::Goal;
use crate::id::{EndingId, FactionId};
use crate::people::{Dweller, is_comfortable};

impl Vault {
    pub fn measure(&self, measure: &Measure) -> i64 {
        let count = |counts: fn(&Dweller) -> bool| {
            self.dwellers().iter().filter(|one| counts(one)).count() as i64
        };
        let standings = |but: Option<&FactionId>| -> Vec<i64> {
            let others = self.catalogue().factions.keys().filter(|&id| Some(id) != but);
            others.map(|id| self.trade().standing(id)).collect()
        };
        match measure {
            Measure::Day => self.date().day,
            Measure::Population => self.people.count() as i64,
            Measure::Peak => self.history.peak(),
            Measure::Mood => self.people().average_mood().whole(),
            Measure::Children => count(Dweller::is_child),
            Measure::Ill => count(Dweller::is_ill),
            Measure::Equipped => count(|one| !one.gear.is_empty()),
            Measure::Deaths => self.history.deaths().len() as i64,
            Measure::Guards => self.people().guards().count() as i64,
            Measure::Door => self.incidents().door_level(),
            Measure::Discoveries => self.research.researched(&self.world.catalogue).count() as i64,
            Measure::Stage => self.project.built(),
            Measure::Building => {
                (self.project.loads() > 0 || self.project.arrives().is_some()).into()
            }
            Measure::Storm => self.weather().today().storm.is_some().into(),
            Measure::BestStanding => standings(None).into_iter().max().unwrap_or(0),
            Measure::WorstStanding => standings(None).into_iter().min().unwrap_or(0),
            Measure::Widest => self.grid().rooms().map(|room| room.width).max().unwrap_or(0).into(),
            Measure::Upgraded => self.grid().rooms().filter(|room| room.level > 1).count() as i64,
            Measure::BestSkill => {
                self.dwellers().iter().map(Dweller::best_skill).max().unwrap_or(0)
            }
            Measure::Act => self.acts.number(&self.world),
            Measure::Winters => self.acts.winters(),
            Measure::Insulated => self.grid().insulated().count() as i64,
            Measure::Comfortable => {
                let at_ease =
                    self.dwellers().iter().filter(|one| is_comfortable(one, self.rooms()));
                (at_ease.count() * 100 / self.people.count().max(1)) as i64
            }
            // The shared stories name the shared project, so a scenario's own doesn't count.
            Measure::Project => {
                let has_stages = !self.catalogue().campaign.project.stages.is_empty();
                (has_stages && self.world.scenario().project.is_none()).into()
            }
            Measure::Won => self.is_won().into(),
            Measure::Roads => (!self.modifiers().has_no_trade()).into(),
            Measure::Laws => self.modifiers().laws.count(),
            Measure::Severity => {
                self.laws.in_force(self.catalogue()).map(|(_, law)| *law.severity).sum()
            }
            Measure::Discontent => self.discontent.level().whole(),
            Measure::Scenario(id) => (self.world.scenario_id() == *id).into(),
            Measure::Difficulty(id) => {
                let named = self.catalogue().campaign.difficulties[id].dials();
                self.world.dials().is_as_hard_as(&named).into()
            }
            Measure::World(id) => self.world.trait_ids().contains(id).into(),
            Measure::Law(id) => self.laws.has(id).into(),
            Measure::Pact(id) => self.trade().has_pact(id).into(),
            // It is rounded up, so that 0 always means fallen.
            Measure::Strength(id) => {
                let strength = self.trade().strength(id);
                strength.whole().max(strength.is_positive().into())
            }
            Measure::Season(id) => (self.weather().today().season == Some(id)).into(),
            Measure::Stock(id) => self.stores.stock(id).whole(),
            Measure::Cover(id) => self.world.resource_index(id).map_or(0, |resource| {
                let used = self.production().consumption(resource);
                (self.production().net_rate(resource) + used).share_of(used, 100)
            }),
            Measure::Cells(id) => self.grid().count(id),
            Measure::Standing(id) => self.trade().standing(id),
            Measure::Lead(id) => {
                self.trade().standing(id) - standings(Some(id)).into_iter().max().unwrap_or(0)
            }
            Measure::Discovered(id) => self.research.known().contains(id).into(),
            Measure::Answered(event, answer) => {
                self.story.was_answered(event.as_str(), answer.as_str()).into()
            }
            Measure::Explored(id) => *self.expeditions.visits_to(id).wins,
            Measure::Done(deed) => self.journal.deeds().get(deed).map_or(0, |count| **count),
        }
    }

    pub fn holds(&self, when: &When) -> bool {
        when.holds(|measure| self.measure(measure))
    }

    /// From 0 to the objective's count.
    pub fn progress(&self, goal: &Goal) -> i64 {
        goal.progress(self.catalogue(), |measure| self.measure(measure))
    }

    /// The ending that a win today would bring.
    pub fn likely_ending(&self) -> Option<&EndingId> {
        let mut endings = self.catalogue().campaign.endings.iter();
        endings.find(|(_, ending)| self.holds(&ending.when)).map(|(id, _)| id)
    }
}
