//! What construction would do to the layout, shown before it is ordered.

use super::{Construction, Fields, Hardship, RoomState, RoomsView};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::command::Command;
use crate::data::{Activity, Kind};
use crate::grid::{Grid, Room};
use crate::index::Amounts;
use crate::refusal::Refusal;
use crate::sum::Sum;

/// How a room would fare in a trial.
#[derive(Clone, Copy)]
pub struct TriedRoom<'a> {
    pub room: &'a Room,
    pub kind: &'a Kind,
    pub efficiency: i64,
    /// The points of efficiency that the fields have taken.
    pub loss: i64,
    pub hardship: Hardship,
}

/// The layout as construction would leave it.
pub struct Trial<'a> {
    before: RoomsView<'a>,
    /// It has only the rooms near the change.
    grid: Grid,
    /// The cells that change, and one of the room that results.
    cells: Vec<Cell>,
    result: Option<Cell>,
    pub fields: Fields,
}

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

impl<'a> RoomsView<'a> {
    /// It needs only that the grid allows the construction, which may be locked or too expensive.
    /// `fields` are today's, or those of a day to come.
    pub fn try_out(self, command: &Command, fields: &Fields) -> Result<Trial<'a>, Refusal> {
        let construction = Construction::plan(command, &self.world.catalogue, self.grid())?;
        let cells = construction.cells();
        // The rooms that can change are a floor away, and their neighbours two.
        let mut grid =
            self.grid().part(|floor| cells.iter().any(|at| at.floor.abs_diff(floor) <= 2));
        construction.carry_out(&mut grid, 0);
        let fields = fields.changed(self.site(self.grid()), self.site(&grid), &cells);
        Ok(Trial { before: self, grid, cells, result: Some(construction.cell()), fields })
    }

    /// The layout as it stands, to compare a trial with.
    pub fn as_trial(self, fields: &Fields) -> Trial<'a> {
        let grid = self.grid().part(|_| false);
        Trial { before: self, grid, cells: Vec::new(), result: None, fields: fields.clone() }
    }

    pub fn preview(self, command: &Command) -> Result<Preview, Refusal> {
        let trial = self.try_out(command, self.fields())?;
        let (site, result) = (self.site(&trial.grid), trial.result());
        let mut preview = Preview {
            room: result.map(|room| (room.clone(), site.efficiency(room, &trial.fields))),
            effects: Vec::new(),
            rates: self.world.resources().map(|_| Amount::ZERO).collect(),
            seats: Default::default(),
            jobs: 0,
        };
        self.all().iter().for_each(|state| preview.count(state, -1));
        for (index, (room, _, efficiency)) in trial.layout().enumerate() {
            let Some(state) = site.room_state(room, index.into(), efficiency, &trial.fields) else {
                continue;
            };
            let before = self.get(room.id).filter(|old| old.room.width == room.width);
            let change = before.map_or(0, |before| state.efficiency - before.efficiency);
            if change != 0 && Some(room) != result {
                preview.effects.push((room.clone(), change));
            }
            preview.count(&state, 1);
        }
        preview.effects.sort_by_key(|(room, _)| room.id);
        Ok(preview)
    }
}

impl Trial<'_> {
    /// The room that would stand there after any merge.
    pub fn result(&self) -> Option<&Room> {
        self.grid.room_at(self.result?)
    }

    /// Every room of the vault, in the trial's fields.
    pub fn rooms(&self) -> impl Iterator<Item = TriedRoom<'_>> {
        let site = self.before.site(&self.grid);
        self.layout().map(move |(room, kind, efficiency)| {
            let left = site.in_fields(Amount::of(efficiency), room, kind, &self.fields).whole();
            let hardship = self.fields.hardship(room, site.world);
            TriedRoom { room, kind, efficiency: left, loss: efficiency - left, hardship }
        })
    }

    /// Every room, with its kind and its efficiency before the fields. Only those nearby are worked out.
    fn layout(&self) -> impl Iterator<Item = (&Room, &Kind, i64)> {
        let (before, site) = (self.before, self.before.site(&self.grid));
        let is_near =
            |room: &Room| self.cells.iter().any(|at| at.floor.abs_diff(room.cell.floor) <= 1);
        let far = before.all().iter().filter(move |state| !is_near(&state.room));
        let near = self.grid.rooms().filter(move |room| is_near(room)).map(move |room| {
            let kind = &before.world.catalogue.kinds[&room.kind];
            (room, kind, site.layout_efficiency::<Amount>(room).whole())
        });
        far.map(move |state| (&state.room, before.kind(state), state.layout_efficiency)).chain(near)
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
