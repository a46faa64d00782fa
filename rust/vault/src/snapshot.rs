//! A vault as it is written down.

use serde::{Deserialize, Serialize};

use crate::flaw::{Flaw, Problem, check_range};
use crate::{
    Catalogue, Cell, Grid, KindId, Layout, MAX_LEVEL, MAX_WIDTH, Refusal, Room, RoomId, Tile, whole,
};

/// Unchecked until [`crate::Vault::restore`] has taken it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a vault: {layout, next_room_id, rooms, tunnels}")]
pub struct Snapshot {
    layout: Layout,
    #[serde(deserialize_with = "whole::number")]
    next_room_id: u32,
    rooms: Vec<RoomRecord>,
    tunnels: Vec<Cell>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a room: {id, kind, cell, width, level}")]
struct RoomRecord {
    #[serde(deserialize_with = "whole::number")]
    id: u32,
    kind: KindId,
    cell: Cell,
    #[serde(deserialize_with = "whole::number")]
    width: i32,
    #[serde(deserialize_with = "whole::number")]
    level: i32,
}

impl Snapshot {
    pub(crate) fn of(grid: &Grid) -> Self {
        let record = |room: &Room| RoomRecord {
            id: room.id.0,
            kind: room.kind.clone(),
            cell: room.cell,
            width: room.width,
            level: room.level,
        };
        Self {
            layout: grid.layout(),
            next_room_id: grid.next_id().0,
            rooms: grid.rooms().map(record).collect(),
            tunnels: grid.tunnels().collect(),
        }
    }

    pub(crate) fn to_grid(&self, catalogue: &Catalogue) -> Result<Grid, Flaw> {
        self.layout.check().map_err(|flaw| flaw.inside("layout"))?;
        let mut grid = Grid::new(self.layout, RoomId(self.next_room_id));
        for (index, record) in self.rooms.iter().enumerate() {
            let room = record
                .to_room(&grid, catalogue)
                .map_err(|flaw| flaw.inside(index).inside("rooms"))?;
            grid.place(room);
        }
        for (index, &cell) in self.tunnels.iter().enumerate() {
            check_undug(&grid, cell).map_err(|problem| problem.at(index).inside("tunnels"))?;
            grid.set(cell, Tile::Tunnel);
        }
        self.check_connected(&grid)?;
        // Rooms that an edit left side by side merge, as they would have in play.
        for floor in 0..self.layout.floors {
            grid.merge_floor(floor);
        }
        Ok(grid)
    }

    fn check_connected(&self, grid: &Grid) -> Result<(), Flaw> {
        let check = |cell| match grid.touches_passage(cell) {
            true => Ok(()),
            false => Err(Problem::Misplaced { cell, refusal: Refusal::NotConnected }),
        };
        for (index, room) in self.rooms.iter().enumerate() {
            (0..room.width)
                .try_for_each(|offset| check(room.cell.shifted(offset)))
                .map_err(|problem| problem.at("cell").inside(index).inside("rooms"))?;
        }
        for (index, &cell) in self.tunnels.iter().enumerate() {
            check(cell).map_err(|problem| problem.at(index).inside("tunnels"))?;
        }
        Ok(())
    }
}

impl RoomRecord {
    fn to_room(&self, grid: &Grid, catalogue: &Catalogue) -> Result<Room, Flaw> {
        if grid.room(RoomId(self.id)).is_some() {
            return Err(Problem::DuplicateId.at("id"));
        }
        if !catalogue.kinds().contains_key(&self.kind) {
            return Err(Problem::UnknownKind(self.kind.clone()).at("kind"));
        }
        check_range("width", self.width, 1..=MAX_WIDTH)?;
        check_range("level", self.level, 1..=MAX_LEVEL)?;
        let room = Room {
            id: RoomId(self.id),
            kind: self.kind.clone(),
            cell: self.cell,
            width: self.width,
            level: self.level,
        };
        room.cells()
            .try_for_each(|cell| check_undug(grid, cell))
            .map_err(|problem| problem.at("cell"))?;
        Ok(room)
    }
}

fn check_undug(grid: &Grid, cell: Cell) -> Result<(), Problem> {
    let refusal = match grid.tile(cell) {
        Some(Tile::Rock) => return Ok(()),
        Some(Tile::Shaft) => Refusal::Shaft,
        Some(Tile::Tunnel | Tile::Room(_)) => Refusal::Occupied,
        None => Refusal::OutOfBounds,
    };
    Err(Problem::Misplaced { cell, refusal })
}
