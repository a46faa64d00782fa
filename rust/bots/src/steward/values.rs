//! What the steward thinks things are worth, in units of `worth`, and so how it answers.

use gworld_vault::data::{Answer, AnswerId, FactionId, Fate, Perks};
use gworld_vault::{Amount, Bill, Command, ResourceId, Vault, seed_from_text};

/// These values are for a vault of the usual size.
const STANDING: i64 = 130;
const STRENGTH: i64 = 20;
const RESEARCH: i64 = 90;
const MOOD_FOR_A_DAY: i64 = 70;
const PERSON: i64 = 5000;
const INCIDENT: i64 = 3000;
const LOAD: i64 = 6000;
const DAYS_OF_FOR_GOOD: i64 = 25;
/// Each seed adds a bias of up to this much to each answer, so that stewards don't all decide
/// alike.
const TASTE: u64 = 3000;

/// Each differs from `Thrifty` in one thing, and in everything else plays alike.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Policy {
    Thrifty,
    /// Courts whoever likes it least.
    Diplomat,
    /// Keeps everyone at arm's length.
    Loner,
    Ally(FactionId),
    /// Is thrifty, and the only one to send expeditions.
    Explorer,
    /// Builds in the first free cell, and never moves a room.
    Blind,
    /// Lets every decision and wish lapse, passes no law, and gives no command about an incident.
    Passive,
    /// Stands for a first game: it acts only every six hours, and looks one day ahead.
    Novice,
    /// Of each pair of laws, it passes the one that `Thrifty` would not on that seed.
    Contrary,
}

impl Policy {
    /// How many days of the forecast it reads.
    pub fn sight(&self) -> usize {
        if *self == Self::Novice { 1 } else { usize::MAX }
    }

    /// What a point of standing with a faction counts for, in percent of the usual.
    pub fn liking(&self, vault: &Vault, id: &FactionId) -> i64 {
        let standing = vault.trade().standing(id);
        match self {
            Self::Thrifty
            | Self::Explorer
            | Self::Blind
            | Self::Passive
            | Self::Novice
            | Self::Contrary => 100,
            Self::Diplomat => (800 - standing * 16).max(50),
            Self::Loner => -standing * 12,
            Self::Ally(own) if own == id => 900,
            Self::Ally(_) => -standing * 2,
        }
    }
}

/// The worth of gaining (`way` is 1) or losing (-1) some goods. A resource counts for less the
/// fuller its store is.
pub fn worth_of(vault: &Vault, goods: &Bill, way: i64) -> i64 {
    let worth = |(id, units): (&ResourceId, &i64)| {
        let (stock, limit) = (vault.stores().stock(id), vault.stores().limit(id));
        let change = Amount::of(units * way).min(limit - stock);
        let scarcity = match *id == vault.rules().building.currency {
            _ if stock < Amount::of(super::goal::hoard(vault, id)) => 250,
            true => 100,
            false => 250 - (stock + change / 2).share_of(limit, 230).clamp(0, 230),
        };
        change.whole() * *vault.catalogue().resources[id].worth * scarcity / 100
    };
    goods.iter().map(worth).sum()
}

pub fn best_answer(vault: &Vault, policy: &Policy) -> Option<AnswerId> {
    let (open, decision) = vault.story().open()?;
    let score = |(id, answer): (&AnswerId, &Answer)| {
        let command = Command::Answer { answer: id.clone() };
        vault.check(&command.clone()).ok()?;
        let (price, scale) = (vault.bill(&command).ok()?, *open.scale);
        let goods = worth_of(vault, &price, -1) + worth_of(vault, &answer.outcome.gains(scale), 1);
        let taste = taste(vault, id.as_str(), open.event.as_str());
        Some((goods + (consequences(vault, answer, policy) + taste) * scale / 100, id.clone()))
    };
    decision.answers.iter().filter_map(score).max().map(|(_, id)| id)
}

/// This seed's bias toward one of the options of some question.
pub fn taste(vault: &Vault, option: &str, question: &str) -> i64 {
    (seed_from_text(&format!("{option} {} {question}", vault.seed())) % TASTE) as i64
}

/// What perks are worth if they last for the rest of the game.
pub fn lasting_worth(vault: &Vault, perks: &Perks) -> i64 {
    daily_worth(vault, perks) * DAYS_OF_FOR_GOOD
}

fn consequences(vault: &Vault, answer: &Answer, policy: &Policy) -> i64 {
    let outcome = &answer.outcome;
    let standing = outcome.standing.iter().map(|(id, shift)| **shift * policy.liking(vault, id));
    let strength = outcome.strength.iter().map(|(id, gain)| **gain * policy.liking(vault, id));
    let fate = |fate: &Fate| {
        let skills: i64 = fate.skills.values().map(|points| **points).sum();
        (i64::from(fate.joins) - i64::from(fate.leaves)) * PERSON
            + (*fate.health + skills * 15 - i64::from(fate.ill) * 30) * PERSON / 300
    };
    let lasting = outcome.lasting.iter().map(|lasting| {
        daily_worth(vault, &lasting.perks) * lasting.days.map_or(DAYS_OF_FOR_GOOD, |days| *days)
    });
    standing.sum::<i64>() * STANDING / 100
        + strength.sum::<i64>() * STRENGTH / 100
        + *outcome.research * RESEARCH
        + *outcome.loads * LOAD
        + outcome.items.values().map(|count| **count * PERSON / 3).sum::<i64>()
        + outcome.cast.values().map(fate).sum::<i64>()
        + lasting.sum::<i64>()
        - i64::from(outcome.incident.is_some()) * INCIDENT
}

fn daily_worth(vault: &Vault, perks: &Perks) -> i64 {
    let gained: i64 = perks.output.values().map(|change| **change).sum();
    let used: i64 = perks.usage.values().map(|change| **change).sum();
    let income: i64 = perks.income.values().map(|income| **income).sum();
    let upkeep: i64 = perks.upkeep.values().map(|upkeep| **upkeep).sum();
    let relief =
        perks.surface.iter().map(|(id, value)| vault.catalogue().fields[id].relief(**value) * 4);
    let fields: i64 = relief.chain(perks.emission.values().map(|change| **change)).sum();
    (gained - used) * 40
        + (income - upkeep) * 8
        + fields * 20
        + *perks.mood * MOOD_FOR_A_DAY
        + *perks.research * 10
}
