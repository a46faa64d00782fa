//! The formatters, linters and type checkers of every language in the project.

use std::path::Path;
use std::process::Command;

use super::steps::{Passed, Step};
use super::{tools, web};
use crate::error::Result;
use crate::{process, project};

/// It compiles, so it runs alone, among the builds.
pub fn rust() -> Result<()> {
    tools::rust_components()?;
    process::run(project::cargo().args(["fmt", "--all", "--check"]))?;
    let clippy = ["clippy", "--workspace", "--all-targets", "--", "--deny", "warnings"];
    process::run(project::cargo().args(clippy))
}

/// Installs the others, and returns a step for each.
pub fn steps() -> Result<Vec<Step<'static>>> {
    let (gdtoolkit, sound_tools) = (tools::gdtoolkit()?, tools::sound_tools()?);
    web::install()?;
    let module = |python: &Path, folder: &str, arguments: &str| {
        let mut command = Command::new(python);
        command.current_dir(project::root().join(folder)).arg("-m").args(arguments.split(' '));
        command
    };
    let commands = [
        ("gdformat", module(&gdtoolkit, ".", "gdtoolkit.formatter --check addons godot scenes")),
        ("gdlint", module(&gdtoolkit, ".", "gdtoolkit.linter addons godot scenes")),
        ("Prettier", web::script(&["format", "--", "--check"])?),
        ("ESLint", web::script(&["lint"])?),
        ("tsc", web::script(&["types"])?),
        ("ruff format", module(&sound_tools, "tools", "ruff format --check")),
        ("ruff check", module(&sound_tools, "tools", "ruff check")),
        ("mypy", module(&sound_tools, "tools", "mypy --strict")),
    ];
    let step = |(name, command)| {
        Step::new(name, move || process::log_of(command).map(|_| Passed::default()))
    };
    Ok(commands.into_iter().map(step).collect())
}
