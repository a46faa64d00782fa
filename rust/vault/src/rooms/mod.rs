//! The rooms: where they stand, what they do, their wear, and what changing them costs.

mod construction;
mod digging;
mod fields;
mod geology;
mod preview;
mod prices;
mod state;
mod states;
mod upkeep;
mod view;

use std::collections::BTreeMap;
use std::mem;

use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::{Ability, Activity};
use crate::event::Event;
use crate::grid::{Grid, Room};
use crate::id::RoomId;
use crate::index::ResourceIndex;
use crate::modifiers::Modifiers;
use crate::outbox::Outbox;
use crate::world::World;

pub(crate) use construction::Construction;
pub use fields::{Conditions, FieldMap, Fields, Hardship};
pub use geology::Geology;
pub(crate) use geology::{SavedDeposits, SavedRock};
pub use preview::{Preview, Trial, TriedRoom};
pub use state::{RoomEffects, RoomState};
pub(crate) use states::RoomStates;
pub use view::RoomsView;

/// Each machine's wear from 0 to 100, in order of room.
pub(crate) type Wear = Vec<(RoomId, Amount)>;
/// Each stopped room, and the resource that it lacks.
pub(crate) type Shortages = BTreeMap<RoomId, ResourceIndex>;

#[derive(Debug, Clone)]
pub(crate) struct Rooms {
    grid: Grid,
    geology: Geology,
    wear: Wear,
    shortages: Shortages,
    /// The player has switched automatic servicing off.
    is_service_manual: bool,
}

/// The rooms as they stood at some moment, for an undo to go back to.
#[derive(Debug, Clone)]
pub(crate) struct Checkpoint {
    pub grid: Grid,
    wear: Wear,
    shortages: Shortages,
}

impl Rooms {
    pub fn new(
        world: &World,
        grid: Grid,
        geology: Geology,
        wear: Wear,
        shortages: Shortages,
    ) -> Self {
        let mut rooms = Self { grid, geology, wear, shortages, is_service_manual: false };
        rooms.drop_stale_shortages(world);
        rooms
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn geology(&self) -> &Geology {
        &self.geology
    }

    pub fn all_wear(&self) -> &Wear {
        &self.wear
    }

    /// Returns the grid as it was, so that crews can follow their rooms.
    pub fn construct(
        &mut self,
        construction: &Construction,
        world: &World,
        modifiers: &Modifiers,
        out: &mut Outbox,
    ) -> Grid {
        let is_free = modifiers.can(Ability::FreeMoves);
        let move_hours = if is_free { 0 } else { *world.rules().building.move_hours };
        let old = self.grid.clone();
        out.emit(construction.carry_out(&mut self.grid, world.in_hours(move_hours)));
        // Splitting or merging a machine must not clean it.
        self.wear = self.grid.inherit(&self.wear, &old, &construction.moves());
        self.drop_stale_shortages(world);
        out.dirty.rooms = true;
        old
    }

    /// Keeps the room at `cell` out of use until that tick, or for longer if it already was.
    pub fn shut_down(&mut self, cell: Cell, until: i64, out: &mut Outbox) {
        if let Some(room) = self.grid.room_at(cell).cloned() {
            self.grid.place(Room { down_until: until.max(room.down_until), ..room });
            out.dirty.rooms = true;
        }
    }

    pub fn set_shortage(&mut self, room: RoomId, lacks: Option<ResourceIndex>, out: &mut Outbox) {
        match lacks {
            Some(resource) => self.shortages.insert(room, resource),
            None => self.shortages.remove(&room),
        };
        out.dirty.shortages = true;
    }

    /// Destroys the outermost cell of the room at `cell`. Returns the grid as it was.
    pub fn ruin(
        &mut self,
        cell: Cell,
        world: &World,
        modifiers: &Modifiers,
        out: &mut Outbox,
    ) -> Option<Grid> {
        let room = self.grid.room_at(cell)?.clone();
        // Rooms that have merged under an incident may still have it in another cell.
        if !can_be_lost(&room, &self.grid, world) || modifiers.is_affected(&room) {
            return None;
        }
        let cell = room.cells().max_by_key(|&cell| self.grid.layout().distance_to_shaft(cell))?;
        out.ends_undo = true;
        out.emit(Event::RoomLost { cell, kind: room.kind.clone() });
        Some(self.construct(&Construction::Demolish { room, cell }, world, modifiers, out))
    }

    /// Insulates every dug cell of so many top floors.
    pub fn insulate_floors(&mut self, floors: i64, out: &mut Outbox) {
        for cell in self.grid.layout().cells().filter(|cell| i64::from(cell.floor) < floors) {
            if self.grid.is_dug(cell) {
                self.grid.insulate(cell);
            }
        }
        out.dirty.rooms = true;
    }

    /// For a forecast, which tells what the rooms would do and not what is stopping them now.
    pub fn without_shortages(&self) -> Self {
        Self { shortages: Shortages::new(), ..self.clone() }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            grid: self.grid.clone(),
            wear: self.wear.clone(),
            shortages: self.shortages.clone(),
        }
    }

    /// Goes back to `before`, and returns the grid that it leaves. Each room is as worn as it was, plus
    /// whatever it has gained since `wear_after`. `moves` takes moved cells back to where they were.
    pub fn roll_back(
        &mut self,
        before: &Checkpoint,
        wear_after: &Wear,
        moves: &[(Cell, Cell)],
        world: &World,
        out: &mut Outbox,
    ) -> Grid {
        let after = mem::replace(&mut self.grid, before.grid.clone());
        let of = |wear: &Wear, room| wear.iter().find(|one| one.0 == room).map(|one| one.1);
        let gain = |&(room, now): &(RoomId, Amount)| {
            (room, now - of(wear_after, room).unwrap_or_default())
        };
        let gains: Wear = self.wear.iter().map(gain).collect();
        let gains = self.grid.inherit(&gains, &after, moves);
        let restored = |room: RoomId| {
            let parts = of(&before.wear, room).into_iter().chain(of(&gains, room));
            Some((room, parts.reduce(|before, gain| before + gain)?.min(Amount::of(100))))
        };
        self.wear = self.grid.rooms().filter_map(|room| restored(room.id)).collect();

        self.drop_stale_shortages(world);
        let is_changed = |room: RoomId| after.room(room) != self.grid.room(room);
        self.shortages.extend(before.shortages.iter().filter(|one| is_changed(*one.0)));
        out.dirty.rooms = true;
        after
    }

    /// A room that is gone, or no longer uses a resource, can't be waiting for it.
    fn drop_stale_shortages(&mut self, world: &World) {
        self.shortages.retain(|&room, &mut resource| {
            let kind = self.grid.room(room).and_then(|room| world.catalogue.kinds.get(&room.kind));
            kind.is_some_and(|kind| kind.rate(world.resource_id(resource)) < 0)
        });
    }
}

/// An incident never takes the last cell of a kind that people sleep in or live on, so that one that is
/// ignored can't doom the vault.
pub(crate) fn can_be_lost(room: &Room, grid: &Grid, world: &World) -> bool {
    let kind = &world.catalogue.kinds[&room.kind];
    let is_vital = kind.hosts(Activity::Sleep).is_some()
        || world.resources().any(|(resource, id)| world.is_vital(resource) && kind.rate(id) > 0);
    !is_vital || grid.count(&room.kind) > 1
}
