//! A yes or no for each tile: the floor, what is in sight, or what is remembered.

use std::collections::VecDeque;

use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize, Serializer};

use crate::Spot;
use crate::spot::LONGEST;

/// A yes or a no for each tile. A tile off the edge counts as a no.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Map {
    width: i32,
    height: i32,
    marks: Vec<bool>,
}

impl Map {
    pub(crate) fn blank((width, height): (i32, i32)) -> Self {
        Self { width, height, marks: vec![false; (width * height) as usize] }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    fn index(&self, spot: Spot) -> Option<usize> {
        let is_inside = (0..self.width).contains(&spot.x) && (0..self.height).contains(&spot.y);
        is_inside.then(|| (spot.y * self.width + spot.x) as usize)
    }

    pub fn has(&self, spot: Spot) -> bool {
        self.index(spot).is_some_and(|index| self.marks[index])
    }

    pub(crate) fn mark(&mut self, spot: Spot) {
        if let Some(index) = self.index(spot) {
            self.marks[index] = true;
        }
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.marks.iter_mut().zip(&other.marks).for_each(|(own, other)| *own |= other);
    }

    /// Every tile, row by row.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Spot::new(x, y)))
    }

    pub fn marked(&self) -> impl Iterator<Item = Spot> {
        self.spots().filter(|&spot| self.has(spot))
    }

    /// The shortest way to the nearest goal, without `from` itself. Only the map's size matters.
    ///
    /// This is not `pathfinding`'s, which hashes each tile: the odds of an expedition take 100,000 searches.
    pub fn way(
        &self,
        from: Spot,
        is_open: impl Fn(Spot) -> bool,
        mut is_goal: impl FnMut(Spot) -> bool,
    ) -> Option<Vec<Spot>> {
        let mut came_from = vec![None; self.marks.len()];
        came_from[self.index(from)?] = Some(from);
        let mut queue = VecDeque::from([from]);
        while let Some(mut spot) = queue.pop_front() {
            if is_goal(spot) {
                let mut way = Vec::new();
                while spot != from {
                    way.push(spot);
                    spot = came_from[self.index(spot)?]?;
                }
                way.reverse();
                return Some(way);
            }
            for next in spot.neighbours() {
                if let Some(index) = self.index(next)
                    && came_from[index].is_none()
                    && is_open(next)
                {
                    came_from[index] = Some(spot);
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// The marked tiles that can be walked to, the nearest first.
    pub fn reach(&self, from: Spot) -> Vec<Spot> {
        let mut reached = Vec::new();
        let note = |spot| {
            reached.push(spot);
            false
        };
        self.way(from, |spot| self.has(spot), note);
        reached
    }
}

/// As rows of `.` for yes and `#` for no.
impl Serialize for Map {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let sign = |&mark: &bool| if mark { '.' } else { '#' };
        let rows = self.marks.chunks(self.width.max(1) as usize);
        out.collect_seq(rows.map(|row| row.iter().map(sign).collect::<String>()))
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let rows = Vec::<String>::deserialize(source)?;
        let (width, height) = (rows.first().map_or(0, String::len), rows.len());
        if ![width, height].iter().all(|side| (1..=LONGEST as usize).contains(side)) {
            return Err(de::Error::custom(format!("a map has 1 to {LONGEST} rows and columns")));
        }
        let is_sound =
            |row: &String| row.len() == width && row.bytes().all(|sign| b".#".contains(&sign));
        if let Some(at) = rows.iter().position(|row| !is_sound(row)) {
            return Err(de::Error::custom(format!("row {at} is not {width} of `#` and `.`")));
        }
        let marks = rows.concat().bytes().map(|sign| sign == b'.').collect();
        Ok(Self { width: width as i32, height: height as i32, marks })
    }
}
