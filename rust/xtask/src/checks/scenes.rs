//! Tests in the real engine. It exits with 0 after a script error, so its log is the judge.

use std::fs;
use std::path::{Path, PathBuf};

use super::steps::{Passed, time_of};
use super::{FAULTS, count_passed, tools};
use crate::display::{VirtualDisplay, WINDOW_SIZE};
use crate::error::{Error, Result, at};
use crate::process::{self, Finished};
use crate::project;

/// Faults planted in `godot/tests/canaries/`, what each must be failed for, and what else its log must say.
const CANARIES: [(&str, &str, &[&str]); 6] = [
    ("engine_error", "ERROR: Node not found", &[]),
    ("script_error", "SCRIPT ERROR", &[]),
    ("untyped_declaration", "has no static type", &[]),
    ("leak", "leaked at exit", &[]),
    ("wrong_value", "1 failed", &[]),
    (
        "monkey_trips",
        "ERROR: planted",
        &["1 failed", "GWORLD_MONKEY_SEED=", "vault_scene.gd: button"],
    ),
];

/// The tests in a folder of `godot/tests/`.
pub struct Suite<'a> {
    godot: &'a Path,
    folder: &'a str,
    filter: Option<&'a str>,
    claims: Option<PathBuf>,
}

/// Runs tests with planted faults, to show that a run can fail.
pub fn check_canaries(godot: &Path) -> Result<Passed> {
    for (name, cause, hints) in CANARIES {
        let run = Suite::of(godot, "canaries", Some(name)).execute(None, false)?;
        match verdict(&run) {
            Err(found) if found.contains(cause) && hints.iter().all(|it| run.log.contains(it)) => {}
            other => {
                return Err(Error::Check(format!(
                    "the planted {name} gave {other:?}:\n{}",
                    run.log
                )));
            }
        }
    }
    Ok(Passed::default())
}

impl<'a> Suite<'a> {
    pub fn of(godot: &'a Path, folder: &'a str, filter: Option<&'a str>) -> Self {
        Self { godot, folder, filter, claims: None }
    }

    /// Shares the tests with the other engines that are given this directory, which begins empty.
    pub fn sharing(self, claims: PathBuf) -> Self {
        Self { claims: Some(claims), ..self }
    }

    pub fn run(&self) -> Result<Passed> {
        self.judge(None)
    }

    pub fn run_in_window(&self) -> Result<Passed> {
        self.judge(Some(&VirtualDisplay::start()?))
    }

    fn judge(&self, display: Option<&VirtualDisplay>) -> Result<Passed> {
        let echo = self.filter.is_some();
        let run = self.execute(display, echo)?;
        let tests = verdict(&run).map_err(|cause| {
            if !echo {
                run.log
                    .lines()
                    .filter(|line| !line.starts_with("ok  "))
                    .for_each(|line| println!("{line}"));
            }
            Error::Check(cause)
        })?;
        // An engine that starts late may find every test claimed.
        let is_claimed = self.claims.as_ref().is_some_and(|claims| claims.join("0").exists());
        if tests == 0 && self.filter.is_none() && !is_claimed {
            return Err(Error::Check(format!("no test ran in {}", self.folder)));
        }
        let times = run.log.lines().filter_map(|line| time_of(line.strip_prefix("ok  ")?));
        Ok(Passed { tests, times: times.collect() })
    }

    fn execute(&self, display: Option<&VirtualDisplay>, echo: bool) -> Result<Finished> {
        let scratch = project::root().join("rust/target/scene-tests");
        fs::create_dir_all(&scratch).map_err(at(&scratch))?;
        // A Cyrillic user folder has broken saving in other games.
        let home =
            tempfile::Builder::new().prefix("Игрок ").tempdir_in(&scratch).map_err(at(&scratch))?;

        let mut command = project::godot_command(self.godot);
        command.args(["--no-header", "--audio-driver", "Dummy"]);
        // Frames of a fixed length never wait for the clock, and let a monkey's seed repeat its run.
        // The monkey's are long, so that the vault's time passes under it.
        let is_monkey = self.folder.contains("monkey") || self.folder == "canaries";
        let frame_rate = if is_monkey { "20" } else { "60" };
        match display {
            Some(display) => command
                .env("DISPLAY", &display.name)
                .args(["--display-driver", "x11"])
                .args(WINDOW_SIZE),
            None => command.args(["--headless", "--fixed-fps", frame_rate]),
        };
        command
            .args(["res://godot/tests/support/runner.tscn", "--", self.folder])
            .arg(self.filter.unwrap_or_default())
            .args(&self.claims);
        command.env("GWORLD_TEST_HOME", home.path());
        command.envs(project::USER_FOLDERS.map(|name| (name, home.path())));
        // The software renderer's compiled shaders are worth keeping between runs.
        command.env("XDG_CACHE_HOME", scratch.join("cache"));
        // Asked for backtraces, the bindings take one at every call, which slows the tests by a third.
        command.env("RUST_LIB_BACKTRACE", "0");
        if let Some(allocator) = tools::allocator().filter(|_| display.is_none()) {
            // Opened by Godot, the extension would still free memory with glibc's allocator.
            // The path is relative, since the list cannot hold one with a space in it.
            let extension = "rust/target/debug/libgworld_extension.so";
            command.current_dir(project::root());
            command.env("MIMALLOC_LARGE_OS_PAGES", "1");
            command.env("LD_PRELOAD", format!("{} {extension}", allocator.display()));
        }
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
