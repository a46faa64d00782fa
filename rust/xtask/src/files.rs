//! Files and folders, with errors that name them.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::error::{Result, at};

pub fn read(path: &Path) -> Result<String> {
    fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into()).map_err(at(path))
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    make_parent(path)?;
    fs::write(path, content).map_err(at(path))
}

/// Copies a file, or a folder with all that is in it. A link becomes what it points to.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        return under(from)?.iter().try_for_each(|file| copy(&from.join(file), &to.join(file)));
    }
    make_parent(to)?;
    fs::copy(from, to).map(drop).map_err(at(from))
}

/// The files at any depth, sorted, as paths from `folder`.
pub fn under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry.map_err(|error| at(folder)(error.into()))?.into_path();
        files.extend(path.strip_prefix(folder).ok().filter(|_| path.is_file()).map(PathBuf::from));
    }
    Ok(files)
}

pub fn remove(folder: &Path) -> Result<()> {
    fs::remove_dir_all(folder).map_err(at(folder))
}

pub fn make_parent(path: &Path) -> Result<()> {
    path.parent().map_or(Ok(()), |parent| fs::create_dir_all(parent).map_err(at(parent)))
}
