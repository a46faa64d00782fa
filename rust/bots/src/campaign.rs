//! Whole campaigns, for the second table of `docs/designers/balance.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gworld_vault::data::{
    DiscoveryId, EndingId, EventId, IncidentId, ItemId, KindId, LocationId, WorldTraitId,
};
use gworld_vault::{Catalogue, Founding, FoundingError, Vault, What};
use rayon::prelude::*;

use crate::balance::{found, in_minutes, minutes};
use crate::lives::Society;
use crate::pacing::{Film, Pacing};
use crate::{Bot, play_to_end};

/// A game is stopped after this long, which is well past the start of the last storm.
const MOST_MINUTES: i64 = 480;

/// Two world traits, and the first seed that was won with them.
pub type PairTrial = ([WorldTraitId; 2], Option<u64>);

/// What became of one game.
#[derive(Debug, Clone)]
pub struct Playthrough {
    pub ending: Option<EndingId>,
    pub is_lost: bool,
    pub minutes: f64,
    /// The day on which it ended.
    pub day: i64,
    pub population: usize,
    /// The cells of each kind of room at its end.
    pub cells: BTreeMap<KindId, i64>,
    pub deaths: usize,
    /// The day on which it first had a quarter fewer people than at its peak.
    pub first_collapse: Option<i64>,
    /// Only a win in a `sweep_with_pacing` has one.
    pub pacing: Option<Pacing>,
    /// The decisions that came, each with the minute at which it did.
    pub events: Vec<(EventId, f64)>,
    pub incidents: Vec<(IncidentId, f64)>,
    pub discoveries: BTreeSet<DiscoveryId>,
    pub items: BTreeSet<ItemId>,
    /// The locations where an expedition won.
    pub places: BTreeSet<LocationId>,
    /// The minute of the last discovery.
    pub last_discovery: f64,
    /// In minutes; see `Run`.
    pub longest_without_growth: f64,
    pub longest_lull: f64,
    pub society: Society,
}

impl Playthrough {
    /// The share of its decisions that another game had too, or of that game's if it had fewer.
    pub fn overlap(&self, other: &Self) -> f64 {
        let [own, other] =
            [self, other].map(|game| BTreeSet::from_iter(game.events.iter().map(|one| &one.0)));
        own.intersection(&other).count() as f64 / own.len().min(other.len()).max(1) as f64
    }

    /// The fewest minutes between two appearances of the same decision.
    pub fn soonest_repeat(&self) -> Option<f64> {
        let gap = |(at, (id, minute)): (usize, &(EventId, f64))| {
            self.events[..at]
                .iter()
                .rfind(|earlier| earlier.0 == *id)
                .map(|earlier| minute - earlier.1)
        };
        self.events.iter().enumerate().filter_map(gap).min_by(f64::total_cmp)
    }
}

/// Seeds 1 to `seeds`, on every core.
pub fn sweep(
    catalogue: &Arc<Catalogue>,
    bot: &Bot,
    difficulty: &str,
    seeds: u64,
) -> Result<Vec<Playthrough>, FoundingError> {
    sweep_with(catalogue, difficulty, seeds, |vault| finish(vault, bot))
}

/// One game of a `sweep` on normal.
pub fn game(
    catalogue: &Arc<Catalogue>,
    bot: &Bot,
    seed: u64,
) -> Result<Playthrough, FoundingError> {
    Ok(finish(found(catalogue, "standard", seed)?, bot))
}

/// Plays any vault to its end.
pub fn finish(vault: Vault, bot: &Bot) -> Playthrough {
    play_through(vault, bot, |_| {}).0
}

/// Seeds 1 to `seeds` of a scenario on normal, each with the world traits that it draws.
pub fn sweep_site(
    catalogue: &Arc<Catalogue>,
    bot: &Bot,
    scenario: &str,
    seeds: u64,
) -> Result<Vec<Playthrough>, FoundingError> {
    let game = |seed| {
        let traits = &catalogue.of_scenario(scenario).drawn_traits(scenario, seed);
        let founding = Founding { scenario, seed, traits, ..Founding::default() };
        Vault::found(catalogue.clone(), &founding).map(|vault| finish(vault, bot))
    };
    (1..=seeds).into_par_iter().map(game).collect()
}

/// For each pair of world traits that `standard` can draw, the first of so many seeds that the steward wins.
pub fn first_wins_of_pairs(
    catalogue: &Arc<Catalogue>,
    seeds: u64,
) -> Result<Vec<PairTrial>, FoundingError> {
    let all = Vec::from_iter(catalogue.traits_for("standard"));
    let pairs = all
        .iter()
        .enumerate()
        .flat_map(|(at, &one)| all[..at].iter().map(move |&other| [other, one]));
    let pairs = Vec::from_iter(pairs.filter(|[one, other]| catalogue.go_together(one, other)));
    let trial = |pair: [&WorldTraitId; 2]| {
        let traits = pair.map(Clone::clone);
        for seed in 1..=seeds {
            let founding =
                Founding { scenario: "standard", seed, traits: &traits, ..Founding::default() };
            if finish(Vault::found(catalogue.clone(), &founding)?, &Bot::STEWARD).ending.is_some() {
                return Ok((traits, Some(seed)));
            }
        }
        Ok((traits, None))
    };
    pairs.into_par_iter().map(trial).collect()
}

/// The steward on normal. It takes longer than `sweep`, and gives each win its `pacing`.
pub fn sweep_with_pacing(
    catalogue: &Arc<Catalogue>,
    seeds: u64,
) -> Result<Vec<Playthrough>, FoundingError> {
    sweep_with(catalogue, "normal", seeds, |vault| {
        let mut film = Film::default();
        let (game, end) = play_through(vault, &Bot::STEWARD, |vault| film.watch(vault));
        Playthrough { pacing: end.is_won().then(|| film.pacing(&end)).flatten(), ..game }
    })
}

fn sweep_with(
    catalogue: &Arc<Catalogue>,
    difficulty: &str,
    seeds: u64,
    play: impl Fn(Vault) -> Playthrough + Sync,
) -> Result<Vec<Playthrough>, FoundingError> {
    let game = |seed| {
        let founding = Founding { scenario: "standard", seed, difficulty, ..Founding::default() };
        Vault::found(catalogue.clone(), &founding).map(&play)
    };
    (1..=seeds).into_par_iter().map(game).collect()
}

/// Returns the vault as the game left it, too.
fn play_through(
    mut vault: Vault,
    bot: &Bot,
    mut watch: impl FnMut(&Vault),
) -> (Playthrough, Vault) {
    let (mut events, mut incidents, mut items) = (Vec::new(), Vec::new(), BTreeSet::new());
    let (mut was_asking, mut was_fighting) = (false, false);
    let (mut first_collapse, mut society) = (None, Society::default());
    let length = minutes(&vault, MOST_MINUTES);
    let run = play_to_end(&mut vault, bot, length, |vault| {
        let minute = in_minutes(vault, vault.tick());
        let (open, incident) = (vault.story().open(), vault.incidents().current());
        events.extend(open.filter(|_| !was_asking).map(|(one, _)| (one.event.clone(), minute)));
        incidents
            .extend(incident.filter(|_| !was_fighting).map(|(one, _)| (one.kind.clone(), minute)));
        (was_asking, was_fighting) = (open.is_some(), incident.is_some());
        if vault.dwellers().len() as i64 * 4 <= vault.history().peak() * 3 {
            first_collapse.get_or_insert(vault.date().day);
        }
        watch(vault);
        society.watch(vault);
        items.extend(vault.workshop().spare().keys().cloned());
    });
    let last = vault
        .journal()
        .entries()
        .iter()
        .rfind(|entry| matches!(entry.what, What::Discovery { .. }));
    let places = vault.catalogue().expeditions.places.keys();
    let game = Playthrough {
        ending: vault.project().ending().cloned(),
        is_lost: vault.is_lost(),
        minutes: in_minutes(&vault, vault.tick()),
        day: vault.date().day,
        population: vault.dwellers().len(),
        cells: vault
            .grid()
            .rooms()
            .map(|room| (room.kind.clone(), vault.grid().count(&room.kind)))
            .collect(),
        deaths: vault.history().deaths().len(),
        first_collapse,
        pacing: None,
        events,
        incidents,
        discoveries: vault.research().researched(vault.catalogue()).cloned().collect(),
        items,
        places: places.filter(|id| *vault.expeditions().visits_to(id).wins > 0).cloned().collect(),
        last_discovery: in_minutes(&vault, last.map_or(0, |entry| *entry.tick)),
        longest_without_growth: in_minutes(&vault, run.longest_without_growth),
        longest_lull: in_minutes(&vault, run.longest_lull),
        society: society.finish(&vault, &run.news),
    };
    (game, vault)
}
