//! The shape of a vault.

use gworld_basics::whole;
use serde::{Deserialize, Serialize};

use crate::cell::Cell;
use crate::flaw::{Flaw, check_range};

const MAX_COLUMNS: i64 = 64;
pub(crate) const MAX_FLOORS: i64 = 1024;

/// A vault's size, and where its lift shaft runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a layout: {columns, floors, shaft_column}")]
pub struct Layout {
    #[serde(deserialize_with = "whole::number")]
    pub columns: i32,
    #[serde(deserialize_with = "whole::number")]
    pub floors: i32,
    #[serde(deserialize_with = "whole::number")]
    pub shaft_column: i32,
}

impl Layout {
    pub const STANDARD: Self = Self { columns: 9, floors: 6, shaft_column: 4 };

    pub(crate) fn check(&self) -> Result<(), Flaw> {
        check_range("columns", self.columns, 2..=MAX_COLUMNS)?;
        check_range("floors", self.floors, 1..=MAX_FLOORS)?;
        check_range("shaft_column", self.shaft_column, 0..=i64::from(self.columns) - 1)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.columns).contains(&cell.column) && (0..self.floors).contains(&cell.floor)
    }

    /// A cell's position in reading order.
    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| (cell.floor * self.columns + cell.column) as usize)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.floors)
            .flat_map(move |floor| (0..self.columns).map(move |column| Cell::new(column, floor)))
    }

    pub fn distance_to_shaft(&self, cell: Cell) -> u32 {
        cell.column.abs_diff(self.shaft_column)
    }

    /// The door is above the shaft, and outside the grid.
    pub fn door(&self) -> Cell {
        Cell::new(self.shaft_column, -1)
    }

    /// The neighbour that one passes on the way from `cell` to the shaft.
    pub(crate) fn toward_shaft(&self, cell: Cell) -> Cell {
        cell.shifted(if cell.column < self.shaft_column { 1 } else { -1 })
    }
}
