//! Hunger, thirst, illness and healing.

use std::mem;

use crate::clock::HOURS;
use crate::data::{Ability, Need};
use crate::sum::{Sum, Tally, Why};
use crate::whole::Int;
use crate::{Activity, Amount, Dweller, Event, ResourceId, Vault};

impl Vault {
    /// What a dweller's health gains in a day, or below zero loses.
    pub fn explain_health(&self, dweller: &Dweller) -> Sum {
        self.health_trend(dweller, self.is_treated(dweller))
    }

    fn health_trend<T: Tally>(&self, dweller: &Dweller, is_treated: bool) -> T {
        let (rules, mut sum) = (&self.rules().health, T::default());
        if dweller.is_away {
            return sum;
        }
        for (_, need, harm) in self.privations(dweller) {
            sum.add_for(Why::Named, &need.name, -harm);
        }
        if dweller.is_ill() && !is_treated {
            sum.add(Why::Illness, -*rules.illness_harm);
        }
        if sum.total() == Amount::ZERO {
            sum.add(Why::Recovery, *rules.recovery);
        } else {
            sum.add(Why::Toughness, sum.total() * 100 / *dweller.toughness - sum.total());
        }
        sum
    }

    /// What each need that is short does to a dweller's health in a day.
    pub(super) fn privations<'a>(
        &'a self,
        dweller: &'a Dweller,
    ) -> impl Iterator<Item = (&'a ResourceId, &'a Need, Amount)> {
        dweller.lacks.iter().filter_map(|(id, &lack)| {
            let need = self.rules().needs.get(id)?;
            let beyond = lack - Amount::of(*need.tolerance);
            beyond.is_positive().then(|| (id, need, beyond * *need.harm / (100 - *need.tolerance)))
        })
    }

    /// As a percentage of the usual ration.
    pub(crate) fn appetite(&self, dweller: &Dweller) -> i64 {
        let share = if dweller.is_child() { *self.rules().family.child_ration } else { 100 };
        dweller.percent(&self.catalogue, |entry| *entry.appetite) * share / 100
    }

    /// Those in sickbeds, or on the way to one.
    pub(crate) fn patients(&self) -> i64 {
        if self.can(Ability::HomeCare) {
            return self.dwellers.iter().filter(|one| one.is_ill()).count() as i64;
        }
        let wards = self.stations.hosting(Activity::Heal);
        wards.iter().map(|&at| self.stations.all[at].guests as i64).sum()
    }

    /// Care needs a sickbed in a running room, or house calls, and an hour's dose in the stores.
    pub fn is_treated(&self, dweller: &Dweller) -> bool {
        let rules = &self.rules().health;
        dweller.is_ill()
            && dweller.activity == Activity::Heal
            && (self.host_of(dweller).is_some() || self.can(Ability::HomeCare))
            && self.stock(&rules.medicine) >= rules.dose / HOURS
    }

    /// Only the ruins harm a traveller, or the odds that they set out with would be false.
    pub(super) fn tend_body(&mut self, index: usize) {
        let dweller = &self.dwellers[index];
        if dweller.is_away {
            return;
        }
        let (is_ill, is_treated) = (dweller.is_ill(), self.is_treated(dweller));
        if is_ill || !dweller.lacks.is_empty() || dweller.health < Amount::of(100) {
            let trend: Amount = self.health_trend(dweller, is_treated);
            let health = dweller.health + trend / self.rules().time.steps_per_day();
            self.dwellers[index].health = health.clamp(Amount::ZERO, Amount::of(100));
        }
        if is_ill {
            self.nurse(index, is_treated);
        } else if self.dice.chance(self.dwellers[index].figures.illness_chance) {
            self.fall_ill(index);
        }
    }

    /// Hunger and thirst drift toward the share of the hour's rations that went unserved.
    pub(crate) fn share_out_shortages(&mut self) {
        for (at, id) in self.catalogue.resources.keys().enumerate() {
            let missed = mem::take(&mut self.accounts[at].missed);
            let due = mem::take(&mut self.accounts[at].due);
            let Some(need) = self.catalogue.rules.needs.get(id) else { continue };
            let target = Amount::of(missed.share_of(due, 100).min(100));
            // While everyone is served, there is nothing to do for anyone.
            if target == Amount::ZERO && !self.history.ran_out.contains_key(id) {
                continue;
            }
            let mut is_felt = false;
            for dweller in &mut self.dwellers {
                let lack = dweller.lacks.get(id).copied().unwrap_or_default();
                let pace = if target > lack { *need.onset } else { *need.relief };
                let lack = lack.toward(target, Amount::of(pace) / HOURS);
                if lack.is_positive() {
                    dweller.lacks.insert_sorted(id.clone(), lack);
                    is_felt = true;
                } else {
                    dweller.lacks.shift_remove(id);
                }
            }
            if !is_felt {
                self.history.ran_out.shift_remove(id);
            } else if !self.history.ran_out.contains_key(id) {
                self.history.ran_out.insert_sorted(id.clone(), Int::clamped(self.tick));
                self.events.push(Event::RanOut { resource: id.clone() });
            }
        }
    }

    fn nurse(&mut self, index: usize, is_treated: bool) {
        let catalogue = self.catalogue.clone();
        let (rules, time) = (&catalogue.rules.health, &catalogue.rules.time);
        let quality = self.host_of(&self.dwellers[index]).map_or(100, |ward| ward.efficiency);
        let pace = if is_treated { (*rules.cure * quality / 100).max(100) } else { 100 };
        if is_treated {
            self.pay(&rules.medicine, rules.dose / time.steps_per_day());
        }
        let dweller = &mut self.dwellers[index];
        let step = Amount::of(1).percent(pace) / *time.seconds_per_hour;
        dweller.illness = dweller.illness.toward(Amount::ZERO, step);
        if !dweller.is_ill() {
            dweller.ends = self.tick;
            self.events.push(Event::Recovered { dweller: dweller.id });
        }
    }

    /// In a second. A handful of people have nothing to catch, so a small vault isn't lost to bad luck.
    pub(crate) fn illness_chance(&self, dweller: &Dweller) -> Amount {
        let rules = self.rules();
        let is_crowd = self.dwellers.len() as i64 >= *rules.health.illness_from;
        let chance = rules.health.illness_chance.percent(self.frailty(dweller));
        chance * i64::from(is_crowd) / rules.time.steps_per_day()
    }

    /// How easily they fall ill, in percent.
    pub(crate) fn frailty(&self, dweller: &Dweller) -> i64 {
        let gear: i64 = dweller.items(&self.catalogue).map(|item| *item.illness).sum();
        dweller.percent(&self.catalogue, |entry| *entry.illness) * (100 + gear).max(0) / 100
    }

    /// Needs a `refresh_dweller` after it.
    pub(crate) fn fall_ill(&mut self, index: usize) {
        let [least, most] = self.catalogue.rules.health.illness_hours;
        let dweller = &mut self.dwellers[index];
        (dweller.illness, dweller.ends) = (Amount::of(self.dice.between(*least, *most)), self.tick);
        self.events.push(Event::FellIll { dweller: dweller.id });
    }
}
