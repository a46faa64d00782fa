//! How many visitors the vault draws.

use super::{ProductionView, Shift};
use crate::amount::Amount;
use crate::rooms::{RoomState, RoomsView};
use crate::sum::{Sum, Tally, Why};

impl Shift {
    /// Visitors a day, with the radio crews that are at work now.
    pub fn arrivals(&self, rooms: RoomsView, population: usize) -> Amount {
        arrivals(rooms, population, |state| {
            self.labour(state, state.gives.signal, rooms.world.tick)
        })
    }
}

impl ProductionView<'_> {
    /// Visitors a day.
    pub fn explain_arrivals(self) -> Sum {
        let signal = |state: &RoomState| {
            self.explain_labour(state, state.gives.signal).unwrap_or_default().total
        };
        arrivals(self.rooms, self.people.all().len(), signal)
    }

    /// The ticks until the next visitor, at today's rate. Nobody comes to a full queue.
    pub fn ticks_to_next_visitor(self) -> Option<i64> {
        let (rate, left) =
            (self.explain_arrivals().total, self.people.people.next_visitor_needs(self.world)?);
        rate.is_positive().then(|| left.share_of(rate, self.world.rules().time.day()))
    }
}

fn arrivals<T: Tally>(
    rooms: RoomsView,
    population: usize,
    signal: impl Fn(&RoomState) -> Amount,
) -> T {
    let (rules, mut sum) = (&rooms.world.rules().door, T::default());
    sum.add(Why::Base, rules.visitors.percent(*rooms.world.scenario().arrivals));
    if (population as i64) < *rules.few {
        sum.add(Why::FewDwellers, rules.visitors_when_few);
    }
    for state in rooms.all().iter().filter(|state| state.gives.signal.is_positive()) {
        sum.add_for(Why::Named, &rooms.kind(state).name, signal(state));
    }
    rooms.modifiers.scale(&mut sum, |perks| *perks.arrivals);
    sum
}
