//! `gworld balance`: the tables of `docs/designers/balance.md`.

mod campaign;
mod lives;
mod ruins;
mod variety;

use std::sync::Arc;

use clap::ValueEnum;
use gworld_bots::Bot;
use gworld_bots::balance::{BalanceError, Trial, found, in_minutes, play_minutes, sweep};
use gworld_vault::{Catalogue, Founding, FoundingError, Vault};

use crate::game_data::{GameData, Mistakes};

const MOST_TRAVEL: f64 = 0.15;

/// What is measured, its target, the figure, and whether that meets the target.
type Line = (String, &'static str, String, bool);

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// The first 90 minutes, and the other scenarios
    Growth,
    /// Whole games, by every bot
    Campaign,
    /// Each site, with the world traits that its seeds draw
    Sites,
    /// The difficulties from harsh upward
    Ladder,
    /// Each pair of world traits
    Traits,
    /// Each level of the ruins
    Ruins,
}

impl Part {
    fn usual_seeds(self) -> u64 {
        match self {
            Self::Growth | Self::Campaign | Self::Ruins => 100,
            Self::Sites | Self::Ladder | Self::Traits => 50,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ReportError {
    #[error(transparent)]
    Data(#[from] Mistakes),
    #[error(transparent)]
    Balance(#[from] BalanceError),
    #[error(transparent)]
    Founding(#[from] FoundingError),
}

/// The Markdown tables, and whether every target is met. `site` picks one row of the table of sites.
pub fn report(
    seeds: Option<u64>,
    only: Option<Part>,
    site: Option<&str>,
    data: &GameData,
) -> Result<(String, bool), ReportError> {
    let catalogue = data.load()?;
    let (mut texts, mut is_met) = (Vec::new(), true);
    for &part in Part::value_variants().iter().filter(|&&part| only.is_none_or(|only| only == part))
    {
        let seeds = seeds.unwrap_or(part.usual_seeds());
        let lines = match part {
            Part::Growth => {
                let lines =
                    standard(&found(&catalogue, "standard", 1)?, &sweep(&catalogue, seeds)?);
                [lines, other_scenarios(&catalogue)?].concat()
            }
            Part::Campaign => campaign::lines(&catalogue, seeds)?,
            Part::Sites => variety::sites(&catalogue, site, seeds)?,
            Part::Ladder => variety::ladder(&catalogue, seeds)?,
            Part::Traits => variety::traits(&catalogue, seeds)?,
            Part::Ruins => ruins::lines(&catalogue, seeds)?,
        };
        let row = |(what, target, figure, is_met): &Line| {
            format!("\n| {what} | {target} | {figure}{} |", if *is_met { "" } else { " (MISSED)" })
        };
        let head = format!("| Over seeds 1 to {seeds} | Target | Measured |\n| --- | --- | --- |");
        texts.push(head + &lines.iter().map(row).collect::<String>());
        is_met &= lines.iter().all(|line| line.3);
    }
    Ok((texts.join("\n\n"), is_met))
}

/// The least, the median and the most.
fn spread(what: &str, decimals: usize, values: impl Iterator<Item = f64>) -> Line {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    let at = |index: usize| {
        values.get(index).map_or("none".into(), |value| format!("{value:.decimals$}"))
    };
    let figure = [0, values.len() / 2, values.len().saturating_sub(1)].map(at).join(", ");
    (format!("{what}: least, median, most"), "", figure, true)
}

fn standard(vault: &Vault, trials: &[Trial]) -> Vec<Line> {
    let count = |what: &str, percent: usize, holds: &dyn Fn(&Trial) -> bool| -> Line {
        let count = trials.iter().filter(|trial| holds(trial)).count();
        let target = if percent == 100 { "all" } else { "90% or more" };
        (
            what.into(),
            target,
            format!("{count} of {}", trials.len()),
            count * 100 >= trials.len() * percent,
        )
    };
    let spread = |what, decimals, figure: &dyn Fn(&Trial) -> Option<f64>| {
        spread(what, decimals, trials.iter().filter_map(figure))
    };
    let lull = |trial: &Trial| in_minutes(vault, trial.run.longest_lull);
    vec![
        count("`steward` has 25 dwellers after 90 minutes", 90, &|trial| trial.population >= 25),
        spread("its population", 0, &|trial| Some(trial.population as f64)),
        spread("its deaths", 0, &|trial| Some(trial.deaths as f64)),
        spread("its cells of life support at 40 dwellers, if it gets there", 0, &|trial| {
            trial.life_support.map(|cells| cells as f64)
        }),
        count("in those 90 minutes, no lull is longer than 2", 100, &|trial| lull(trial) <= 2.0),
        spread("its longest lull in them, in minutes", 2, &|trial| Some(lull(trial))),
        spread("the same, counting only builds, upgrades and hires", 2, &|trial| {
            Some(in_minutes(vault, trial.run.longest_without_growth))
        }),
        count("its dwellers travel under 15% of the time", 100, &|trial| {
            trial.run.travel_share() < MOST_TRAVEL
        }),
        spread("their travel, in percent", 1, &|trial| Some(trial.run.travel_share() * 100.0)),
        count("it recovers from one adult and empty stores", 90, &|trial| trial.recovers[0]),
        count("the same, in the rooms that it had after 30 minutes", 90, &|trial| {
            trial.recovers[1]
        }),
        count("`idle` has no death in 10 minutes", 100, &|trial| {
            trial.idle_first_death.is_none_or(|minute| minute > 10.0)
        }),
        count("`idle` has lost by 120 minutes", 100, &|trial| trial.idle_lost.is_some()),
        spread("its defeat, in minutes", 1, &|trial| trial.idle_lost),
    ]
}

/// Plays each of the other scenarios that are open from the start once, since they take long.
fn other_scenarios(catalogue: &Arc<Catalogue>) -> Result<Vec<Line>, FoundingError> {
    let mut lines = Vec::new();
    let open = catalogue.scenarios.iter().filter(|(_, one)| one.opened_by.is_none());
    for (id, scenario) in open.filter(|(id, _)| id.as_str() != "standard") {
        let (dwellers, bot, name, length) = match scenario.stacks {
            true => (Some(2000), &Bot::Idle, "idle", 120),
            false => (None, &Bot::STEWARD, "steward", 240),
        };
        let founding = Founding { scenario: id.as_str(), seed: 1, dwellers, ..Founding::default() };
        let mut vault = Vault::found(catalogue.clone(), &founding)?;
        play_minutes(&mut vault, bot, length - 20);
        let travel = play_minutes(&mut vault, bot, 20).travel_share();
        let what = format!("`{id}`, first seed, `{name}`, the last 20 of {length} minutes");
        let figure = format!("{:.1}%, with {} dwellers", travel * 100.0, vault.dwellers().len());
        lines.push((what, "travel under 15%", figure, travel < MOST_TRAVEL && !vault.is_lost()));
    }
    Ok(lines)
}
