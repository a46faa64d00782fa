//! Lines of fire, and the tiles that the hero is warned of.

use crate::spot::LONGEST;
use crate::{Breed, Direction, Foe, Hazard, Rules, Run, Spot};

impl Run {
    /// Where something that flies that way stops: before a wall, or on anybody or any canister.
    pub(crate) fn trace(&self, from: Spot, way: Direction, range: i64) -> Spot {
        let mut spot = from;
        for _ in 0..range {
            if !self.floor.has(spot.step(way)) {
                break;
            }
            spot = spot.step(way);
            if !self.is_free(spot) || self.has_hazard(Hazard::Canister, spot) {
                break;
            }
        }
        spot
    }

    /// Where a knife thrown that way would stop.
    pub fn flight(&self, way: Direction, rules: &Rules) -> Spot {
        self.trace(self.at, way, *rules.knife.range)
    }

    /// The known tiles that a shot, a charge, a blast or steam will hit after the hero's next action.
    pub fn threats(&self, rules: &Rules) -> Vec<Spot> {
        let of_foes = self.foes.iter().flat_map(|foe| self.threat_of(foe, rules));
        let all = of_foes.chain(self.vents_on(*self.turn + 1));
        all.filter(|&spot| self.floor.has(spot) && self.known.has(spot)).collect()
    }

    pub(crate) fn threat_of(&self, foe: &Foe, rules: &Rules) -> Vec<Spot> {
        let (way, range) = match (foe.breed, foe.aim) {
            (Breed::Gunner, Some(way)) => (way, (*rules.foes.gunner.range).max(1)),
            (Breed::Ram, Some(way)) => (way, LONGEST),
            (Breed::Fuse, _) if foe.is_ready => return foe.at.square().collect(),
            _ => return Vec::new(),
        };
        // The line goes on behind the hero, who may yet step out of it.
        let (mut line, mut spot) = (Vec::new(), foe.at.step(way));
        while self.floor.has(spot) && (line.len() as i64) < range {
            line.push(spot);
            if self.has_hazard(Hazard::Canister, spot) {
                line.extend(spot.square().filter(|&other| other != spot));
                break;
            } else if self.foe_at(spot).is_some() {
                break;
            }
            spot = spot.step(way);
        }
        line
    }

    /// The tiles on which known foes that stay still would strike the hero.
    pub fn guarded(&self) -> Vec<Spot> {
        let mut tiles = Vec::new();
        for foe in self.known_foes() {
            let mut edge = vec![foe.at];
            for _ in 0..foe.guard() {
                let around = edge.iter().flat_map(|spot| spot.neighbours());
                edge = around.filter(|&spot| self.floor.has(spot) && spot != foe.at).collect();
                tiles.extend(edge.iter().filter(|&&spot| self.known.has(spot)));
            }
        }
        tiles.sort();
        tiles.dedup();
        tiles
    }
}
