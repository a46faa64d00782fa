//! What every rule may read and none may change: the data, the terms of this game, and the time.

use std::sync::Arc;

use gworld_basics::dice::Dice;
use gworld_basics::whole::Tick;

use crate::data::{Catalogue, Dials, Difficulty, Kind, Objective, Rules, Scenario, WorldTrait};
use crate::id::{
    DifficultyId, KindId, ResourceId, ScenarioId, SkillId, WorldTraitId, seed_from_text,
};
use crate::index::{ResourceIndex, SkillIndex};
use crate::time::Date;

#[derive(Debug, Clone)]
pub struct World {
    /// The data that this scenario is played on.
    pub(crate) catalogue: Arc<Catalogue>,
    /// The data of every scenario, of which `catalogue` is a part.
    pub(crate) all_data: Arc<Catalogue>,
    /// The scenario's index in the catalogue.
    pub(crate) scenario: usize,
    pub(crate) difficulty: DifficultyId,
    /// The player's own, in place of the difficulty's.
    pub(crate) own_dials: Option<Dials>,
    pub(crate) traits: Vec<WorldTraitId>,
    pub(crate) seed: u64,
    pub(crate) tick: i64,
}

impl World {
    /// At tick 0. `scenario` is an index in `all_data`.
    pub(crate) fn new(
        all_data: Arc<Catalogue>,
        scenario: usize,
        difficulty: DifficultyId,
        seed: u64,
    ) -> Self {
        let catalogue = all_data.shared_of_scenario(all_data.scenarios.keys()[scenario].as_str());
        Self {
            catalogue,
            all_data,
            scenario,
            difficulty,
            own_dials: None,
            traits: Vec::new(),
            seed,
            tick: 0,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.catalogue.rules
    }

    pub fn scenario(&self) -> &Scenario {
        &self.catalogue.scenarios[self.scenario]
    }

    pub fn scenario_id(&self) -> ScenarioId {
        self.catalogue.scenarios.keys()[self.scenario].clone()
    }

    /// Research and gear work in every vault. Incidents, weather, factions, decisions, objectives and
    /// the project need a campaign.
    pub fn has_campaign(&self) -> bool {
        self.scenario().campaign
    }

    pub fn difficulty_id(&self) -> &DifficultyId {
        &self.difficulty
    }

    pub fn difficulty(&self) -> Option<&Difficulty> {
        self.catalogue.campaign.difficulties.get(&self.difficulty)
    }

    /// How hard each part of this game is, in percent.
    pub fn dials(&self) -> Dials {
        let dials = self.own_dials.clone().or_else(|| self.difficulty().map(Difficulty::dials));
        dials.unwrap_or_else(|| Dials::from_percents([100; 5]))
    }

    pub fn trait_ids(&self) -> &[WorldTraitId] {
        &self.traits
    }

    pub(crate) fn traits(&self) -> impl Iterator<Item = &WorldTrait> {
        self.traits.iter().map(|id| &self.catalogue.world_traits[id])
    }

    /// The percentage by which the amounts of decisions and deals are scaled in a vault of this size.
    pub fn scale_for(&self, population: usize) -> i64 {
        let rules = &self.catalogue.campaign.decisions;
        // It moves in steps of 10, so that the figures are round and don't change with every birth.
        let scale = population as i64 * 10 / *rules.usual_population * 10;
        scale.min(*rules.scale[1]).max(*rules.scale[0])
    }

    /// The percentage by which the stocks of an objective's reward are scaled.
    pub fn reward_scale(&self, objective: &Objective, population: usize) -> i64 {
        if objective.grows { self.scale_for(population) } else { 100 }
    }

    /// The kinds of room that can ever be built in this scenario.
    pub fn listed_kinds(&self) -> impl Iterator<Item = (&KindId, &Kind)> {
        self.catalogue.kinds.iter().filter(|(id, _)| !self.scenario().hidden_rooms.contains(id))
    }

    /// Every resource, in the catalogue's order.
    pub fn resources(&self) -> impl Iterator<Item = (ResourceIndex, &ResourceId)> + Clone {
        self.catalogue.resource_ids.iter_enumerated()
    }

    pub fn resource_index(&self, id: &ResourceId) -> Option<ResourceIndex> {
        self.catalogue.resources.get_index_of(id).map(ResourceIndex::new)
    }

    pub fn resource_id(&self, resource: ResourceIndex) -> &ResourceId {
        &self.catalogue.resource_ids[resource]
    }

    pub fn skill_index(&self, id: &SkillId) -> Option<SkillIndex> {
        self.catalogue.skills.get_index_of(id).map(SkillIndex::new)
    }

    /// The resource that construction is paid in.
    pub fn currency(&self) -> &ResourceId {
        &self.rules().building.currency
    }

    /// Power is vital, and so is whatever dwellers need to live.
    pub fn is_vital(&self, resource: ResourceIndex) -> bool {
        let id = self.resource_id(resource);
        *id == self.rules().supply.power || self.rules().needs.contains_key(id)
    }

    /// Dice for one purpose at this tick. They leave the vault's own alone, so that a new moment in
    /// the data doesn't change a seed's weather or its visitors.
    pub(crate) fn side_dice(&self, purpose: &str, key: u64) -> Dice {
        let tick = (self.tick as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Dice::new(self.seed ^ seed_from_text(purpose) ^ tick ^ key.rotate_left(24))
    }

    pub fn date(&self) -> Date {
        self.rules().time.date(self.tick)
    }

    pub fn hours_until(&self, tick: i64) -> f64 {
        (tick - self.tick).max(0) as f64 / self.rules().time.hour() as f64
    }

    /// The tick that is so many hours from now.
    pub(crate) fn in_hours(&self, hours: i64) -> i64 {
        self.tick + hours * self.rules().time.hour()
    }

    /// A deadline that a command sets. It is exact, so that the command's minute doesn't matter.
    pub(crate) fn deadline_in(&self, hours: i64) -> Tick {
        Tick::clamped(self.in_hours(hours))
    }

    /// A deadline that the hourly step looks at. It falls on the hour, so a countdown never waits at zero.
    pub(crate) fn on_the_hour(&self, hours: i64) -> Tick {
        let hour = self.rules().time.hour();
        Tick::clamped((self.tick / hour + hours) * hour)
    }

    /// The tick of the midnight with which a day begins.
    pub fn start_of_day(&self, day: i64) -> i64 {
        let time = &self.rules().time;
        (day - 1) * time.day() - time.since_midnight(0)
    }
}
