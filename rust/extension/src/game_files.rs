//! Where the game's and the player's files are, and the data that they come to.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use godot::classes::file_access::ModeFlags;
use godot::classes::{Engine, FileAccess, Os, ProjectSettings, ResourceLoader};
use godot::prelude::*;
use gworld_storage::data::{self, DataError, Layer};
use gworld_storage::mods::{Game, Mod, ModList, Stack};
use gworld_storage::translation::Translation;
use gworld_storage::{ReadError, files};
use gworld_vault::{Catalogue, Table};

/// The game's data files and translations, as they were read, and what they come to with the mods.
pub struct Loaded {
    bytes: Vec<Option<Vec<u8>>>,
    layer: Layer,
    pub translations: Vec<Translation>,
    pub stack: Stack,
}

struct Cache {
    mods: Option<ModList>,
    loaded: Option<Loaded>,
    /// The game's own data, which is being parsed while the engine starts.
    ahead: Option<JoinHandle<Option<Loaded>>>,
}

static CACHE: Mutex<Cache> = Mutex::new(Cache { mods: None, loaded: None, ahead: None });

impl Loaded {
    pub fn game(&self) -> Game<'_> {
        Game { data: &self.layer, translations: &self.translations, has_picture: &has_picture }
    }

    /// `bytes` has the tables, and then the translations at `paths`. It calls Godot only for mods, and to
    /// learn why a file is missing.
    fn parse(
        bytes: Vec<Option<Vec<u8>>>,
        paths: &[String],
        mods: &[&Mod],
    ) -> Result<Self, DataError> {
        let read_table =
            |table| bytes[table as usize].clone().map_or_else(|| read(&table_path(table)), Ok);
        let layer = Layer::of_game(read_table).map_err(data::first)?;
        // The engine has loaded these too, and names any that it can't read.
        let translations =
            paths.iter().zip(&bytes[Table::ALL.len()..]).filter_map(|(path, bytes)| {
                Translation::parse(path.rsplit('/').next()?.strip_suffix(".po")?, bytes.as_ref()?)
                    .ok()
            });
        let translations: Vec<_> = translations.collect();
        let game = Game { data: &layer, translations: &translations, has_picture: &has_picture };
        let stack = Stack::new(game, mods).map_err(data::first)?;
        Ok(Self { bytes, layer, translations, stack })
    }
}

/// Begins to parse the data on another thread, so that the main menu needn't wait for it.
pub fn parse_ahead() {
    let (bytes, paths) = read_all();
    if bytes.iter().all(Option::is_some) {
        let parse = move || Loaded::parse(bytes, &paths, &[]).ok();
        cache().ahead = thread::Builder::new().spawn(parse).ok();
    }
}

/// The library must not be unloaded while that thread runs.
pub fn finish_parsing() {
    cache().ahead.take().map(JoinHandle::join);
}

/// The game's files are read each time, so that a designer's edit needs no rebuild. Parsing them is
/// slow, so that is done only when they have changed. The mods are read once, until `forget_mods`.
pub fn with_data<R>(look: impl FnOnce(&Loaded, &ModList) -> R) -> Result<R, DataError> {
    let (bytes, paths) = read_all();
    let Cache { mods, loaded, ahead } = &mut *cache();
    let mods = mods.get_or_insert_with(read_mods);
    if let Some(thread) = ahead.take_if(|_| wanted(mods).is_empty()) {
        *loaded = thread.join().ok().flatten();
    }
    if let Some(loaded) = loaded.as_ref().filter(|loaded| loaded.bytes == bytes) {
        return Ok(look(loaded, mods));
    }
    Ok(look(loaded.insert(Loaded::parse(bytes, &paths, &wanted(mods))?), mods))
}

pub fn catalogue() -> Result<Arc<Catalogue>, DataError> {
    with_data(|loaded, _| loaded.stack.catalogue.clone())
}

/// For a constructor, which can't fail. The mistake goes to the log.
pub fn catalogue_or_empty() -> Arc<Catalogue> {
    catalogue().unwrap_or_else(|error| {
        godot_error!("{error}");
        Arc::new(Catalogue::empty())
    })
}

/// Looks at the mods that are in the game, without reading any file again.
pub fn with_loaded_mods<R>(look: impl FnOnce(&[&Mod]) -> R) -> R {
    if cache().loaded.is_none() {
        catalogue().ok();
    }
    let Cache { mods, loaded, .. } = &*cache();
    let taken =
        mods.as_ref().zip(loaded.as_ref()).map(|(mods, now)| now.stack.taken(&wanted(mods)));
    look(&taken.unwrap_or_default())
}

pub fn change_mods<R>(change: impl FnOnce(&mut ModList) -> R) -> R {
    let Cache { mods, loaded, .. } = &mut *cache();
    *loaded = None;
    change(mods.get_or_insert_with(read_mods))
}

/// The mods' folder is read again at the next use.
pub fn forget_mods() {
    let Cache { mods, loaded, .. } = &mut *cache();
    let now = read_mods();
    // Most players have none, and the data needn't be parsed again for them.
    if !now.all().is_empty() || mods.as_ref().is_some_and(|old| !old.all().is_empty()) {
        *loaded = None;
    }
    *mods = Some(now);
}

/// The editor shows the project's own data, whatever its user has installed to play with.
pub fn wanted(mods: &ModList) -> Vec<&Mod> {
    if Engine::singleton().is_editor_hint() { Vec::new() } else { mods.switched_on() }
}

pub fn has_picture(path: &str) -> bool {
    ResourceLoader::singleton().exists(&format!("res://godot/art/{path}.svg"))
}

pub fn user_path(name: &str) -> PathBuf {
    PathBuf::from(Os::singleton().get_user_data_dir().to_string()).join(name)
}

/// Takes a path that begins with `res://` or `user://` too.
pub fn real_path(path: &GString) -> PathBuf {
    ProjectSettings::singleton().globalize_path(path).to_string().into()
}

pub fn read(path: &str) -> Result<Vec<u8>, ReadError> {
    if !FileAccess::file_exists(path) {
        return Err(io::Error::from(io::ErrorKind::NotFound).into());
    }
    let mut file = FileAccess::open(path, ModeFlags::READ)
        .ok_or_else(|| io::Error::other(FileAccess::get_open_error().as_str()))?;
    let length = file.get_length();
    files::check_size(length)?;
    Ok(file.get_buffer(length as i64).to_vec())
}

fn cache() -> MutexGuard<'static, Cache> {
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The tables and then the translations, and the translations' paths.
fn read_all() -> (Vec<Option<Vec<u8>>>, Vec<String>) {
    let paths = translation_paths();
    let all = Table::ALL.map(table_path).into_iter().chain(paths.clone());
    (all.map(|path| read(&path).ok()).collect(), paths)
}

fn read_mods() -> ModList {
    ModList::read(user_path(""))
}

fn table_path(table: Table) -> String {
    format!("res://godot/data/{}", data::file_name(table))
}

fn translation_paths() -> Vec<String> {
    let paths =
        ProjectSettings::singleton().get_setting("internationalization/locale/translations");
    let paths: PackedStringArray = paths.try_to().unwrap_or_default();
    paths.as_slice().iter().map(GString::to_string).filter(|path| path.ends_with(".po")).collect()
}
