//! Who works where.

use index_vec::{IndexVec, index_vec};

use super::effort::effort_at;
use super::homes::house_everyone;
use super::shifts::{share_shifts, suits_night};
use super::travel::Trip;
use super::{Dweller, Lift, Motion, People, Spot};
use crate::cell::Cell;
use crate::data::Activity;
use crate::event::Event;
use crate::grid::{Grid, Tile};
use crate::id::{DwellerId, RoomId, SkillId};
use crate::index::RoomIndex;
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::rooms::{RoomState, RoomsView};

/// Who had a job, in which room, and whether they were pinned to it.
pub(crate) type Post = (DwellerId, RoomId, bool);

impl People {
    /// `crew_size` counts a room's crew, which is quick for a caller that has the cache.
    pub(super) fn check_assign(
        &self,
        id: DwellerId,
        room: Option<RoomId>,
        rooms: RoomsView,
        crew_size: impl Fn(&RoomState) -> usize,
    ) -> Result<(), Refusal> {
        let dweller = self.find_adult(id)?;
        match room.map(|room| rooms.get(room).ok_or(Refusal::NoRoom)).transpose()? {
            Some(state) if state.jobs == 0 => Err(Refusal::NoJobs),
            Some(state) if dweller.job != room && crew_size(state) >= state.jobs => {
                Err(Refusal::RoomFull)
            }
            _ => Ok(()),
        }
    }

    pub fn assign(
        &mut self,
        id: DwellerId,
        room: Option<RoomId>,
        rooms: RoomsView,
        out: &mut Outbox,
    ) {
        self.change(id, out, |one| give_job_by_hand(one, room, rooms));
        self.settle(rooms, out);
    }

    pub fn swap(&mut self, pair: [DwellerId; 2], rooms: RoomsView, out: &mut Outbox) {
        let posts =
            pair.map(|id| self.get(id).map_or((None, false), |one| (one.job, one.night_shift)));
        for (id, (job, night_shift)) in pair.into_iter().zip(posts.into_iter().rev()) {
            self.change(id, out, |one| {
                give_job_by_hand(one, job, rooms);
                // Two of one crew keep the room, but must still think again about the hour.
                (one.night_shift, one.ends) = (night_shift, rooms.world.tick);
            });
        }
        self.settle(rooms, out);
    }

    pub fn pin(&mut self, id: DwellerId, pinned: bool, out: &mut Outbox) {
        self.change(id, out, |one| one.pinned = pinned);
    }

    pub fn study(&mut self, id: DwellerId, skill: SkillId, out: &mut Outbox) {
        self.change(id, out, |one| one.studies = Some(skill));
    }

    /// Gives these dwellers these jobs, as automatic staffing has planned.
    pub fn restaff(
        &mut self,
        jobs: &[(DwellerId, Option<RoomId>)],
        rooms: RoomsView,
        out: &mut Outbox,
    ) {
        let mut moved = 0;
        for &(id, job) in jobs {
            if self.get(id).is_some_and(|one| one.job != job) {
                self.change(id, out, |one| give_job(one, job, rooms));
                moved += 1;
            }
        }
        if moved > 0 {
            // Beds are dealt afresh, or a reshuffle would leave people sleeping far from their work.
            // Those asleep keep theirs, or each press would march the night shift through the vault.
            let awake = self.dwellers.iter_mut().filter(|one| one.activity != Activity::Sleep);
            awake.for_each(|dweller| dweller.home = None);
            self.settle(rooms, out);
        }
        out.emit(Event::Staffed { moved });
    }

    pub fn posts(&self) -> Vec<Post> {
        self.dwellers.iter().filter_map(|one| Some((one.id, one.job?, one.pinned))).collect()
    }

    /// Those of `posts` whose holders are still here, and no longer have them.
    pub fn lost_posts(&self, mut posts: Vec<Post>) -> Vec<Post> {
        posts.retain(|&(id, job, _)| self.get(id).is_some_and(|one| one.job != Some(job)));
        posts
    }

    /// Returns people to their old jobs where there is space, unless they have other work by now.
    pub fn give_jobs_back(&mut self, posts: &[Post], rooms: RoomsView, out: &mut Outbox) {
        for &(id, room, pinned) in posts {
            let kind = |room| rooms.grid().room(room).map(|room| &room.kind);
            let is_free = |one: &Dweller| one.job.is_none_or(|job| kind(job) == kind(room));
            let crew_size =
                |_: &RoomState| self.dwellers.iter().filter(|one| one.job == Some(room)).count();
            if self.check_assign(id, Some(room), rooms, crew_size).is_ok()
                && self.get(id).is_some_and(is_free)
            {
                self.change(id, out, |one| {
                    give_job(one, Some(room), rooms);
                    one.pinned = pinned;
                });
                self.settle(rooms, out);
            }
        }
    }

    /// After construction, moves each job, bed and seat to the room that has taken the old one's place.
    pub fn follow_rooms(
        &mut self,
        old: &Grid,
        moves: &[(Cell, Cell)],
        rooms: RoomsView,
        out: &mut Outbox,
    ) {
        let is_changed = |id: &RoomId| old.room(*id) != rooms.grid().room(*id);
        let mut crews: IndexVec<RoomIndex, usize> = index_vec![0; rooms.all().len()];
        let kept = self.dwellers.iter().filter_map(|one| one.job).filter(|job| !is_changed(job));
        kept.filter_map(|job| rooms.index_of(job)).for_each(|job| crews[job] += 1);

        let is_concerned =
            |one: &&mut Dweller| [one.job, one.home, one.room].iter().flatten().any(is_changed);
        let mut concerned: Vec<_> = self.dwellers.iter_mut().filter(is_concerned).collect();
        // Where there are now fewer jobs, the pinned and then the best keep theirs.
        concerned.sort_by_cached_key(|one| {
            (
                !one.pinned,
                -one.workplace(rooms).map_or(0, |job| effort_at(rooms.world, one, job, &[])),
            )
        });
        for dweller in concerned {
            if let Some(job) = dweller.job.filter(is_changed) {
                let heir = heirs(job, old, moves, rooms)
                    .into_iter()
                    .find(|heir| crews[heir.index] < heir.jobs);
                heir.iter().for_each(|heir| crews[heir.index] += 1);
                dweller.job = heir.map(|heir| heir.room.id);
                dweller.pinned &= heir.is_some();
            }
            for room in [&mut dweller.home, &mut dweller.room] {
                if let Some(id) = room.filter(is_changed) {
                    *room = heirs(id, old, moves, rooms).first().map(|heir| heir.room.id);
                }
            }
            dweller.ends = rooms.world.tick;
        }
        self.dwellers.iter_mut().for_each(|dweller| dig_out(dweller, rooms));
        self.settle(rooms, out);
    }

    /// Makes jobs, shifts and beds fit the rooms. Where they already do, it changes nothing.
    pub fn settle(&mut self, rooms: RoomsView, out: &mut Outbox) {
        let tick = rooms.world.tick;
        let mut crews: IndexVec<RoomIndex, Vec<_>> = index_vec![Vec::new(); rooms.all().len()];
        for (index, dweller) in self.dwellers.iter_mut_enumerated() {
            match dweller.job.map(|job| rooms.get(job)) {
                None => {}
                Some(Some(job)) if crews[job.index].len() < job.jobs => {
                    crews[job.index].push(index)
                }
                Some(_) => (dweller.job, dweller.pinned, dweller.ends) = (None, false, tick),
            }
            if dweller.job.is_none() && dweller.night_shift {
                (dweller.night_shift, dweller.ends) = (false, tick);
            }
        }
        share_shifts(&mut self.dwellers, crews, rooms);
        house_everyone(&mut self.dwellers.raw, rooms);
        out.dirty.crews = true;
    }
}

/// A student is pinned for as long as they study, or `Staff` would send them back to work.
fn give_job_by_hand(dweller: &mut Dweller, job: Option<RoomId>, rooms: RoomsView) {
    let teaches = |job: Option<RoomId>| {
        job.and_then(|job| rooms.get(job)).is_some_and(|job| job.gives.training.is_some())
    };
    if teaches(job) || teaches(dweller.job) {
        dweller.pinned = teaches(job);
    }
    give_job(dweller, job, rooms);
}

fn give_job(dweller: &mut Dweller, job: Option<RoomId>, rooms: RoomsView) {
    if dweller.job != job {
        let state = job.and_then(|job| rooms.get(job));
        dweller.night_shift = state.is_some_and(|job| suits_night(rooms.world, dweller, job));
        // They look for a bed near the new job. The old one is among the choices.
        (dweller.job, dweller.home, dweller.ends) = (job, None, rooms.world.tick);
    }
}

/// The rooms of the same kind or a neighbouring tier that stand where a room of `old` stood or went.
fn heirs<'a>(
    id: RoomId,
    old: &Grid,
    moves: &[(Cell, Cell)],
    rooms: RoomsView<'a>,
) -> Vec<&'a RoomState> {
    let Some(was) = old.room(id) else { return Vec::new() };
    let moved = moves.iter().find(|(from, _)| was.contains(*from)).map(|(_, to)| *to);
    let there = moved.into_iter().chain(was.cells()).filter_map(|cell| rooms.at(cell));
    let is_tier = |low, high| rooms.world.catalogue.successor(low) == Some(high);
    let is_alike = |now: &&'a RoomState| {
        let kind = &now.room.kind;
        *kind == was.kind || is_tier(&was.kind, kind) || is_tier(kind, &was.kind)
    };
    rooms.get(id).into_iter().chain(there).filter(is_alike).collect()
}

/// An undo can put rock back where somebody is, or is going. They are taken to the lift.
fn dig_out(dweller: &mut Dweller, rooms: RoomsView) {
    let (grid, tick) = (rooms.grid(), rooms.world.tick);
    let position = Lift::of(rooms).position(&dweller.trip, tick);
    let is_rock = |spot: Spot| grid.tile(spot.cell()) == Some(Tile::Rock);
    if is_rock(position.spot()) || position.motion == Motion::Riding && is_rock(dweller.trip.to) {
        let landing = Spot::landing(grid.layout(), dweller.trip.to.floor, dweller.id.0.into());
        dweller.trip = Trip::staying(landing, tick);
    }
    if is_rock(dweller.trip.to) || dweller.trip.tick == tick {
        dweller.ends = tick;
    }
}
