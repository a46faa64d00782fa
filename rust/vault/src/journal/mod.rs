//! What has happened, what led to it, and how often each deed has been done.

mod entry;
mod saved;

use std::collections::BTreeMap;

use gworld_basics::whole::Tick;

use crate::data::{Deed, Number, Stance};
use crate::id::FactionId;
use crate::world::World;

pub use entry::{Actor, Cast, Death, Entry, ExpeditionReport, Verdict, What};
pub(crate) use saved::check_cast;

/// So that an endless game's save stops growing. What the ending is told from is never dropped.
const MOST_ENTRIES: usize = 400;

#[derive(Debug, Clone, Default)]
pub struct Journal {
    entries: Vec<Entry>,
    deeds: BTreeMap<Deed, Number>,
}

impl Journal {
    pub(crate) fn restore(entries: Vec<Entry>, deeds: BTreeMap<Deed, Number>) -> Self {
        Self { entries, deeds }
    }

    /// The oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn deeds(&self) -> &BTreeMap<Deed, Number> {
        &self.deeds
    }

    /// The tick of the win, if there has been one.
    pub fn won_at(&self) -> Option<i64> {
        self.entries
            .iter()
            .find(|entry| matches!(entry.what, What::Ending { .. }))
            .map(|entry| *entry.tick)
    }

    pub(crate) fn count(&mut self, deed: Deed) {
        *self.deeds.entry(deed).or_default() += 1;
    }

    /// Adds an entry, and gives its number. `cause` is the number of the entry that led to it.
    pub(crate) fn record(&mut self, what: What, cause: Option<Number>, world: &World) -> Number {
        let can_be_dropped = |entry: &Entry| match &entry.what {
            What::Decision { event, .. } => world.catalogue.events[event].repeats,
            What::Ending { .. } => false,
            _ => true,
        };
        let number = Number::clamped(self.entries.last().map_or(1, |last| *last.number + 1));
        if self.entries.len() >= MOST_ENTRIES
            && let Some(oldest) = self.entries.iter().position(can_be_dropped)
        {
            self.entries.remove(oldest);
        }
        self.entries.push(Entry { number, tick: Tick::clamped(world.tick), cause, what });
        number
    }

    /// The decision that last turned a faction against the vault.
    pub(crate) fn cause_of_enmity(&self, id: &FactionId) -> Option<Number> {
        let turned = |entry: &&Entry| match &entry.what {
            What::Stance { faction, stance } => faction == id && *stance == Stance::Hostile,
            _ => false,
        };
        self.entries.iter().rfind(turned)?.cause
    }
}
