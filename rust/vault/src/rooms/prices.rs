//! What works cost, in whole units of the currency. A refund is a price below zero.
//!
//! A cell's price depends on how many of its kind stand, and a level's only on the kind. So the order
//! of building, merging and upgrading never changes the total.

use super::works::Construction;
use crate::data::Ability;
use crate::sum::{Sum, Tally, Why};
use crate::{Amount, Cell, Command, KindId, Refusal, Room, Tile, Vault};

impl Vault {
    /// The price of works or of an undo, whether or not the vault can pay it yet.
    pub fn quote(&self, command: &Command) -> Result<Sum, Refusal> {
        match command {
            Command::Undo => self.undo_price().ok_or(Refusal::NothingToUndo),
            Command::Redo => self.quote(self.undo.next_redo().ok_or(Refusal::NothingToRedo)?),
            _ => Ok(self.price(&self.plan(command)?)),
        }
    }

    /// The price of the next cell of `kind`, before digging.
    pub fn quote_cell(&self, kind: &KindId) -> Result<Sum, Refusal> {
        self.kind(kind)?;
        let mut sum = Sum::default();
        if !self.scenario().free {
            self.add_cells(&mut sum, kind, self.grid.count(kind), 1, 1);
        }
        Ok(sum)
    }

    pub(crate) fn price<T: Tally>(&self, works: &Construction) -> T {
        let (rules, mut sum) = (&self.rules().building, T::default());
        match works {
            _ if self.scenario().free => {}
            Construction::Build { kind, cell, level } => {
                self.add_cells(&mut sum, kind, self.grid.count(kind), 1, *level);
                sum.add(Why::Digging, self.digging(*cell));
            }
            Construction::Demolish { room, .. } => {
                sum.add(Why::Refund, -self.share(room, 1, *rules.refund))
            }
            Construction::Rebuild { old, new } if old.kind == new.kind => {
                let step =
                    self.level_price(&new.kind, new.level) - self.level_price(&old.kind, old.level);
                sum.add(Why::Level, step * i64::from(new.width));
            }
            Construction::Rebuild { old, new } => {
                self.add_cells(
                    &mut sum,
                    &new.kind,
                    self.grid.count(&new.kind),
                    new.width,
                    new.level,
                );
                sum.add(Why::Refund, -self.share(old, old.width, *rules.refund));
            }
            Construction::Move(moves) => {
                for (room, _) in moves {
                    sum.add(Why::Moving, self.share(room, room.width, *rules.move_cost));
                }
                if self.can(Ability::FreeMoves) {
                    self.credit(&mut sum, Ability::FreeMoves);
                }
                for (room, to) in moves {
                    let cells = (0..room.width).map(|offset| to.shifted(offset));
                    sum.add(Why::Digging, cells.map(|cell| self.digging(cell)).sum::<i64>());
                }
            }
        }
        sum
    }

    /// The price of `count` more cells, when `standing` are there already.
    fn add_cells(
        &self,
        sum: &mut impl Tally,
        kind: &KindId,
        standing: i64,
        count: i32,
        level: i32,
    ) {
        let entry = &self.catalogue.kinds[kind];
        let (cost, growth) = (*entry.cost, *entry.growth.unwrap_or(self.rules().building.growth));
        for before in standing..standing + i64::from(count) {
            sum.add(Why::Base, cost);
            sum.add(Why::Growth, cost * before * growth / 100);
            sum.add(Why::Level, self.level_price(kind, level));
        }
    }

    /// A share of what the last `count` cells like those of `room` cost to build.
    fn share(&self, room: &Room, count: i32, percent: i64) -> i64 {
        let (mut worth, others) = (Amount::ZERO, self.grid.count(&room.kind) - i64::from(count));
        self.add_cells(&mut worth, &room.kind, others, count, room.level);
        worth.percent(percent).whole()
    }

    /// For one cell, from level 1.
    fn level_price(&self, kind: &KindId, level: i32) -> i64 {
        *self.catalogue.kinds[kind].cost * *self.rules().building.level(level).cost / 100
    }

    fn digging(&self, cell: Cell) -> i64 {
        let rules = &self.rules().building;
        match self.grid.tile(cell) {
            Some(Tile::Rock) => *rules.dig + *rules.dig_per_floor * i64::from(cell.floor),
            _ => 0,
        }
    }
}
