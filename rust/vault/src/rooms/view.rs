//! Reading the rooms.

use super::state::Site;
use super::state::seats;
use super::states::limit;
use super::{Conditions, FieldMap, Fields, Geology, RoomState, RoomStates, Rooms};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::{Activity, Kind};
use crate::grid::{Grid, Room};
use crate::id::{Map, ResourceId, RoomId};
use crate::index::{ResourceIndex, RoomIndex};
use crate::modifiers::Modifiers;
use crate::refusal::Refusal;
use crate::sum::{Sum, Tally, Why};
use crate::world::World;

/// The rooms together with their cached states, read-only.
#[derive(Clone, Copy)]
pub struct RoomsView<'a> {
    pub(crate) world: &'a World,
    pub(crate) modifiers: &'a Modifiers,
    pub(crate) rooms: &'a Rooms,
    pub(crate) states: &'a RoomStates,
}

impl<'a> RoomsView<'a> {
    pub fn grid(self) -> &'a Grid {
        &self.rooms.grid
    }

    pub fn geology(self) -> &'a Geology {
        &self.rooms.geology
    }

    /// In order of id.
    pub fn all(self) -> &'a [RoomState] {
        &self.states.all.raw
    }

    pub fn get(self, room: RoomId) -> Option<&'a RoomState> {
        self.index_of(room).map(|index| self.state(index))
    }

    pub fn at(self, cell: Cell) -> Option<&'a RoomState> {
        self.get(self.grid().room_at(cell)?.id)
    }

    pub fn kind(self, state: &RoomState) -> &'a Kind {
        &self.world.catalogue.kinds[state.kind]
    }

    pub(crate) fn index_of(self, room: RoomId) -> Option<RoomIndex> {
        self.states.by_id.get(&room).copied()
    }

    pub(crate) fn state(self, index: RoomIndex) -> &'a RoomState {
        &self.states.all[index]
    }

    /// The room that a command at `cell` is about.
    pub(crate) fn check_room(self, cell: Cell) -> Result<&'a RoomState, Refusal> {
        self.get(self.grid().check_room(cell)?.id).ok_or(Refusal::NoRoom)
    }

    /// What a record at the terminal in the room at `cell` adds to everyone's mood.
    pub(crate) fn check_terminal(self, cell: Cell) -> Result<i64, Refusal> {
        match self.check_room(cell)? {
            state if state.gives.terminal == 0 => Err(Refusal::NoTerminal),
            state if !state.is_running(self.world.tick) => Err(Refusal::NotRunning),
            state => Ok(state.gives.terminal),
        }
    }

    /// The rooms that have beds or seats for an activity, from the top floor down.
    pub(crate) fn hosting(self, activity: Activity) -> &'a [RoomIndex] {
        let list = Activity::HOSTED.iter().position(|&hosted| hosted == activity);
        list.map_or(&[], |list| &self.states.hosts[list])
    }

    /// The same world and rock, under a grid that may be a trial or an earlier one.
    pub(crate) fn site(self, grid: &'a Grid) -> Site<'a> {
        let (geology, shortages) = (self.geology(), &self.rooms.shortages);
        Site { world: self.world, modifiers: self.modifiers, geology, grid, shortages }
    }

    /// Warmth, air and any other field, as they are now.
    pub fn fields(self) -> &'a Fields {
        &self.states.fields
    }

    /// The fields of another grid, such as an earlier one, in today's conditions.
    pub(crate) fn fields_of(self, grid: &'a Grid) -> Fields {
        Fields::new(self.site(grid), Conditions::all(self.world, self.modifiers))
    }

    /// The fields in the conditions of some day to come, with every room running.
    pub(crate) fn fields_in(self, conditions: Vec<Conditions>) -> Fields {
        Fields::new(
            self.site(self.grid()),
            conditions.into_iter().map(Conditions::into_forecast).collect(),
        )
    }

    /// The terms of a cell's value in one of today's fields, or of those that are forecast.
    pub fn explain_field(self, map: &FieldMap, cell: Cell) -> Sum {
        map.explain(self.site(self.grid()), cell)
    }

    /// How well a room does whatever it does, as a percentage.
    pub fn explain_efficiency(self, room: &Room) -> Sum {
        self.site(self.grid()).efficiency(room, self.fields())
    }

    /// A room's beds, seats or sickbeds.
    pub fn explain_seats(self, room: &Room) -> Sum {
        seats(self.world, room)
    }

    pub fn explain_beds(self) -> Sum {
        self.beds()
    }

    pub(crate) fn beds<T: Tally>(self) -> T {
        let mut sum = T::default();
        for state in self.hosting(Activity::Sleep).iter().map(|&index| self.state(index)) {
            sum.add_for(Why::Named, &self.kind(state).name, state.gives.seats as i64);
        }
        sum
    }

    /// The most of a resource that the vault can hold.
    pub fn explain_limit(self, resource: ResourceIndex) -> Sum {
        limit(self.world, self.all(), resource)
    }

    /// What one room adds to the limits.
    pub fn explain_stores(self, state: &RoomState) -> Map<&'a ResourceId, Sum> {
        let stores = state.gives.stores.iter();
        stores
            .map(|&(resource, base)| (self.world.resource_id(resource), state.space(base)))
            .collect()
    }

    /// How much of a resource the storerooms hold, which are the rooms that have space and no jobs.
    pub(crate) fn storeroom_space(self, resource: ResourceIndex) -> Amount {
        let space = |state: &RoomState| {
            let &(_, base) = state.gives.stores.iter().find(|space| space.0 == resource)?;
            Some(state.space::<Amount>(base))
        };
        self.all().iter().filter(|state| state.jobs == 0).filter_map(space).sum()
    }

    /// The percentage of the coming day in which no move or breakdown keeps a room out of use.
    pub(crate) fn uptime(self, state: &RoomState) -> i64 {
        let day = self.world.rules().time.day();
        100 - (state.room.down_until - self.world.tick).clamp(0, day) * 100 / day
    }

    pub fn is_service_automatic(self) -> bool {
        self.rooms.is_service_automatic()
    }

    /// From 0 to 100.
    pub fn wear(self, room: RoomId) -> Amount {
        self.rooms.wear(room)
    }

    pub fn is_worn(self, state: &RoomState) -> bool {
        self.wear(state.room.id) >= Amount::of((*self.world.catalogue.incidents.upkeep.worn).max(1))
    }
}
