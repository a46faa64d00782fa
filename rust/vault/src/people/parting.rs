//! Dying, and leaving.

use crate::campaign::Number;
use crate::campaign::order::bill;
use crate::data::{Ability, IncidentId};
use crate::{Amount, Death, Dweller, Event, Vault, What};

impl Vault {
    /// `incident` is what has just struck them, if anything has.
    pub(crate) fn bury_the_dead(&mut self, incident: Option<&IncidentId>) {
        if self.can(Ability::Revival) {
            self.revive();
        }
        let dead: Vec<_> = self.dwellers.extract_if(.., |one| !one.health.is_positive()).collect();
        if dead.is_empty() {
            return;
        }
        for dweller in &dead {
            let illness =
                Amount::of(*self.rules().health.illness_harm * i64::from(dweller.is_ill()));
            let worst = self.privations(dweller).max_by_key(|&(_, _, harm)| harm);
            let lacked = worst.filter(|&(_, _, harm)| harm >= illness && incident.is_none());
            let death = Death {
                name: dweller.name.clone(),
                sex: dweller.sex,
                tick: self.tick,
                lacked: lacked.map(|(id, ..)| id.clone()),
                incident: incident.cloned(),
                place: None,
                is_unexplained: false,
            };
            let cause = incident.and(self.incident()).and_then(|(incident, _)| incident.cause);
            self.mourn(death, cause);
        }
        self.part_with(&dead);
        self.settle();
    }

    /// `cause` is an entry of the journal.
    pub(crate) fn mourn(&mut self, death: Death, cause: Option<Number>) {
        self.history.remember(death.clone());
        if self.has_campaign() {
            self.record(What::Death(death.clone()), cause);
            self.give_respite(*self.catalogue.incidents.pressure.mourning_hours);
        }
        self.events.push(Event::Died(death));
    }

    fn revive(&mut self) {
        let rules = self.catalogue.campaign.workshop.clone();
        let bill = bill(&rules.revival, 100);
        while let Some(index) = self.dwellers.iter().position(|one| !one.health.is_positive())
            && self.afford(&bill).is_ok()
        {
            self.pay_bill(&bill);
            self.dwellers[index].health = Amount::of(*rules.revived_health);
            self.events.push(Event::Revived { dweller: self.dwellers[index].id });
            self.recount();
        }
    }

    /// Unties those who have been taken off the list, in order of id. Needs a `settle` after it.
    pub(crate) fn part_with(&mut self, gone: &[Dweller]) {
        self.call_the_roll();
        let is_here = |id: &_| gone.binary_search_by_key(id, |one| one.id).is_err();
        for dweller in &mut self.dwellers {
            dweller.friends.retain(|id| is_here(id));
            dweller.partner = dweller.partner.filter(is_here);
        }
        self.expeditions.away.retain(|one| is_here(&one.dweller));
        for one in gone {
            self.enlist(one.id, None);
            one.gear.iter().for_each(|item| self.campaign.workshop.store(item, 1));
        }
    }
}
