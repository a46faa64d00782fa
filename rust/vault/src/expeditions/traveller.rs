//! A dweller as the hero of the ruins.

use std::ops::Range;

use gworld_basics::whole::Int;
use gworld_ruins::{self as ruins, Hero, Run, Setup, bot};
use serde::Serialize;

use crate::amount::Amount;
use crate::data::{Catalogue, Edge, Location, Text};
use crate::people::Dweller;
use crate::refusal::Refusal;
use crate::sum::{Sum, Tally, Why};

/// How some trial runs of the bot ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Odds {
    pub won: i64,
    pub turned_back: i64,
    pub died: i64,
}

pub(super) fn explain_hero(dweller: &Dweller, catalogue: &Catalogue) -> [Sum; 4] {
    let (novice, mut sums) = (&catalogue.ruins.hero, <[Sum; 4]>::default());
    let bases = [*novice.health, *novice.damage, *novice.armour, *novice.knives];
    sums.iter_mut().zip(bases).for_each(|(sum, base)| sum.add(Why::Base, base));
    sums[0].scale(Why::Toughness, *dweller.toughness);
    let mut add = |why, name: &Text, edge: &Edge, times: i64| {
        for (sum, value) in sums.iter_mut().zip(edge.all()) {
            sum.add_for(why, name, value * times);
        }
    };
    for (skill, edge) in &catalogue.expeditions.skills {
        add(Why::Skill, &catalogue.skills[skill].name, edge, dweller.skill(skill) - 1);
    }
    if let Some(skill) = &catalogue.expeditions.traveller.learns {
        let [health, damage] =
            catalogue.ruins.growth.gains(level(dweller, catalogue)).map(Amount::of);
        add(
            Why::Skill,
            &catalogue.skills[skill].name,
            &Edge { health, damage, ..Edge::default() },
            1,
        );
    }
    dweller.items(catalogue).for_each(|item| add(Why::Named, &item.name, &item.ruins, 1));
    sums
}

/// Whoever has the skill that the ruins teach starts at a higher level.
fn level(dweller: &Dweller, catalogue: &Catalogue) -> i64 {
    let rules = &catalogue.expeditions.traveller;
    let points = rules.learns.as_ref().map_or(0, |skill| dweller.skill(skill) - 1);
    (1 + (rules.levels * points).whole()).clamp(1, *catalogue.ruins.growth.top)
}

/// They take their wounds along.
pub(super) fn hero(dweller: &Dweller, catalogue: &Catalogue) -> Hero {
    let [full, damage, armour, knives] =
        explain_hero(dweller, catalogue).map(|sum| sum.total.whole());
    let most_health = Int::clamped(full);
    let mut pouch = ruins::Tally::new();
    for (&thing, count) in dweller.items(catalogue).flat_map(|item| &item.pouch) {
        *pouch.entry(thing).or_default() += **count;
    }
    Hero {
        level: Int::clamped(level(dweller, catalogue)),
        pouch,
        health: Int::clamped(((*most_health * dweller.health.whole() + 50) / 100).max(1)),
        most_health,
        damage: Int::clamped(damage),
        armour: Int::clamped(armour),
        knives: Int::clamped(knives),
        ..Hero::novice(&catalogue.ruins)
    }
}

pub(super) fn begin_run(
    location: &Location,
    hero: Hero,
    seed: u64,
    catalogue: &Catalogue,
) -> Result<Run, Refusal> {
    let setup = Setup { depth: *location.depth, seed, hero, finds: location.finds.clone() };
    Ok(Run::begin(&catalogue.ruins, setup)?)
}

/// Has the bot play whatever is left of a run.
pub(super) fn play_out(run: &mut Run, catalogue: &Catalogue) -> ruins::Outcome {
    bot::play(run, &catalogue.ruins, *catalogue.expeditions.traveller.caution)
}

pub(super) fn odds(
    location: &Location,
    dweller: &Dweller,
    trials: Range<u64>,
    catalogue: &Catalogue,
) -> Result<Odds, Refusal> {
    let (hero, mut odds) = (hero(dweller, catalogue), Odds::default());
    for seed in trials {
        match play_out(&mut begin_run(location, hero.clone(), seed, catalogue)?, catalogue) {
            ruins::Outcome::Won => odds.won += 1,
            ruins::Outcome::TurnedBack => odds.turned_back += 1,
            ruins::Outcome::Died => odds.died += 1,
        }
    }
    Ok(odds)
}
