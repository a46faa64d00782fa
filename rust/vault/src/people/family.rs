//! Friends, couples and children.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::clock::HOURS;
use crate::data::{FamilyId, SkillId};
use crate::whole::Int;
use crate::{Activity, Amount, Dweller, DwellerId, Event, MAX_SKILL, Sex, Vault};

/// What a child gets from its father. It is noted at the conception, since he may not see the birth.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a father: {id, family, ancestors, skills}")]
pub(crate) struct Father {
    pub id: DwellerId,
    pub family: FamilyId,
    pub ancestors: Vec<DwellerId>,
    pub skills: BTreeMap<SkillId, Int<1, MAX_SKILL>>,
}

impl Father {
    pub fn of(one: &Dweller) -> Self {
        let skills = one.skills.keys().map(|id| (id.clone(), Int::clamped(one.skill(id))));
        let (family, ancestors) = (one.family.clone(), one.ancestors.clone());
        Self { id: one.id, family, ancestors, skills: skills.collect() }
    }
}

impl Dweller {
    /// Whether one descends from the other, or both from anybody.
    pub fn is_related_to(&self, other: &Self) -> bool {
        let is_shared =
            |id: &DwellerId| *id == other.id || other.ancestors.binary_search(id).is_ok();
        self.ancestors.iter().chain([&self.id]).any(is_shared)
    }
}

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
                self.note_father(index);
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

    fn note_father(&mut self, mother: usize) {
        let partner = self.dwellers[mother].partner.and_then(|id| self.dweller(id));
        self.dwellers[mother].childs_father = partner.map(|one| Father::of(one).into());
    }

    /// Works out the family ties that a save lacks, as one of format 1 does, from the living.
    pub(crate) fn trace_families(&mut self) {
        for index in 0..self.dwellers.len() {
            let dweller = &self.dwellers[index];
            let mut ancestors = BTreeSet::new();
            let mut waiting = [&dweller.parents[..], &dweller.ancestors].concat();
            while let Some(id) = waiting.pop() {
                if let Some(elder) = self.dweller(id).filter(|_| !ancestors.contains(&id)) {
                    waiting.extend(elder.parents.iter().chain(&elder.ancestors));
                }
                ancestors.insert(id);
            }
            self.dwellers[index].ancestors = ancestors.into_iter().collect();
        }
        for index in 0..self.dwellers.len() {
            if *self.dwellers[index].pregnancy > 0 && self.dwellers[index].childs_father.is_none() {
                self.note_father(index);
            }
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
    one.sex != other.sex
        && one.partner.is_none()
        && other.partner.is_none()
        && !one.is_related_to(other)
}
