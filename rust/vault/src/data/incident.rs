//! `incidents.json`. `docs/designers/campaign-data.md` says what each number does.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{
    Band, Count, DepositId, FieldId, Goods, Hours, IncidentId, Percent, Positive, ResourceId,
    SkillId, Tables, Text, check_each,
};
use crate::flaw::{Flaw, check_rule, inside};
use crate::id::Map;

type Factor = Int<0, 1000>;

sections! {
    IncidentRules {
        pressure: PressureRules,
        fighting: FightingRules,
        upkeep: UpkeepRules,
        door: GateRules,
        kinds: Map<IncidentId, IncidentKind>,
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
    FightingRules {
        pace: Count,
        fit: Percent,
        retreat: Percent,
        most_fighters: Int<1, 20>,
        spreads_from: Factor,
        /// How many more fighters one rally sends.
        #[serde(default)]
        squad: Int<1, 20>,
    }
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
    pub drains: Map<ResourceId, Percent>,
    #[serde(default)]
    pub spoils: Map<ResourceId, Count>,
    /// The price of buying it off, as a percentage of its strength.
    pub ransom: Option<Factor>,
    pub remedy: Option<Remedy>,
    /// A room in which it runs its course unbeaten loses a cell.
    #[serde(default)]
    pub ruins: bool,
    /// The harm that it then does to each dweller who works or sleeps there.
    #[serde(default)]
    pub toll: Percent,
}

/// Something to spend, which ends an incident in one room at once.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a remedy: {name, cost}")]
pub struct Remedy {
    pub name: Text,
    /// The cost at the kind's `strength`. It follows the strength that is left in the room.
    pub cost: Goods,
}

/// What a field adds to a room's risk.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a field's cause: {band, per_unit}")]
pub struct FieldCause {
    /// The values that add nothing.
    pub band: Band,
    /// The percentage that each unit outside the band adds.
    pub per_unit: Factor,
}

/// What each cause adds to the risk when that cause is at its worst, in percent.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "causes: {strain, wear, neighbours, sites, …}")]
pub struct Causes {
    pub strain: Factor,
    pub wear: Factor,
    pub neighbours: Factor,
    pub sites: Map<DepositId, Factor>,
    pub unstored: Map<ResourceId, Factor>,
    pub crowding: Factor,
    pub enmity: Factor,
    pub fields: Map<FieldId, FieldCause>,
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
        inside("causes", tables.known_fields().keys("fields", &self.causes.fields))?;
        for (id, cause) in &self.causes.fields {
            inside("causes", inside("fields", inside(id, cause.band.check("band"))))?;
        }
        if let Some(Remedy { name, cost }) = &self.remedy {
            inside("remedy", name.check("name").and(resources.keys("cost", cost)))?;
        }
        resources.keys("drains", &self.drains).and(resources.keys("spoils", &self.spoils))
    }
}
