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

    /// Each resource in a bill that people live on or rooms run on, and what would be left of it.
    pub(crate) fn vital_stocks_after(
        self,
        bill: &Bill,
    ) -> impl Iterator<Item = (ResourceIndex, Amount)> {
        bill.iter().filter(|(_, units)| **units > 0).filter_map(move |(id, &units)| {
            let is_needed =
                |&one: &_| self.world.is_vital(one) || self.consumption(one).is_positive();
            let resource = self.world.resource_index(id).filter(is_needed)?;
            Some((resource, self.stores[resource].stock - Amount::of(units)))
        })
    }

    fn reserve(self, resource: ResourceIndex) -> Amount {
        let percent = *self.world.catalogue.campaign.goals.reserve;
        self.stores[resource].limit.percent(percent * i64::from(self.world.is_vital(resource)))
    }
}
