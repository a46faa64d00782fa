//! The table of the ruins.

use std::sync::Arc;

use gworld_bots::balance::BalanceError;
use gworld_bots::ruins::{veteran, wins};
use gworld_vault::Catalogue;
use gworld_vault::ruins::Hero;

use super::Line;

pub fn lines(catalogue: &Arc<Catalogue>, seeds: u64) -> Result<Vec<Line>, BalanceError> {
    let (rules, mut lines) = (&catalogue.ruins, Vec::new());
    let last = rules.levels.len() as i64;
    let line = |who: &str, hero: &Hero, depth: i64, target, is_met: fn(u64, u64) -> bool| {
        let won = wins(rules, hero, depth, seeds);
        (
            format!("{who} wins level {depth}"),
            target,
            format!("{won} of {seeds}"),
            is_met(won * 100, seeds),
        )
    };
    let (who, novice) = ("a starting hero", Hero::novice(rules));
    lines.push(line(who, &novice, 1, "90% or more", |won, all| won >= all * 90));
    lines.extend((2..last).map(|depth| line(who, &novice, depth, "", |_, _| true)));
    lines.push(line(who, &novice, last, "under 20%", |won, all| won < all * 20));
    let hero = veteran(catalogue)?;
    let (health, damage, armour, knives) = (*hero.health, *hero.damage, *hero.armour, *hero.knives);
    let who =
        format!("a veteran (health {health}, damage {damage}, armour {armour}, knives {knives})");
    lines.push(line(&who, &hero, last, "most", |won, all| won > all * 50));
    Ok(lines)
}
