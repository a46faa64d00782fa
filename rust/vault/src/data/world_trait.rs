//! An entry of `world_traits.json`, and how a seed draws some.

use gworld_basics::dice::Dice;
use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{
    Consequences, DepositId, PercentChange, Perks, ScenarioId, Tables, Text, WorldTraitId,
};
use crate::flaw::{Flaw, inside};
use crate::id::{Map, seed_from_text};

/// Something about one game's world that gives with one hand and takes with the other.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a world trait: {name, description, perks, start, …}")]
pub struct WorldTrait {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    /// What is in force for the whole game.
    #[serde(default)]
    pub perks: Perks,
    /// What happens at the founding.
    #[serde(default)]
    pub start: Consequences,
    /// The founders that it adds.
    #[serde(default)]
    pub dwellers: Int<0, 100>,
    /// The change to the number of each deposit's veins, in percent.
    #[serde(default)]
    pub veins: Map<DepositId, PercentChange>,
    /// The traits that are never drawn with it. Only one of the two needs to name the other.
    #[serde(default)]
    pub excludes: Vec<WorldTraitId>,
    /// The scenarios that never draw it.
    #[serde(default)]
    pub except: Vec<ScenarioId>,
}

impl WorldTrait {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check("name").and(self.perks.check("perks", tables))?;
        inside("start", self.start.check_plain(tables))?;
        tables.known_deposits().keys("veins", &self.veins)?;
        tables.known_world_traits().list("excludes", &self.excludes)?;
        tables.known_scenarios().list("except", &self.except)
    }
}

impl Tables {
    /// The world traits that a seed gives a scenario, in the data's order.
    pub fn drawn_traits(&self, scenario: &str, seed: u64) -> Vec<WorldTraitId> {
        let count = self.scenarios.get(scenario).map_or(0, |one| *one.world_traits as usize);
        let mut pool = Vec::from_iter(self.traits_for(scenario));
        Dice::new(seed ^ seed_from_text("world traits")).shuffle(&mut pool);
        let mut drawn: Vec<&WorldTraitId> = Vec::new();
        for id in pool {
            if drawn.len() < count && drawn.iter().all(|other| self.go_together(id, other)) {
                drawn.push(id);
            }
        }
        self.world_traits.keys().filter(|id| drawn.contains(id)).cloned().collect()
    }

    /// The world traits that a scenario can draw.
    pub fn traits_for(&self, scenario: &str) -> impl Iterator<Item = &WorldTraitId> {
        let fits = move |entry: &WorldTrait| entry.except.iter().all(|id| id.as_str() != scenario);
        self.world_traits.iter().filter(move |(_, entry)| fits(entry)).map(|(id, _)| id)
    }

    /// Tells whether a seed can draw both of two world traits.
    pub fn go_together(&self, one: &WorldTraitId, other: &WorldTraitId) -> bool {
        let names = |one: &WorldTraitId, other| self.world_traits[one].excludes.contains(other);
        !names(one, other) && !names(other, one)
    }
}
