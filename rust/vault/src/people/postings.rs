//! When orders given in a pause bring the rooms and jobs back to how they were, everyone is put back
//! exactly. Otherwise taking somebody off a job and on again would call them in for an extra shift.

use std::collections::VecDeque;

use super::travel::Trip;
use crate::whole::Int;
use crate::{Activity, Command, Dweller, DwellerId, Grid, RoomId, Vault};

const MOST_REMEMBERED: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Posting {
    pub job: Option<RoomId>,
    night_shift: bool,
    home: Option<RoomId>,
}

/// Where somebody works and sleeps, and what they are doing.
#[derive(Debug, Clone)]
struct Placement {
    id: DwellerId,
    posting: Posting,
    activity: Activity,
    place: Option<RoomId>,
    spot: Int<0, 63>,
    trip: Trip,
    starts: i64,
    ends: i64,
}

/// How things stood before each order since time last ran, the latest last. It is not saved.
#[derive(Debug, Clone, Default)]
pub(crate) struct Pause(VecDeque<(Grid, Vec<Placement>)>);

impl Pause {
    pub fn forget(&mut self) {
        self.0.clear();
    }
}

impl Dweller {
    pub(crate) fn posting(&self) -> Posting {
        Posting { job: self.job, night_shift: self.night_shift, home: self.home }
    }

    /// Needs a `settle` after it.
    pub(crate) fn set_posting(&mut self, posting: Posting, tick: i64) {
        if posting != self.posting() {
            let Posting { job, night_shift, home } = posting;
            (self.job, self.night_shift, self.home, self.ends) = (job, night_shift, home, tick);
        }
    }
}

/// Whether it moves people about in a way that another command can reverse.
fn rearranges(command: &Command) -> bool {
    use Command::*;
    matches!(
        command,
        Build { .. } | Extend { .. } | Demolish { .. } | Upgrade { .. } | Replace { .. }
    ) || matches!(command, Move { .. } | Undo | Redo | Assign { .. } | Swap { .. })
}

impl Vault {
    /// Comes before each command.
    pub(crate) fn remember_placements(&mut self, command: &Command) {
        let place = |one: &Dweller| {
            let Dweller { id, activity, place, spot, trip, starts, ends, .. } = *one;
            Placement { id, posting: one.posting(), activity, place, spot, trip, starts, ends }
        };
        if rearranges(command) {
            self.pause.0.drain(..self.pause.0.len().saturating_sub(MOST_REMEMBERED));
            self.pause.0.push_back((self.grid.clone(), self.dwellers.iter().map(place).collect()));
        } else if matches!(
            command,
            Command::Staff
                | Command::SetOut { .. }
                | Command::Act { .. }
                | Command::HandOver
                | Command::Steer { .. }
                | Command::Recall { .. }
        ) || self.incident().is_some()
            || self.question().is_some()
        {
            // Somebody may be given another bed, or be sent out, into a fight or to a sickbed.
            self.pause.forget();
        }
    }

    /// Follows each command.
    pub(crate) fn restore_placements(&mut self, command: &Command) {
        // Two of one crew trade nothing but shifts, so those must be as they were too.
        let job = |id| self.dweller(id).map(|one| one.job);
        let is_swap =
            matches!(*command, Command::Swap { dweller, other } if job(dweller) == job(other));
        let is_as_before = |(grid, placements): &&(Grid, Vec<Placement>)| {
            let is_back = |(one, was): (&Dweller, &Placement)| {
                (one.id, one.job) == (was.id, was.posting.job)
                    && (!is_swap || one.night_shift == was.posting.night_shift)
            };
            *grid == self.grid
                && placements.len() == self.dwellers.len()
                && self.dwellers.iter().zip(placements).all(is_back)
        };
        let earlier = self.pause.0.iter().filter(|_| rearranges(command)).rfind(is_as_before);
        let Some((_, placements)) = earlier else { return };
        for (one, was) in self.dwellers.iter_mut().zip(placements) {
            one.set_posting(was.posting, self.tick);
            (one.activity, one.place, one.spot) = (was.activity, was.place, was.spot);
            (one.trip, one.starts, one.ends) = (was.trip, was.starts, was.ends);
        }
        self.recount();
    }
}
