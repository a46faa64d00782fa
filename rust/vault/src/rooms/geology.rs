//! Aquifers, heat and ore: what makes one cell differ from another.

use std::collections::BTreeMap;

use crate::data::DepositId;
use crate::dice::Dice;
use crate::{Catalogue, Cell, Grid, Tile};

/// How often a vein looks for free rock before it is given up.
const TRIES: usize = 40;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Geology(pub(crate) BTreeMap<Cell, DepositId>);

impl Geology {
    /// Lays veins along the floors, in undug rock. Each sort of deposit gets at least one.
    pub(crate) fn lay(catalogue: &Catalogue, grid: &Grid, dice: &mut Dice) -> Self {
        let layout = grid.layout();
        let (columns, floors) = (i64::from(layout.columns), i64::from(layout.floors));
        let mut cells = BTreeMap::new();
        for (id, deposit) in &catalogue.deposits {
            let [top, bottom] = deposit.depth.map(|depth| ((floors - 1) * *depth + 50) / 100);
            for _ in 0..((columns - 1) * floors / *deposit.cells_per_vein).max(1) {
                let mut attempt = || {
                    let length = dice.between(*deposit.length[0], *deposit.length[1]);
                    let (column, floor) = (dice.between(0, columns - 1), dice.between(top, bottom));
                    let first = Cell::new(column as i32, floor as i32);
                    (0..length as i32).map(|offset| first.shifted(offset)).collect::<Vec<_>>()
                };
                let is_free =
                    |cell: &Cell| grid.tile(*cell) == Some(Tile::Rock) && !cells.contains_key(cell);
                let vein = (0..TRIES).map(|_| attempt()).find(|vein| vein.iter().all(is_free));
                cells.extend(vein.into_iter().flatten().map(|cell| (cell, id.clone())));
            }
        }
        Self(cells)
    }

    pub fn at(&self, cell: Cell) -> Option<&DepositId> {
        self.0.get(&cell)
    }

    pub fn deposits(&self) -> impl Iterator<Item = (Cell, &DepositId)> {
        self.0.iter().map(|(cell, id)| (*cell, id))
    }
}
