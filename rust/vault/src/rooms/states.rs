//! The cache of every room's state, with the indexes for finding one.

use foldhash::HashMap;
use index_vec::IndexVec;

use super::state::Site;
use super::{Conditions, Fields, RoomState, Rooms};
use crate::amount::{Amount, MAX_WRITTEN};
use crate::data::Activity;
use crate::id::RoomId;
use crate::index::{Amounts, ResourceIndex, RoomIndex};
use crate::modifiers::Modifiers;
use crate::sum::{Tally, Why};
use crate::world::World;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct RoomStates {
    pub(super) all: IndexVec<RoomIndex, RoomState>,
    pub(super) by_id: HashMap<RoomId, RoomIndex>,
    /// For each of `Activity::HOSTED`, the rooms that host it, from the top floor down.
    pub(super) hosts: [Vec<RoomIndex>; Activity::HOSTED.len()],
    /// The most of each resource that the vault can hold.
    pub limits: Amounts,
    pub fields: Fields,
}

impl RoomStates {
    pub fn new(world: &World, rooms: &Rooms, modifiers: &Modifiers) -> Self {
        let Rooms { geology, grid, shortages, .. } = rooms;
        let site = Site { world, modifiers, geology, grid, shortages };
        let fields = Fields::new(site, Conditions::all(world, modifiers));
        let mut all = IndexVec::<RoomIndex, RoomState>::new();
        for room in rooms.grid.rooms() {
            let efficiency = site.layout_efficiency::<Amount>(room).whole();
            all.extend(site.room_state(room, all.next_idx(), efficiency, &fields));
        }
        let hosts = Activity::HOSTED.map(|activity| {
            let mut list: Vec<_> =
                all.indices().filter(|&index| all[index].gives.hosts == Some(activity)).collect();
            list.sort_by_key(|&index| all[index].room.cell.floor);
            list
        });
        let by_id = all.iter().map(|state| (state.room.id, state.index)).collect();
        let limits =
            world.resources().map(|(resource, _)| limit(world, &all.raw, resource)).collect();
        let mut states = Self { all, by_id, hosts, limits, fields };
        states.copy_shortages(rooms);
        states
    }

    pub fn copy_shortages(&mut self, rooms: &Rooms) {
        for state in &mut self.all {
            state.lacks = rooms.shortages.get(&state.room.id).copied();
        }
    }
}

pub(super) fn limit<T: Tally>(world: &World, states: &[RoomState], resource: ResourceIndex) -> T {
    let (catalogue, mut sum) = (&world.catalogue, T::default());
    sum.add(Why::Base, *catalogue.resources[resource.index()].limit);
    for state in states {
        for &(_, base) in state.gives.stores.iter().filter(|space| space.0 == resource) {
            sum.add_for(Why::Named, &catalogue.kinds[state.kind].name, state.space::<Amount>(base));
        }
    }
    sum.keep_within(0, MAX_WRITTEN);
    sum
}
