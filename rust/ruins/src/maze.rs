//! Digging a level. Junctions are the tiles whose coordinates are both odd.

use gworld_basics::dice::Dice;

use crate::{Direction, Level, Map, Spot, plan};

/// How often a passage goes straight on, in percent. A maze that turns at every step is tiring, and
/// has nowhere to throw a knife.
const STRAIGHTNESS: i64 = 55;
const TRIES_PER_CHAMBER: usize = 20;

/// All of the floor is in one piece.
pub(crate) fn dig(level: &Level, dice: &mut Dice) -> Map {
    let mut floor = Map::blank((*level.size[0] as i32, *level.size[1] as i32));
    dig_passages(&mut floor, dice);
    floor = plan::lay_over(&floor, level, dice);
    dig_chambers(&mut floor, *level.chambers, dice);
    dig_loops(&mut floor, *level.loops as usize, dice);
    plan::join(&mut floor, dice);
    floor
}

pub(crate) fn is_within(floor: &Map, spot: Spot) -> bool {
    let (width, height) = floor.size();
    (1..width - 1).contains(&spot.x) && (1..height - 1).contains(&spot.y)
}

fn dig_passages(floor: &mut Map, dice: &mut Dice) {
    let mut trail = vec![(Spot::new(1, 1), Direction::East)];
    floor.mark(Spot::new(1, 1));
    while let Some(&(here, heading)) = trail.last() {
        let is_fresh = |way: &Direction| {
            let next = here.step(*way).step(*way);
            is_within(floor, next) && !floor.has(next)
        };
        let ways: Vec<_> = Direction::ALL.into_iter().filter(is_fresh).collect();
        let goes_on = ways.contains(&heading) && dice.chance(STRAIGHTNESS);
        match if goes_on { Some(heading) } else { dice.pick(ways.into_iter()) } {
            Some(way) => {
                floor.mark(here.step(way));
                floor.mark(here.step(way).step(way));
                trail.push((here.step(way).step(way), way));
            }
            None => drop(trail.pop()),
        }
    }
}

fn dig_chambers(floor: &mut Map, count: i64, dice: &mut Dice) {
    let (width, height) = floor.size();
    let mut dug = Map::blank(floor.size());
    for _ in 0..count {
        let mut span = |side: i32, longest: i64| {
            let length = dice.between(1, longest) as i32 * 2;
            let first = 1 + dice.below(((side - length) / 2) as usize) as i32 * 2;
            first..=first + length
        };
        let mut sites = (0..TRIES_PER_CHAMBER).map(|_| {
            let (columns, rows) = (span(width, 3), span(height, 2));
            rows.flat_map(|y| columns.clone().map(move |x| Spot::new(x, y))).collect::<Vec<_>>()
        });
        for spot in sites.find(|site| !site.iter().any(|&spot| dug.has(spot))).unwrap_or_default() {
            dug.mark(spot);
        }
    }
    floor.add(&dug);
}

/// Knocks through walls to make loops, but none that would only go round a single wall tile.
fn dig_loops(floor: &mut Map, count: usize, dice: &mut Dice) {
    let is_between_junctions = |spot: &Spot| (spot.x + spot.y) % 2 == 1 && is_within(floor, *spot);
    let mut walls: Vec<_> =
        floor.spots().filter(is_between_junctions).filter(|&spot| !floor.has(spot)).collect();
    dice.shuffle(&mut walls);
    let mut opened = 0;
    for wall in walls {
        let is_held = |post: Spot| {
            floor.has(post)
                || post.neighbours().iter().any(|&next| next != wall && !floor.has(next))
        };
        if opened < count && wall.neighbours().into_iter().all(is_held) {
            floor.mark(wall);
            opened += 1;
        }
    }
}
