//! `gworld check`: the game's own readers, run from a terminal.

use std::path::Path;

use gworld_storage::data::{self, DataError};
use gworld_storage::save::{self, Save};
use gworld_storage::settings::{Setting, Settings};
use gworld_storage::{ReadError, career, files};
use gworld_vault::ruins::{Career, Run};
use gworld_vault::{Catalogue, Vault};
use serde_json::{Value, json};

use crate::game_data;

const UNKNOWN_SCENE: &str =
    "the scene is not the vault's; only the game can tell whether it exists";

#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Data(#[from] DataError),
}

pub fn check(path: &Path, data_folder: Option<&Path>) -> Result<Value, CheckError> {
    let read_data = |table| game_data::read(data_folder, table);
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    // A backup or a kept copy has one more extension.
    let end = [".json", ".cfg"].iter().find_map(|end| Some(name.rfind(end)? + end.len()));
    let name = &name[..end.unwrap_or(name.len())];

    if path.is_dir() {
        Ok(data_summary(&data::load_folder(path)?))
    } else if let Some(checked) = data::table_named(name) {
        // It is checked against the files beside it, where there are any.
        let read = |table| match path.with_file_name(data::file_name(table)) {
            _ if table == checked => files::read(path),
            sibling if sibling.exists() => files::read(&sibling),
            _ => read_data(table),
        };
        Ok(data_summary(&data::load(read)?))
    } else if name.ends_with(".cfg") {
        Ok(settings_summary(&files::read(path)?))
    } else if name.starts_with("career") {
        let career = career::parse(&files::read(path)?, &game_data::load(data_folder)?.ruins)?;
        Ok(career_summary(&career))
    } else {
        let catalogue = game_data::load(data_folder)?;
        // Without the engine, only the form of the scene's path can be checked.
        Ok(save_summary(&Save::parse(&files::read(path)?, &catalogue, |_| true)?))
    }
}

fn data_summary(catalogue: &Catalogue) -> Value {
    let mut summary = json!(**catalogue);
    summary["type"] = "data".into();
    summary
}

pub fn set_aside_warnings(save: &Save) -> impl Iterator<Item = String> {
    save.set_aside.iter().map(|lacking| format!("the data lacks {lacking}, so it is set aside"))
}

fn save_summary(save: &Save) -> Value {
    let vault = |vault: &Vault| {
        json!({
            "name": vault.name(),
            "scenario": vault.world().scenario_id(),
            "date": vault.date(),
            "population": vault.dwellers().len(),
            "layout": vault.grid().layout(),
            "rooms": vault.grid().rooms().count(),
            "tunnels": vault.grid().tunnels().count(),
            "balance": vault.production().balance(),
        })
    };
    let unknown_scene = (save.scene != save::VAULT_SCENE).then(|| UNKNOWN_SCENE.to_owned());
    json!({
        "type": "save",
        "version": save::VERSION,
        "saved_at": save.saved_at,
        "playtime": save.playtime,
        "scene": save.scene,
        "vault": save.vault.as_ref().map(vault),
        "nodes": save.nodes.keys().collect::<Vec<_>>(),
        "set_aside": save.set_aside,
        "warnings": unknown_scene.into_iter().chain(set_aside_warnings(save)).collect::<Vec<_>>(),
    })
}

fn career_summary(career: &Career) -> Value {
    let run = |run: &Run| json!({"depth": run.depth(), "turn": run.turn(), "outcome": run.outcome(), "hero": run.hero()});
    json!({"type": "career", "version": career::VERSION, "won": career.won(), "run": career.run().map(run)})
}

/// The game starts with any settings file, so a bad value is a warning here too.
fn settings_summary(bytes: &[u8]) -> Value {
    let (settings, warnings) = Settings::parse(bytes);
    let value = |setting: &Setting| match *setting {
        Setting::Flag(flag) => json!(flag),
        Setting::Count(count) => json!(count),
        Setting::Number(number) => json!(number),
        Setting::Word(ref word) => json!(word),
        Setting::Size(width, height) => json!([width, height]),
    };
    json!({
        "type": "settings",
        "values": settings.values().iter().map(|(name, setting)| (*name, value(setting))).collect::<Value>(),
        "keys": settings.keymap.names().collect::<Value>(),
        "warnings": warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
    })
}
