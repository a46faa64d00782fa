//! A place's own layout: a drawing that is laid over the maze, and repeats to fill the level.

use gworld_basics::dice::Dice;

use crate::maze::is_within;
use crate::{Level, Map, Spot};

pub(crate) const SIGNS: &[u8] = b"#.+?";

/// With no plan, the whole level is `?`.
fn sign(level: &Level, spot: Spot) -> u8 {
    let row = level.plan.iter().cycle().nth(spot.y as usize).map_or(&[][..], String::as_bytes);
    row.get(spot.x as usize % row.len().max(1)).copied().unwrap_or(b'?')
}

/// `#` is wall, `.` is floor, `+` is either by the toss of a coin, and `?` is as the maze has it.
pub(crate) fn lay_over(maze: &Map, level: &Level, dice: &mut Dice) -> Map {
    let mut floor = Map::blank(maze.size());
    for spot in maze.spots().filter(|&spot| is_within(maze, spot)) {
        let is_floor = match sign(level, spot) {
            b'.' => true,
            b'+' => dice.chance(50),
            b'?' => maze.has(spot),
            _ => false,
        };
        if is_floor {
            floor.mark(spot);
        }
    }
    floor
}

/// How many tiles are floor whatever the dice say.
pub(crate) fn sure_floor(level: &Level) -> i64 {
    let map = Map::blank((*level.size[0] as i32, *level.size[1] as i32));
    let is_sure = |&spot: &Spot| match sign(level, spot) {
        b'?' => spot.x % 2 == 1 && spot.y % 2 == 1,
        other => other == b'.',
    };
    map.spots().filter(|&spot| is_within(&map, spot)).filter(is_sure).count() as i64
}

/// Knocks through walls until all the floor is in one piece.
pub(crate) fn join(floor: &mut Map, dice: &mut Dice) {
    loop {
        let mut joined = Map::blank(floor.size());
        let Some(first) = floor.marked().next() else { return };
        floor.reach(first).into_iter().for_each(|spot| joined.mark(spot));
        let is_apart = |spot: Spot| floor.has(spot) && !joined.has(spot);
        let Some(apart) = floor.spots().find(|&spot| is_apart(spot)) else { return };
        let is_door = |wall: &Spot| {
            let [north, east, south, west] = wall.neighbours();
            let pairs = [(north, south), (south, north), (east, west), (west, east)];
            pairs.into_iter().any(|(one, other)| joined.has(one) && is_apart(other))
        };
        let doors: Vec<_> = floor.spots().filter(is_door).collect();
        let tunnel = || floor.way(apart, |spot| is_within(floor, spot), |spot| joined.has(spot));
        let door = dice.pick(doors.into_iter()).map(|door| vec![door]);
        let Some(opening) = door.or_else(tunnel) else { return };
        opening.into_iter().for_each(|spot| floor.mark(spot));
    }
}
