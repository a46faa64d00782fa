//! What construction costs, in whole units of the currency. A refund is a price below zero.
//!
//! A cell's price depends on how many of its kind stand, and a level's only on the kind. So the order
//! of building, merging and upgrading never changes the total.

use super::{Construction, RoomsView};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::Ability;
use crate::grid::{Room, Tile};
use crate::id::KindId;
use crate::refusal::Refusal;
use crate::sum::{Sum, Tally, Why};
use crate::world::World;

impl Construction {
    pub fn price<T: Tally>(&self, rooms: RoomsView) -> T {
        let (world, grid, mut sum) = (rooms.world, rooms.grid(), T::default());
        let rules = &world.rules().building;
        match self {
            _ if world.scenario().free => {}
            Self::Build { kind, cell, level } => {
                add_cells(&mut sum, world, kind, grid.count(kind), 1, *level);
                sum.add(Why::Digging, rooms.digging(*cell));
            }
            Self::Demolish { room, .. } => {
                sum.add(Why::Refund, -share(rooms, room, 1, *rules.refund))
            }
            Self::Rebuild { old, new } if old.kind == new.kind => {
                let step = level_price(world, &new.kind, new.level)
                    - level_price(world, &old.kind, old.level);
                sum.add(Why::Level, step * i64::from(new.width));
            }
            Self::Rebuild { old, new } => {
                add_cells(&mut sum, world, &new.kind, grid.count(&new.kind), new.width, new.level);
                sum.add(Why::Refund, -share(rooms, old, old.width, *rules.refund));
            }
            Self::Insulate(room) => {
                let bare = room.cells().filter(|&cell| !grid.is_insulated(cell)).count();
                sum.add(Why::Insulation, bare as i64 * *rules.insulation);
            }
            Self::Move(moves) => {
                for (room, _) in moves {
                    sum.add(Why::Moving, share(rooms, room, room.width, *rules.move_cost));
                }
                rooms.modifiers.cancel_by(&mut sum, Ability::FreeMoves);
                for (room, to) in moves {
                    let cells = (0..room.width).map(|offset| to.shifted(offset));
                    sum.add(Why::Digging, cells.map(|cell| rooms.digging(cell)).sum::<i64>());
                }
            }
        }
        sum
    }
}

impl RoomsView<'_> {
    /// What digging adds to the price of building in a cell.
    pub fn digging(self, cell: Cell) -> i64 {
        let (world, rules) = (self.world, &self.world.rules().building);
        if self.grid().tile(cell) != Some(Tile::Rock) || world.scenario().free {
            return 0;
        }
        let deposit = self.geology().at(cell).map(|id| &world.catalogue.deposits[id]);
        let plain = *rules.dig + *rules.dig_per_floor * i64::from(cell.floor);
        plain * (100 + deposit.map_or(0, |deposit| *deposit.digging)) / 100
    }

    /// The price of the next cell of `kind`, before digging.
    pub fn quote_cell(self, kind: &KindId) -> Result<Sum, Refusal> {
        self.world.catalogue.kinds.get(kind).ok_or(Refusal::UnknownKind)?;
        let mut sum = Sum::default();
        if !self.world.scenario().free {
            add_cells(&mut sum, self.world, kind, self.grid().count(kind), 1, 1);
        }
        Ok(sum)
    }
}

/// Adds the price of `count` more cells, when `standing` are there already.
fn add_cells(
    sum: &mut impl Tally,
    world: &World,
    kind: &KindId,
    standing: i64,
    count: i32,
    level: i32,
) {
    let entry = &world.catalogue.kinds[kind];
    let (cost, growth) = (*entry.cost, *entry.growth.unwrap_or(world.rules().building.growth));
    for before in standing..standing + i64::from(count) {
        sum.add(Why::Base, cost);
        sum.add(Why::Growth, cost * before * growth / 100);
        sum.add(Why::Level, level_price(world, kind, level));
    }
}

/// A percentage of what the last `count` cells like those of `room` cost to build.
fn share(rooms: RoomsView, room: &Room, count: i32, percent: i64) -> i64 {
    let (mut worth, others) = (Amount::ZERO, rooms.grid().count(&room.kind) - i64::from(count));
    add_cells(&mut worth, rooms.world, &room.kind, others, count, room.level);
    worth.percent(percent).whole()
}

/// The price of raising one cell from level 1 to `level`.
fn level_price(world: &World, kind: &KindId, level: i32) -> i64 {
    *world.catalogue.kinds[kind].cost * *world.rules().building.level(level).cost / 100
}
