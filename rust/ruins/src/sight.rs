//! Field of view, by symmetric shadowcasting: one floor tile sees another only if that one sees it.

use crate::{Direction, Map, Spot};

/// A fraction: tiles across for each tile ahead.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

/// The floor in sight, and the walls that bound it.
pub fn seen_from(floor: &Map, eye: Spot, radius: i32) -> Map {
    let mut view = View { floor, eye, radius, seen: Map::blank(floor.size()) };
    view.seen.mark(eye);
    for direction in Direction::ALL {
        view.scan(direction, 1, Slope(-1, 1), Slope(1, 1));
    }
    view.seen
}

struct View<'a> {
    floor: &'a Map,
    eye: Spot,
    radius: i32,
    seen: Map,
}

impl View<'_> {
    /// One row of a wedge of light, and then the wedges that get past it.
    fn scan(&mut self, direction: Direction, ahead: i32, mut left: Slope, right: Slope) {
        if ahead > self.radius {
            return;
        }
        let (x, y) = direction.offset();
        // A wedge that only grazes a tile's corner leaves it out.
        let first = (2 * ahead * left.0 + left.1).div_euclid(2 * left.1);
        let last = -(right.1 - 2 * ahead * right.0).div_euclid(2 * right.1);
        let mut was_floor = None;
        for across in first..=last {
            let spot =
                Spot::new(self.eye.x + x * ahead + y * across, self.eye.y + y * ahead + x * across);
            let is_floor = self.floor.has(spot);
            // Floor needs its middle in the light. That is what makes sight symmetric.
            let is_lit = across * left.1 >= ahead * left.0 && across * right.1 <= ahead * right.0;
            let is_near = ahead * ahead + across * across <= self.radius * (self.radius + 1);
            if is_near && (is_lit || !is_floor) {
                self.seen.mark(spot);
            }
            let edge = Slope(2 * across - 1, 2 * ahead);
            match (was_floor, is_floor) {
                (Some(false), true) => left = edge,
                (Some(true), false) => self.scan(direction, ahead + 1, left, edge),
                _ => {}
            }
            was_floor = Some(is_floor);
        }
        if was_floor == Some(true) {
            self.scan(direction, ahead + 1, left, right);
        }
    }
}
