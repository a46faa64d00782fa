//! Walking to a place by what the hero knows. Whatever is still dark is taken for floor.

use crate::{Hazard, Map, Run, Spot};

/// The longest detour, in steps, that a route takes to avoid a foe that stays still, or spikes.
const DETOUR: usize = 16;

impl Run {
    /// The tiles on the way to `goal`, which is the last. It passes the exit only to get there.
    pub fn route(&self, goal: Spot) -> Option<Vec<Spot>> {
        let direct =
            self.floor.way(self.at, |spot| self.seems_open(spot, goal), |spot| spot == goal)?;
        let reach = self.shunned();
        let is_clear = |spot| spot == goal || !reach.has(spot);
        if direct.iter().all(|&spot| is_clear(spot)) {
            return Some(direct);
        }
        let is_open = |spot| self.seems_open(spot, goal) && is_clear(spot);
        let safe = self.floor.way(self.at, is_open, |spot| spot == goal);
        Some(safe.filter(|safe| safe.len() <= direct.len() + DETOUR).unwrap_or(direct))
    }

    /// Whether a walk to `goal` should stop: a foe that moves is in sight, or the next step would
    /// bring the hero to one that doesn't, onto spikes or into steam.
    pub fn is_in_danger(&self, goal: Spot) -> bool {
        let next = self.route(goal).and_then(|route| route.first().copied()).unwrap_or(self.at);
        self.known_foes().any(|foe| !foe.is_still())
            || self.shunned().has(next)
            || self.vents_on(*self.turn + 1).any(|vent| vent == next)
    }

    fn seems_open(&self, spot: Spot, goal: Spot) -> bool {
        let (width, height) = self.floor.size();
        let is_rim = spot.x == 0 || spot.y == 0 || spot.x == width - 1 || spot.y == height - 1;
        let is_floor = if self.known.has(spot) { self.floor.has(spot) } else { !is_rim };
        is_floor && (spot != self.exit || spot == goal)
    }

    /// The known spikes, and the tiles that known foes that stay still stand on or guard.
    pub(crate) fn shunned(&self) -> Map {
        let mut shunned = Map::blank(self.floor.size());
        let foes = self.known_foes().filter(|foe| foe.is_still()).map(|foe| foe.at);
        let spikes = self.known_hazards().filter(|one| one.hazard == Hazard::Spikes);
        let tiles = foes.chain(spikes.map(|one| one.at)).chain(self.guarded());
        tiles.for_each(|spot| shunned.mark(spot));
        shunned
    }
}
