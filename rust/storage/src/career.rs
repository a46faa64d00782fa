//! The one save of the ruins as a game of their own. `docs/programmers/save-format.md` describes the format.

use std::path::PathBuf;

use gworld_vault::ruins::{Career, Rules};
use gworld_vault::whole;
use serde::{Deserialize, Serialize};

use crate::backup::{self, Contents};
use crate::json::Document;
use crate::save::{Step, read_as_latest};
use crate::{ReadError, WriteError, files};

pub const FILE_NAME: &str = "career.json";
pub const VERSION: i64 = STEPS.len() as i64 + 1;
/// The migrations between formats. The first takes format 1 to format 2.
///
/// Format 2 only adds optional keys and new sorts of foe, thing and event, so its step has nothing to
/// change. Its number makes a game that knows only format 1 leave the file alone.
const STEPS: &[Step] = &[|_| {}];

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a career's save: {version, career}")]
struct Body {
    #[serde(deserialize_with = "whole::number")]
    version: i64,
    career: Career,
}

pub fn parse(bytes: &[u8], rules: &Rules) -> Result<Career, ReadError> {
    let text = files::decode(bytes)?;
    let document = Document::new(&text)?;
    let Body { mut career, .. } = read_as_latest(&document, STEPS)?;
    career.verify(rules).map_err(|flaw| {
        let field = [vec!["career".into()], flaw.field].concat();
        ReadError::Damaged(document.mistake(field, flaw.rule))
    })?;
    Ok(career)
}

pub fn to_text(career: &Career) -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(&Body { version: VERSION, career: career.clone() })? + "\n")
}

pub struct CareerFile {
    path: PathBuf,
    /// The last `read` could not open the file, so the career in play may have less progress than
    /// the file.
    was_unreadable: bool,
}

impl CareerFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, was_unreadable: false }
    }

    /// Never changes a file.
    pub fn read(&mut self, rules: &Rules) -> Contents<Career> {
        let contents = Contents::at(&self.path, |bytes| parse(bytes, rules));
        self.was_unreadable = matches!(contents, Contents::Refused(ReadError::Io(_)));
        contents
    }

    /// Refuses to write over a newer game's file, because the player is never asked before this
    /// save is written.
    pub fn write(&mut self, career: &Career, rules: &Rules) -> Result<(), WriteError> {
        let (path, text) = (&self.path, to_text(career)?);
        parse(text.as_bytes(), rules)?;
        match files::read(path).and_then(|old| parse(&old, rules).map(|_| old)) {
            Ok(old) if old == text.as_bytes() => return Ok(()),
            Ok(_) if self.was_unreadable => drop(backup::keep_original(path, path)?),
            Err(fault @ ReadError::Newer(_)) => return Err(fault.into()),
            Ok(_) | Err(_) => {}
        }
        backup::back_up(path, |bytes| parse(bytes, rules).map(|_| true))?;
        self.was_unreadable = false;
        files::write(path, text.as_bytes())
    }
}
