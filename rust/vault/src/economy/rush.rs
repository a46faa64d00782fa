//! Rushing a room: a batch at once, or a breakdown.

use crate::clock::HOURS;
use crate::data::Ability;
use crate::sum::{Sum, Tally, Why};
use crate::{Amount, Cell, Event, Refusal, Room, RoomState, Vault};

impl Vault {
    /// What a rush that succeeds adds to each stock, space allowing.
    pub fn rush_batch(&self, station: &RoomState) -> Vec<(usize, Amount)> {
        let fit = |(at, batch): (usize, Amount)| {
            (at, batch.min(self.accounts[at].ceiling() - self.accounts[at].stock))
        };
        self.whole_batch(station).into_iter().map(fit).collect()
    }

    fn whole_batch(&self, station: &RoomState) -> Vec<(usize, Amount)> {
        let hours = *self.rules().rush.batch_hours;
        let batch = |rate| station.staffed(rate, station.effort) * hours / HOURS;
        station.makes.iter().map(|&(at, rate)| (at, batch(rate))).collect()
    }

    pub(crate) fn receive_batch(&mut self, station: &RoomState) {
        for (resource, batch) in self.whole_batch(station) {
            self.receive(&self.catalogue.resources.keys()[resource].clone(), batch);
        }
    }

    /// The chance of a breakdown, as a whole percentage.
    pub fn rush_risk(&self, station: &RoomState) -> Sum {
        let (rules, mut sum) = (&self.rules().rush, Sum::default());
        sum.add(Why::Base, *rules.risk);
        sum.add(Why::Strain, self.strain.whole());
        if let Some(work) = &self.kind_of(station).work {
            let crew = station.crew.iter().filter_map(|&id| self.dweller(id));
            let skills: i64 = crew.map(|dweller| dweller.skill(&work.skill)).sum();
            let name = &self.catalogue.skills[&work.skill].name;
            sum.add_for(
                Why::Skill,
                name,
                -skills * *rules.risk_per_skill / station.crew.len().max(1) as i64,
            );
        }
        sum.keep_within(*rules.limits[0], *rules.limits[1]);
        if self.can(Ability::SafeRush) && !self.strain.is_positive() {
            self.credit(&mut sum, Ability::SafeRush);
        }
        sum
    }

    pub(crate) fn check_rush(&self, cell: Cell) -> Result<&RoomState, Refusal> {
        let station = self.check_station(cell)?;
        let is_full = |&(at, _): &(usize, Amount)| {
            self.accounts[at].stock + Amount::of(1) > self.accounts[at].limit
        };
        if station.makes.is_empty() || station.effort == 0 {
            Err(Refusal::NothingToRush)
        } else if !station.is_running(self.tick) {
            Err(Refusal::NotRunning)
        } else if station.makes.iter().all(is_full) {
            Err(Refusal::StoresFull)
        } else {
            Ok(station)
        }
    }

    pub(crate) fn rush(&mut self, cell: Cell) -> Result<(), Refusal> {
        let station = self.check_rush(cell)?.clone();
        let (rules, risk) = (self.rules().rush.clone(), self.rush_risk(&station).total);
        self.strain = (self.strain + Amount::of(*rules.strain)).min(Amount::of(100));
        if self.dice.chance(risk) {
            for &id in &station.crew {
                // An accident leaves them weak, but never kills.
                let health = &mut self.dweller_mut(id)?.health;
                *health = (*health - Amount::of(*rules.injury)).max(Amount::of(1).min(*health));
            }
            self.grid.put(Room { down_until: self.in_hours(*rules.down_hours), ..station.room });
            self.survey();
            self.events.push(Event::BrokeDown { cell });
        } else {
            self.receive_batch(&station);
            self.events.push(Event::Rushed { cell });
        }
        Ok(())
    }

    pub(crate) fn calm_down(&mut self) {
        let step = Amount::of(*self.rules().rush.calming) / self.rules().time.steps_per_day();
        self.strain = self.strain.toward(Amount::ZERO, step);
    }
}
