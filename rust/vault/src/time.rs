//! Ticks, and the dates that they come to.

use serde::Serialize;

use crate::data::TimeRules;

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
