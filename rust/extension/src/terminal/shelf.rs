//! `CartridgeShelf`: the cartridges that ship with the game, and the player's own.

use std::path::{Path, PathBuf};

use godot::classes::{ImageTexture, Os, ProjectSettings};
use godot::prelude::*;
use gworld_arcade::{Cartridge, shelf};
use gworld_reports::terminal::{CartridgeReport, NewCartridgeReport};

use super::{image_of, language, plain};
use crate::convert::dictionary;
use crate::game_files::user_path;

const WIDEST_COVER: f32 = 1360.0;

/// The cartridges' folders. A `path` is one of the system's, and not a `res://` or a `user://`.
#[derive(GodotClass)]
#[class(no_init, base = Object)]
pub struct CartridgeShelf;

#[godot_api]
impl CartridgeShelf {
    /// The game's cartridges, then the player's. See `CartridgeReport`.
    #[func]
    fn list() -> Array<VarDictionary> {
        let folders = [shipped(), own()].into_iter().flat_map(|folder| shelf::list(&folder));
        folders.map(|path| describe(&path)).collect()
    }

    /// Null if it has none that can be read. Decoding one takes most of a frame.
    #[func]
    fn cover(path: GString) -> Option<Gd<ImageTexture>> {
        let mut image = image_of(&Cartridge::open(path.to_string().as_ref()).ok()?.cover()?)?;
        let size = image.get_size().to_vector2();
        let size = (size * (WIDEST_COVER / size.x.max(size.y)).min(1.0)).ceil().to_vector2i();
        image.resize(size.x, size.y);
        image.generate_mipmaps();
        ImageTexture::create_from_image(&image)
    }

    /// Writes a working example among the player's cartridges. See `NewCartridgeReport`.
    #[func]
    fn create() -> VarDictionary {
        let created = shelf::create(&own(), language());
        dictionary(NewCartridgeReport {
            path: created.as_ref().ok().map(|path| path.to_string_lossy().into()),
            mistake: created.err().map(|error| error.describe(language())),
        })
    }

    /// Puts `"angles": "degrees"` into its `cartridge.json`. Gives what is wrong, or nothing.
    #[func]
    fn use_degrees(path: GString) -> GString {
        let result = Cartridge::use_degrees(path.to_string().as_ref());
        result.err().map(|error| error.describe(language()).as_str().into()).unwrap_or_default()
    }

    /// An empty `url` keeps scores local. Gives what is wrong, in the player's language, or nothing.
    #[func]
    fn set_score_url(path: GString, url: GString) -> GString {
        let result = shelf::set_score_url(&saves_of(path.to_string().as_ref()), &url.to_string());
        result.err().map(|error| error.describe(language()).as_str().into()).unwrap_or_default()
    }
}

fn describe(path: &Path) -> VarDictionary {
    let opened = Cartridge::open(path);
    let (cartridge, folder) = (opened.as_ref().ok(), path.file_name().unwrap_or_default());
    let title = cartridge.map_or(folder.to_string_lossy(), |one| one.title(language()).into());
    dictionary(CartridgeReport {
        path: path.to_string_lossy().into(),
        title: plain(&title, 80).replace('\n', " "),
        about: plain(cartridge.map_or("", |one| one.about(language())), 600),
        is_own: path.starts_with(own()),
        submits_scores: cartridge.is_some_and(Cartridge::submits_scores),
        score_url: shelf::score_url(&saves_of(path)).unwrap_or_default(),
        mistake: opened.as_ref().err().map(|error| plain(&error.describe(language()), 600)),
    })
}

/// A player's copy of one of the game's cartridges has data of its own, even under the same name.
pub fn saves_of(cartridge: &Path) -> PathBuf {
    let whose = if cartridge.starts_with(shipped()) { "shipped" } else { "own" };
    user_path("cartridge-data").join(whose).join(cartridge.file_name().unwrap_or_default())
}

fn own() -> PathBuf {
    user_path("cartridges")
}

fn shipped() -> PathBuf {
    let system = Os::singleton();
    if !system.has_feature("template") {
        return ProjectSettings::singleton()
            .globalize_path("res://godot/cartridges")
            .to_string()
            .into();
    }
    let beside = if cfg!(target_os = "macos") { "../Resources/cartridges" } else { "cartridges" };
    PathBuf::from(system.get_executable_path().to_string()).with_file_name("").join(beside)
}
