//! The game's data files with mods' files over them, and the catalogue that they come to.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::ErrorKind;

use gworld_vault::data::{Finding, ScenarioId, Tables};
use gworld_vault::{Catalogue, Map, Table};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::merging::{self, Field};
use super::{DataError, Source};
use crate::translation::Translation;
use crate::{ReadError, json};

/// So many broken entries of a file, or lines of translations, are taken out one by one to read the rest.
const MOST_RETRIES: usize = 10;

/// The data files of the game, or of one mod.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Layer {
    /// The mod's id.
    pub origin: Option<String>,
    files: [Option<Source>; Table::ALL.len()],
}

impl Layer {
    /// The game's own. `read` finds its files: an exported game has them in a pack.
    pub fn of_game(
        read: impl Fn(Table) -> Result<Vec<u8>, ReadError>,
    ) -> Result<Self, Vec<DataError>> {
        let (mut layer, mut errors) = (Self::default(), Vec::new());
        for table in Table::ALL {
            match read(table).and_then(|bytes| Source::parse(&bytes)) {
                Ok(source) => layer.set(table, source),
                Err(ReadError::Io(error))
                    if table.is_optional() && error.kind() == ErrorKind::NotFound => {}
                Err(cause) => errors.push(DataError { table, origin: None, cause }),
            }
        }
        if errors.is_empty() { Ok(layer) } else { Err(errors) }
    }

    pub fn of_mod(id: &str) -> Self {
        Self { origin: Some(id.into()), ..Self::default() }
    }

    pub fn set(&mut self, table: Table, source: Source) {
        self.files[table as usize] = Some(source);
    }

    pub fn get(&self, table: Table) -> Option<&Source> {
        self.files[table as usize].as_ref()
    }
}

/// The first layer is the game's, and each later one changes what those before it come to.
#[derive(Clone, Default)]
pub struct Layers<'a> {
    pub layers: Vec<&'a Layer>,
    pub translations: Vec<&'a Translation>,
}

/// A fault in the merged JSON, which is yet to be traced to a file.
type Fault = (Table, Field, String);

impl<'a> Layers<'a> {
    pub fn of(game: &'a Layer) -> Self {
        Self { layers: vec![game], translations: Vec::new() }
    }

    /// The error has every mistake that one reading can find, and is never empty.
    pub fn catalogue(&self) -> Result<Catalogue, Vec<DataError>> {
        let plain = Table::ALL.map(|table| self.merged(table));
        let untranslated = || {
            let place = |(table, field, message)| self.place(table, field, message);
            assemble(&plain).map_err(|faults| faults.into_iter().map(place).collect())
        };
        if !self.translations.iter().any(|one| one.has_data()) {
            return untranslated();
        }
        // A translator's slip, such as a lost brace, costs that line and not the whole game.
        let mut refused: Vec<(Table, Field)> = Vec::new();
        for _ in 0..MOST_RETRIES {
            let translated = Table::ALL.map(|table| {
                let mut value = plain[table as usize].clone().into_owned();
                let is_refused = |field: &[String]| {
                    refused.iter().any(|one| one.0 == table && field.starts_with(&one.1))
                };
                self.translations.iter().for_each(|one| one.apply(&mut value, &is_refused));
                Cow::Owned(value)
            });
            let before = refused.len();
            match assemble(&translated) {
                Ok(catalogue) => return Ok(catalogue),
                Err(faults) => refused.extend(
                    (faults.into_iter().map(|(table, field, _)| (table, field)))
                        .filter(|one| !refused.contains(one))
                        .collect::<Vec<_>>(),
                ),
            }
            if refused.len() == before {
                break;
            }
        }
        untranslated()
    }

    /// What a designer can hardly have meant. `has_picture` is as for `Catalogue::doubts`.
    pub fn doubts(
        &self,
        catalogue: &Catalogue,
        has_picture: impl Fn(&str) -> bool,
    ) -> Vec<DataError> {
        let place =
            |Finding { table, flaw }| self.place(table, flaw.field, flaw.problem.to_string());
        catalogue.doubts(has_picture).into_iter().map(place).collect()
    }

    /// One table, as all the layers leave it.
    pub fn merged(&self, table: Table) -> Cow<'a, Value> {
        let mut layers = self.layers.iter().map(|layer| layer.get(table).map(Source::value));
        let empty = || Cow::Owned(Value::Object(Default::default()));
        let mut merged = layers.next().flatten().map_or_else(empty, Cow::Borrowed);
        layers.flatten().for_each(|change| merging::patch(merged.to_mut(), change));
        merged
    }

    /// Blames the last of the layers that have most of the field.
    fn place(&self, table: Table, field: Field, message: String) -> DataError {
        let sources = self.layers.iter().filter_map(|layer| Some((layer, layer.get(table)?)));
        match sources.max_by_key(|(_, source)| source.depth_of(&field)) {
            Some((layer, source)) => {
                let cause = ReadError::Damaged(source.mistake(field, message));
                DataError { table, origin: layer.origin.clone(), cause }
            }
            None => DataError { table, origin: None, cause: ReadError::Empty },
        }
    }
}

fn assemble(values: &[Cow<Value>; Table::ALL.len()]) -> Result<Catalogue, Vec<Fault>> {
    let fault = |table, (field, message)| vec![(table, field, message)];
    let scenarios = merging::inherit(&values[Table::Scenarios as usize]);
    let scenarios = scenarios.map_err(|error| fault(Table::Scenarios, error))?;
    // For each table, the scenarios that have a version of their own.
    let mut named = Table::ALL.map(|_| BTreeSet::new());
    let is_marked = Table::ALL.map(|table| {
        table != Table::Scenarios && merging::names_scenarios(&values[table as usize])
    });
    for table in Table::ALL.into_iter().filter(|&table| is_marked[table as usize]) {
        merging::note_scenarios(&values[table as usize], &scenarios, &mut named[table as usize])
            .map_err(|error| fault(table, error))?;
    }
    let value_of = |table, scenario| match &*values[table as usize] {
        _ if table == Table::Scenarios => Cow::Borrowed(&scenarios),
        value if is_marked[table as usize] => Cow::Owned(merging::in_scenario(value, scenario)),
        value => Cow::Borrowed(value),
    };
    let shared = read_tables(&Tables::default(), |table| Some(value_of(table, None)))?;
    let own = BTreeSet::from_iter(named.iter().flatten()).into_iter().map(|&id| {
        let own = |table| named[table as usize].contains(id).then(|| value_of(table, Some(id)));
        Ok((ScenarioId::new(id), read_tables(&shared, own)?))
    });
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

/// A table for which `value_of` gives nothing is taken from `base`.
fn read_tables<'a>(
    base: &Tables,
    value_of: impl Fn(Table) -> Option<Cow<'a, Value>>,
) -> Result<Tables, Vec<Fault>> {
    fn read<T: DeserializeOwned + Default>(
        table: Table,
        value: &Value,
        faults: &mut Vec<Fault>,
    ) -> T {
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
            faults.extend((taken.is_some() || round == 0).then_some((table, field, message)));
            if taken.is_none() {
                break;
            }
        }
        T::default()
    }
    let mut faults = Vec::new();
    macro_rules! tables {
        ($($field:ident: $table:ident),*) => {
            Tables { $($field: match value_of(Table::$table) {
                Some(value) => read(Table::$table, &value, &mut faults),
                None => base.$field.clone(),
            }),* }
        };
    }
    let tables = tables! {
        resources: Resources, skills: Skills, deposits: Deposits, traits: Traits, names: Names,
        kinds: Kinds, rules: Rules, scenarios: Scenarios, weather: Weather, incidents: Incidents,
        factions: Factions, discoveries: Discoveries, items: Items, events: Events,
        objectives: Objectives, campaign: Campaign, ruins: Ruins, expeditions: Expeditions,
        fields: Fields, acts: Acts, pasts: Pasts, moments: Moments, thoughts: Thoughts,
        wishes: Wishes, charter: Laws, world_traits: WorldTraits, achievements: Achievements
    };
    if faults.is_empty() { Ok(tables) } else { Err(faults) }
}
