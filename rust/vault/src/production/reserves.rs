//! What may be spent without the player's command: only what the vault can do without.

use super::ProductionView;
use crate::amount::Amount;
use crate::index::ResourceIndex;
use crate::stores::Bill;
use crate::time::HOURS;

impl ProductionView<'_> {
    /// Tells whether paying would leave the rules' reserve of every vital resource.
    pub fn keeps_reserve(self, bill: &Bill) -> bool {
        self.vital_stocks_after(bill).all(|(resource, left)| left >= self.reserve(resource))
    }

    /// The first vital resource that paying would take below its reserve, or leave falling with so
    /// little that an alert would warn of it.
    pub(crate) fn needed_now(self, bill: &Bill) -> Option<ResourceIndex> {
        let hours = *self.world.rules().alerts.hours_left;
        let is_short = |&(resource, left): &(ResourceIndex, Amount)| {
            left < self.reserve(resource) || left < -self.net_rate(resource) * hours / HOURS
        };
        self.vital_stocks_after(bill).find(is_short).map(|(resource, _)| resource)
    }

    /// Each vital resource in a bill, and what would be left of it.
    pub(crate) fn vital_stocks_after(
        self,
        bill: &Bill,
    ) -> impl Iterator<Item = (ResourceIndex, Amount)> {
        bill.iter().filter(|(_, units)| **units > 0).filter_map(move |(id, &units)| {
            let resource = self.world.resource_index(id).filter(|&one| self.world.is_vital(one))?;
            Some((resource, self.stores[resource].stock - Amount::of(units)))
        })
    }

    fn reserve(self, resource: ResourceIndex) -> Amount {
        self.stores[resource].limit.percent(*self.world.catalogue.campaign.goals.reserve)
    }
}
