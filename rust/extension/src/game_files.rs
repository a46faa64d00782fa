//! Where the game's and the player's files are.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, Os};
use godot::prelude::*;
use gworld_storage::data::{self, DataError};
use gworld_storage::{ReadError, files};
use gworld_vault::{Catalogue, Table};

/// Read afresh each time, so that a designer's edit needs no rebuild.
pub fn catalogue() -> Result<Arc<Catalogue>, DataError> {
    data::load(read_table).map(Arc::new)
}

/// For a constructor, which can't fail. The mistake goes to the log.
pub fn catalogue_or_empty() -> Arc<Catalogue> {
    catalogue().unwrap_or_else(|error| {
        godot_error!("{error}");
        Arc::new(Catalogue::empty())
    })
}

fn read_table(table: Table) -> Result<Vec<u8>, ReadError> {
    let path = format!("res://godot/data/{}", data::file_name(table));
    let mut file = FileAccess::open(&path, ModeFlags::READ)
        .ok_or_else(|| io::Error::other(FileAccess::get_open_error().as_str()))?;
    let length = file.get_length();
    files::check_size(length)?;
    Ok(file.get_buffer(length as i64).to_vec())
}

pub fn user_path(name: &str) -> PathBuf {
    PathBuf::from(Os::singleton().get_user_data_dir().to_string()).join(name)
}
