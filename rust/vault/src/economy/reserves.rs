//! What may be spent without the player's order: only what the vault can do without.

use crate::clock::HOURS;
use crate::{Amount, Bill, ResourceId, Vault};

impl Vault {
    /// Tells whether paying would leave the rules' reserve of everything that life depends on.
    pub fn keeps_reserve(&self, bill: &Bill) -> bool {
        self.vital_stocks_after(bill).all(|(at, left)| left >= self.reserve(at))
    }

    /// The first vital resource that paying would take below its reserve, or leave falling with so
    /// little that an alert would warn of it.
    pub(crate) fn needed_now(&self, bill: &Bill) -> Option<&ResourceId> {
        let hours = *self.rules().alerts.hours_left;
        let is_short = |&(at, left): &(usize, Amount)| {
            left < self.reserve(at) || left < -self.net_rate(at) * hours / HOURS
        };
        let (at, _) = self.vital_stocks_after(bill).find(is_short)?;
        self.catalogue.resources.keys().nth(at)
    }

    /// Like `needed_now`, and also one that would then run out in the weather that is forecast.
    pub fn needed_soon(&self, bill: &Bill) -> Option<&ResourceId> {
        self.needed_now(bill).or_else(|| {
            let mut after = self.clone();
            after.pay_bill(bill);
            let days = after.outlook();
            let runs_out = |at: usize| days.iter().any(|stocks| !stocks[at].is_positive());
            let (at, _) = self.vital_stocks_after(bill).find(|&(at, _)| runs_out(at))?;
            self.catalogue.resources.keys().nth(at)
        })
    }

    fn reserve(&self, resource: usize) -> Amount {
        self.accounts[resource].limit.percent(*self.catalogue.campaign.goals.reserve)
    }

    fn vital_stocks_after(&self, bill: &Bill) -> impl Iterator<Item = (usize, Amount)> {
        bill.iter().filter(|(_, units)| **units > 0).filter_map(|(id, &units)| {
            let at = self.catalogue.resources.get_index_of(id).filter(|&at| self.is_vital(at))?;
            Some((at, self.accounts[at].stock - Amount::of(units)))
        })
    }
}
