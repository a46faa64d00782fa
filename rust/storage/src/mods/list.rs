//! The mods that a player has installed, their order, and which are switched on.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Complaint, Mod};
use crate::json::Document;
use crate::{ReadError, WriteError, files};

const VERSION: i64 = 1;
const FOLDER: &str = "mods";
const FILE: &str = "mods.json";

/// What the file holds. It remembers a mod that has been taken away, in case it comes back.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(expecting = "a list of mods: {version, order, off}")]
struct Choices {
    version: i64,
    order: Vec<String>,
    off: Vec<String>,
}

#[derive(Debug)]
pub struct ModList {
    /// The player's folder, which holds `FOLDER` and `FILE`.
    home: PathBuf,
    choices: Choices,
    /// In the order in which they are applied.
    mods: Vec<Mod>,
}

impl ModList {
    /// A mod that is new is switched on, and comes last.
    pub fn read(home: PathBuf) -> Self {
        let entries = fs::read_dir(home.join(FOLDER)).into_iter().flatten().flatten();
        let is_meant = |path: &PathBuf| {
            let is_hidden =
                path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
            !is_hidden && (path.is_dir() || super::is_mod(path))
        };
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_meant).collect();
        paths.sort();
        let mut mods = Vec::<Mod>::new();
        for one in paths.iter().map(|path| Mod::read(path)) {
            match mods.iter_mut().find(|other| other.id == one.id) {
                Some(folder) => {
                    let message = "is ignored, since there is a folder of the same name";
                    folder.warnings.push(Complaint::new(&format!("{}.zip", one.id), message));
                }
                None => mods.push(one),
            }
        }
        let none = Choices { version: VERSION, order: Vec::new(), off: Vec::new() };
        let mut list = Self { choices: read_choices(&home).unwrap_or(none), home, mods };
        list.sort();
        list
    }

    pub fn all(&self) -> &[Mod] {
        &self.mods
    }

    pub fn is_on(&self, id: &str) -> bool {
        !self.choices.off.iter().any(|off| off == id)
    }

    pub fn switched_on(&self) -> Vec<&Mod> {
        self.mods.iter().filter(|one| self.is_on(&one.id)).collect()
    }

    pub fn set_on(&mut self, id: &str, is_on: bool) -> Result<(), WriteError> {
        self.choices.off.retain(|off| off != id);
        self.choices.off.extend((!is_on).then(|| id.into()));
        self.write(self.ids())
    }

    /// Puts a mod at this place, or as near to it as `after` allows.
    pub fn move_to(&mut self, id: &str, index: usize) -> Result<(), WriteError> {
        let mut order = self.ids();
        order.retain(|other| other != id);
        order.insert(index.min(order.len()), id.into());
        self.write(order)
    }

    /// Switches these on, in this order, and all the others off.
    pub fn switch_to(&mut self, ids: &[String]) -> Result<(), WriteError> {
        self.choices.off = self.ids().into_iter().filter(|id| !ids.contains(id)).collect();
        self.write([ids, &self.choices.off].concat())
    }

    fn ids(&self) -> Vec<String> {
        self.mods.iter().map(|one| one.id.clone()).collect()
    }

    /// The player's order, except that a mod waits for those that it must come after.
    fn sort(&mut self) {
        let place = |one: &Mod| self.choices.order.iter().position(|id| *id == one.id);
        let mut left = std::mem::take(&mut self.mods);
        left.sort_by_key(|one| place(one).unwrap_or(usize::MAX));
        while !left.is_empty() {
            let is_ready =
                |one: &Mod| left.iter().all(|other| !one.manifest.after.contains(&other.id));
            // Mods that wait for each other keep the player's order.
            let next = left.iter().position(is_ready).unwrap_or(0);
            self.mods.push(left.remove(next));
        }
    }

    fn write(&mut self, mut order: Vec<String>) -> Result<(), WriteError> {
        self.choices.order.retain(|id| !order.contains(id));
        order.append(&mut self.choices.order);
        self.choices.order = order;
        self.sort();
        let path = self.home.join(FILE);
        if read_choices(&self.home).is_err() && path.is_file() {
            crate::keep_original(&path, &path)?;
        }
        files::write(&path, (serde_json::to_string_pretty(&self.choices)? + "\n").as_bytes())
    }
}

fn read_choices(home: &std::path::Path) -> Result<Choices, ReadError> {
    let choices: Choices =
        Document::new(&files::decode(&files::read(&home.join(FILE))?)?)?.read()?;
    if choices.version == VERSION { Ok(choices) } else { Err(ReadError::Newer(choices.version)) }
}
