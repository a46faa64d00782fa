//! What the fields, such as warmth and air, do to a dweller. Half of it is felt at home, and half at work.

use index_vec::IndexVec;

use super::{Dweller, People};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::{Activity, Field};
use crate::id::{DwellerId, FieldId};
use crate::index::RoomIndex;
use crate::outbox::Outbox;
use crate::rooms::{RoomState, RoomsView};
use crate::sum::{Tally, Why};

/// Each field's value in each half of a dweller's day. Those with no bed sleep at the top of the shaft,
/// and those with no job stay at home.
fn values<'a>(
    dweller: &Dweller,
    rooms: RoomsView<'a>,
) -> impl Iterator<Item = (&'a FieldId, &'a Field, i64)> + use<'a> {
    let (home, is_away) = (dweller.home.and_then(|home| rooms.get(home)), dweller.is_away);
    let places = [home, dweller.workplace(rooms).or(home)];
    rooms.fields().felt().filter(move |_| !is_away).flat_map(move |map| {
        let (id, field) = map.entry(rooms.world);
        let landing = Cell::new(rooms.grid().layout().shaft_column, 0);
        places.map(|place| {
            (id, field, place.map_or_else(|| map.at(landing), |one| map.in_room(&one.room)))
        })
    })
}

/// The rooms' states already tell of most dwellers that no field costs them anything, which is quicker.
fn is_spared(dweller: &Dweller, rooms: RoomsView) -> bool {
    let is_mild = |room: &RoomState| room.hardship == Default::default();
    dweller.home.and_then(|home| rooms.get(home)).is_some_and(is_mild)
        && dweller.workplace(rooms).is_none_or(is_mild)
}

/// How far one field is outside the dwellers' band, in each half of their day.
pub(super) fn excesses(
    dweller: &Dweller,
    id: &FieldId,
    rooms: RoomsView,
) -> impl Iterator<Item = i64> {
    let own = values(dweller, rooms).filter(move |one| one.0 == id);
    own.map(|(_, field, value)| field.band.excess(value))
}

pub(super) fn add_discomfort(sum: &mut impl Tally, dweller: &Dweller, rooms: RoomsView) {
    if is_spared(dweller, rooms) {
        return;
    }
    for (_, field, value) in values(dweller, rooms) {
        let excess = field.band.excess(value);
        sum.add_for(Why::Named, field.trouble(excess), -field.mood * excess.abs() / 2);
    }
}

pub(super) fn add_harm(sum: &mut impl Tally, dweller: &Dweller, rooms: RoomsView) {
    for (_, field, value) in values(dweller, rooms) {
        sum.add_for(Why::Named, field.trouble(field.band.excess(value)), -field.harm_at(value) / 2);
    }
}

/// What one field does to a dweller.
pub(crate) struct Harm<'a> {
    pub field: &'a FieldId,
    /// The health that they lose in a day.
    pub amount: Amount,
    /// In the worse half of their day, the field is above their band.
    pub is_too_high: bool,
}

/// The field that does a dweller the most harm.
pub(crate) fn worst_harm<'a>(dweller: &Dweller, rooms: RoomsView<'a>) -> Option<Harm<'a>> {
    if is_spared(dweller, rooms) {
        return None;
    }
    let harm_of = |(id, field): (&'a FieldId, &Field)| {
        let own = || values(dweller, rooms).filter(|one| one.0 == id).map(|one| one.2);
        let worst = own().map(|value| field.band.excess(value)).max_by_key(|excess| excess.abs());
        let amount = own().map(|value| field.harm_at(value) / 2).sum();
        Harm { field: id, amount, is_too_high: worst > Some(0) }
    };
    let harms = rooms.fields().felt().map(|map| harm_of(map.entry(rooms.world)));
    harms.filter(|one| one.amount.is_positive()).max_by_key(|one| one.amount)
}

/// Tells whether every field is within the dwellers' band, both at home and at work.
pub(crate) fn is_comfortable(dweller: &Dweller, rooms: RoomsView) -> bool {
    values(dweller, rooms).all(|(_, field, value)| field.band.excess(value) == 0)
}

impl People {
    pub fn swap_beds(&mut self, pair: [DwellerId; 2], rooms: RoomsView, out: &mut Outbox) {
        let homes = pair.map(|id| self.get(id).and_then(|one| one.home));
        for (id, home) in pair.into_iter().zip(homes.into_iter().rev()) {
            self.change(id, out, |one| (one.home, one.ends) = (home, rooms.world.tick));
        }
    }

    /// Those who sleep in a cold or airless room move to the best bed that is free, if it is better.
    pub fn seek_better_beds(&mut self, rooms: RoomsView, out: &mut Outbox) {
        let homes = || rooms.hosting(Activity::Sleep).iter().map(|&index| rooms.state(index));
        if homes().all(|home| home.hardship == Default::default()) {
            return;
        }
        let mut free: IndexVec<RoomIndex, usize> =
            rooms.all().iter().map(|one| one.gives.seats).collect();
        let home_of = |dweller: &Dweller| rooms.get(dweller.home?);
        for home in self.dwellers.iter().filter_map(home_of) {
            free[home.index] = free[home.index].saturating_sub(1);
        }
        for dweller in &mut self.dwellers {
            let Some(old) = home_of(dweller).filter(|old| old.hardship != Default::default())
            else {
                continue;
            };
            let best = homes().filter(|home| free[home.index] > 0).min_by_key(|home| home.hardship);
            if let Some(new) = best.filter(|new| new.hardship.is_better_than(old.hardship)) {
                free[new.index] -= 1;
                free[old.index] += 1;
                (dweller.home, dweller.ends) = (Some(new.room.id), rooms.world.tick);
                out.dirty.crews = true;
            }
        }
    }
}
