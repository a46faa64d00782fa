//! The terminal's JavaScript: its linters, and its tests in Node and in browsers.

use std::path::PathBuf;
use std::process::Command;

use super::tools;
use crate::error::{Error, Result};
use crate::{files, process, project};

pub fn lint() -> Result<()> {
    install()?;
    for script in [&["format", "--", "--check"][..], &["lint"], &["types"]] {
        process::run(npm()?.args(["run", "--silent"]).args(script))?;
    }
    Ok(())
}

/// Runs the files whose names contain `filter`. Returns how many tests passed.
pub fn test(filter: Option<&str>) -> Result<usize> {
    let tests = folder().join("tests");
    let mut wanted = files::under(&tests)?;
    wanted.retain(|file| {
        let name = file.to_string_lossy();
        name.ends_with(".test.js") && filter.is_none_or(|part| name.contains(part))
    });
    if wanted.is_empty() && filter.is_some() {
        return Ok(0);
    }
    install()?;
    tools::browsers()?;
    process::run(project::cargo().args(["build", "--quiet", "--bin", "gworld"]))?;
    let mut node = Command::new("node");
    node.current_dir(&tests)
        .args(["--test", "--test-concurrency=1", "--test-reporter=spec"])
        .args(wanted);
    let run = process::capture(node, true)?;
    let passed = run.log.lines().find_map(|line| line.strip_prefix("ℹ pass ")?.parse().ok());
    let passed = passed.filter(|&passed| passed > 0 && run.status.success());
    passed.ok_or(Error::Failed { program: "node --test".into(), status: run.status })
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

fn install() -> Result<()> {
    let wanted = files::read(&folder().join("package-lock.json"))?;
    // It is written last, so a broken or outdated installation is made afresh.
    let installed = folder().join("node_modules/installed.json");
    if files::read(&installed).is_ok_and(|lock| lock == wanted) {
        return Ok(());
    }
    process::run(npm()?.args(["ci", "--no-audit", "--no-fund", "--loglevel=error"]))?;
    files::write(&installed, wanted)
}
