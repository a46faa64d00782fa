//! Finding Godot: `GODOT`, then PATH, then the cache, and otherwise fetching it.

mod official;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::error::{Error, Result, at};
use crate::{process, project};
use official::Build;

const OLDEST: (u32, u32) = (4, 6);
const DEBIAN_FOLDER: &str = "godot-debian";

struct Places {
    chosen: Option<PathBuf>,
    path: OsString,
    cache: PathBuf,
}

pub fn find_or_fetch() -> Result<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
    let chosen = variable("GODOT").map(PathBuf::from);
    let places =
        Places { chosen, path: variable("PATH").unwrap_or_default(), cache: project::cache()? };
    if let Some(godot) = places.find(&mut |note| eprintln!("note: {note}"))? {
        return Ok(godot);
    }
    eprintln!("Fetching Godot into {}, once...", places.cache.display());
    fs::create_dir_all(&places.cache).map_err(at(&places.cache))?;
    let mirror = env::var("GODOT_MIRROR").ok();
    let godot = if mirror.is_none() && is_debian() {
        fetch_from_debian(&places.cache)?
    } else {
        Build::for_this_machine()?
            .fetch(mirror.as_deref().unwrap_or(official::RELEASE), &places.cache)?
    };
    check_fetched(godot)
}

impl Places {
    fn find(&self, note: &mut dyn FnMut(String)) -> Result<Option<PathBuf>> {
        if let Some(chosen) = &self.chosen {
            let path =
                which::which_in(chosen, Some(&self.path), ".").unwrap_or_else(|_| chosen.clone());
            return match check(&path) {
                Ok(()) => Ok(Some(path)),
                Err(problem) => Err(Error::WrongGodot { path, problem }),
            };
        }
        let on_path = |name| which::which_in_all(name, Some(&self.path), ".").into_iter().flatten();
        for path in ["godot", "godot4"].into_iter().flat_map(on_path) {
            match check(&path) {
                Ok(()) => return Ok(Some(path)),
                Err(problem) => note(format!(
                    "{} on PATH {problem}, so it is passed over. To use a Godot of your own, set GODOT to a 4.6 or newer.",
                    path.display()
                )),
            }
        }
        let official = Build::for_this_machine().ok().map(|build| build.program(&self.cache));
        let cached = [self.cache.join(DEBIAN_FOLDER).join("godot")]
            .into_iter()
            .chain(official)
            .find(|path| path.exists());
        cached.map(check_fetched).transpose()
    }
}

fn check_fetched(path: PathBuf) -> Result<PathBuf> {
    match check(&path) {
        Ok(()) => Ok(path),
        Err(problem) => Err(Error::BrokenGodot { path, problem }),
    }
}

/// The error completes "the program …".
fn check(program: &Path) -> std::result::Result<(), String> {
    // Godot 3 exits with an error status here, so only the output counts.
    let output = Command::new(program).arg("--version").stdin(Stdio::null()).output();
    let output = output.map_err(|error| format!("cannot be started ({error})"))?;
    let version = String::from_utf8_lossy(&output.stdout).lines().find_map(|line| {
        let mut parts = line.trim().split('.');
        Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?))
    });
    match version {
        Some(version) if version >= OLDEST => Ok(()),
        Some((major, minor)) => Err(format!("is Godot {major}.{minor}, too old for this game")),
        None => Err("does not print a Godot version".into()),
    }
}

fn is_debian() -> bool {
    fs::read_to_string("/etc/os-release")
        .is_ok_and(|text| text.lines().any(|line| line == "ID=debian"))
}

fn fetch_from_debian(cache: &Path) -> Result<PathBuf> {
    let folder = cache.join(DEBIAN_FOLDER);
    let script = project::root().join("rust/xtask/src/engine/debian-godot.sh");
    let mut command = Command::new("bash");
    // Standard output is the engine's own in `cargo xtask godot`.
    command.arg(script).arg(&folder).stdout(std::io::stderr());
    process::run(&mut command).map_err(|_| Error::Debian)?;
    Ok(folder.join("godot"))
}
