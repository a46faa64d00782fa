//! One second of the economy: each room in turn pays for the second and does its work.

use super::{Production, Shift};
use crate::amount::Amount;
use crate::event::Event;
use crate::grid::Room;
use crate::id::RoomId;
use crate::index::{Amounts, ResourceIndex, RoomIndex};
use crate::outbox::Outbox;
use crate::people::Crews;
use crate::rooms::{RoomState, RoomsView};
use crate::stores::Stores;
use crate::time::HOURS;
use crate::world::World;

/// The cache of what that second needs.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Supply {
    /// The order in which rooms are supplied.
    order: Vec<RoomIndex>,
    pub power: Option<ResourceIndex>,
    /// What comes in a day from friends and other modifiers.
    income: Amounts,
    /// What dwellers find in the ruins in a day, so that no vault is stuck for good.
    salvage: Amounts,
    /// What modifiers use in a day, such as the charging of the great project.
    pub upkeep: Amounts,
}

impl Supply {
    pub fn new(production: &Production, rooms: RoomsView) -> Self {
        let (world, rules) = (rooms.world, &rooms.world.rules().supply);
        let mut order: Vec<_> = rooms.all().iter().collect();
        order.sort_by_cached_key(|&state| {
            let Room { kind, cell, .. } = &state.room;
            // What needs no power goes first, so that the power that it makes can be used at once.
            let needs_power = rooms.kind(state).rate(&rules.power) < 0;
            let rank = production.power_order.iter().position(|other| other == kind);
            (needs_power, rank, cell.floor, cell.column)
        });
        let income =
            |(_, id)| rooms.modifiers.all().iter().map(|one| one.perks.income_of(id)).sum();
        let upkeep =
            |(_, id)| rooms.modifiers.all().iter().map(|one| one.perks.upkeep_of(id)).sum();
        let left = 100 - rooms.modifiers.picked_clean;
        let salvage = |(_, id)| rules.salvage.get(id).copied().unwrap_or_default().percent(left);
        Self {
            order: order.into_iter().map(|state| state.index).collect(),
            power: world.resource_index(&rules.power),
            income: world.resources().map(income).collect(),
            salvage: world.resources().map(salvage).collect(),
            upkeep: world.resources().map(upkeep).collect(),
        }
    }

    /// What comes in a day with no room's help.
    pub(super) fn free_income(&self, resource: ResourceIndex, crews: &Crews) -> Amount {
        self.income[resource] + self.salvage[resource] * i64::from(!crews.figures.is_empty())
    }

    /// Runs every room for a second, and serves the rations. It returns each room that has stopped or
    /// started, with the resource that it now lacks, and whether the modifiers' upkeep was paid in full.
    pub fn run(
        &self,
        shift: &Shift,
        rooms: RoomsView,
        crews: &Crews,
        stores: &mut Stores,
        out: &mut Outbox,
    ) -> (Vec<(RoomId, Option<ResourceIndex>)>, bool) {
        let (tick, time) = (rooms.world.tick, &rooms.world.rules().time);
        let (steps, mut is_blackout, mut switched) = (time.steps_per_day(), false, Vec::new());
        for state in self.order.iter().map(|&index| rooms.state(index)) {
            let is_on = crews.is_wanted(state) && !state.is_down(tick);
            let lacks = if is_on {
                self.shortage(state, is_blackout, rooms.world, crews, stores)
            } else {
                None
            };
            is_blackout |= lacks.is_some() && lacks == self.power;
            let is_mended = !state.is_down(tick) && state.is_down(tick - time.second());
            if lacks != state.lacks {
                switched.push((state.room.id, lacks));
            }
            if lacks != state.lacks || is_mended {
                out.dirty.shortages = true;
                out.emit(Event::Switched { cell: state.room.cell });
            }
            if is_on && lacks.is_none() {
                for &(resource, rate) in &state.gives.uses {
                    stores.consume(resource, rate / steps);
                }
                for &(resource, rate) in &state.gives.makes {
                    stores.produce(resource, shift.output(state, rate) / steps);
                }
            }
        }
        let mut is_upkeep_paid = true;
        for (resource, &ration) in crews.rations.iter_enumerated() {
            stores.produce(resource, self.free_income(resource, crews) / steps);
            stores.serve(resource, ration / steps);
            let upkeep = self.upkeep[resource] / steps;
            is_upkeep_paid &= stores[resource].stock >= upkeep;
            stores.consume(resource, upkeep);
        }
        stores.finish_second(rooms.modifiers);
        (switched, is_upkeep_paid)
    }

    /// The resource that stops a room this second. Once one room has no power, no later room has.
    fn shortage(
        &self,
        state: &RoomState,
        is_blackout: bool,
        world: &World,
        crews: &Crews,
        stores: &Stores,
    ) -> Option<ResourceIndex> {
        let steps = world.rules().time.steps_per_day();
        // A stopped room waits for a reserve, or it would flicker on every drop that came in.
        let reserve = if state.lacks.is_some() { *world.rules().supply.restart_hours } else { 0 };
        let is_short = |&&(resource, rate): &&(ResourceIndex, Amount)| {
            // The dwellers' ration and the upkeep come before the room's needs.
            let ahead = crews.rations[resource] / steps + self.upkeep[resource] / steps;
            let needed = rate / steps + rate * reserve / HOURS + ahead;
            stores[resource].stock < needed || is_blackout && Some(resource) == self.power
        };
        let short = state.gives.uses.iter().filter(is_short).map(|&(resource, _)| resource);
        short.min_by_key(|&resource| Some(resource) != self.power)
    }
}
