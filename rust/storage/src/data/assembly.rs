//! From the merged JSON of the data to a catalogue, with a version of the tables for each scenario.

use std::borrow::{Borrow, Cow};
use std::collections::BTreeSet;
use std::hash::Hash;

use gworld_vault::data::{Finding, ScenarioId, Tables};
use gworld_vault::{Catalogue, Map, Table};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::merging::{self, Field};
use crate::json;

/// So many broken entries of a file, or lines of translations, are taken out one by one to read the rest.
pub(super) const MOST_RETRIES: usize = 10;

/// A fault in the merged JSON, which is yet to be traced to a file.
type Fault = (Table, Field, String);
type PerTable<T> = [T; Table::ALL.len()];

pub(super) fn assemble(values: &PerTable<Cow<Value>>) -> Result<Catalogue, Vec<Fault>> {
    let fault = |table, (field, message)| vec![(table, field, message)];
    let scenarios = merging::inherit(&values[Table::Scenarios as usize]);
    let scenarios = scenarios.map_err(|error| fault(Table::Scenarios, error))?;
    let mut files =
        values.each_ref().map(|value| File { value, marked: BTreeSet::new(), scenarios: None });
    files[Table::Scenarios as usize].value = &scenarios;
    for (table, file) in Table::ALL.into_iter().zip(&mut files) {
        if table != Table::Scenarios && merging::names_scenarios(file.value) {
            merging::note_scenarios(file.value, &scenarios, file.scenarios.insert(BTreeSet::new()))
                .map_err(|error| fault(table, error))?;
            let entries = file.value.as_object().into_iter().flatten();
            file.marked =
                entries.filter(|one| merging::names_scenarios(one.1)).map(|one| &**one.0).collect();
        }
    }
    let read =
        |scenario, shared| Reader { files: &files, scenario, faults: Vec::new() }.tables(shared);
    let nothing = Tables::default();
    let shared = read(None, &nothing)?;
    let named = BTreeSet::from_iter(files.iter().flat_map(|file| file.scenarios.iter().flatten()));
    let own = named.into_iter().map(|&id| Ok((ScenarioId::new(id), read(Some(id), &shared)?)));
    let written = |(table, field, message): Fault| {
        (table, merging::as_written(&values[table as usize], field), message)
    };
    let own = own.collect::<Result<Map<_, _>, Vec<Fault>>>();
    let own = own.map_err(|faults| Vec::from_iter(faults.into_iter().map(written)))?;
    Catalogue::assemble(shared, own).map_err(|findings| {
        let fault = |Finding { table, flaw }| (table, flaw.field, flaw.problem.to_string());
        findings.into_iter().map(fault).map(written).collect()
    })
}

struct File<'a> {
    value: &'a Value,
    /// The keys of the entries that name a scenario.
    marked: BTreeSet<&'a str>,
    /// The scenarios that have a version of it, if anything in it is marked for scenarios.
    scenarios: Option<BTreeSet<&'a str>>,
}

/// Reads the tables of one scenario, or with none, what all of them share.
struct Reader<'a> {
    files: &'a PerTable<File<'a>>,
    scenario: Option<&'a str>,
    faults: Vec<Fault>,
}

impl Reader<'_> {
    fn tables(mut self, shared: &Tables) -> Result<Tables, Vec<Fault>> {
        macro_rules! tables {
            ($($field:ident: $read:ident($table:ident)),*) => {
                Tables { $($field: self.$read(Table::$table, &shared.$field)),* }
            };
        }
        let tables = tables! {
            resources: whole(Resources), skills: whole(Skills), deposits: whole(Deposits),
            traits: whole(Traits), names: whole(Names), kinds: by_entry(Kinds), rules: whole(Rules),
            scenarios: whole(Scenarios), weather: whole(Weather), incidents: whole(Incidents),
            factions: whole(Factions), discoveries: whole(Discoveries), items: whole(Items),
            events: by_entry(Events), objectives: whole(Objectives), campaign: whole(Campaign),
            ruins: whole(Ruins), expeditions: whole(Expeditions), fields: whole(Fields),
            acts: whole(Acts), pasts: whole(Pasts), moments: whole(Moments),
            thoughts: whole(Thoughts), wishes: whole(Wishes), charter: whole(Laws),
            world_traits: whole(WorldTraits), achievements: whole(Achievements)
        };
        if self.faults.is_empty() { Ok(tables) } else { Err(self.faults) }
    }

    fn whole<T: DeserializeOwned + Default + Clone>(&mut self, table: Table, shared: &T) -> T {
        let file = &self.files[table as usize];
        match (self.scenario, &file.scenarios) {
            (None, None) => self.read(table, file.value),
            (None, Some(_)) => self.read(table, &merging::in_scenario(file.value, None)),
            _ if self.has_own(table) => {
                self.read(table, &merging::in_scenario(file.value, self.scenario))
            }
            _ => shared.clone(),
        }
    }

    /// The same as `whole`, and quicker for a large table: an entry that all scenarios share is read once.
    fn by_entry<Id, Entry>(&mut self, table: Table, shared: &Map<Id, Entry>) -> Map<Id, Entry>
    where
        Id: DeserializeOwned + Borrow<str> + Clone + Hash + Eq,
        Entry: DeserializeOwned + Clone,
    {
        if self.scenario.is_some() && !self.has_own(table) {
            return shared.clone();
        }
        let (file, scenario) = (&self.files[table as usize], self.scenario);
        let read = |(key, value): (&String, &Value)| {
            let is_marked = file.marked.contains(key.as_str());
            if let Some((id, entry)) = shared.get_key_value(key.as_str()).filter(|_| !is_marked) {
                return Some((id.clone(), entry.clone()));
            }
            let own = is_marked.then(|| merging::in_scenario(value, scenario));
            let id = json::from_value(&key.as_str().into()).ok()?;
            Some((id, json::from_value(own.as_ref().unwrap_or(value)).ok()?))
        };
        let entries = merging::plain_entries(file.value).and_then(|entries| {
            entries.iter().filter(|one| merging::exists_in(one.1, scenario)).map(read).collect()
        });
        // It is `whole` that names the mistakes.
        entries.unwrap_or_else(|| self.whole(table, shared))
    }

    fn has_own(&self, table: Table) -> bool {
        let named = self.files[table as usize].scenarios.as_ref();
        self.scenario.zip(named).is_some_and(|(id, named)| named.contains(id))
    }

    fn read<T: DeserializeOwned + Default>(&mut self, table: Table, value: &Value) -> T {
        let mut rest = Cow::Borrowed(value);
        // Reading stops at a mistake, so its entry is taken out to find the next.
        for round in 0..MOST_RETRIES {
            let (field, message) = match json::from_value(&rest) {
                Ok(read) => return read,
                Err(error) => error,
            };
            let entries = rest.to_mut().as_object_mut();
            let taken = field.first().zip(entries).and_then(|(key, all)| all.shift_remove(key));
            // After the first round, a section may be missing only because it was taken out.
            self.faults.extend((taken.is_some() || round == 0).then_some((table, field, message)));
            if taken.is_none() {
                break;
            }
        }
        T::default()
    }
}
