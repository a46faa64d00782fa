//! The hero's turn.

use serde::{Deserialize, Serialize};

use crate::{
    Breed, Direction, Event, Hazard, Lying, Outcome, PlacedHazard, Points, Rules, Run, Spot, Thing,
};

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
    /// Lights a flare, which dazes every foe in sight.
    Flare,
    /// Lets off smoke, in which no foe sees the hero until the hero strikes or throws.
    Smoke,
    /// Sets a trap on the tile ahead, or else on the hero's own.
    Trap,
    /// Makes a choice, numbered from 0, in the story whose room the hero stands in.
    Choose(Points),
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
    #[error("the hero has no such thing to use")]
    NoTool,
    #[error("no story here has that choice")]
    NoStory,
    #[error("the hero can't pay for that choice")]
    CannotPay,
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
            Self::NoTool => "no_tool",
            Self::NoStory => "no_story",
            Self::CannotPay => "cannot_pay",
        }
    }
}

impl Action {
    /// The thing that it uses up, other than a knife.
    fn tool(self) -> Option<Thing> {
        match self {
            Self::Flare => Some(Thing::Flare),
            Self::Smoke => Some(Thing::Smoke),
            Self::Trap => Some(Thing::Trap),
            _ => None,
        }
    }
}

impl Run {
    pub fn check(&self, action: Action, rules: &Rules) -> Result<(), Refusal> {
        match action {
            _ if self.outcome.is_some() => Err(Refusal::NoRun),
            _ if action.tool().is_some_and(|tool| self.count_of(tool) == 0) => Err(Refusal::NoTool),
            Action::Throw(_) if *self.hero.knives == 0 => Err(Refusal::NoKnife),
            Action::Go(way) | Action::Throw(way) if !self.floor.has(self.at.step(way)) => {
                Err(Refusal::Wall)
            }
            Action::TurnBack if self.is_engaged() => Err(Refusal::Engaged),
            Action::Choose(index) => self.open_choice(index, rules).map(drop),
            _ => Ok(()),
        }
    }

    /// A foe is beside the hero, and no smoke is between them.
    pub(crate) fn is_engaged(&self) -> bool {
        *self.smoke == 0
            && self.foes.iter().any(|foe| foe.at.distance(self.at) == 1 && !foe.is_stopped())
    }

    pub(crate) fn trap_site(&self) -> Spot {
        Some(self.at.step(self.facing)).filter(|&ahead| self.is_free(ahead)).unwrap_or(self.at)
    }

    /// Plays the hero's turn and then the foes'. A refused action changes nothing.
    pub fn act(&mut self, action: Action, rules: &Rules) -> Result<Vec<Event>, Refusal> {
        self.check(action, rules)?;
        let mut events = Vec::new();
        self.turn += 1;
        self.smoke -= 1;
        if let Some(thing) = action.tool() {
            self.add(thing, -1);
            events.push(Event::Used { thing });
        }
        match action {
            Action::Go(way) => {
                self.facing = way;
                match self.foe_at(self.at.step(way)) {
                    Some(index) => {
                        self.smoke = Points::default();
                        self.hit(index, *self.hero.damage, rules, &mut events);
                    }
                    None => self.walk(rules, &mut events),
                }
            }
            Action::Throw(way) => self.throw(way, rules, &mut events),
            Action::Wait => self.pick_up(rules, &mut events),
            Action::TurnBack => self.outcome = Some(Outcome::TurnedBack),
            Action::Flare => {
                let in_sight = self.foes.iter_mut().filter(|foe| self.in_sight.has(foe.at));
                in_sight.for_each(|foe| foe.daze(rules.tools.flare_turns));
            }
            Action::Smoke => self.smoke = rules.tools.smoke_turns,
            Action::Trap => {
                self.hazards.push(PlacedHazard { hazard: Hazard::Snare, at: self.trap_site() });
            }
            Action::Choose(index) => self.choose(index, rules, &mut events),
        }
        self.let_foes_act(rules, &mut events);
        self.let_vents_blow(rules, &mut events);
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
        self.tread(self.at, rules, events);
    }

    fn pick_up(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        while let Some(index) = (self.things.iter())
            .position(|lying| lying.at == self.at && self.hero.wants(lying.thing, rules))
        {
            let (Lying { thing, at }, hero) = (self.things.remove(index), &mut self.hero);
            match thing {
                Thing::Plate => {
                    hero.armour += (*rules.plate.armour).min(*rules.plate.most - *hero.armour)
                }
                Thing::Bandage => hero.heal(*rules.bandage),
                _ => self.add(thing, 1),
            }
            events.push(Event::Took { thing, at });
        }
    }

    /// A knife that hits is spent, and one that misses or bounces can be picked up.
    fn throw(&mut self, way: Direction, rules: &Rules, events: &mut Vec<Event>) {
        let to = self.flight(way, rules);
        let target = self.foe_at(to);
        (self.facing, self.smoke) = (way, Points::default());
        self.hero.knives -= 1;
        let hits = target.is_some() || self.has_hazard(Hazard::Canister, to);
        events.push(Event::Threw { to, hits });
        match target {
            Some(index) if self.foes[index].breed == Breed::Armoured => {
                events.push(Event::Bounced { foe: self.foes[index].id, at: to });
                self.things.push(Lying { thing: Thing::Knife, at: to.step(way.opposite()) });
            }
            Some(index) => self.hit(index, *self.hero.damage + *rules.knife.damage, rules, events),
            None if hits => {}
            None => self.things.push(Lying { thing: Thing::Knife, at: to }),
        }
        self.ignite(to, rules, events);
    }
}
