//! The value of each measure that data can name.

use crate::data::{FactionId, Measure, When};
use crate::{Dweller, Vault};

impl Vault {
    pub fn holds(&self, when: &When) -> bool {
        when.0.iter().all(|(measure, bounds)| bounds.contain(self.measure(measure)))
    }

    pub fn measure(&self, measure: &Measure) -> i64 {
        let campaign = &self.campaign;
        let people = |counts: fn(&Dweller) -> bool| {
            self.dwellers.iter().filter(|one| counts(one)).count() as i64
        };
        let standings = |but: Option<&FactionId>| -> Vec<i64> {
            let others = self.catalogue.factions.keys().filter(|&id| Some(id) != but);
            others.map(|id| self.standing(id)).collect()
        };
        match measure {
            Measure::Day => self.date().day,
            Measure::Population => self.dwellers.len() as i64,
            Measure::Peak => self.history.peak(),
            Measure::Mood => self.average_mood().whole(),
            Measure::Children => people(Dweller::is_child),
            Measure::Ill => people(Dweller::is_ill),
            Measure::Equipped => people(|one| !one.gear.is_empty()),
            Measure::Deaths => self.history.deaths.len() as i64,
            Measure::Guards => self.guards().count() as i64,
            Measure::Door => *campaign.dangers.door + 1,
            Measure::Discoveries => campaign.research.known.len() as i64,
            Measure::Stage => *campaign.project.built,
            Measure::Building => {
                (*campaign.project.loads > 0 || campaign.project.arrives.is_some()).into()
            }
            Measure::Storm => self.weather(self.date().day).storm.is_some().into(),
            Measure::BestStanding => standings(None).into_iter().max().unwrap_or(0),
            Measure::WorstStanding => standings(None).into_iter().min().unwrap_or(0),
            Measure::Widest => self.grid.rooms().map(|room| room.width).max().unwrap_or(0).into(),
            Measure::Upgraded => self.grid.rooms().filter(|room| room.level > 1).count() as i64,
            Measure::BestSkill => {
                self.dwellers.iter().flat_map(|one| &one.ranks).max().map_or(0, |&rank| rank.into())
            }
            Measure::Season(id) => (self.weather(self.date().day).season == Some(id)).into(),
            Measure::Stock(id) => self.stock(id).whole(),
            Measure::Cover(id) => self.catalogue.resources.get_index_of(id).map_or(0, |at| {
                let used = self.consumption(at);
                (self.net_rate(at) + used).share_of(used, 100)
            }),
            Measure::Cells(id) => self.grid.count(id),
            Measure::Standing(id) => self.standing(id),
            Measure::Lead(id) => {
                self.standing(id) - standings(Some(id)).into_iter().max().unwrap_or(0)
            }
            Measure::Discovered(id) => campaign.research.known.contains(id).into(),
            Measure::Answered(event, answer) => {
                self.was_answered(event.as_str(), answer.as_str()).into()
            }
            Measure::Explored(id) => *self.visits_to(id).wins,
            Measure::Done(deed) => campaign.done.get(deed).map_or(0, |count| **count),
        }
    }
}
