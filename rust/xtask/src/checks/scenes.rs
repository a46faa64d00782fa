//! Tests in the real engine. It exits with 0 after a script error, so its log is the judge.

use std::fs;
use std::path::Path;

use super::{FAULTS, count_passed, tools};
use crate::display::VirtualDisplay;
use crate::error::{Error, Result, at};
use crate::process::{self, Finished};
use crate::project;

/// Faults planted in `godot/tests/canaries/`, and what each must be failed for.
const CANARIES: [(&str, &str); 5] = [
    ("engine_error", "ERROR: Node not found"),
    ("script_error", "SCRIPT ERROR"),
    ("untyped_declaration", "has no static type"),
    ("leak", "leaked at exit"),
    ("wrong_value", "1 failed"),
];

struct Suite<'a> {
    folder: &'a str,
    filter: Option<&'a str>,
    display: Option<&'a VirtualDisplay>,
}

pub fn load_everything(godot: &Path) -> Result<()> {
    Suite { folder: "loading", filter: None, display: None }.run(godot).map(drop)
}

pub fn headless(godot: &Path, filter: Option<&str>) -> Result<usize> {
    Suite { folder: "headless", filter, display: None }.run(godot)
}

pub fn windowed(godot: &Path, filter: Option<&str>) -> Result<usize> {
    if !cfg!(target_os = "linux") {
        println!("Skipped: these tests drive an X11 window, and run on Linux only.");
        return Ok(0);
    }
    tools::window_tools()?;
    Suite { folder: "window", filter, display: Some(&VirtualDisplay::start()?) }.run(godot)
}

/// Shows that the verdict can be a failure.
pub fn check_canaries(godot: &Path) -> Result<()> {
    for (name, cause) in CANARIES {
        let run = Suite { folder: "canaries", filter: Some(name), display: None }
            .execute(godot, false)?;
        match verdict(&run) {
            Err(found) if found.contains(cause) => println!("ok   {name} is caught"),
            other => {
                return Err(Error::Check(format!(
                    "the planted {name} gave {other:?}:\n{}",
                    run.log
                )));
            }
        }
    }
    Ok(())
}

impl Suite<'_> {
    fn run(&self, godot: &Path) -> Result<usize> {
        match verdict(&self.execute(godot, true)?) {
            Ok(0) if self.filter.is_none() => {
                Err(Error::Check(format!("no test ran in {}", self.folder)))
            }
            verdict => verdict.map_err(|cause| {
                Error::Check(format!("the {} tests failed:\n{cause}", self.folder))
            }),
        }
    }

    fn execute(&self, godot: &Path, echo: bool) -> Result<Finished> {
        let scratch = project::root().join("rust/target/scene-tests");
        fs::create_dir_all(&scratch).map_err(at(&scratch))?;
        // A Cyrillic user folder has broken saving in other games.
        let home =
            tempfile::Builder::new().prefix("Игрок ").tempdir_in(&scratch).map_err(at(&scratch))?;

        let mut command = project::godot_command(godot);
        command.args(["--no-header", "--audio-driver", "Dummy"]);
        match self.display {
            Some(display) => {
                command.env("DISPLAY", &display.name).args(["--display-driver", "x11"])
            }
            None => command.arg("--headless"),
        };
        command
            .args(["res://godot/tests/support/runner.tscn", "--", self.folder])
            .args(self.filter);
        // Where `user://` is on Linux, on Windows and on macOS.
        for variable in ["GWORLD_TEST_HOME", "XDG_DATA_HOME", "APPDATA", "HOME"] {
            command.env(variable, home.path());
        }
        // The software renderer's compiled shaders are worth keeping between runs.
        command.env("XDG_CACHE_HOME", scratch.join("cache"));
        // Five hours ahead of UTC, so that a date that isn't local shows.
        command.env("TZ", "TEST-5");
        process::capture(command, echo)
    }
}

/// How many tests passed, or why the run failed.
fn verdict(run: &Finished) -> std::result::Result<usize, String> {
    let is_fault = |line: &&str| FAULTS.iter().any(|fault| line.contains(fault));
    let mut causes: Vec<_> = run.log.lines().filter(is_fault).map(String::from).collect();
    let summary = run.log.lines().rev().find_map(|line| line.strip_prefix("scenes: "));
    match summary {
        Some(summary) if summary.ends_with(", 0 failed") => {}
        Some(summary) => causes.push(summary.into()),
        None => causes.push("the runner did not finish".into()),
    }
    if !run.status.success() {
        causes.push(format!("Godot ended with {}", run.status));
    }
    if causes.is_empty() {
        Ok(summary.and_then(count_passed).unwrap_or(0))
    } else {
        Err(causes.join("\n"))
    }
}
