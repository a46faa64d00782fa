use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::Language;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {source}", path.display())]
    Io { path: PathBuf, source: io::Error },
    #[error(transparent)]
    Disk(#[from] gworld_disk::Error),
    #[error(transparent)]
    Pattern(#[from] regex_lite::Error),
    #[error("{} is not a cartridge: it has no scripts/main.js", .0.display())]
    NoScript(PathBuf),
    #[error("{} has too many files for a cartridge", .0.display())]
    TooManyFiles(PathBuf),
    #[error("cartridge.json: {0}")]
    Manifest(String),
    #[error("the file {file} is too large ({detail})")]
    Oversized { file: String, detail: String },
    #[error("{} is there already, and is not part of a cartridge's site", .0.display())]
    InTheWay(PathBuf),
    #[error("`{0}` is not an address that begins with http:// or https://")]
    ScoreUrl(String),
}

impl Error {
    /// For a player. What the system or a parser said stays in English.
    pub fn describe(&self, language: Language) -> String {
        let russian = match self {
            Self::NoScript(path) => format!("в папке {} нет файла scripts/main.js", path.display()),
            Self::TooManyFiles(path) => format!("в папке {} слишком много файлов", path.display()),
            Self::ScoreUrl(_) => "адрес должен начинаться с http:// или https://".into(),
            _ => self.to_string(),
        };
        language.choose(russian, self.to_string())
    }
}

pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    let path = path.into();
    |source| Error::Io { path, source }
}

/// Why a script can't have a file. The API puts it into words.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[serde(tag = "problem", content = "detail", rename_all = "snake_case")]
pub enum Refused {
    #[error("there is no such file")]
    Missing,
    #[error("it can't be read ({0})")]
    Damaged(String),
    #[error("it is too large ({0})")]
    Oversized(String),
}

pub fn damaged(cause: impl ToString) -> Refused {
    Refused::Damaged(cause.to_string())
}

pub fn over(bytes: usize) -> Refused {
    Refused::Oversized(format!("> {} MiB", bytes >> 20))
}
