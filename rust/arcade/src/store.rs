//! A cartridge's data folder. It is kept in memory, and written between calls.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::{Result, at};
use crate::text;

const QUOTA: usize = 4 << 20;
const MOST_FILES: usize = 100;
const LONGEST_NAME: usize = 200;

#[derive(Default)]
pub struct Store {
    /// With none, nothing outlives the session.
    folder: Option<PathBuf>,
    files: BTreeMap<String, String>,
    changed: BTreeSet<String>,
}

impl Store {
    /// A file that can't be read is an error, since the cartridge would save over it.
    pub fn open(folder: Option<PathBuf>) -> Result<Self> {
        let mut files = BTreeMap::new();
        let entries = folder.iter().flat_map(fs::read_dir).flatten().flatten();
        for entry in entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file())) {
            let (name, path) = (entry.file_name().to_string_lossy().to_lowercase(), entry.path());
            if name.starts_with('.') {
                continue;
            }
            if entry.metadata().map_err(at(&path))?.len() > 4 * QUOTA as u64 {
                return Err(at(&path)(io::ErrorKind::FileTooLarge.into()));
            }
            files.insert(name, text::decode(&fs::read(&path).map_err(at(&path))?));
        }
        Ok(Self { folder, files, changed: BTreeSet::new() })
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.files.get(&file_name(key)).cloned()
    }

    /// False if it would pass the quota.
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

    /// What can't be written is tried again the next time.
    pub fn flush(&mut self) -> Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        while let Some(name) = self.changed.first() {
            replace(&folder.join(name), self.files.get(name).map_or("", String::as_str))?;
            self.changed.pop_first();
        }
        Ok(())
    }
}

/// Leaves the old file or the new one, whenever it is cut off.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let write = || {
        fs::create_dir_all(folder)?;
        let mut file = NamedTempFile::new_in(folder)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(at(path))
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
