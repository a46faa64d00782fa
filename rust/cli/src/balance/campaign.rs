//! The table of whole campaigns.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use gworld_bots::campaign::{Playthrough, sweep, sweep_with_pacing};
use gworld_bots::pacing::Pacing;
use gworld_bots::{Bot, Policy};
use gworld_vault::data::DiscoveryId;
use gworld_vault::{Catalogue, FoundingError};

use super::{Line, spread};

/// The bots that have no win rate to report play only one in this many seeds.
const SAMPLE: u64 = 5;

pub fn lines(catalogue: &Arc<Catalogue>, seeds: u64) -> Result<Vec<Line>, FoundingError> {
    let few = seeds.div_ceil(SAMPLE);
    let normal = sweep_with_pacing(catalogue, seeds)?;
    let harsh = sweep(catalogue, &Bot::STEWARD, "harsh", seeds)?;
    let calm = sweep(catalogue, &Bot::STEWARD, "calm", few)?;
    let random = sweep(catalogue, &Bot::Random, "normal", seeds)?;
    let idle = sweep(catalogue, &Bot::Idle, "normal", seeds)?;

    let blind = sweep(catalogue, &Bot::Steward(Policy::Blind), "normal", seeds)?;
    let blind_calm = sweep(catalogue, &Bot::Steward(Policy::Blind), "calm", seeds)?;
    let passive = sweep(catalogue, &Bot::Steward(Policy::Passive), "normal", seeds)?;
    let novice = sweep(catalogue, &Bot::Steward(Policy::Novice), "normal", seeds)?;
    let collapses =
        |game: &Playthrough| game.first_collapse.is_some_and(|day| (10..=35).contains(&day));
    let mut lengths: Vec<_> = won(&normal).map(|game| game.minutes).collect();
    lengths.sort_by(f64::total_cmp);
    let (what, _, figure, _) = spread("its wins, in minutes", 0, lengths.iter().copied());
    let is_in_range =
        lengths.get(lengths.len() / 2).is_some_and(|one| (170.0..=240.0).contains(one));
    let is_fresh = |game: &&Playthrough| game.last_discovery > game.minutes - 60.0;
    let fresh = format!("{} of {}", won(&normal).filter(is_fresh).count(), lengths.len());
    let mut lines = vec![
        wins("`steward` wins on normal", "75% to 95%", 75..=95, &normal),
        (what, "a median of 170 to 240", figure, is_in_range),
        ("its wins with a discovery in the last hour".into(), "", fresh, true),
        spread(
            "its longest lull in a whole game, in minutes",
            1,
            normal.iter().map(|game| game.longest_lull),
        ),
        spread(
            "the same, counting only builds, upgrades and hires",
            1,
            normal.iter().map(|game| game.longest_without_growth),
        ),
        spread("its decisions", 0, normal.iter().map(|game| game.events.len() as f64)),
        spread("its incidents", 0, normal.iter().map(|game| game.incidents.len() as f64)),
        spread("its deaths", 0, normal.iter().map(|game| game.deaths as f64)),
        endings("its endings", &normal),
    ];
    lines.extend(pacing(catalogue, &normal));
    lines.extend(super::variety::stories(&normal));
    let contrary = sweep(catalogue, &Bot::Steward(Policy::Contrary), "normal", seeds)?;
    lines.extend(super::lives::lines(catalogue, &normal, &contrary));
    lines.extend([
        wins("`steward` wins on harsh", "25% to 60%", 25..=60, &harsh),
        spread("its wins, in minutes", 0, won(&harsh).map(|game| game.minutes)),
        spread("its deaths before a win", 0, won(&harsh).map(|game| game.deaths as f64)),
        wins("`steward` wins on calm", "", 0..=100, &calm),
        wins("`random` wins", "5% at most", 0..=5, &random),
        wins("`idle` wins", "none", 0..=0, &idle),
        wins("`blind` wins on normal", "40% at most", 0..=40, &blind),
        share(
            "it first loses a quarter of its people on days 10 to 35",
            "most",
            51..=100,
            blind.iter().map(collapses),
        ),
        wins("`blind` wins on calm", "70% or more", 70..=100, &blind_calm),
        wins("`passive` wins on normal", "40% at most", 0..=40, &passive),
        share(
            "it passes a law",
            "none",
            0..=0,
            passive.iter().map(|game| !game.society.laws.is_empty()),
        ),
        wins("`novice` wins on normal", "50% or more", 50..=100, &novice),
    ]);

    let mut games =
        [normal, contrary, harsh, calm, random, blind, blind_calm, passive, novice].concat();
    let allies =
        catalogue.factions.keys().map(|id| (format!("ally:{id}"), Policy::Ally(id.clone())));
    let others =
        [("diplomat", Policy::Diplomat), ("loner", Policy::Loner), ("explorer", Policy::Explorer)];
    for (name, policy) in
        others.into_iter().map(|(name, policy)| (name.into(), policy)).chain(allies)
    {
        let own = sweep(catalogue, &Bot::Steward(policy), "normal", few)?;
        lines.push(endings(&format!("the endings of `{name}`, in {few} games"), &own));
        if own.iter().any(|game| !game.places.is_empty()) {
            lines.push(spread("its wins, in minutes", 0, won(&own).map(|game| game.minutes)));
            lines.push(spread("its deaths", 0, own.iter().map(|game| game.deaths as f64)));
        }
        games.extend(own);
    }
    let all = || games.iter();
    // These games have no world traits. The table of sites has the decisions that need one.
    let for_traits = super::variety::decisions_of_traits(catalogue);
    let plain = catalogue.events.iter().filter(|(id, _)| !for_traits.contains(id));
    let is_open = |id: &DiscoveryId| catalogue.discoveries[id].cost.is_some();
    let items = catalogue.items.iter().filter(|(_, item)| item.discovery.iter().all(is_open));
    let items: Vec<_> = items.map(|(id, _)| id).collect();
    let soonest = all().filter_map(Playthrough::soonest_repeat).fold(f64::INFINITY, f64::min);
    lines.extend([
        reached("endings", catalogue.campaign.endings.keys(), all().flat_map(|game| &game.ending)),
        reached(
            "events",
            Vec::from_iter(plain.map(|(id, _)| id)).into_iter(),
            all().flat_map(|game| &game.events).map(|one| &one.0),
        ),
        reached(
            "incidents",
            catalogue.incidents.kinds.keys(),
            all().flat_map(|game| &game.incidents).map(|one| &one.0),
        ),
        reached(
            "discoveries",
            researchable(catalogue).into_iter(),
            all().flat_map(|game| &game.discoveries),
        ),
        reached("items", items.into_iter(), all().flat_map(|game| &game.items)),
        reached("places", catalogue.expeditions.places.keys(), all().flat_map(|game| &game.places)),
        (
            "the soonest that an event repeats, in minutes".into(),
            "30 or more",
            format!("{soonest:.0}"),
            soonest >= 30.0,
        ),
    ]);
    Ok(lines)
}

/// The discoveries other than the secrets of the ruins.
fn researchable(catalogue: &Catalogue) -> Vec<&DiscoveryId> {
    catalogue.discoveries.iter().filter(|(_, one)| one.cost.is_some()).map(|(id, _)| id).collect()
}

/// What the steward's wins tell of the late game.
fn pacing(catalogue: &Catalogue, games: &[Playthrough]) -> Vec<Line> {
    let pacings: Vec<_> = games.iter().filter_map(|game| game.pacing.as_ref()).collect();
    let median = |what: &str, target, percent: RangeInclusive<f64>, mut shares: Vec<f64>| -> Line {
        shares.sort_by(f64::total_cmp);
        let is_met =
            shares.get(shares.len() / 2).is_some_and(|one| percent.contains(&(one * 100.0)));
        let (what, _, figure, _) =
            spread(&format!("{what}, in percent"), 0, shares.iter().map(|one| one * 100.0));
        (what, target, figure, is_met)
    };
    let of = |figure: fn(&Pacing) -> f64| pacings.iter().map(|one| figure(one)).collect();
    let learnt =
        |game: &Playthrough| game.discoveries.len() as f64 / researchable(catalogue).len() as f64;
    let prompts = |game: &Playthrough| {
        (game.events.len() + game.incidents.len()) as f64 * 60.0 / game.minutes
    };
    vec![
        median(
            "cells that are new or of another kind after the second third",
            "a median of 20 or more",
            20.0..=100.0,
            of(|one| one.changed[0]),
        ),
        median(
            "the same, after the last third",
            "a median of 20 or more",
            20.0..=100.0,
            of(|one| one.changed[1]),
        ),
        median(
            "power, water and food spilled in the second half",
            "a median of 10 at most",
            0.0..=10.0,
            of(|one| one.spilled),
        ),
        median(
            "the share of the discoveries that it makes",
            "a median of 70 at most",
            0.0..=70.0,
            won(games).map(learnt).collect(),
        ),
        share(
            "left alone for 90 minutes from halfway, it keeps three quarters of its people",
            "25% at most",
            0..=25,
            pacings.iter().map(|one| one.lives_alone),
        ),
        spread("its decisions and incidents in an hour", 1, won(games).map(prompts)),
    ]
}

pub(super) fn won(games: &[Playthrough]) -> impl Iterator<Item = &Playthrough> {
    games.iter().filter(|game| game.ending.is_some())
}

pub(super) fn wins(
    what: &str,
    target: &'static str,
    percent: RangeInclusive<usize>,
    games: &[Playthrough],
) -> Line {
    share(what, target, percent, games.iter().map(|game| game.ending.is_some()))
}

/// In how many games something holds.
pub(super) fn share(
    what: &str,
    target: &'static str,
    percent: RangeInclusive<usize>,
    holds: impl ExactSizeIterator<Item = bool>,
) -> Line {
    let (all, count) = (holds.len(), holds.filter(|holds| *holds).count());
    let is_met = (percent.start() * all..=percent.end() * all).contains(&(count * 100));
    (what.into(), target, format!("{count} of {all}"), is_met)
}

pub(super) fn endings(what: &str, games: &[Playthrough]) -> Line {
    let mut counts = BTreeMap::<_, usize>::new();
    for game in games {
        let unwon = if game.is_lost { "lost" } else { "unfinished" };
        *counts.entry(game.ending.as_ref().map_or(unwon, |id| id.as_str())).or_default() += 1;
    }
    let parts: Vec<_> = counts.iter().map(|(id, count)| format!("{id} {count}")).collect();
    (what.into(), "", parts.join(", "), true)
}

pub(super) fn reached<'a, Id: Ord + Display + 'a>(
    what: &str,
    all: impl ExactSizeIterator<Item = &'a Id>,
    seen: impl Iterator<Item = &'a Id>,
) -> Line {
    let (seen, count): (BTreeSet<_>, _) = (seen.collect(), all.len());
    let missed: Vec<_> =
        all.filter(|id| !seen.contains(id)).map(|id| format!(", not {id}")).collect();
    let figure = format!("{} of {count}{}", count - missed.len(), missed.concat());
    (format!("{what} reached in some game"), "all", figure, missed.is_empty())
}
