//! The sweeps behind `docs/designers/balance.md`. The tests sample the same functions.

use std::sync::Arc;

use gworld_vault::{Catalogue, Flaw, Founding, FoundingError, Vault};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::{Bot, Run, play};

/// A vault has recovered when this many live in it, and nobody is hungry or thirsty.
const RECOVERED: usize = 10;

#[derive(Debug, thiserror::Error)]
pub enum BalanceError {
    #[error(transparent)]
    Founding(#[from] FoundingError),
    #[error(transparent)]
    Flaw(#[from] Flaw),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

/// What became of one seed of `standard`.
#[derive(Debug, Clone)]
pub struct Trial {
    /// The steward's 90 minutes.
    pub population: usize,
    pub deaths: usize,
    pub run: Run,
    /// The cells of housing, power, water and food when the population first reached 40.
    pub life_support: Option<i64>,
    /// In minutes, if within 120.
    pub idle_first_death: Option<f64>,
    pub idle_lost: Option<f64>,
    /// Whether the steward recovers in 60 minutes from one adult and empty stores: in the starting
    /// rooms, and in those that it has built after 30 minutes.
    pub recovers: [bool; 2],
}

pub fn minutes(vault: &Vault, minutes: i64) -> i64 {
    minutes * 60 * vault.rules().time.second()
}

pub fn in_minutes(vault: &Vault, ticks: i64) -> f64 {
    ticks as f64 / minutes(vault, 1) as f64
}

pub fn found(
    catalogue: &Arc<Catalogue>,
    scenario: &str,
    seed: u64,
) -> Result<Vault, FoundingError> {
    Vault::found(catalogue.clone(), &Founding { scenario, seed, ..Founding::default() })
}

pub fn play_minutes(vault: &mut Vault, bot: &Bot, count: i64) -> Run {
    play(vault, bot, minutes(vault, count), |_| {})
}

/// Seeds 1 to `seeds`, on every core.
pub fn sweep(catalogue: &Arc<Catalogue>, seeds: u64) -> Result<Vec<Trial>, BalanceError> {
    (1..=seeds).into_par_iter().map(|seed| trial(catalogue, seed)).collect()
}

fn trial(catalogue: &Arc<Catalogue>, seed: u64) -> Result<Trial, BalanceError> {
    let start = found(catalogue, "standard", seed)?;
    let (mut vault, mut life_support, mut grown) = (start.clone(), None, None);
    let run = play(&mut vault, &Bot::STEWARD, minutes(&start, 90), |vault| {
        if life_support.is_none() && vault.dwellers().len() >= 40 {
            life_support = Some(life_support_cells(vault));
        }
        if vault.tick() == minutes(vault, 30) {
            grown = Some(vault.clone());
        }
    });

    let mut idle = start.clone();
    play_minutes(&mut idle, &Bot::Idle, 120);
    Ok(Trial {
        population: vault.dwellers().len(),
        deaths: vault.history().deaths().len(),
        run,
        life_support,
        idle_first_death: idle
            .history()
            .deaths()
            .front()
            .map(|death| in_minutes(&idle, death.tick)),
        idle_lost: idle.is_lost().then(|| in_minutes(&idle, idle.tick())),
        recovers: [recovers(&start)?, grown.as_ref().map_or(Ok(false), recovers)?],
    })
}

/// The cells of housing, power, water and food.
pub fn life_support_cells(vault: &Vault) -> i64 {
    let supports = vault.rooms().all().iter().filter(|state| {
        vault.rooms().kind(state).hosts(gworld_vault::Activity::Sleep).is_some()
            || state.gives.makes.iter().any(|made| vault.world().is_vital(made.0))
    });
    supports.map(|state| i64::from(state.room.width)).sum()
}

fn recovers(vault: &Vault) -> Result<bool, BalanceError> {
    let mut vault = ruined(vault)?;
    play_minutes(&mut vault, &Bot::STEWARD, 60);
    Ok(vault.dwellers().len() >= RECOVERED
        && vault.dwellers().iter().all(|one| one.lacks.is_empty()))
}

/// The vault with one healthy adult, empty stores and nobody at the door, as an edited save would be.
pub fn ruined(vault: &Vault) -> Result<Vault, BalanceError> {
    let mut save = serde_json::to_value(vault.snapshot())?;
    let adult = vault.dwellers().iter().position(|one| !one.is_child()).unwrap_or(0);
    let mut survivor = save["dwellers"][adult].take();
    for (field, value) in [
        ("health", json!(100)),
        ("illness", json!(0)),
        ("pregnancy", json!(0)),
        ("friends", json!([])),
        ("rivals", json!([])),
        ("partner", Value::Null),
    ] {
        survivor[field] = value;
    }
    save["dwellers"] = json!([survivor]);
    let outbreaks = save.pointer_mut("/campaign/dangers/incident/outbreaks");
    for affected in outbreaks.and_then(Value::as_array_mut).into_iter().flatten() {
        affected["fighters"] = json!([]);
    }
    save["stocks"] = json!({});
    save["door"]["visitors"] = json!([]);
    save["door"]["call"] = json!(0);
    Ok(Vault::restore(vault.catalogue().clone(), &serde_json::from_value(save)?)?)
}
