//! A cartridge's files. A script can name only what this index holds, so no path leads outside.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use crate::error::{Error, Refused, Result, at, damaged, over};
use crate::text;

const MOST_FILES: usize = 20_000;
const LARGEST_FILE: usize = 32 << 20;
const LARGEST_TEXT: usize = 8 << 20;

/// A path as the folder knows it: in lower case, with `/`, and with й and ё as one character each,
/// which macOS may give as two. `../a.png` is how a script reaches out of `sprites/`.
pub fn to_key(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/").to_lowercase().nfc().collect()
}

/// Files by their keys.
#[derive(Clone, Debug)]
pub struct Folder(BTreeMap<String, PathBuf>);

impl Folder {
    pub fn index(path: &Path) -> Result<Self> {
        let root = path.canonicalize().map_err(at(path))?;
        let entries = WalkDir::new(&root).min_depth(1).into_iter();
        let visible =
            entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut files = BTreeMap::new();
        for (count, entry) in visible.flatten().enumerate() {
            if count == MOST_FILES {
                return Err(Error::TooManyFiles(path.into()));
            }
            // A link may lead to a file of the cartridge, and nowhere else.
            let is_own = entry.file_type().is_file()
                || entry
                    .path()
                    .canonicalize()
                    .is_ok_and(|to| to.starts_with(&root) && to.is_file());
            if let (true, Ok(relative)) = (is_own, entry.path().strip_prefix(&root)) {
                let key = to_key(&relative.to_string_lossy());
                // Of names that differ only in case, the same one wins on every machine.
                let known: &mut PathBuf = files.entry(key).or_default();
                *known = entry.into_path().max(known.clone());
            }
        }
        Ok(Self(files))
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn path(&self, key: &str) -> Option<&Path> {
        self.0.get(key).map(PathBuf::as_path)
    }

    pub fn bytes(&self, key: &str) -> std::result::Result<Vec<u8>, Refused> {
        self.read(key, LARGEST_FILE)
    }

    pub fn text(&self, key: &str) -> std::result::Result<String, Refused> {
        self.read(key, LARGEST_TEXT).map(|bytes| text::decode(&bytes))
    }

    fn read(&self, key: &str, limit: usize) -> std::result::Result<Vec<u8>, Refused> {
        let file = File::open(self.0.get(key).ok_or(Refused::Missing)?).map_err(damaged)?;
        let mut bytes = Vec::new();
        file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
        if bytes.len() > limit { Err(over(limit)) } else { Ok(bytes) }
    }
}
