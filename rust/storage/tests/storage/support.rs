use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use gworld_storage::ReadError;
use gworld_storage::data::{self, DataError, Layer};
use gworld_storage::mods::{Game, Mod, Stack};
use gworld_storage::save::Save;
use gworld_vault::{Catalogue, Table};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

pub const SAVE: &str = include_str!("../fixtures/save_v1.json");
pub const SETTINGS: &str = include_str!("../fixtures/settings_v1.cfg");

pub fn shipped(table: Table) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/data");
    fs::read(folder.join(data::file_name(table))).unwrap()
}

pub fn catalogue() -> Arc<Catalogue> {
    static SHIPPED: LazyLock<Arc<Catalogue>> = LazyLock::new(|| {
        Arc::new(data::load(|table| Ok(shipped(table))).unwrap_or_else(|error| panic!("{error}")))
    });
    SHIPPED.clone()
}

/// What all the shipped scenarios share, to edit. The sites are plain, since their own entries aren't in it.
pub fn shared_data() -> Value {
    let mut data = json!(**catalogue());
    let plain = data["scenarios"]["standard"].clone();
    let scenarios = data["scenarios"].as_object_mut().unwrap().values_mut();
    scenarios.filter(|one| !one["opened_by"].is_null()).for_each(|site| *site = plain.clone());
    data
}

/// The shipped data with one file replaced.
pub fn data_with(replaced: Table, bytes: impl AsRef<[u8]>) -> Result<Catalogue, DataError> {
    data::load(|table| Ok(if table == replaced { bytes.as_ref().to_vec() } else { shipped(table) }))
}

pub const MANIFEST: (&str, &str) = ("mod.json", r#"{"name": {"en": "Test"}, "version": "1.0"}"#);

/// Writes files under a folder.
pub fn write_all(folder: &Path, files: &[(&str, &str)]) {
    for (path, text) in files {
        gworld_storage::files::write(&folder.join(path), text.as_bytes()).unwrap();
    }
}

/// A mod with these files, and a `mod.json` unless they have one.
pub fn mod_of(id: &str, files: &[(&str, &str)]) -> Mod {
    let home = tempfile::tempdir().unwrap();
    write_all(&home.path().join(id), &[&[MANIFEST], files].concat());
    Mod::read(&home.path().join(id))
}

/// The shipped data, with every picture but those named `missing`.
pub fn game() -> Game<'static> {
    static LAYER: LazyLock<Layer> =
        LazyLock::new(|| Layer::of_game(|table| Ok(shipped(table))).unwrap());
    Game { data: &LAYER, translations: &[], has_picture: &|path| !path.contains("missing") }
}

/// The shipped data with one mod over it, or that mod's mistakes.
pub fn modded(files: &[(&str, &str)]) -> Result<Arc<Catalogue>, Vec<String>> {
    let mut stack = Stack::new(game(), &[&mod_of("test", files)]).unwrap();
    match stack.left_out.remove("test") {
        Some(mistakes) => Err(mistakes.into_iter().map(|one| one.text).collect()),
        None => Ok(stack.catalogue),
    }
}

pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Save, ReadError> {
    Save::parse(bytes.as_ref(), &catalogue(), |_| true)
}

pub fn edit(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "the sample has no `{from}`");
    text.replacen(from, to, 1)
}

/// The same text, as different editors save it.
pub fn as_editors_save(text: &str) -> Vec<Vec<u8>> {
    let texts = [text.to_owned(), text.replace('\n', "\r\n")];
    let encodings = |text: String| {
        let marked = format!("\u{feff}{text}");
        let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        [little, big, marked.into_bytes(), text.into_bytes()]
    };
    texts.into_iter().flat_map(encodings).collect()
}

/// Saves that the first release's steward made, by name.
pub fn released_saves() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released");
    let read = |name: &str| fs::read_to_string(folder.join(format!("{name}.json"))).unwrap();
    let names = ["day-7-decision-waiting", "minute-60", "minute-122", "long-winter"];
    names.map(|name| (name.into(), read(name))).into()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
