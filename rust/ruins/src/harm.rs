//! Damage, whoever takes it.

use std::collections::VecDeque;

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use crate::{Breed, Event, Foe, Hazard, Outcome, Points, Rules, Run, Spot};

/// What did damage, when it was not a blow between the hero and a foe.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Harm {
    Spikes,
    Steam,
    Blast,
    Snare,
    Shot,
    Ram,
}

impl Run {
    /// The hero takes damage. Returns how much armour and how much health were lost.
    pub(crate) fn suffer(&mut self, damage: i64) -> [Points; 2] {
        let lost = self.hero.suffer(damage);
        self.outcome = (*self.hero.health == 0).then_some(Outcome::Died);
        lost
    }

    /// Hurts whoever is on that tile.
    pub(crate) fn harm(
        &mut self,
        at: Spot,
        damage: i64,
        cause: Harm,
        rules: &Rules,
        events: &mut Vec<Event>,
    ) {
        if let Some(blast) = self.harm_one(at, damage, cause, rules, events) {
            self.burst(at, blast, rules, events);
        }
    }

    /// The hero's own blow or knife.
    pub(crate) fn hit(
        &mut self,
        index: usize,
        damage: i64,
        rules: &Rules,
        events: &mut Vec<Event>,
    ) {
        let Foe { at, dazed, .. } = self.foes[index];
        let damage = if *dazed > 0 { damage * 2 } else { damage };
        if let Some(blast) = self.wound(index, damage, None, rules, events) {
            self.burst(at, blast, rules, events);
        }
    }

    /// A blast on a tile and the eight around it, and every blast that it sets off.
    pub(crate) fn burst(&mut self, at: Spot, damage: i64, rules: &Rules, events: &mut Vec<Event>) {
        let mut blasts = VecDeque::from([(at, damage)]);
        while let Some((at, damage)) = blasts.pop_front() {
            events.push(Event::Burst { at });
            for spot in at.square() {
                let blast = self.harm_one(spot, damage, Harm::Blast, rules, events);
                blasts.extend(blast.map(|damage| (spot, damage)));
            }
            let caught = (self.hazards)
                .extract_if(.., |one| one.hazard == Hazard::Canister && one.at.touches(at));
            blasts.extend(caught.map(|one| (one.at, *rules.hazards.canister)));
        }
    }

    /// Returns the damage of the blast that follows, if that destroyed a fuse.
    fn harm_one(
        &mut self,
        at: Spot,
        damage: i64,
        cause: Harm,
        rules: &Rules,
        events: &mut Vec<Event>,
    ) -> Option<i64> {
        (self.outcome.is_none() && damage > 0).then_some(())?;
        if at == self.at {
            let [armour, health] = self.suffer(damage);
            events.push(Event::Harmed { cause, armour, health });
        }
        self.wound(self.foe_at(at)?, damage, Some(cause), rules, events)
    }

    /// Returns the same as `harm_one`. A kill counts for the hero, whatever made it.
    fn wound(
        &mut self,
        index: usize,
        damage: i64,
        cause: Option<Harm>,
        rules: &Rules,
        events: &mut Vec<Event>,
    ) -> Option<i64> {
        let one = &mut self.foes[index];
        let Foe { id: foe, breed, at, health, .. } = *one;
        let (damage, left) = (Int::clamped(damage), Int::clamped(*health - damage));
        events.push(Event::Hit { foe, breed, at, damage, left, cause });
        if *left > 0 {
            one.health -= *damage;
            one.is_woken = breed == Breed::Lurker;
            return None;
        }
        self.foes.remove(index);
        self.kills += 1;
        if self.hero.count_kill(rules) {
            events.push(Event::Grew { level: Int::clamped(*self.hero.level) });
        }
        (breed == Breed::Fuse).then_some(*rules.foes.fuse.damage)
    }
}
