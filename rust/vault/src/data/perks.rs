//! What a season, a friend, a decree or an old decision changes, for as long as it lasts.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{Bonus, Count, FieldId, Goods, IncidentId, PercentChange, ResourceId, Tables};
use crate::amount::Amount;
use crate::flaw::Flaw;
use crate::id::Map;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "perks: {output, usage, income, mood, …}")]
pub struct Perks {
    /// The change to what rooms make, in percent.
    pub output: Map<ResourceId, PercentChange>,
    /// The change to what rooms use and to the rations, in percent.
    pub usage: Map<ResourceId, PercentChange>,
    /// What comes in a day with no room's help.
    pub income: Map<ResourceId, Count>,
    pub mood: Bonus,
    pub arrivals: PercentChange,
    pub research: PercentChange,
    pub risks: Map<IncidentId, PercentChange>,
    /// Points of the door's strength.
    pub door: Int<-10_000, 10_000>,
    /// What is used in a day, ahead of every room.
    pub upkeep: Goods,
    /// What it adds to each field on the surface, of which a share comes down into the vault.
    pub surface: Map<FieldId, Bonus>,
    /// The change to the good that rooms do to each field, in percent. The harm stays the same.
    pub emission: Map<FieldId, PercentChange>,
    /// No trader comes, and no deal can be struck.
    pub no_trade: bool,
}

impl Perks {
    pub(crate) fn output_of(&self, id: &ResourceId) -> i64 {
        self.output.get(id).map_or(0, |change| **change)
    }

    pub(crate) fn usage_of(&self, id: &ResourceId) -> i64 {
        self.usage.get(id).map_or(0, |change| **change)
    }

    pub(crate) fn income_of(&self, id: &ResourceId) -> Amount {
        Amount::of(self.income.get(id).map_or(0, |income| **income))
    }

    pub(crate) fn upkeep_of(&self, id: &ResourceId) -> Amount {
        Amount::of(self.upkeep.get(id).map_or(0, |upkeep| **upkeep))
    }

    pub(crate) fn scaled(&self, percent: i64) -> Self {
        fn one<const MIN: i64, const MAX: i64>(of: Int<MIN, MAX>, percent: i64) -> Int<MIN, MAX> {
            Int::clamped(of.saturating_mul(percent) / 100)
        }
        let mut perks = self.clone();
        let changes = perks.output.values_mut().chain(perks.usage.values_mut());
        let changes = changes.chain(perks.risks.values_mut()).chain(perks.emission.values_mut());
        for change in changes.chain([&mut perks.arrivals, &mut perks.research]) {
            *change = one(*change, percent);
        }
        let goods = perks.income.values_mut().chain(perks.upkeep.values_mut());
        goods.for_each(|units| *units = one(*units, percent));
        perks.surface.values_mut().for_each(|value| *value = one(*value, percent));
        Self { mood: one(perks.mood, percent), door: one(perks.door, percent), ..perks }
    }

    pub(super) fn check(&self, key: &str, tables: &Tables) -> Result<(), Flaw> {
        let resources = tables.known_resources();
        let verdict = (resources.keys("output", &self.output))
            .and_then(|()| resources.keys("usage", &self.usage))
            .and_then(|()| resources.keys("income", &self.income))
            .and_then(|()| resources.keys("upkeep", &self.upkeep))
            .and_then(|()| tables.known_fields().keys("surface", &self.surface))
            .and_then(|()| tables.known_fields().keys("emission", &self.emission))
            .and_then(|()| tables.known_incidents().keys("risks", &self.risks));
        verdict.map_err(|flaw| flaw.inside(key))
    }
}
