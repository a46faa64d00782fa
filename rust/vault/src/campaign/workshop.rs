//! Crafting. An item is paid for when it is ordered, and the workshops make one at a time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::order::{Bill, bill};
use crate::data::{Count, Deed, ItemId};
use crate::{Amount, Event, Refusal, Sum, Vault};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a workshop: {queue, work, spare}")]
pub struct Workshop {
    pub queue: Vec<ItemId>,
    /// What has been done of the first.
    pub work: Amount,
    /// The items that nobody has on.
    pub spare: BTreeMap<ItemId, Count>,
}

impl Workshop {
    pub fn spares(&self, id: &ItemId) -> i64 {
        self.spare.get(id).map_or(0, |count| **count)
    }

    pub(crate) fn store(&mut self, id: &ItemId, count: i64) {
        match self.spares(id) + count {
            ..=0 => self.spare.remove(id),
            total => self.spare.insert(id.clone(), Count::clamped(total)),
        };
    }
}

impl Vault {
    /// Work a day.
    pub fn explain_crafting(&self) -> Sum {
        self.explain_all_labour(|kind| *kind.crafting)
    }

    pub(super) fn craft_bill(&self, id: &ItemId) -> Result<Bill, Refusal> {
        let item = self.catalogue.items.get(id).ok_or(Refusal::UnknownItem)?;
        let queue = &self.campaign.workshop.queue;
        if item.work.is_none() {
            Err(Refusal::NotCraftable)
        } else if item
            .discovery
            .as_ref()
            .is_some_and(|id| !self.campaign.research.known.contains(id))
        {
            Err(Refusal::Undiscovered)
        } else if self.stations().iter().all(|station| *self.kind_of(station).crafting == 0) {
            Err(Refusal::NoWorkshop)
        } else if queue.len() as i64 >= *self.catalogue.campaign.workshop.queue {
            Err(Refusal::QueueFull)
        } else {
            Ok(bill(&item.cost, 100))
        }
    }

    pub(super) fn queued(&self, place: usize) -> Result<&ItemId, Refusal> {
        self.campaign.workshop.queue.get(place).ok_or(Refusal::UnknownItem)
    }

    pub(super) fn cancel(&mut self, place: usize) -> Result<(), Refusal> {
        let refund = bill(&self.catalogue.items[self.queued(place)?].cost, 100);
        self.receive_all(&refund);
        self.campaign.workshop.queue.remove(place);
        if place == 0 {
            self.campaign.workshop.work = Amount::ZERO;
        }
        Ok(())
    }

    pub(crate) fn do_crafting(&mut self) {
        if self.campaign.workshop.queue.is_empty() {
            return;
        }
        let mut work = self.campaign.workshop.work + self.labour_now(|kind| *kind.crafting);
        while let Some(item) = self.campaign.workshop.queue.first().cloned()
            && let needed = Amount::of(self.catalogue.items[&item].work.map_or(0, |work| *work))
            && work >= needed
        {
            work -= needed;
            self.campaign.workshop.queue.remove(0);
            self.campaign.workshop.store(&item, 1);
            self.note_deed(Deed::Craft);
            self.tell(Event::Crafted { item });
        }
        let workshop = &mut self.campaign.workshop;
        workshop.work = if workshop.queue.is_empty() { Amount::ZERO } else { work };
    }
}
