//! Rooms as a save or a scenario lists them.

use gworld_basics::whole;
use serde::{Deserialize, Serialize};

use super::{Grid, Layout, MAX_LEVEL, MAX_WIDTH, Room, Tile};
use crate::cell::Cell;
use crate::flaw::{Flaw, Problem, check_range, inside};
use crate::id::{KindId, ResourceId, RoomId};
use crate::refusal::Refusal;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a room: {kind, cell, width, level}")]
pub(crate) struct RoomRecord {
    /// A room that has no id, as in a scenario, is given the next free one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<RoomId>,
    pub kind: KindId,
    cell: Cell,
    #[serde(deserialize_with = "whole::number")]
    width: i32,
    #[serde(deserialize_with = "whole::number")]
    level: i32,
    #[serde(default, deserialize_with = "whole::tick", skip_serializing_if = "is_zero")]
    down_until: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lacks: Option<ResourceId>,
}

fn is_zero(tick: &i64) -> bool {
    *tick == 0
}

impl RoomRecord {
    pub fn of(room: &Room, lacks: Option<ResourceId>) -> Self {
        let Room { id, kind, cell, width, level, down_until } = room.clone();
        Self { id: Some(id), kind, cell, width, level, down_until, lacks }
    }

    pub fn lowered(&self, floors: i32) -> Self {
        let cell = Cell::new(self.cell.column, self.cell.floor + floors);
        Self { id: None, cell, ..self.clone() }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.width.clamp(1, MAX_WIDTH)).map(|offset| self.cell.shifted(offset))
    }

    /// The room that stands where this one was listed, which a merge may have renumbered.
    pub fn heir<'a>(&self, grid: &'a Grid) -> Option<&'a Room> {
        grid.room_at(self.cell)
    }

    fn to_room(
        &self,
        id: RoomId,
        grid: &Grid,
        is_known: impl Fn(&KindId) -> bool,
    ) -> Result<Room, Flaw> {
        if grid.room(id).is_some() {
            return Err(Problem::DuplicateId.at("id"));
        }
        if !is_known(&self.kind) {
            return Err(Problem::UnknownKind(self.kind.clone()).at("kind"));
        }
        check_range("width", self.width, 1..=MAX_WIDTH.into())?;
        check_range("level", self.level, 1..=MAX_LEVEL.into())?;
        let Self { kind, cell, width, level, down_until, .. } = self.clone();
        let room = Room { id, kind, cell, width, level, down_until };
        room.cells()
            .try_for_each(|cell| check_undug(grid, cell))
            .map_err(|problem| problem.at("cell"))?;
        Ok(room)
    }
}

pub(crate) fn to_grid(
    is_known: impl Fn(&KindId) -> bool,
    layout: Layout,
    next_id: RoomId,
    rooms: &[RoomRecord],
    tunnels: &[Cell],
) -> Result<Grid, Flaw> {
    inside("layout", layout.check())?;
    let mut grid = Grid::new(layout, next_id);
    for (index, record) in rooms.iter().enumerate() {
        let id = record.id.unwrap_or_else(|| grid.take_id());
        grid.place(inside("rooms", inside(index, record.to_room(id, &grid, &is_known)))?);
    }
    for (index, &cell) in tunnels.iter().enumerate() {
        check_undug(&grid, cell).map_err(|problem| problem.at(index).inside("tunnels"))?;
        grid.set(cell, Tile::Tunnel);
    }
    check_connected(&grid, rooms, tunnels)?;
    // Rooms that an edit left side by side merge, as they would have in play.
    for floor in 0..layout.floors {
        grid.merge_floor(floor);
    }
    Ok(grid)
}

fn check_connected(grid: &Grid, rooms: &[RoomRecord], tunnels: &[Cell]) -> Result<(), Flaw> {
    let check = |cell| match grid.touches_passage(cell) {
        true => Ok(()),
        false => Err(Problem::Misplaced { cell, refusal: Refusal::NotConnected }),
    };
    for (index, room) in rooms.iter().enumerate() {
        room.cells()
            .try_for_each(check)
            .map_err(|problem| problem.at("cell").inside(index).inside("rooms"))?;
    }
    for (index, &cell) in tunnels.iter().enumerate() {
        check(cell).map_err(|problem| problem.at(index).inside("tunnels"))?;
    }
    Ok(())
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
