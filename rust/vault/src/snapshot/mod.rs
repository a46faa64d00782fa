//! A vault as it is written down. Each part checks its own share, and this file has what is left over.

mod fitting;
mod outline;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gworld_basics::dice::Dice;
use gworld_basics::whole;
use serde::{Deserialize, Serialize};

use crate::acts::Acts;
use crate::amount::Amount;
use crate::cell::Cell;
use crate::crafting::Workshop;
use crate::data::{Catalogue, Deed, Dials, Number, Text};
use crate::expeditions::Expeditions;
use crate::flaw::{Flaw, check_range, check_rule, each, inside};
use crate::goals::Goals;
use crate::grid::{Grid, Layout, RoomRecord, to_grid};
use crate::history::History;
use crate::id::{
    DifficultyId, KindId, Map, ResourceId, RoomId, ScenarioId, VaultId, WorldTraitId,
    seed_from_text,
};
use crate::incidents::SavedIncidents;
use crate::index::Amounts;
use crate::laws::{Discontent, Laws};
use crate::lives::Lives;
use crate::people::{Door, Dweller};
use crate::project::Project;
use crate::research::Research;
use crate::rooms::{SavedDeposits, SavedRock, Shortages};
use crate::stores::Stores;
use crate::story::SavedStory;
use crate::trade::{Diplomacy, Trade};
use crate::weather::StormDay;
use crate::world::World;

pub use outline::Outline;

/// Unchecked until `Vault::restore` has taken it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a vault: {name, scenario, tick, layout, rooms, dwellers, …}")]
pub struct Snapshot {
    pub(crate) id: VaultId,
    pub(crate) name: Text,
    pub(crate) scenario: ScenarioId,
    /// As text, because most JSON tools round a long number.
    pub(crate) seed: String,
    pub(crate) dice: Dice,
    #[serde(deserialize_with = "whole::tick")]
    pub(crate) tick: i64,
    pub(crate) stocks: Map<ResourceId, Amount>,
    pub(crate) missed: Map<ResourceId, Amount>,
    #[serde(default)]
    pub(crate) due: Map<ResourceId, Amount>,
    pub(crate) strain: Amount,
    pub(crate) power_order: Vec<KindId>,
    pub(crate) layout: Layout,
    pub(crate) next_room_id: RoomId,
    pub(crate) rooms: Vec<RoomRecord>,
    pub(crate) tunnels: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) insulated: Vec<Cell>,
    pub(crate) deposits: SavedDeposits,
    #[serde(default, skip_serializing_if = "SavedRock::is_empty")]
    pub(crate) rock: SavedRock,
    pub(crate) dwellers: Vec<Dweller>,
    pub(crate) door: Door,
    pub(crate) history: History,
    #[serde(default)]
    pub(crate) lives: Lives,
    #[serde(default)]
    pub(crate) campaign: SavedCampaign,
    #[serde(default)]
    pub(crate) expeditions: Expeditions,
}

/// Maps are ordered by id, so a tool that sorts keys changes nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a campaign: {difficulty, dangers, trade, story, …}")]
pub(crate) struct SavedCampaign {
    pub difficulty: Option<DifficultyId>,
    /// The player's own, in place of the difficulty's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dials: Option<Dials>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub world_traits: BTreeSet<WorldTraitId>,
    #[serde(skip_serializing_if = "Acts::is_empty")]
    pub acts: Acts,
    pub dangers: SavedIncidents,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub manual_service: bool,
    pub trade: Trade,
    pub diplomacy: Diplomacy,
    pub laws: Laws,
    pub discontent: Discontent,
    pub story: SavedStory,
    pub research: Research,
    pub workshop: Workshop,
    pub goals: Goals,
    pub project: Project,
    pub done: BTreeMap<Deed, Number>,
    pub storms: Vec<StormDay>,
    pub storm_bit: bool,
}

impl Snapshot {
    pub(crate) fn grid(&self, catalogue: &Catalogue) -> Result<Grid, Flaw> {
        let mut grid = to_grid(
            |id| catalogue.kinds.contains_key(id),
            self.layout,
            self.next_room_id,
            &self.rooms,
            &self.tunnels,
        )?;
        for (index, &cell) in self.insulated.iter().enumerate() {
            inside(
                "insulated",
                check_rule(index, self.layout.contains(cell), "is outside the vault"),
            )?;
            grid.insulate(cell);
        }
        Ok(grid)
    }

    pub(crate) fn world(&self, all_data: &Arc<Catalogue>) -> Result<World, Flaw> {
        let catalogue = all_data.of_scenario(self.scenario.as_str());
        let scenario = catalogue.known_scenarios().id("scenario", &self.scenario)?;
        let (rules, saved) = (&catalogue.campaign, &self.campaign.difficulty);
        inside("campaign", catalogue.known_difficulties().maybe("difficulty", saved))?;
        let difficulty = saved.as_ref().unwrap_or(&rules.difficulty).clone();
        let world = World::new(all_data.clone(), scenario, difficulty, seed_from_text(&self.seed));
        let SavedCampaign { dials, world_traits, .. } = &self.campaign;
        inside("campaign", catalogue.known_world_traits().list("world_traits", world_traits))?;
        let traits = catalogue.world_traits.keys().filter(|id| world_traits.contains(*id));
        Ok(World {
            tick: self.tick,
            own_dials: dials.clone(),
            traits: traits.cloned().collect(),
            ..world
        })
    }

    /// Checks the parts that are taken as they are, and depend on nothing but the data.
    pub(crate) fn check_simple_parts(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        let (resources, campaign) = (catalogue.known_resources(), &self.campaign);
        self.name.check_name("name")?;
        resources.keys("stocks", &self.stocks)?;
        resources.keys("missed", &self.missed)?;
        resources.keys("due", &self.due)?;
        check_range("strain", self.strain, 0..=100)?;
        inside("history", self.history.check_saved(catalogue))?;
        inside("lives", self.lives.check_saved())?;
        let verdicts = [
            ("acts", campaign.acts.check_saved(catalogue)),
            ("trade", campaign.trade.check_saved(catalogue)),
            ("diplomacy", campaign.diplomacy.check_saved(catalogue)),
            ("laws", campaign.laws.check_saved(catalogue)),
            ("discontent", campaign.discontent.check_saved(catalogue)),
            ("research", campaign.research.check_saved(catalogue)),
            ("workshop", campaign.workshop.check_saved(catalogue)),
            ("goals", campaign.goals.check_saved(catalogue)),
            ("project", campaign.project.check_saved(catalogue)),
        ];
        inside("campaign", verdicts.into_iter().try_for_each(|(key, verdict)| inside(key, verdict)))
    }

    /// For each room's id in the save, its id in `grid`, where a merge may have renumbered it.
    pub(crate) fn heirs(&self, grid: &Grid) -> BTreeMap<RoomId, RoomId> {
        self.rooms.iter().filter_map(|room| Some((room.id?, room.heir(grid)?.id))).collect()
    }

    pub(crate) fn shortages(&self, grid: &Grid, catalogue: &Catalogue) -> Result<Shortages, Flaw> {
        let mut shortages = Shortages::new();
        each("rooms", &self.rooms, |record| {
            if let (Some(id), Some(room)) = (&record.lacks, record.heir(grid)) {
                shortages.insert(room.id, catalogue.known_resources().id("lacks", id)?.into());
            }
            Ok(())
        })?;
        Ok(shortages)
    }

    /// Puts the saved stocks into stores that have their limits.
    pub(crate) fn fill(&self, stores: &mut Stores, rations: &Amounts, world: &World) {
        let time = &world.rules().time;
        for (resource, id) in world.resources() {
            let [stock, missed] =
                [&self.stocks, &self.missed].map(|all| all.get(id).copied().unwrap_or_default());
            // Format 1 has no `due`, so it is taken to have been today's rations all hour.
            let seconds = world.tick % time.hour() / time.second() + 1;
            let usual = rations[resource] / time.steps_per_day() * seconds;
            let due = self.due.get(id).copied().unwrap_or(usual * i64::from(missed.is_positive()));
            stores.restore(resource, stock, due, missed);
        }
    }
}
