//! `gworld simulate`: a bot plays, and the result can be saved, charted, or logged and replayed.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use gworld_bots::balance::{in_minutes, minutes};
use gworld_bots::{Bot, Policy, Works, play_to_end};
use gworld_storage::save::{self, Save};
use gworld_storage::{ReadError, WriteError, files};
use gworld_vault::data::{DifficultyId, ScenarioId, WorldTraitId};
use gworld_vault::{
    Catalogue, CommandLog, Founding, FoundingError, ReplayError, Setup, Vault, VaultId,
    seed_from_text,
};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::game_data::{GameData, Mistakes};

/// A year of play.
const MAX_MINUTES: f64 = 525_600.0;

#[derive(clap::Args)]
pub struct Options {
    /// An entry of scenarios.json
    #[arg(long, default_value = "standard", value_name = "ID")]
    scenario: String,
    /// A number, or any text, as under New game
    #[arg(long, default_value = "1", value_name = "N")]
    seed: String,
    /// An entry of campaign.json's difficulties, such as calm, normal or harsh
    #[arg(long, value_name = "ID")]
    difficulty: Option<String>,
    /// World traits, parted by commas, or `drawn` for those that the seed draws
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    traits: Vec<String>,
    /// The code of a whole set-up, as under New game
    #[arg(long, conflicts_with_all = ["scenario", "seed", "difficulty", "traits"])]
    code: Option<String>,
    /// steward, blind, passive, novice, idle, random, diplomat, loner, explorer or ally:FACTION
    #[arg(long, default_value = "steward", value_name = "ID")]
    bot: Bot,
    /// How much longer to play, at 1x
    #[arg(long, value_name = "M", value_parser = parse_minutes, allow_negative_numbers = true)]
    #[arg(required_unless_present = "replay")]
    minutes: Option<f64>,
    /// Size the scenario for this many; for one that stacks, such as stress
    #[arg(long, value_name = "N")]
    dwellers: Option<u32>,
    /// Go on from this save; the scenario, seed, difficulty and size are then ignored
    #[arg(long, value_name = "SAVE")]
    from: Option<PathBuf>,
    /// Replay this log of commands first; with no --minutes, stop where it does
    #[arg(long, value_name = "LOG", conflicts_with_all = ["from", "log"])]
    replay: Option<PathBuf>,
    /// Write the start and every command of the run, for --replay
    #[arg(long, value_name = "LOG")]
    log: Option<PathBuf>,
    /// Write a slot file that the game opens
    #[arg(long, value_name = "SAVE")]
    out: Option<PathBuf>,
    /// Write the run as a table, with a row for each game hour
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum SimulateError {
    #[error(transparent)]
    Data(#[from] Mistakes),
    #[error(transparent)]
    Founding(#[from] FoundingError),
    #[error("{}: {}", .0.display(), .1)]
    Read(PathBuf, ReadError),
    #[error("{}: this save has no vault", .0.display())]
    NoVault(PathBuf),
    #[error("unknown faction `{0}`; the known ones are {1}")]
    UnknownFaction(String, String),
    #[error("{}: {} would overwrite the {}", .0.display(), .1, .2)]
    SameFile(PathBuf, &'static str, &'static str),
    #[error("{}: {}", .0.display(), .1)]
    Replay(PathBuf, ReplayError),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Csv(#[from] csv::Error),
}

fn parse_minutes(text: &str) -> Result<f64, String> {
    let minutes = text.trim().parse().ok().filter(|minutes| (0.0..=MAX_MINUTES).contains(minutes));
    minutes.ok_or_else(|| format!("expected a number from 0 to {MAX_MINUTES}"))
}

pub fn simulate(options: &Options, data: &GameData) -> Result<Value, SimulateError> {
    check_paths(options)?;
    let (mut vault, save) = begin(options, data.load()?)?;
    if let Bot::Steward(Policy::Ally(id)) = &options.bot
        && !vault.catalogue().factions.contains_key(id)
    {
        let known: Vec<_> = vault.catalogue().factions.keys().map(|id| id.as_str()).collect();
        return Err(SimulateError::UnknownFaction(id.to_string(), known.join(", ")));
    }
    let (start, hour) = (vault.tick(), vault.rules().time.hour());
    let ticks = (options.minutes.unwrap_or(0.0) * minutes(&vault, 1) as f64).round() as i64;

    let log = CommandLog::new(&vault);
    let mut rows = vec![heading(&vault), row(&vault)];
    let run = play_to_end(&mut vault, &options.bot, ticks, |vault| {
        if options.csv.is_some() && vault.tick() % hour == 0 {
            rows.push(row(vault));
        }
    });

    if let Some(path) = &options.log {
        let log = CommandLog { commands: run.commands.clone(), end: vault.tick(), ..log };
        files::write(path, &serde_json::to_vec(&log)?)?;
    }
    if let Some(path) = &options.out {
        let saved_at =
            SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64;
        let playtime = save.playtime + in_minutes(&vault, vault.tick() - start) * 60.0;
        let vault_now = Some(vault.clone());
        let save =
            Save { saved_at, sorts_at: None, follows: None, playtime, vault: vault_now, ..save };
        write_save(path, &save, vault.all_data())?;
    }
    if let Some(path) = &options.csv {
        let mut table = csv::Writer::from_writer(Vec::new());
        rows.iter().try_for_each(|row| table.write_record(row))?;
        files::write(
            path,
            &table.into_inner().map_err(|error| csv::Error::from(error.into_error()))?,
        )?;
    }
    let works = Works::of(&vault, &run.commands);
    let stocks = vault.catalogue().resources.keys().zip(vault.stores().accounts());
    Ok(json!({
        "outcome": gworld_bots::outcome(&vault),
        "minutes": in_minutes(&vault, vault.tick()),
        "population": vault.dwellers().len(),
        "state_hash": format!("{:x}", Sha256::digest(save::vault_to_text(&vault)?)),
        "ending": vault.project().ending(),
        "day": vault.date().day,
        "code": Setup::of(vault.world()).code(vault.all_data()),
        "world_traits": vault.world().trait_ids(),
        "mood": vault.people().average_mood().whole(),
        "deaths": vault.history().deaths().len(),
        "stocks": stocks.map(|(id, account)| (id.as_str(), account.stock.whole())).collect::<Value>(),
        "longest_lull_minutes": in_minutes(&vault, run.longest_lull),
        "travel_share": run.travel_share(),
        "built": works.built,
        "never_built": works.never_built,
        "never_unlocked": works.never_unlocked,
    }))
}

/// Only a save may be written over the one that was read.
fn check_paths(options: &Options) -> Result<(), SimulateError> {
    let whole = |path: &PathBuf| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let Options { from, replay, out, log, csv, .. } = options;
    let kept = [(from, "save"), (out, "save"), (replay, "log"), (log, "log")];
    for (option, path, kept) in
        [("--csv", csv, &kept[..]), ("--log", log, &kept[..2]), ("--out", out, &kept[2..])]
    {
        for (other, what) in kept {
            if let (Some(path), Some(other)) = (path, other)
                && whole(path) == whole(other)
            {
                return Err(SimulateError::SameFile(path.clone(), option, what));
            }
        }
    }
    Ok(())
}

fn write_save(path: &Path, save: &Save, catalogue: &Arc<Catalogue>) -> Result<(), WriteError> {
    let parse = |bytes: &[u8]| Save::parse(bytes, catalogue, |_| true);
    let text = save.to_text()?;
    parse(text.as_bytes())?;
    // A save of other data has more in it than this one can.
    if files::read(path).and_then(|old| parse(&old)).is_ok_and(|old| !old.is_whole()) {
        gworld_storage::keep_original(path, path)?;
    }
    files::write(path, text.as_bytes())
}

/// Returns the vault to play, and the rest of the save that it will be written back into.
fn begin(options: &Options, catalogue: Arc<Catalogue>) -> Result<(Vault, Save), SimulateError> {
    let new_save = Save { scene: save::VAULT_SCENE.into(), ..Save::default() };
    if let Some(path) = &options.replay {
        let log = files::read(path).and_then(|bytes| save::read_command_log(&bytes));
        let log = log.map_err(|cause| SimulateError::Read(path.clone(), cause))?;
        let vault =
            log.replay(catalogue).map_err(|cause| SimulateError::Replay(path.clone(), cause))?;
        return Ok((vault, new_save));
    }
    if let Some(path) = &options.from {
        let save = files::read(path).and_then(|bytes| Save::parse(&bytes, &catalogue, |_| true));
        let mut save = save.map_err(|cause| SimulateError::Read(path.clone(), cause))?;
        for warning in crate::check::set_aside_warnings(&save) {
            eprintln!("{}: {warning}", path.display());
        }
        return Ok((save.vault.take().ok_or_else(|| SimulateError::NoVault(path.clone()))?, save));
    }
    let setup = setup(options, &catalogue)?;
    let Setup { scenario, seed, .. } = &setup;
    // The id is not random, so that the same command line always gives the same hash.
    let id = VaultId(seed_from_text(&format!("{scenario} {seed} {:?}", options.dwellers)));
    let founding = Founding { id, dwellers: options.dwellers, ..setup.founding() };
    Ok((Vault::found(catalogue, &founding)?, new_save))
}

fn setup(options: &Options, catalogue: &Catalogue) -> Result<Setup, FoundingError> {
    if let Some(code) = &options.code {
        return Setup::from_code(code, catalogue);
    }
    let (scenario, seed) = (options.scenario.as_str(), seed_from_text(&options.seed));
    Ok(Setup {
        scenario: ScenarioId::new(scenario),
        seed,
        difficulty: DifficultyId::new(options.difficulty.clone().unwrap_or_default()),
        dials: None,
        traits: match options.traits == ["drawn"] {
            true => catalogue.of_scenario(scenario).drawn_traits(scenario, seed),
            false => options.traits.iter().map(|id| WorldTraitId::new(id.trim())).collect(),
        },
    })
}

fn heading(vault: &Vault) -> Vec<String> {
    let own =
        ["minute", "day", "hour", "population", "idle", "ill", "mood", "cells"].map(String::from);
    let resources = vault.catalogue().resources.keys();
    let figures =
        resources.flat_map(|id| ["stock", "limit", "net"].map(|figure| format!("{figure}_{id}")));
    own.into_iter().chain(figures).collect()
}

fn row(vault: &Vault) -> Vec<String> {
    let (date, dwellers) = (vault.date(), vault.dwellers());
    let counts = [
        date.day,
        date.hour,
        dwellers.len() as i64,
        dwellers.iter().filter(|one| one.is_idle()).count() as i64,
        dwellers.iter().filter(|one| one.is_ill()).count() as i64,
        vault.people().average_mood().whole(),
        vault.grid().rooms().map(|room| i64::from(room.width)).sum(),
    ];
    let accounts = vault.world().resources().map(|(at, _)| (at, &vault.stores()[at]));
    let figures = accounts
        .flat_map(|(at, account)| [account.stock, account.limit, vault.production().net_rate(at)]);
    let minute = format!("{:.2}", in_minutes(vault, vault.tick()));
    let figures = figures.map(|amount| format!("{:.1}", amount.to_f64()));
    [minute].into_iter().chain(counts.map(|count| count.to_string())).chain(figures).collect()
}
