//! One mod, read and checked by itself. Whether its data fits the game's is for `Stack` to find.

use std::collections::BTreeMap;
use std::path::Path;

use gworld_vault::{ModStamp, Text};
use serde::{Deserialize, Serialize};

use super::archive::{Archive, MANIFEST};
use super::look::MAX_PIECES;
use super::{Complaint, RoomLook, pictures};
use crate::data::{Layer, Source, table_named};
use crate::translation::Translation;
use crate::{ReadError, WriteError, files};

/// Godot would run a script that one of these holds, so their author is told that they do nothing.
const CODE: [&str; 9] = ["gd", "tscn", "scn", "tres", "res", "gdshader", "pck", "dll", "so"];
const MOST_CHARACTERS: usize = 80;

/// The file `mod.json`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a mod: {name, version, description, after}")]
pub struct Manifest {
    pub name: Text,
    /// Any short text, such as `1.2`.
    #[serde(deserialize_with = "text_or_number")]
    pub version: String,
    #[serde(default)]
    pub description: Text,
    /// The ids of the mods that it must come after, if they are switched on.
    #[serde(default)]
    pub after: Vec<String>,
}

fn text_or_number<'de, D: serde::Deserializer<'de>>(source: D) -> Result<String, D::Error> {
    match serde_json::Value::deserialize(source)? {
        serde_json::Value::String(text) => Ok(text),
        serde_json::Value::Number(number) => Ok(number.to_string()),
        _ => Err(serde::de::Error::custom("expected a version, such as \"1.0\"")),
    }
}

#[derive(Debug, Clone)]
pub struct Mod {
    /// The name of its folder, or of its zip without the extension.
    pub id: String,
    pub manifest: Manifest,
    pub layer: Layer,
    pub translations: Vec<Translation>,
    /// By the kind of room.
    pub looks: BTreeMap<String, RoomLook>,
    /// With any, the mod is left out.
    pub mistakes: Vec<Complaint>,
    /// What it works in spite of.
    pub warnings: Vec<Complaint>,
    archive: Archive,
}

/// Tells whether a path is meant as a mod, and not as a data folder or a save.
pub fn is_mod(path: &Path) -> bool {
    path.join(MANIFEST).exists()
        || path.extension().is_some_and(|one| one.eq_ignore_ascii_case("zip"))
}

impl Mod {
    pub fn read(path: &Path) -> Self {
        let whole = std::path::absolute(path).unwrap_or(path.into());
        let name = if path.is_dir() { whole.file_name() } else { whole.file_stem() };
        let id: String = name.unwrap_or_default().to_string_lossy().into();
        let mut own = Self {
            manifest: Manifest {
                name: Text::typed(&id).unwrap_or_default(),
                ..Manifest::default()
            },
            layer: Layer::of_mod(&id),
            translations: Vec::new(),
            looks: BTreeMap::new(),
            mistakes: Vec::new(),
            warnings: Vec::new(),
            archive: Archive::default(),
            id,
        };
        match Archive::read(path) {
            Ok(archive) => own.take(archive),
            Err(error) => own.mistakes.push(Complaint::new(&own.id, error)),
        }
        own
    }

    pub fn stamp(&self) -> ModStamp {
        let Manifest { name, version, .. } = self.manifest.clone();
        ModStamp { id: self.id.clone(), name, version }
    }

    /// Its pictures and sounds, by their paths, such as `art/rooms/sauna.svg`.
    pub fn assets(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let files =
            self.archive.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()));
        files.filter(|(path, _)| path.starts_with("art/") || path.starts_with("audio/"))
    }

    /// `path` is under `art/`, and has no extension.
    pub fn has_picture(&self, path: &str) -> bool {
        ["svg", "png"]
            .iter()
            .any(|end| self.archive.files.contains_key(&format!("art/{path}.{end}")))
    }

    /// Names each picture of its rooms' looks that `has_picture` can't find.
    pub(super) fn missing_pictures(&self, has_picture: impl Fn(&str) -> bool) -> Vec<Complaint> {
        let mut missing = Vec::new();
        for (kind, look) in &self.looks {
            let path = format!("rooms/{kind}.json");
            let Ok(source) = Source::parse(&self.archive.files[&path]) else { continue };
            for (field, picture) in look.pictures() {
                let stem = picture.strip_suffix(".svg").or(picture.strip_suffix(".png"));
                if stem.is_none_or(|stem| stem.contains("..") || !has_picture(stem)) {
                    let mistake =
                        source.mistake(field, format!("there is no picture `art/{picture}`"));
                    missing.push(Complaint::at(&self.path_of(&path), &mistake));
                }
            }
        }
        missing
    }

    /// Writes the files that the game reads, and no others, as a zip.
    pub fn pack(&self, path: &Path) -> Result<(), WriteError> {
        files::write(path, &self.archive.to_zip().map_err(ReadError::from)?)
    }

    fn take(&mut self, mut archive: Archive) {
        if !archive.files.contains_key(MANIFEST) {
            self.mistakes.push(Complaint::new(&self.path_of(MANIFEST), "a mod needs this file"));
        }
        archive.files.retain(|path, bytes| match self.take_file(path, bytes) {
            Ok(is_used) => is_used,
            Err(complaint) => {
                self.mistakes.push(*complaint);
                false
            }
        });
        // The editor keeps a room's scene beside the look that it writes from it.
        for path in archive.others.iter().filter(|path| !path.starts_with("scenes/")) {
            if path.rsplit_once('.').is_some_and(|(_, end)| CODE.contains(&end)) {
                self.warn(path, "is ignored, since a mod runs no code and brings no scenes");
            }
        }
        self.archive = archive;
    }

    /// Tells whether the game has a use for the file.
    fn take_file(&mut self, path: &str, bytes: &[u8]) -> Result<bool, Box<Complaint>> {
        let file = self.path_of(path);
        let unreadable = |error: ReadError| Box::new(Complaint::of(&file, &error));
        let (folder, name) = path.split_once('/').unwrap_or(("", path));
        let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
        match (folder, extension) {
            _ if path == MANIFEST => self.manifest = read_manifest(bytes).map_err(unreadable)?,
            ("data", "json") => {
                let table = table_named(name).ok_or_else(|| {
                    Complaint::new(&file, "the game has no data file of this name")
                })?;
                self.layer.set(table, Source::parse(bytes).map_err(unreadable)?);
            }
            ("rooms", "json") => {
                drop(self.looks.insert(stem.into(), read_look(bytes).map_err(unreadable)?))
            }
            ("art", "svg" | "png") => {
                pictures::check(path, bytes).map_err(|error| Complaint::new(&file, error))?
            }
            ("audio", "ogg" | "wav")
                if bytes.starts_with(b"OggS") || bytes.starts_with(b"RIFF") => {}
            ("audio", "ogg" | "wav") => {
                return Err(Complaint::new(&file, "not an Ogg or a WAV sound").into());
            }
            (_, "po") => {
                let stem = stem.rsplit('/').next().unwrap_or_default();
                let translation = Translation::parse(stem, bytes).map_err(unreadable)?;
                let refused = translation.refused.iter();
                self.warnings.extend(refused.map(|(_, mistake)| Complaint::at(&file, mistake)));
                self.translations.push(translation);
            }
            _ => {
                self.warn(
                    path,
                    "is ignored; data goes in data/, pictures in art/, and sounds in audio/",
                );
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn warn(&mut self, path: &str, message: &str) {
        self.warnings.push(Complaint::new(&self.path_of(path), message));
    }

    fn path_of(&self, path: &str) -> String {
        format!("{}/{path}", self.id)
    }
}

fn read_manifest(bytes: &[u8]) -> Result<Manifest, ReadError> {
    let source = Source::parse(bytes)?;
    let manifest: Manifest = source.read()?;
    let is_line = |text: &str| {
        (1..=MOST_CHARACTERS).contains(&text.trim().chars().count())
            && !text.contains(char::is_control)
    };
    let names = manifest.name.by_language().map(|(_, name)| ("name", name));
    let bad = names.chain([("version", &*manifest.version)]).find(|(_, text)| !is_line(text));
    match bad.map(|(key, _)| key) {
        Some(key) => {
            let message = format!("must be one line of 1 to {MOST_CHARACTERS} characters");
            Err(ReadError::Damaged(source.mistake(vec![key.into()], message)))
        }
        None => Ok(manifest),
    }
}

fn read_look(bytes: &[u8]) -> Result<RoomLook, ReadError> {
    let source = Source::parse(bytes)?;
    let look: RoomLook = source.read()?;
    if look.pieces().len() > MAX_PIECES {
        let message = format!("a room has at most {MAX_PIECES} pieces");
        return Err(ReadError::Damaged(source.mistake(vec!["widths".into()], message)));
    }
    Ok(look)
}
