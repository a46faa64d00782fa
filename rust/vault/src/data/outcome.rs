//! What an answer or an objective brings about.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{
    Bonus, Count, FactionId, Hours, IncidentId, ItemId, Perks, ResourceId, RoleId, SkillId, Tables,
    Text, TraitId,
};
use crate::flaw::{Flaw, Known, check_rule, inside};
use crate::id::Map;

pub type Gain = Int<-100_000, 100_000>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an outcome: {stocks, standing, items, cast, …}")]
pub struct Consequences {
    pub stocks: Map<ResourceId, Gain>,
    pub standing: Map<FactionId, Int<-200, 200>>,
    /// What it adds to the strength with which each faction faces the winter.
    pub strength: Map<FactionId, Int<-100, 100>>,
    /// An immediate change to everyone's mood, which then drifts back.
    pub mood: Bonus,
    pub research: Gain,
    pub items: Map<ItemId, Count>,
    /// Loads of the great project, delivered for nothing.
    pub loads: Int<0, 100>,
    pub cast: Map<RoleId, Fate>,
    pub incident: Option<Threat>,
    pub lasting: Option<Lasting>,
}

/// What happens to one person of a decision's cast.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a fate: {health, skills, trait, ill, joins, leaves}"
)]
pub struct Fate {
    /// A change to their health. It never kills them.
    pub health: Int<-100, 100>,
    pub skills: Map<SkillId, Int<-10, 10>>,
    #[serde(rename = "trait")]
    pub gains: Option<TraitId>,
    pub ill: bool,
    pub joins: bool,
    pub leaves: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an incident to come: {kind, faction, hours}")]
pub struct Threat {
    pub kind: IncidentId,
    pub faction: Option<FactionId>,
    pub hours: Hours,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a lasting effect: {name, days, perks}")]
pub struct Lasting {
    pub name: Text,
    /// How many days it lasts. With none, it lasts for ever.
    pub days: Option<Int<1, 10_000>>,
    pub perks: Perks,
}

impl Threat {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        tables.known_incidents().id("kind", &self.kind)?;
        tables.known_factions().maybe("faction", &self.faction)
    }
}

impl Consequences {
    /// The whole units that the stocks gain, or below zero lose, at `scale` percent.
    pub fn gains(&self, scale: i64) -> Map<ResourceId, i64> {
        self.stocks.iter().map(|(id, gain)| (id.clone(), **gain * scale / 100)).collect()
    }

    /// Checks a reward, which has no cast and can have no lasting effect.
    pub(crate) fn check_plain(&self, tables: &Tables) -> Result<(), Flaw> {
        self.check::<()>(tables, &Map::default())?;
        check_rule("lasting", self.lasting.is_none(), "only an answer to an event can have one")
    }

    pub(super) fn check<Role>(
        &self,
        tables: &Tables,
        cast: &Map<RoleId, Role>,
    ) -> Result<(), Flaw> {
        tables.known_resources().keys("stocks", &self.stocks)?;
        tables.known_factions().keys("standing", &self.standing)?;
        tables.known_factions().keys("strength", &self.strength)?;
        tables.known_items().keys("items", &self.items)?;
        Known("role", cast).keys("cast", &self.cast)?;
        for (role, fate) in &self.cast {
            let verdict = (tables.known_skills().keys("skills", &fate.skills))
                .and(tables.known_traits().maybe("trait", &fate.gains));
            inside("cast", inside(role, verdict))?;
        }
        inside("incident", self.incident.iter().try_for_each(|threat| threat.check(tables)))?;
        if let Some(lasting) = &self.lasting {
            inside(
                "lasting",
                lasting.name.check("name").and(lasting.perks.check("perks", tables)),
            )?;
        }
        Ok(())
    }
}
