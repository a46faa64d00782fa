//! The data that a command works with: the built-in or that of `--data`, with each `--mod` over it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gworld_storage::data::{self, DataError, Layer};
use gworld_storage::mods::{Complaint, Game, Mod, Stack};
use gworld_storage::translation::Translation;
use gworld_storage::{ReadError, files};
use gworld_vault::{Catalogue, Table};

const PICTURES: &str = include_str!(concat!(env!("OUT_DIR"), "/pictures.txt"));

#[derive(Clone, Default, clap::Args)]
pub struct GameData {
    /// Use this data folder instead of the built-in data
    #[arg(long = "data", global = true, value_name = "DIR")]
    pub folder: Option<PathBuf>,
    /// Apply this mod, a folder or a zip; repeat it for several, in order
    #[arg(long = "mod", global = true, value_name = "DIR")]
    pub mods: Vec<PathBuf>,
}

/// Every mistake that was found, a line each.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.iter().map(|one| one.text.as_str()).collect::<Vec<_>>().join("\n"))]
pub struct Mistakes(pub Vec<Complaint>);

impl From<Vec<DataError>> for Mistakes {
    fn from(errors: Vec<DataError>) -> Self {
        Self(errors.into_iter().map(Complaint::from).collect())
    }
}

/// Data that can be played.
pub struct Examined {
    pub stack: Stack,
    pub mods: Vec<Mod>,
    /// What the game plays in spite of, and a designer should mend.
    pub doubts: Vec<Complaint>,
}

impl GameData {
    pub fn load(&self) -> Result<Arc<Catalogue>, Mistakes> {
        Ok(self.examine(|table| self.read(table), &[])?.stack.catalogue)
    }

    pub fn read(&self, table: Table) -> Result<Vec<u8>, ReadError> {
        match &self.folder {
            Some(folder) => files::read(&folder.join(data::file_name(table))),
            None => Ok(built_in(table).to_vec()),
        }
    }

    /// Unlike the game, it doesn't go on without a broken mod.
    pub fn examine(
        &self,
        read: impl Fn(Table) -> Result<Vec<u8>, ReadError>,
        translations: &[Translation],
    ) -> Result<Examined, Mistakes> {
        let has_picture = |path: &str| {
            let is_beside =
                self.beside("art").is_some_and(|art| art.join(format!("{path}.svg")).exists());
            is_beside || PICTURES.lines().any(|known| known == path)
        };
        let game = Game { data: &Layer::of_game(read)?, translations, has_picture: &has_picture };
        let mods: Vec<_> = self.mods.iter().map(|path| Mod::read(path)).collect();
        let listed: Vec<_> = mods.iter().collect();
        let stack = Stack::new(game, &listed)?;
        if !stack.left_out.is_empty() {
            return Err(Mistakes(stack.left_out.into_values().flatten().collect()));
        }
        let mut doubts: Vec<_> = stack.doubts(game, &listed).into_iter().map(|one| one.1).collect();
        doubts.extend(mods.iter().flat_map(|one| one.warnings.clone()));
        Ok(Examined { stack, mods, doubts })
    }

    /// The `.po` files that lie beside the data folder, as they do in the project.
    pub fn translation_files(&self) -> Vec<PathBuf> {
        let entries = self.beside("locale").and_then(|folder| fs::read_dir(folder).ok());
        let mut paths: Vec<_> =
            entries.into_iter().flatten().flatten().map(|one| one.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|end| end == "po"));
        paths.sort();
        paths
    }

    fn beside(&self, name: &str) -> Option<PathBuf> {
        self.folder.as_ref().map(|folder| folder.join("..").join(name))
    }
}

/// A translation, and its lines that will be shown in English.
pub fn read_translation(path: &Path) -> Result<(Translation, Vec<Complaint>), Mistakes> {
    let [name, stem] =
        [path.file_name(), path.file_stem()].map(|one| one.unwrap_or_default().to_string_lossy());
    let translation = files::read(path).and_then(|bytes| Translation::parse(&stem, &bytes));
    let translation = translation.map_err(|error| Mistakes(vec![Complaint::of(&name, &error)]))?;
    let refused =
        translation.refused.iter().map(|(_, mistake)| Complaint::at(&name, mistake)).collect();
    Ok((translation, refused))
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
        Table::WorldTraits => include_bytes!("../../../godot/data/world_traits.json"),
        Table::Achievements => include_bytes!("../../../godot/data/achievements.json"),
    }
}
