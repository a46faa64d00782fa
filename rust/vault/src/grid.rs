//! Rock, tunnels and rooms: placement, demolition and merging.

use std::collections::BTreeMap;

use crate::{Cell, KindId, Layout, Refusal};

pub const MAX_WIDTH: i32 = 3;
pub const MAX_LEVEL: i32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomId(pub(crate) u32);

impl RoomId {
    pub fn get(self) -> u32 {
        self.0
    }
}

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
}

impl Room {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let first = self.cell;
        (0..self.width).map(move |offset| first.shifted(offset))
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
    rooms: BTreeMap<RoomId, Room>,
    next_id: RoomId,
}

impl Grid {
    /// `layout` must have been checked.
    pub(crate) fn new(layout: Layout, next_id: RoomId) -> Self {
        let undug =
            |cell: Cell| if cell.column == layout.shaft_column { Tile::Shaft } else { Tile::Rock };
        Self { layout, tiles: layout.cells().map(undug).collect(), rooms: BTreeMap::new(), next_id }
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.index(cell).map(|index| self.tiles[index])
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

    pub(crate) fn room(&self, id: RoomId) -> Option<&Room> {
        self.rooms.get(&id)
    }

    pub(crate) fn next_id(&self) -> RoomId {
        self.next_id
    }

    /// Tells whether `cell` can take a room.
    pub(crate) fn check_site(&self, cell: Cell) -> Result<(), Refusal> {
        match self.tile(cell).ok_or(Refusal::OutOfBounds)? {
            Tile::Shaft => Err(Refusal::Shaft),
            Tile::Room(_) => Err(Refusal::Occupied),
            Tile::Rock if !self.touches_passage(cell) => Err(Refusal::NotConnected),
            Tile::Rock | Tile::Tunnel => Ok(()),
        }
    }

    /// The room that a demolition at `cell` would cut into.
    pub(crate) fn check_demolition(&self, cell: Cell) -> Result<&Room, Refusal> {
        match self.tile(cell).ok_or(Refusal::OutOfBounds)? {
            Tile::Shaft => Err(Refusal::Shaft),
            _ => self.room_at(cell).ok_or(Refusal::NoRoom),
        }
    }

    /// Passages grow only outward from the shaft, so the inner neighbour decides.
    pub(crate) fn touches_passage(&self, cell: Cell) -> bool {
        self.tile(self.layout.toward_shaft(cell)).is_some_and(|tile| tile != Tile::Rock)
    }

    pub(crate) fn build(&mut self, kind: KindId, cell: Cell) {
        let id = self.take_id();
        self.place(Room { id, kind, cell, width: 1, level: 1 });
        self.merge_floor(cell.floor);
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

    /// Merges until nothing more can, the pair nearer the shaft first. The lower id stays.
    pub(crate) fn merge_floor(&mut self, floor: i32) {
        while let Some((left, right)) = self.nearest_mergeable_pair(floor) {
            let retired = left.id.max(right.id);
            let merged =
                Room { id: left.id.min(right.id), width: left.width + right.width, ..left.clone() };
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
    fn take_id(&mut self) -> RoomId {
        loop {
            let id = self.next_id;
            self.next_id = RoomId(id.0.checked_add(1).unwrap_or(1));
            if !self.rooms.contains_key(&id) {
                return id;
            }
        }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.layout
            .contains(cell)
            .then(|| (cell.floor * self.layout.columns + cell.column) as usize)
    }
}
