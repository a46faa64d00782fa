//! What a vault remembers: its graphs, its peak and its dead.

use std::collections::{BTreeSet, VecDeque};

use gworld_basics::whole::{Int, Tick};
use serde::{Deserialize, Serialize};

use crate::amount::{Amount, MAX_WRITTEN};
use crate::data::{Catalogue, Kind};
use crate::data::{Measure, Unlock};
use crate::event::Event;
use crate::flaw::{Flaw, inside};
use crate::id::{KindId, Map, ResourceId};
use crate::journal::Death;
use crate::outbox::Outbox;
use crate::set_aside::Filter;
use crate::stores::Stores;
use crate::world::World;

/// Enough for the defeat screen, without letting a long game's save grow.
const REMEMBERED_DEATHS: usize = 200;

pub type Sample = Int<0, MAX_WRITTEN>;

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
#[serde(default, expecting = "a history: {peak, population, mood, stocks, deaths, ran_out, cheer}")]
pub struct History {
    /// The largest population that the vault has had.
    peak: Sample,
    /// Samples of the population, the newest last.
    population: VecDeque<Sample>,
    /// Samples of the average mood, the newest last. A vault from the first release lacks the older ones.
    mood: VecDeque<Sample>,
    /// Samples of each stock, the newest last.
    stocks: Map<ResourceId, VecDeque<Sample>>,
    deaths: VecDeque<Death>,
    /// For each need that somebody still lacks, the tick at which the rations first fell short.
    ran_out: Map<ResourceId, Tick>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cheer: Option<Cheer>,
    /// The kinds whose conditions have held. One that needs only a population is not listed.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    unlocked: BTreeSet<KindId>,
}

impl History {
    /// The largest population so far, which is what unlocks rooms.
    pub fn peak(&self) -> i64 {
        *self.peak
    }

    pub fn is_unlocked(&self, world: &World, id: &KindId) -> bool {
        match world.catalogue.kinds.get(id).map(|kind| &kind.unlock) {
            Some(_) if world.scenario().hidden_rooms.contains(id) => false,
            Some(_) if world.scenario().free => true,
            Some(Unlock::Peak(peak)) => **peak <= self.peak(),
            Some(Unlock::When(_)) => self.unlocked.contains(id),
            None => false,
        }
    }

    /// The locked kinds whose conditions hold now. `measure` gives the values that they ask about.
    pub(crate) fn due_unlocks(
        &self,
        world: &World,
        measure: impl Fn(&Measure) -> i64,
    ) -> Vec<KindId> {
        let is_due = |(id, kind): &(&KindId, &Kind)| match &kind.unlock {
            Unlock::When(when) => !self.is_unlocked(world, id) && when.holds(&measure),
            Unlock::Peak(_) => false,
        };
        world.listed_kinds().filter(is_due).map(|(id, _)| id.clone()).collect()
    }

    pub(crate) fn unlock(&mut self, kind: KindId, out: &mut Outbox) {
        self.unlocked.insert(kind.clone());
        // Its conditions may have needed a new room.
        out.ends_undo = true;
        out.emit(Event::Unlocked { kind });
    }

    pub fn population(&self) -> &VecDeque<Sample> {
        &self.population
    }

    pub fn stocks(&self) -> &Map<ResourceId, VecDeque<Sample>> {
        &self.stocks
    }

    pub fn deaths(&self) -> &VecDeque<Death> {
        &self.deaths
    }

    pub fn ran_out(&self) -> &Map<ResourceId, Tick> {
        &self.ran_out
    }

    /// What the last record at a terminal still adds to everyone's mood.
    pub fn cheer_at(&self, tick: i64) -> i64 {
        self.cheer.filter(|cheer| *cheer.until > tick).map_or(0, |cheer| *cheer.mood)
    }

    /// A second record only starts the hours again, so a cartridge can't be farmed.
    pub(crate) fn cheer(&mut self, mood: i64, world: &World, out: &mut Outbox) {
        let until = world.deadline_in(*world.rules().mood.record_hours);
        self.cheer = Some(Cheer { mood: Int::clamped(mood), until });
        out.ends_undo = true;
        out.emit(Event::Cheered);
    }

    pub(crate) fn remember(&mut self, death: Death) {
        push(&mut self.deaths, death, REMEMBERED_DEATHS);
    }

    /// Notes whether anybody lacks a resource, and tells whether that has just begun.
    pub(crate) fn note_shortage(&mut self, id: &ResourceId, is_felt: bool, tick: i64) -> bool {
        let has_begun = is_felt && !self.ran_out.contains_key(id);
        if has_begun {
            self.ran_out.insert_sorted(id.clone(), Int::clamped(tick));
        } else if !is_felt {
            self.ran_out.shift_remove(id);
        }
        has_begun
    }

    /// Raises the peak, and tells of the kinds that this unlocks.
    pub(crate) fn note_population(&mut self, population: usize, world: &World, out: &mut Outbox) {
        let newly = self.peak() + 1..=population as i64;
        for (id, kind) in world.listed_kinds() {
            if matches!(&kind.unlock, Unlock::Peak(peak) if newly.contains(peak))
                && !world.scenario().free
            {
                out.emit(Event::Unlocked { kind: id.clone() });
            }
        }
        self.peak = self.peak.max(Int::clamped(*newly.end()));
    }

    /// Adds a point to each graph, if it is time for one. `moods` has each dweller's.
    pub(crate) fn sample(
        &mut self,
        moods: impl ExactSizeIterator<Item = Amount>,
        stores: &Stores,
        world: &World,
    ) {
        let rules = world.rules();
        if world.tick % (rules.time.hour() * *rules.history.every_hours) != 0 {
            return;
        }
        let length = *rules.history.samples as usize;
        let population = moods.len() as i64;
        let mood = moods.sum::<Amount>() / population;
        push(&mut self.population, Int::clamped(population), length);
        push(&mut self.mood, Int::clamped(mood.whole()), length);
        for (resource, id) in world.resources() {
            // A resource that the data has gained goes where a load would put it.
            if !self.stocks.contains_key(id) {
                self.stocks.shift_insert(resource.index(), id.clone(), VecDeque::new());
            }
            push(&mut self.stocks[id], Int::clamped(stores[resource].stock.whole()), length);
        }
    }

    /// Puts right what an edit or a tool may have done to a save. `lacks` has what its dwellers lack.
    pub(crate) fn mend<'a>(&mut self, lacks: impl Iterator<Item = &'a ResourceId>, world: &World) {
        self.ran_out.sort_keys();
        self.stocks.sort_by_cached_key(|id, _| world.resource_index(id));
        for id in lacks {
            self.note_shortage(id, true, world.tick);
        }
    }

    pub(crate) fn check_saved(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        let resources = catalogue.known_resources();
        resources.keys("stocks", &self.stocks)?;
        resources.keys("ran_out", &self.ran_out)?;
        for (index, death) in self.deaths.iter().enumerate() {
            inside("deaths", inside(index, death.check(catalogue)))?;
        }
        Ok(())
    }

    pub(crate) fn fit_to(&mut self, filter: &mut Filter) {
        self.stocks.retain(|id, _| filter.has_resource(id));
        self.ran_out.retain(|id, _| filter.has_resource(id));
        self.deaths.iter_mut().for_each(|death| death.fit_to(filter));
    }
}

fn push<T>(queue: &mut VecDeque<T>, item: T, length: usize) {
    queue.push_back(item);
    queue.drain(..queue.len().saturating_sub(length));
}
