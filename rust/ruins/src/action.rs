//! The hero's turn.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use crate::{Direction, Event, Lying, Outcome, Rules, Run, Spot, Thing};

pub(crate) const LOG_LENGTH: usize = 60;

/// What the hero does in one turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RuinsAction"))]
#[serde(tag = "type", content = "way", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Steps that way, or strikes whoever is there.
    Go(Direction),
    /// Throws a knife that way.
    Throw(Direction),
    /// Lets the foes take their turn.
    Wait,
    /// Leaves the level without winning it.
    TurnBack,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there is no such level")]
    NoLevel,
    #[error("the level before it has not been won")]
    LevelClosed,
    #[error("no level is being played")]
    NoRun,
    #[error("a wall is in the way")]
    Wall,
    #[error("no knife is left")]
    NoKnife,
    #[error("a foe is too close to turn back")]
    Engaged,
}

impl Refusal {
    /// The stable name that scripts see and the interface translates.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoLevel => "no_level",
            Self::LevelClosed => "level_closed",
            Self::NoRun => "no_run",
            Self::Wall => "wall",
            Self::NoKnife => "no_knife",
            Self::Engaged => "engaged",
        }
    }
}

impl Run {
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        let is_engaged = || self.foes.iter().any(|foe| foe.at.distance(self.at) == 1);
        match action {
            _ if self.outcome.is_some() => Err(Refusal::NoRun),
            Action::Throw(_) if *self.hero.knives == 0 => Err(Refusal::NoKnife),
            Action::Go(way) | Action::Throw(way) if !self.floor.has(self.at.step(way)) => {
                Err(Refusal::Wall)
            }
            Action::TurnBack if is_engaged() => Err(Refusal::Engaged),
            _ => Ok(()),
        }
    }

    /// Plays the hero's turn and then the foes'. A refused action changes nothing.
    pub fn act(&mut self, action: Action, rules: &Rules) -> Result<Vec<Event>, Refusal> {
        self.check(action)?;
        let mut events = Vec::new();
        self.turn += 1;
        match action {
            Action::Go(way) => {
                self.facing = way;
                match self.foe_at(self.at.step(way)) {
                    Some(index) => self.wound(index, *self.hero.damage, rules, &mut events),
                    None => self.walk(rules, &mut events),
                }
            }
            Action::Throw(way) => self.throw(way, rules, &mut events),
            Action::Wait => self.pick_up(rules, &mut events),
            Action::TurnBack => self.outcome = Some(Outcome::TurnedBack),
        }
        self.let_foes_act(rules, &mut events);
        events.extend(self.outcome.map(|outcome| Event::Ended { outcome }));

        self.log.extend(events.iter().filter(|event| event.is_worth_a_line()).cloned());
        self.log.drain(..self.log.len().saturating_sub(LOG_LENGTH));
        Ok(events)
    }

    fn walk(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        let was_in_sight = std::mem::take(&mut self.in_sight);
        self.at = self.at.step(self.facing);
        self.look(rules);
        events.push(Event::Walked { to: self.at });
        self.pick_up(rules, events);
        if self.at == self.exit {
            self.outcome = Some(Outcome::Won);
            return;
        }
        let new =
            self.foes.iter().filter(|foe| self.in_sight.has(foe.at) && !was_in_sight.has(foe.at));
        events.extend(new.map(|foe| Event::Spotted { foe: foe.id, breed: foe.breed }));
    }

    fn pick_up(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        while let Some(index) = (self.things.iter())
            .position(|lying| lying.at == self.at && self.hero.wants(lying.thing, rules))
        {
            let (Lying { thing, at }, hero) = (self.things.remove(index), &mut self.hero);
            match thing {
                Thing::Knife => hero.knives += 1,
                Thing::Plate => {
                    hero.armour += (*rules.plate.armour).min(*rules.plate.most - *hero.armour)
                }
                Thing::Bandage => hero.heal(*rules.bandage),
                find => *self.carried.entry(find).or_default() += 1,
            }
            events.push(Event::Took { thing, at });
        }
    }

    /// Where a knife thrown that way would stop.
    pub fn flight(&self, way: Direction, rules: &Rules) -> Spot {
        let mut spot = self.at;
        for _ in 0..*rules.knife.range {
            if self.floor.has(spot.step(way)) && self.foe_at(spot).is_none() {
                spot = spot.step(way);
            }
        }
        spot
    }

    /// A knife that hits is spent, and one that misses can be picked up.
    fn throw(&mut self, way: Direction, rules: &Rules, events: &mut Vec<Event>) {
        let to = self.flight(way, rules);
        let target = self.foe_at(to);
        self.facing = way;
        self.hero.knives -= 1;
        events.push(Event::Threw { to, hits: target.is_some() });
        match target {
            Some(index) => {
                self.wound(index, *self.hero.damage + *rules.knife.damage, rules, events)
            }
            None => self.things.push(Lying { thing: Thing::Knife, at: to }),
        }
    }

    fn wound(&mut self, index: usize, damage: i64, rules: &Rules, events: &mut Vec<Event>) {
        let foe = &mut self.foes[index];
        let (damage, left) = (Int::clamped(damage), Int::clamped(*foe.health - damage));
        events.push(Event::Hit { foe: foe.id, breed: foe.breed, at: foe.at, damage, left });
        if *left > 0 {
            foe.health -= *damage;
            return;
        }
        self.foes.remove(index);
        self.kills += 1;
        if self.hero.count_kill(rules) {
            events.push(Event::Grew { level: Int::clamped(*self.hero.level) });
        }
    }
}
