//! What each foe means to do on its turn.

use crate::foe::LEAP;
use crate::{Breed, Direction, Foe, Rules, Run, Side, Spot};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    Strike(Side),
    Step(Spot),
    Aim(Direction),
    Fire(Direction),
    Charge(Direction),
    /// Springs to a tile beside the hero, and strikes.
    Leap(Spot),
    Ready,
    Howl,
    Burst,
}

impl Run {
    /// Sight is symmetric, so those who see the hero are those whom the hero sees, smoke aside.
    pub(crate) fn intent(&self, foe: &Foe, rules: &Rules) -> Option<Intent> {
        let sees = self.in_sight.has(foe.at) && *self.smoke == 0;
        let hunts = *foe.hunts > 0 && *self.smoke == 0 && !foe.is_still();
        let attack = |side| self.attack_from(side, foe.at);
        match (foe.breed, foe.aim) {
            _ if *foe.dazed > 0 => None,
            (Breed::Gunner, Some(way)) => Some(Intent::Fire(way)),
            (Breed::Ram, Some(way)) => Some(Intent::Charge(way)),
            (Breed::Fuse, _) if foe.is_ready => Some(Intent::Burst),
            _ if !sees && !hunts => None,
            (Breed::Armoured, _) if !foe.is_ready => Some(Intent::Ready),
            _ if !sees => self.follow(foe.at),
            (Breed::Passive, _) => self.side_of(foe.at).map(Intent::Strike),
            (Breed::Brave, _) => {
                attack(Side::Front).or_else(|| attack(Side::Flank)).or_else(|| self.follow(foe.at))
            }
            (Breed::Coward, _) => {
                attack(Side::Back).or_else(|| attack(Side::Flank)).or_else(|| self.shrink(foe.at))
            }
            (Breed::Gunner | Breed::Ram, _) => self.line_up(foe, rules),
            (Breed::Siren, _) => Some(if foe.is_ready { Intent::Howl } else { Intent::Ready }),
            (Breed::Lurker, _) if foe.is_hidden() => self.spring(foe.at),
            (Breed::Fuse, _) if foe.at.distance(self.at) == 1 => Some(Intent::Ready),
            (Breed::Lurker | Breed::Fuse | Breed::Armoured, _) => self.close_in(foe.at),
        }
    }

    pub(crate) fn is_free(&self, spot: Spot) -> bool {
        self.floor.has(spot) && spot != self.at && self.foe_at(spot).is_none()
    }

    /// The way must keep the hero in sight.
    fn way_in_sight(&self, from: Spot, is_goal: impl Fn(Spot) -> bool) -> Option<Vec<Spot>> {
        self.floor.way(from, |spot| self.in_sight.has(spot) && self.is_free(spot), is_goal)
    }

    /// A blow from that side, or a step toward it.
    fn attack_from(&self, side: Side, from: Spot) -> Option<Intent> {
        let way = self.way_in_sight(from, |spot| self.side_of(spot) == Some(side))?;
        Some(way.first().map_or(Intent::Strike(side), |&next| Intent::Step(next)))
    }

    /// A blow from whichever side is nearest, or a step toward it.
    fn close_in(&self, from: Spot) -> Option<Intent> {
        match self.way_in_sight(from, |spot| spot.distance(self.at) == 1).as_deref() {
            Some([]) => self.side_of(from).map(Intent::Strike),
            Some([next, ..]) => Some(Intent::Step(*next)),
            None => self.follow(from),
        }
    }

    /// Aims at the hero, or steps toward a tile from which it could.
    fn line_up(&self, foe: &Foe, rules: &Rules) -> Option<Intent> {
        let range = (*rules.strength(foe.breed).range).max(1);
        let line = |from: Spot| {
            from.toward(self.at).filter(|&way| self.trace(from, way, range) == self.at)
        };
        match self.way_in_sight(foe.at, |spot| line(spot).is_some()).as_deref() {
            Some([]) => line(foe.at).map(Intent::Aim),
            Some([next, ..]) => Some(Intent::Step(*next)),
            None => self.follow(foe.at),
        }
    }

    fn spring(&self, from: Spot) -> Option<Intent> {
        (from.distance(self.at) <= LEAP).then_some(())?;
        let can_land = |&spot: &Spot| spot == from || self.is_free(spot);
        let landings = [from].into_iter().chain(from.neighbours());
        landings.filter(can_land).find(|spot| spot.distance(self.at) == 1).map(Intent::Leap)
    }

    /// Keeps up with the hero, behind any others.
    fn follow(&self, from: Spot) -> Option<Intent> {
        let way = self.floor.way(from, |spot| self.floor.has(spot), |spot| spot == self.at)?;
        way.first().filter(|&&next| self.is_free(next)).map(|&next| Intent::Step(next))
    }

    /// Face to face, a coward backs away, into a side passage if it can. Otherwise it waits.
    fn shrink(&self, from: Spot) -> Option<Intent> {
        let side = self.side_of(from)?;
        let ways = from.neighbours().into_iter().filter(|&next| self.is_free(next));
        let way = ways.min_by_key(|&next| self.at.toward(next).is_some());
        Some(way.map_or(Intent::Strike(side), Intent::Step))
    }
}
