//! Carrying out what an answer or an objective promised.

use super::Actor;
use crate::campaign::Number;
use crate::campaign::dangers::Pending;
use crate::campaign::order::Bill;
use crate::data::{Consequences, Fate};
use crate::people::travel::{Spot, Trip};
use crate::{Amount, Dweller, DwellerId, Event, MAX_SKILL, Vault};

impl Consequences {
    /// What the stocks gain, or below zero lose, at `scale` percent.
    pub fn gains(&self, scale: i64) -> Bill {
        self.stocks.iter().map(|(id, gain)| (id.clone(), **gain * scale / 100)).collect()
    }
}

impl Vault {
    /// All but the fates of the cast and the lasting effect. `cause` is its entry in the journal.
    pub(crate) fn bring_about(&mut self, outcome: &Consequences, scale: i64, cause: Number) {
        for (id, gain) in outcome.gains(scale) {
            self.pay(&id, Amount::of((-gain).max(0)));
            self.receive(&id, Amount::of(gain.max(0)));
        }
        for (id, shift) in &outcome.standing {
            self.shift_standing(id, **shift, Some(cause));
        }
        for dweller in &mut self.dwellers {
            dweller.mood =
                (dweller.mood + Amount::of(*outcome.mood)).clamp(Amount::ZERO, Amount::of(100));
        }
        for (id, count) in &outcome.items {
            self.campaign.workshop.store(id, **count);
        }
        if let Some(threat) = outcome.incident.clone() {
            let (tick, cause) = (self.on_the_hour(*threat.hours), Some(cause));
            let threat = Pending { kind: threat.kind, faction: threat.faction, tick, cause };
            self.campaign.dangers.threats.push(threat);
        }
        self.gain_points(Amount::of(*outcome.research));
        self.add_loads(*outcome.loads, Some(cause));
        self.survey();
    }

    /// Whoever has died since the question was put is spared.
    pub(super) fn befall(&mut self, id: DwellerId, fate: &Fate, strangers: &[Dweller]) {
        if let Some(stranger) = strangers.iter().find(|one| fate.joins && one.id == id) {
            let trip = Trip::staying(Spot::outside(self.grid.layout(), 0), self.tick);
            self.admit(Dweller { trip, ..stranger.clone() });
            self.tell(Event::Hired { dweller: id });
            self.note_peak();
        }
        let (catalogue, Ok(index)) = (self.catalogue.clone(), self.find(id)) else { return };
        let dweller = &mut self.dwellers[index];
        let least = dweller.health.min(Amount::of(1));
        dweller.health = (dweller.health + Amount::of(*fate.health)).clamp(least, Amount::of(100));
        for (skill, points) in &mut dweller.skills {
            let change = Amount::of(fate.skills.get(skill).map_or(0, |change| **change));
            *points = (*points + change).clamp(Amount::of(1), Amount::of(MAX_SKILL));
        }
        if let Some(gained) = &fate.gains {
            dweller.traits.retain(|own| !catalogue.traits[own].overlaps(&catalogue.traits[gained]));
            dweller.traits.push(gained.clone());
        }
        dweller.align(&catalogue);
        if fate.ill && !dweller.is_ill() {
            self.fall_ill(index);
        }
        if fate.leaves && self.dwellers.len() > 1 {
            let gone = self.dwellers.remove(index);
            self.tell(Event::Left(Actor::of(&gone)));
            self.part_with(&[gone]);
        }
        self.settle();
    }
}
