//! `cargo xtask start`: an archive in `dist/`, unpacked and started without a window, on any system.

use std::env::consts::OS;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::download::ensure;
use super::has_fault;
use crate::error::{Result, at};
use crate::export::{self, archive};
use crate::{engine, files, project};

/// Enough for the main menu to load its other screens.
const FRAMES: &str = "600";
/// What the extension prints once the engine has loaded it.
const GREETING: &str = "Initialize godot-rust";

pub fn game() -> Result<()> {
    let (home, game) = unpack(&export::players_archive())?;
    let launcher = match OS {
        "windows" => "g-world.exe",
        "macos" => "G-WORLD.app/Contents/MacOS/G-WORLD",
        _ => "g-world",
    };
    reach_menu(at_home(&game.join(launcher), home.path()), home.path())
}

pub fn project() -> Result<()> {
    let (home, folder) = unpack(&export::designers_archive())?;
    let godot = engine::find_or_fetch()?;
    let editor = || {
        let mut command = at_home(&godot, home.path());
        command.arg("--path").arg(&folder);
        command
    };
    let mut import = editor();
    import.arg("--import");
    export::run_quietly(import)?;
    reach_menu(editor(), home.path())
}

/// Returns a new home folder, and the archive's folder in it.
fn unpack(archive: &Path) -> Result<(TempDir, PathBuf)> {
    let missing = format!("there is no {}; make it with `cargo xtask export`", archive.display());
    ensure(archive.exists(), missing)?;
    let home = tempfile::Builder::new().prefix("Игры и прочее ").tempdir();
    let home = home.map_err(at(&std::env::temp_dir()))?;
    let folder = archive::unpack(archive, home.path())?;
    // A machine that builds the game has this runtime, so the start alone would not show the need.
    for file in
        files::under(&folder)?.iter().filter(|file| file.extension() == Some("dll".as_ref()))
    {
        let needs_runtime = files::read(&folder.join(file))?.contains("VCRUNTIME140");
        ensure(!needs_runtime, format!("{} needs Visual C++'s redistributable", file.display()))?;
    }
    Ok((home, folder))
}

fn at_home(program: &Path, home: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(home).arg("--headless");
    command.env("XDG_CONFIG_HOME", home).envs(project::USER_FOLDERS.map(|name| (name, home)));
    command
}

fn reach_menu(mut game: Command, home: &Path) -> Result<()> {
    // On Windows the exported game has no console, and may print nothing.
    let file = home.join("start.log");
    game.args(["--quit-after", FRAMES, "--log-file"]).arg(&file);
    let log = export::run_quietly(game)? + &files::read(&file)?;
    ensure(!has_fault(&log), format!("the game logged an error:\n{log}"))?;
    ensure(log.contains(GREETING), format!("the extension did not load:\n{log}"))?;
    println!("It started, ran for {FRAMES} frames and quit without an error.");
    Ok(())
}
