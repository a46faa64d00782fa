//! Visitors: they come, wait, and are hired, turned away or tire of waiting.

use serde::{Deserialize, Serialize};

use super::travel::{Spot, Trip};
use crate::data::Deed;
use crate::sum::{Sum, Tally, Why};
use crate::{Amount, Dweller, DwellerId, Event, Refusal, RoomState, Vault, whole};

/// How many places back in the queue a visitor comes into view.
const APPROACH: i64 = 14;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a visitor: {leaves, person}")]
pub struct Visitor {
    /// The tick at which they give up.
    #[serde(deserialize_with = "whole::tick")]
    pub leaves: i64,
    pub person: Dweller,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a door: {next_id, call, visitors}")]
pub(crate) struct Door {
    pub next_id: DwellerId,
    /// Somebody comes when this reaches 1.
    pub call: Amount,
    pub visitors: Vec<Visitor>,
}

impl Door {
    pub fn find(&self, id: DwellerId) -> Result<usize, Refusal> {
        self.visitors.iter().position(|visitor| visitor.person.id == id).ok_or(Refusal::NoVisitor)
    }

    pub fn turn_away(&mut self, id: DwellerId) {
        self.visitors.retain(|visitor| visitor.person.id != id);
    }
}

impl Vault {
    /// The first has waited longest.
    pub fn visitors(&self) -> &[Visitor] {
        &self.door.visitors
    }

    /// Visitors a day.
    pub fn explain_arrivals(&self) -> Sum {
        self.arrivals(|station| self.signal::<Amount>(station))
    }

    /// Until the next visitor, at today's rate. Nobody comes to a full queue.
    pub fn ticks_to_next_visitor(&self) -> Option<i64> {
        let rate = self.explain_arrivals().total;
        let left = (Amount::of(1) - self.door.call).max(Amount::ZERO);
        (rate.is_positive() && !self.is_queue_full())
            .then(|| left.share_of(rate, self.rules().time.day()))
    }

    fn arrivals<T: Tally>(&self, signal: impl Fn(&RoomState) -> Amount) -> T {
        let (rules, mut sum) = (&self.rules().door, T::default());
        sum.add(Why::Base, rules.visitors.percent(*self.scenario().arrivals));
        if (self.dwellers.len() as i64) < *rules.few {
            sum.add(Why::FewDwellers, rules.visitors_when_few);
        }
        for station in self.stations().iter().filter(|station| station.signal.is_positive()) {
            sum.add_for(Why::Named, &self.kind_of(station).name, signal(station));
        }
        let plain = sum.total();
        self.sway(&mut sum, plain, |perks| *perks.arrivals);
        sum
    }

    /// The visitors a day that one room draws, if it is of a kind that draws any.
    pub fn explain_signal(&self, station: &RoomState) -> Option<Sum> {
        station.signal.is_positive().then(|| self.signal(station))
    }

    fn signal<T: Tally>(&self, station: &RoomState) -> T {
        let mut sum = T::default();
        sum.add(Why::Base, self.kind_of(station).signal * i64::from(station.room.width));
        sum.add(Why::Efficiency, station.signal - sum.total());
        sum.add(Why::Crew, station.staffed(station.signal, station.effort) - station.signal);
        if !station.is_running(self.tick) {
            sum.scale(Why::Halted, 0);
        }
        sum
    }

    fn is_queue_full(&self) -> bool {
        self.door.visitors.len() as i64 >= *self.rules().door.queue
    }

    pub(crate) fn watch_door(&mut self) {
        for gone in self.door.visitors.extract_if(.., |visitor| visitor.leaves <= self.tick) {
            self.events.push(Event::GaveUp { visitor: gone.person.id });
        }
        if !self.is_queue_full() {
            let rate: Amount = self.arrivals(|one| one.output_now(one.signal, self.tick));
            self.door.call += rate / self.rules().time.steps_per_day();
            if self.door.call >= Amount::of(1) {
                self.door.call = (self.door.call - Amount::of(1)).min(Amount::of(1));
                self.knock();
            }
        }
        self.close_up_queue();
    }

    pub(crate) fn knock(&mut self) {
        let mut person = self.stranger(None, None);
        let number = self.door.visitors.len() as i64;
        let approach = if self.tick == 0 { 0 } else { APPROACH };
        person.trip =
            Trip::staying(Spot::outside(self.grid.layout(), number + approach), self.tick);
        self.events.push(Event::Knocked { visitor: person.id });
        let leaves = self.in_hours(*self.rules().door.patience_hours);
        self.door.visitors.push(Visitor { leaves, person });
    }

    fn close_up_queue(&mut self) {
        let (lift, layout) = (self.lift(), self.grid.layout());
        for (number, Visitor { person, .. }) in
            (0..*self.catalogue.rules.door.queue).zip(&mut self.door.visitors)
        {
            let to = Spot::outside(layout, number);
            if person.trip.to != to {
                let from = lift.position(&person.trip, self.tick).spot();
                person.trip = Trip { from, to, tick: self.tick, runs: false };
            }
        }
    }

    pub(crate) fn check_hire(&self, id: DwellerId) -> Result<usize, Refusal> {
        let index = self.door.find(id)?;
        if self.free_beds() > 0 { Ok(index) } else { Err(Refusal::NoBed) }
    }

    pub(crate) fn hire(&mut self, id: DwellerId) -> Result<(), Refusal> {
        let index = self.check_hire(id)?;
        let visitor = self.door.visitors.remove(index);
        self.admit(visitor.person);
        for (resource, &amount) in &self.catalogue.clone().rules.door.pack {
            self.receive(resource, amount);
        }
        self.events.push(Event::Hired { dweller: id });
        self.note_deed(Deed::Hire);
        self.note_peak();
        self.settle();
        Ok(())
    }
}
