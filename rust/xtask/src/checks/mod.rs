//! `cargo xtask test`.

pub mod download;
mod example_mod;
mod gdscript;
mod linters;
mod resave;
mod rust;
mod scenes;
pub mod start;
mod steps;
pub mod tools;
mod web;
mod windows;

use std::path::Path;
use std::time::Instant;

use crate::error::{Error, Result};
use crate::project::{self, Profile};
use crate::{export, import};
use scenes::Suite;
use steps::{Passed, Step, timed};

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

/// Which of the tests are run.
#[derive(Clone, Copy)]
pub enum Choice<'a> {
    Quick,
    Full,
    /// The quick tests of Rust and of the scenes, which need neither Node.js nor Python.
    Portable,
    /// Those of all the tests whose names contain this, and no linters.
    Named(&'a str),
}

impl<'a> Choice<'a> {
    fn filter(self) -> Option<&'a str> {
        if let Self::Named(part) = self { Some(part) } else { None }
    }

    /// Whether it takes in a slow check of that name.
    fn has_slow(self, name: &str) -> bool {
        match self {
            Self::Quick | Self::Portable => false,
            Self::Full => true,
            Self::Named(part) => name.contains(part),
        }
    }
}

pub fn run(choice: Choice) -> Result<()> {
    let started = Instant::now();
    // Whatever builds or installs goes first, one at a time.
    let linters = match choice {
        Choice::Quick | Choice::Full => {
            timed("rustfmt and clippy", linters::rust).and_then(|()| linters::steps())?
        }
        Choice::Portable | Choice::Named(_) => Vec::new(),
    };
    timed("Build the Rust tests", rust::build)?;
    let godot = timed("Build the extension", || project::build_extension(Profile::Test))?;
    // It may have to be installed, which must not happen beside another installation.
    tools::allocator();
    // A filter's tests show their output as they go, so they take turns. Otherwise there is a
    // step to spare, since some wait for sound or for a window.
    let at_once = if choice.filter().is_some() { 1 } else { steps::cores() + 1 };

    // The linters fail most often, so they come first.
    let import = Step::new("Import", || import::run(&godot).map(|()| Passed::default()));
    steps::run_all([import].into_iter().chain(linters).collect(), at_once)?;
    let mut steps = Vec::new();
    if matches!(choice, Choice::Full | Choice::Named(_)) {
        steps.extend(slow_steps(&godot, choice)?);
    }
    steps.extend(quick_steps(&godot, choice, at_once)?);
    sum_up(steps::run_all(steps, at_once)?, choice.filter(), started)
}

pub fn run_under_wine(filter: Option<&str>) -> Result<()> {
    let started = Instant::now();
    sum_up(windows::test(filter)?, filter, started)
}

fn sum_up(Passed { tests, times }: Passed, filter: Option<&str>, started: Instant) -> Result<()> {
    if tests == 0 {
        let filter = filter.unwrap_or_default();
        return Err(Error::Check(format!("no test's name contains `{filter}`")));
    }
    steps::print_slowest(times);
    println!("\nDone in {} s\n{tests} passed, 0 failed", started.elapsed().as_secs());
    Ok(())
}

fn quick_steps<'a>(godot: &'a Path, choice: Choice<'a>, engines: usize) -> Result<Vec<Step<'a>>> {
    let filter = choice.filter();
    let suite = move |folder| Suite::of(godot, folder, filter);
    let mut steps = vec![Step::new("Rust tests", move || rust::test(filter))];
    if !matches!(choice, Choice::Portable) {
        let in_node = web::in_node(filter)?;
        steps.push(Step::new("JavaScript, in Node and QuickJS", move || web::test(&in_node)));
    }
    steps.push(Step::new("The short monkey", move || suite("monkey").run()));
    steps.push(Step::new("Every script and scene loads", move || suite("loading").run()));
    if filter.is_none() {
        steps.push(Step::new("Planted faults are caught", || scenes::check_canaries(godot)));
    }
    // These share their tests out as they go, so if they come last, all end together.
    let claims = project::scratch("claims")?;
    steps.extend((1..=engines).map(|engine| {
        let name = format!("Scene tests, headless, {engine} of {engines}");
        let suite = suite("headless").sharing(claims.clone());
        Step::new(name, move || suite.run())
    }));
    Ok(steps)
}

fn slow_steps<'a>(godot: &'a Path, choice: Choice<'a>) -> Result<Vec<Step<'a>>> {
    let suite = move |folder| Suite::of(godot, folder, choice.filter());
    let in_browsers = web::in_browsers(choice.filter())?;
    let mut steps = vec![
        Step::new("The long monkey", move || suite("long_monkey").run()),
        Step::new("JavaScript, in browsers", move || web::test(&in_browsers)),
    ];
    if choice.has_slow(resave::NAME) {
        steps.push(Step::new("The editor's resave changes nothing", || resave::check(godot)));
    }
    if !cfg!(target_os = "linux") {
        println!("Skipped: the tests in a window and of the exported game need X11, and so Linux.");
        return Ok(steps);
    }
    tools::window_tools()?;
    steps.push(Step::new("Scene tests, in a window", move || suite("window").run_in_window()));
    if choice.has_slow(download::NAME) {
        let archive = timed("Export", || export::for_players(godot))?;
        steps.push(Step::new("The exported game", move || download::check(godot, &archive)));
    }
    Ok(steps)
}

/// Reads `12 passed…`.
fn count_passed(text: &str) -> Option<usize> {
    text.split_once(" passed")?.0.parse().ok()
}
