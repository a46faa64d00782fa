//! The work of rooms whose output is no resource, such as laboratories and workshops.

use index_vec::{IndexVec, index_vec};

use super::ProductionView;
use crate::amount::Amount;
use crate::index::RoomIndex;
use crate::people::Crews;
use crate::rooms::{RoomEffects, RoomState, RoomsView};
use crate::sum::{Sum, Tally, Why};
use crate::time::HOURS;
use crate::world::World;

/// The effort that is at work in each room in one second, scaled up to a whole day's.
pub(crate) struct Shift(IndexVec<RoomIndex, i64>);

impl Shift {
    pub fn now(world: &World, crews: &Crews) -> Self {
        let mut efforts: IndexVec<RoomIndex, i64> = index_vec![0; crews.rooms.len()];
        let at_work = crews.figures.iter().filter(|one| one.works_from <= world.tick);
        at_work.filter_map(|one| one.job).for_each(|(room, effort)| efforts[room] += effort);
        // Rates are for a whole day, of which a shift is only a part.
        let work_hours = *world.rules().routine.work_hours;
        efforts.iter_mut().for_each(|effort| *effort = *effort * HOURS / work_hours);
        Self(efforts)
    }

    /// What a room's daily `rate` comes to with those who are at work in it now.
    pub(super) fn output(&self, state: &RoomState, rate: Amount) -> Amount {
        state.staffed(rate, self.0[state.index])
    }

    /// What a room does now of some effect, as a daily rate.
    pub(super) fn labour(&self, state: &RoomState, base: Amount, tick: i64) -> Amount {
        let is_active = base.is_positive() && state.is_running(tick);
        if is_active { self.output(state, base.percent(state.efficiency)) } else { Amount::ZERO }
    }

    /// What all the rooms do of some effect in this second.
    pub fn total(&self, rooms: RoomsView, base: impl Fn(&RoomEffects) -> Amount) -> Amount {
        let each = rooms
            .all()
            .iter()
            .map(|state| self.labour(state, base(&state.gives), rooms.world.tick));
        each.sum::<Amount>() / rooms.world.rules().time.steps_per_day()
    }
}

impl ProductionView<'_> {
    /// Points of research a day.
    pub fn explain_research(self) -> Sum {
        let mut sum = self.explain_all_labour(|gives| gives.research);
        self.rooms.modifiers.scale(&mut sum, |perks| *perks.research);
        sum
    }

    /// Hauling for the great project a day.
    pub fn explain_hauling(self) -> Sum {
        self.explain_all_labour(|gives| gives.hauling)
    }

    /// Work on items a day.
    pub fn explain_crafting(self) -> Sum {
        self.explain_all_labour(|gives| gives.crafting)
    }

    /// What one room does in a day of an effect that is `base` before efficiency. It is nothing for a
    /// room without that effect.
    pub fn explain_labour(self, state: &RoomState, base: Amount) -> Option<Sum> {
        let mut sum = Sum::default();
        sum.add(Why::Base, base);
        sum.scale(Why::Efficiency, state.efficiency);
        sum.add(Why::Crew, state.staffed(sum.total, self.people.crew(state).effort) - sum.total);
        sum.scale(Why::Halted, if state.is_running(self.world.tick) { 100 } else { 0 });
        base.is_positive().then_some(sum)
    }

    fn explain_all_labour(self, base: impl Fn(&RoomEffects) -> Amount) -> Sum {
        let mut sum = Sum::default();
        for state in self.rooms.all() {
            if let Some(own) = self.explain_labour(state, base(&state.gives)) {
                sum.add_for(Why::Named, &self.rooms.kind(state).name, own.total);
            }
        }
        sum
    }
}
