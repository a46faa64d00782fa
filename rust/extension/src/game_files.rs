//! Where the game's and the player's files are.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, Os};
use godot::prelude::*;
use gworld_storage::data::{self, DataError};
use gworld_storage::{ReadError, files};
use gworld_vault::{Catalogue, Table};

type Files = Vec<Vec<u8>>;

/// The files as they were last read, and what they held.
static LAST_READ: Mutex<Option<(Files, Arc<Catalogue>)>> = Mutex::new(None);

/// The files are read each time, so that a designer's edit needs no rebuild. Parsing them is slow, so
/// that is done only when they have changed.
pub fn catalogue() -> Result<Arc<Catalogue>, DataError> {
    let read = |table| {
        data::or_empty(table, read_table(table)).map_err(|cause| DataError { table, cause })
    };
    let files = Table::ALL.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let mut last = LAST_READ.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, catalogue)) = last.as_ref().filter(|(old, _)| *old == files) {
        return Ok(catalogue.clone());
    }
    let catalogue = Arc::new(data::load(|table| Ok(files[table as usize].clone()))?);
    *last = Some((files, catalogue.clone()));
    Ok(catalogue)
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
    if !FileAccess::file_exists(&path) {
        return Err(io::Error::from(io::ErrorKind::NotFound).into());
    }
    let mut file = FileAccess::open(&path, ModeFlags::READ)
        .ok_or_else(|| io::Error::other(FileAccess::get_open_error().as_str()))?;
    let length = file.get_length();
    files::check_size(length)?;
    Ok(file.get_buffer(length as i64).to_vec())
}

pub fn user_path(name: &str) -> PathBuf {
    PathBuf::from(Os::singleton().get_user_data_dir().to_string()).join(name)
}
