//! Who carries what: one item in each slot.

use std::mem;

use crate::data::{Item, ItemId, Slot, Spread};
use crate::people::matching;
use crate::{Catalogue, Dweller, DwellerId, Event, Refusal, Vault};

impl Dweller {
    pub fn items<'a>(&'a self, catalogue: &'a Catalogue) -> impl Iterator<Item = &'a Item> {
        self.gear.iter().filter_map(|id| catalogue.items.get(id))
    }
}

impl Vault {
    pub fn worn(&self, id: &ItemId) -> usize {
        self.dwellers.iter().filter(|one| one.gear.contains(id)).count()
    }

    /// How much good an item does on this dweller, in hundredths of a point of effort.
    pub fn fit(&self, dweller: &Dweller, item: &Item) -> i64 {
        let job = dweller.post.map(|(at, _)| self.kind_of(&self.stations.all[at]));
        let skill = job.and_then(|kind| kind.work.as_ref()).map(|work| &work.skill);
        let at_work = skill.and_then(|skill| item.effort.get(skill)).map_or(0, |bonus| **bonus);
        let is_guard = job.is_some_and(|kind| *kind.guard > 0);
        // The skilled are the ones who are sent, and a guard meets every raid.
        let in_fights = self.catalogue.incidents.kinds.iter().map(|(id, hazard)| {
            let might = item.might.get(id).map_or(0, |might| **might);
            let armour = if *hazard.blow > 0 { *item.armour / 2 } else { 0 };
            let call = if is_guard && hazard.spread == Spread::March { 40 } else { 0 };
            (might + armour) * (dweller.skill(&hazard.skill) + call)
        });
        let mood = *item.mood * (100 - dweller.mood.whole());
        let health = -*item.illness * dweller.percent(&self.catalogue, |entry| *entry.illness) / 50;
        at_work * 100 + in_fights.sum::<i64>() + mood + health
    }

    pub(super) fn check_equip(&self, dweller: DwellerId, id: &ItemId) -> Result<(), Refusal> {
        self.adult(dweller)?;
        self.catalogue.items.get(id).ok_or(Refusal::UnknownItem)?;
        (self.campaign.workshop.spares(id) > 0).then_some(()).ok_or(Refusal::NoSpare)
    }

    pub(super) fn check_unequip(&self, dweller: DwellerId, id: &ItemId) -> Result<(), Refusal> {
        let has_it = self.dwellers[self.at_home(dweller)?].gear.contains(id);
        has_it.then_some(()).ok_or(Refusal::UnknownItem)
    }

    pub(super) fn equip(&mut self, dweller: DwellerId, id: ItemId) -> Result<(), Refusal> {
        self.put_on(self.find(dweller)?, self.catalogue.items[&id].slot, Some(id));
        self.recount();
        self.tell(Event::Equipped { changed: 1 });
        Ok(())
    }

    pub(super) fn unequip(&mut self, dweller: DwellerId, id: &ItemId) -> Result<(), Refusal> {
        self.put_on(self.find(dweller)?, self.catalogue.items[id].slot, None);
        self.recount();
        Ok(())
    }

    /// Tells whether that was a change. What was in the slot goes back to the store.
    fn put_on(&mut self, index: usize, slot: Slot, id: Option<ItemId>) -> bool {
        let (items, gear) = (&self.catalogue.items, &mut self.dwellers[index].gear);
        let old = gear.extract_if(.., |own| items[&*own].slot == slot).next();
        gear.extend(id.clone());
        gear.sort_by_key(|own| items[own].slot);
        old.iter().for_each(|old| self.campaign.workshop.store(old, 1));
        id.iter().for_each(|id| self.campaign.workshop.store(id, -1));
        old != id
    }

    /// Deals all the gear afresh, for the greatest total fit.
    pub(super) fn equip_all(&mut self) {
        let catalogue = self.catalogue.clone();
        let adults: Vec<_> =
            (0..self.dwellers.len()).filter(|&at| self.dwellers[at].is_at_hand()).collect();
        let mut changed = 0;
        for slot in Slot::ALL {
            let items: Vec<_> =
                catalogue.items.iter().filter(|(_, item)| item.slot == slot).collect();
            let on_adults =
                |id| adults.iter().filter(|&&at| self.dwellers[at].gear.contains(id)).count();
            let count = |id| self.campaign.workshop.spares(id) as usize + on_adults(id);
            let counts: Vec<_> = items.iter().map(|(id, _)| count(id)).collect();
            // Between equals, whoever has it keeps it.
            let weight = |adult: usize, item: usize| {
                let (one, (id, item)) = (&self.dwellers[adults[adult]], items[item]);
                self.fit(one, item) * 4 + 1 + i64::from(one.gear.contains(id))
            };
            let chosen = matching::best(adults.len(), &counts, weight);
            // The store may be short for a moment, while one hands over to another.
            let spare = mem::take(&mut self.campaign.workshop.spare);
            for (&index, item) in adults.iter().zip(&chosen) {
                changed +=
                    usize::from(self.put_on(index, slot, item.map(|at| items[at].0.clone())));
            }
            self.campaign.workshop.spare = spare;
            for (at, (id, _)) in items.iter().enumerate() {
                let left = counts[at] - chosen.iter().filter(|&&item| item == Some(at)).count();
                self.campaign.workshop.store(id, left as i64 - self.campaign.workshop.spares(id));
            }
        }
        self.recount();
        self.tell(Event::Equipped { changed });
    }
}
