//! A cartridge's data folder. It is kept in memory, and written between calls.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::error::{Result, at};
use crate::folder::to_key;
use crate::text;

const QUOTA: usize = 4 << 20;
const MOST_FILES: usize = 100;
const LONGEST_NAME: usize = 200;

#[derive(Default)]
pub struct Store {
    /// Where the data is saved. With none, nothing outlives the session.
    folder: Option<PathBuf>,
    files: BTreeMap<String, String>,
    changed: BTreeSet<String>,
}

impl Store {
    /// A file that can't be read is an error, since the cartridge would save over it.
    pub fn open(folder: Option<PathBuf>) -> Result<Self> {
        let mut files = BTreeMap::new();
        for entry in folder.as_deref().map(entries).transpose()?.unwrap_or_default() {
            let (name, path) = (to_key(&entry.file_name().to_string_lossy()), entry.path());
            if name.starts_with('.') || !path.is_file() {
                continue;
            }
            if path.metadata().map_err(at(&path))?.len() > 4 * QUOTA as u64 {
                return Err(at(&path)(io::ErrorKind::FileTooLarge.into()));
            }
            files.insert(name, text::decode(&fs::read(&path).map_err(at(&path))?));
        }
        Ok(Self { folder, files, changed: BTreeSet::new() })
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.files.get(&file_name(key)).cloned()
    }

    /// Returns false, and stores nothing, if the data would exceed the quota.
    pub fn set(&mut self, key: &str, text: String) -> bool {
        let name = file_name(key);
        let others = || self.files.iter().filter(|(other, _)| **other != name);
        let size = others().map(|(_, text)| text.len()).sum::<usize>() + text.len();
        if size > QUOTA || others().count() >= MOST_FILES || name.len() > LONGEST_NAME {
            return false;
        }
        if self.files.get(&name) != Some(&text) {
            self.changed.insert(name.clone());
            self.files.insert(name, text);
        }
        true
    }

    /// Whether a file is still to be written. Between calls, that means that writing it has failed.
    pub fn is_unsaved(&self, key: &str) -> bool {
        self.folder.is_some() && self.changed.contains(&file_name(key))
    }

    /// What can't be written is tried again the next time.
    pub fn flush(&mut self) -> Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        // The names go in reverse order, so that the copy `a.json.bad` is written before `a.json`
        // is replaced.
        while let Some(name) = self.changed.last() {
            let text = self.files.get(name).map_or("", String::as_str);
            gworld_disk::write(&folder.join(name), text.as_bytes())?;
            self.changed.pop_last();
        }
        Ok(())
    }
}

/// The folder's entries. A folder that doesn't exist has none.
fn entries(folder: &Path) -> Result<Vec<fs::DirEntry>> {
    match fs::read_dir(folder) {
        // Systems differ in the error that they give for a file in the folder's place.
        Err(error) if gworld_disk::is_missing(&error) || folder.is_file() => Ok(Vec::new()),
        listing => listing.and_then(Iterator::collect).map_err(at(folder)),
    }
}

/// One plain name for any key, which means nothing special on any system.
fn file_name(key: &str) -> String {
    let stem = key.split('.').next().unwrap_or_default();
    let is_port =
        stem.len() == 4 && ["com", "lpt"].contains(&stem.trim_end_matches(char::is_numeric));
    let is_device = is_port || ["con", "prn", "aux", "nul"].contains(&stem);
    let mut name = String::new();
    for (index, sign) in key.char_indices() {
        let is_inner_dot = sign == '.' && index > 0 && index + 1 < key.len();
        let is_plain = sign.is_alphanumeric() || sign == '_' || sign == '-' || is_inner_dot;
        if is_plain && !(is_device && index == 0) {
            name.push(sign);
        } else {
            name.extend(sign.to_string().bytes().map(|byte| format!("%{byte:02x}")));
        }
    }
    name
}
