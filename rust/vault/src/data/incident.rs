//! `incidents.json`. `docs/designers/campaign-data.md` says what each number does.

use gworld_basics::whole::Int;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{
    Count, DepositId, Hours, IncidentId, Percent, Positive, ResourceId, SkillId, Tables, Text,
    check_each,
};
use crate::flaw::{Flaw, check_rule, inside};

type Factor = Int<0, 1000>;

sections! {
    IncidentRules {
        pressure: PressureRules,
        fighting: FightingRules,
        upkeep: UpkeepRules,
        door: GateRules,
        kinds: IndexMap<IncidentId, IncidentKind>,
    }
    PressureRules {
        base: Factor,
        wealth_per_point: Positive,
        most: Factor,
        dweller_worth: Count,
        least_dwellers: Count,
        quiet_hours: Hours,
        setback_hours: Hours,
        mourning_hours: Hours,
    }
    FightingRules { pace: Count, fit: Percent, retreat: Percent, most_fighters: Int<1, 20>, spreads_from: Factor }
    UpkeepRules { wear: Percent, service: Count, worn: Percent }
    GateRules { deterrence: Percent, battering: Factor, levels: Vec<GateLevel> }
    GateLevel { cost: Count, strength: Count }
}

/// A kind of incident.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an incident: {name, risk, causes, spread, strength, …}")]
pub struct IncidentKind {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    #[serde(default)]
    pub advice: Text,
    #[serde(default)]
    pub from_day: Count,
    /// What its meter gains in a day with no cause to help it. At 100 it breaks out.
    pub risk: Percent,
    #[serde(default)]
    pub causes: Causes,
    pub spread: Spread,
    pub spread_hours: Int<1, 1000>,
    #[serde(default)]
    pub warning_hours: Hours,
    /// After this many hours in a room, the incident ends there even if nobody has beaten it.
    pub hours: Int<1, 1000>,
    pub strength: Positive,
    #[serde(default)]
    pub growth: Percent,
    /// The percentage of its strength that it loses in an hour in a sealed room.
    #[serde(default)]
    pub sealed: Percent,
    pub skill: SkillId,
    pub fighters: Int<0, 20>,
    #[serde(default)]
    pub blow: Percent,
    #[serde(default)]
    pub blows: Int<0, 100>,
    #[serde(default)]
    pub infects: Percent,
    #[serde(default)]
    pub halts: bool,
    /// How long a room stays out of use afterwards, as a percentage of how long the incident was in
    /// it.
    #[serde(default)]
    pub repair: Factor,
    /// The percentage of a stock that it takes in an hour, for each affected room.
    #[serde(default)]
    pub drains: IndexMap<ResourceId, Percent>,
    #[serde(default)]
    pub spoils: IndexMap<ResourceId, Count>,
    /// The price of buying it off, as a percentage of its strength.
    pub ransom: Option<Factor>,
}

/// What each cause adds to the risk when that cause is at its worst, in percent.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "causes: {strain, wear, neighbours, sites, …}")]
pub struct Causes {
    pub strain: Factor,
    pub wear: Factor,
    pub neighbours: Factor,
    pub sites: IndexMap<DepositId, Factor>,
    pub unstored: IndexMap<ResourceId, Factor>,
    pub crowding: Factor,
    pub enmity: Factor,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Spread {
    Up,
    Down,
    Cable,
    Vents,
    Contact,
    /// It comes through the door, and moves instead of multiplying.
    March,
}

impl IncidentRules {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        let has_door = !self.door.levels.is_empty() || self.kinds.is_empty();
        inside("door", check_rule("levels", has_door, "the door needs a first level"))?;
        let is_sound = self.fighting.retreat <= self.fighting.fit;
        inside("fighting", check_rule("retreat", is_sound, "must not be above `fit`"))?;
        inside("kinds", check_each(&self.kinds, |kind| kind.check(tables)))
    }
}

impl IncidentKind {
    /// Raiders come through the door, and move from room to room instead of multiplying.
    pub fn is_raid(&self) -> bool {
        self.spread == Spread::March
    }

    fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        let resources = tables.known_resources();
        self.name.check("name")?;
        tables.known_skills().id("skill", &self.skill)?;
        inside("causes", tables.known_deposits().keys("sites", &self.causes.sites))?;
        inside("causes", resources.keys("unstored", &self.causes.unstored))?;
        resources.keys("drains", &self.drains).and(resources.keys("spoils", &self.spoils))
    }
}
