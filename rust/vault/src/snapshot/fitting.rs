//! Fitting a save to other data than it was made with.

use std::collections::BTreeSet;

use super::Snapshot;
use crate::data::{Catalogue, SANDBOX};
use crate::flaw::Known;
use crate::id::ScenarioId;
use crate::set_aside::{Filter, SetAside};

impl Snapshot {
    /// Takes out all that `Vault::restore` would refuse as unknown, and lists it.
    pub fn fit_to(&mut self, all_data: &Catalogue) -> Vec<SetAside> {
        let mut filter = Filter::new(all_data);
        self.fit_scenario(&mut filter);
        let catalogue = all_data.of_scenario(self.scenario.as_str());
        filter.catalogue = catalogue;
        self.fit_rooms(&mut filter);
        self.fit_stocks(&mut filter);
        self.fit_people(&mut filter);
        self.history.fit_to(&mut filter);
        let campaign = &mut self.campaign;
        filter.clear(catalogue.known_difficulties(), &mut campaign.difficulty);
        campaign.world_traits.retain(|id| filter.has(catalogue.known_world_traits(), id, 0));
        campaign.acts.fit_to(&mut filter);
        campaign.dangers.fit_to(&mut filter);
        campaign.trade.fit_to(&mut filter);
        campaign.diplomacy.fit_to(&mut filter);
        campaign.laws.fit_to(&mut filter);
        campaign.discontent.fit_to(&mut filter);
        campaign.story.fit_to(&mut filter);
        campaign.research.fit_to(&mut filter);
        campaign.workshop.fit_to(&mut filter);
        campaign.goals.fit_to(&mut filter);
        campaign.project.fit_to(&mut filter);
        campaign.storms.iter_mut().for_each(|day| day.fit_to(&mut filter));
        let recalled = self.expeditions.fit_to(&mut filter);
        self.dwellers
            .iter_mut()
            .filter(|one| recalled.contains(&one.id))
            .for_each(|one| one.interrupt(self.tick));
        filter.finish()
    }

    /// The vault goes on by the first scenario that has a campaign if it had one, has prices, and can't be
    /// lost on terms that the player never took.
    fn fit_scenario(&mut self, filter: &mut Filter) {
        let scenarios = &filter.catalogue.scenarios;
        if !filter.has(Known("scenario", scenarios), &self.scenario, 0) {
            let had_campaign =
                self.campaign.dangers.has_meters() || !self.campaign.goals.current().is_empty();
            let nearest = scenarios.iter().min_by_key(|(_, one)| {
                (one.campaign != had_campaign, one.free, one.lose.is_some())
            });
            self.scenario = nearest.map_or(ScenarioId::new(SANDBOX), |(id, _)| id.clone());
        }
    }

    /// An unknown room becomes a tunnel, and its people look for somewhere else to be.
    fn fit_rooms(&mut self, filter: &mut Filter) {
        let (data, mut gone, mut cells) = (filter.catalogue, BTreeSet::new(), BTreeSet::new());
        for room in self
            .rooms
            .extract_if(.., |room| !filter.has(Known("room kind", &data.kinds), &room.kind, 1))
        {
            gone.extend(room.id);
            cells.extend(room.cells());
        }
        self.dwellers.iter_mut().for_each(|dweller| dweller.lose_rooms(&gone, self.tick));
        self.campaign.dangers.lose_rooms(&gone, &cells);
        self.rock.fit_to(filter);
        self.tunnels.extend(cells);
        self.deposits.retain(|id, cells| filter.has(data.known_deposits(), id, cells.len() as i64));
    }

    fn fit_stocks(&mut self, filter: &mut Filter) {
        let data = filter.catalogue;
        self.stocks.retain(|id, stock| filter.has(data.known_resources(), id, stock.whole()));
        self.missed.retain(|id, _| filter.has_resource(id));
        self.due.retain(|id, _| filter.has_resource(id));
        for room in &mut self.rooms {
            filter.clear(data.known_resources(), &mut room.lacks);
        }
    }

    fn fit_people(&mut self, filter: &mut Filter) {
        let outsiders = self.door.people_mut().chain(self.campaign.story.strangers_mut());
        for person in self.dwellers.iter_mut().chain(outsiders) {
            person.fit_to(filter).iter().for_each(|item| self.campaign.workshop.store(item, 1));
        }
    }
}
