//! Leaving the vault: for an expedition, for good, or by dying.

use super::body::harm_from_lacks;
use super::effort::learn;
use super::travel::Trip;
use super::{Dweller, People, Spot};
use crate::amount::Amount;
use crate::data::{Ability, Occasion};
use crate::event::Event;
use crate::id::{DwellerId, IncidentId};
use crate::index::SkillIndex;
use crate::journal::Death;
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::rooms::RoomsView;
use crate::stores::{Stores, bill};
use crate::world::World;

impl People {
    /// Takes those with no health left off the list, unless they can be revived. `incident` is what has
    /// just struck them, if anything has.
    pub fn remove_dead(
        &mut self,
        incident: Option<&IncidentId>,
        rooms: RoomsView,
        stores: &mut Stores,
        out: &mut Outbox,
    ) -> Vec<(Dweller, Death)> {
        let world = rooms.world;
        if rooms.modifiers.can(Ability::Revival) {
            self.revive(world, stores, out);
        }
        let with_cause = |dweller: Dweller| {
            let illness =
                Amount::of(*world.rules().health.illness_harm * i64::from(dweller.is_ill()));
            let worst = harm_from_lacks(world, &dweller).max_by_key(|&(_, _, harm)| harm);
            let exposure = super::worst_harm(&dweller, rooms);
            let most = illness.max(exposure.as_ref().map_or(Amount::ZERO, |one| one.amount));
            let lacked = worst.filter(|&(_, _, harm)| harm >= most && incident.is_none());
            let exposure =
                exposure.filter(|one| one.amount == most && lacked.is_none() && incident.is_none());
            let death = Death {
                lacked: lacked.map(|(id, ..)| id.clone()),
                is_too_high: exposure.as_ref().is_some_and(|one| one.is_too_high),
                field: exposure.map(|one| one.field.clone()),
                incident: incident.cloned(),
                ..dweller.death(world.tick)
            };
            (dweller, death)
        };
        self.remove(|one| !one.health.is_positive(), rooms, out)
            .into_iter()
            .map(with_cause)
            .collect()
    }

    fn revive(&mut self, world: &World, stores: &mut Stores, out: &mut Outbox) {
        let rules = &world.catalogue.campaign.workshop;
        for (index, dweller) in
            self.dwellers.iter_mut_enumerated().filter(|one| !one.1.health.is_positive())
        {
            let price = bill(&rules.revival, 100);
            if stores.afford(&price).is_ok() {
                stores.pay_bill(&price);
                dweller.health = Amount::of(*rules.revived_health);
                out.dirty.dwellers.push(index);
                out.emit(Event::Revived { dweller: dweller.id });
            }
        }
    }

    /// Takes people off the list, and ends the others' ties to them.
    pub fn remove(
        &mut self,
        is_gone: impl Fn(&Dweller) -> bool,
        rooms: RoomsView,
        out: &mut Outbox,
    ) -> Vec<Dweller> {
        let gone: Vec<_> = self.dwellers.raw.extract_if(.., |one| is_gone(one)).collect();
        if !gone.is_empty() {
            self.reindex();
            let is_gone = |id| gone.binary_search_by_key(&id, |one| one.id).is_ok();
            for dweller in &mut self.dwellers {
                dweller.drop_ties(is_gone);
                dweller.children.retain(|&id| !is_gone(id));
            }
            self.settle(rooms, out);
        }
        gone
    }

    pub fn check_exile(&self, id: DwellerId) -> Result<(), Refusal> {
        self.find_adult(id)?;
        let has_other = self.dwellers.iter().any(|one| one.id != id && one.is_at_hand());
        has_other.then_some(()).ok_or(Refusal::LastAdult)
    }

    /// Sends a dweller out on an expedition.
    pub fn send_away(&mut self, id: DwellerId, rooms: RoomsView, out: &mut Outbox) {
        self.change(id, out, |one| {
            (one.is_away, one.job, one.pinned, one.ends) = (true, None, false, rooms.world.tick)
        });
        out.cue(id, Occasion::SetOut, None);
        self.settle(rooms, out);
    }

    /// Puts a traveller at the far end of the road at once, for when no time will pass to walk in.
    pub fn put_out_of_sight(&mut self, id: DwellerId, rooms: RoomsView, out: &mut Outbox) {
        let (afar, tick) = (Spot::afar(rooms.grid().layout()), rooms.world.tick);
        self.change(id, out, |one| (one.trip, one.ends) = (Trip::staying(afar, tick), tick));
    }

    /// Takes a traveller back in, with the health that is left to them and what they have learnt.
    pub fn welcome_back(
        &mut self,
        id: DwellerId,
        health: i64,
        lesson: Option<(SkillIndex, Amount)>,
        rooms: RoomsView,
        out: &mut Outbox,
    ) {
        if let Some(dweller) = self.by_id.get(&id).map(|&index| &mut self.dwellers[index]) {
            (dweller.is_away, dweller.ends, dweller.health) =
                (false, rooms.world.tick, Amount::of(health));
            if let Some((skill, gain)) = lesson {
                learn(dweller, skill, gain, out);
            }
        }
        self.settle(rooms, out);
    }
}
