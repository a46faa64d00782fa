//! Aquifers, heat and ore: what makes one cell differ from another.

use std::collections::BTreeMap;

use gworld_basics::dice::Dice;
use indexmap::IndexMap;

use crate::cell::Cell;
use crate::data::Catalogue;
use crate::flaw::{Flaw, check_rule, inside};
use crate::grid::{Grid, Layout, Room, Tile};
use crate::id::DepositId;

/// How often a vein looks for free rock before it is given up.
const TRIES: usize = 40;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Geology(BTreeMap<Cell, DepositId>);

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

    /// How many of a room's cells stand on a deposit.
    pub(crate) fn cells_under(&self, room: &Room, deposit: &DepositId) -> i64 {
        room.cells().filter(|&cell| self.at(cell) == Some(deposit)).count() as i64
    }

    pub(super) fn extend(&mut self, cells: impl Iterator<Item = Cell>, deposit: &DepositId) {
        self.0.extend(cells.map(|cell| (cell, deposit.clone())));
    }

    pub(crate) fn save(&self) -> IndexMap<DepositId, Vec<Cell>> {
        let mut deposits = IndexMap::<_, Vec<_>>::new();
        for (cell, id) in self.deposits() {
            deposits.entry(id.clone()).or_default().push(cell);
        }
        deposits
    }

    pub(crate) fn restore(
        saved: &IndexMap<DepositId, Vec<Cell>>,
        catalogue: &Catalogue,
        layout: Layout,
    ) -> Result<Self, Flaw> {
        catalogue.known_deposits().keys("deposits", saved)?;
        let mut deposits = BTreeMap::new();
        for (id, cells) in saved {
            for (index, &cell) in cells.iter().enumerate() {
                let is_free = layout.contains(cell) && deposits.insert(cell, id.clone()).is_none();
                let verdict =
                    check_rule(index, is_free, "is outside the vault, or has another deposit");
                inside("deposits", inside(id, verdict))?;
            }
        }
        Ok(Self(deposits))
    }
}
