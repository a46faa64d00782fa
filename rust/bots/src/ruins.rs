//! The sweeps of the ruins' own bot, for the third table of `docs/designers/balance.md`.

use std::sync::Arc;

use gworld_vault::data::{Item, Slot};
use gworld_vault::ruins::{Hero, Outcome, Rules, Run, Setup, bot};
use gworld_vault::{Amount, Catalogue};
use rayon::prelude::*;

use crate::balance::{BalanceError, found};

/// What a veteran has of the skill that the ruins teach, and of every other.
const SKILLS: [i64; 2] = [8, 4];

/// Plays a level on seeds 1 to `seeds` with a bot that never turns back, and tells how often it
/// won.
pub fn wins(rules: &Rules, hero: &Hero, depth: i64, seeds: u64) -> u64 {
    let is_won = |&seed: &u64| {
        let setup = Setup { hero: hero.clone(), ..Setup::for_novice(rules, depth, seed) };
        Run::begin(rules, setup)
            .is_ok_and(|mut run| bot::play(&mut run, rules, bot::RECKLESS) == Outcome::Won)
    };
    (1..=seeds).into_par_iter().filter(is_won).count() as u64
}

/// A seasoned dweller in the best that a workshop makes.
pub fn veteran(catalogue: &Arc<Catalogue>) -> Result<Hero, BalanceError> {
    let vault = found(catalogue, "standard", 1)?;
    let mut dweller = vault.dwellers().first().cloned().unwrap_or_default();
    let learns = catalogue.expeditions.traveller.learns.as_ref();
    for (skill, points) in &mut dweller.skills {
        *points = Amount::of(SKILLS[usize::from(Some(skill) != learns)]);
    }
    let worth = |item: &Item| item.ruins.all().into_iter().sum::<Amount>();
    let best = |slot| {
        let made =
            catalogue.items.iter().filter(|(_, item)| item.slot == slot && item.work.is_some());
        made.max_by_key(|(_, item)| worth(item)).map(|(id, _)| id.clone())
    };
    dweller.gear = Slot::ALL.into_iter().filter_map(best).collect();
    Ok(vault.expeditions().hero(&dweller))
}
