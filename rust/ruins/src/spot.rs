//! Places on the map, and the four ways between them.

use gworld_basics::whole::Int;
use serde::{Deserialize, Deserializer, Serialize};

/// The longest side that a map can have.
pub(crate) const LONGEST: i64 = 99;

/// `y` grows southward.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a spot: {x, y}")]
pub struct Spot {
    #[serde(deserialize_with = "coordinate")]
    pub x: i32,
    #[serde(deserialize_with = "coordinate")]
    pub y: i32,
}

fn coordinate<'de, D: Deserializer<'de>>(source: D) -> Result<i32, D::Error> {
    Int::<0, LONGEST>::deserialize(source).map(|number| *number as i32)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

impl Spot {
    pub fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn step(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        Self::new(self.x + x, self.y + y)
    }

    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// This tile and the eight around it.
    pub fn square(self) -> impl Iterator<Item = Self> {
        (-1..=1).flat_map(move |y| (-1..=1).map(move |x| Self::new(self.x + x, self.y + y)))
    }

    /// Whether the other is in this one's `square`.
    pub fn touches(self, other: Self) -> bool {
        (self.x - other.x).abs() <= 1 && (self.y - other.y).abs() <= 1
    }

    /// In steps, as if there were no walls.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The way to a spot in the same row or column.
    pub fn toward(self, other: Self) -> Option<Direction> {
        let signs = (other.x.cmp(&self.x) as i32, other.y.cmp(&self.y) as i32);
        Direction::ALL.into_iter().find(|direction| direction.offset() == signs)
    }
}
