//! Charging the finished project, until the player can throw the switch.

use super::Project;
use crate::amount::Amount;
use crate::data::{Count, Finale, Perks};
use crate::event::Event;
use crate::modifiers::{Modifiers, Source};
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::world::World;

const FULL: Amount = Amount::of(100);

impl Project {
    /// From 0 to 100.
    pub fn charge(&self) -> Amount {
        self.charge
    }

    pub fn is_charging(&self) -> bool {
        self.is_charging
    }

    /// The finale, once every stage stands and until the switch is thrown.
    pub fn finale<'a>(&self, world: &'a World) -> Result<&'a Finale, Refusal> {
        let finale = world.catalogue.campaign.project.finale.as_ref();
        finale.filter(|_| self.awaits_ending(world)).ok_or(Refusal::NotBuilt)
    }

    pub(crate) fn check_charging(&self, world: &World) -> Result<(), Refusal> {
        self.finale(world).and((self.charge < FULL).then_some(()).ok_or(Refusal::NotBuilt))
    }

    pub(crate) fn check_switch(&self, world: &World) -> Result<(), Refusal> {
        self.finale(world).and((self.charge >= FULL).then_some(()).ok_or(Refusal::NotCharged))
    }

    pub(crate) fn set_charging(&mut self, on: bool, out: &mut Outbox) {
        (self.is_charging, out.dirty.modifiers) = (on, true);
    }

    pub(super) fn fill_charging(&self, modifiers: &mut Modifiers, world: &World) {
        if let Some(finale) = self.finale(world).ok().filter(|_| self.is_charging) {
            let uses = Self::at_difficulty(&finale.uses, world).into_iter();
            let upkeep = uses.map(|(id, units)| (id, Count::clamped(units))).collect();
            modifiers.add(
                Source::Project,
                &finale.name,
                &Perks { upkeep, ..Perks::default() },
                None,
            );
        }
    }

    /// A full charge keeps, so that the player can take their time over the switch.
    pub(super) fn charge_a_second(
        &mut self,
        work: Amount,
        is_supplied: bool,
        world: &World,
        out: &mut Outbox,
    ) {
        let Some(finale) = self.finale(world).ok().filter(|_| self.charge < FULL) else { return };
        let time = &world.rules().time;
        if !(self.is_charging && is_supplied) {
            let leak = Amount::of(*finale.leak) / time.steps_per_day();
            self.charge = self.charge.toward(Amount::ZERO, leak);
            return;
        }
        let crew = (work * time.steps_per_day()).share_of(Amount::of(*finale.work), 100).min(100);
        self.charge =
            self.charge.toward(FULL, FULL.percent(crew) / (*finale.hours * *time.seconds_per_hour));
        if self.charge == FULL {
            self.set_charging(false, out);
            out.emit(Event::Charged);
        }
    }
}
