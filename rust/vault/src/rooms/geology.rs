//! What the rock holds: the deposits that are known, those still hidden, and how far each is used up.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use gworld_basics::dice::Dice;
use serde::{Deserialize, Serialize};

use crate::cell::Cell;
use crate::data::{Catalogue, Deposit, Number};
use crate::event::Event;
use crate::flaw::{Flaw, check_rule, inside};
use crate::grid::{Grid, Layout, Room, Tile};
use crate::id::{DepositId, Map};
use crate::outbox::Outbox;
use crate::set_aside::Filter;
use crate::world::World;

/// How often a vein looks for free rock before it is given up.
const TRIES: usize = 40;

type Deposits = BTreeMap<Cell, DepositId>;
/// The cells of each deposit, as a save holds them.
pub(crate) type SavedDeposits = Map<DepositId, Vec<Cell>>;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Geology {
    known: Deposits,
    /// No rule feels these until they are revealed, so no preview can give one away.
    hidden: Deposits,
    /// The floors on which something may be hidden.
    unsurveyed: BTreeSet<i32>,
    /// The seconds for which each cell of a seam has been worked.
    worked: BTreeMap<Cell, Number>,
}

/// All but the known deposits, as a save holds it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "the rock: {hidden, unsurveyed, worked}")]
pub(crate) struct SavedRock {
    hidden: SavedDeposits,
    unsurveyed: BTreeSet<Number>,
    worked: Vec<(Cell, Number)>,
}

impl Geology {
    /// A new vault's. In a campaign, its rock hides things too.
    pub(crate) fn lay(world: &World, grid: &Grid, dice: &mut Dice) -> Self {
        let (mut geology, floors) = (Self::default(), 0..grid.layout().floors);
        for (id, cells) in &world.scenario().deposits {
            for &cell in cells {
                if world.catalogue.deposits[id].hidden && !is_in_sight(grid, cell) {
                    geology.hidden.insert(cell, id.clone());
                } else {
                    geology.known.insert(cell, id.clone());
                }
            }
        }
        // Only the floors that hide something would otherwise be unknown, which would give them away.
        geology.unsurveyed.extend(floors.clone().filter(|_| !geology.hidden.is_empty()));
        let veins = geology.veins(world, grid, &floors, dice, |deposit| !deposit.hidden);
        geology.known.extend(veins);
        geology.hide(world, grid, floors, |deposit| deposit.hidden);
        geology
    }

    /// Hides veins in these floors. It has dice of its own, so that when it is done changes nothing else.
    pub(super) fn hide(
        &mut self,
        world: &World,
        grid: &Grid,
        floors: Range<i32>,
        is_laid: impl Fn(&Deposit) -> bool,
    ) {
        let mut dice = Dice::new(world.seed ^ (floors.start as u64 + 1).rotate_right(12));
        let veins = self.veins(world, grid, &floors, &mut dice, is_laid);
        if world.has_campaign() && !veins.is_empty() {
            self.hidden.extend(veins);
            self.unsurveyed.extend(floors);
        }
    }

    /// Veins along the floors, in free rock that is not yet in sight. Each sort usually gets at least one.
    fn veins(
        &self,
        world: &World,
        grid: &Grid,
        floors: &Range<i32>,
        dice: &mut Dice,
        is_laid: impl Fn(&Deposit) -> bool,
    ) -> Deposits {
        let (columns, count) = (i64::from(grid.layout().columns), floors.len() as i64);
        let mut cells = Deposits::new();
        for (id, deposit) in world.catalogue.deposits.iter().filter(|one| is_laid(one.1)) {
            let cells_per_vein =
                deposit.cells_per_vein.filter(|_| world.scenario().random_deposits);
            let Some(cells_per_vein) = cells_per_vein else { continue };
            let floor_at = |depth: i64| i64::from(floors.start) + ((count - 1) * depth + 50) / 100;
            let [top, bottom] = deposit.depth.map(|depth| floor_at(*depth));
            let usual = ((columns - 1) * count / *cells_per_vein).max(1);
            let change: i64 =
                world.traits().filter_map(|one| one.veins.get(id)).map(|one| **one).sum();
            for _ in 0..(usual * (100 + change) + 50) / 100 {
                let mut attempt = || {
                    let length = dice.between(*deposit.length[0], *deposit.length[1]);
                    let (column, floor) = (dice.between(0, columns - 1), dice.between(top, bottom));
                    let first = Cell::new(column as i32, floor as i32);
                    (0..length as i32).map(|offset| first.shifted(offset)).collect::<Vec<_>>()
                };
                let is_free = |cell: &Cell| {
                    grid.tile(*cell) == Some(Tile::Rock)
                        && [&cells, &self.known, &self.hidden]
                            .iter()
                            .all(|taken| !taken.contains_key(cell))
                        && !(deposit.hidden && is_in_sight(grid, *cell))
                };
                let vein = (0..TRIES).map(|_| attempt()).find(|vein| vein.iter().all(is_free));
                cells.extend(vein.into_iter().flatten().map(|cell| (cell, id.clone())));
            }
        }
        cells
    }

    /// The known deposit in a cell.
    pub fn at(&self, cell: Cell) -> Option<&DepositId> {
        self.known.get(&cell)
    }

    /// Those that are known.
    pub fn deposits(&self) -> impl Iterator<Item = (Cell, &DepositId)> {
        self.known.iter().map(|(cell, id)| (*cell, id))
    }

    /// Tells whether a cell's rock may still hide something.
    pub fn is_unknown(&self, cell: Cell, grid: &Grid) -> bool {
        self.unsurveyed.contains(&cell.floor)
            && grid.tile(cell) == Some(Tile::Rock)
            && !is_in_sight(grid, cell)
            && self.at(cell).is_none()
    }

    /// The days of work that are left in a cell, if its deposit runs out.
    pub fn days_left(&self, cell: Cell, world: &World) -> Option<f64> {
        Some(self.seconds_left(cell, world)? as f64 / world.rules().time.steps_per_day() as f64)
    }

    fn seconds_left(&self, cell: Cell, world: &World) -> Option<i64> {
        let whole =
            *world.catalogue.deposits[self.at(cell)?].days? * world.rules().time.steps_per_day();
        Some((whole - self.worked.get(&cell).map_or(0, |seconds| **seconds)).max(0))
    }

    /// How many of a room's cells stand on a deposit.
    pub(crate) fn cells_under(&self, room: &Room, deposit: &DepositId) -> i64 {
        room.cells().filter(|&cell| self.at(cell) == Some(deposit)).count() as i64
    }

    /// Puts a fresh deposit into each of the cells that lacks it.
    pub(super) fn extend(&mut self, cells: impl Iterator<Item = Cell>, deposit: &DepositId) {
        for cell in cells {
            if self.known.insert(cell, deposit.clone()).as_ref() != Some(deposit) {
                self.worked.remove(&cell);
            }
        }
    }

    /// Uses up a second of the deposit in a cell.
    pub(super) fn work(&mut self, cell: Cell, world: &World, out: &mut Outbox) {
        *self.worked.entry(cell).or_default() += 1;
        if self.seconds_left(cell, world) == Some(0)
            && let Some(deposit) = self.take(cell, out)
        {
            out.emit(Event::SeamSpent { cell, deposit });
        }
    }

    pub(super) fn take(&mut self, cell: Cell, out: &mut Outbox) -> Option<DepositId> {
        (out.dirty.rooms, out.ends_undo) = (true, true);
        out.emit(Event::Dug);
        self.worked.remove(&cell);
        self.known.remove(&cell)
    }

    pub(super) fn survey(&mut self, floor: i32, out: &mut Outbox) {
        self.unsurveyed.remove(&floor);
        self.reveal(|cell| cell.floor == floor, out);
    }

    /// Reveals what has been dug into, or lies next to a dug cell.
    pub(super) fn look_around(&mut self, grid: &Grid, out: &mut Outbox) {
        self.reveal(|cell| is_in_sight(grid, cell), out);
    }

    fn reveal(&mut self, is_seen: impl Fn(Cell) -> bool, out: &mut Outbox) {
        for (cell, deposit) in self.hidden.extract_if(.., |cell, _| is_seen(*cell)) {
            self.known.insert(cell, deposit.clone());
            // An undo would make scouting free.
            (out.dirty.rooms, out.ends_undo) = (true, true);
            out.emit(Event::Revealed { cell, deposit });
        }
    }

    pub(crate) fn save(&self) -> (SavedDeposits, SavedRock) {
        let by_deposit = |deposits: &Deposits| {
            let mut saved = SavedDeposits::default();
            deposits.iter().for_each(|(&cell, id)| saved.entry(id.clone()).or_default().push(cell));
            saved
        };
        let rock = SavedRock {
            hidden: by_deposit(&self.hidden),
            unsurveyed: self
                .unsurveyed
                .iter()
                .map(|&floor| Number::clamped(floor.into()))
                .collect(),
            worked: self.worked.clone().into_iter().collect(),
        };
        (by_deposit(&self.known), rock)
    }

    pub(crate) fn restore(
        known: &SavedDeposits,
        rock: &SavedRock,
        catalogue: &Catalogue,
        layout: Layout,
    ) -> Result<Self, Flaw> {
        let mut taken = BTreeSet::new();
        let mut read = |key: &str, saved: &SavedDeposits| {
            catalogue.known_deposits().keys(key, saved)?;
            let mut deposits = Deposits::new();
            for (id, cells) in saved {
                for (index, &cell) in cells.iter().enumerate() {
                    let is_free = layout.contains(cell) && taken.insert(cell);
                    let verdict =
                        check_rule(index, is_free, "is outside the vault, or has another deposit");
                    inside(key, inside(id, verdict))?;
                    deposits.insert(cell, id.clone());
                }
            }
            Ok(deposits)
        };
        let known = read("deposits", known)?;
        Ok(Self {
            hidden: inside("rock", read("hidden", &rock.hidden))?,
            unsurveyed: rock.unsurveyed.iter().map(|floor| **floor as i32).collect(),
            worked: rock.worked.iter().filter(|one| known.contains_key(&one.0)).copied().collect(),
            known,
        })
    }
}

impl SavedRock {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Hidden cells are not counted, since the player never had them.
    pub fn fit_to(&mut self, filter: &mut Filter) {
        self.hidden.retain(|id, _| filter.has(filter.catalogue.known_deposits(), id, 0));
    }
}

fn is_in_sight(grid: &Grid, cell: Cell) -> bool {
    let around = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)];
    around
        .iter()
        .any(|(across, down)| grid.is_dug(Cell::new(cell.column + across, cell.floor + down)))
}
