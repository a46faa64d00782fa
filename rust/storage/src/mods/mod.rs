//! Mods: folders or zips of data, pictures, sounds and translations. A mod runs no code.

mod archive;
mod list;
mod look;
mod package;
mod pictures;
mod stack;

pub use archive::{MAX_FILES, MAX_UNPACKED};
pub use list::ModList;
pub use look::RoomLook;
pub use package::{Manifest, Mod, is_mod};
pub use stack::{Conflict, Game, Stack};

use crate::data::DataError;
use crate::{Mistake, ReadError};

/// A picture or a sound is found by its path, whatever its format.
pub fn without_extension(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

/// Something wrong in a mod or in the data, as it is told to a person.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct Complaint {
    /// All of the below, in one line.
    pub text: String,
    pub file: String,
    /// Counted from 1, or 0 if it is about the whole file.
    pub line: usize,
    pub field: Vec<String>,
    pub message: String,
}

impl Complaint {
    pub fn new(file: &str, message: impl ToString) -> Self {
        let message = message.to_string();
        Self {
            text: format!("{file}: {message}"),
            file: file.into(),
            line: 0,
            field: vec![],
            message,
        }
    }

    pub fn at(file: &str, mistake: &Mistake) -> Self {
        let Mistake { line, column, field, message } = mistake.clone();
        let place =
            if field.is_empty() { "".into() } else { format!("field `{}`: ", field.join(".")) };
        Self {
            text: format!("{file}:{line}:{column}: {place}{message}"),
            file: file.into(),
            line,
            field,
            message,
        }
    }

    pub fn of(file: &str, error: &ReadError) -> Self {
        match error {
            ReadError::Damaged(mistake) => Self::at(file, mistake),
            other => Self::new(file, other),
        }
    }
}

impl From<DataError> for Complaint {
    fn from(error: DataError) -> Self {
        Self { text: error.to_string(), ..Self::of(&error.file(), &error.cause) }
    }
}
