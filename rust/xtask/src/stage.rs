//! Runs a scene of `godot/tools/` in a virtual window, on vaults that the steward has built.

use std::fs;
use std::process::Stdio;

use crate::checks::{has_fault, tools};
use crate::display::{VirtualDisplay, WINDOW_SIZE};
use crate::error::{Error, Result, at};
use crate::{process, project};

/// The scenario, difficulty and minutes of play for slots 1, 2 and 3. `godot/tools/tool.gd` names them.
/// The benchmark leaves the first two alone for an hour, which a vault on normal seldom lives through.
const VAULTS: [[&str; 3]; 3] =
    [["standard", "calm", "145"], ["deep", "calm", "165"], ["standard", "normal", "50"]];

pub fn frame_bench() -> Result<()> {
    project::build_release()?;
    let log = run("frame_bench", "optimised", &["--disable-vsync"])?;
    // The bindings say this of a debug build as they start.
    if log.contains("safeguards strict") {
        return Err(Error::Check("the benchmark loaded the debug library".into()));
    }
    Ok(())
}

pub fn background_bench() -> Result<()> {
    project::build_release()?;
    run("background_bench", "optimised", &[]).map(drop)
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
    for (slot, [scenario, difficulty, minutes]) in (1..).zip(VAULTS) {
        let mut simulate = project::cargo();
        simulate.args(["run", "--quiet", "--release", "--package", "gworld-cli", "--"]);
        simulate.args(["--data", "godot/data", "simulate", "--scenario", scenario]);
        simulate
            .args(["--difficulty", difficulty, "--minutes", minutes, "--out"])
            .stdout(Stdio::null());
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
