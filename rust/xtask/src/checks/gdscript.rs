//! gdformat and gdlint. They are slow and judge each file alone, so a file that has passed is skipped
//! until it, the tool or the tool's settings change.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use sha2::{Digest, Sha256};

use super::steps::{Passed, Step};
use super::tools;
use crate::error::Result;
use crate::{files, process, project};

const FOLDERS: [&str; 3] = ["addons", "godot", "scenes"];
/// Each tool's name, and its arguments for Python.
const TOOLS: [(&str, &[&str]); 2] =
    [("gdformat", &["gdtoolkit.formatter", "--check"]), ("gdlint", &["gdtoolkit.linter"])];
/// Windows limits the length of a command.
const FILES_AT_ONCE: usize = 300;

pub fn steps() -> Result<[Step<'static>; 2]> {
    let python = tools::gdtoolkit()?;
    Ok(TOOLS.map(|(name, arguments)| {
        let python = python.clone();
        let lint = move |scripts: &[PathBuf]| {
            let mut command = Command::new(&python);
            command.current_dir(project::root()).arg("-m").args(arguments).args(scripts);
            process::log_of(command).map(drop)
        };
        Step::new(name, move || {
            check_changed(project::root(), name, lint).map(|()| Passed::default())
        })
    }))
}

/// Gives `lint` the scripts under `root` that have not passed the tool as they are now.
fn check_changed(
    root: &Path,
    tool: &str,
    lint: impl FnMut(&[PathBuf]) -> Result<()>,
) -> Result<()> {
    let record = root.join(format!("rust/target/{tool}-passed.txt"));
    let passed = files::read(&record).unwrap_or_default();
    let passed: HashSet<_> = passed.lines().collect();
    let settings = files::read(&root.join(format!(".{tool}rc")))?;
    let (mut all, mut changed) = (String::new(), Vec::new());
    for script in scripts(root)? {
        let content = files::read(&root.join(&script))?;
        let hash = Sha256::digest([tools::GDTOOLKIT, &settings, &content].join("\0"));
        let hash = format!("{hash:x}");
        changed.extend((!passed.contains(hash.as_str())).then_some(script));
        all += &(hash + "\n");
    }
    changed.chunks(FILES_AT_ONCE).try_for_each(lint)?;
    files::write(&record, all)
}

/// A Rust test checks the generated ones.
fn scripts(root: &Path) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for folder in FOLDERS {
        let found = files::under(&root.join(folder))?;
        all.extend(found.iter().map(|file| Path::new(folder).join(file)));
    }
    all.retain(|file| {
        file.extension().is_some_and(|end| end == "gd")
            && file.iter().all(|part| part != "generated")
    });
    Ok(all)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;

    #[test]
    fn a_script_is_linted_until_it_passes_and_again_when_it_or_the_settings_change() {
        let root = tempfile::tempdir().unwrap();
        let write = |file: &str, text: &str| files::write(&root.path().join(file), text).unwrap();
        let linted = |passes: bool| {
            let mut seen = Vec::new();
            let verdict = check_changed(root.path(), "tool", |scripts| {
                seen.extend_from_slice(scripts);
                passes.then_some(()).ok_or(Error::Check("planted".into()))
            });
            assert_eq!(verdict.is_ok(), passes);
            seen
        };
        for file in
            [".toolrc", "addons/a.gd", "godot/b.gd", "godot/generated/c.gd", "scenes/d.tscn"]
        {
            write(file, file);
        }
        let both = ["addons/a.gd", "godot/b.gd"].map(PathBuf::from);
        assert_eq!([linted(false), linted(true)], [both.clone(), both.clone()]);
        assert!(linted(true).is_empty());
        write("godot/b.gd", "changed");
        assert_eq!(linted(true), both[1..]);
        write(".toolrc", "changed");
        assert_eq!(linted(true), both);
    }
}
