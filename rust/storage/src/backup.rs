//! A file with the one before it as its backup: which of the two opens, and how both are replaced.

use std::path::{Path, PathBuf};

use crate::{ReadError, WriteError, files};

#[derive(Debug)]
pub enum Contents<T> {
    Empty,
    Sound(T),
    /// The backup, and what is wrong with the file itself.
    Recovered(T, ReadError),
    Refused(ReadError),
}

impl<T> Contents<T> {
    /// The file, or its backup if the file is damaged or missing.
    pub(crate) fn at(path: &Path, parse: impl Fn(&[u8]) -> Result<T, ReadError>) -> Self {
        let read = |path: &Path| parse(&files::read(path)?);
        let fault = match read(path) {
            Ok(save) => return Self::Sound(save),
            Err(fault) if fault.is_damage() || fault.is_missing() => fault,
            // The backup is not loaded here, because the player would take its older progress for
            // the latest.
            Err(fault) => return Self::Refused(fault),
        };
        match read(&backup_of(path)) {
            Ok(save) => Self::Recovered(save, fault),
            Err(other) if fault.is_missing() && other.is_missing() => Self::Empty,
            Err(other) if fault.is_missing() => Self::Refused(other),
            Err(_) => Self::Refused(fault),
        }
    }

    pub fn state(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Sound(_) => "ok",
            Self::Recovered(..) => "recovered",
            Self::Refused(ReadError::Newer(_)) => "newer",
            Self::Refused(fault) if fault.is_damage() => "damaged",
            Self::Refused(_) => "unreadable",
        }
    }

    pub fn save(&self) -> Option<&T> {
        match self {
            Self::Sound(save) | Self::Recovered(save, _) => Some(save),
            Self::Empty | Self::Refused(_) => None,
        }
    }

    pub fn fault(&self) -> Option<&ReadError> {
        match self {
            Self::Recovered(_, fault) | Self::Refused(fault) => Some(fault),
            Self::Empty | Self::Sound(_) => None,
        }
    }
}

pub(crate) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// Keeps a permanent copy of `file`, as the original of the save at `path`. Returns the copy's
/// path.
pub fn keep_original(file: &Path, path: &Path) -> Result<PathBuf, WriteError> {
    Ok(gworld_disk::keep_copy(file, &path.with_added_extension("original"))?)
}

/// Makes the file at `path` the backup, so that it can be written over. Tells whether it did: a
/// damaged file never replaces a backup.
///
/// Of either file, a copy is kept for good unless it `opens_whole`.
pub(crate) fn back_up(
    path: &Path,
    opens_whole: impl Fn(&[u8]) -> Result<bool, ReadError>,
) -> Result<bool, WriteError> {
    let sound_bytes = |file: &Path| -> Result<Option<Vec<u8>>, WriteError> {
        let (verdict, bytes) = match files::read(file) {
            Ok(bytes) => (opens_whole(&bytes), Some(bytes)),
            Err(fault) => (Err(fault), None),
        };
        match verdict {
            Ok(true) => Ok(bytes),
            Err(_) if !file.is_file() => Ok(None),
            Err(fault) if fault.is_damage() => {
                gworld_disk::keep_copy(file, &path.with_added_extension("damaged"))?;
                Ok(None)
            }
            Ok(false) | Err(_) => keep_original(file, path).map(|_| bytes),
        }
    };
    let Some(previous) = sound_bytes(path)? else { return Ok(false) };
    sound_bytes(&backup_of(path))?;
    files::write(&backup_of(path), &previous).map(|()| true)
}
