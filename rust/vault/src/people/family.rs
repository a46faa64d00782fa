//! Friends, couples and children.

use crate::clock::HOURS;
use crate::whole::Int;
use crate::{Activity, Amount, Dweller, Event, Sex, Vault};

impl Vault {
    /// An adult who is awake meets one other in the room. `company` holds, by station, who that will be.
    pub(crate) fn socialise(&mut self, index: usize, company: &mut [Option<usize>]) {
        let dweller = &self.dwellers[index];
        let is_about = dweller.starts <= self.tick
            && !matches!(dweller.activity, Activity::Sleep | Activity::Heal);
        let room = dweller.place.filter(|_| is_about && !dweller.is_child());
        let Some(room) = room.and_then(|room| self.stations.index(room)) else { return };
        if let Some(other) = company[room] {
            self.meet(index, other);
        }
        if company[room].is_none() || self.dice.chance(50) {
            company[room] = Some(index);
        }
    }

    fn meet(&mut self, index: usize, other_index: usize) {
        let rules = &self.catalogue.rules.family;
        let (one, other) = (&self.dwellers[index], &self.dwellers[other_index]);
        let (dweller, other_id) = (one.id, other.id);
        // Most have all the friends and the partner that they can have.
        if one.partner.is_some() && one.friends.len() as i64 >= *rules.friends {
            return;
        }
        let is_leisure = self.host_of(one).is_some();
        let warmth = one
            .percent(&self.catalogue, |entry| *entry.sociability)
            .max(other.percent(&self.catalogue, |entry| *entry.sociability))
            + *rules.leisure_bonus * i64::from(is_leisure);

        if !one.friends.contains(&other.id) {
            let has_room =
                [one, other].iter().all(|one| (one.friends.len() as i64) < *rules.friends);
            if has_room && self.dice.chance(rules.friendship_chance.percent(warmth)) {
                self.dwellers[index].friends.push(other_id);
                self.dwellers[other_index].friends.push(dweller);
                self.events.push(Event::Befriended { dweller, other: other_id });
            }
        } else if can_pair(one, other) && self.dice.chance(rules.love_chance.percent(warmth)) {
            self.dwellers[index].partner = Some(other_id);
            self.dwellers[other_index].partner = Some(dweller);
            self.events.push(Event::Paired { dweller, other: other_id });
        }
    }

    pub(crate) fn raise_families(&mut self) {
        let (population, mut free_beds) = (self.dwellers.len(), self.free_beds());
        let mut mothers = Vec::new();
        for index in 0..population {
            let dweller = &mut self.dwellers[index];
            if dweller.is_child() {
                dweller.childhood = Int::clamped(*dweller.childhood - 1);
                if !dweller.is_child() {
                    dweller.ends = self.tick;
                    self.events.push(Event::GrewUp { dweller: dweller.id });
                }
            } else if *dweller.pregnancy > 0 {
                dweller.pregnancy = Int::clamped(*dweller.pregnancy - 1);
                mothers.extend((*dweller.pregnancy == 0).then_some(dweller.id));
            } else if free_beds > 0 && self.conceives(index) {
                free_beds -= 1;
                let hours = *self.rules().family.pregnancy_hours;
                self.dwellers[index].pregnancy = Int::clamped(hours.max(1));
                self.events.push(Event::Expecting { dweller: self.dwellers[index].id });
            }
        }
        for &mother in &mothers {
            self.give_birth(mother);
        }
        if !mothers.is_empty() {
            self.note_peak();
            self.settle();
        }
    }

    fn conceives(&mut self, index: usize) -> bool {
        let (rules, mother) = (&self.catalogue.rules.family, &self.dwellers[index]);
        let is_glad = |one: &Dweller| {
            one.mood >= Amount::of(*rules.birth_mood) && one.lacks.is_empty() && !one.is_away
        };
        // The dice go first, since they seldom agree and the partner is far away in memory.
        mother.sex == Sex::Female
            && mother.partner.is_some()
            && self.dice.chance(rules.birth_chance / HOURS)
            && is_glad(mother)
            && mother.partner.and_then(|id| self.dweller(id)).is_some_and(is_glad)
    }
}

fn can_pair(one: &Dweller, other: &Dweller) -> bool {
    let is_kin =
        |a: &Dweller, b: &Dweller| a.parents.iter().any(|id| *id == b.id || b.parents.contains(id));
    one.sex != other.sex
        && one.partner.is_none()
        && other.partner.is_none()
        && !is_kin(one, other)
        && !is_kin(other, one)
}
