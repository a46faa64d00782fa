//! The designers' files in `godot/data/`.

use std::fmt;
use std::path::Path;

use gworld_vault::{Catalogue, Table};
use serde::de::DeserializeOwned;

use crate::json::Document;
use crate::{ReadError, files};

pub fn file_name(table: Table) -> &'static str {
    match table {
        Table::Resources => "resources.json",
        Table::Kinds => "rooms.json",
        Table::Layouts => "layouts.json",
    }
}

pub fn table_named(name: &str) -> Option<Table> {
    [Table::Resources, Table::Kinds, Table::Layouts]
        .into_iter()
        .find(|&table| file_name(table) == name)
}

#[derive(Debug, thiserror::Error)]
pub struct DataError {
    pub table: Table,
    pub cause: ReadError,
}

impl fmt::Display for DataError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let file = file_name(self.table);
        let ReadError::Damaged(mistake) = &self.cause else {
            return write!(out, "{file}: {}", self.cause);
        };
        write!(out, "{file}:{}:{}: ", mistake.line, mistake.column)?;
        let entry = match self.table {
            Table::Resources => "resource",
            Table::Kinds => "kind",
            Table::Layouts => "layout",
        };
        match mistake.field.as_slice() {
            [] => {}
            [id] => write!(out, "{entry} `{id}`: ")?,
            [id, field @ ..] => write!(out, "{entry} `{id}`, field `{}`: ", field.join("."))?,
        }
        out.write_str(&mistake.message)
    }
}

pub fn load_folder(folder: &Path) -> Result<Catalogue, DataError> {
    load(|table| files::read(&folder.join(file_name(table))))
}

/// Reads the data from wherever `read` finds its files: an exported game has them in a pack.
pub fn load(read: impl Fn(Table) -> Result<Vec<u8>, ReadError>) -> Result<Catalogue, DataError> {
    let text = |table| {
        read(table)
            .and_then(|bytes| files::decode(&bytes))
            .map_err(|cause| DataError { table, cause })
    };
    let (resources, kinds, layouts) =
        (text(Table::Resources)?, text(Table::Kinds)?, text(Table::Layouts)?);
    let catalogue = Catalogue::new(
        parse(Table::Resources, &resources)?,
        parse(Table::Kinds, &kinds)?,
        &parse(Table::Layouts, &layouts)?,
    );
    catalogue.map_err(|(table, flaw)| {
        let text = match table {
            Table::Resources => &resources,
            Table::Kinds => &kinds,
            Table::Layouts => &layouts,
        };
        let place =
            |document: Document| ReadError::Damaged(document.mistake(flaw.field, flaw.problem));
        DataError { table, cause: Document::new(text).map_or_else(|cause| cause, place) }
    })
}

fn parse<T: DeserializeOwned>(table: Table, text: &str) -> Result<T, DataError> {
    Document::new(text)
        .and_then(|document| document.read())
        .map_err(|cause| DataError { table, cause })
}
