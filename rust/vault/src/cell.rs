//! Coordinates in a vault.

use std::fmt;

use gworld_basics::whole;
use serde::{Deserialize, Serialize};

/// One cell of the grid. Floor 0 is on top.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a cell: {column, floor}")]
pub struct Cell {
    #[serde(deserialize_with = "whole::number")]
    pub column: i32,
    #[serde(deserialize_with = "whole::number")]
    pub floor: i32,
}

impl Cell {
    pub const fn new(column: i32, floor: i32) -> Self {
        Self { column, floor }
    }

    /// The cell that many columns to the right.
    pub const fn shifted(self, columns: i32) -> Self {
        Self::new(self.column.saturating_add(columns), self.floor)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({}, {})", self.column, self.floor)
    }
}
