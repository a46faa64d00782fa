//! `gworld`: G-WORLD without a window.

mod check;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// G-WORLD without a window.
#[derive(Parser)]
#[command(name = "gworld", version)]
struct Arguments {
    /// Use this data folder instead of the built-in data
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check a file as the game would read it; print a JSON summary, or the cause and exit with 1
    Check {
        /// A save, a settings file (.cfg), a data folder, or one data file
        path: PathBuf,
    },
}

fn main() -> ExitCode {
    let Arguments { data, command: Command::Check { path } } = Arguments::parse();
    match check::check(&path, data.as_deref()) {
        Ok(summary) => {
            // Unlike `println!`, this doesn't panic when the reader has gone.
            writeln!(io::stdout(), "{summary:#}").map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
        }
        Err(error) => {
            eprintln!("{}: {error}", path.display());
            ExitCode::FAILURE
        }
    }
}
