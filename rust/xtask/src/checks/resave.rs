//! Saving an untouched scene in the editor changes no file.

use std::path::Path;
use std::process::Command;

use super::steps::Passed;
use crate::error::{Error, Result};
use crate::{engine, export, files, project};

/// The name that the test command's filter matches.
pub const NAME: &str = "resave";

const ARGUMENTS: [&str; 5] =
    ["--headless", "--editor", "res://godot/tools/resave.tscn", "--", "resave"];

/// Works on a copy, so that a failure leaves the checkout as it was.
pub fn check(godot: &Path) -> Result<Passed> {
    let scratch = project::scratch("resave")?;
    let copy = scratch.join("project");
    export::copy_project(&copy, &[])?;
    let originals = files::under(&copy)?;
    let editor = |arguments: &[&str]| {
        let mut command = Command::new(godot);
        // The user's own editor settings could change how a file is written.
        command.env("XDG_CONFIG_HOME", &scratch).env("XDG_DATA_HOME", &scratch);
        command.arg("--path").arg(&copy).args(arguments);
        export::run_quietly(command)
    };
    editor(&["--headless", "--import"])?;
    let log = editor(&ARGUMENTS)?;
    if !log.lines().any(|line| line.starts_with("resave: ")) {
        return Err(Error::Check(format!("the editor saved nothing:\n{log}")));
    }

    // A newer Godot adds settings of its own to what it saves, as 4.7 does to every `.svg.import`.
    if !engine::is_oldest(godot) {
        println!("Not compared: the files are kept as the oldest supported Godot saves them.");
        return Ok(Passed { tests: 1, times: Vec::new() });
    }
    let mut changed = Vec::new();
    for file in originals.iter().filter(|file| !file.starts_with("rust")) {
        if files::read(&copy.join(file))? != files::read(&project::root().join(file))? {
            changed.push(file.display().to_string());
        }
    }
    if changed.is_empty() {
        return Ok(Passed { tests: 1, times: Vec::new() });
    }
    let (changed, arguments) = (changed.join("\n  "), ARGUMENTS.join(" "));
    Err(Error::Check(format!(
        "saving in the editor changes\n  {changed}\nRun `cargo xtask godot {arguments}`, and commit."
    )))
}
