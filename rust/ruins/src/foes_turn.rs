//! The foes carry out their intents.

use crate::intent::Intent;
use crate::spot::LONGEST;
use crate::{Breed, Direction, Event, Foe, Harm, Points, Rules, Run, Side, Spot};

impl Run {
    pub(crate) fn let_foes_act(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        let is_astir = |foe: &&Foe| {
            let is_busy = foe.aim.is_some() || foe.is_ready || *foe.dazed + *foe.hunts > 0;
            is_busy || self.in_sight.has(foe.at)
        };
        let mut astir: Vec<_> =
            self.foes.iter().filter(is_astir).map(|foe| (foe.at, foe.id)).collect();
        // The nearest foes move first, so that a queue of them stays together.
        astir.sort_by_key(|(at, _)| at.distance(self.at));
        for (_, id) in astir {
            // An earlier foe's turn may have destroyed this one.
            if let Some(index) = self.foes.iter().position(|foe| foe.id == id)
                && self.outcome.is_none()
            {
                self.take_turn(index, rules, events);
            }
        }
    }

    fn take_turn(&mut self, index: usize, rules: &Rules, events: &mut Vec<Event>) {
        let intent = self.intent(&self.foes[index], rules);
        let one = &mut self.foes[index];
        let Foe { id: foe, breed, at, .. } = *one;
        let strength = rules.strength(breed);
        one.dazed -= 1;
        one.hunts -= 1;
        (one.aim, one.is_ready) = (None, intent == Some(Intent::Ready));
        match intent {
            Some(Intent::Step(to)) => {
                one.at = to;
                events.push(Event::Crept { foe, to });
                if self.in_sight.has(to) && !self.in_sight.has(at) {
                    events.push(Event::Spotted { foe, breed });
                }
                self.tread(to, rules, events);
            }
            Some(Intent::Strike(side)) => self.strike(index, side, *strength.damage, events),
            Some(Intent::Aim(way)) => {
                one.aim = Some(way);
                events.push(Event::Readied { foe, breed });
            }
            // An armoured foe does this on every second turn, which is not news.
            Some(Intent::Ready) if breed == Breed::Armoured => {}
            Some(Intent::Ready) => events.push(Event::Readied { foe, breed }),
            Some(Intent::Fire(way)) => {
                one.daze(strength.rest);
                let to = self.trace(at, way, (*strength.range).max(1));
                events.push(Event::Fired { foe, at, to });
                self.hit_along(index, way, to, Harm::Shot, rules, events);
                self.ignite(to, rules, events);
            }
            Some(Intent::Charge(way)) => self.charge(index, way, rules, events),
            Some(Intent::Leap(to)) => {
                (one.at, one.is_woken) = (to, true);
                events.push(Event::Leapt { foe, to });
                let side = self.side_of(to).unwrap_or(Side::Front);
                self.strike(index, side, *strength.damage * 2, events);
                self.tread(to, rules, events);
            }
            Some(Intent::Howl) => {
                one.daze(strength.rest);
                events.push(Event::Howled { foe, at });
                self.raise_alarm(at, strength.range);
            }
            Some(Intent::Burst) => {
                self.foes.remove(index);
                self.burst(at, *strength.damage, rules, events);
            }
            None => {}
        }
    }

    /// Every foe within `range` steps, walls aside, hunts the hero for twice as many turns.
    pub(crate) fn raise_alarm(&mut self, at: Spot, range: Points) {
        let hears = |foe: &&mut Foe| i64::from(foe.at.distance(at)) <= *range && !foe.is_still();
        for foe in self.foes.iter_mut().filter(hears) {
            foe.hunts = foe.hunts.max(Points::clamped(*range * 2));
        }
    }

    fn charge(&mut self, index: usize, way: Direction, rules: &Rules, events: &mut Vec<Event>) {
        let Foe { id: foe, at, .. } = self.foes[index];
        let end = self.trace(at, way, LONGEST);
        let hits = end != at && !self.is_free(end);
        let to = if hits { end.step(way.opposite()) } else { end };
        self.foes[index].at = to;
        events.push(Event::Charged { foe, to, hits });
        if hits {
            self.hit_along(index, way, end, Harm::Ram, rules, events);
        } else {
            self.foes[index].daze(rules.foes.ram.rest);
            self.ignite(to, rules, events);
        }
        if to != at {
            self.tread(to, rules, events);
        }
    }

    /// A shot or a charge hurts whoever is at its end, be that the hero or another foe.
    fn hit_along(
        &mut self,
        index: usize,
        way: Direction,
        end: Spot,
        cause: Harm,
        rules: &Rules,
        events: &mut Vec<Event>,
    ) {
        let damage = *rules.strength(self.foes[index].breed).damage;
        if end == self.at {
            let side = self.side_of(end.step(way.opposite())).unwrap_or(Side::Front);
            self.strike(index, side, damage, events);
        } else if end != self.foes[index].at {
            self.harm(end, damage, cause, rules, events);
        }
    }

    fn strike(&mut self, index: usize, side: Side, damage: i64, events: &mut Vec<Event>) {
        let Foe { id: foe, breed, .. } = self.foes[index];
        let [armour, health] = self.suffer(damage);
        events.push(Event::Hurt { foe, breed, side, armour, health });
    }
}
