//! Everything that changes the rules just now, as a plain value. The campaign's parts fill it in, and
//! any rule may read it. That is how a low layer feels the weather without knowing of it.

use std::mem;

use gworld_basics::whole::{Int, Tick};
use serde::Serialize;

use crate::cell::Cell;
use crate::data::{Ability, LawSet, Perks, Stance, Suppression, Text};
use crate::grid::Room;
use crate::id::{FactionId, IncidentId, ResourceId};
use crate::index::ResourceIndex;
use crate::refusal::Refusal;
use crate::sum::{Tally, Why};
use crate::world::World;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ModifierSource"))]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Weather,
    Faction,
    Decree,
    Decision,
    Project,
    Act,
    Discovery,
    Law,
    Scenario,
    Rising,
    WorldTrait,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Modifier {
    pub source: Source,
    pub name: Text,
    pub perks: Perks,
    #[serde(skip)]
    pub until: Option<Tick>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub(crate) list: Vec<Modifier>,
    /// Each ability, and the name of the discovery that gives it.
    pub(crate) abilities: Vec<(Ability, Text)>,
    /// The percentage of a producer's output that needs no crew.
    pub(crate) unattended: i64,
    /// The overflow of the first resource becomes the second, at this percentage.
    pub(crate) conversions: Vec<(ResourceIndex, ResourceIndex, i64)>,
    /// The machines that fight a kind of incident by themselves.
    pub(crate) suppressions: Vec<(IncidentId, Suppression)>,
    pub(crate) is_research_finished: bool,
    /// The vault's standing with each faction, in the catalogue's order.
    pub(crate) standings: Vec<i64>,
    /// The perks of the Long Winter, while it lasts.
    pub(crate) long_winter: Option<Perks>,
    /// An incident is going on, or is on its way.
    pub(crate) has_incident: bool,
    /// A cell of each room that an incident is in, and whether the incident stops that room.
    pub(crate) affected_cells: Vec<(Cell, bool)>,
    /// The catalogue's index of each field that has arrived, and whether it does harm yet.
    pub(crate) fields: Vec<(usize, bool)>,
    /// The percentage of the scrap that is no longer to be found.
    pub(crate) picked_clean: i64,
    /// The great project has a use for haulers.
    pub(crate) needs_hauling: bool,
    /// The laws that are in force.
    pub(crate) laws: LawSet,
}

impl Modifiers {
    pub fn all(&self) -> &[Modifier] {
        &self.list
    }

    pub(crate) fn add(&mut self, source: Source, name: &Text, perks: &Perks, until: Option<Tick>) {
        if *perks != Perks::default() {
            self.list.push(Modifier { source, name: name.clone(), perks: perks.clone(), until });
        }
    }

    /// Adds what the scenario and the world's traits bring.
    pub(crate) fn add_world(&mut self, world: &World, is_won: bool) {
        let scenario = world.scenario();
        self.add(Source::Scenario, &scenario.name, &scenario.perks, None);
        if let Some(rising) = scenario.rising.as_ref().filter(|_| !is_won) {
            let percent =
                (world.date().day - 1).saturating_mul(*world.dials().winter) / *rising.days;
            self.add(Source::Rising, &rising.name, &rising.perks.scaled(percent), None);
        }
        world.traits().for_each(|one| self.add(Source::WorldTrait, &one.name, &one.perks, None));
    }

    pub fn can(&self, ability: Ability) -> bool {
        self.abilities.iter().any(|known| known.0 == ability)
    }

    pub fn has_no_trade(&self) -> bool {
        self.list.iter().any(|modifier| modifier.perks.no_trade)
    }

    pub(crate) fn require(&self, ability: Ability) -> Result<(), Refusal> {
        self.can(ability).then_some(()).ok_or(Refusal::Undiscovered)
    }

    /// If `ability` is known, adds a term named after its discovery that brings the sum to zero.
    pub(crate) fn cancel_by(&self, sum: &mut impl Tally, ability: Ability) {
        if let Some((_, name)) = self.abilities.iter().find(|known| known.0 == ability) {
            sum.add_for(Why::Named, name, -sum.total());
        }
    }

    /// 100 plus what every modifier adds, and never below zero. One modifier of -100 makes it zero.
    pub(crate) fn percent(&self, change: impl Fn(&Perks) -> i64) -> i64 {
        let mut changes = self.list.iter().map(|modifier| change(&modifier.perks));
        // No change is below -100, so a small bonus would otherwise outlast the deepest winter.
        let add = |sum: i64, change: i64| (change > -100).then_some(sum + change);
        changes.try_fold(100, add).unwrap_or(0).max(0)
    }

    /// Scales a sum by `percent`, with a term for each modifier.
    pub(crate) fn scale(&self, sum: &mut impl Tally, change: impl Fn(&Perks) -> i64) {
        let (plain, mut left) = (sum.total(), self.percent(&change) - 100);
        for modifier in &self.list {
            sum.add_for(Why::Named, &modifier.name, plain.percent(change(&modifier.perks)));
            left -= change(&modifier.perks);
        }
        sum.add(Why::Limit, plain.percent(left));
    }

    /// The Long Winter cuts gifts and deals as much as it cuts the rooms' output. Otherwise a few
    /// dwellers could live on them for ever.
    pub(crate) fn after_long_winter(&self, id: &ResourceId, units: i64) -> i64 {
        let change = self.long_winter.as_ref().map_or(0, |perks| perks.output_of(id));
        units * (100 + change).clamp(0, 100) / 100
    }

    /// Call it once the whole list is in.
    pub(crate) fn cut_income_in_long_winter(&mut self) {
        let mut list = mem::take(&mut self.list);
        for (id, income) in list.iter_mut().flat_map(|modifier| &mut modifier.perks.income) {
            *income = Int::clamped(self.after_long_winter(id, **income));
        }
        self.list = list;
    }

    pub(crate) fn stance(&self, world: &World, faction: &FactionId) -> Stance {
        let index = world.catalogue.factions.get_index_of(faction);
        Stance::of(index.map_or(0, |index| self.standings[index]), &world.catalogue)
    }

    pub(crate) fn is_affected(&self, room: &Room) -> bool {
        self.affected_cells.iter().any(|&(cell, _)| room.contains(cell))
    }

    pub(crate) fn is_halted(&self, room: &Room) -> bool {
        self.affected_cells.iter().find(|one| room.contains(one.0)).is_some_and(|one| one.1)
    }
}
