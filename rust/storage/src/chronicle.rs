//! The chronicle's file and pictures. `docs/programmers/save-format.md` describes the format.

use std::path::PathBuf;

use gworld_vault::{Additions, Chronicle, FinishedGame, Vault, whole};
use serde::{Deserialize, Serialize};

use crate::backup::{self, Contents};
use crate::json::Document;
use crate::lock::{LOCKS, Lock};
use crate::save::{Step, read_as_latest};
use crate::thumbnail::Thumbnail;
use crate::{ReadError, WriteError, files};

pub const FILE_NAME: &str = "chronicle.json";
pub const VERSION: i64 = STEPS.len() as i64 + 1;
/// The migrations between formats. The first would take format 1 to format 2.
const STEPS: &[Step] = &[];
/// The folder of the pictures, beside the file.
const PICTURES: &str = "chronicle";

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a chronicle's file: {version, chronicle}")]
struct Body<C> {
    #[serde(deserialize_with = "whole::number")]
    version: i64,
    chronicle: C,
}

pub fn parse(bytes: &[u8]) -> Result<Chronicle, ReadError> {
    let text = files::decode(bytes)?;
    read_as_latest(&Document::new(&text)?, STEPS).map(|body: Body<Chronicle>| body.chronicle)
}

pub fn to_text(chronicle: &Chronicle) -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(&Body { version: VERSION, chronicle })? + "\n")
}

#[derive(Clone)]
pub struct ChronicleFile {
    /// The folder of the saves.
    folder: PathBuf,
}

impl ChronicleFile {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Never changes a file.
    pub fn read(&self) -> Contents<Chronicle> {
        Contents::at(&self.folder.join(FILE_NAME), parse)
    }

    /// Adds what a vault has done to the file as it is now, so that two copies of the game lose nothing
    /// of each other's. It refuses to write over a file that is sound and that it can't read.
    pub fn note(&self, vault: &Vault, now: i64) -> Result<(Chronicle, Additions), WriteError> {
        let _lock = Lock::wait_for(&self.folder.with_file_name(LOCKS).join("chronicle"));
        let mut chronicle = match self.read() {
            Contents::Sound(chronicle) | Contents::Recovered(chronicle, _) => chronicle,
            Contents::Refused(fault) if !fault.is_damage() => return Err(fault.into()),
            Contents::Empty | Contents::Refused(_) => Chronicle::default(),
        };
        let additions = chronicle.additions(vault, now);
        if !additions.is_empty() {
            chronicle.add(additions.clone(), now);
            let (path, text) = (self.folder.join(FILE_NAME), to_text(&chronicle)?);
            parse(text.as_bytes())?;
            backup::back_up(&path, |bytes| parse(bytes).map(|_| true))?;
            files::write(&path, text.as_bytes())?;
        }
        Ok((chronicle, additions))
    }

    pub fn picture(&self, game: &FinishedGame) -> Option<Thumbnail> {
        Thumbnail::from_png(&files::read(&self.picture_path(game)).ok()?)
    }

    pub fn keep_picture(&self, game: &FinishedGame, picture: &Thumbnail) -> Result<(), WriteError> {
        picture.to_png().map_or(Ok(()), |png| files::write(&self.picture_path(game), &png))
    }

    fn picture_path(&self, game: &FinishedGame) -> PathBuf {
        self.folder.join(PICTURES).join(format!("{}.png", game.key()))
    }
}
