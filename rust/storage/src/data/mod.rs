//! The designers' files in `godot/data/`.

mod draft;
mod rewrite;

use std::fmt;
use std::io::ErrorKind;
use std::path::Path;

use gworld_vault::data::Tables;
use gworld_vault::{Catalogue, Table};
use serde::de::DeserializeOwned;

pub use draft::{Draft, DraftError};

use crate::json::Document;
use crate::{ReadError, files};

pub fn file_name(table: Table) -> &'static str {
    match table {
        Table::Resources => "resources.json",
        Table::Skills => "skills.json",
        Table::Deposits => "deposits.json",
        Table::Traits => "traits.json",
        Table::Names => "names.json",
        Table::Kinds => "rooms.json",
        Table::Rules => "rules.json",
        Table::Scenarios => "scenarios.json",
        Table::Weather => "weather.json",
        Table::Incidents => "incidents.json",
        Table::Factions => "factions.json",
        Table::Discoveries => "discoveries.json",
        Table::Items => "items.json",
        Table::Events => "events.json",
        Table::Objectives => "objectives.json",
        Table::Campaign => "campaign.json",
        Table::Ruins => "ruins.json",
        Table::Expeditions => "expeditions.json",
        Table::Fields => "fields.json",
        Table::Acts => "acts.json",
        Table::Pasts => "pasts.json",
        Table::Moments => "moments.json",
        Table::Thoughts => "thoughts.json",
        Table::Wishes => "wishes.json",
        Table::Laws => "laws.json",
    }
}

pub fn table_named(name: &str) -> Option<Table> {
    Table::ALL.into_iter().find(|&table| file_name(table) == name)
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
            Table::Skills => "skill",
            Table::Deposits => "deposit",
            Table::Traits => "trait",
            Table::Names => "list",
            Table::Rules
            | Table::Weather
            | Table::Incidents
            | Table::Campaign
            | Table::Ruins
            | Table::Laws
            | Table::Expeditions => "section",
            Table::Scenarios => "scenario",
            Table::Factions => "faction",
            Table::Discoveries => "discovery",
            Table::Items => "item",
            Table::Events => "event",
            Table::Objectives => "objective",
            Table::Fields => "entry",
            Table::Acts => "act",
            Table::Pasts => "past",
            Table::Moments => "moment",
            Table::Thoughts => "thought",
            Table::Wishes => "wish",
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

/// The missing file of an optional table reads as one with no entries.
pub fn or_empty(table: Table, read: Result<Vec<u8>, ReadError>) -> Result<Vec<u8>, ReadError> {
    match read {
        Err(ReadError::Io(error)) if table.is_optional() && error.kind() == ErrorKind::NotFound => {
            Ok(b"{}".into())
        }
        other => other,
    }
}

/// Reads the data from wherever `read` finds its files: an exported game has them in a pack.
pub fn load(read: impl Fn(Table) -> Result<Vec<u8>, ReadError>) -> Result<Catalogue, DataError> {
    let text = |table| {
        let text = or_empty(table, read(table)).and_then(|bytes| files::decode(&bytes));
        text.map_err(|cause| DataError { table, cause })
    };
    let tables = Tables {
        resources: parse(Table::Resources, text)?,
        skills: parse(Table::Skills, text)?,
        deposits: parse(Table::Deposits, text)?,
        traits: parse(Table::Traits, text)?,
        names: parse(Table::Names, text)?,
        kinds: parse(Table::Kinds, text)?,
        rules: parse(Table::Rules, text)?,
        scenarios: parse(Table::Scenarios, text)?,
        weather: parse(Table::Weather, text)?,
        incidents: parse(Table::Incidents, text)?,
        factions: parse(Table::Factions, text)?,
        discoveries: parse(Table::Discoveries, text)?,
        items: parse(Table::Items, text)?,
        events: parse(Table::Events, text)?,
        objectives: parse(Table::Objectives, text)?,
        campaign: parse(Table::Campaign, text)?,
        ruins: parse(Table::Ruins, text)?,
        expeditions: parse(Table::Expeditions, text)?,
        fields: parse(Table::Fields, text)?,
        acts: parse(Table::Acts, text)?,
        pasts: parse(Table::Pasts, text)?,
        moments: parse(Table::Moments, text)?,
        thoughts: parse(Table::Thoughts, text)?,
        wishes: parse(Table::Wishes, text)?,
        charter: parse(Table::Laws, text)?,
    };
    Catalogue::new(tables).or_else(|(table, flaw)| {
        let place =
            |document: Document| ReadError::Damaged(document.mistake(flaw.field, flaw.problem));
        Err(DataError {
            table,
            cause: Document::new(&text(table)?).map_or_else(|cause| cause, place),
        })
    })
}

fn parse<T: DeserializeOwned>(
    table: Table,
    text: impl Fn(Table) -> Result<String, DataError>,
) -> Result<T, DataError> {
    Document::new(&text(table)?)
        .and_then(|document| document.read())
        .map_err(|cause| DataError { table, cause })
}
