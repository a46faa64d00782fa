//! The designers' files in `godot/data/`.

mod assembly;
mod draft;
mod layers;
pub(crate) mod merging;
mod rewrite;
mod source;

use std::fmt;
use std::path::Path;

use gworld_vault::{Catalogue, Table};

pub use draft::{Draft, DraftError};
pub use layers::{Layer, Layers};
pub use source::Source;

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
        Table::WorldTraits => "world_traits.json",
        Table::Achievements => "achievements.json",
    }
}

pub fn table_named(name: &str) -> Option<Table> {
    Table::ALL.into_iter().find(|&table| file_name(table) == name)
}

#[derive(Debug, thiserror::Error)]
pub struct DataError {
    pub table: Table,
    /// The mod whose file it is in.
    pub origin: Option<String>,
    pub cause: ReadError,
}

impl DataError {
    /// The file's name, or for a mod's its path, such as `salt/data/rooms.json`.
    pub fn file(&self) -> String {
        let name = file_name(self.table);
        self.origin.as_ref().map_or(name.into(), |id| format!("{id}/data/{name}"))
    }
}

impl fmt::Display for DataError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let file = self.file();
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
            Table::WorldTraits => "world trait",
            Table::Achievements => "achievement",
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

/// Reads the game's data from wherever `read` finds its files, and gives the first mistake.
pub fn load(read: impl Fn(Table) -> Result<Vec<u8>, ReadError>) -> Result<Catalogue, DataError> {
    Layer::of_game(read).and_then(|game| Layers::of(&game).catalogue()).map_err(first)
}

/// The first of the mistakes that `Layer` or `Layers` has given, of which there is always one.
pub fn first(mut errors: Vec<DataError>) -> DataError {
    errors.swap_remove(0)
}
