//! Why a file could not be read or written.

use std::io::ErrorKind::{
    FileTooLarge, PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, ResourceBusy, StorageFull,
};
use std::{fmt, io};

use crate::{MAX_DEPTH, files};

/// Something wrong at one place in a JSON text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// Keys and indices, from the outside in.
    pub field: Vec<String>,
    pub message: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}, column {}", self.line, self.column)?;
        if !self.field.is_empty() {
            write!(out, ", field `{}`", self.field.join("."))?;
        }
        write!(out, ": {}", self.message)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("larger than {} MiB", files::MAX_BYTES >> 20)]
    TooLarge,
    #[error("nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("the file is empty")]
    Empty,
    #[error("line {line}: not UTF-8 text, or UTF-16 with a BOM; save the file as UTF-8")]
    Encoding { line: usize },
    #[error("{0}")]
    Damaged(Mistake),
    #[error("{0}")]
    UnknownKind(Mistake),
    #[error("{0}")]
    BadScene(Mistake),
    #[error("saved by a newer version of the game, in format {0}; update the game to open it")]
    Newer(i64),
}

impl ReadError {
    /// The stable name that scripts see and the interface translates.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Io(_) => "unreadable",
            Self::TooLarge => "too_large",
            Self::TooDeep => "too_deep",
            Self::Empty | Self::Encoding { .. } | Self::Damaged(_) => "damaged",
            Self::UnknownKind(_) => "unknown_kind",
            Self::BadScene(_) => "bad_scene",
            Self::Newer(_) => "newer",
        }
    }

    pub(crate) fn is_missing(&self) -> bool {
        matches!(self, Self::Io(error) if gworld_disk::is_missing(error))
    }

    /// Tells whether the file itself is damaged. If not, it may suit another version of the game,
    /// or be readable once another program lets go of it.
    pub(crate) fn is_damage(&self) -> bool {
        match self {
            Self::Io(_) | Self::UnknownKind(_) | Self::BadScene(_) | Self::Newer(_) => false,
            Self::TooLarge | Self::TooDeep | Self::Empty => true,
            Self::Encoding { .. } | Self::Damaged(_) => true,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error(transparent)]
    Io(#[from] gworld_disk::Error),
    #[error("the save would not load again: {0}")]
    Unloadable(#[from] ReadError),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl WriteError {
    /// The stable name that scripts see and the interface translates.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Io(error) => match error.source.kind() {
                StorageFull | QuotaExceeded | FileTooLarge => "disk_full",
                PermissionDenied | ReadOnlyFilesystem => "read_only",
                ResourceBusy => "file_in_use",
                _ => "write_failed",
            },
            Self::Json(_) => "write_failed",
            Self::Unloadable(error) => error.code(),
        }
    }
}
