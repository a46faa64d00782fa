//! A designer's changes to the data, held apart from the files until they are saved.

use std::collections::BTreeMap;
use std::path::PathBuf;

use gworld_vault::{Catalogue, Table};
use indexmap::IndexMap;
use serde_json::{Map, Value};

use super::rewrite::rewrite;
use super::source::SCHEMA_KEY;
use super::{DataError, Layer, Layers, Source, file_name, first, merging};
use crate::{ReadError, WriteError, files};

const BOM: &str = "\u{feff}";

#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error(transparent)]
    Data(#[from] DataError),
    #[error(transparent)]
    Write(#[from] WriteError),
}

/// It reads the files afresh each time, so what is edited there by hand meanwhile is kept.
#[derive(Clone)]
pub struct Draft {
    folder: PathBuf,
    /// With a mod's folder, the game's files stay as they are, and the mod's get what differs from them.
    pub mod_folder: Option<PathBuf>,
    /// For each table, its new entries by their keys. `None` removes one.
    changes: BTreeMap<usize, IndexMap<String, Option<Value>>>,
}

impl Draft {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, mod_folder: None, changes: BTreeMap::new() }
    }

    /// The entries as they would be read: unchecked, and with no defaults filled in.
    pub fn table(&self, table: Table) -> Result<Map<String, Value>, DataError> {
        let mut entries = self.saved(table)?;
        for (key, entry) in self.changes.get(&(table as usize)).into_iter().flatten() {
            match entry {
                Some(entry) => entries.insert(key.clone(), entry.clone()),
                None => entries.shift_remove(key),
            };
        }
        Ok(entries)
    }

    pub fn set_entry(&mut self, table: Table, key: &str, entry: Option<Value>) {
        let is_as_saved = self.saved(table).is_ok_and(|saved| saved.get(key) == entry.as_ref());
        let changes = self.changes.entry(table as usize).or_default();
        if is_as_saved {
            changes.shift_remove(key);
        } else {
            changes.insert(key.into(), entry);
        }
        self.changes.retain(|_, changes| !changes.is_empty());
    }

    /// The entries that saving would change.
    pub fn unsaved(&self) -> impl Iterator<Item = (Table, &str)> {
        let tables = self.changes.iter().map(|(&index, changes)| (Table::ALL[index], changes));
        tables.flat_map(|(table, changes)| changes.keys().map(move |key| (table, key.as_str())))
    }

    pub fn discard(&mut self) {
        self.changes.clear();
    }

    /// The game's layer and the mod's, as they would be after `save`.
    pub fn layers(&self) -> Result<Vec<Layer>, Vec<DataError>> {
        let mut layers = vec![Layer::of_game(|table| files::read(&self.game_path(table)))?];
        layers.extend(self.mod_id().map(|id| Layer::of_mod(&id)));
        let own = layers.len() - 1;
        for table in Table::ALL {
            if self.changes.contains_key(&(table as usize)) || own > 0 {
                let text = self.new_text(table).map_err(|error| vec![error])?;
                let source = Source::parse(text.as_bytes());
                layers[own].set(table, source.map_err(|cause| vec![self.in_own(table, cause)])?);
            }
        }
        Ok(layers)
    }

    /// The data that the game would read after `save`.
    pub fn catalogue(&self) -> Result<Catalogue, Vec<DataError>> {
        Layers { layers: self.layers()?.iter().collect(), translations: Vec::new() }.catalogue()
    }

    /// Data with a mistake is not written, because the game would not start with it.
    pub fn save(&mut self) -> Result<(), DraftError> {
        self.catalogue().map_err(first)?;
        while let Some(&index) = self.changes.keys().next() {
            let table = Table::ALL[index];
            let (path, text) = (self.own_path(table), self.new_text(table)?);
            let before = files::read(&path).unwrap_or_default();
            let line_end = if before.contains(&b'\r') { "\r\n" } else { "\n" };
            let mark = if before.starts_with(BOM.as_bytes()) { BOM } else { "" };
            files::write(&path, [mark, &text.replace('\n', line_end)].concat().as_bytes())?;
            self.changes.remove(&index);
        }
        Ok(())
    }

    /// What the file that is being edited would hold.
    fn new_text(&self, table: Table) -> Result<String, DataError> {
        let read = || read_text(self.own_path(table));
        let (text, old) = read().map_err(|cause| self.in_own(table, cause))?;
        if !self.changes.contains_key(&(table as usize)) {
            return Ok(text);
        }
        let mut new = self.table(table)?;
        if self.mod_folder.is_some() {
            let change = merging::difference(&self.game(table)?.into(), &new.into());
            new = change.and_then(|change| change.as_object().cloned()).unwrap_or_default();
        }
        let (mut old, mut new) = (Value::from(old), Value::from(new));
        // The same value on both sides keeps that line as it is written.
        if text.contains(&format!("\"{SCHEMA_KEY}\"")) {
            (old[SCHEMA_KEY], new[SCHEMA_KEY]) = (Value::Null, Value::Null);
        }
        Ok(rewrite(&text, &old, &new).unwrap_or(text))
    }

    fn saved(&self, table: Table) -> Result<Map<String, Value>, DataError> {
        let mut entries = Value::from(self.game(table)?);
        if self.mod_folder.is_some() {
            let own = read_text(self.own_path(table)).map_err(|cause| self.in_own(table, cause))?;
            merging::patch(&mut entries, &own.1.into());
        }
        Ok(entries.as_object().cloned().unwrap_or_default())
    }

    fn game(&self, table: Table) -> Result<Map<String, Value>, DataError> {
        let read = read_text(self.game_path(table));
        read.map(|(_, entries)| entries).map_err(|cause| DataError { table, origin: None, cause })
    }

    fn game_path(&self, table: Table) -> PathBuf {
        self.folder.join(file_name(table))
    }

    fn own_path(&self, table: Table) -> PathBuf {
        let of_mod = |folder: &PathBuf| folder.join("data").join(file_name(table));
        self.mod_folder.as_ref().map_or_else(|| self.game_path(table), of_mod)
    }

    fn mod_id(&self) -> Option<String> {
        Some(self.mod_folder.as_ref()?.file_name().unwrap_or_default().to_string_lossy().into())
    }

    fn in_own(&self, table: Table, cause: ReadError) -> DataError {
        DataError { table, origin: self.mod_id(), cause }
    }
}

/// A file's text and its entries. A missing file has none yet.
fn read_text(path: PathBuf) -> Result<(String, Map<String, Value>), ReadError> {
    let bytes = match files::read(&path) {
        Err(error) if error.is_missing() => b"{}\n".into(),
        other => other?,
    };
    Ok((files::decode(&bytes)?, Source::parse(&bytes)?.read()?))
}
