//! Stocks, and their limits.

use indexmap::IndexMap;

use crate::amount::MAX_WRITTEN;
use crate::sum::{Sum, Tally, Why};
use crate::{Amount, Event, ResourceId, RoomState, Vault};

/// One resource. `stock` always equals `made - used - spilled`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Account {
    pub stock: Amount,
    pub limit: Amount,
    /// These three count from the founding or the load, and no rule reads them.
    pub made: Amount,
    pub used: Amount,
    pub spilled: Amount,
    /// The rations of this hour, and those of them that could not be served.
    pub(crate) due: Amount,
    pub(crate) missed: Amount,
    /// A loaded stock that is over its limit, since a rebalance. It is used up, not thrown away.
    heap: Amount,
}

impl Account {
    /// May overfill the store, until `spill`.
    pub(crate) fn add(&mut self, amount: Amount) {
        self.stock += amount;
        self.made += amount;
    }

    /// Takes as much of `amount` as there is, and returns the shortfall.
    pub(crate) fn take(&mut self, amount: Amount) -> Amount {
        let taken = amount.min(self.stock);
        self.stock -= taken;
        self.used += taken;
        amount - taken
    }

    pub(crate) fn overflow(&self) -> Amount {
        (self.stock - self.ceiling()).max(Amount::ZERO)
    }

    pub(crate) fn spill(&mut self) {
        let excess = self.overflow();
        self.stock -= excess;
        self.spilled += excess;
        self.heap = if self.stock > self.limit { self.stock } else { Amount::ZERO };
    }

    pub(crate) fn open_with(&mut self, stock: Amount) {
        self.heap = stock;
        self.add(stock);
        self.spill();
    }

    /// The most that it can hold just now.
    pub(crate) fn ceiling(&self) -> Amount {
        self.limit.max(self.heap)
    }

    /// Gives back what undone works took. Until the next `spill`, it holds as much as it did then.
    pub(crate) fn refund(&mut self, amount: Amount, ceiling: Amount) {
        self.heap = ceiling;
        self.add(amount);
    }
}

impl Vault {
    /// In the order of the catalogue's resources.
    pub fn accounts(&self) -> &[Account] {
        &self.accounts
    }

    pub fn stock(&self, id: &ResourceId) -> Amount {
        self.catalogue.resources.get_index_of(id).map_or(Amount::ZERO, |at| self.accounts[at].stock)
    }

    pub fn limit_of(&self, id: &ResourceId) -> Amount {
        self.catalogue.resources.get_index_of(id).map_or(Amount::ZERO, |at| self.accounts[at].limit)
    }

    /// How full the places that are not storerooms are, in percent. The storerooms fill first.
    pub(crate) fn unstored(&self, id: &ResourceId) -> i64 {
        let storerooms = self.stations().iter().filter(|station| station.jobs == 0);
        let shelves =
            |station| Some(space::<Amount>(station, **self.kind_of(station).stores.get(id)?));
        let shelves: Amount = storerooms.filter_map(shelves).sum();
        (self.stock(id) - shelves).share_of(self.limit_of(id) - shelves, 100).clamp(0, 100)
    }

    pub fn explain_limit(&self, resource: usize) -> Sum {
        self.limit(resource)
    }

    /// What one room adds to the limits.
    pub fn explain_stores(&self, station: &RoomState) -> IndexMap<&ResourceId, Sum> {
        self.kind_of(station)
            .stores
            .iter()
            .map(|(id, per_cell)| (id, space(station, **per_cell)))
            .collect()
    }

    fn limit<T: Tally>(&self, resource: usize) -> T {
        let mut sum = T::default();
        let Some((id, entry)) = self.catalogue.resources.get_index(resource) else {
            return sum;
        };
        sum.add(Why::Base, *entry.limit);
        for station in self.stations() {
            let kind = self.kind_of(station);
            if let Some(per_cell) = kind.stores.get(id) {
                sum.add_for(Why::Named, &kind.name, space::<Amount>(station, **per_cell));
            }
        }
        sum.keep_within(0, MAX_WRITTEN);
        sum
    }

    pub(crate) fn set_limits(&mut self) {
        for resource in 0..self.accounts.len() {
            self.accounts[resource].limit = self.limit(resource);
            self.accounts[resource].spill();
        }
    }

    pub(crate) fn receive(&mut self, id: &ResourceId, amount: Amount) {
        if let Some(resource) = self.catalogue.resources.get_index_of(id) {
            let account = &mut self.accounts[resource];
            account.add(amount);
            let amount = account.overflow();
            account.spill();
            if amount >= Amount::of(1) {
                self.events.push(Event::Spilled { resource: id.clone(), amount });
            }
        }
    }

    pub(crate) fn pay(&mut self, id: &ResourceId, amount: Amount) {
        if let Some(resource) = self.catalogue.resources.get_index_of(id) {
            self.accounts[resource].take(amount);
            self.accounts[resource].spill();
        }
    }
}

fn space<T: Tally>(station: &RoomState, per_cell: i64) -> T {
    let (base, mut sum) = (per_cell * i64::from(station.room.width), T::default());
    sum.add(Why::Base, base);
    sum.add(Why::Efficiency, base * station.efficiency / 100 - base);
    sum
}
