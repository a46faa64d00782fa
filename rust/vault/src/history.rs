//! What a vault remembers: its graphs, its peak and its dead.

use std::collections::VecDeque;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::amount::MAX_WRITTEN;
use crate::data::{IncidentId, LocationId};
use crate::flaw::{Flaw, inside};
use crate::whole::{self, Int, Tick};
use crate::{Catalogue, Event, ResourceId, Sex, Text, Vault};

/// Enough for the defeat screen, without letting a long game's save grow.
const REMEMBERED_DEATHS: usize = 200;

type Sample = Int<0, MAX_WRITTEN>;

/// A dweller's death, and its cause.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a death: {name, sex, tick, lacked}")]
pub struct Death {
    pub name: Text,
    pub sex: Sex,
    /// When they died.
    #[serde(deserialize_with = "whole::tick")]
    pub tick: i64,
    /// The need whose lack did the most harm. With no need, incident or place, they died of illness.
    pub lacked: Option<ResourceId>,
    /// The incident that they fell in.
    pub incident: Option<IncidentId>,
    /// The ruins that they fell in.
    pub place: Option<LocationId>,
    /// The data has lost what they died of.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unexplained: bool,
}

impl Death {
    pub(crate) fn check(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        self.name.check_name("name")?;
        catalogue.known_resources().maybe("lacked", &self.lacked)?;
        catalogue.known_places().maybe("place", &self.place)?;
        catalogue.known_incidents().maybe("incident", &self.incident)
    }
}

/// What the last record at a terminal adds to everyone's mood.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a cheer: {mood, until}")]
pub struct Cheer {
    pub mood: Int<0, 100>,
    pub until: Tick,
}

/// A vault's past. Its samples are `rules.history.every_hours` apart.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, expecting = "a history: {peak, population, stocks, deaths, ran_out, cheer}")]
pub struct History {
    /// The largest population that the vault has had.
    peak: Sample,
    /// Samples of the population, the newest last.
    pub population: VecDeque<Sample>,
    /// Samples of each stock, the newest last.
    pub stocks: IndexMap<ResourceId, VecDeque<Sample>>,
    pub deaths: VecDeque<Death>,
    /// For each need that somebody still lacks, the tick at which the rations first fell short.
    pub ran_out: IndexMap<ResourceId, Tick>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cheer: Option<Cheer>,
}

impl History {
    /// The largest population so far, which is what unlocks rooms.
    pub fn peak(&self) -> i64 {
        *self.peak
    }

    pub(crate) fn remember(&mut self, death: Death) {
        push(&mut self.deaths, death, REMEMBERED_DEATHS);
    }

    pub(crate) fn check(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        let resources = catalogue.known_resources();
        resources.keys("stocks", &self.stocks)?;
        resources.keys("ran_out", &self.ran_out)?;
        for (index, death) in self.deaths.iter().enumerate() {
            inside("deaths", inside(index, death.check(catalogue)))?;
        }
        Ok(())
    }
}

impl Vault {
    pub(crate) fn record_history(&mut self) {
        let rules = &self.catalogue.rules;
        if self.tick % (rules.time.hour() * *rules.history.every_hours) != 0 {
            return;
        }
        let length = *rules.history.samples as usize;
        push(&mut self.history.population, Int::clamped(self.dwellers.len() as i64), length);
        let resources = self.catalogue.resources.keys().zip(&self.accounts);
        for (at, (id, account)) in resources.enumerate() {
            // A resource that the data has gained goes where a load would put it.
            if !self.history.stocks.contains_key(id) {
                self.history.stocks.shift_insert(at, id.clone(), VecDeque::new());
            }
            push(&mut self.history.stocks[id], Int::clamped(account.stock.whole()), length);
        }
    }

    pub(crate) fn note_peak(&mut self) {
        let newly = self.history.peak() + 1..=self.dwellers.len() as i64;
        for (id, kind) in &self.catalogue.kinds {
            if newly.contains(&kind.unlock) && !self.catalogue.scenarios[self.scenario].free {
                self.events.push(Event::Unlocked { kind: id.clone() });
            }
        }
        self.history.peak = self.history.peak.max(Int::clamped(*newly.end()));
    }
}

fn push<T>(queue: &mut VecDeque<T>, item: T, length: usize) {
    queue.push_back(item);
    queue.drain(..queue.len().saturating_sub(length));
}
