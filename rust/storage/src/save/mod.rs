//! The text of a save. `docs/programmers/save-format.md` describes the format.

mod migrate;
mod summary;

use std::sync::Arc;

use gworld_vault::{
    Catalogue, CommandLog, Flaw, ModStamp, Problem, SetAside, Snapshot, Vault, whole,
};
use indexmap::IndexMap;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};

pub use summary::Summary;

use crate::autosaves::Autosave;
use crate::json::Document;
use crate::value::{Misread, Value};
use crate::{MAX_DEPTH, ReadError, files};
pub(crate) use migrate::Step;
use migrate::{STEPS, migrate};

pub const VERSION: i64 = STEPS.len() as i64 + 1;
/// A save that returns to this scene must have a vault.
pub const VAULT_SCENE: &str = "res://scenes/game/vault.tscn";
/// The end of the year 9999, in seconds. It bounds the playtime too.
pub(crate) const MAX_SECONDS: i64 = 253_402_300_799;

/// Tells whether the game has a scene at this path, which only the engine knows.
pub type HasScene = fn(&str) -> bool;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Save {
    /// When it was saved, in Unix time.
    pub saved_at: i64,
    /// Replaces `saved_at` in finding the newest save, if the clock was behind that of an earlier
    /// save.
    pub sorts_at: Option<i64>,
    /// The newest autosave of this game's line of play when it was saved.
    pub follows: Option<Autosave>,
    /// The time played, in seconds.
    pub playtime: f64,
    pub scene: String,
    /// The mods that it was saved with. Writing it again gives those of the vault's data.
    pub mods: Vec<ModStamp>,
    pub vault: Option<Vault>,
    /// Each node's `save_data()`, by node path.
    pub nodes: IndexMap<String, Value>,
    /// What the file names and the data lacks. The vault has loaded without these, and they are not
    /// written back.
    pub set_aside: Vec<SetAside>,
}

#[derive(Deserialize)]
#[serde(expecting = "a save: {version, saved_at, playtime, scene, vault, nodes}")]
struct Header {
    #[serde(deserialize_with = "whole::number")]
    version: i64,
}

#[derive(Serialize, Deserialize)]
struct Body<V, Data = IgnoredAny> {
    #[serde(deserialize_with = "whole::number")]
    version: i64,
    #[serde(deserialize_with = "whole::number")]
    saved_at: i64,
    #[serde(default, deserialize_with = "some_number", skip_serializing_if = "Option::is_none")]
    sorts_at: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    follows: Option<String>,
    playtime: f64,
    scene: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mods: Vec<ModStamp>,
    vault: Option<V>,
    nodes: Data,
}

type WholeBody = Body<Snapshot, IndexMap<String, serde_json::Value>>;

fn some_number<'de, D: Deserializer<'de>>(source: D) -> Result<Option<i64>, D::Error> {
    whole::number(source).map(Some)
}

impl<V, Data> Body<V, Data> {
    /// The error is the field at fault, and what is wrong with it.
    fn check(&self, has_scene: HasScene) -> Result<(), (&'static str, String)> {
        let times = [
            ("saved_at", self.saved_at as f64),
            ("sorts_at", self.sorts_at.unwrap_or(0) as f64),
            ("playtime", self.playtime),
        ];
        let is_outside = |(_, seconds): &(_, f64)| !(0.0..=MAX_SECONDS as f64).contains(seconds);
        if let Some((key, _)) = times.into_iter().find(is_outside) {
            Err((key, format!("is outside 0 to {MAX_SECONDS}")))
        } else if !(is_own_scene(&self.scene) && has_scene(&self.scene)) {
            Err(("scene", format!("`{}` is not a scene of this game", self.scene)))
        } else if self.scene == VAULT_SCENE && self.vault.is_none() {
            Err(("vault", "the vault is missing".into()))
        } else {
            Ok(())
        }
    }
}

impl Save {
    /// Checks the whole file. `has_scene` is asked only about paths inside the game.
    pub fn parse(
        bytes: &[u8],
        catalogue: &Arc<Catalogue>,
        has_scene: HasScene,
    ) -> Result<Self, ReadError> {
        let text = files::decode(bytes)?;
        let document = Document::new(&text)?;
        let body: WholeBody = read_as_latest(&document, STEPS)?;
        body.check(has_scene).map_err(|(key, message)| {
            let mistake = document.mistake(vec![key.into()], message);
            if key == "scene" { ReadError::BadScene(mistake) } else { ReadError::Damaged(mistake) }
        })?;
        let Body { saved_at, sorts_at, follows, playtime, scene, mods, mut vault, nodes, .. } =
            body;
        let set_aside = vault.as_mut().map(|saved| saved.fit_to(catalogue)).unwrap_or_default();
        let vault = vault.map(|snapshot| Vault::restore(catalogue.clone(), &snapshot)).transpose();
        let vault = vault.map_err(|flaw| refusal(&document, flaw.inside("vault")))?;
        let nodes = read_nodes(nodes).map_err(|Misread { field, message }| {
            ReadError::Damaged(document.mistake(field, message))
        })?;
        // A name that can't be parsed is no error: the save then starts a new line of play.
        let follows = follows.and_then(|name| name.parse().ok());
        Ok(Self { saved_at, sorts_at, follows, playtime, scene, mods, vault, nodes, set_aside })
    }

    pub fn is_whole(&self) -> bool {
        self.set_aside.is_empty()
    }

    pub fn to_text(&self) -> serde_json::Result<String> {
        let body: WholeBody = Body {
            version: VERSION,
            saved_at: self.saved_at,
            sorts_at: self.sorts_at,
            follows: self.follows.map(|autosave| autosave.to_string()),
            playtime: self.playtime,
            scene: self.scene.clone(),
            mods: self.vault.as_ref().map_or(&self.mods, |vault| &vault.all_data().mods).clone(),
            vault: self.vault.as_ref().map(Vault::snapshot),
            nodes: self.nodes.iter().map(|(path, data)| (path.clone(), data.to_json())).collect(),
        };
        Ok(serde_json::to_string_pretty(&body)? + "\n")
    }
}

pub(crate) fn read_as_latest<T: DeserializeOwned>(
    document: &Document,
    steps: &[Step],
) -> Result<T, ReadError> {
    let (version, latest) = (document.read::<Header>()?.version, steps.len() as i64 + 1);
    if version > latest {
        return Err(ReadError::Newer(version));
    } else if version < 1 {
        let mistake = document.mistake(vec!["version".into()], "there is no such format");
        return Err(ReadError::Damaged(mistake));
    } else if version == latest {
        return document.read();
    }
    let migrated = migrate(document.read()?, version, steps);
    Document::new(&migrated)?.read().map_err(|error| match error {
        // The player has the text from before the migration, so the line number must refer to that.
        ReadError::Damaged(at) => ReadError::Damaged(document.mistake(at.field, at.message)),
        other => other,
    })
}

/// Tells whether a node's data, with its tags, stays within the limit on nesting.
pub fn can_hold(data: &Value) -> bool {
    fn depth(json: &serde_json::Value) -> usize {
        match json {
            serde_json::Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
            serde_json::Value::Object(map) => 1 + map.values().map(depth).max().unwrap_or(0),
            _ => 0,
        }
    }
    // The save itself and `nodes` take two levels.
    2 + depth(&data.to_json()) <= MAX_DEPTH
}

/// The model's own JSON: the `vault` of a save.
pub fn vault_to_text(vault: &Vault) -> serde_json::Result<String> {
    serde_json::to_string(&vault.snapshot())
}

/// Unlike a save, it is refused if it names what the data lacks: nobody would be told of the loss.
pub fn vault_from_text(text: &str, catalogue: &Arc<Catalogue>) -> Result<Vault, ReadError> {
    let document = Document::new(text.trim_start_matches('\u{feff}'))?;
    Vault::restore(catalogue.clone(), &document.read()?).map_err(|flaw| refusal(&document, flaw))
}

/// A log is for finding a fault in this build, so it has no version and no migrations.
pub fn read_command_log(bytes: &[u8]) -> Result<CommandLog, ReadError> {
    Document::new(&files::decode(bytes)?)?.read()
}

fn refusal(document: &Document, flaw: Flaw) -> ReadError {
    let mistake = document.mistake(flaw.field, &flaw.problem);
    match flaw.problem {
        Problem::UnknownKind(_) | Problem::Unknown { .. } => ReadError::UnknownKind(mistake),
        _ => ReadError::Damaged(mistake),
    }
}

fn read_nodes(
    nodes: IndexMap<String, serde_json::Value>,
) -> Result<IndexMap<String, Value>, Misread> {
    let read = |(path, json)| match Value::from_json_as("Dictionary", &json) {
        Ok(data) => Ok((path, data)),
        Err(misread) => Err(misread.inside(path).inside("nodes")),
    };
    nodes.into_iter().map(read).collect()
}

/// A scene can hold scripts, so a save may name only one that lies inside the game.
fn is_own_scene(path: &str) -> bool {
    // Windows drops a name's trailing dots and spaces, so `.. ` would climb too.
    let is_plain =
        |name: &str| !name.trim_matches(['.', ' ']).is_empty() && !name.contains(['\\', ':']);
    let is_inside = path.strip_prefix("res://").is_some_and(|path| path.split('/').all(is_plain));
    is_inside && (path.ends_with(".tscn") || path.ends_with(".scn"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    struct Third {
        coins: u8,
    }

    /// In a format whose second version renamed `gold`, and whose third doubled it.
    fn read(text: &str) -> Result<Third, String> {
        let steps: &[Step] = &[
            |save| save["coins"] = save["gold"].take(),
            |save| save["coins"] = save["coins"].as_i64().map_or(json!("?"), |n| json!(n * 2)),
        ];
        read_as_latest(&Document::new(text).unwrap(), steps).map_err(|error| error.to_string())
    }

    #[test]
    fn a_save_takes_just_the_steps_that_it_lacks() {
        for text in [
            r#"{"version": 1, "gold": 4}"#,
            r#"{"version": 2, "coins": 4}"#,
            r#"{"version": 3, "coins": 8}"#,
        ] {
            assert_eq!(read(text), Ok(Third { coins: 8 }), "{text}");
        }
        assert!(read(r#"{"version": 4}"#).unwrap_err().contains("newer version"));
    }

    #[test]
    fn a_mistake_in_an_old_save_is_placed_in_the_text_that_the_player_has() {
        let refusal = read("{\n\"version\": 2,\n\"coins\": true}").unwrap_err();
        assert!(refusal.starts_with("line 3, column 9, field `coins`"), "{refusal}");
    }
}
