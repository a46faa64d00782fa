//! `cargo xtask test`.

pub mod download;
mod resave;
mod scenes;
pub mod tools;
mod web;

use std::process::Command;
use std::time::Instant;

use crate::error::{Error, Result};
use crate::{process, project};

/// What in the engine's log fails a run.
const FAULTS: [&str; 4] = ["SCRIPT ERROR", "ERROR:", "leaked at exit", "still in use at exit"];

/// Like `FAULTS`, for a log that may be an exported game's.
pub fn has_fault(log: &str) -> bool {
    // Linux release templates say this of the engine's own signals, in any project (godot#89657).
    let is_the_template_s = |line: &str| {
        line.ends_with("callable: ''.") || line.ends_with("given callable '' in that object.")
    };
    log.lines()
        .any(|line| FAULTS.iter().any(|fault| line.contains(fault)) && !is_the_template_s(line))
}

pub fn run(filter: Option<&str>) -> Result<()> {
    let started = Instant::now();
    if filter.is_none() {
        lint()?;
    }
    let mut passed = rust_tests(filter)?;

    heading("Cartridges, in Node and in browsers");
    passed += web::test(filter)?;

    heading("Godot");
    let godot = project::prepare()?;
    if filter.is_none() {
        heading("Every script and scene loads");
        scenes::load_everything(&godot)?;
        heading("Faults fail the run");
        scenes::check_canaries(&godot)?;
    }
    heading("Scene tests, headless");
    passed += scenes::headless(&godot, filter)?;
    heading("Scene tests, in a window");
    passed += scenes::windowed(&godot, filter)?;

    let is_wanted = |name: &str| filter.is_none_or(|part| name.contains(part));
    if is_wanted(resave::NAME) {
        heading("The editor");
        resave::check(&godot)?;
        passed += 1;
    }
    if cfg!(target_os = "linux") && is_wanted(download::NAME) {
        heading("The exported game");
        passed += download::check(&godot)?;
    }

    if passed == 0 {
        return Err(Error::Check(format!(
            "no test's name contains `{}`",
            filter.unwrap_or_default()
        )));
    }
    heading(&format!("Done in {} s", started.elapsed().as_secs()));
    println!("{passed} passed, 0 failed");
    Ok(())
}

fn lint() -> Result<()> {
    heading("rustfmt and clippy");
    tools::rust_components()?;
    process::run(project::cargo().args(["fmt", "--all", "--check"]))?;
    process::run(project::cargo().args([
        "clippy",
        "--workspace",
        "--all-targets",
        "--",
        "--deny",
        "warnings",
    ]))?;

    heading("gdformat and gdlint");
    let python = tools::gdtoolkit()?;
    for tool in [&["gdtoolkit.formatter", "--check"][..], &["gdtoolkit.linter"]] {
        process::run(
            Command::new(&python)
                .current_dir(project::root())
                .arg("-m")
                .args(tool)
                .args(["addons", "godot", "scenes"]),
        )?;
    }

    heading("Prettier, ESLint and tsc");
    web::lint()?;

    heading("ruff and mypy");
    let python = tools::sound_tools()?;
    for tool in [&["ruff", "format", "--check"][..], &["ruff", "check"], &["mypy", "--strict"]] {
        let folder = project::root().join("tools");
        process::run(Command::new(&python).current_dir(folder).arg("-m").args(tool))?;
    }
    Ok(())
}

fn rust_tests(filter: Option<&str>) -> Result<usize> {
    heading("Rust tests");
    let mut passed = 0;
    // Two runs, so that the first shares its build with a plain `cargo test`.
    for packages in [&[][..], &["--profile", "xtask", "--package", "xtask"]] {
        let mut command = project::cargo();
        command.args(["test", "--quiet"]).args(packages).arg("--").args(filter);
        let run = process::capture(command, true)?;
        if !run.status.success() {
            return Err(Error::Failed { program: "cargo test".into(), status: run.status });
        }
        let counts = run.log.lines().filter_map(|line| line.strip_prefix("test result: ok. "));
        passed += counts.filter_map(count_passed).sum::<usize>();
    }
    Ok(passed)
}

/// Reads `12 passed…`.
fn count_passed(text: &str) -> Option<usize> {
    text.split_once(" passed")?.0.parse().ok()
}

fn heading(text: &str) {
    println!("\n== {text}");
}
