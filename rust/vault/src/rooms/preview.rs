//! What construction would do to the layout, shown before it is ordered.

use super::{Construction, RoomState, RoomsView};
use crate::amount::Amount;
use crate::command::Command;
use crate::data::Activity;
use crate::grid::Room;
use crate::index::Amounts;
use crate::refusal::Refusal;
use crate::sum::Sum;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Preview {
    /// The room that would stand there after any merge, and its efficiency.
    pub room: Option<(Room, Sum)>,
    /// The other rooms whose efficiency would change, and by how much.
    pub effects: Vec<(Room, i64)>,
    /// The change in each resource's daily rate, with full crews.
    pub rates: Amounts,
    /// The change in the beds or seats for each of `Activity::HOSTED`.
    pub seats: [i64; Activity::HOSTED.len()],
    /// The change in the number of jobs.
    pub jobs: i64,
}

impl RoomsView<'_> {
    /// It needs only that the grid allows the construction, which may be locked or too expensive.
    pub fn preview(self, command: &Command) -> Result<Preview, Refusal> {
        let construction = Construction::plan(command, &self.world.catalogue, self.grid())?;
        let touched: Vec<_> = construction
            .moves()
            .iter()
            .map(|(from, _)| *from)
            .chain([construction.cell()])
            .collect();
        // The rooms that can change are a floor away, and their neighbours two.
        let mut grid = self.grid().part(touched.iter().flat_map(|at| at.floor - 2..=at.floor + 2));
        construction.carry_out(&mut grid, 0);
        let (site, result) = (self.site(&grid), grid.room_at(construction.cell()));

        let is_near =
            |room: &Room| touched.iter().any(|at| at.floor.abs_diff(room.cell.floor) <= 1);
        let effect = |room: &Room| {
            let before = self.get(room.id).filter(|old| old.room.width == room.width)?;
            let change = site.efficiency::<Amount>(room).whole() - before.efficiency;
            (change != 0).then(|| (room.clone(), change))
        };
        let others = grid.rooms().filter(|&room| Some(room) != result && is_near(room));
        let mut preview = Preview {
            room: result.map(|room| (room.clone(), site.efficiency(room))),
            effects: others.filter_map(effect).collect(),
            rates: self.world.resources().map(|_| Amount::ZERO).collect(),
            seats: Default::default(),
            jobs: 0,
        };
        for state in self.all().iter().filter(|state| is_near(&state.room)) {
            preview.count(state, -1);
        }
        for (index, room) in grid.rooms().filter(|room| is_near(room)).enumerate() {
            site.room_state(room, index.into()).iter().for_each(|state| preview.count(state, 1));
        }
        Ok(preview)
    }
}

impl Preview {
    fn count(&mut self, state: &RoomState, sign: i64) {
        let gives = &state.gives;
        gives.makes.iter().for_each(|&(resource, rate)| self.rates[resource] += rate * sign);
        gives.uses.iter().for_each(|&(resource, rate)| self.rates[resource] -= rate * sign);
        if let Some(index) = Activity::HOSTED.iter().position(|&hosted| Some(hosted) == gives.hosts)
        {
            self.seats[index] += gives.seats as i64 * sign;
        }
        self.jobs += state.jobs as i64 * sign;
    }
}
