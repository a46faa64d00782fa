//! A designer's changes to `rooms.json`, held apart from the file until they are saved.

use std::path::PathBuf;

use gworld_vault::{Catalogue, Table};
use indexmap::IndexMap;
use serde_json::{Map, Value};

use super::rewrite::rewrite;
use super::{DataError, file_name, load};
use crate::json::Document;
use crate::{ReadError, WriteError, files};

const BOM: &str = "\u{feff}";

#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error(transparent)]
    Data(#[from] DataError),
    #[error(transparent)]
    Write(#[from] WriteError),
}

/// It reads the folder afresh each time, so what is edited there by hand meanwhile is kept.
pub struct Draft {
    folder: PathBuf,
    /// The new entry of each changed kind. `None` removes the kind.
    changes: IndexMap<String, Option<Value>>,
}

impl Draft {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, changes: IndexMap::new() }
    }

    /// The entries as they would be written: unchecked, and with no defaults filled in.
    pub fn kinds(&self) -> Result<Map<String, Value>, DataError> {
        Ok(self.changed(self.written()?.1))
    }

    pub fn set_kind(&mut self, id: &str, entry: Option<Value>) {
        let is_as_written = self.written().is_ok_and(|(_, kinds)| kinds.get(id) == entry.as_ref());
        if is_as_written {
            self.changes.shift_remove(id);
        } else {
            self.changes.insert(id.into(), entry);
        }
    }

    /// The ids of the kinds that saving would change.
    pub fn unsaved(&self) -> impl Iterator<Item = &str> {
        self.changes.keys().map(String::as_str)
    }

    pub fn discard(&mut self) {
        self.changes.clear();
    }

    /// The data that the game would read after `save`.
    pub fn catalogue(&self) -> Result<Catalogue, DataError> {
        let rooms = self.text()?;
        load(|table| match table {
            Table::Kinds => Ok(rooms.clone().into_bytes()),
            _ => files::read(&self.path(table)),
        })
    }

    /// Data with a mistake is not written, because the game would not start with it.
    pub fn save(&mut self) -> Result<(), DraftError> {
        self.catalogue()?;
        if self.changes.is_empty() {
            return Ok(());
        }
        let path = self.path(Table::Kinds);
        let before = files::read(&path).map_err(in_rooms)?;
        let line_end = if before.contains(&b'\r') { "\r\n" } else { "\n" };
        let mark = if before.starts_with(BOM.as_bytes()) { BOM } else { "" };
        files::write(&path, [mark, &self.text()?.replace('\n', line_end)].concat().as_bytes())?;
        self.discard();
        Ok(())
    }

    fn text(&self) -> Result<String, DataError> {
        let (text, old) = self.written()?;
        let new = self.changed(old.clone());
        Ok(rewrite(&text, &old.into(), &new.into()).unwrap_or(text))
    }

    fn written(&self) -> Result<(String, Map<String, Value>), DataError> {
        let read = || {
            let text = files::decode(&files::read(&self.path(Table::Kinds))?)?;
            let kinds = Document::new(&text)?.read()?;
            Ok((text, kinds))
        };
        read().map_err(in_rooms)
    }

    fn changed(&self, mut kinds: Map<String, Value>) -> Map<String, Value> {
        for (id, entry) in &self.changes {
            match entry {
                Some(entry) => kinds.insert(id.clone(), entry.clone()),
                None => kinds.shift_remove(id),
            };
        }
        kinds
    }

    fn path(&self, table: Table) -> PathBuf {
        self.folder.join(file_name(table))
    }
}

fn in_rooms(cause: ReadError) -> DataError {
    DataError { table: Table::Kinds, cause }
}
