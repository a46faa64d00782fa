//! Building, upgrading, replacing, moving, insulating and demolishing.

use super::{FieldMap, RoomsView};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::command::Command;
use crate::data::Catalogue;
use crate::event::Event;
use crate::grid::{Grid, MAX_LEVEL, Room};
use crate::history::History;
use crate::id::KindId;
use crate::refusal::Refusal;
use crate::stores::Stores;

/// A change that the grid allows. Whether the vault can afford it is another question.
#[derive(Debug, Clone)]
pub(crate) enum Construction {
    Build {
        kind: KindId,
        cell: Cell,
        level: i32,
    },
    Demolish {
        room: Room,
        cell: Cell,
    },
    /// An upgrade or a replacement.
    Rebuild {
        old: Room,
        new: Room,
    },
    /// Each room, and its new leftmost cell.
    Move(Vec<(Room, Cell)>),
    Insulate(Room),
}

impl Construction {
    /// What a command would do to the grid. A command that is no construction is refused.
    pub fn plan(command: &Command, catalogue: &Catalogue, grid: &Grid) -> Result<Self, Refusal> {
        match *command {
            Command::Build { ref kind, cell } | Command::Extend { ref kind, cell } => {
                catalogue.kinds.get(kind).ok_or(Refusal::UnknownKind)?;
                grid.check_site(cell)?;
                let level = match command {
                    Command::Build { .. } => 1,
                    _ => grid.extendable(kind, cell).ok_or(Refusal::NothingToExtend)?.level,
                };
                Ok(Self::Build { kind: kind.clone(), cell, level })
            }
            Command::Demolish { cell } => {
                Ok(Self::Demolish { room: grid.check_room(cell)?.clone(), cell })
            }
            Command::Upgrade { cell } => match grid.check_room(cell)? {
                old if old.level == MAX_LEVEL => Err(Refusal::TopLevel),
                old => {
                    let new = Room { level: old.level + 1, ..old.clone() };
                    Ok(Self::Rebuild { old: old.clone(), new })
                }
            },
            Command::Replace { cell } => {
                let old = grid.check_room(cell)?;
                let kind = catalogue.successor(&old.kind).ok_or(Refusal::NoHigherTier)?;
                let new = Room { kind: kind.clone(), level: 1, ..old.clone() };
                Ok(Self::Rebuild { old: old.clone(), new })
            }
            Command::Move { from, to } => {
                let room = grid.check_room(from)?;
                let twin = grid.check_move(room, to)?.map(|twin| (twin.clone(), room.cell));
                Ok(Self::Move([(room.clone(), to)].into_iter().chain(twin).collect()))
            }
            Command::Insulate { cell } => match grid.check_room(cell)? {
                room if room.cells().all(|cell| grid.is_insulated(cell)) => Err(Refusal::Insulated),
                room => Ok(Self::Insulate(room.clone())),
            },
            _ => Err(Refusal::NoRoom),
        }
    }

    /// Checks that it is allowed and affordable, and gives its price.
    pub fn check(
        &self,
        rooms: RoomsView,
        stores: &Stores,
        history: &History,
    ) -> Result<Amount, Refusal> {
        let world = rooms.world;
        if self.rooms().into_iter().any(|room| rooms.modifiers.is_affected(room)) {
            return Err(Refusal::Stricken);
        }
        let new_kind = match self {
            Self::Build { kind, .. } => Some(kind),
            Self::Rebuild { old, new } if old.kind != new.kind => Some(&new.kind),
            _ => None,
        };
        if new_kind.is_some_and(|kind| !history.is_unlocked(world, kind)) {
            return Err(Refusal::Locked);
        }
        let keeps_out = |map: &FieldMap| *map.entry(world).1.insulation > 0;
        if matches!(self, Self::Insulate(_)) && !rooms.fields().all().iter().any(keeps_out) {
            return Err(Refusal::NoCold);
        }
        let price = self.price(rooms);
        match stores.account(world.currency()) {
            Some(purse) if price > purse.limit.max(purse.stock) => Err(Refusal::OverLimit),
            Some(purse) if price > purse.stock => Err(Refusal::TooExpensive),
            _ => Ok(price),
        }
    }

    /// A moved room is out of use until the tick `move_ends`.
    pub(super) fn carry_out(&self, grid: &mut Grid, move_ends: i64) -> Event {
        match self {
            Self::Build { kind, cell, level } => {
                grid.build(kind.clone(), *cell, *level);
                Event::Built { cell: *cell }
            }
            Self::Demolish { cell, .. } => {
                grid.demolish(*cell);
                Event::Demolished { cell: *cell }
            }
            Self::Rebuild { new, .. } => {
                grid.put(new.clone());
                Event::Rebuilt { cell: new.cell }
            }
            Self::Move(moves) => {
                grid.relocate(moves, move_ends);
                Event::Rebuilt { cell: self.cell() }
            }
            Self::Insulate(room) => {
                room.cells().for_each(|cell| grid.insulate(cell));
                Event::Insulated { cell: room.cell }
            }
        }
    }

    /// A cell of the room that results from it.
    pub(super) fn cell(&self) -> Cell {
        match self {
            Self::Build { cell, .. } | Self::Demolish { cell, .. } => *cell,
            Self::Rebuild { new: room, .. } | Self::Insulate(room) => room.cell,
            Self::Move(moves) => moves[0].1,
        }
    }

    /// The rooms that it would change or take away.
    fn rooms(&self) -> Vec<&Room> {
        match self {
            Self::Build { .. } => Vec::new(),
            Self::Demolish { room, .. }
            | Self::Rebuild { old: room, .. }
            | Self::Insulate(room) => vec![room],
            Self::Move(moves) => moves.iter().map(|(room, _)| room).collect(),
        }
    }

    /// Every cell whose content it changes, each once.
    pub(super) fn cells(&self) -> Vec<Cell> {
        let moved = self.moves().into_iter().map(|(_, to)| to);
        let own = self.rooms().into_iter().flat_map(Room::cells);
        let mut cells: Vec<_> = own.chain(moved).chain([self.cell()]).collect();
        cells.sort();
        cells.dedup();
        cells
    }

    /// Where each moved cell was and where it goes, so that crews and wear can follow.
    pub fn moves(&self) -> Vec<(Cell, Cell)> {
        let cells = |(room, to): &(Room, Cell)| {
            room.cells().zip(Room { cell: *to, ..room.clone() }.cells())
        };
        match self {
            Self::Move(moves) => moves.iter().flat_map(cells).collect(),
            _ => Vec::new(),
        }
    }
}
