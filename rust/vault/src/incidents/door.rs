//! The door, and buying raiders off before they reach it.

use super::course::alarm;
use super::{AffectedRoom, Incidents};
use crate::amount::Amount;
use crate::data::Ability;
use crate::event::Event;
use crate::journal::{Journal, Verdict};
use crate::modifiers::Modifiers;
use crate::outbox::Outbox;
use crate::outcome::Outcome;
use crate::refusal::Refusal;
use crate::rooms::RoomsView;
use crate::stores::{Bill, in_currency};
use crate::sum::{Tally, Why};
use crate::world::World;

impl Incidents {
    /// What raiders must batter down.
    pub(super) fn door_strength<T: Tally>(&self, rooms: RoomsView) -> T {
        let (levels, mut sum) = (&rooms.world.catalogue.incidents.door.levels, T::default());
        let level = levels.get(*self.door as usize).or(levels.last());
        sum.add(Why::Base, level.map_or(0, |level| *level.strength));
        for modifier in rooms.modifiers.all() {
            sum.add_for(Why::Named, &modifier.name, *modifier.perks.door);
        }
        sum.keep_within(0, 1_000_000);
        sum
    }

    pub fn reinforcement_bill(&self, world: &World) -> Result<Bill, Refusal> {
        let next = world.catalogue.incidents.door.levels.get(*self.door as usize + 1);
        let next = next.filter(|_| world.has_campaign()).ok_or(Refusal::TopLevel)?;
        if self.affected().iter().any(AffectedRoom::is_at_door) {
            return Err(Refusal::Stricken);
        }
        Ok(in_currency(world, *next.cost))
    }

    pub fn reinforce(&mut self, out: &mut Outbox) {
        self.door += 1;
        out.emit(Event::Reinforced);
    }

    pub fn ransom(&self, world: &World, modifiers: &Modifiers) -> Result<Bill, Refusal> {
        modifiers.require(Ability::Parley)?;
        let incident = self.current().ok_or(Refusal::NoIncident)?;
        let is_coming = incident.affected.iter().all(|one| world.tick < *one.since);
        let ransom = incident.entry(world).ransom.filter(|_| is_coming).ok_or(Refusal::TooLate)?;
        Ok(in_currency(world, incident.force.percent(*ransom).whole()))
    }

    /// Ends the incident, for a ransom that has been paid.
    pub fn pay_off(
        &mut self,
        ransom: &Bill,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let Some(incident) = &mut self.current else { return Vec::new() };
        ransom.iter().for_each(|(id, &units)| incident.note_loss(id, Amount::of(units)));
        let alarms: Vec<_> = incident.affected.iter().map(|one| alarm(one.cell, out)).collect();
        [self.end(Verdict::PaidOff, world, journal, out), alarms].concat()
    }
}
