//! `gworld cartridge`: the terminal's host with no window.

mod cues;

use std::io::{self, Write};
use std::path::PathBuf;

use gworld_arcade::{Cartridge, Frame, Headless, Language, LogKind, Options as Run, Session, web};

use cues::Cues;

const FRAME: f64 = 1.0 / 60.0;

#[derive(clap::Args)]
pub struct Options {
    /// A folder with scripts/main.js
    dir: PathBuf,
    /// How many frames to run after Init, at 60 a second of game time
    #[arg(long, default_value_t = 60, value_name = "N")]
    frames: u32,
    #[command(flatten)]
    cues: Cues,
    /// Keep what the cartridge saves in this folder; without it, nothing is written
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// What Math.random starts from
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The language of messages, which the cartridge is told too
    #[arg(long, default_value = "ru", value_parser = ["ru", "en"])]
    lang: String,
    /// First put "angles": "degrees" into its cartridge.json, for good
    #[arg(long)]
    degrees: bool,
    /// Don't run it, but write a static site that plays it
    #[arg(long, value_name = "OUT", conflicts_with_all = ["frames", "Cues", "saves", "seed", "lang"])]
    web: Option<PathBuf>,
    /// Where that site posts scores
    #[arg(long, value_name = "URL", requires = "web")]
    score_url: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Arcade(#[from] gworld_arcade::Error),
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// Prints as it goes. Tells whether the script was free of errors.
pub fn run(options: Options) -> Result<bool, Error> {
    if options.degrees {
        Cartridge::use_degrees(&options.dir)?;
    }
    let cartridge = Cartridge::open(&options.dir)?;
    if let Some(out) = &options.web {
        print_report(&web::write(&cartridge, out, options.score_url.as_deref())?)?;
        writeln!(io::stdout(), "{}", out.join("index.html").display())?;
        return Ok(true);
    }
    let language = if options.lang == "en" { Language::English } else { Language::Russian };
    let run = Run { language, saves: options.saves, posts: false, seed: Some(options.seed) };
    let mut cues = options.cues.by_frame();
    let (mut session, mut frame) = Session::start(&cartridge, run, Vec::new(), &mut Headless)?;
    let mut is_clean = print(&frame)?;
    let mut has_hinted = frame.scene.hinted_angles;
    for number in 1..=options.frames {
        if frame.stop.is_some() {
            break;
        }
        frame = session.tick(FRAME, cues.remove(&number).unwrap_or_default(), &mut Headless);
        is_clean &= print(&frame)?;
        has_hinted |= frame.scene.hinted_angles;
    }
    if has_hinted {
        let offer = language.choose(
            "Чтобы навсегда переключить картридж на градусы, добавьте к этой команде --degrees.",
            "To switch this cartridge to degrees for good, add --degrees to this command.",
        );
        writeln!(io::stderr(), "{offer}")?;
    }
    Ok(is_clean)
}

fn print_report(report: &web::Report) -> io::Result<()> {
    for file in &report.published {
        writeln!(io::stdout(), "published  {file}")?;
    }
    for (file, reason) in &report.left_out {
        writeln!(io::stdout(), "left out   {file}: {reason}")?;
    }
    report.warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "warning: {warning}"))
}

/// Tells whether the log was free of errors.
fn print(frame: &Frame) -> io::Result<bool> {
    for line in &frame.log {
        match line.kind {
            LogKind::Message | LogKind::Pair => writeln!(io::stdout(), "{}", line.text)?,
            LogKind::Hint | LogKind::Error => writeln!(io::stderr(), "{}", line.text)?,
        }
    }
    Ok(frame.log.iter().all(|line| line.kind != LogKind::Error))
}
