//! A dweller's day: a shift, a meal, leisure and sleep, and the room for each.

use gworld_basics::whole::Int;

use super::travel::Trip;
use super::travel::{SURFACE, nearest_host};
use super::{Crews, Dweller, Lift, Motion, People, Spot};
use crate::cell::Cell;
use crate::data::Activity;
use crate::id::{DwellerId, RoomId};
use crate::outbox::Outbox;
use crate::rooms::{RoomState, RoomsView};
use crate::time::HOURS;
use crate::world::World;

/// The hour at which a shift begins. It differs by skill, so that the whole vault isn't on the move at once.
pub(super) fn shift_hour(world: &World, job: Option<&RoomState>, is_night: bool) -> i64 {
    let rules = &world.rules().routine;
    let stagger = job.map_or(0, |job| job.occupation(world) as i64 % *rules.stagger);
    (*rules.shift_starts + stagger + if is_night { HOURS / 2 } else { 0 }) % HOURS
}

/// The ticks since the clock last showed this hour.
pub(super) fn ticks_since(world: &World, hour: i64) -> i64 {
    let time = &world.rules().time;
    (time.since_midnight(world.tick) - hour * time.hour()).rem_euclid(time.day())
}

impl People {
    /// Sends on whoever has come to the end of an activity. `fight_of` gives the cell at which a dweller
    /// has been called to fight. Each takes a seat that the next must know of, so `crews` is kept up as it goes.
    pub fn follow_routines(
        &mut self,
        rooms: RoomsView,
        crews: &mut Crews,
        fight_of: impl Fn(DwellerId) -> Option<Cell>,
    ) {
        for index in self.dwellers.indices() {
            if crews.figures[index].ends <= rooms.world.tick {
                let dweller = &mut self.dwellers[index];
                start_next_activity(dweller, fight_of(dweller.id), rooms, crews);
                crews.figures[index].follow_activity(dweller);
            }
        }
    }

    /// Makes those who match think again about what to do, without waiting for their activity to end.
    pub fn interrupt(
        &mut self,
        is_concerned: impl Fn(&Dweller) -> bool,
        world: &World,
        out: &mut Outbox,
    ) {
        for (index, dweller) in
            self.dwellers.iter_mut_enumerated().filter(|one| is_concerned(one.1))
        {
            dweller.ends = world.tick;
            out.dirty.dwellers.push(index);
        }
    }
}

fn start_next_activity(
    dweller: &mut Dweller,
    fight: Option<Cell>,
    rooms: RoomsView,
    crews: &mut Crews,
) {
    let (lift, layout, tick) = (Lift::of(rooms), rooms.grid().layout(), rooms.world.tick);
    let position = lift.position(&dweller.trip, tick);
    if position.motion == Motion::Riding {
        dweller.ends = lift.timetable(&dweller.trip).alights;
        return;
    }
    let (activity, starts, ends) = agenda(dweller, fight.is_some(), rooms);
    let is_fighting = activity == Activity::Fight;
    let room = choose_room(dweller, activity, position.spot(), fight, rooms, crews);
    // Only those who fight an incident go into the room that it has stopped.
    let state =
        room.and_then(|room| rooms.get(room)).filter(|state| is_fighting || !state.is_halted);
    let room = state.map(|state| state.room.id);

    // With no room to be in, they wait by the lift: on the surface for a fight, and otherwise below.
    let (floor, goal) =
        (if is_fighting { SURFACE } else { position.spot().floor.max(0) }, dweller.trip.to);
    let is_by_the_lift =
        (goal.floor == SURFACE) == (floor == SURFACE) && goal.cell().column == layout.shaft_column;
    let outdoors = match activity {
        Activity::Explore => Some(Spot::afar(layout)),
        Activity::Mourn => Some(Spot::graveside(layout, dweller.id.0.into())),
        _ => None,
    };
    let stays = match outdoors {
        Some(spot) => goal == spot,
        None => {
            room == dweller.room
                && state.map_or(is_by_the_lift, |state| state.room.contains(goal.cell()))
        }
    };

    crews.leave_room(dweller, rooms);
    if !stays {
        let spot = state.map_or(0, |state| crews.free_spot(state));
        let to = match state {
            Some(state) => Spot::inside(&state.room, spot),
            None => outdoors.unwrap_or(Spot::landing(layout, floor, dweller.id.0.into())),
        };
        dweller.trip = Trip { from: position.spot(), to, tick, runs: is_fighting };
        dweller.spot = Int::clamped(spot);
    }
    // Thinking again, as after a command, doesn't start the same activity afresh.
    let began = if activity == dweller.activity { dweller.starts.min(tick) } else { tick };
    (dweller.activity, dweller.room, dweller.ends) = (activity, room, ends);
    dweller.starts = lift.timetable(&dweller.trip).arrives.max(starts).max(began);
    crews.enter_room(dweller, rooms);
}

/// The activity that is due now, and the ticks at which it starts and ends.
fn agenda(dweller: &Dweller, is_called_to_fight: bool, rooms: RoomsView) -> (Activity, i64, i64) {
    let world = rooms.world;
    let (rules, time) = (&world.rules().routine, &world.rules().time);
    if dweller.is_away {
        return (Activity::Explore, 0, *world.on_the_hour(HOURS));
    }
    if dweller.is_ill() {
        // They look for a free sickbed again every hour.
        return (Activity::Heal, 0, *world.on_the_hour(1));
    }
    if is_called_to_fight {
        return (Activity::Fight, 0, *world.on_the_hour(1));
    }
    let job = dweller.workplace(rooms);
    let duty = match job {
        Some(job) if job.skill.is_some() => Activity::Work,
        Some(_) => Activity::Train,
        None if dweller.is_child() => Activity::Play,
        None => Activity::Idle,
    };
    if let Some(errand) = dweller.errand.filter(|errand| *errand.until > world.tick) {
        let activity = if errand.activity == Activity::Work { duty } else { errand.activity };
        return (activity, 0, *errand.until);
    }
    let began = world.tick - ticks_since(world, shift_hour(world, job, dweller.night_shift));
    let mut ends = began;
    for (activity, hours) in [
        (duty, rules.work_hours),
        (Activity::Eat, rules.meal_hours),
        (Activity::Rest, rules.rest_hours),
    ] {
        ends += *hours * time.hour();
        if world.tick < ends {
            return (activity, 0, ends);
        }
    }
    // They get up early enough to be on time, so a shift is never short.
    let next = began + time.day();
    let gets_up = next - job.map_or(0, |job| commute(dweller, job, rooms));
    if world.tick < gets_up {
        (Activity::Sleep, 0, gets_up)
    } else {
        (duty, next, next + *rules.work_hours * time.hour())
    }
}

/// The longest that the way from bed to work can take.
fn commute(dweller: &Dweller, job: &RoomState, rooms: RoomsView) -> i64 {
    let (rules, home) = (rooms.world.rules(), dweller.home.and_then(|home| rooms.get(home)));
    let (from, cells) =
        home.map_or((dweller.trip.to, 0), |home| (Spot::middle_of(&home.room), home.room.width));
    let across = i64::from(cells + job.room.width) * *rules.travel.ticks_per_cell / 2;
    Lift::of(rooms).longest(from, Spot::middle_of(&job.room)) + across + rules.time.second()
}

fn choose_room(
    dweller: &Dweller,
    activity: Activity,
    from: Spot,
    fight: Option<Cell>,
    rooms: RoomsView,
    crews: &Crews,
) -> Option<RoomId> {
    let within = match activity {
        Activity::Work | Activity::Train => return dweller.job,
        Activity::Idle | Activity::Play | Activity::Sleep => return dweller.home,
        Activity::Eat | Activity::Rest => *rooms.world.rules().travel.longest_outing,
        Activity::Heal => i64::MAX,
        Activity::Strike => return dweller.job.or(dweller.home),
        Activity::Explore | Activity::Mourn => return None,
        Activity::Fight => return Some(rooms.grid().room_at(fight?)?.id),
    };
    let here = dweller.room.and_then(|room| rooms.get(room));
    if dweller.activity == activity && here.is_some_and(|here| here.gives.hosts == Some(activity)) {
        return dweller.room;
    }
    let is_open = |state: &RoomState| {
        crews.rooms[state.index].guests < state.gives.seats && state.is_running(rooms.world.tick)
    };
    nearest_host(rooms, activity, from, within, is_open).map(|host| host.room.id).or(dweller.home)
}
