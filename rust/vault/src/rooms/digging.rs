//! Changing the rock: new floors, surveys, drilling, finds, and seams that run out.

use super::{RoomState, RoomStates, Rooms, RoomsView};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::{Ability, Consequences, Deed};
use crate::event::Event;
use crate::id::DepositId;
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::stores::{Bill, in_currency};
use crate::sum::{Tally, Why};
use crate::world::World;

impl Rooms {
    /// Adds floors of unknown rock below the last.
    pub fn deepen(&mut self, floors: i64, world: &World, out: &mut Outbox) {
        let first = self.grid.layout().floors;
        self.grid.deepen(floors);
        if first < self.grid.layout().floors {
            self.geology.hide(world, &self.grid, first..self.grid.layout().floors, |_| true);
            self.geology.look_around(&self.grid, out);
            (out.dirty.rooms, out.ends_undo) = (true, true);
            out.emit(Event::Dug);
        }
    }

    pub fn drill(
        &mut self,
        cell: Cell,
        deposit: &DepositId,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        self.geology.extend(self.grid.check_room(cell)?.cells(), deposit);
        (out.dirty.rooms, out.ends_undo) = (true, true);
        out.emit(Event::Dug);
        out.emit(Event::Rebuilt { cell });
        Ok(())
    }

    pub fn survey(&mut self, cell: Cell, out: &mut Outbox) {
        out.emit(Event::Surveyed { cell });
        out.deeds.push(Deed::Survey);
        self.geology.survey(cell.floor, out);
    }

    /// After construction, reveals what has come into sight, and returns the finds that have been dug up.
    pub fn explore<'a>(&mut self, world: &'a World, out: &mut Outbox) -> Vec<&'a Consequences> {
        self.geology.look_around(&self.grid, out);
        let finds = |(cell, id): (Cell, &DepositId)| {
            Some((
                cell,
                world.catalogue.deposits[id].finds.as_ref().filter(|_| self.grid.is_dug(cell))?,
            ))
        };
        let dug: Vec<_> = self.geology.deposits().filter_map(finds).collect();
        for &(cell, _) in &dug {
            let found = self.geology.take(cell, out);
            out.events.extend(found.map(|deposit| Event::Found { cell, deposit }));
        }
        dug.into_iter().map(|(_, finds)| finds).collect()
    }

    /// Uses up a second of each seam that a working room draws on.
    pub fn work_seams(
        &mut self,
        world: &World,
        states: &RoomStates,
        is_working: impl Fn(&RoomState) -> bool,
        out: &mut Outbox,
    ) {
        for state in states.all.iter().filter(|state| !state.seams.is_empty() && is_working(state))
        {
            state.seams.iter().for_each(|&cell| self.geology.work(cell, world, out));
        }
    }
}

impl RoomsView<'_> {
    /// The price of bringing a deposit up under the whole room at `cell`.
    pub(crate) fn drilling_bill(self, cell: Cell, deposit: &DepositId) -> Result<Bill, Refusal> {
        let world = self.world;
        self.modifiers.require(Ability::Drilling)?;
        let entry = world.catalogue.deposits.get(deposit);
        entry.filter(|one| !one.hidden && one.finds.is_none()).ok_or(Refusal::UnknownDeposit)?;
        let room = self.grid().check_room(cell)?;
        match i64::from(room.width) - self.geology().cells_under(room, deposit) {
            0 => Err(Refusal::AlreadyThere),
            _ if world.scenario().free => Ok(Bill::default()),
            count => Ok(in_currency(world, count * *world.catalogue.campaign.workshop.drilling)),
        }
    }

    /// The price of surveying the floor of `cell`.
    pub(crate) fn survey_bill(self, cell: Cell) -> Result<Bill, Refusal> {
        let (grid, mut price) = (self.grid(), Amount::ZERO);
        grid.tile(cell).ok_or(Refusal::OutOfBounds)?;
        let mut floor = (0..grid.layout().columns).map(|column| Cell::new(column, cell.floor));
        floor.find(|&cell| self.geology().is_unknown(cell, grid)).ok_or(Refusal::Surveyed)?;
        price.add(Why::Base, *self.world.rules().building.survey);
        self.modifiers.cancel_by(&mut price, Ability::FreeSurveys);
        Ok(in_currency(self.world, price.whole()))
    }
}
