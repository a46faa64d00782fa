//! The entries of `discoveries.json` and `items.json`.

use std::hash::Hash;

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{
    Bonus, Count, DiscoveryId, Edge, Goods, IncidentId, Percent, PercentChange, Perks, Positive,
    ResourceId, SkillId, Tables, Text,
};
use crate::flaw::{Flaw, check_rule, inside};
use crate::id::Map;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a discovery: {name, description, cost, after, …}")]
pub struct Discovery {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    /// The points that researching it takes. With none, it can't be researched and can only be found.
    pub cost: Option<Positive>,
    #[serde(default)]
    pub after: Vec<DiscoveryId>,
    /// Once this or one of those is known, the other can't be researched.
    #[serde(default)]
    pub excludes: Vec<DiscoveryId>,
    /// What it gives for good.
    #[serde(default)]
    pub perks: Perks,
    #[serde(default)]
    pub gives: Vec<Ability>,
    #[serde(default)]
    pub forecast_days: Int<0, 30>,
    /// Perks that the player switches on and off.
    pub decree: Option<Perks>,
    #[serde(default)]
    pub suppresses: Map<IncidentId, Suppression>,
    pub converts: Option<Conversion>,
    #[serde(default)]
    pub floors: Int<0, 10>,
    #[serde(default)]
    pub unattended: Percent,
}

/// A rule that a discovery changes. `docs/designers/campaign-data.md` describes each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    Sealing,
    RemoteTrade,
    Parley,
    FreeMoves,
    HomeCare,
    QuietWalls,
    Drilling,
    SelfService,
    SafeRush,
    Revival,
    FreeSurveys,
}

/// An automatic defence against one kind of incident: its strength, and what it uses, in an hour.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a suppression: {strength, uses}")]
pub struct Suppression {
    pub strength: Count,
    #[serde(default)]
    pub uses: Goods,
}

/// What a full store would spill becomes something else.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a conversion: {from, to, percent}")]
pub struct Conversion {
    pub from: ResourceId,
    pub to: ResourceId,
    pub percent: Percent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Tool,
    Weapon,
    Outfit,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::Tool, Self::Weapon, Self::Outfit];
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an item: {name, slot, cost, work, …}")]
pub struct Item {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    pub slot: Slot,
    #[serde(default)]
    pub cost: Goods,
    /// The work that making it takes. With none, it can't be made and can only be found.
    pub work: Option<Positive>,
    pub discovery: Option<DiscoveryId>,
    #[serde(default)]
    pub effort: Map<SkillId, Bonus>,
    /// What it adds to a fighter's blows, in percent.
    #[serde(default)]
    pub might: Map<IncidentId, PercentChange>,
    /// The share of a blow that it stops.
    #[serde(default)]
    pub armour: Percent,
    #[serde(default)]
    pub mood: Bonus,
    #[serde(default)]
    pub illness: PercentChange,
    #[serde(default)]
    pub ruins: Edge,
    /// The flares, smoke and traps that its owner takes on each expedition.
    #[serde(default)]
    pub pouch: gworld_ruins::Tally,
}

impl Discovery {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        let resources = tables.known_resources();
        self.name.check("name")?;
        let own = tables.discoveries.values().position(|other| std::ptr::eq(other, self));
        for (index, id) in self.after.iter().enumerate() {
            // Naming only earlier discoveries keeps the tree free of loops.
            let is_earlier = Some(inside("after", tables.known_discoveries().id(index, id))?) < own;
            inside("after", check_rule(index, is_earlier, "must come earlier in the file"))?;
        }
        tables.known_discoveries().list("excludes", &self.excludes)?;
        self.perks.check("perks", tables)?;
        self.decree.iter().try_for_each(|perks| perks.check("decree", tables))?;
        tables.known_incidents().keys("suppresses", &self.suppresses)?;
        for (id, suppression) in &self.suppresses {
            inside("suppresses", inside(id, resources.keys("uses", &suppression.uses)))?;
        }
        if let Some(Conversion { from, to, .. }) = &self.converts {
            inside("converts", resources.id("from", from).and(resources.id("to", to)))?;
            inside("converts", check_rule("to", from != to, "must differ from `from`"))?;
        }
        Ok(())
    }
}

impl Item {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check("name")?;
        tables.known_resources().keys("cost", &self.cost)?;
        tables.known_discoveries().maybe("discovery", &self.discovery)?;
        tables.known_skills().keys("effort", &self.effort)?;
        inside("ruins", self.ruins.check())?;
        let has_only_tools = self.pouch.keys().all(|thing| thing.is_tool());
        check_rule("pouch", has_only_tools, "holds only flare, smoke and trap")?;
        tables.known_incidents().keys("might", &self.might)
    }
}
