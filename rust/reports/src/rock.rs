//! What is known of the rock and the walls, beside the deposits.

use gworld_vault::{Cell, Vault};
use serde::Serialize;

/// The cells that the view marks.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RockReport {
    /// Those that may still hide something.
    pub unknown: Vec<Cell>,
    pub insulated: Vec<Cell>,
    /// The price of digging each cell, floor by floor from the top, and from left to right.
    pub digging: Vec<i64>,
}

/// One cell of a deposit that runs out.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SeamReport {
    pub cell: Cell,
    /// The days of work that are left in it.
    pub days_left: f64,
}

pub fn rock(vault: &Vault) -> RockReport {
    let (grid, geology) = (vault.grid(), vault.rooms().geology());
    RockReport {
        unknown: grid.layout().cells().filter(|&cell| geology.is_unknown(cell, grid)).collect(),
        insulated: grid.insulated().collect(),
        digging: grid.layout().cells().map(|cell| vault.rooms().digging(cell)).collect(),
    }
}

pub fn seams(vault: &Vault) -> Vec<SeamReport> {
    let (world, geology) = (vault.world(), vault.rooms().geology());
    let seam = |(cell, _)| Some(SeamReport { cell, days_left: geology.days_left(cell, world)? });
    geology.deposits().filter(|_| world.has_campaign()).filter_map(seam).collect()
}
