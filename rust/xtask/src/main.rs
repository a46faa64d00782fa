//! `cargo xtask`: each task sets up whatever it needs first.

mod checks;
mod display;
mod engine;
mod error;
mod process;
mod project;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use error::{Error, Result};

/// G-WORLD's tasks. Each sets up whatever it needs first.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the game and play it
    Play {
        /// Passed on to Godot
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Build the extension and open the project in Godot's editor
    Edit,
    /// Run the linters, the Rust tests and the scene tests
    Test {
        /// Run only the tests whose names contain this, and no linters
        filter: Option<String>,
    },
    /// Play many seeds with the bots, and print the balance figures
    Balance {
        /// Passed on to `gworld balance`, such as `--seeds 20`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Run the benchmarks
    Bench,
    /// Build, import, then run Godot on the project with these arguments
    #[command(disable_help_flag = true)]
    Godot {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Play { arguments } => open_window(&arguments),
        Task::Edit => open_window(&["--editor".into()]),
        Task::Test { filter } => checks::run(filter.as_deref()).map(|()| ExitCode::SUCCESS),
        Task::Balance { arguments } => {
            let run = ["run", "--release", "--package", "gworld-cli", "--", "--data", "godot/data"];
            process::run(project::cargo().args(run).arg("balance").args(arguments))
                .map(|()| ExitCode::SUCCESS)
        }
        Task::Bench => {
            let run = ["bench", "--package", "gworld-bots", "--bench", "simulation"];
            process::run(project::cargo().args(run)).map(|()| ExitCode::SUCCESS)
        }
        // The parser would drop a leading `--`, which matters to Godot.
        Task::Godot { .. } => run_godot(&std::env::args_os().skip(2).collect::<Vec<_>>()),
    };
    result.unwrap_or_else(|error| {
        eprintln!("\nerror: {error}");
        ExitCode::FAILURE
    })
}

fn open_window(arguments: &[OsString]) -> Result<ExitCode> {
    if !arguments.iter().any(|argument| argument == "--headless") {
        display::require()?;
    }
    run_godot(arguments)
}

fn run_godot(arguments: &[OsString]) -> Result<ExitCode> {
    let godot = project::prepare()?;
    let status = process::status(project::godot_command(&godot).args(arguments))?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    code.map(ExitCode::from).ok_or(Error::Failed { program: "Godot".into(), status })
}
