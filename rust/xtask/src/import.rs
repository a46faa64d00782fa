//! Has Godot import the project. That takes ten seconds even with nothing to do, so it is skipped
//! while no file has changed.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use crate::error::{Result, at};
use crate::{files, process, project};

pub fn run(godot: &Path) -> Result<()> {
    if_changed(project::root(), godot, || {
        // It is committed, but people delete `.godot/`, and without it the first import aborts.
        let list = project::root().join(".godot/extension_list.cfg");
        if !list.exists() {
            files::write(&list, "res://godot/gworld.gdextension\n")?;
        }
        eprintln!("Importing the project...");
        let mut command = project::godot_command(godot);
        command.args(["--headless", "--import"]);
        process::log_of(command).map(drop)
    })
}

fn if_changed(root: &Path, godot: &Path, import: impl FnOnce() -> Result<()>) -> Result<()> {
    // It lies among the import's results, so deleting those deletes it too.
    let record = root.join(".godot/imported/sources.txt");
    if files::read(&record).ok() == Some(listing(root, godot)?) {
        return Ok(());
    }
    import()?;
    // The import writes files of its own beside the sources, so they are listed again.
    files::write(&record, listing(root, godot)?)
}

/// The engine and every file that it sees, with their sizes and dates.
fn listing(root: &Path, godot: &Path) -> Result<String> {
    let is_seen = |entry: &DirEntry| {
        !entry.file_name().to_string_lossy().starts_with('.')
            && !entry.path().join(".gdignore").exists()
    };
    let sources = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
    let mut text = String::new();
    for entry in sources.filter_entry(is_seen).chain(WalkDir::new(godot)) {
        let path = entry.map_err(|error| at(root)(error.into()))?.into_path();
        if let Some(file) = path.metadata().ok().filter(|one| one.is_file()) {
            text += &format!("{} {} {:?}\n", path.display(), file.len(), file.modified().ok());
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;

    #[test]
    fn the_import_is_repeated_only_after_a_failure_or_a_change_that_godot_sees() {
        let root = tempfile::tempdir().unwrap();
        let write = |file: &str, text: &str| files::write(&root.path().join(file), text).unwrap();
        let imports = |succeeds: bool| {
            let mut has_run = false;
            let result = if_changed(root.path(), &root.path().join(".engine"), || {
                has_run = true;
                succeeds.then_some(()).ok_or(Error::Check("planted".into()))
            });
            assert_eq!(result.is_ok(), succeeds);
            has_run
        };
        [".engine", "art/a.svg", "rust/.gdignore"].into_iter().for_each(|file| write(file, ""));
        assert!(imports(false) && imports(true) && !imports(true));
        write("rust/target/log", "");
        assert!(!imports(true));
        for file in ["art/a.svg", "art/b.svg", ".engine"] {
            write(file, "changed");
            assert!(imports(true) && !imports(true), "{file}");
        }
        files::remove(&root.path().join(".godot")).unwrap();
        assert!(imports(true));
    }
}
