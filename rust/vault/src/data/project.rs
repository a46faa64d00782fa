//! The great project, which is a section of `campaign.json`.

use std::collections::BTreeSet;

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{
    ChoiceId, Count, DesignId, Goods, Hours, Perks, Positive, Tables, Text, When, check_each,
};
use crate::flaw::{Flaw, TWICE, check_rule, each, inside};
use crate::id::Map;

sections! {
    Project { name: Text, description: Text, stages: Vec<Stage>, finale: Option<Finale> }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a stage: {name, when, loads, hours, cost, perks}")]
pub struct Stage {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    #[serde(default)]
    pub when: When,
    pub loads: Int<1, 1000>,
    /// The least time that one load takes to go up. `work` and `cost` are for one load too.
    pub hours: Hours,
    /// The hauling that it takes, which is done by the crews of rooms that haul.
    #[serde(default)]
    pub work: Count,
    pub cost: Goods,
    /// What the stage gives the vault once it is built.
    #[serde(default)]
    pub perks: Perks,
    /// The player settles each of these before the stage's first load.
    #[serde(default)]
    pub choices: Map<ChoiceId, Choice>,
}

/// A question about a stage, of whose designs the player takes one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a choice: {name, designs}")]
pub struct Choice {
    pub name: Text,
    pub designs: Map<DesignId, Design>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a design: {name, when, price, cost, perks}")]
pub struct Design {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    #[serde(default)]
    pub when: When,
    /// It is paid once, on choosing.
    #[serde(default)]
    pub price: Goods,
    /// It is added to the cost of each of the stage's loads.
    #[serde(default)]
    pub cost: Goods,
    /// What it gives the vault once the stage is built.
    #[serde(default)]
    pub perks: Perks,
}

/// After the last stage, the project is charged, and then the player throws the switch.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a finale: {name, hours, work, uses, leak}")]
pub struct Finale {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    /// How long charging takes with a full crew.
    pub hours: Int<1, 10_000>,
    /// The hauling in a day that makes a full crew.
    pub work: Positive,
    /// What charging uses in a day, ahead of every room.
    pub uses: Goods,
    /// The points of charge, out of 100, that it loses in a day while it isn't supplied.
    #[serde(default)]
    pub leak: Count,
}

impl Stage {
    /// The designs of all its choices.
    pub fn designs(&self) -> impl Iterator<Item = (&DesignId, &Design)> {
        self.choices.values().flat_map(|choice| &choice.designs)
    }
}

impl Project {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        let (resources, mut seen) = (tables.known_resources(), BTreeSet::new());
        let check_design = |design: &Design| {
            design.name.check("name").and(design.when.check(tables))?;
            resources.keys("price", &design.price).and(resources.keys("cost", &design.cost))?;
            design.perks.check("perks", tables)
        };
        let check_choice = |choice: &Choice| {
            choice.name.check("name")?;
            check_rule("designs", !choice.designs.is_empty(), "there is at least one")?;
            inside("designs", check_each(&choice.designs, check_design))
        };
        each("stages", &self.stages, |stage| {
            stage.name.check("name").and(stage.when.check(tables))?;
            resources.keys("cost", &stage.cost).and(stage.perks.check("perks", tables))?;
            inside("choices", check_each(&stage.choices, check_choice))?;
            let mut ids = stage.designs().map(|(id, _)| id);
            inside("choices", ids.try_for_each(|id| check_rule(id, seen.insert(id), TWICE)))
        })?;
        let check_finale =
            |finale: &Finale| finale.name.check("name").and(resources.keys("uses", &finale.uses));
        inside("finale", self.finale.iter().try_for_each(check_finale))
    }
}
