//! The tables of what makes a second game differ: sites, the ladder, world traits and stories.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gworld_bots::campaign::{Playthrough, first_wins_of_pairs, sweep, sweep_site};
use gworld_bots::{Bot, Policy};
use gworld_vault::data::{EventId, Measure};
use gworld_vault::{Catalogue, FoundingError};

use super::campaign::{endings, reached, share, wins, won};
use super::{Line, spread};

/// How many kinds of room are named for each site.
const KINDS_SHOWN: usize = 6;
/// A game's opening is its first so many decisions.
const OPENING: usize = 3;

pub fn sites(
    catalogue: &Arc<Catalogue>,
    only: Option<&str>,
    seeds: u64,
) -> Result<Vec<Line>, FoundingError> {
    let campaigns = catalogue.scenarios.iter().filter(|(_, one)| one.campaign && !one.hidden);
    let ids = only.map_or(Vec::from_iter(campaigns.map(|(id, _)| id.as_str())), |id| vec![id]);
    let mut lines = Vec::new();
    for id in ids {
        let steward = sweep_site(catalogue, &Bot::STEWARD, id, seeds)?;
        let blind = sweep_site(catalogue, &Bot::Steward(Policy::Blind), id, seeds)?;
        let (what, target, figure, _) =
            wins("`blind` wins", "half as often at most", 0..=100, &blind);
        let lost_on = |games: &[Playthrough]| {
            Vec::from_iter(games.iter().filter(|game| game.is_lost).map(|game| game.day as f64))
                .into_iter()
        };
        let own = catalogue
            .of_scenario(id)
            .events
            .keys()
            .filter(|id| !catalogue.events.contains_key(*id));
        let own = match id {
            "standard" => Vec::from_iter(decisions_of_traits(catalogue)),
            _ => own.collect(),
        };
        let met = steward.iter().chain(&blind).flat_map(|game| &game.events).map(|one| &one.0);
        lines.extend([
            wins(&format!("**`{id}`:** `steward` wins"), "60% to 95%", 60..=95, &steward),
            endings("its endings", &steward),
            spread("its wins, in minutes", 0, won(&steward).map(|game| game.minutes)),
            spread("their population", 0, won(&steward).map(|game| game.population as f64)),
            ("their commonest rooms, in cells on average".into(), "", rooms_of(&steward), true),
            spread("the day of its defeats", 0, lost_on(&steward)),
            (what, target, figure, won(&blind).count() * 2 <= won(&steward).count()),
            spread("the day of its defeats", 0, lost_on(&blind)),
            reached("the site's or its traits' own decisions", own.into_iter(), met),
        ]);
    }
    Ok(lines)
}

/// Harsh, and then each difficulty that has to be opened.
pub fn ladder(catalogue: &Arc<Catalogue>, seeds: u64) -> Result<Vec<Line>, FoundingError> {
    let steps = catalogue.campaign.difficulties.iter().filter(|(_, one)| one.opened_by.is_some());
    let ids = Vec::from_iter(["harsh"].into_iter().chain(steps.map(|(id, _)| id.as_str())));
    let (mut lines, mut most) = (Vec::new(), usize::MAX);
    for (at, id) in ids.iter().enumerate() {
        let count = won(&sweep(catalogue, &Bot::STEWARD, id, seeds)?).count();
        let (target, least) = match at {
            0 => ("", 0),
            _ if at + 1 < ids.len() => ("no more than the row above", 0),
            _ => ("the same, and at least 1", 1),
        };
        let is_met = (least..=most).contains(&count);
        lines.push((
            format!("`steward` wins on `{id}`"),
            target,
            format!("{count} of {seeds}"),
            is_met,
        ));
        most = count;
    }
    Ok(lines)
}

pub fn traits(catalogue: &Arc<Catalogue>, seeds: u64) -> Result<Vec<Line>, FoundingError> {
    let trials = first_wins_of_pairs(catalogue, seeds)?;
    let unwon = trials.iter().filter(|trial| trial.1.is_none());
    let unwon =
        String::from_iter(unwon.map(|([one, other], _)| format!(", not {one} with {other}")));
    let is_won = trials.iter().map(|trial| trial.1.is_some());
    let (what, target, figure, is_met) = share(
        "pairs of world traits with which `steward` wins `standard`",
        "all",
        100..=100,
        is_won,
    );
    let tries = trials.iter().filter_map(|trial| trial.1).map(|seed| seed as f64);
    Ok(vec![(what, target, figure + &unwon, is_met), spread("the games that this takes", 0, tries)])
}

/// How alike the stories of every two of these games are.
pub fn stories(games: &[Playthrough]) -> [Line; 2] {
    let pairs = games
        .iter()
        .enumerate()
        .flat_map(|(at, one)| games[..at].iter().map(move |other| (one, other)));
    let pairs = Vec::from_iter(pairs);
    let mut shares = Vec::from_iter(pairs.iter().map(|(one, other)| one.overlap(other) * 100.0));
    shares.sort_by(f64::total_cmp);
    let is_met = shares.get(shares.len() / 2).is_none_or(|median| *median <= 35.0);
    let (what, _, figure, _) =
        spread("the decisions that two of its games share, in percent", 0, shares.into_iter());
    let opening = |game: &Playthrough| {
        BTreeSet::from_iter(game.events.iter().take(OPENING).map(|one| one.0.clone()))
    };
    let opens_alike = pairs.iter().map(|(one, other)| opening(one) == opening(other));
    [
        (what, "a median of 35 at most", figure, is_met),
        share(
            "pairs of its games that open with the same three decisions",
            "1% at most",
            0..=1,
            opens_alike,
        ),
    ]
}

/// The decisions that come only in a world with some trait, and their sequels.
pub fn decisions_of_traits(catalogue: &Catalogue) -> BTreeSet<&EventId> {
    let needs_trait = |id: &&EventId| {
        let mut conditions = catalogue.events[*id].when.0.iter();
        conditions
            .any(|(measure, bounds)| matches!(measure, Measure::World(_)) && bounds.least() > 0)
    };
    let (mut open, mut found) =
        (Vec::from_iter(catalogue.events.keys().filter(needs_trait)), BTreeSet::new());
    while let Some(id) = open.pop() {
        if found.insert(id) {
            let answers = catalogue.events[id].answers.values();
            open.extend(answers.flat_map(|answer| &answer.then).map(|then| &then.event));
        }
    }
    found
}

fn rooms_of(games: &[Playthrough]) -> String {
    let mut totals = BTreeMap::<_, i64>::new();
    for (kind, cells) in won(games).flat_map(|game| &game.cells) {
        *totals.entry(kind).or_default() += cells;
    }
    let mut totals = Vec::from_iter(totals);
    totals.sort_by_key(|&(_, cells)| Reverse(cells));
    let count = won(games).count() as f64;
    let part = |(kind, cells): &(_, i64)| format!("{kind} {:.0}", *cells as f64 / count);
    Vec::from_iter(totals.iter().take(KINDS_SHOWN).map(part)).join(", ")
}
