//! Taking people from a save, and holding them to the rules of play.

use std::collections::{BTreeMap, BTreeSet};

use super::{Door, Dweller, People, Visitor};
use crate::data::Catalogue;
use crate::flaw::{Flaw, Problem, TWICE, check_rule, each, inside};
use crate::grid::Layout;
use crate::id::{DwellerId, ItemId, RoomId};
use crate::set_aside::Filter;

type Roll<'a> = BTreeMap<DwellerId, &'a Dweller>;

impl People {
    pub fn door(&self) -> &Door {
        &self.door
    }

    /// `heirs` gives, for each room id in the save, the id that the room has now.
    pub fn restore(
        dwellers: &[Dweller],
        door: &Door,
        heirs: &BTreeMap<RoomId, RoomId>,
        catalogue: &Catalogue,
        layout: Layout,
    ) -> Result<Self, Flaw> {
        // Ids come first, or one that is repeated would be blamed on whoever refers to it.
        let mut roll = Roll::new();
        each("dwellers", dwellers, |one| {
            roll.insert(one.id, one).map_or(Ok(()), |_| Err(Problem::DuplicateId.at("id")))
        })?;
        each("dwellers", dwellers, |one| {
            one.check(catalogue, layout).and(check_ties(one, &roll, heirs))
        })?;
        let mut ids: BTreeSet<_> = roll.keys().collect();
        let visitors = each("visitors", &door.visitors, |Visitor { person, .. }| {
            let is_new = ids.insert(&person.id).then_some(()).ok_or(Problem::DuplicateId.at("id"));
            inside("person", is_new.and(check_outsider(person, catalogue, layout)))
        });
        inside("door", visitors)?;

        let restore = |mut dweller: Dweller| {
            for room in [&mut dweller.job, &mut dweller.home, &mut dweller.room] {
                *room = room.and_then(|id| heirs.get(&id).copied());
            }
            dweller.recall_past(catalogue);
            dweller.align(catalogue);
            dweller.children.clear();
            // The expeditions tell who is away.
            dweller.is_away = false;
            dweller
        };
        let dwellers = roll.into_values().cloned().map(restore).collect();
        let mut people = Self { dwellers, door: door.clone(), ..Self::default() };
        for person in people.door.people_mut() {
            person.recall_past(catalogue);
            person.align(catalogue);
        }
        people.reindex();
        people.trace_families();
        Ok(people)
    }

    /// Checks somebody whom a saved decision has brought to the door, and keeps their id for them.
    pub fn restore_stranger(
        &mut self,
        person: &mut Dweller,
        catalogue: &Catalogue,
        layout: Layout,
    ) -> Result<(), Flaw> {
        if self.has_id(person.id) {
            return Err(Problem::DuplicateId.at("id"));
        }
        check_outsider(person, catalogue, layout)?;
        person.recall_past(catalogue);
        person.align(catalogue);
        self.reserved_ids.push(person.id);
        Ok(())
    }

    pub fn restore_traveller(&mut self, id: DwellerId) {
        self.by_id.get(&id).into_iter().for_each(|&index| self.dwellers[index].is_away = true);
    }

    /// Works out the family ties that a save lacks, as one of format 1 does, from the living.
    fn trace_families(&mut self) {
        for index in self.dwellers.indices() {
            let (dweller, mut ancestors) = (&self.dwellers[index], BTreeSet::new());
            let mut waiting = [&dweller.parents[..], &dweller.ancestors].concat();
            while let Some(id) = waiting.pop() {
                if let Some(elder) = self.get(id).filter(|_| !ancestors.contains(&id)) {
                    waiting.extend(elder.parents.iter().chain(&elder.ancestors));
                }
                ancestors.insert(id);
            }
            self.dwellers[index].ancestors = ancestors.into_iter().collect();
            let (id, parents) = (self.dwellers[index].id, self.dwellers[index].parents.clone());
            for &parent in parents.iter().filter_map(|parent| self.by_id.get(parent)) {
                self.dwellers[parent].children.push(id);
            }
        }
        for index in self.dwellers.indices() {
            if *self.dwellers[index].pregnancy > 0 && self.dwellers[index].childs_father.is_none() {
                self.note_father(index);
            }
        }
    }
}

impl Door {
    pub fn people_mut(&mut self) -> impl Iterator<Item = &mut Dweller> {
        self.visitors.iter_mut().map(|visitor| &mut visitor.person)
    }
}

impl Dweller {
    /// Takes out what the data lacks. It returns the items that no longer have a free slot.
    pub(crate) fn fit_to(&mut self, filter: &mut Filter) -> Vec<ItemId> {
        let data = filter.catalogue;
        self.skills.retain(|id, _| filter.has(data.known_skills(), id, 1));
        filter.clear(data.known_skills(), &mut self.studies);
        self.traits.retain(|id| filter.has(data.known_traits(), id, 1));
        self.past.take_if(|id| !filter.has(data.known_pasts(), id, 1));
        self.fit_life(filter);
        self.lacks.retain(|id, _| filter.has_resource(id));
        self.gear.retain(|id| filter.has(data.known_items(), id, 1));
        let mut slots = BTreeSet::new();
        self.gear.extract_if(.., |id| !slots.insert(data.items[&*id].slot)).collect()
    }

    /// Has them think again about what to do as soon as the game is loaded.
    pub(crate) fn interrupt(&mut self, tick: i64) {
        self.ends = tick;
    }

    /// Ends their job, bed and stay in any of the rooms that are `gone`.
    pub(crate) fn lose_rooms(&mut self, gone: &BTreeSet<RoomId>, tick: i64) {
        self.pinned &= self.job.is_none_or(|job| !gone.contains(&job));
        for room in [&mut self.job, &mut self.home, &mut self.room] {
            if room.take_if(|room| gone.contains(room)).is_some() {
                self.ends = tick;
            }
        }
    }
}

/// A visitor or a stranger has no ties here yet.
fn check_outsider(person: &Dweller, catalogue: &Catalogue, layout: Layout) -> Result<(), Flaw> {
    person.check(catalogue, layout)?;
    check_ties(person, &Roll::new(), &BTreeMap::new())
}

fn check_ties(person: &Dweller, roll: &Roll, rooms: &BTreeMap<RoomId, RoomId>) -> Result<(), Flaw> {
    for (key, room) in [("job", person.job), ("home", person.home), ("place", person.room)] {
        check_rule(key, room.is_none_or(|id| rooms.contains_key(&id)), "no room has this id")?;
    }
    check_rule("job", person.job.is_none() || !person.is_child(), "a child can't work")?;
    let mut tied = BTreeSet::new();
    for (key, ids) in [("friends", &person.friends), ("rivals", &person.rivals)] {
        for (index, id) in ids.iter().enumerate() {
            let is_other = *id != person.id && roll.contains_key(id);
            inside(key, check_rule(index, is_other, "no other dweller has this id"))?;
            inside(key, check_rule(index, tied.insert(id), TWICE))?;
        }
    }
    let is_mutual =
        |id| id != person.id && roll.get(&id).is_some_and(|other| other.partner == Some(person.id));
    check_rule(
        "partner",
        person.partner.is_none_or(is_mutual),
        "no other dweller with this id has them as a partner",
    )
}
