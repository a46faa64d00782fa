//! A folder that holds generated files and nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use crate::{Error, Result};

/// The text of each file, by its name.
pub type Files = BTreeMap<String, String>;

pub struct Folder {
    pub path: PathBuf,
    pub files: Files,
}

impl Folder {
    /// The names of the files that are missing, have another text, or should not be there.
    pub fn stale(&self) -> Result<BTreeSet<String>> {
        let mut names: BTreeSet<_> = self.files.keys().cloned().collect();
        match fs::read_dir(&self.path) {
            Ok(entries) => {
                names.extend(entries.flatten().map(|one| one.file_name().to_string_lossy().into()));
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(Error::Io(self.path.clone(), error)),
        }
        let text_of = |name: &String| fs::read_to_string(self.path.join(name)).ok();
        names.retain(|name| text_of(name).as_ref() != self.files.get(name));
        Ok(names)
    }

    /// Touches only the stale files, so that the editor doesn't reload the others.
    pub fn write(&self) -> Result<()> {
        fs::create_dir_all(&self.path).map_err(|error| Error::Io(self.path.clone(), error))?;
        for name in self.stale()? {
            let path = self.path.join(&name);
            let result = match self.files.get(&name) {
                Some(text) => fs::write(&path, text),
                None => fs::remove_file(&path),
            };
            result.map_err(|error| Error::Io(path, error))?;
        }
        Ok(())
    }
}

#[test]
fn a_missing_an_edited_and_a_left_over_file_are_stale_until_written() {
    let scratch = tempfile::tempdir().unwrap();
    let files = ["edited", "fresh", "missing"].map(|name| (name.into(), "new".into())).into();
    let folder = Folder { path: scratch.path().into(), files };
    for (name, text) in [("edited", "old"), ("fresh", "new"), ("left_over", "old")] {
        fs::write(scratch.path().join(name), text).unwrap();
    }
    assert_eq!(Vec::from_iter(folder.stale().unwrap()), ["edited", "left_over", "missing"]);
    folder.write().unwrap();
    assert!(folder.stale().unwrap().is_empty());
}
