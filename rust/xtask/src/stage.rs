//! Runs a scene of `godot/tools/` in a virtual window, on vaults that the steward has built.

use std::fs;
use std::process::Stdio;

use crate::checks::{has_fault, tools};
use crate::display::{VirtualDisplay, WINDOW_SIZE};
use crate::error::{Error, Result, at};
use crate::{process, project};

/// What `gworld simulate` is given for each slot, from 1. `godot/tools/tool.gd` names them.
/// The benchmark leaves the first two alone for an hour, which a vault on normal seldom lives through.
const VAULTS: [&str; 4] = [
    "--scenario standard --difficulty calm --minutes 145",
    "--scenario deep --difficulty calm --minutes 165",
    "--scenario standard --difficulty normal --minutes 50",
    "--scenario stress --dwellers 2000 --minutes 0",
];

/// Runs the scene with the release library.
pub fn bench(scene: &str, flags: &[&str]) -> Result<()> {
    project::build_release()?;
    let log = run(scene, "optimised", flags)?;
    // The bindings say this of a debug build as they start.
    if log.contains("safeguards strict") {
        return Err(Error::Check("the benchmark loaded the debug library".into()));
    }
    Ok(())
}

pub fn pictures() -> Result<()> {
    run("pictures", "", &["--fixed-fps", "30"]).map(drop)
}

fn run(scene: &str, features: &str, flags: &[&str]) -> Result<String> {
    if !cfg!(target_os = "linux") {
        return Err(Error::Check(
            "this task draws in an X11 window, and runs on Linux only".into(),
        ));
    }
    let godot = project::prepare(project::Profile::Dev)?;
    tools::window_tools()?;
    let scratch = project::root().join("rust/target/scene-tests");
    fs::create_dir_all(&scratch).map_err(at(&scratch))?;
    let home = tempfile::tempdir_in(&scratch).map_err(at(&scratch))?;
    for (slot, arguments) in (1..).zip(VAULTS) {
        let mut simulate = project::cargo();
        simulate.args(["run", "--quiet", "--release", "--package", "gworld-cli", "--"]);
        simulate.args(["--data", "godot/data", "simulate"]).args(arguments.split(' '));
        simulate.arg("--out").stdout(Stdio::null());
        process::run(simulate.arg(home.path().join(format!("g-world/saves/slot_{slot}.json"))))?;
    }

    let display = VirtualDisplay::start()?;
    let mut command = project::godot_command(&godot);
    command
        .args(["--audio-driver", "Dummy", "--display-driver", "x11"])
        .args(WINDOW_SIZE)
        .args(flags);
    command.arg(format!("res://godot/tools/{scene}.tscn"));
    command.env("DISPLAY", &display.name).env("GODOT_EDITOR_CUSTOM_FEATURES", features);
    command.env("XDG_DATA_HOME", home.path()).env("GWORLD_TEST_HOME", home.path());
    command.env("XDG_CACHE_HOME", scratch.join("cache"));
    let run = process::capture(command, true)?;
    if !run.status.success() || has_fault(&run.log) {
        return Err(Error::Check(format!("{scene} failed; see its output above")));
    }
    Ok(run.log)
}
