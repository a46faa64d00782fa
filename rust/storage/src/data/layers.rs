//! The game's data files with mods' files over them, and the catalogue that they come to.

use std::borrow::Cow;
use std::io::ErrorKind;

use gworld_vault::data::Finding;
use gworld_vault::{Catalogue, Table};
use serde_json::Value;

use super::assembly::{MOST_RETRIES, assemble};
use super::merging::{self, Field};
use super::{DataError, Source};
use crate::ReadError;
use crate::translation::Translation;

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
