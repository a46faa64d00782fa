//! `gworld`: G-WORLD without a window.

mod balance;
mod cartridge;
mod check;
mod game_data;
mod ruins;
mod simulate;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// G-WORLD without a window.
#[derive(Parser)]
#[command(name = "gworld", version)]
struct Arguments {
    #[command(flatten)]
    data: game_data::GameData,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check a file as the game would read it; print a JSON summary, or the cause and exit with 1
    Check {
        /// A save, a career.json, a chronicle.json, a settings file (.cfg), a data folder, one data file, a mod, or a .po
        path: PathBuf,
        /// Print all of the data as the game has read it, and not a summary
        #[arg(long)]
        full: bool,
    },
    /// Let a bot play; print one JSON object with the outcome
    Simulate(simulate::Options),
    /// Print the map of a level of the ruins
    Ruins {
        /// The level, counted from 1
        #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
        depth: i64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Run a cartridge and print its messages, or write it as a site; exit with 1 on a script error
    Cartridge(cartridge::Options),
    /// Play many seeds with the bots; print each figure beside its target, and exit with 1 on a miss
    Balance {
        /// Play seeds 1 to this, and not each table's usual number
        #[arg(long, value_parser = clap::value_parser!(u64).range(1..=100_000))]
        seeds: Option<u64>,
        /// In the table of sites, play only this one
        #[arg(long, value_name = "ID")]
        scenario: Option<String>,
        /// Print only this table
        part: Option<balance::Part>,
    },
}

fn main() -> ExitCode {
    let Arguments { data, command } = Arguments::parse();
    let data = &data;
    let outcome = match command {
        Command::Check { path, full } => check::check(&path, data, full)
            .map(|summary| (format!("{summary:#}"), true))
            .map_err(|error| {
                let line = |line| format!("{}: {line}", path.display());
                error.to_string().lines().map(line).collect::<Vec<_>>().join("\n")
            }),
        Command::Simulate(options) => simulate::simulate(&options, data)
            .map(|summary| (summary.to_string(), true))
            .map_err(|error| error.to_string()),
        Command::Ruins { depth, seed } => {
            ruins::map(depth, seed, data).map(|map| (map, true)).map_err(|error| error.to_string())
        }
        Command::Cartridge(options) => match cartridge::run(options) {
            Ok(true) => return ExitCode::SUCCESS,
            Ok(false) => return ExitCode::FAILURE,
            Err(error) => Err(error.to_string()),
        },
        Command::Balance { seeds, scenario, part } => {
            balance::report(seeds, part, scenario.as_deref(), data)
                .map_err(|error| error.to_string())
        }
    };
    match outcome {
        // Unlike `println!`, this doesn't panic when the reader has gone.
        Ok((text, is_good)) if writeln!(io::stdout(), "{text}").is_ok() && is_good => {
            ExitCode::SUCCESS
        }
        Ok(_) => ExitCode::FAILURE,
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::FAILURE
        }
    }
}
