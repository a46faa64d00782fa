//! Checked data, and each scenario's own view of it.

use std::ops::Deref;
use std::sync::Arc;

use index_vec::IndexVec;
use serde::{Deserialize, Serialize};

use super::{
    Count, Discovery, DiscoveryId, FieldId, Kind, KindId, ResourceId, SANDBOX, Scenario,
    ScenarioId, Table, Tables, Text,
};
use crate::flaw::Flaw;
use crate::id::Map;
use crate::index::ResourceIndex;

/// Checked data: every id in it names an entry.
///
/// It has what all scenarios share. A scenario with entries or goals of its own has another catalogue,
/// which `of_scenario` gives, so no rule needs to know that an entry can be missing from a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Catalogue {
    tables: Tables,
    own: Map<ScenarioId, Arc<Catalogue>>,
    /// The mods that went into it, in order.
    pub mods: Vec<ModStamp>,
    pub(crate) resource_ids: IndexVec<ResourceIndex, ResourceId>,
    pub(crate) field_ids: Vec<FieldId>,
}

/// What a save records of a mod.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a mod: {id, name, version}")]
pub struct ModStamp {
    /// The name of its folder, or of its zip without the extension.
    pub id: String,
    pub name: Text,
    pub version: String,
}

/// A flaw, and the table that it is in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    pub table: Table,
    pub flaw: Flaw,
}

impl Catalogue {
    /// Gives the first flaw, of data that has no entries for some scenarios only.
    pub fn new(tables: Tables) -> Result<Self, (Table, Flaw)> {
        Self::assemble(tables, Map::default()).map_err(|mut findings| {
            let Finding { table, flaw } = findings.swap_remove(0);
            (table, flaw)
        })
    }

    /// `own` has the tables of each scenario that has entries of its own. The error is never empty.
    pub fn assemble(
        shared: Tables,
        mut own: Map<ScenarioId, Tables>,
    ) -> Result<Self, Vec<Finding>> {
        let mut findings = Vec::new();
        let mut check = |tables: &Tables, plays: &dyn Fn(&ScenarioId) -> bool| {
            for table in Table::ALL {
                for flaw in tables.flaws(table, plays) {
                    // A shared entry is checked once for each scenario, and named once.
                    let is_same =
                        |old: &Finding| old.table == table && old.flaw.field == flaw.field;
                    if !findings.iter().any(is_same) {
                        findings.push(Finding { table, flaw });
                    }
                }
            }
        };
        check(&shared, &|id| !own.contains_key(id));
        own.iter().for_each(|(own_id, tables)| check(tables, &|id| id == own_id));
        if !findings.is_empty() {
            return Err(findings);
        }
        let own = shared.scenarios.iter().filter_map(|(id, scenario)| {
            let tables = own.swap_remove(id);
            let mut tables = tables.or_else(|| scenario.changes_data().then(|| shared.clone()))?;
            scenario.change_data(&mut tables);
            Some((id.clone(), Arc::new(Self::of_checked(tables))))
        });
        Ok(Self { own: own.collect(), ..Self::of_checked(shared) })
    }

    /// Stands in for data that could not be read. Nothing can be built from it, and nobody comes.
    pub fn empty() -> Self {
        let scenarios = Map::from_iter([(ScenarioId::new(SANDBOX), Scenario::default())]);
        Self::of_checked(Tables { scenarios, ..Tables::default() })
    }

    fn of_checked(mut tables: Tables) -> Self {
        derive_worths(&mut tables);
        Self {
            resource_ids: tables.resources.keys().cloned().collect(),
            field_ids: tables.fields.keys().cloned().collect(),
            own: Map::default(),
            mods: Vec::new(),
            tables,
        }
    }

    /// The data that a scenario is played on.
    pub fn of_scenario(&self, id: &str) -> &Self {
        self.own.get(id).map_or(self, |own| own)
    }

    pub(crate) fn shared_of_scenario(self: &Arc<Self>, id: &str) -> Arc<Self> {
        self.own.get(id).unwrap_or(self).clone()
    }

    /// This catalogue, and then each scenario's own.
    pub fn with_all_scenarios(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.own.values().map(|own| &**own))
    }

    /// The discoveries that rule this one out, whichever of the two names the other.
    pub fn rivals<'a>(&'a self, id: &'a DiscoveryId) -> impl Iterator<Item = &'a DiscoveryId> {
        let own = self.discoveries.get(id).map_or(&[][..], |entry| &entry.excludes);
        let is_rival = move |(other, entry): &(&DiscoveryId, &Discovery)| {
            entry.excludes.contains(id) || own.contains(other)
        };
        self.discoveries.iter().filter(is_rival).map(|(other, _)| other)
    }

    /// The kind that can take the place of `kind`.
    pub fn successor(&self, kind: &KindId) -> Option<&KindId> {
        self.kinds.iter().find(|(_, other)| other.replaces.as_ref() == Some(kind)).map(|(id, _)| id)
    }
}

impl Deref for Catalogue {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        &self.tables
    }
}

/// A resource with no worth gets half of the most that a room makes of it. Otherwise automatic staffing
/// would leave the first room of a chain empty.
fn derive_worths(tables: &mut Tables) {
    let worth = |tables: &Tables, id: &ResourceId| {
        let product = |kind: &Kind| -> i64 {
            let made = kind.rates.iter().filter(|rate| **rate.1 > 0);
            made.map(|(id, rate)| **rate * *tables.resources[id].worth).sum()
        };
        let users = tables.kinds.values().filter(|kind| kind.rate(id) < 0 && product(kind) > 0);
        users.map(|kind| (product(kind) / (-2 * kind.rate(id))).max(1)).max()
    };
    loop {
        let mut worthless = tables.resources.iter().filter(|one| *one.1.worth == 0);
        let Some((id, found)) =
            worthless.find_map(|(id, _)| Some((id.clone(), worth(tables, id)?)))
        else {
            return;
        };
        tables.resources[&id].worth = Count::clamped(found);
    }
}
