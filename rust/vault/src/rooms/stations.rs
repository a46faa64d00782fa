//! Every station, and the ways to find one.

use std::cmp::Reverse;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use crate::campaign::dangers::risks::Exposure;
use crate::people::travel::{Lift, Spot};
use crate::{Activity, Cell, KindId, RoomId, RoomState, Vault};

#[derive(Debug, Clone, Default)]
pub(crate) struct RoomStates {
    /// In order of id.
    pub all: Vec<RoomState>,
    places: FxHashMap<RoomId, usize>,
    /// The order in which they are supplied.
    pub order: Vec<usize>,
    /// For each of `Activity::HOSTED`, the rooms that host it, from the top down.
    hosts: [Vec<usize>; Activity::HOSTED.len()],
    /// For each kind of incident.
    pub exposures: Vec<Exposure>,
}

impl RoomStates {
    pub fn index(&self, room: RoomId) -> Option<usize> {
        self.places.get(&room).copied()
    }

    pub fn get(&self, room: RoomId) -> Option<&RoomState> {
        self.index(room).map(|index| &self.all[index])
    }

    pub fn get_mut(&mut self, room: RoomId) -> Option<&mut RoomState> {
        self.index(room).map(|index| &mut self.all[index])
    }

    pub fn hosting(&self, activity: Activity) -> &[usize] {
        let list = Activity::HOSTED.iter().position(|&hosted| hosted == activity);
        list.map_or(&[], |list| &self.hosts[list])
    }

    /// The nearest room that hosts `activity` and is `accepted`, fewer than `within` ticks away.
    /// It looks outward from `from`, so that its cost doesn't grow with the vault.
    pub fn nearest(
        &self,
        lift: &Lift,
        activity: Activity,
        from: Spot,
        mut within: i64,
        accepted: impl Fn(&RoomState) -> bool,
    ) -> Option<RoomId> {
        let list = self.hosting(activity);
        let split = list.partition_point(|&index| self.all[index].room.cell.floor < from.floor);
        let (mut above, mut below) = (list[..split].iter().rev(), list[split..].iter());
        let (mut best, mut is_open) = (None, true);
        while is_open {
            is_open = false;
            for &index in [below.next(), above.next()].into_iter().flatten() {
                let station = &self.all[index];
                is_open |= lift.ride(from.floor, station.room.cell.floor) < within;
                if accepted(station) {
                    let ticks = lift.longest(from, Spot::middle_of(&station.room));
                    if ticks < within {
                        (within, best) = (ticks, Some(station.room.id));
                    }
                }
            }
        }
        best
    }
}

impl Vault {
    pub fn stations(&self) -> &[RoomState] {
        &self.stations.all
    }

    pub fn station(&self, room: RoomId) -> Option<&RoomState> {
        self.stations.get(room)
    }

    pub fn station_at(&self, cell: Cell) -> Option<&RoomState> {
        self.station(self.grid.room_at(cell)?.id)
    }

    /// Every kind. The first goes dark last.
    pub fn power_order(&self) -> &[KindId] {
        &self.power_order
    }

    pub(crate) fn rank_power(&mut self, kind: KindId, rank: usize) {
        self.power_order.retain(|other| *other != kind);
        self.power_order.insert(rank.min(self.power_order.len()), kind);
        self.order_supply();
    }

    /// Works the stations and the limits out afresh. It follows every change to the grid or the sways.
    pub(crate) fn survey(&mut self) {
        self.sways = self.gather_sways();
        let survey = |room| {
            let station = RoomState::new(self, &self.grid, room)?;
            let lacks = self.stations.get(room.id).and_then(|old| old.lacks);
            let lacks = lacks.filter(|&lack| station.uses.iter().any(|&(used, _)| used == lack));
            let on_duty = self.stations.get(room.id).map_or(0, |old| old.on_duty);
            Some(RoomState { lacks, on_duty, ..station })
        };
        let all: Vec<_> = self.grid.rooms().filter_map(survey).collect();
        let hosts = Activity::HOSTED.map(|activity| {
            let mut list: Vec<_> =
                (0..all.len()).filter(|&at| all[at].hosts == Some(activity)).collect();
            list.sort_by_key(|&at| all[at].room.cell.floor);
            list
        });
        let places = all.iter().enumerate().map(|(at, station)| (station.room.id, at)).collect();
        self.stations = RoomStates { all, places, hosts, ..RoomStates::default() };
        self.stations.exposures = self.survey_exposures();
        self.order_supply();
        self.set_limits();
        self.recount();
    }

    fn order_supply(&mut self) {
        let kinds = &self.catalogue.kinds;
        let mut usual: Vec<_> = kinds.keys().cloned().collect();
        usual.sort_by_key(|id| Reverse(kinds[id].priority));
        // A kind that the data has gained since the save goes last.
        let ranks: IndexSet<_> = self.power_order.drain(..).chain(usual).collect();

        let all = &self.stations.all;
        let mut order: Vec<_> = (0..all.len()).collect();
        order.sort_by_cached_key(|&index| {
            let room = &all[index].room;
            // What needs no power goes first, so that the power it makes can be used at once.
            let needs_power = kinds[all[index].kind].rate(&self.catalogue.rules.supply.power) < 0;
            (needs_power, ranks.get_index_of(&room.kind), room.cell.floor, room.cell.column)
        });
        self.stations.order = order;
        self.power_order = ranks.into_iter().collect();
    }
}
