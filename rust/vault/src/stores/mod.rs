//! The vault's stocks: paying, receiving and affording. Only this part knows about overflow.

mod account;

use std::mem;
use std::ops::Index;
use std::sync::Arc;

use index_vec::IndexVec;

use crate::amount::Amount;
use crate::data::{Catalogue, Goods};
use crate::event::Event;
use crate::id::{Map, ResourceId};
use crate::index::{Amounts, ResourceIndex};
use crate::modifiers::Modifiers;
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::world::World;

pub use account::Account;

/// Whole units of each resource.
pub type Bill = Map<ResourceId, i64>;

/// `percent` of some goods, to the nearest unit.
pub fn bill(goods: &Goods, percent: i64) -> Bill {
    goods.iter().map(|(id, count)| (id.clone(), (**count * percent + 50) / 100)).collect()
}

pub(crate) fn in_currency(world: &World, units: i64) -> Bill {
    Bill::from_iter([(world.currency().clone(), units)])
}

#[derive(Debug, Clone)]
pub struct Stores {
    /// For looking a resource up by its id.
    catalogue: Arc<Catalogue>,
    accounts: IndexVec<ResourceIndex, Account>,
}

impl Index<ResourceIndex> for Stores {
    type Output = Account;

    fn index(&self, resource: ResourceIndex) -> &Account {
        &self.accounts[resource]
    }
}

impl Stores {
    pub(crate) fn new(catalogue: Arc<Catalogue>) -> Self {
        let accounts = catalogue.resources.keys().map(|_| Account::default()).collect();
        Self { catalogue, accounts }
    }

    /// In the order of the catalogue's resources.
    pub fn accounts(&self) -> &[Account] {
        &self.accounts.raw
    }

    pub fn stocks(&self) -> Amounts {
        self.accounts.iter().map(|account| account.stock).collect()
    }

    pub(crate) fn account(&self, id: &ResourceId) -> Option<&Account> {
        self.accounts.raw.get(self.catalogue.resources.get_index_of(id)?)
    }

    fn account_mut(&mut self, id: &ResourceId) -> Option<&mut Account> {
        self.accounts.raw.get_mut(self.catalogue.resources.get_index_of(id)?)
    }

    pub fn stock(&self, id: &ResourceId) -> Amount {
        self.account(id).map_or(Amount::ZERO, |account| account.stock)
    }

    pub fn limit(&self, id: &ResourceId) -> Amount {
        self.account(id).map_or(Amount::ZERO, |account| account.limit)
    }

    pub(crate) fn afford(&self, bill: &Bill) -> Result<(), Refusal> {
        let short = || bill.iter().filter(|(id, units)| Amount::of(**units) > self.stock(id));
        if short().any(|(id, &units)| Amount::of(units) > self.limit(id)) {
            return Err(Refusal::OverLimit);
        }
        short().next().map_or(Ok(()), |_| Err(Refusal::TooExpensive))
    }

    /// Takes as much of `amount` as there is.
    pub(crate) fn pay(&mut self, id: &ResourceId, amount: Amount) {
        if let Some(account) = self.account_mut(id) {
            account.take(amount);
            account.spill();
        }
    }

    pub(crate) fn pay_bill(&mut self, bill: &Bill) {
        bill.iter().for_each(|(id, &units)| self.pay(id, Amount::of(units)));
    }

    pub(crate) fn receive(&mut self, id: &ResourceId, amount: Amount, out: &mut Outbox) {
        let Some(account) = self.account_mut(id) else { return };
        account.add(amount);
        let amount = account.spill();
        if amount >= Amount::of(1) {
            out.emit(Event::Spilled { resource: id.clone(), amount });
        }
    }

    /// Takes in a gift, all of which is kept even if it is over the limit.
    pub(crate) fn receive_whole(&mut self, bill: &Bill) {
        for (id, &units) in bill {
            if let Some(account) = self.account_mut(id) {
                account.add(Amount::of(units));
                account.allow(account.stock);
                account.spill();
            }
        }
    }

    pub(crate) fn receive_all(&mut self, bill: &Bill, out: &mut Outbox) {
        bill.iter().for_each(|(id, &units)| self.receive(id, Amount::of(units), out));
    }

    /// Spills whatever the new limits leave no space for.
    pub(crate) fn set_limits(&mut self, limits: &Amounts) {
        for (account, &limit) in self.accounts.iter_mut().zip(limits) {
            account.limit = limit;
            account.spill();
        }
    }

    /// What a running room makes. It may overfill a store until `finish_second`, so that another room
    /// can still use it in the same second.
    pub(crate) fn produce(&mut self, resource: ResourceIndex, amount: Amount) {
        self.accounts[resource].add(amount);
    }

    /// What a running room uses.
    pub(crate) fn consume(&mut self, resource: ResourceIndex, amount: Amount) {
        self.accounts[resource].take(amount);
    }

    /// Serves as much of the dwellers' ration as there is, and notes the rest as missed.
    pub(crate) fn serve(&mut self, resource: ResourceIndex, ration: Amount) {
        let account = &mut self.accounts[resource];
        let missed = account.take(ration);
        (account.due, account.missed) = (account.due + ration, account.missed + missed);
    }

    /// Converts the overflow that research has found a use for, and spills the rest.
    pub(crate) fn finish_second(&mut self, modifiers: &Modifiers) {
        for &(from, to, percent) in &modifiers.conversions {
            let overflow = self.accounts[from].overflow();
            self.accounts[from].take(overflow);
            self.accounts[to].add(overflow.percent(percent));
        }
        for account in &mut self.accounts {
            account.spill();
        }
    }

    /// The percentage of the past hour's rations that were not served. It starts the next hour's count.
    pub(crate) fn take_missed_percent(&mut self, resource: ResourceIndex) -> i64 {
        let account = &mut self.accounts[resource];
        mem::take(&mut account.missed).share_of(mem::take(&mut account.due), 100).min(100)
    }

    /// Charges `cost`, or below zero refunds it, for an undo. Until the limits are next set, the store
    /// holds as much as it did before the construction.
    pub(crate) fn reverse(&mut self, resource: ResourceIndex, cost: Amount, ceiling: Amount) {
        let account = &mut self.accounts[resource];
        account.take(cost.max(Amount::ZERO));
        account.allow(ceiling);
        account.add((-cost).max(Amount::ZERO));
    }

    /// Sets a loaded stock, all of which is kept even if it is over the limit.
    pub(crate) fn restore(
        &mut self,
        resource: ResourceIndex,
        stock: Amount,
        due: Amount,
        missed: Amount,
    ) {
        let account = &mut self.accounts[resource];
        account.allow(stock);
        account.add(stock);
        account.spill();
        (account.due, account.missed) = (due, missed);
    }
}
