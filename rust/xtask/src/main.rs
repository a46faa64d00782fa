//! `cargo xtask`: each task sets up whatever it needs first.

mod checks;
mod display;
mod engine;
mod error;
mod export;
mod files;
mod fuzz;
mod import;
mod player;
mod process;
mod project;
mod stage;
mod startup;

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use clap::{Parser, ValueEnum};

use checks::Choice;
use error::{Error, Result};
use project::Profile;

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
    /// Run the linters, the tests of Rust, JavaScript and the scenes, and a short monkey
    Test {
        /// Run only the tests whose names contain this, of the full set, and no linters
        filter: Option<String>,
        /// Add the window's tests, the long monkey, the browsers, the resave and the export
        #[arg(long)]
        full: bool,
        /// Run only the Rust tests and the scene tests without a window
        #[arg(long, conflicts_with_all = ["full", "filter"])]
        portable: bool,
        /// Build the Rust crates for Windows, and run their tests under Wine
        #[arg(long, conflicts_with_all = ["full", "portable"])]
        windows: bool,
    },
    /// Write the typed GDScript classes and their reference pages, from the Rust types
    Generate,
    /// Make an archive of the game for this system, in dist/
    Export {
        /// Make one of the project for designers, with the extension built, in dist/project/
        #[arg(long)]
        project: bool,
    },
    /// Unpack the archive that `export` made, start it without a window, and fail on any error
    Start {
        /// Start the one for designers
        #[arg(long)]
        project: bool,
    },
    /// Fuzz the readers of saves, settings and data with cargo-fuzz
    Fuzz {
        /// Fuzz only this one
        reader: Option<fuzz::Reader>,
        /// For each reader
        #[arg(long, default_value_t = 10)]
        minutes: u32,
    },
    /// Play many seeds with the bots, and print the balance figures
    Balance {
        /// Passed on to `gworld balance`, such as `--seeds 20`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Run the benchmarks
    Bench {
        /// Run only this one
        part: Option<Benchmark>,
    },
    /// Take the README's pictures again, from the real game
    Pictures,
    /// Make the music and the sounds again
    Sounds {
        /// Make only those whose paths contain one of these
        names: Vec<OsString>,
    },
    /// Build, import, then run Godot on the project with these arguments
    #[command(disable_help_flag = true)]
    Godot {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Benchmark {
    /// How fast time passes, with no window
    Simulation,
    /// What a turn in the ruins costs
    Ruins,
    /// What a cartridge's script costs in a frame
    Cartridges,
    /// What a frame costs, in a window
    Frames,
    /// What opening a screen costs
    Screens,
    /// What the game costs while it is minimised or behind another window
    Background,
    /// What saving, loading and listing cost
    Saves,
    /// How soon the exported game reaches its menu
    Start,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Play { arguments } => open_window(&arguments),
        Task::Edit => open_window(&["--editor".into()]),
        Task::Test { filter, windows: true, .. } => {
            checks::run_under_wine(filter.as_deref()).map(|()| ExitCode::SUCCESS)
        }
        Task::Test { filter, full, portable, .. } => {
            let tier = match (full, portable) {
                (true, _) => Choice::Full,
                (_, true) => Choice::Portable,
                _ => Choice::Quick,
            };
            checks::run(filter.as_deref().map_or(tier, Choice::Named)).map(|()| ExitCode::SUCCESS)
        }
        Task::Generate => {
            let run = ["run", "--profile", "xtask", "--package", "gworld-generator"];
            process::run(project::cargo().args(run)).map(|()| ExitCode::SUCCESS)
        }
        Task::Export { project } => {
            let archive = match project {
                true => export::for_designers(),
                false => {
                    project::prepare(Profile::Dev).and_then(|godot| export::for_players(&godot))
                }
            };
            archive.map(|path| println!("{}", path.display())).map(|()| ExitCode::SUCCESS)
        }
        Task::Start { project: false } => checks::start::game().map(|()| ExitCode::SUCCESS),
        Task::Start { project: true } => checks::start::project().map(|()| ExitCode::SUCCESS),
        Task::Fuzz { reader, minutes } => fuzz::run(reader, minutes).map(|()| ExitCode::SUCCESS),
        Task::Balance { arguments } => {
            let run = ["run", "--release", "--package", "gworld-cli", "--", "--data", "godot/data"];
            process::run(project::cargo().args(run).arg("balance").args(arguments))
                .map(|()| ExitCode::SUCCESS)
        }
        Task::Bench { part } => bench(part).map(|()| ExitCode::SUCCESS),
        Task::Pictures => stage::pictures().map(|()| ExitCode::SUCCESS),
        Task::Sounds { names } => make_sounds(&names).map(|()| ExitCode::SUCCESS),
        // The parser would drop a leading `--`, which matters to Godot.
        Task::Godot { .. } => run_godot(&std::env::args_os().skip(2).collect::<Vec<_>>()),
    };
    result.unwrap_or_else(|error| {
        eprintln!("\nerror: {error}");
        ExitCode::FAILURE
    })
}

fn bench(only: Option<Benchmark>) -> Result<()> {
    let in_rust = |package, name| {
        process::run(project::cargo().args(["bench", "--package", package, "--bench", name]))
    };
    let parts =
        Benchmark::value_variants().iter().filter(|&&part| only.is_none_or(|one| one == part));
    // One that misses its limit doesn't keep the others from running.
    let results: Vec<_> = parts
        .map(|part| match part {
            Benchmark::Simulation => in_rust("gworld-bots", "simulation"),
            Benchmark::Ruins => in_rust("gworld-ruins", "ruins"),
            Benchmark::Cartridges => in_rust("gworld-arcade", "cartridges"),
            Benchmark::Frames => stage::bench("frame_bench", &["--disable-vsync"]),
            Benchmark::Screens => stage::bench("screen_bench", &["--disable-vsync"]),
            Benchmark::Background => stage::bench("background_bench", &[]),
            Benchmark::Saves => in_rust("gworld-storage", "saves"),
            Benchmark::Start => startup::bench(),
        })
        .collect();
    results.into_iter().collect()
}

fn make_sounds(names: &[OsString]) -> Result<()> {
    let mut python = Command::new(checks::tools::sound_tools()?);
    process::run(
        python.current_dir(project::root().join("tools")).args(["-m", "sound"]).args(names),
    )
}

fn open_window(arguments: &[OsString]) -> Result<ExitCode> {
    if !arguments.iter().any(|argument| argument == "--headless") {
        display::require()?;
    }
    run_godot(arguments)
}

fn run_godot(arguments: &[OsString]) -> Result<ExitCode> {
    let godot = project::prepare(Profile::Dev)?;
    let status = process::status(project::godot_command(&godot).args(arguments))?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    code.map(ExitCode::from).ok_or(Error::Failed { program: "Godot".into(), status })
}
