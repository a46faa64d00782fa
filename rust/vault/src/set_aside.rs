//! Opening a save on other data: whatever it names that the data lacks is taken out, and listed.

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hash;

use serde::Serialize;

use crate::data::Catalogue;
use crate::flaw::Known;
use crate::id::{AnswerId, EventId, ResourceId};

/// One id that a save names and the data lacks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SetAside {
    /// What it is an id of, such as `room kind` or `trait`.
    pub what: &'static str,
    pub id: String,
    /// How much of it the vault had: rooms, cells, units, items, or people who had it. It is 0 for
    /// what is not counted, and for what only the vault's past named.
    pub count: i64,
}

impl fmt::Display for SetAside {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} `{}`", self.what, self.id)?;
        if self.count > 0 { write!(out, " ({})", self.count) } else { Ok(()) }
    }
}

/// Each part of a save passes its ids through this, in its own `fit_to`.
pub(crate) struct Filter<'a> {
    pub catalogue: &'a Catalogue,
    lacking: BTreeMap<(&'static str, String), i64>,
}

impl<'a> Filter<'a> {
    pub fn new(catalogue: &'a Catalogue) -> Self {
        Self { catalogue, lacking: BTreeMap::new() }
    }

    pub fn finish(self) -> Vec<SetAside> {
        self.lacking.into_iter().map(|((what, id), count)| SetAside { what, id, count }).collect()
    }

    pub fn note(&mut self, what: &'static str, id: &str, count: i64) {
        *self.lacking.entry((what, id.into())).or_default() += count;
    }

    /// Tells whether the table has `id`. If not, `count` more of it are set aside.
    pub fn has<Id, Entry>(&mut self, table: Known<Id, Entry>, id: &Id, count: i64) -> bool
    where
        Id: Borrow<str> + Hash + Eq,
    {
        let is_known = table.1.contains_key::<Id>(id);
        if !is_known {
            self.note(table.0, id.borrow(), count);
        }
        is_known
    }

    /// Empties `id` if the table lacks it, and tells whether it did.
    pub fn clear<Id, Entry>(&mut self, table: Known<Id, Entry>, id: &mut Option<Id>) -> bool
    where
        Id: Borrow<str> + Hash + Eq,
    {
        id.take_if(|id| !self.has(table, id, 0)).is_some()
    }

    pub fn has_resource(&mut self, id: &ResourceId) -> bool {
        self.has(self.catalogue.known_resources(), id, 0)
    }

    pub fn has_answer(&mut self, event: &EventId, answer: &AnswerId) -> bool {
        let events = &self.catalogue.events;
        let is_lacking = events.get(event).is_some_and(|entry| !entry.answers.contains_key(answer));
        if is_lacking {
            self.note("answer", &format!("{event}.{answer}"), 0);
        }
        self.has(self.catalogue.known_events(), event, 0) && !is_lacking
    }
}
