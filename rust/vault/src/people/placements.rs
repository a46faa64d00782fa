//! When commands given in a pause bring the rooms and jobs back to how they were, everyone is put back
//! exactly. Otherwise taking somebody off a job and on again would call them in for an extra shift.

use std::collections::VecDeque;

use gworld_basics::whole::Int;

use super::travel::Trip;
use super::{Dweller, People};
use crate::command::Command;
use crate::data::Activity;
use crate::grid::Grid;
use crate::id::{DwellerId, RoomId};
use crate::outbox::Outbox;
use crate::rooms::RoomsView;

const MOST_REMEMBERED: usize = 100;

/// Where somebody works and sleeps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Posting {
    job: Option<RoomId>,
    night_shift: bool,
    home: Option<RoomId>,
}

impl Posting {
    fn of(dweller: &Dweller) -> Self {
        Self { job: dweller.job, night_shift: dweller.night_shift, home: dweller.home }
    }

    fn give_to(self, one: &mut Dweller, tick: i64) {
        if self != Self::of(one) {
            (one.job, one.night_shift, one.home, one.ends) =
                (self.job, self.night_shift, self.home, tick);
        }
    }
}

impl People {
    pub fn postings(&self) -> Vec<(DwellerId, Posting)> {
        self.dwellers.iter().map(|one| (one.id, Posting::of(one))).collect()
    }

    pub fn has_posting(&self, id: DwellerId, posting: Posting) -> bool {
        self.get(id).is_some_and(|one| Posting::of(one) == posting)
    }

    /// Those who have their old jobs get their old shifts and beds back too.
    pub fn restore_postings(
        &mut self,
        postings: &[(DwellerId, Posting)],
        rooms: RoomsView,
        out: &mut Outbox,
    ) {
        for &(id, posting) in postings {
            if self.get(id).is_some_and(|one| one.job == posting.job) {
                self.change(id, out, |one| posting.give_to(one, rooms.world.tick));
            }
        }
        self.settle(rooms, out);
    }
}

/// A dweller's posting, and what they are doing.
#[derive(Debug, Clone)]
struct Placement {
    id: DwellerId,
    posting: Posting,
    activity: Activity,
    room: Option<RoomId>,
    spot: Int<0, 63>,
    trip: Trip,
    starts: i64,
    ends: i64,
}

/// How things stood before each command since time last ran, the latest last. It is not saved.
#[derive(Debug, Clone, Default)]
pub(crate) struct PlacementLog(VecDeque<(Grid, Vec<Placement>)>);

impl PlacementLog {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn remember(&mut self, grid: &Grid, people: &People) {
        let placement = |one: &Dweller| {
            let Dweller { id, activity, room, spot, trip, starts, ends, .. } = *one;
            Placement { id, posting: Posting::of(one), activity, room, spot, trip, starts, ends }
        };
        self.0.drain(..self.0.len().saturating_sub(MOST_REMEMBERED));
        self.0.push_back((grid.clone(), people.dwellers.iter().map(placement).collect()));
    }

    /// Puts everyone back if, after `command`, the rooms and jobs are as they once were.
    pub fn restore(
        &self,
        command: &Command,
        grid: &Grid,
        people: &mut People,
        tick: i64,
        out: &mut Outbox,
    ) {
        // Two of one crew trade nothing but shifts, so those must be as they were too.
        let job = |id| people.get(id).map(|one| one.job);
        let swaps_shifts =
            matches!(*command, Command::Swap { dweller, other } if job(dweller) == job(other));
        let is_back = |(one, was): (&Dweller, &Placement)| {
            (one.id, one.job) == (was.id, was.posting.job)
                && (!swaps_shifts || one.night_shift == was.posting.night_shift)
        };
        let is_as_before = |(old, placements): &&(Grid, Vec<Placement>)| {
            old == grid
                && placements.len() == people.count()
                && people.dwellers.iter().zip(placements).all(is_back)
        };
        let Some((_, placements)) = self.0.iter().rfind(is_as_before) else { return };
        for (one, was) in people.dwellers.iter_mut().zip(placements) {
            was.posting.give_to(one, tick);
            (one.activity, one.room, one.spot) = (was.activity, was.room, was.spot);
            (one.trip, one.starts, one.ends) = (was.trip, was.starts, was.ends);
        }
        out.dirty.crews = true;
    }
}
