//! What dwellers think, wish for and have lived through, and the memorial.

use std::cmp::Reverse;

use gworld_vault::data::{MomentId, Occasion, Thought, WishId};
use gworld_vault::{
    Bill, Date, Death, Dweller, DwellerId, Memory, Text, Vault, bill, seed_from_text,
};
use serde::Serialize;

const MOST_THOUGHTS: usize = 3;
/// Where a feeling's thought stands among the others.
const FEELING_URGENCY: i64 = 50;

/// One entry of a dweller's life.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MemoryReport {
    pub date: Date,
    /// Its id in `moments.json`.
    pub moment: MomentId,
    pub occasion: Occasion,
    pub text: Text,
}

/// A wish that waits for an answer.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WishReport {
    /// Its id in `wishes.json`.
    pub id: WishId,
    /// What is wanted, in a few words.
    pub name: Text,
    /// How they ask for it.
    pub text: Text,
    /// What `answer_wish` takes for granting it. There is none if only doing what it asks will grant it.
    pub price: Option<Bill>,
    /// Until it counts as refused.
    pub hours_left: f64,
}

/// One name on the memorial.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GraveReport {
    pub death: Death,
    pub date: Date,
    /// The epitaph of their past.
    pub epitaph: Option<Text>,
    /// The names of those who were close to them.
    pub mourners: Vec<Text>,
}

/// What a dweller thinks now, the most pressing first.
pub fn thoughts(vault: &Vault, id: DwellerId) -> Vec<Text> {
    let Some(one) = vault.people().get(id) else { return Vec::new() };
    let catalogue = vault.catalogue();
    // It chooses among lines, and among thoughts that are equally urgent, and is new each day.
    let lot = |key: &str| seed_from_text(&format!("{} {} {key}.", id.0, vault.date().day)) >> 8;
    let felt = one.feelings(catalogue).filter_map(|(memory, feeling)| {
        Some(((FEELING_URGENCY, *memory.tick as u64), feeling.thought.as_ref()?, memory.other))
    });
    let applies =
        |thought: &Thought| vault.people().holds(one, &thought.who) && vault.holds(&thought.when);
    let standing =
        catalogue.thoughts.iter().filter(|(_, thought)| applies(thought)).map(|(id, thought)| {
            let lot = lot(id.as_str());
            ((*thought.urgency, lot), &thought.lines[lot as usize % thought.lines.len()], None)
        });
    let mut all: Vec<_> = felt.chain(standing).collect();
    all.sort_by_key(|(rank, ..)| Reverse(*rank));
    let told = all
        .into_iter()
        .filter_map(|(_, text, other)| vault.lives().tell(text, (&one.name, one.sex), other));
    told.take(MOST_THOUGHTS).collect()
}

/// The dead, the latest first.
pub fn memorial(vault: &Vault) -> Vec<GraveReport> {
    let grave = |death: &Death| {
        let past = death.past.as_ref().and_then(|id| vault.catalogue().pasts[id].epitaph.as_ref());
        let mourners = death.mourners.iter().filter_map(|&id| vault.lives().person(id));
        GraveReport {
            death: death.clone(),
            date: vault.rules().time.date(death.tick),
            epitaph: past.and_then(|text| vault.lives().tell(text, (&death.name, death.sex), None)),
            mourners: mourners.map(|(name, _)| name.clone()).collect(),
        }
    };
    vault.history().deaths().iter().rev().map(grave).collect()
}

pub(crate) fn story(vault: &Vault, one: &Dweller) -> Option<Text> {
    let text = vault.catalogue().pasts[one.past.as_ref()?].story.as_ref()?;
    vault.lives().tell(text, (&one.name, one.sex), None)
}

pub(crate) fn life(vault: &Vault, one: &Dweller) -> Vec<MemoryReport> {
    let report = |memory: &Memory| {
        Some(MemoryReport {
            date: vault.rules().time.date(*memory.tick),
            moment: memory.moment.clone(),
            occasion: vault.catalogue().moments[&memory.moment].on,
            text: vault.lives().recount(one, memory)?,
        })
    };
    one.life.iter().filter_map(report).collect()
}

pub(crate) fn wish(vault: &Vault, one: &Dweller) -> Option<WishReport> {
    let open = one.wish.as_ref()?;
    let (wish, scale) =
        (&vault.catalogue().wishes[&open.id], vault.world().scale_for(vault.dwellers().len()));
    Some(WishReport {
        id: open.id.clone(),
        name: wish.name.clone(),
        text: vault.lives().tell(&wish.text, (&one.name, one.sex), None)?,
        price: wish.met.is_none().then(|| bill(&wish.price, scale)),
        hours_left: vault.world().hours_until(*open.until),
    })
}
