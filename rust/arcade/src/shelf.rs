//! Folders of cartridges: listing them, starting a new one, and each one's score URL.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result, at};
use crate::{Language, text};

const EXAMPLE: [(&str, &[u8]); 4] = [
    ("sprites/robot.png", include_bytes!("../example/sprites/robot.png")),
    ("sprites/bolt.png", include_bytes!("../example/sprites/bolt.png")),
    ("sounds/catch.ogg", include_bytes!("../example/sounds/catch.ogg")),
    ("scripts/main.js", include_bytes!("../example/scripts/main.js")),
];

/// Every visible folder, by name. One that is no cartridge is listed too, so that its owner learns why.
pub fn list(shelf: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(shelf).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut folders: Vec<_> =
        visible.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    folders.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
    folders
}

/// Writes a working example into a new folder, and returns that.
pub fn create(shelf: &Path, language: Language) -> Result<PathBuf> {
    fs::create_dir_all(shelf).map_err(at(shelf))?;
    let mut number = 1;
    let folder = loop {
        let folder = shelf.join(format!("my-game-{number}"));
        match fs::create_dir(&folder) {
            Ok(()) => break folder,
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(at(&folder)(error)),
        }
    };
    for part in ["scripts", "sprites", "sounds", "fonts"] {
        fs::create_dir(folder.join(part)).map_err(at(&folder))?;
    }
    let manifest = serde_json::json!({
        "title": format!("{} {number}", language.choose("Моя игра", "My game")),
        "about": language.choose(
            "Робот ловит гайки. Откройте scripts/main.js и переделайте игру по-своему.",
            "A robot catches bolts. Open scripts/main.js and make the game your own.",
        ),
    });
    let manifest = format!("{manifest:#}\n");
    for (name, bytes) in EXAMPLE.into_iter().chain([("cartridge.json", manifest.as_bytes())]) {
        gworld_disk::write(&folder.join(name), bytes)?;
    }
    Ok(folder)
}

pub fn check_score_url(url: &str) -> Result<&str> {
    let url = url.trim();
    let rest = url.strip_prefix("http://").or_else(|| url.strip_prefix("https://"));
    let is_good =
        rest.is_some_and(|rest| !rest.is_empty() && !rest.starts_with(['/', ':', '?', '#']));
    if is_good && !url.contains(|sign: char| sign.is_whitespace() || sign.is_control()) {
        Ok(url)
    } else {
        Err(Error::ScoreUrl(url.into()))
    }
}

/// The score URL of the cartridge with this data folder.
pub fn score_url(saves: &Path) -> Option<String> {
    let text = text::decode(&fs::read(url_file(saves)).ok()?);
    check_score_url(&text).ok().map(Into::into)
}

/// Sets where the cartridge's scores go. An empty URL keeps them local.
pub fn set_score_url(saves: &Path, url: &str) -> Result<()> {
    let url = if url.trim().is_empty() { "" } else { check_score_url(url)? };
    let path = url_file(saves);
    if path.metadata().is_ok_and(|file| file.len() > 0) && score_url(saves).is_none() {
        gworld_disk::keep_copy(&path, &path.with_added_extension("bad"))?;
    }
    Ok(gworld_disk::write(&path, url.as_bytes())?)
}

/// No script can write a name that begins with a dot, so only the player chooses where scores go.
fn url_file(saves: &Path) -> PathBuf {
    saves.join(".score-url")
}
