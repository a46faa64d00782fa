//! One second of the economy.

use crate::clock::HOURS;
use crate::{Account, Amount, Event, RoomState, Vault};

impl Vault {
    pub(crate) fn produce(&mut self) {
        let rules = &self.catalogue.rules;
        let (steps, work_hours) = (rules.time.steps_per_day(), *rules.routine.work_hours);
        for station in &mut self.stations.all {
            station.on_duty = 0;
        }
        for duty in self.census.duties.iter().filter(|duty| duty.from <= self.tick) {
            self.stations.all[duty.station as usize].on_duty += i64::from(duty.effort);
        }
        // Those on shift work for the hours that they are off, too.
        for station in &mut self.stations.all {
            station.on_duty = station.on_duty * HOURS / work_hours;
        }

        let mut is_blackout = false;
        for turn in 0..self.stations.order.len() {
            let index = self.stations.order[turn];
            let station = &self.stations.all[index];
            let is_on = station.is_wanted() && !station.is_down(self.tick);
            let lacks = if is_on { self.shortage(station, is_blackout) } else { None };
            is_blackout |= lacks.is_some() && lacks == self.census.power;
            let is_back =
                !station.is_down(self.tick) && station.is_down(self.tick - rules.time.second());
            if lacks != station.lacks || is_back {
                self.events.push(Event::Switched { cell: station.room.cell });
            }
            if is_on && lacks.is_none() {
                for &(resource, rate) in &station.uses {
                    self.accounts[resource].take(rate / steps);
                }
                for &(resource, rate) in &station.makes {
                    self.accounts[resource].add(station.staffed(rate, station.on_duty) / steps);
                }
            }
            self.stations.all[index].lacks = lacks;
        }

        for (resource, account) in self.accounts.iter_mut().enumerate() {
            account.add(self.census.salvage[resource] / steps);
            let ration = self.census.rations[resource] / steps;
            let missed = account.take(ration);
            (account.due, account.missed) = (account.due + ration, account.missed + missed);
        }
        for &(from, to, percent) in &self.sways.conversions {
            let overflow = self.accounts[from].overflow();
            self.accounts[from].take(overflow);
            self.accounts[to].add(overflow.percent(percent));
        }
        self.accounts.iter_mut().for_each(Account::spill);
    }

    /// What stops a room this second. Once one is dark, so is every one after it.
    fn shortage(&self, station: &RoomState, is_blackout: bool) -> Option<usize> {
        let rules = &self.catalogue.rules;
        let steps = rules.time.steps_per_day();
        let is_short = |&&(resource, rate): &&(usize, Amount)| {
            // A stopped room waits for a reserve, or it would flicker on every drop that came in.
            let reserve = if station.lacks.is_some() { *rules.supply.restart_hours } else { 0 };
            // People drink before crops do.
            let needed =
                rate / steps + rate * reserve / HOURS + self.census.rations[resource] / steps;
            self.accounts[resource].stock < needed
                || is_blackout && Some(resource) == self.census.power
        };
        let short = station.uses.iter().filter(is_short).map(|&(resource, _)| resource);
        short.min_by_key(|&resource| Some(resource) != self.census.power)
    }
}
