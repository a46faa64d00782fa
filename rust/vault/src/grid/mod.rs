//! Rock, tunnels and rooms: placement, demolition and merging.

mod layout;
mod record;

use std::collections::BTreeMap;

use smallvec::SmallVec;

use crate::cell::Cell;
use crate::id::{KindId, RoomId};
use crate::refusal::Refusal;

pub use layout::Layout;
pub(crate) use layout::MAX_FLOORS;
pub(crate) use record::{RoomRecord, to_grid};

pub const MAX_WIDTH: i32 = 3;
pub const MAX_LEVEL: i32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Rock,
    Shaft,
    Tunnel,
    Room(RoomId),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Room {
    pub id: RoomId,
    pub kind: KindId,
    /// The leftmost cell.
    pub cell: Cell,
    pub width: i32,
    pub level: i32,
    /// The tick until which a move or a breakdown keeps it out of use.
    pub down_until: i64,
}

impl Room {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let first = self.cell;
        (0..self.width).map(move |offset| first.shifted(offset))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }

    fn merges_with(&self, other: &Room) -> bool {
        self.kind == other.kind
            && self.level == other.level
            && self.width + other.width <= MAX_WIDTH
    }
}

/// Every dug cell is joined to the shaft, and no two neighbours are left that could merge.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid {
    layout: Layout,
    tiles: Vec<Tile>,
    /// One for each tile. Insulation is in the walls, so it outlasts the room that it was bought for.
    insulation: Vec<bool>,
    rooms: BTreeMap<RoomId, Room>,
    next_id: RoomId,
}

impl Grid {
    /// `layout` must have been checked.
    pub(crate) fn new(layout: Layout, next_id: RoomId) -> Self {
        let undug =
            |cell: Cell| if cell.column == layout.shaft_column { Tile::Shaft } else { Tile::Rock };
        let tiles: Vec<_> = layout.cells().map(undug).collect();
        Self {
            layout,
            insulation: vec![false; tiles.len()],
            tiles,
            rooms: BTreeMap::new(),
            next_id,
        }
    }

    /// Adds floors of rock below the last.
    pub(crate) fn deepen(&mut self, floors: i64) {
        let floors = (i64::from(self.layout.floors) + floors).min(MAX_FLOORS) as i32;
        let deeper = Self::new(Layout { floors, ..self.layout }, self.next_id);
        self.tiles.extend(&deeper.tiles[self.tiles.len()..]);
        self.layout = deeper.layout;
        self.insulation.resize(self.tiles.len(), false);
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.index(cell).map(|index| self.tiles[index])
    }

    /// Tells whether a cell is a tunnel, or part of a room.
    pub fn is_dug(&self, cell: Cell) -> bool {
        matches!(self.tile(cell), Some(Tile::Tunnel | Tile::Room(_)))
    }

    pub fn is_insulated(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.insulation[index])
    }

    pub fn insulated(&self) -> impl Iterator<Item = Cell> {
        self.layout.cells().filter(|&cell| self.is_insulated(cell))
    }

    /// A cell outside the vault is left out.
    pub(crate) fn insulate(&mut self, cell: Cell) {
        if let Some(index) = self.index(cell) {
            self.insulation[index] = true;
        }
    }

    /// The rooms, in order of id.
    pub fn rooms(&self) -> impl Iterator<Item = &Room> {
        self.rooms.values()
    }

    pub fn room_at(&self, cell: Cell) -> Option<&Room> {
        match self.tile(cell)? {
            Tile::Room(id) => self.room(id),
            _ => None,
        }
    }

    pub fn tunnels(&self) -> impl Iterator<Item = Cell> {
        self.layout.cells().filter(|&cell| self.tile(cell) == Some(Tile::Tunnel))
    }

    pub fn room(&self, id: RoomId) -> Option<&Room> {
        self.rooms.get(&id)
    }

    /// The rooms that share a wall, a floor or a ceiling with `room`, each once.
    pub fn neighbours(&self, room: &Room) -> SmallVec<[&Room; 8]> {
        let stacked = room
            .cells()
            .flat_map(|cell| [-1, 1].map(|step| Cell::new(cell.column, cell.floor + step)));
        let beside = [room.cell.shifted(-1), room.cell.shifted(room.width)];
        let mut rooms: SmallVec<[&Room; 8]> =
            stacked.chain(beside).filter_map(|at| self.room_at(at)).collect();
        rooms.sort_by_key(|room| room.id);
        rooms.dedup_by_key(|room| room.id);
        rooms
    }

    /// The upgraded room that a new cell of `kind` at `cell` could join.
    pub fn extendable(&self, kind: &KindId, cell: Cell) -> Option<&Room> {
        let inner = self.layout.toward_shaft(cell);
        let outer = cell.shifted(cell.column.saturating_sub(inner.column));
        [inner, outer]
            .into_iter()
            .filter_map(|beside| self.room_at(beside))
            .find(|room| room.kind == *kind && room.level > 1 && room.width < MAX_WIDTH)
    }

    /// How many cells of `kind` stand.
    pub fn count(&self, kind: &KindId) -> i64 {
        self.rooms().filter(|room| room.kind == *kind).map(|room| i64::from(room.width)).sum()
    }

    /// A copy that has only the rooms of these floors, for trying construction out cheaply.
    pub(crate) fn part(&self, has_floor: impl Fn(i32) -> bool) -> Self {
        let rooms = self.rooms().filter(|room| has_floor(room.cell.floor));
        Self {
            tiles: self.tiles.clone(),
            insulation: self.insulation.clone(),
            rooms: rooms.map(|room| (room.id, room.clone())).collect(),
            ..*self
        }
    }

    /// Carries a value for each room of `old` over to the rooms that have its cells now. The result
    /// is in order of id, and a room that was merged from several gets the greatest value.
    pub(crate) fn inherit<T: Copy + Ord>(
        &self,
        figures: &[(RoomId, T)],
        old: &Self,
        moves: &[(Cell, Cell)],
    ) -> Vec<(RoomId, T)> {
        let moved = |cell| moves.iter().find(|(from, _)| *from == cell).map_or(cell, |(_, to)| *to);
        let mut heirs = BTreeMap::new();
        for &(id, figure) in figures {
            let cells = old.room(id).into_iter().flat_map(Room::cells);
            for heir in cells.filter_map(|cell| self.room_at(moved(cell))) {
                let greatest = heirs.entry(heir.id).or_insert(figure);
                *greatest = figure.max(*greatest);
            }
        }
        heirs.into_iter().collect()
    }

    pub(crate) fn next_id(&self) -> RoomId {
        self.next_id
    }

    /// Tells whether `cell` can take a room.
    pub fn check_site(&self, cell: Cell) -> Result<(), Refusal> {
        match self.tile(cell).ok_or(Refusal::OutOfBounds)? {
            Tile::Shaft => Err(Refusal::Shaft),
            Tile::Room(_) => Err(Refusal::Occupied),
            Tile::Rock if !self.touches_passage(cell) => Err(Refusal::NotConnected),
            Tile::Rock | Tile::Tunnel => Ok(()),
        }
    }

    /// The room that a command at `cell` is about.
    pub(crate) fn check_room(&self, cell: Cell) -> Result<&Room, Refusal> {
        match self.tile(cell).ok_or(Refusal::OutOfBounds)? {
            Tile::Shaft => Err(Refusal::Shaft),
            _ => self.room_at(cell).ok_or(Refusal::NoRoom),
        }
    }

    /// Tells whether `room` can stand with its leftmost cell at `to`, and with which room it would
    /// trade places.
    pub fn check_move(&self, room: &Room, to: Cell) -> Result<Option<&Room>, Refusal> {
        if to == room.cell {
            return Err(Refusal::SamePlace);
        }
        let twin = self.room_at(to).filter(|other| other.cell == to && other.width == room.width);
        if twin.is_some() {
            return Ok(twin);
        }
        let moved = Room { cell: to, ..room.clone() };
        for cell in moved.cells().filter(|&cell| !room.contains(cell)) {
            match self.check_site(cell) {
                // After the move, the room's own cell nearest the shaft will connect it.
                Err(Refusal::NotConnected) if moved.contains(self.layout.toward_shaft(cell)) => {}
                verdict => verdict?,
            }
        }
        Ok(None)
    }

    /// Passages grow only outward from the shaft, so only the neighbour on the shaft's side
    /// matters.
    pub(crate) fn touches_passage(&self, cell: Cell) -> bool {
        self.tile(self.layout.toward_shaft(cell)).is_some_and(|tile| tile != Tile::Rock)
    }

    pub(crate) fn build(&mut self, kind: KindId, cell: Cell, level: i32) {
        let id = self.take_id();
        self.put(Room { id, kind, cell, width: 1, level, down_until: 0 });
    }

    /// Sets a new or a changed room in its cells, and merges it with what it can.
    pub(crate) fn put(&mut self, room: Room) {
        let floor = room.cell.floor;
        self.place(room);
        self.merge_floor(floor);
    }

    /// Takes each room to its new leftmost cell, and leaves tunnels behind.
    pub(crate) fn relocate(&mut self, moves: &[(Room, Cell)], down_until: i64) {
        for cell in moves.iter().flat_map(|(room, _)| room.cells()) {
            self.set(cell, Tile::Tunnel);
        }
        for (room, cell) in moves {
            let down_until = down_until.max(room.down_until);
            self.place(Room { cell: *cell, down_until, ..room.clone() });
        }
        for (_, cell) in moves {
            self.merge_floor(cell.floor);
        }
    }

    pub(crate) fn demolish(&mut self, cell: Cell) {
        let Some(room) = self.room_at(cell).cloned() else {
            return;
        };
        self.rooms.remove(&room.id);
        self.set(cell, Tile::Tunnel);

        let left_width = cell.column - room.cell.column;
        let mut parts =
            vec![(room.cell, left_width), (cell.shifted(1), room.width - left_width - 1)];
        parts.retain(|&(_, width)| width > 0);
        // The part nearer the shaft keeps the id.
        parts.sort_by_key(|&(cell, _)| self.layout.distance_to_shaft(cell));
        for (index, (cell, width)) in parts.into_iter().enumerate() {
            let id = if index == 0 { room.id } else { self.take_id() };
            self.place(Room { id, cell, width, ..room.clone() });
        }
        self.merge_floor(cell.floor);
    }

    /// Merges neighbouring rooms until none can merge, starting nearest the shaft. A merged room
    /// keeps the lower id.
    pub(crate) fn merge_floor(&mut self, floor: i32) {
        while let Some((left, right)) = self.nearest_mergeable_pair(floor) {
            let retired = left.id.max(right.id);
            let merged = Room {
                id: left.id.min(right.id),
                width: left.width + right.width,
                down_until: left.down_until.max(right.down_until),
                ..left.clone()
            };
            self.rooms.remove(&retired);
            self.place(merged);
        }
    }

    fn nearest_mergeable_pair(&self, floor: i32) -> Option<(&Room, &Room)> {
        (0..self.layout.columns)
            .map(|column| Cell::new(column, floor))
            .filter_map(|cell| Some((self.room_at(cell)?, self.room_at(cell.shifted(1))?)))
            .filter(|(left, right)| left.id != right.id && left.merges_with(right))
            .min_by_key(|(_, right)| self.layout.distance_to_shaft(right.cell))
    }

    pub(crate) fn place(&mut self, room: Room) {
        for cell in room.cells() {
            self.set(cell, Tile::Room(room.id));
        }
        self.rooms.insert(room.id, room);
    }

    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) {
        if let Some(index) = self.index(cell) {
            self.tiles[index] = tile;
        }
    }

    /// Skips ids in use, because an edited save may hold any counter.
    pub(crate) fn take_id(&mut self) -> RoomId {
        loop {
            let id = self.next_id;
            self.next_id = RoomId(id.0.checked_add(1).unwrap_or(1));
            if !self.rooms.contains_key(&id) {
                return id;
            }
        }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.layout.index(cell)
    }
}
