//! The formatters, linters and type checkers of every language in the project.

use std::process::Command;

use super::steps::{Passed, Step};
use super::{gdscript, tools, web};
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
    let sound_tools = tools::sound_tools()?;
    web::install()?;
    let module = |arguments: &str| {
        let mut command = Command::new(&sound_tools);
        command.current_dir(project::root().join("tools")).arg("-m").args(arguments.split(' '));
        command
    };
    let commands = [
        ("Prettier", web::script(&["format", "--", "--check"])?),
        ("ESLint", web::script(&["lint"])?),
        ("tsc", web::script(&["types"])?),
        ("ruff format", module("ruff format --check")),
        ("ruff check", module("ruff check")),
        ("mypy", module("mypy --strict")),
    ];
    let step = |(name, command)| {
        Step::new(name, move || process::log_of(command).map(|_| Passed::default()))
    };
    Ok(gdscript::steps()?.into_iter().chain(commands.map(step)).collect())
}
