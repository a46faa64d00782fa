//! Machines wear as they work, and are serviced for a price.

use super::{RoomState, RoomStates, Rooms};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::Ability;
use crate::data::Deed;
use crate::event::Event;
use crate::grid::Room;
use crate::id::RoomId;
use crate::modifiers::Modifiers;
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::stores::{Bill, in_currency};
use crate::world::World;

/// What servicing costs once crews can do it themselves, as a percentage of the usual.
const SELF_SERVICE_PERCENT: i64 = 50;

impl Rooms {
    pub fn is_service_automatic(&self) -> bool {
        !self.is_service_manual
    }

    pub fn set_automatic_service(&mut self, on: bool) {
        self.is_service_manual = !on;
    }

    pub(super) fn wear(&self, room: RoomId) -> Amount {
        let index = self.wear.binary_search_by_key(&room, |entry| entry.0);
        index.map_or(Amount::ZERO, |index| self.wear[index].1)
    }

    /// Adds a second's wear to the machines that are working.
    pub fn wear_machines(
        &mut self,
        world: &World,
        states: &RoomStates,
        is_working: impl Fn(&RoomState) -> bool,
    ) {
        let step =
            Amount::of(*world.catalogue.incidents.upkeep.wear) / world.rules().time.steps_per_day();
        let worn = |state: &RoomState| {
            let wear = self.wear(state.room.id) + step * i64::from(is_working(state));
            (state.room.id, wear.min(Amount::of(100)))
        };
        self.wear = states.all.iter().filter(|state| state.is_machine).map(worn).collect();
    }

    pub fn clear_wear(&mut self, cell: Cell) {
        let room = self.grid.room_at(cell).map(|room| room.id);
        self.wear.retain(|entry| Some(entry.0) != room);
    }

    /// The price of servicing the machine at `cell`, or with none, all that are due.
    pub fn service_bill(
        &self,
        world: &World,
        modifiers: &Modifiers,
        cell: Option<Cell>,
    ) -> Result<Bill, Refusal> {
        let percent = if modifiers.can(Ability::SelfService) { SELF_SERVICE_PERCENT } else { 100 };
        let price = |room: &Room| {
            let full = *world.catalogue.incidents.upkeep.service * i64::from(room.width);
            (full * self.wear(room.id).whole() * percent / 100 + 99) / 100
        };
        Ok(in_currency(world, self.due_for_service(world, cell)?.into_iter().map(price).sum()))
    }

    pub fn service(
        &mut self,
        world: &World,
        cell: Option<Cell>,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let rooms = self.due_for_service(world, cell)?;
        // Servicing a machine that is nearly clean counts toward no objective.
        let half_worn = Amount::of(*world.catalogue.incidents.upkeep.worn / 2);
        let counted = rooms.iter().filter(|room| self.wear(room.id) >= half_worn);
        out.deeds.extend(counted.map(|_| Deed::Service));
        let cells: Vec<_> = rooms.into_iter().map(|room| room.cell).collect();
        cells.iter().for_each(|&cell| self.clear_wear(cell));
        // An undo would bring the old wear back.
        out.ends_undo = true;
        out.emit(Event::Serviced { cells });
        Ok(())
    }

    /// The machine at `cell`, or with none, all that are half way to being worn out.
    fn due_for_service(&self, world: &World, cell: Option<Cell>) -> Result<Vec<&Room>, Refusal> {
        let chosen = cell.map(|cell| self.grid.check_room(cell)).transpose()?;
        let least = if chosen.is_some() { 1 } else { *world.catalogue.incidents.upkeep.worn / 2 };
        let is_due = |room: &&Room| {
            chosen.is_none_or(|chosen| chosen.id == room.id)
                && self.wear(room.id) >= Amount::of(least.max(1))
        };
        let due: Vec<_> = self.grid.rooms().filter(is_due).collect();
        if due.is_empty() { Err(Refusal::NotWorn) } else { Ok(due) }
    }
}
