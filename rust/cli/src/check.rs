//! `gworld check`: the game's own readers, run from a terminal.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gworld_storage::data;
use gworld_storage::mods::{Conflict, is_mod};
use gworld_storage::save::{self, Save};
use gworld_storage::settings::{Setting, Settings};
use gworld_storage::{ReadError, career, chronicle, files};
use gworld_vault::ruins::{Career, Run};
use gworld_vault::{Chronicle, FinishedGame, Table, Vault};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::game_data::{Examined, GameData, Mistakes, read_translation};

const UNKNOWN_SCENE: &str =
    "the scene is not the vault's; only the game can tell whether it exists";

#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Data(#[from] Mistakes),
}

pub fn check(path: &Path, given: &GameData, is_full: bool) -> Result<Value, CheckError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    // A backup or a kept copy has one more extension.
    let end = [".json", ".cfg"].iter().find_map(|end| Some(name.rfind(end)? + end.len()));
    let name = &name[..end.unwrap_or(name.len())];
    let folder = || std::path::absolute(path).ok()?.parent().map(PathBuf::from);

    if let Some(path) =
        if name == "mod.json" { folder() } else { is_mod(path).then(|| path.into()) }
    {
        let data = GameData { mods: [&given.mods[..], &[path]].concat(), ..given.clone() };
        Ok(check_data(&data, |table| data.read(table), is_full)?)
    } else if path.is_dir() {
        let data = GameData { folder: Some(path.into()), ..given.clone() };
        Ok(check_data(&data, |table| data.read(table), is_full)?)
    } else if let Some(checked) = data::table_named(name) {
        // It is checked against the files beside it, where there are any.
        let read = |table| match path.with_file_name(data::file_name(table)) {
            _ if table == checked => files::read(path),
            sibling if sibling.exists() => files::read(&sibling),
            _ => given.read(table),
        };
        Ok(check_data(&GameData { folder: folder(), ..given.clone() }, read, is_full)?)
    } else if name.ends_with(".po") {
        let (translation, refused) = read_translation(path)?;
        let (language, lines) = (translation.language.as_str(), translation.messages.len());
        let summary =
            json!({"type": "translation", "language": language, "interface_lines": lines});
        if refused.is_empty() { Ok(summary) } else { Err(Mistakes(refused).into()) }
    } else if name.ends_with(".cfg") {
        Ok(settings_summary(&files::read(path)?))
    } else if name.starts_with("career") {
        Ok(career_summary(&career::parse(&files::read(path)?, &given.load()?.ruins)?))
    } else if name.starts_with("chronicle") {
        Ok(chronicle_summary(&chronicle::parse(&files::read(path)?)?))
    } else {
        // Without the engine, only the form of the scene's path can be checked.
        Ok(save_summary(&Save::parse(&files::read(path)?, &given.load()?, |_| true)?))
    }
}

/// It fails on what the game would play in spite of, too, since this is where a designer looks for it.
fn check_data(
    data: &GameData,
    read: impl Fn(Table) -> Result<Vec<u8>, ReadError>,
    is_full: bool,
) -> Result<Value, Mistakes> {
    let (mut translations, mut mistakes) = (Vec::new(), Vec::new());
    for path in data.translation_files() {
        match read_translation(&path) {
            Ok((translation, refused)) => {
                translations.push(translation);
                mistakes.extend(refused);
            }
            Err(Mistakes(found)) => mistakes.extend(found),
        }
    }
    match data.examine(read, &translations) {
        Ok(examined) if examined.doubts.is_empty() && mistakes.is_empty() => {
            Ok(data_summary(&examined, is_full))
        }
        Ok(Examined { doubts: found, .. }) | Err(Mistakes(found)) => {
            Err(Mistakes([found, mistakes].concat()))
        }
    }
}

fn data_summary(Examined { stack, mods, .. }: &Examined, is_full: bool) -> Value {
    let catalogue = &stack.catalogue;
    let views: Vec<_> = catalogue.with_all_scenarios().map(|tables| json!(**tables)).collect();
    let count = |key: &String| {
        let ids = views.iter().filter_map(|view| view[key].as_object()).flat_map(|all| all.keys());
        (key.clone(), ids.collect::<BTreeSet<_>>().len())
    };
    let entries: Value =
        views[0].as_object().into_iter().flat_map(|all| all.keys()).map(count).collect();
    let conflict = |Conflict { earlier, later, file, field }| {
        format!("{later} overrides {earlier}: {file} {field}")
    };
    let conflicts = stack.conflicts(&Vec::from_iter(mods)).into_iter().map(conflict);
    let mut summary = if is_full { views[0].clone() } else { json!({"entries": entries}) };
    summary["type"] = if mods.is_empty() { "data" } else { "mod" }.into();
    summary["hash"] = format!("{:x}", Sha256::digest(json!(views).to_string())).into();
    summary["mods"] = json!(catalogue.mods);
    summary["conflicts"] = conflicts.collect();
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
        "mods": save.mods,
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

fn chronicle_summary(Chronicle { games, stories, achievements }: &Chronicle) -> Value {
    let game = |game: &FinishedGame| json!({"name": game.name, "scenario": game.scenario, "outcome": game.outcome, "day": game.day});
    json!({
        "type": "chronicle",
        "version": chronicle::VERSION,
        "games": games.iter().map(game).collect::<Value>(),
        "stories": stories.len(),
        "achievements": achievements.keys().collect::<Vec<_>>(),
    })
}

/// The game starts with any settings file, so a bad value is a warning here too.
fn settings_summary(bytes: &[u8]) -> Value {
    let (settings, warnings) = Settings::parse(bytes);
    let value = |setting: &Setting| match *setting {
        Setting::Flag(flag) => json!(flag),
        Setting::Count(count) => json!(count),
        Setting::Number(number) => json!(number),
        Setting::Word(ref word) => json!(word),
        Setting::Size(x, y) | Setting::Point(x, y) => json!([x, y]),
    };
    json!({
        "type": "settings",
        "values": settings.values().iter().map(|(name, setting)| (*name, value(setting))).collect::<Value>(),
        "keys": settings.keymap.names().collect::<Value>(),
        "buttons": settings.buttons.names().collect::<Value>(),
        "warnings": warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
    })
}
