//! Moving items between the workshop's store and the dwellers.

use super::Workshop;
use crate::data::Slot;
use crate::id::{DwellerId, ItemId};
use crate::matching;
use crate::outbox::Outbox;
use crate::people::{People, PeopleView};
use crate::refusal::Refusal;
use crate::world::World;

/// A dweller, one of their slots, and what is to be in it.
type Fitting = (DwellerId, Slot, Option<ItemId>);

impl Workshop {
    pub(crate) fn plan_equip(
        &self,
        dweller: DwellerId,
        id: &ItemId,
        people: PeopleView,
    ) -> Result<Fitting, Refusal> {
        people.people.find_adult(dweller)?;
        let item = people.world.catalogue.items.get(id).ok_or(Refusal::UnknownItem)?;
        (self.spares(id) > 0)
            .then(|| (dweller, item.slot, Some(id.clone())))
            .ok_or(Refusal::NoSpare)
    }

    pub(crate) fn plan_unequip(
        dweller: DwellerId,
        id: &ItemId,
        people: PeopleView,
    ) -> Result<Fitting, Refusal> {
        let has_it = people.people.find_at_home(dweller)?.gear.contains(id);
        has_it
            .then(|| (dweller, people.world.catalogue.items[id].slot, None))
            .ok_or(Refusal::UnknownItem)
    }

    /// The changes that deal all the gear afresh, for the greatest total fit.
    pub(crate) fn plan_equip_all(&self, people: PeopleView) -> Vec<Fitting> {
        let catalogue = &people.world.catalogue;
        let adults: Vec<_> = people.all().iter().filter(|one| one.is_at_hand()).collect();
        let mut changes = Vec::new();
        for slot in Slot::ALL {
            let items: Vec<_> =
                catalogue.items.iter().filter(|(_, item)| item.slot == slot).collect();
            let count = |id| {
                self.spares(id) as usize + adults.iter().filter(|one| one.gear.contains(id)).count()
            };
            let counts: Vec<_> = items.iter().map(|(id, _)| count(id)).collect();
            // Between equals, whoever has it keeps it.
            let weight = |adult: usize, item: usize| {
                let (one, (id, item)) = (adults[adult], items[item]);
                people.fit(one, item) * 4 + 1 + i64::from(one.gear.contains(id))
            };
            for (one, chosen) in adults.iter().zip(matching::best(adults.len(), &counts, weight)) {
                let chosen = chosen.map(|item| items[item].0);
                if chosen != one.gear.iter().find(|own| catalogue.items[*own].slot == slot) {
                    changes.push((one.id, slot, chosen.cloned()));
                }
            }
        }
        changes
    }

    pub(crate) fn equip(
        &mut self,
        fittings: &[Fitting],
        people: &mut People,
        world: &World,
        out: &mut Outbox,
    ) {
        // Everything comes back before anything goes out, since one dweller may hand over to another.
        for (dweller, slot, item) in fittings {
            people
                .put_on(*dweller, *slot, item.clone(), world, out)
                .iter()
                .for_each(|old| self.store(old, 1));
        }
        fittings.iter().flat_map(|fitting| &fitting.2).for_each(|item| self.store(item, -1));
    }
}
