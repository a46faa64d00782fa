//! The terminal's JavaScript: its tools, and its tests in Node and in browsers.

use std::path::PathBuf;
use std::process::Command;

use super::steps::{Passed, time_of};
use super::tools;
use crate::error::{Error, Result};
use crate::{files, process, project};

/// The command that runs one of the scripts in `package.json`.
pub fn script(arguments: &[&str]) -> Result<Command> {
    let mut command = npm()?;
    command.args(["run", "--silent"]).args(arguments);
    Ok(command)
}

/// The files of tests that need no browser, ready to run.
pub fn in_node(filter: Option<&str>) -> Result<Vec<PathBuf>> {
    named(filter, false)
}

/// The files of tests that need one, ready to run.
pub fn in_browsers(filter: Option<&str>) -> Result<Vec<PathBuf>> {
    let wanted = named(filter, true)?;
    if !wanted.is_empty() {
        tools::browsers()?;
    }
    Ok(wanted)
}

fn named(filter: Option<&str>, has_browser: bool) -> Result<Vec<PathBuf>> {
    let mut wanted = files::under(&folder().join("tests"))?;
    wanted.retain(|file| {
        let has = |part| file.to_string_lossy().contains(part);
        has(".test.js") && has("browser") == has_browser && filter.is_none_or(has)
    });
    if !wanted.is_empty() {
        install()?;
    }
    Ok(wanted)
}

pub fn test(files: &[PathBuf]) -> Result<Passed> {
    if files.is_empty() {
        return Ok(Passed::default());
    }
    let mut node = Command::new("node");
    node.current_dir(folder().join("tests"))
        .args(["--test", "--test-concurrency=1", "--test-reporter=spec"])
        .args(files);
    let log = process::log_of(node)?;
    let tests = log.lines().find_map(|line| line.strip_prefix("ℹ pass ")?.parse().ok());
    let tests = tests.filter(|&tests| tests > 0);
    let times = log.lines().filter_map(|line| time_of(line.trim().strip_prefix('✔')?)).collect();
    Ok(Passed { tests: tests.ok_or(Error::Check(format!("no test ran:\n{log}")))?, times })
}

fn folder() -> PathBuf {
    project::root().join("tools/web")
}

fn npm() -> Result<Command> {
    let is_recent =
        "const [a, b] = process.versions.node.split('.'); process.exit(+(a * 100 + +b < 2019))";
    let npm = which::which("npm")
        .ok()
        .filter(|_| process::succeeds_quietly(Command::new("node").args(["-e", is_recent])));
    let mut command = Command::new(npm.ok_or_else(|| Error::Missing {
        what: "Node.js 20.19 or newer, with npm".into(),
        command: "your system's package manager: nodejs npm".into(),
    })?);
    command.current_dir(folder());
    Ok(command)
}

pub fn install() -> Result<()> {
    let wanted = files::read(&folder().join("package-lock.json"))?;
    // It is written last, so a broken or outdated installation is made afresh.
    let installed = folder().join("node_modules/installed.json");
    if files::read(&installed).is_ok_and(|lock| lock == wanted) {
        return Ok(());
    }
    process::run(npm()?.args(["ci", "--no-audit", "--no-fund", "--loglevel=error"]))?;
    files::write(&installed, wanted)
}
