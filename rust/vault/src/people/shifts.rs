//! Splitting crews between the day and the night.

use index_vec::IndexVec;

use super::Dweller;
use super::routine::{shift_hour, ticks_since};
use crate::index::{DwellerIndex, RoomIndex};
use crate::rooms::{RoomState, RoomsView};
use crate::world::World;

/// Somebody joins the shift that is on, so that a command shows at once, unless it would overwork them.
pub(super) fn suits_night(world: &World, dweller: &Dweller, job: &RoomState) -> bool {
    let (rules, time) = (&world.rules().routine, &world.rules().time);
    let since = ticks_since(world, shift_hour(world, Some(job), false));
    let hours_gone = since % (time.day() / 2) / time.hour();
    let is_rested = dweller.fatigue.whole() < hours_gone + *rules.stagger;
    (since >= time.day() / 2) == is_rested
}

/// Splits each crew evenly. Odd ones out take turns among the rooms that use the same skill.
pub(super) fn share_shifts(
    dwellers: &mut IndexVec<DwellerIndex, Dweller>,
    crews: IndexVec<RoomIndex, Vec<DwellerIndex>>,
    rooms: RoomsView,
) {
    let world = rooms.world;
    let mut night_lead = vec![0_i64; world.catalogue.skills.len() + 1];
    for (state, mut crew) in rooms.all().iter().zip(crews) {
        let lead = &mut night_lead[state.occupation(world)];
        let mut nights = crew.iter().filter(|&&index| dwellers[index].night_shift).count();
        let odd_one_by_night = if *lead == 0 { nights * 2 > crew.len() } else { *lead < 0 };
        let wanted = (crew.len() + usize::from(odd_one_by_night)) / 2;
        *lead += 2 * wanted as i64 - crew.len() as i64;

        // Whoever it suits changes shift first, and then whoever has just been given the job.
        crew.sort_by_key(|&index| {
            let dweller = &dwellers[index];
            (suits_night(world, dweller, state) == dweller.night_shift, dweller.ends > world.tick)
        });
        for index in crew {
            let dweller = &mut dwellers[index];
            if nights != wanted && dweller.night_shift == (nights > wanted) {
                nights = if dweller.night_shift { nights - 1 } else { nights + 1 };
                (dweller.night_shift, dweller.ends) = (!dweller.night_shift, world.tick);
            }
        }
    }
}
