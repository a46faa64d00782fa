//! The Rust tests.

use std::process::Command;
use std::time::Duration;

use super::count_passed;
use super::steps::Passed;
use crate::error::Result;
use crate::{process, project};

/// Three runs, so that each shares its build: with a plain `cargo test`, with the task runner, and
/// with `cargo xtask generate`.
fn commands() -> [Command; 3] {
    let tool = |package| ["--profile", "xtask", "--package", package];
    [&[][..], &tool("xtask"), &tool("gworld-generator")].map(|packages| {
        let mut command = project::cargo();
        command.args(["test", "--color", "never"]).args(packages);
        command
    })
}

/// Builds `gworld` too, which the JavaScript tests run.
pub fn build() -> Result<()> {
    commands().iter_mut().try_for_each(|test| process::run(test.args(["--quiet", "--no-run"])))
}

pub fn test(filter: Option<&str>) -> Result<Passed> {
    let mut log = String::new();
    for mut command in commands() {
        command.args(["--", "--quiet"]).args(filter);
        log += &process::log_of(command)?;
    }
    Ok(read(&log))
}

/// Stable Rust times a file of tests, and not each test.
pub fn read(log: &str) -> Passed {
    let (mut passed, mut file) = (Passed::default(), "");
    for line in log.lines().map(str::trim) {
        if line.starts_with("Running ") || line.starts_with("Doc-tests ") {
            file = line.trim_start_matches("Running ");
        } else if let Some(result) = line.strip_prefix("test result: ok. ") {
            passed.tests += count_passed(result).unwrap_or(0);
            let seconds = result.rsplit(' ').next().and_then(|time| time.strip_suffix('s'));
            let time =
                seconds.and_then(|seconds| seconds.parse().ok()).map(Duration::from_secs_f64);
            passed.times.extend(time.map(|time| (time, file.into())));
        }
    }
    passed
}
