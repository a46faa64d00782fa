//! Walking the floors and riding the lift.
//!
//! The shaft has a lane down and a lane up. Cars pass along each at fixed intervals, so a crowd never
//! queues, and where somebody is at any tick follows from their trip alone.

use gworld_basics::whole;
use serde::{Deserialize, Serialize};

use crate::cell::Cell;
use crate::data::Activity;
use crate::flaw::{Flaw, check_range, inside};
use crate::grid::{Layout, Room};
use crate::rooms::{RoomState, RoomsView};

/// Positions are in hundredths of a cell.
const CELL: i64 = 100;
/// From the middle of the shaft to the middle of a lane.
const LANE: i64 = 15;
/// What is kept clear at each wall of a room.
const MARGIN: i64 = 14;
pub(super) const SURFACE: i32 = -1;
/// How many times faster than walking.
const RUNNING: i64 = 2;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a spot: {x, floor}")]
pub(crate) struct Spot {
    #[serde(deserialize_with = "whole::number")]
    pub x: i64,
    #[serde(deserialize_with = "whole::number")]
    pub floor: i32,
}

impl Spot {
    pub fn middle_of(room: &Room) -> Self {
        let x = i64::from(room.cell.column) * CELL + i64::from(room.width) * CELL / 2;
        Self { x, floor: room.cell.floor }
    }

    /// The standing spot of that number. The spots in use are spread over the room, however many
    /// they are.
    pub fn inside(room: &Room, number: i64) -> Self {
        let span = i64::from(room.width) * CELL - 2 * MARGIN;
        // Stepping by the golden ratio spreads any number of spots evenly.
        let offset = (250 + number * 618) % 1000 * span / 1000;
        Self { x: i64::from(room.cell.column) * CELL + MARGIN + offset, floor: room.cell.floor }
    }

    /// A spot beside the lift, for somebody who has no room to be in.
    pub fn landing(layout: Layout, floor: i32, number: i64) -> Self {
        let side = if number % 2 == 0 { 1 } else { -1 };
        let x = i64::from(layout.shaft_column) * CELL + CELL / 2 + side * (32 + number * 5 % 14);
        Self { x, floor }
    }

    /// A spot in the queue before the door.
    pub fn outside(layout: Layout, number: i64) -> Self {
        Self { x: i64::from(layout.shaft_column) * CELL - 45 - number * 22, floor: SURFACE }
    }

    /// A spot before the memorial, which stands beyond the queue.
    pub fn graveside(layout: Layout, number: i64) -> Self {
        Self { x: i64::from(layout.shaft_column) * CELL - 150 - number % 6 * 13, floor: SURFACE }
    }

    /// Where the road leaves the picture.
    pub fn afar(layout: Layout) -> Self {
        Self { x: (i64::from(layout.shaft_column) - 5) * CELL, floor: SURFACE }
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.x.div_euclid(CELL) as i32, self.floor)
    }

    fn check(self, layout: Layout) -> Result<(), Flaw> {
        let beyond = if self.floor == SURFACE { 10 * CELL } else { 0 };
        check_range("floor", self.floor, SURFACE.into()..=i64::from(layout.floors) - 1)?;
        check_range("x", self.x, -beyond..=i64::from(layout.columns) * CELL - 1 + beyond)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a trip: {from, to, tick}")]
pub(super) struct Trip {
    pub from: Spot,
    pub to: Spot,
    /// When it began.
    #[serde(deserialize_with = "whole::tick")]
    pub tick: i64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub runs: bool,
}

impl Trip {
    pub fn staying(at: Spot, tick: i64) -> Self {
        Self { from: at, to: at, tick, runs: false }
    }

    pub fn check(&self, layout: Layout) -> Result<(), Flaw> {
        inside("from", self.from.check(layout)).and(inside("to", self.to.check(layout)))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Still,
    Walking,
    Waiting,
    Riding,
}

/// In hundredths of a cell. `depth` is 0 on the top floor, and -100 on the surface.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub x: i64,
    pub depth: i64,
    pub motion: Motion,
}

impl Position {
    pub fn cell(self) -> Cell {
        self.spot().cell()
    }

    pub(crate) fn spot(self) -> Spot {
        Spot { x: self.x, floor: self.depth.div_euclid(CELL) as i32 }
    }
}

/// The stretch of floor that somebody is walking. For one who stands or rides the lift, it has no
/// ticks left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Leg {
    pub to: i64,
    pub ticks_left: i64,
    /// It ends where the trip does, and not at the lift.
    pub is_last: bool,
}

/// The ticks at which the legs of a trip end.
pub(super) struct Timetable {
    lane: i64,
    reaches_lift: i64,
    boards: i64,
    pub alights: i64,
    pub arrives: i64,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Lift {
    middle: i64,
    ticks_per_cell: i64,
    ticks_per_floor: i64,
    interval: i64,
}

impl Lift {
    pub fn of(rooms: RoomsView) -> Self {
        let rules = &rooms.world.rules().travel;
        Self {
            middle: i64::from(rooms.grid().layout().shaft_column) * CELL + CELL / 2,
            ticks_per_cell: *rules.ticks_per_cell,
            ticks_per_floor: *rules.ticks_per_floor,
            interval: *rules.ticks_per_floor * *rules.floors_between_cars,
        }
    }

    pub(super) fn leg(&self, trip: &Trip, tick: i64) -> Leg {
        let times = self.timetable(trip);
        let is_last = tick >= times.alights;
        let (to, ends) =
            if is_last { (trip.to.x, times.arrives) } else { (times.lane, times.reaches_lift) };
        Leg { to, ticks_left: (ends - tick).max(0), is_last }
    }

    fn walk(&self, from: i64, to: i64) -> i64 {
        ((to - from).abs() * self.ticks_per_cell + CELL - 1) / CELL
    }

    pub fn ride(&self, from: i32, to: i32) -> i64 {
        i64::from(from.abs_diff(to)) * self.ticks_per_floor
    }

    fn lane(&self, from: Spot, to: Spot) -> i64 {
        self.middle + if to.floor > from.floor { -LANE } else { LANE }
    }

    /// How long the way takes for somebody who just misses a car.
    pub fn longest(&self, from: Spot, to: Spot) -> i64 {
        if from.floor == to.floor {
            return self.walk(from.x, to.x);
        }
        let lane = self.lane(from, to);
        self.walk(from.x, lane)
            + self.interval
            + self.ride(from.floor, to.floor)
            + self.walk(lane, to.x)
    }

    pub(super) fn timetable(&self, &Trip { from, to, tick, runs }: &Trip) -> Timetable {
        let pace = if runs { RUNNING } else { 1 };
        let walk = |from, to| (self.walk(from, to) + pace - 1) / pace;
        if from.floor == to.floor {
            let arrives = tick + walk(from.x, to.x);
            return Timetable {
                lane: from.x,
                reaches_lift: tick,
                boards: tick,
                alights: tick,
                arrives,
            };
        }
        let lane = self.lane(from, to);
        let reaches_lift = tick + walk(from.x, lane);
        let a_car_passes =
            i64::from(from.floor * (to.floor - from.floor).signum()) * self.ticks_per_floor;
        let boards = reaches_lift + (a_car_passes - reaches_lift).rem_euclid(self.interval);
        let alights = boards + self.ride(from.floor, to.floor);
        Timetable { lane, reaches_lift, boards, alights, arrives: alights + walk(lane, to.x) }
    }

    pub(super) fn position(&self, trip: &Trip, tick: i64) -> Position {
        let Timetable { lane, reaches_lift, boards, alights, arrives } = self.timetable(trip);
        let tick = tick.max(trip.tick);
        let along = |from: i64, to: i64, start: i64, end: i64| {
            from + (to - from) * (tick - start) / (end - start)
        };
        let (top, bottom) = (i64::from(trip.from.floor) * CELL, i64::from(trip.to.floor) * CELL);
        let (x, depth, motion) = if tick >= arrives {
            (trip.to.x, bottom, Motion::Still)
        } else if tick >= alights {
            (along(lane, trip.to.x, alights, arrives), bottom, Motion::Walking)
        } else if tick >= boards {
            (lane, along(top, bottom, boards, alights), Motion::Riding)
        } else if tick >= reaches_lift {
            (lane, top, Motion::Waiting)
        } else {
            (along(trip.from.x, lane, trip.tick, reaches_lift), top, Motion::Walking)
        };
        Position { x, depth, motion }
    }
}

/// The nearest room that hosts `activity` and is `accepted`, fewer than `within` ticks away. It looks
/// outward from `from`, so that its cost doesn't grow with the vault.
pub(super) fn nearest_host<'a>(
    rooms: RoomsView<'a>,
    activity: Activity,
    from: Spot,
    mut within: i64,
    accepted: impl Fn(&RoomState) -> bool,
) -> Option<&'a RoomState> {
    let (lift, hosts) = (Lift::of(rooms), rooms.hosting(activity));
    let split = hosts.partition_point(|&index| rooms.state(index).room.cell.floor < from.floor);
    let (mut above, mut below) = (hosts[..split].iter().rev(), hosts[split..].iter());
    let (mut best, mut can_be_beaten) = (None, true);
    while can_be_beaten {
        can_be_beaten = false;
        for state in
            [below.next(), above.next()].into_iter().flatten().map(|&index| rooms.state(index))
        {
            can_be_beaten |= lift.ride(from.floor, state.room.cell.floor) < within;
            if accepted(state) {
                let ticks = lift.longest(from, Spot::middle_of(&state.room));
                if ticks < within {
                    (within, best) = (ticks, Some(state));
                }
            }
        }
    }
    best
}
