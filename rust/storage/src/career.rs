//! The one save of the ruins as a game of their own. `docs/saves.md` describes the format.

use std::fs;
use std::path::Path;

use gworld_vault::ruins::{Career, Rules};
use gworld_vault::whole;
use serde::{Deserialize, Serialize};

use crate::json::Document;
use crate::save::{Step, read_as_latest};
use crate::slots::Contents;
use crate::{ReadError, WriteError, files};

pub const FILE_NAME: &str = "career.json";
pub const VERSION: i64 = STEPS.len() as i64 + 1;
/// The first takes format 1 to format 2.
const STEPS: &[Step] = &[];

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

/// Never changes a file.
pub fn read(path: &Path, rules: &Rules) -> Contents<Career> {
    Contents::at(path, |bytes| parse(bytes, rules))
}

/// The player is never asked before this save is written. So a sound file becomes the backup, a
/// damaged one is set aside, and a newer game's is left alone.
pub fn write(path: &Path, career: &Career, rules: &Rules) -> Result<(), WriteError> {
    let text = to_text(career)?;
    parse(text.as_bytes(), rules)?;
    match files::read(path).and_then(|old| parse(&old, rules).map(|_| old)) {
        Ok(old) if old == text.as_bytes() => return Ok(()),
        Ok(old) => files::write(&files::backup_of(path), &old)?,
        Err(fault) if fault.is_missing() => {}
        Err(fault) if fault.is_foreign() => return Err(fault.into()),
        Err(_) => fs::rename(path, path.with_added_extension("damaged"))
            .map_err(|source| WriteError::Io { path: path.into(), source })?,
    }
    files::write(path, text.as_bytes())
}
