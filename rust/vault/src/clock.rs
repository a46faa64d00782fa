//! Time. Dwellers move every tick, whatever accrues does so every second, and the hour brings events.
//!
//! Nothing that accrues may be sampled on the hour, or an order could be timed around it.

use std::mem;

use serde::Serialize;

use crate::data::TimeRules;
use crate::whole::Tick;
use crate::{Event, Vault};

pub(crate) const HOURS: i64 = 24;

/// A day and a time of day in the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Date {
    /// Counted from 1.
    pub day: i64,
    pub hour: i64,
    pub minute: i64,
}

/// Lengths, in ticks.
impl TimeRules {
    pub fn second(&self) -> i64 {
        *self.ticks_per_second
    }

    pub fn hour(&self) -> i64 {
        self.second() * *self.seconds_per_hour
    }

    pub fn day(&self) -> i64 {
        self.hour() * HOURS
    }

    pub(crate) fn steps_per_day(&self) -> i64 {
        *self.seconds_per_hour * HOURS
    }

    /// Ticks since the midnight before the vault's founding.
    pub(crate) fn since_midnight(&self, tick: i64) -> i64 {
        tick + *self.first_hour * self.hour()
    }

    pub fn date(&self, tick: i64) -> Date {
        let minutes = self.since_midnight(tick) * 60 / self.hour();
        Date { day: minutes / 60 / HOURS + 1, hour: minutes / 60 % HOURS, minute: minutes % 60 }
    }
}

impl Vault {
    /// Ticks since the founding.
    pub fn tick(&self) -> i64 {
        self.tick
    }

    pub fn date(&self) -> Date {
        self.rules().time.date(self.tick)
    }

    /// Lets time pass. However it is cut into calls, the result is the same. It stops at a
    /// defeat, and waits while an expedition is being steered.
    pub fn advance(&mut self, ticks: u32) -> Vec<Event> {
        let (second, hour) = (self.rules().time.second(), self.rules().time.hour());
        let end = self.tick + i64::from(ticks);
        while self.tick < end && !self.is_lost() && self.steered().is_none() {
            let next_step = (self.tick / second + 1) * second;
            self.tick = next_step.min(end);
            self.pause.forget();
            if self.tick == next_step {
                self.end_second();
                if self.tick % hour == 0 && !self.is_lost() {
                    self.pass_hour();
                }
                self.begin_second();
                self.events.extend(self.is_lost().then_some(Event::Lost));
            }
        }
        mem::take(&mut self.events)
    }

    pub(crate) fn in_hours(&self, hours: i64) -> i64 {
        self.tick + hours * self.rules().time.hour()
    }

    /// A deadline that an order sets. It is exact, so that the order's minute doesn't matter.
    pub(crate) fn deadline_in(&self, hours: i64) -> Tick {
        Tick::clamped(self.in_hours(hours))
    }

    /// What comes of the second that has passed.
    fn end_second(&mut self) {
        self.calm_down();
        self.live_a_second();
        self.welcome_travellers();
        self.end_campaign_second();
    }

    /// People take up their tasks, and the rooms pay for the coming second and do its work.
    fn begin_second(&mut self) {
        self.face_incident();
        self.follow_routines();
        self.produce();
        self.do_research();
        self.do_crafting();
        self.watch_door();
        self.end_earning_works();
    }

    fn pass_hour(&mut self) {
        self.share_out_shortages();
        let mut company = vec![None; self.stations.all.len()];
        for index in 0..self.dwellers.len() {
            self.socialise(index, &mut company);
        }
        self.raise_families();
        self.recount();
        self.pass_campaign_hour();
        self.record_history();
        self.events.push(Event::NewHour);
        if self.date().hour == 0 && !self.is_lost() {
            self.events.push(Event::NewDay);
        }
    }
}
