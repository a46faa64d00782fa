//! Finding Godot: `GODOT`, then PATH, then the cache, and otherwise fetching it.

pub mod debian;
mod official;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::error::{Error, Result, at};
use crate::{process, project};
use official::{Build, Release};

const OLDEST: (u32, u32) = (4, 6);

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
    let version = env::var("GODOT_VERSION").ok().filter(|version| !version.is_empty());
    let build = Build::for_this_machine(version.as_deref().unwrap_or(official::USUAL));
    let found = match &build {
        Ok(build) if version.is_some() => {
            Some(build.program(&places.cache)).filter(|path| path.exists())
        }
        _ => places.find(&mut |note| eprintln!("note: {note}"))?,
    };
    if let Some(godot) = found {
        return Ok(godot);
    }
    eprintln!("Fetching Godot into {}, once...", places.cache.display());
    fs::create_dir_all(&places.cache).map_err(at(&places.cache))?;
    let wants_official = version.is_some() || variable("GODOT_MIRROR").is_some();
    if !wants_official && debian::is_this_system() {
        match debian::fetch(&places.cache) {
            Ok(godot) => return check_fetched(godot),
            Err(error) => eprintln!("note: {error}. Trying the official build."),
        }
    }
    check_fetched(build?.fetch(&places.cache)?)
}

/// Like `4.6.3`, or `4.7`.
pub fn version_of(godot: &Path) -> Result<String> {
    let said = process::output(Command::new(godot).arg("--version"))?;
    let version = said.lines().find_map(|line| line.trim().split_once(".stable"));
    version.map(|(number, _)| number.into()).ok_or_else(|| {
        Error::Check(format!("an export needs a stable Godot, and this is {}", said.trim()))
    })
}

/// Whether it is of the oldest series that the game runs on.
pub fn is_oldest(godot: &Path) -> bool {
    series(godot) == Ok(OLDEST)
}

/// Puts the official export templates where the editor itself would, unless they are there.
pub fn install_templates(godot: &Path) -> Result<()> {
    let version = version_of(godot)?;
    let own = if cfg!(target_os = "linux") { "godot" } else { "Godot" };
    let data = dirs::data_dir().ok_or(Error::NoCache)?.join(own);
    let folder = data.join("export_templates").join(format!("{version}.stable"));
    if folder.exists() { Ok(()) } else { Release::of(&version).fetch_templates(&folder) }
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
        let official =
            Build::for_this_machine(official::USUAL).ok().map(|build| build.program(&self.cache));
        let cached =
            [debian::program(&self.cache)].into_iter().chain(official).find(|path| path.exists());
        cached.map(check_fetched).transpose()
    }
}

fn check_fetched(path: PathBuf) -> Result<PathBuf> {
    match check(&path) {
        Ok(()) => Ok(path),
        Err(problem) => Err(Error::BrokenGodot { path, problem }),
    }
}

/// The error's text completes the sentence "the program …".
fn check(program: &Path) -> std::result::Result<(), String> {
    match series(program)? {
        version if version >= OLDEST => Ok(()),
        (major, minor) => Err(format!("is Godot {major}.{minor}, too old for this game")),
    }
}

fn series(program: &Path) -> std::result::Result<(u32, u32), String> {
    // Godot 3 exits with an error status here, so only the output counts.
    let output = Command::new(program).arg("--version").stdin(Stdio::null()).output();
    let output = output.map_err(|error| format!("cannot be started ({error})"))?;
    let version = String::from_utf8_lossy(&output.stdout).lines().find_map(|line| {
        let mut parts = line.trim().split('.');
        Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?))
    });
    version.ok_or("does not print a Godot version".into())
}
