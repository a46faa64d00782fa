//! What dwellers carry: at most one item in each slot.

use super::{Dweller, People};
use crate::data::{Item, Slot};
use crate::id::{DwellerId, ItemId};
use crate::outbox::Outbox;
use crate::rooms::RoomsView;
use crate::world::World;

/// How much good an item does on this dweller, in hundredths of a point of effort.
pub(super) fn fit(dweller: &Dweller, item: &Item, rooms: RoomsView) -> i64 {
    let (catalogue, job) = (&rooms.world.catalogue, dweller.workplace(rooms));
    let skill = job.and_then(|job| rooms.kind(job).work.as_ref()).map(|work| &work.skill);
    let at_work = skill.and_then(|skill| item.effort.get(skill)).map_or(0, |bonus| **bonus);
    let is_guard = job.is_some_and(|job| job.gives.guard > 0);
    // The skilled are the ones who are sent to fight, and a guard meets every raid.
    let in_fights = catalogue.incidents.kinds.iter().map(|(id, kind)| {
        let might = item.might.get(id).map_or(0, |might| **might);
        let armour = if *kind.blow > 0 { *item.armour / 2 } else { 0 };
        let duty = if is_guard && kind.is_raid() { 40 } else { 0 };
        (might + armour) * (dweller.skill(&kind.skill) + duty)
    });
    let mood = *item.mood * (100 - dweller.mood.whole());
    let health = -*item.illness * dweller.trait_percent(catalogue, |entry| *entry.illness) / 50;
    at_work * 100 + in_fights.sum::<i64>() + mood + health
}

impl People {
    /// Puts an item, or none, in one of a dweller's slots. It returns what was there.
    pub fn put_on(
        &mut self,
        id: DwellerId,
        slot: Slot,
        item: Option<ItemId>,
        world: &World,
        out: &mut Outbox,
    ) -> Option<ItemId> {
        let (items, mut old) = (&world.catalogue.items, None);
        self.change(id, out, |one| {
            old = one.gear.extract_if(.., |own| items[&*own].slot == slot).next();
            one.gear.extend(item);
            one.gear.sort_by_key(|own| items[own].slot);
        });
        old
    }
}
