//! A dweller's day: a shift, a meal, leisure and sleep, and the room for each.

use super::travel::{Motion, SURFACE, Spot, Trip};
use crate::census::Duty;
use crate::clock::HOURS;
use crate::whole::Int;
use crate::{Activity, Dweller, RoomId, RoomState, Vault};

impl Vault {
    /// The hour at which a dweller's shift begins.
    pub fn shift_starts(&self, dweller: &Dweller) -> i64 {
        let job = dweller.job.and_then(|job| self.station(job));
        self.shift_at(job, dweller.night_shift)
    }

    /// Trades change shift at different hours, so that the whole vault isn't on the move at once.
    fn shift_at(&self, job: Option<&RoomState>, is_night: bool) -> i64 {
        let rules = &self.rules().routine;
        let stagger = job.map_or(0, |job| job.trade as i64 % *rules.stagger);
        (*rules.shift_starts + stagger + if is_night { HOURS / 2 } else { 0 }) % HOURS
    }

    fn ticks_since(&self, hour: i64) -> i64 {
        let time = &self.rules().time;
        (time.since_midnight(self.tick) - hour * time.hour()).rem_euclid(time.day())
    }

    /// Somebody joins the shift that is on, so that an order shows at once, unless it would overwork them.
    pub(crate) fn suits_night(&self, dweller: &Dweller, job: &RoomState) -> bool {
        let (rules, time) = (&self.rules().routine, &self.rules().time);
        let since = self.ticks_since(self.shift_at(Some(job), false));
        let hours_gone = since % (time.day() / 2) / time.hour();
        let is_rested = dweller.fatigue.whole() < hours_gone + *rules.stagger;
        (since >= time.day() / 2) == is_rested
    }

    /// Sends on whoever has come to the end of something.
    pub(crate) fn follow_routines(&mut self) {
        for index in 0..self.dwellers.len() {
            if self.census.ends[index] <= self.tick {
                self.think(index);
                self.census.ends[index] = self.dwellers[index].ends;
                self.census.duties[index] = Duty::of(&self.dwellers[index]);
            }
        }
    }

    fn think(&mut self, index: usize) {
        let (lift, dweller) = (self.lift(), &self.dwellers[index]);
        let position = lift.position(&dweller.trip, self.tick);
        if position.motion == Motion::Riding {
            self.dwellers[index].ends = lift.timetable(&dweller.trip).alights;
            return;
        }
        let (activity, starts, ends) = self.agenda(dweller);
        // Only those who fight an incident go into the room that it has stopped.
        let is_open = |room: &RoomId| {
            activity == Activity::Fight || self.station(*room).is_some_and(|room| !room.is_halted)
        };
        let place = self.choose_place(dweller, activity, position.spot()).filter(is_open);
        let floor =
            if activity == Activity::Fight { SURFACE } else { position.spot().floor.max(0) };
        let room = place.and_then(|place| self.grid.room(place));
        let stays =
            place == dweller.place && room.is_none_or(|room| room.contains(dweller.trip.to.cell()));
        let afar = dweller.is_away.then(|| Spot::afar(self.grid.layout()));
        let stays = match afar {
            Some(afar) => dweller.trip.to == afar,
            None => stays && (place.is_some() || self.is_by_the_lift(dweller.trip.to, floor)),
        };

        self.leave_place(index);
        if !stays {
            let dweller = &self.dwellers[index];
            let station = place.and_then(|place| self.station(place));
            let free = |station: &RoomState| (0..64).find(|spot| !station.spots.contains(spot));
            let spot = station.map_or(0, |station| free(station).map_or(64, i64::from));
            let landing = Spot::landing(self.grid.layout(), floor, dweller.id.0.into());
            let to = station
                .map_or(afar.unwrap_or(landing), |station| Spot::inside(&station.room, spot));
            let dweller = &mut self.dwellers[index];
            let runs = activity == Activity::Fight;
            dweller.trip = Trip { from: position.spot(), to, tick: self.tick, runs };
            dweller.spot = Int::clamped(spot);
        }
        let dweller = &mut self.dwellers[index];
        // Thinking again, as after an order, doesn't start an activity afresh.
        let began =
            if activity == dweller.activity { dweller.starts.min(self.tick) } else { self.tick };
        (dweller.activity, dweller.place, dweller.ends) = (activity, place, ends);
        dweller.starts = lift.timetable(&dweller.trip).arrives.max(starts).max(began);
        self.enter_place(index);
    }

    /// On the surface if `floor` is, and otherwise on any floor below it.
    fn is_by_the_lift(&self, spot: Spot, floor: i32) -> bool {
        (spot.floor == SURFACE) == (floor == SURFACE)
            && spot.cell().column == self.grid.layout().shaft_column
    }

    /// What is due now, and the ticks at which it starts and ends.
    fn agenda(&self, dweller: &Dweller) -> (Activity, i64, i64) {
        let (rules, time) = (&self.rules().routine, &self.rules().time);
        if dweller.is_away {
            return (Activity::Explore, 0, *self.on_the_hour(HOURS));
        }
        if dweller.is_ill() {
            // They look for a free sickbed again every hour.
            return (Activity::Heal, 0, *self.on_the_hour(1));
        }
        if self.front_of(dweller.id).is_some() {
            return (Activity::Fight, 0, *self.on_the_hour(1));
        }
        let job = dweller.job.and_then(|job| self.station(job));
        let duty = match job {
            Some(job) if self.kind_of(job).work.is_some() => Activity::Work,
            Some(_) => Activity::Train,
            None if dweller.is_child() => Activity::Play,
            None => Activity::Idle,
        };
        let began = self.tick - self.ticks_since(self.shift_at(job, dweller.night_shift));
        let mut ends = began;
        for (activity, hours) in [
            (duty, rules.work_hours),
            (Activity::Eat, rules.meal_hours),
            (Activity::Rest, rules.rest_hours),
        ] {
            ends += *hours * time.hour();
            if self.tick < ends {
                return (activity, 0, ends);
            }
        }
        // They get up early enough to be on time, so a shift is never short.
        let next = began + time.day();
        let gets_up = next - job.map_or(0, |job| self.commute(dweller, job));
        if self.tick < gets_up {
            (Activity::Sleep, 0, gets_up)
        } else {
            (duty, next, next + *rules.work_hours * time.hour())
        }
    }

    /// The longest that the way from bed to work can take.
    fn commute(&self, dweller: &Dweller, job: &RoomState) -> i64 {
        let home = dweller.home.and_then(|home| self.grid.room(home));
        let (from, cells) =
            home.map_or((dweller.trip.to, 0), |home| (Spot::middle_of(home), home.width));
        let across = i64::from(cells + job.room.width) * *self.rules().travel.ticks_per_cell / 2;
        self.lift().longest(from, Spot::middle_of(&job.room)) + across + self.rules().time.second()
    }

    fn choose_place(&self, dweller: &Dweller, activity: Activity, from: Spot) -> Option<RoomId> {
        let within = match activity {
            Activity::Work | Activity::Train => return dweller.job,
            Activity::Idle | Activity::Play | Activity::Sleep => return dweller.home,
            Activity::Eat | Activity::Rest => *self.rules().travel.longest_outing,
            Activity::Heal => i64::MAX,
            Activity::Explore => return None,
            Activity::Fight => return Some(self.grid.room_at(self.front_of(dweller.id)?.cell)?.id),
        };
        let here = dweller.place.and_then(|place| self.station(place));
        if dweller.activity == activity && here.is_some_and(|here| here.hosts == Some(activity)) {
            return dweller.place;
        }
        let is_open =
            |station: &RoomState| station.guests < station.places && station.is_running(self.tick);
        self.stations.nearest(&self.lift(), activity, from, within, is_open).or(dweller.home)
    }

    pub(crate) fn enter_place(&mut self, index: usize) {
        let dweller = &self.dwellers[index];
        if let Some(station) = dweller.place.and_then(|place| self.stations.get_mut(place)) {
            let spot = *dweller.spot as u8;
            station.spots.insert(station.spots.partition_point(|&other| other < spot), spot);
            station.guests += usize::from(takes_a_seat(dweller, station));
        }
    }

    fn leave_place(&mut self, index: usize) {
        let dweller = &self.dwellers[index];
        if let Some(station) = dweller.place.and_then(|place| self.stations.get_mut(place)) {
            if let Ok(at) = station.spots.binary_search(&(*dweller.spot as u8)) {
                station.spots.remove(at);
            }
            station.guests -= usize::from(takes_a_seat(dweller, station));
        }
    }

    /// The running room whose seat or sickbed a dweller has reached.
    pub(crate) fn host_of(&self, dweller: &Dweller) -> Option<&RoomState> {
        let station = self.station(dweller.place?)?;
        let is_served = dweller.starts <= self.tick && station.is_running(self.tick);
        (is_served && takes_a_seat(dweller, station)).then_some(station)
    }
}

/// A bed is held all day, so it is counted with the dweller's home instead.
fn takes_a_seat(dweller: &Dweller, station: &RoomState) -> bool {
    station.hosts == Some(dweller.activity) && dweller.activity != Activity::Sleep
}
