//! The data that a command works with: the built-in, or the folder given by `--data`.

use std::path::Path;
use std::sync::Arc;

use gworld_storage::data::{self, DataError};
use gworld_storage::{ReadError, files};
use gworld_vault::{Catalogue, Table};

pub fn load(folder: Option<&Path>) -> Result<Arc<Catalogue>, DataError> {
    data::load(|table| read(folder, table)).map(Arc::new)
}

pub fn read(folder: Option<&Path>, table: Table) -> Result<Vec<u8>, ReadError> {
    match folder {
        Some(folder) => files::read(&folder.join(data::file_name(table))),
        None => Ok(built_in(table).to_vec()),
    }
}

/// The file as it was when this program was built. Only `gworld` carries a copy, so that
/// an edit to the data never rebuilds the game.
fn built_in(table: Table) -> &'static [u8] {
    match table {
        Table::Resources => include_bytes!("../../../godot/data/resources.json"),
        Table::Skills => include_bytes!("../../../godot/data/skills.json"),
        Table::Deposits => include_bytes!("../../../godot/data/deposits.json"),
        Table::Traits => include_bytes!("../../../godot/data/traits.json"),
        Table::Names => include_bytes!("../../../godot/data/names.json"),
        Table::Kinds => include_bytes!("../../../godot/data/rooms.json"),
        Table::Rules => include_bytes!("../../../godot/data/rules.json"),
        Table::Scenarios => include_bytes!("../../../godot/data/scenarios.json"),
        Table::Weather => include_bytes!("../../../godot/data/weather.json"),
        Table::Incidents => include_bytes!("../../../godot/data/incidents.json"),
        Table::Factions => include_bytes!("../../../godot/data/factions.json"),
        Table::Discoveries => include_bytes!("../../../godot/data/discoveries.json"),
        Table::Items => include_bytes!("../../../godot/data/items.json"),
        Table::Events => include_bytes!("../../../godot/data/events.json"),
        Table::Objectives => include_bytes!("../../../godot/data/objectives.json"),
        Table::Campaign => include_bytes!("../../../godot/data/campaign.json"),
        Table::Ruins => include_bytes!("../../../godot/data/ruins.json"),
        Table::Expeditions => include_bytes!("../../../godot/data/expeditions.json"),
        Table::Fields => include_bytes!("../../../godot/data/fields.json"),
        Table::Acts => include_bytes!("../../../godot/data/acts.json"),
        Table::Pasts => include_bytes!("../../../godot/data/pasts.json"),
        Table::Moments => include_bytes!("../../../godot/data/moments.json"),
        Table::Thoughts => include_bytes!("../../../godot/data/thoughts.json"),
        Table::Wishes => include_bytes!("../../../godot/data/wishes.json"),
        Table::Laws => include_bytes!("../../../godot/data/laws.json"),
    }
}
