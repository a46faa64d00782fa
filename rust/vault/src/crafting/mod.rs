//! Crafting. An item is paid for when it is ordered, and the workshops make one at a time.

mod equipping;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::amount::Amount;
use crate::data::{Catalogue, Count, Deed};
use crate::event::Event;
use crate::flaw::Flaw;
use crate::id::{DiscoveryId, ItemId};
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::rooms::RoomsView;
use crate::set_aside::Filter;
use crate::stores::{Bill, Stores, bill};
use crate::world::World;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a workshop: {queue, work, spare}")]
pub struct Workshop {
    queue: Vec<ItemId>,
    work: Amount,
    spare: BTreeMap<ItemId, Count>,
}

impl Workshop {
    pub fn queue(&self) -> &[ItemId] {
        &self.queue
    }

    /// The work that has been done on the first item of the queue.
    pub fn work(&self) -> Amount {
        self.work
    }

    /// The items that nobody has on.
    pub fn spare(&self) -> &BTreeMap<ItemId, Count> {
        &self.spare
    }

    pub fn spares(&self, id: &ItemId) -> i64 {
        self.spare.get(id).map_or(0, |count| **count)
    }

    /// Adds spare items, or below zero takes them.
    pub(crate) fn store(&mut self, id: &ItemId, count: i64) {
        match self.spares(id) + count {
            ..=0 => self.spare.remove(id),
            total => self.spare.insert(id.clone(), Count::clamped(total)),
        };
    }

    /// `known` has the discoveries that have been made.
    pub(crate) fn bill(
        &self,
        id: &ItemId,
        known: &BTreeSet<DiscoveryId>,
        rooms: RoomsView,
    ) -> Result<Bill, Refusal> {
        let catalogue = &rooms.world.catalogue;
        let item = catalogue.items.get(id).ok_or(Refusal::UnknownItem)?;
        if item.work.is_none() {
            Err(Refusal::NotCraftable)
        } else if item.discovery.as_ref().is_some_and(|id| !known.contains(id)) {
            Err(Refusal::Undiscovered)
        } else if !rooms.all().iter().any(|state| state.gives.crafting.is_positive()) {
            Err(Refusal::NoWorkshop)
        } else if self.queue.len() as i64 >= *catalogue.campaign.workshop.queue {
            Err(Refusal::QueueFull)
        } else {
            Ok(bill(&item.cost, 100))
        }
    }

    pub(crate) fn enqueue(&mut self, id: ItemId) {
        self.queue.push(id);
    }

    pub(crate) fn check_cancel(&self, index: usize) -> Result<(), Refusal> {
        self.queue.get(index).map(drop).ok_or(Refusal::UnknownItem)
    }

    /// Takes an item out of the queue, with a full refund.
    pub(crate) fn cancel(
        &mut self,
        index: usize,
        world: &World,
        stores: &mut Stores,
        out: &mut Outbox,
    ) {
        stores.receive_all(&bill(&world.catalogue.items[&self.queue.remove(index)].cost, 100), out);
        if index == 0 {
            self.work = Amount::ZERO;
        }
    }

    /// Puts a second's work into the queue. What is left over from one item goes into the next.
    pub(crate) fn advance(&mut self, work: Amount, world: &World, out: &mut Outbox) {
        let mut work = self.work + work;
        while let Some(first) = self.queue.first()
            && let needed = Amount::of(world.catalogue.items[first].work.map_or(0, |work| *work))
            && work >= needed
        {
            work -= needed;
            let item = self.queue.remove(0);
            self.store(&item, 1);
            out.deeds.push(Deed::Craft);
            out.emit(Event::Crafted { item });
        }
        self.work = if self.queue.is_empty() { Amount::ZERO } else { work };
    }

    pub(crate) fn check_saved(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        catalogue.known_items().list("queue", &self.queue)?;
        catalogue.known_items().keys("spare", &self.spare)
    }

    pub(crate) fn fit_to(&mut self, filter: &mut Filter) {
        let data = filter.catalogue;
        if self.queue.first().is_some_and(|id| !data.items.contains_key(id)) {
            self.work = Amount::ZERO;
        }
        self.queue.retain(|id| filter.has(data.known_items(), id, 1));
        self.spare.retain(|id, count| filter.has(data.known_items(), id, **count));
    }
}
