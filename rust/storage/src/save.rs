//! The text of a save. `docs/saves.md` describes the format.

use std::sync::Arc;

use gworld_vault::{Catalogue, Flaw, Problem, Snapshot, Vault, whole};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::json::Document;
use crate::value::{Misread, Value};
use crate::{MAX_DEPTH, ReadError, files};

pub const VERSION: i64 = 1;
/// The scene that makes no sense without a vault.
pub const VAULT_SCENE: &str = "res://scenes/game/vault.tscn";
/// The end of the year 9999, in seconds. It bounds the playtime too.
const MAX_SECONDS: i64 = 253_402_300_799;

/// Tells whether the game has a scene at this path, which only the engine knows.
pub type HasScene = fn(&str) -> bool;

#[derive(Debug, Clone, PartialEq)]
pub struct Save {
    /// Unix time.
    pub saved_at: i64,
    /// Seconds.
    pub playtime: f64,
    pub scene: String,
    pub vault: Option<Vault>,
    /// Each node's `save_data()`, by node path.
    pub nodes: IndexMap<String, Value>,
}

#[derive(Deserialize)]
#[serde(expecting = "a save: {version, saved_at, playtime, scene, vault, nodes}")]
struct Header {
    #[serde(deserialize_with = "whole::number")]
    version: i64,
}

#[derive(Serialize, Deserialize)]
struct Body {
    #[serde(skip_deserializing)]
    version: i64,
    #[serde(deserialize_with = "whole::number")]
    saved_at: i64,
    playtime: f64,
    scene: String,
    vault: Option<Snapshot>,
    nodes: IndexMap<String, serde_json::Value>,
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
        let mistake = |key: &str, message: &str| document.mistake(vec![key.into()], message);

        match document.read::<Header>()?.version {
            VERSION => {}
            newer if newer > VERSION => return Err(ReadError::Newer(newer)),
            _ => return Err(ReadError::Damaged(mistake("version", "there is no such format"))),
        }
        let Body { saved_at, playtime, scene, vault, nodes, .. } = document.read()?;
        for (key, seconds) in [("saved_at", saved_at as f64), ("playtime", playtime)] {
            if !(0.0..=MAX_SECONDS as f64).contains(&seconds) {
                return Err(ReadError::Damaged(mistake(
                    key,
                    &format!("is outside 0 to {MAX_SECONDS}"),
                )));
            }
        }
        if !(is_own_scene(&scene) && has_scene(&scene)) {
            return Err(ReadError::BadScene(mistake(
                "scene",
                &format!("`{scene}` is not a scene of this game"),
            )));
        }
        if scene == VAULT_SCENE && vault.is_none() {
            return Err(ReadError::Damaged(mistake("vault", "the vault is missing")));
        }
        let vault = vault.map(|snapshot| Vault::restore(catalogue.clone(), &snapshot)).transpose();
        let vault = vault.map_err(|flaw| refusal(&document, flaw.inside("vault")))?;
        let nodes = read_nodes(nodes)
            .map_err(|Misread { field, message }| document.mistake(field, message));
        Ok(Self { saved_at, playtime, scene, vault, nodes: nodes.map_err(ReadError::Damaged)? })
    }

    pub fn to_text(&self) -> serde_json::Result<String> {
        let body = Body {
            version: VERSION,
            saved_at: self.saved_at,
            playtime: self.playtime,
            scene: self.scene.clone(),
            vault: self.vault.as_ref().map(Vault::snapshot),
            nodes: self.nodes.iter().map(|(path, data)| (path.clone(), data.to_json())).collect(),
        };
        Ok(serde_json::to_string_pretty(&body)? + "\n")
    }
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

pub fn vault_from_text(text: &str, catalogue: &Arc<Catalogue>) -> Result<Vault, ReadError> {
    let document = Document::new(text.trim_start_matches('\u{feff}'))?;
    Vault::restore(catalogue.clone(), &document.read()?).map_err(|flaw| refusal(&document, flaw))
}

fn refusal(document: &Document, flaw: Flaw) -> ReadError {
    let mistake = document.mistake(flaw.field, &flaw.problem);
    match flaw.problem {
        Problem::UnknownKind(_) => ReadError::UnknownKind(mistake),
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
