//! Writing each part into a `Snapshot`, and putting a vault together from one.

use std::sync::Arc;

use super::Vault;
use crate::amount::Amount;
use crate::data::Catalogue;
use crate::derived::Derived;
use crate::expeditions::Expeditions;
use crate::flaw::{Flaw, inside};
use crate::grid::RoomRecord;
use crate::incidents::Incidents;
use crate::journal::Journal;
use crate::outbox::{Dirty, Outbox};
use crate::people::{People, PlacementLog};
use crate::production::Production;
use crate::rooms::{Geology, RoomState, Rooms, RoomsView};
use crate::snapshot::{SavedCampaign, Snapshot};
use crate::stores::{Account, Stores};
use crate::story::Story;
use crate::undo::UndoLog;
use crate::weather::Sky;

impl Vault {
    pub fn snapshot(&self) -> Snapshot {
        let accounts =
            || self.world.resources().map(|(resource, id)| (id.clone(), &self.stores[resource]));
        let positive = |of: fn(&Account) -> Amount| {
            let amounts = accounts().map(|(id, account)| (id, of(account).writable()));
            amounts.filter(|entry| entry.1.is_positive()).collect()
        };
        let record = |state: &RoomState| {
            RoomRecord::of(&state.room, state.lacks.map(|one| self.world.resource_id(one).clone()))
        };
        let (grid, (storms, storm_bit)) = (self.grid(), self.sky.save());
        let (deposits, rock) = self.rooms.geology().save();
        Snapshot {
            id: self.id,
            name: self.name.clone(),
            scenario: self.world.scenario_id(),
            seed: self.seed().to_string(),
            dice: self.dice.clone(),
            tick: self.tick(),
            stocks: accounts().map(|(id, account)| (id, account.stock)).collect(),
            missed: positive(|account| account.missed),
            due: positive(|account| account.due),
            strain: self.production.strain(),
            power_order: self.production().power_order().to_vec(),
            layout: grid.layout(),
            next_room_id: grid.next_id(),
            rooms: self.rooms().all().iter().map(record).collect(),
            tunnels: grid.tunnels().collect(),
            insulated: grid.insulated().collect(),
            deposits,
            rock,
            dwellers: self.dwellers().to_vec(),
            door: self.people.door().clone(),
            history: self.history.clone(),
            lives: self.lives.clone(),
            campaign: SavedCampaign {
                difficulty: Some(self.world.difficulty.clone()),
                dials: self.world.own_dials.clone(),
                world_traits: self.world.traits.iter().cloned().collect(),
                dangers: self.incidents.save(self.rooms.all_wear().clone()),
                acts: self.acts.save(),
                manual_service: !self.rooms.is_service_automatic(),
                trade: self.trade.clone(),
                diplomacy: self.diplomacy.clone(),
                laws: self.laws.clone(),
                discontent: self.discontent.clone(),
                story: self.story.save(self.journal.entries().to_vec()),
                research: self.research.clone(),
                workshop: self.workshop.clone(),
                goals: self.goals.clone(),
                project: self.project.clone(),
                done: self.journal.deeds().clone(),
                storms,
                storm_bit,
            },
            expeditions: self.expeditions.clone(),
        }
    }

    /// Rebuilds a vault, holding the snapshot to the rules of play.
    pub fn restore(all_data: Arc<Catalogue>, saved: &Snapshot) -> Result<Self, Flaw> {
        let catalogue = all_data.shared_of_scenario(saved.scenario.as_str());
        let grid = saved.grid(&catalogue)?;
        let (world, campaign) = (saved.world(&all_data)?, &saved.campaign);
        saved.check_simple_parts(&catalogue)?;
        let geology = Geology::restore(&saved.deposits, &saved.rock, &catalogue, saved.layout)?;
        let mut people = People::restore(
            &saved.dwellers,
            &saved.door,
            &saved.heirs(&grid),
            &catalogue,
            saved.layout,
        )?;
        let incidents = Incidents::restore(&campaign.dangers, &catalogue, &grid, &people);
        let incidents = inside("campaign", inside("dangers", incidents))?;
        let story = Story::restore(&campaign.story, &catalogue, saved.layout, &mut people);
        let story = inside("campaign", inside("story", story))?;
        let is_fighting = |id| incidents.fight_of(id).is_some();
        let expeditions =
            Expeditions::restore(&saved.expeditions, &catalogue, &mut people, is_fighting);
        let shortages = saved.shortages(&grid, &catalogue)?;

        let mut vault = Self {
            id: saved.id,
            name: saved.name.clone(),
            dice: saved.dice.clone(),
            history: saved.history.clone(),
            journal: Journal::restore(campaign.story.journal.clone(), campaign.done.clone()),
            stores: Stores::new(catalogue.clone()),
            rooms: Rooms::new(&world, grid, geology, campaign.dangers.wear.clone(), shortages),
            production: Production::new(&catalogue, &saved.power_order, saved.strain),
            sky: inside(
                "campaign",
                Sky::restore(&campaign.storms, campaign.storm_bit, &catalogue),
            )?,
            acts: campaign.acts.clone(),
            research: campaign.research.clone(),
            workshop: campaign.workshop.clone(),
            trade: campaign.trade.clone(),
            diplomacy: campaign.diplomacy.clone(),
            lives: saved.lives.clone(),
            laws: campaign.laws.clone(),
            discontent: campaign.discontent.clone(),
            goals: campaign.goals.clone(),
            project: campaign.project.clone(),
            expeditions: inside("expeditions", expeditions)?,
            undo: UndoLog::default(),
            placements: PlacementLog::default(),
            derived: Derived::default(),
            out: Outbox { dirty: Dirty::everything(), ..Outbox::default() },
            people,
            incidents,
            story,
            world,
        };
        vault.rooms.set_automatic_service(!campaign.manual_service);
        vault.refresh();
        saved.fill(&mut vault.stores, &vault.derived.crews.rations, &vault.world);
        let lacks = vault.people.all().iter().flat_map(|dweller| dweller.lacks.keys());
        vault.history.mend(lacks, &vault.world);
        vault.history.note_population(vault.people.count(), &vault.world, &mut vault.out);
        vault.people.settle(rooms!(vault), &mut vault.out);
        vault.refresh();
        vault.note_victory();
        vault.join_acts();
        vault.assert_fresh();
        vault.out.events.clear();
        Ok(vault)
    }

    /// Takes a vault that was played without its scenario's acts into the one that fits its progress.
    fn join_acts(&mut self) {
        if let Some(index) = self.acts.fitting_act(&self.world, |measure| self.measure(measure)) {
            let outcomes = self.acts.welcome(index, &self.world, &mut self.journal, &mut self.out);
            self.apply_outcomes(outcomes);
            self.unlock_kinds();
        }
    }
}
