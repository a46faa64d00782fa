//! The checkout: where it is, and getting it ready for Godot.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::error::{Error, Result, at};
use crate::{engine, import, process};

pub const RELEASE_BUILD: [&str; 5] =
    ["build", "--release", "--no-default-features", "--package", "gworld-extension"];

/// The variables that say where `user://` is, on Linux, on Windows and on macOS.
pub const USER_FOLDERS: [&str; 3] = ["XDG_DATA_HOME", "APPDATA", "HOME"];

pub fn root() -> &'static Path {
    let own = Path::new(env!("CARGO_MANIFEST_DIR"));
    own.ancestors().nth(2).unwrap_or(own)
}

/// Holds what is fetched, for all checkouts.
pub fn cache() -> Result<PathBuf> {
    let chosen = env::var_os("GWORLD_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
    let folder =
        chosen.or_else(|| Some(dirs::cache_dir()?.join("g-world"))).ok_or(Error::NoCache)?;
    std::path::absolute(&folder).map_err(at(&folder))
}

pub fn cargo() -> Command {
    beside_cargo(env::var_os("CARGO").unwrap_or("cargo".into()).as_ref())
}

/// Cargo itself, or a program that runs it.
pub fn beside_cargo(program: &Path) -> Command {
    let mut command = Command::new(program);
    // `cargo run` sets these for this program. Build scripts that watch them would rebuild each time.
    let own = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(own)) {
        command.env_remove(name);
    }
    // `gworld.gdextension` looks there, whatever the user's own setting is.
    command.current_dir(root()).env("CARGO_TARGET_DIR", root().join("rust/target"));
    command
}

pub fn godot_command(godot: &Path) -> Command {
    let mut command = Command::new(godot);
    command.arg("--path").arg(root());
    command
}

/// An empty folder under `rust/target`, where neither Git nor Godot looks.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let folder = root().join("rust/target").join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).map_err(at(&folder))?;
    Ok(folder)
}

/// The library that players get: optimised, and without the editor's reference.
pub fn build_release() -> Result<()> {
    process::run(cargo().args(RELEASE_BUILD))
}

/// How the editor's library is built. `Cargo.toml` says how they differ.
#[derive(Clone, Copy)]
pub enum Profile {
    Dev,
    Test,
}

impl Profile {
    /// Cargo's arguments.
    pub fn build(self) -> Vec<&'static str> {
        let options: &[_] = match self {
            Self::Dev => &["--profile", "dev"],
            // The scene tests and the monkey then check the model's caches too.
            Self::Test => &["--profile", "test", "--features", "gworld-vault/verify"],
        };
        [&["build", "--package", "gworld-extension"], options].concat()
    }
}

/// Finds Godot, builds the extension and imports the assets. Returns Godot's path.
pub fn prepare(profile: Profile) -> Result<PathBuf> {
    let godot = build_extension(profile)?;
    import::run(&godot)?;
    Ok(godot)
}

/// Finds Godot meanwhile, and returns its path.
pub fn build_extension(profile: Profile) -> Result<PathBuf> {
    // Godot is fetched while the library builds. If it can't be had, the build is ended.
    let mut building = process::spawn(cargo().args(profile.build()))?;
    let godot = engine::find_or_fetch()?;
    let status = building.0.wait().map_err(at(Path::new("cargo")))?;
    if !status.success() {
        return Err(Error::Failed { program: "cargo".into(), status });
    }
    Ok(godot)
}
