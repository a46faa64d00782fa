//! The table of whole campaigns.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use gworld_bots::campaign::{Playthrough, sweep};
use gworld_bots::{Bot, Policy};
use gworld_vault::{Catalogue, FoundingError};

use super::{Line, spread};

/// The other policies and the calm difficulty have no win rate to report, so they play only one in
/// this many seeds.
const SAMPLE: u64 = 5;

pub fn lines(catalogue: &Arc<Catalogue>, seeds: u64) -> Result<Vec<Line>, FoundingError> {
    let few = seeds.div_ceil(SAMPLE);
    let normal = sweep(catalogue, &Bot::STEWARD, "normal", seeds)?;
    let harsh = sweep(catalogue, &Bot::STEWARD, "harsh", seeds)?;
    let calm = sweep(catalogue, &Bot::STEWARD, "calm", few)?;
    let random = sweep(catalogue, &Bot::Random, "normal", seeds)?;
    let idle = sweep(catalogue, &Bot::Idle, "normal", seeds)?;

    let mut lengths: Vec<_> = won(&normal).map(|game| game.minutes).collect();
    lengths.sort_by(f64::total_cmp);
    let (what, _, figure, _) = spread("its wins, in minutes", 0, lengths.iter().copied());
    let is_in_range =
        lengths.get(lengths.len() / 2).is_some_and(|one| (180.0..=300.0).contains(one));
    let is_fresh = |game: &&Playthrough| game.last_discovery > game.minutes - 60.0;
    let fresh = format!("{} of {}", won(&normal).filter(is_fresh).count(), lengths.len());
    let mut lines = vec![
        wins("`steward` wins on normal", "80% or more", 80..=100, &normal),
        (what, "a median of 180 to 300", figure, is_in_range),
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
        wins("`steward` wins on harsh", "20% to 70%", 20..=70, &harsh),
        spread("its wins, in minutes", 0, won(&harsh).map(|game| game.minutes)),
        spread("its deaths before a win", 0, won(&harsh).map(|game| game.deaths as f64)),
        wins("`steward` wins on calm", "", 0..=100, &calm),
        wins("`random` wins", "5% at most", 0..=5, &random),
        wins("`idle` wins", "none", 0..=0, &idle),
    ];

    let mut games = [normal, harsh, calm, random].concat();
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
    let soonest = all().filter_map(Playthrough::soonest_repeat).fold(f64::INFINITY, f64::min);
    lines.extend([
        reached("endings", catalogue.campaign.endings.keys(), all().flat_map(|game| &game.ending)),
        reached(
            "events",
            catalogue.events.keys(),
            all().flat_map(|game| &game.events).map(|one| &one.0),
        ),
        reached(
            "incidents",
            catalogue.incidents.kinds.keys(),
            all().flat_map(|game| &game.incidents).map(|one| &one.0),
        ),
        reached(
            "discoveries",
            catalogue.discoveries.keys(),
            all().flat_map(|game| &game.discoveries),
        ),
        reached("items", catalogue.items.keys(), all().flat_map(|game| &game.items)),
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

fn won(games: &[Playthrough]) -> impl Iterator<Item = &Playthrough> {
    games.iter().filter(|game| game.ending.is_some())
}

fn wins(
    what: &str,
    target: &'static str,
    percent: RangeInclusive<usize>,
    games: &[Playthrough],
) -> Line {
    let (count, all) = (won(games).count(), games.len());
    let is_met = (percent.start() * all..=percent.end() * all).contains(&(count * 100));
    (what.into(), target, format!("{count} of {all}"), is_met)
}

fn endings(what: &str, games: &[Playthrough]) -> Line {
    let mut counts = BTreeMap::<_, usize>::new();
    for game in games {
        let unwon = if game.is_lost { "lost" } else { "unfinished" };
        *counts.entry(game.ending.as_ref().map_or(unwon, |id| id.as_str())).or_default() += 1;
    }
    let parts: Vec<_> = counts.iter().map(|(id, count)| format!("{id} {count}")).collect();
    (what.into(), "", parts.join(", "), true)
}

fn reached<'a, Id: Ord + Display + 'a>(
    what: &str,
    all: impl ExactSizeIterator<Item = &'a Id>,
    seen: impl Iterator<Item = &'a Id>,
) -> Line {
    let (seen, count): (BTreeSet<_>, _) = (seen.collect(), all.len());
    let missed: Vec<_> =
        all.filter(|id| !seen.contains(id)).map(|id| format!(", not {id}")).collect();
    let figure = format!("{} of {count}{}", seen.len(), missed.concat());
    (format!("{what} reached in some game"), "all", figure, missed.is_empty())
}
