//! Friends, couples and children.

use std::collections::BTreeMap;

use gworld_basics::dice::Dice;
use gworld_basics::whole::Int;
use index_vec::{IndexVec, index_vec};
use serde::{Deserialize, Serialize};

use super::{Dweller, People};
use crate::amount::Amount;
use crate::data::{Activity, MAX_SKILL, Occasion, Sex};
use crate::event::Event;
use crate::history::History;
use crate::id::{DwellerId, FamilyId, SkillId};
use crate::index::{DwellerIndex, RoomIndex};
use crate::outbox::Outbox;
use crate::rooms::RoomsView;
use crate::time::HOURS;
use crate::world::World;

/// What a child gets from its father. It is noted at the conception, since he may not see the birth.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a father: {id, family, ancestors, skills}")]
pub(super) struct Father {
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

impl People {
    /// Each hour, every adult who is awake meets one other in their room.
    pub fn socialise(&mut self, rooms: RoomsView, dice: &mut Dice, out: &mut Outbox) {
        // For each room, whom the next to be looked at will meet there.
        let mut company: IndexVec<RoomIndex, _> = index_vec![None; rooms.all().len()];
        for index in self.dwellers.indices() {
            let dweller = &self.dwellers[index];
            let is_about = dweller.starts <= rooms.world.tick
                && !matches!(dweller.activity, Activity::Sleep | Activity::Heal);
            let room = dweller.room.filter(|_| is_about && !dweller.is_child());
            let Some(room) = room.and_then(|room| rooms.index_of(room)) else { continue };
            if let Some(other) = company[room] {
                self.meet([index, other], rooms, dice, out);
            }
            if company[room].is_none() || dice.chance(50) {
                company[room] = Some(index);
            }
        }
    }

    fn meet(
        &mut self,
        pair: [DwellerIndex; 2],
        rooms: RoomsView,
        dice: &mut Dice,
        out: &mut Outbox,
    ) {
        let (catalogue, rules) = (&rooms.world.catalogue, &rooms.world.rules().family);
        let [one, other] = pair.map(|index| &self.dwellers[index]);
        let has_room = |one: &Dweller| (one.friends.len() as i64) < *rules.friends;
        // Most have all the friends and the partner that they can have. Rivals make up only in a moment.
        if one.partner.is_some() && !has_room(one) || one.rivals.contains(&other.id) {
            return;
        }
        let sociability = |one: &Dweller| one.trait_percent(catalogue, |entry| *entry.sociability);
        let warmth = sociability(one).max(sociability(other))
            + *rules.leisure_bonus * i64::from(one.host(rooms).is_some());

        let ids = [one.id, other.id];
        if !one.friends.contains(&other.id) {
            if has_room(one)
                && has_room(other)
                && dice.chance(rules.friendship_chance.percent(warmth))
            {
                self.dwellers[pair[0]].friends.push(ids[1]);
                self.dwellers[pair[1]].friends.push(ids[0]);
                out.dirty.dwellers.extend(pair);
                out.emit(Event::Befriended { dweller: ids[0], other: ids[1] });
                out.cue(ids[0], Occasion::Befriended, Some(ids[1]));
                out.cue(ids[1], Occasion::Befriended, Some(ids[0]));
            }
        } else if can_pair(one, other) && dice.chance(rules.love_chance.percent(warmth)) {
            self.dwellers[pair[0]].partner = Some(ids[1]);
            self.dwellers[pair[1]].partner = Some(ids[0]);
            out.dirty.dwellers.extend(pair);
            out.emit(Event::Paired { dweller: ids[0], other: ids[1] });
            out.cue(ids[0], Occasion::Paired, Some(ids[1]));
            out.cue(ids[1], Occasion::Paired, Some(ids[0]));
        }
    }

    /// One hour of childhoods and pregnancies, with the conceptions and births that it brings.
    pub fn raise_families(
        &mut self,
        rooms: RoomsView,
        history: &mut History,
        dice: &mut Dice,
        out: &mut Outbox,
    ) {
        let (world, mut free_beds, mut mothers) = (rooms.world, self.free_beds(rooms), Vec::new());
        for index in self.dwellers.indices() {
            let dweller = &mut self.dwellers[index];
            if dweller.is_child() {
                dweller.childhood = Int::clamped(*dweller.childhood - 1);
                if !dweller.is_child() {
                    (dweller.ends, out.dirty.crews) = (world.tick, true);
                    out.emit(Event::GrewUp { dweller: dweller.id });
                    out.cue(dweller.id, Occasion::GrewUp, None);
                }
            } else if *dweller.pregnancy > 0 {
                dweller.pregnancy = Int::clamped(*dweller.pregnancy - 1);
                mothers.extend((*dweller.pregnancy == 0).then_some(dweller.id));
            } else if free_beds > 0 && self.conceives(index, world, dice) {
                free_beds -= 1;
                self.dwellers[index].pregnancy =
                    Int::clamped((*world.rules().family.pregnancy_hours).max(1));
                self.note_father(index);
                out.emit(Event::Expecting { dweller: self.dwellers[index].id });
            }
        }
        for &mother in &mothers {
            self.give_birth(mother, world, history, dice, out);
        }
        if !mothers.is_empty() {
            self.settle(rooms, out);
        }
    }

    pub(super) fn note_father(&mut self, mother: DwellerIndex) {
        let partner = self.dwellers[mother].partner.and_then(|id| self.get(id));
        self.dwellers[mother].childs_father = partner.map(|one| Father::of(one).into());
    }

    fn conceives(&self, index: DwellerIndex, world: &World, dice: &mut Dice) -> bool {
        let (rules, mother) = (&world.rules().family, &self.dwellers[index]);
        let is_glad = |one: &Dweller| {
            one.mood >= Amount::of(*rules.birth_mood) && one.lacks.is_empty() && !one.is_away
        };
        // The dice go first, since they seldom agree and looking the partner up is slower.
        mother.sex == Sex::Female
            && mother.partner.is_some()
            && dice.chance(rules.birth_chance / HOURS)
            && is_glad(mother)
            && mother.partner.and_then(|id| self.get(id)).is_some_and(is_glad)
    }
}

fn can_pair(one: &Dweller, other: &Dweller) -> bool {
    one.sex != other.sex
        && one.partner.is_none()
        && other.partner.is_none()
        && !one.is_related_to(other)
}
