//! Beds. Everyone keeps one, which was the nearest to their work that was free.

use index_vec::IndexVec;

use super::travel::nearest_host;
use super::{Dweller, People, Spot};
use crate::amount::Amount;
use crate::data::Activity;
use crate::index::RoomIndex;
use crate::rooms::{RoomState, RoomsView};

impl People {
    /// A child on the way has a bed kept for it. Below zero, some sleep on the floor.
    pub fn free_beds(&self, rooms: RoomsView) -> i64 {
        let expected = self.dwellers.iter().filter(|dweller| *dweller.pregnancy > 0).count();
        rooms.beds::<Amount>().whole() - (self.count() + expected) as i64
    }
}

/// Turns out those whose beds are gone, and gives the homeless any that are free.
pub(super) fn house_everyone(dwellers: &mut [Dweller], rooms: RoomsView) {
    let tick = rooms.world.tick;
    let beds = |state: &RoomState| {
        if state.gives.hosts == Some(Activity::Sleep) { state.gives.seats } else { 0 }
    };
    let mut free: IndexVec<RoomIndex, usize> = rooms.all().iter().map(beds).collect();
    for dweller in dwellers.iter_mut() {
        match dweller.home.map(|home| rooms.index_of(home)) {
            None => {}
            Some(Some(home)) if free[home] > 0 => free[home] -= 1,
            Some(_) => (dweller.home, dweller.ends) = (None, tick),
        }
    }
    let mut left: usize = free.iter().sum();
    // Workers choose first, since the others have nowhere that they need to be near.
    for has_job in [true, false] {
        for dweller in
            dwellers.iter_mut().filter(|one| one.home.is_none() && one.job.is_some() == has_job)
        {
            if left == 0 {
                return;
            }
            let from =
                dweller.workplace(rooms).map_or(dweller.trip.to, |job| Spot::middle_of(&job.room));
            let has_bed = |state: &RoomState| free[state.index] > 0;
            if let Some(home) = nearest_host(rooms, Activity::Sleep, from, i64::MAX, has_bed) {
                (free[home.index], left) = (free[home.index] - 1, left - 1);
                (dweller.home, dweller.ends) = (Some(home.room.id), tick);
            }
        }
    }
}
