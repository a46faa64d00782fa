//! Holding a save's people to the rules of play.

use std::collections::{BTreeMap, BTreeSet};

use super::Snapshot;
use crate::flaw::{Flaw, Problem, TWICE, check_rule, inside};
use crate::{Catalogue, Dweller, DwellerId, Grid, Layout, RoomId};

type Roll<'a> = BTreeMap<DwellerId, &'a Dweller>;

impl Snapshot {
    /// The dwellers in order of id, in the rooms of `grid`.
    pub(super) fn checked_dwellers(
        &self,
        catalogue: &Catalogue,
        grid: &Grid,
    ) -> Result<Vec<Dweller>, Flaw> {
        let heirs: BTreeMap<_, _> =
            self.rooms.iter().filter_map(|room| Some((room.id?, room.heir(grid)?.id))).collect();
        // Ids come first, or one that is repeated would be blamed on whoever refers to it.
        let mut roll = Roll::new();
        for (index, dweller) in self.dwellers.iter().enumerate() {
            if roll.insert(dweller.id, dweller).is_some() {
                return Err(Problem::DuplicateId.at("id").inside(index).inside("dwellers"));
            }
        }
        let mut ids: BTreeSet<_> = roll.keys().collect();
        for (index, dweller) in self.dwellers.iter().enumerate() {
            inside("dwellers", inside(index, dweller.check(catalogue, grid.layout())))?;
            inside("dwellers", inside(index, check_ties(dweller, &roll, &heirs)))?;
        }
        for (index, visitor) in self.door.visitors.iter().enumerate() {
            let verdict = match ids.insert(&visitor.person.id) {
                true => check_outsider(&visitor.person, catalogue, grid.layout()),
                false => Err(Problem::DuplicateId.at("id")),
            };
            inside("door", inside("visitors", inside(index, inside("person", verdict))))?;
        }

        let restore = |mut dweller: Dweller| {
            for room in [&mut dweller.job, &mut dweller.home, &mut dweller.place] {
                *room = room.and_then(|id| heirs.get(&id).copied());
            }
            dweller.align(catalogue);
            // The expeditions say who is.
            dweller.is_away = false;
            dweller
        };
        Ok(roll.into_values().cloned().map(restore).collect())
    }
}

/// A visitor or a stranger has no ties here yet.
pub(super) fn check_outsider(
    person: &Dweller,
    catalogue: &Catalogue,
    layout: Layout,
) -> Result<(), Flaw> {
    person.check(catalogue, layout)?;
    check_ties(person, &Roll::new(), &BTreeMap::new())
}

fn check_ties(person: &Dweller, roll: &Roll, rooms: &BTreeMap<RoomId, RoomId>) -> Result<(), Flaw> {
    for (key, room) in [("job", person.job), ("home", person.home), ("place", person.place)] {
        check_rule(key, room.is_none_or(|id| rooms.contains_key(&id)), "no room has this id")?;
    }
    check_rule("job", person.job.is_none() || !person.is_child(), "a child can't work")?;
    let mut friends = BTreeSet::new();
    for (index, id) in person.friends.iter().enumerate() {
        let is_other = *id != person.id && roll.contains_key(id);
        inside("friends", check_rule(index, is_other, "no other dweller has this id"))?;
        inside("friends", check_rule(index, friends.insert(id), TWICE))?;
    }
    let is_mutual =
        |id| id != person.id && roll.get(&id).is_some_and(|other| other.partner == Some(person.id));
    check_rule(
        "partner",
        person.partner.is_none_or(is_mutual),
        "no other dweller with this id has them as a partner",
    )
}
