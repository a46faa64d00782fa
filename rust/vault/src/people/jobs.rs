//! Who works where, and on which shift.

use super::travel::{Motion, Spot, Trip};
use crate::data::SkillId;
use crate::{Cell, DwellerId, Grid, Refusal, RoomId, Tile, Vault};

impl Vault {
    pub(crate) fn check_assign(
        &self,
        id: DwellerId,
        room: Option<RoomId>,
    ) -> Result<usize, Refusal> {
        let index = self.adult(id)?;
        match room.map(|room| self.station(room).ok_or(Refusal::NoRoom)).transpose()? {
            Some(station) if station.jobs == 0 => Err(Refusal::NoJobs),
            Some(station) if station.crew.len() >= station.jobs && !station.crew.contains(&id) => {
                Err(Refusal::RoomFull)
            }
            _ => Ok(index),
        }
    }

    pub(crate) fn check_study(&self, id: DwellerId, skill: &SkillId) -> Result<usize, Refusal> {
        let index = self.adult(id)?;
        self.catalogue.skills.contains_key(skill).then_some(index).ok_or(Refusal::UnknownSkill)
    }

    pub(crate) fn assign(&mut self, id: DwellerId, room: Option<RoomId>) -> Result<(), Refusal> {
        self.give_job_by_hand(self.check_assign(id, room)?, room);
        self.settle();
        Ok(())
    }

    pub(crate) fn swap(&mut self, one: DwellerId, other: DwellerId) -> Result<(), Refusal> {
        let pair = [self.adult(one)?, self.adult(other)?];
        let posts = pair.map(|index| (self.dwellers[index].job, self.dwellers[index].night_shift));
        for (index, (job, night_shift)) in pair.into_iter().zip(posts.into_iter().rev()) {
            self.give_job_by_hand(index, job);
            // Two of one crew keep the room, but must still think again about the hour.
            let dweller = &mut self.dwellers[index];
            (dweller.night_shift, dweller.ends) = (night_shift, self.tick);
        }
        self.settle();
        Ok(())
    }

    /// A student is pinned for as long as they study, or `Staff` would send them back to work.
    fn give_job_by_hand(&mut self, index: usize, job: Option<RoomId>) {
        let teaches = |job: Option<RoomId>| {
            job.and_then(|job| self.station(job))
                .is_some_and(|job| self.kind_of(job).training.is_some())
        };
        if teaches(job) || teaches(self.dwellers[index].job) {
            self.dwellers[index].pinned = teaches(job);
        }
        self.give_job(index, job);
    }

    /// Needs a `settle` after it.
    pub(crate) fn give_job(&mut self, index: usize, job: Option<RoomId>) {
        if self.dwellers[index].job == job {
            return;
        }
        let station = job.and_then(|job| self.station(job));
        let night_shift = station.is_some_and(|job| self.suits_night(&self.dwellers[index], job));
        let dweller = &mut self.dwellers[index];
        (dweller.job, dweller.night_shift, dweller.ends) = (job, night_shift, self.tick);
        // They look for a bed near the new job. The old one is among the choices.
        dweller.home = None;
    }

    /// After works, moves each job, bed and seat to the room that has taken its room's place.
    pub(crate) fn follow_rooms(&mut self, old: &Grid, moves: &[(Cell, Cell)]) {
        let heirs = |id: RoomId| -> Vec<usize> {
            let Some(was) = old.room(id) else { return Vec::new() };
            let moved = moves.iter().find(|(from, _)| was.contains(*from)).map(|(_, to)| *to);
            let cells = moved.into_iter().chain(was.cells());
            let rooms = self
                .grid
                .room(id)
                .into_iter()
                .chain(cells.filter_map(|cell| self.grid.room_at(cell)));
            let tier = |low, high| self.catalogue.successor(low) == Some(high);
            let alike = rooms.filter(|now| {
                now.kind == was.kind || tier(&was.kind, &now.kind) || tier(&now.kind, &was.kind)
            });
            alike.filter_map(|room| self.stations.index(room.id)).collect()
        };
        let is_changed = |id: &RoomId| old.room(*id) != self.grid.room(*id);
        let mut crews = vec![0; self.stations.all.len()];
        for job in
            self.dwellers.iter().filter_map(|dweller| dweller.job).filter(|job| !is_changed(job))
        {
            self.stations.index(job).into_iter().for_each(|at| crews[at] += 1);
        }
        // Where places are fewer, the pinned and then the best keep theirs.
        let mut order: Vec<_> = (0..self.dwellers.len()).collect();
        order.sort_by_key(|&index| {
            (!self.dwellers[index].pinned, -self.dwellers[index].post.map_or(0, |post| post.1))
        });

        let mut changes = Vec::new();
        for index in order {
            let dweller = &self.dwellers[index];
            let mut rooms = [dweller.job, dweller.home, dweller.place];
            if !rooms.iter().flatten().any(is_changed) {
                continue;
            }
            for (which, room) in rooms
                .iter_mut()
                .enumerate()
                .filter(|(_, room)| room.as_ref().is_some_and(is_changed))
            {
                let mut heirs = room.map(heirs).unwrap_or_default().into_iter();
                let heir = heirs.find(|&at| which != 0 || crews[at] < self.stations.all[at].jobs);
                heir.filter(|_| which == 0).into_iter().for_each(|at| crews[at] += 1);
                *room = heir.map(|at| self.stations.all[at].room.id);
            }
            changes.push((index, rooms));
        }
        for (index, [job, home, place]) in changes {
            let dweller = &mut self.dwellers[index];
            dweller.pinned &= job.is_some() == dweller.job.is_some();
            (dweller.job, dweller.home, dweller.place, dweller.ends) =
                (job, home, place, self.tick);
        }
        self.dig_out();
        self.settle();
    }

    /// An undo can put rock back where somebody is, or is going. They are taken to the lift.
    fn dig_out(&mut self) {
        let (lift, layout) = (self.lift(), self.grid.layout());
        for dweller in &mut self.dwellers {
            let position = lift.position(&dweller.trip, self.tick);
            let is_rock = |spot: Spot| self.grid.tile(spot.cell()) == Some(Tile::Rock);
            if is_rock(position.spot())
                || position.motion == Motion::Riding && is_rock(dweller.trip.to)
            {
                let landing = Spot::landing(layout, dweller.trip.to.floor, dweller.id.0.into());
                dweller.trip = Trip::staying(landing, self.tick);
            }
            if is_rock(dweller.trip.to) || dweller.trip.tick == self.tick {
                dweller.ends = self.tick;
            }
        }
    }

    /// Returns those whom undone works had displaced, unless they have been given other work since.
    pub(crate) fn give_jobs_back(&mut self, jobs: &[(DwellerId, RoomId, bool)]) {
        for &(id, room, pinned) in jobs {
            let kind = |room| self.grid.room(room).map(|room| &room.kind);
            let is_free =
                |index: &usize| self.dwellers[*index].job.is_none_or(|job| kind(job) == kind(room));
            if let Some(index) = self.check_assign(id, Some(room)).ok().filter(is_free) {
                self.give_job(index, Some(room));
                self.dwellers[index].pinned = pinned;
                self.settle();
            }
        }
    }

    /// Makes jobs, shifts and beds fit the rooms. Where they already do, it changes nothing.
    pub(crate) fn settle(&mut self) {
        let mut crews = vec![Vec::new(); self.stations.all.len()];
        for (index, dweller) in self.dwellers.iter_mut().enumerate() {
            match dweller.job.map(|job| self.stations.index(job)) {
                None => {}
                Some(Some(at)) if crews[at].len() < self.stations.all[at].jobs => {
                    crews[at].push(index)
                }
                Some(_) => (dweller.job, dweller.pinned, dweller.ends) = (None, false, self.tick),
            }
            if dweller.job.is_none() && dweller.night_shift {
                (dweller.night_shift, dweller.ends) = (false, self.tick);
            }
        }
        self.share_shifts(&crews);
        self.house_everyone();
        self.recount();
    }

    /// Splits each crew between day and night, and the odd ones out within each trade.
    fn share_shifts(&mut self, crews: &[Vec<usize>]) {
        let mut night_lead = vec![0_i64; self.catalogue.skills.len() + 1];
        for (at, crew) in crews.iter().enumerate() {
            let lead = &mut night_lead[self.stations.all[at].trade];
            let mut nights = crew.iter().filter(|&&index| self.dwellers[index].night_shift).count();
            let odd_one_by_night = if *lead == 0 { nights * 2 > crew.len() } else { *lead < 0 };
            let wanted = (crew.len() + usize::from(odd_one_by_night)) / 2;
            *lead += 2 * wanted as i64 - crew.len() as i64;

            // Whoever it suits changes shift first, and then whoever has just been given the job.
            let mut crew = crew.clone();
            crew.sort_by_key(|&index| {
                let dweller = &self.dwellers[index];
                let suits =
                    self.suits_night(dweller, &self.stations.all[at]) == dweller.night_shift;
                (suits, dweller.ends > self.tick)
            });
            for index in crew {
                let dweller = &mut self.dwellers[index];
                if nights != wanted && dweller.night_shift == (nights > wanted) {
                    nights = if dweller.night_shift { nights - 1 } else { nights + 1 };
                    (dweller.night_shift, dweller.ends) = (!dweller.night_shift, self.tick);
                }
            }
        }
    }
}
