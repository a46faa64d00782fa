//! A mod's files, from a folder or a zip, within limits. Nothing outside the mod is ever read.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files::MAX_BYTES;

pub const MAX_UNPACKED: u64 = 64 << 20;
pub const MAX_FILES: usize = 4000;
pub(super) const MANIFEST: &str = "mod.json";
/// A file of any other sort is never opened.
const EXTENSIONS: [&str; 6] = ["json", "svg", "png", "ogg", "wav", "po"];

#[derive(Debug, thiserror::Error)]
pub(super) enum ArchiveError {
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("cannot be read: {0}")]
    Folder(#[from] walkdir::Error),
    #[error("cannot be read as a zip: {0}")]
    Zip(#[from] zip::result::ZipError),
    #[error("a mod has at most {} MiB unpacked, and {} MiB in one file", MAX_UNPACKED >> 20, MAX_BYTES >> 20)]
    TooLarge,
    #[error("a mod has at most {MAX_FILES} files")]
    TooMany,
    #[error("`{0}` is a link or a path that leads out of the mod")]
    Outside(String),
}

#[derive(Debug, Clone, Default)]
pub(super) struct Archive {
    /// By their paths in the mod, with `/` between the names.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The paths of the files of other sorts.
    pub others: Vec<String>,
    size: u64,
}

impl Archive {
    pub fn read(path: &Path) -> Result<Self, ArchiveError> {
        let mut archive = Self::default();
        if path.is_dir() {
            archive.read_folder(path)?;
        } else {
            archive.read_zip(path)?;
        }
        archive.leave_wrapper();
        Ok(archive)
    }

    fn read_folder(&mut self, folder: &Path) -> Result<(), ArchiveError> {
        let is_seen = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !is_clutter(&entry.file_name().to_string_lossy())
        };
        for (count, entry) in WalkDir::new(folder).into_iter().filter_entry(is_seen).enumerate() {
            let entry = entry?;
            let names = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
            let path = names.map(|name| name.to_string_lossy()).collect::<Vec<_>>().join("/");
            if count > MAX_FILES {
                return Err(ArchiveError::TooMany);
            } else if entry.depth() > 0 && entry.path_is_symlink() {
                return Err(ArchiveError::Outside(path));
            } else if entry.file_type().is_file() {
                self.add(path, entry.metadata()?.len(), File::open(entry.path())?)?;
            }
        }
        Ok(())
    }

    fn read_zip(&mut self, path: &Path) -> Result<(), ArchiveError> {
        let metadata = path.metadata()?;
        // Opening a pipe would hang the game.
        metadata.is_file().then_some(()).ok_or_else(|| io::Error::other("not a file"))?;
        (metadata.len() <= MAX_UNPACKED).then_some(()).ok_or(ArchiveError::TooLarge)?;
        let mut zip = ZipArchive::new(File::open(path)?)?;
        (zip.len() <= MAX_FILES).then_some(()).ok_or(ArchiveError::TooMany)?;
        for index in 0..zip.len() {
            let entry = zip.by_index(index)?;
            // Some of Windows' tools write backslashes.
            let path = entry.name().replace('\\', "/");
            if entry.is_symlink()
                || path.starts_with('/')
                || path.split('/').any(|name| name == "..")
            {
                return Err(ArchiveError::Outside(path));
            } else if !path.ends_with('/') && !path.split('/').any(is_clutter) {
                self.add(path.trim_start_matches("./").into(), entry.size(), entry)?;
            }
        }
        Ok(())
    }

    /// `size` is only what the file claims, so the reading has its own limit.
    fn add(&mut self, path: String, size: u64, file: impl Read) -> Result<(), ArchiveError> {
        let (stem, extension) = path.rsplit_once('.').unwrap_or_default();
        let extension = extension.to_lowercase();
        if !EXTENSIONS.contains(&extension.as_str()) {
            self.others.push(path);
            return Ok(());
        }
        let (most, mut bytes) = (MAX_BYTES.min(MAX_UNPACKED - self.size), Vec::new());
        if size > most || file.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
            return Err(ArchiveError::TooLarge);
        }
        self.size += bytes.len() as u64;
        self.files.insert(format!("{stem}.{extension}"), bytes);
        Ok(())
    }

    /// Zipping a folder, or unpacking a zip, often puts the mod into one more folder.
    fn leave_wrapper(&mut self) {
        let wrappers = self.files.keys().filter_map(|path| path.strip_suffix(MANIFEST));
        let wrapper =
            wrappers.filter(|one| one.is_empty() || one.ends_with('/')).min_by_key(|one| one.len());
        let Some(wrapper) = wrapper.map(String::from) else { return };
        let inside =
            |(path, bytes): (String, _)| Some((path.strip_prefix(&wrapper)?.into(), bytes));
        self.files = std::mem::take(&mut self.files).into_iter().filter_map(inside).collect();
    }

    /// The same files always give the same bytes.
    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in &self.files {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

/// What file managers and editors leave in a folder.
fn is_clutter(name: &str) -> bool {
    name.starts_with('.') && name != "." || name == "__MACOSX" || name.ends_with(".import")
}
