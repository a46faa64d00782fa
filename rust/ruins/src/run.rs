//! One level being played.

use std::collections::VecDeque;

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use crate::rules::Positive;
use crate::{
    Breed, Direction, Event, Foe, Hero, Lying, Map, Points, Rules, Side, Spot, Tally, seen_from,
};

/// How a run in the ruins ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RuinsOutcome"))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Died,
    TurnedBack,
}

/// This is also how a save holds it. One that has been read needs [`Run::verify`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a run: {depth, turn, hero, at, floor, foes, …}")]
pub struct Run {
    pub(crate) depth: Positive,
    pub(crate) turn: Int<0, 1_000_000_000>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) hero: Hero,
    pub(crate) at: Spot,
    pub(crate) facing: Direction,
    pub(crate) exit: Spot,
    pub(crate) floor: Map,
    pub(crate) known: Map,
    pub(crate) foes: Vec<Foe>,
    pub(crate) things: Vec<Lying>,
    pub(crate) carried: Tally,
    pub(crate) kills: Points,
    pub(crate) log: VecDeque<Event>,
    #[serde(skip)]
    pub(crate) in_sight: Map,
}

impl Run {
    /// An empty level. Call `look` once it is filled, to work out what the hero sees.
    pub(crate) fn on(floor: Map, at: Spot, exit: Spot, hero: Hero) -> Self {
        Self {
            depth: Int::clamped(1),
            turn: Int::clamped(0),
            outcome: None,
            hero,
            at,
            facing: Direction::East,
            exit,
            known: Map::blank(floor.size()),
            in_sight: Map::default(),
            floor,
            foes: Vec::new(),
            things: Vec::new(),
            carried: Tally::new(),
            kills: Int::clamped(0),
            log: VecDeque::new(),
        }
    }

    pub fn depth(&self) -> i64 {
        *self.depth
    }

    pub fn turn(&self) -> i64 {
        *self.turn
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    pub fn at(&self) -> Spot {
        self.at
    }

    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// The hero knows where it is from the start, but not the way there.
    pub fn exit(&self) -> Spot {
        self.exit
    }

    pub fn floor(&self) -> &Map {
        &self.floor
    }

    pub fn known(&self) -> &Map {
        &self.known
    }

    pub fn in_sight(&self) -> &Map {
        &self.in_sight
    }

    /// All the foes, seen or not.
    pub fn foes(&self) -> &[Foe] {
        &self.foes
    }

    /// The foes in sight, and those that have been seen and never move.
    pub fn known_foes(&self) -> impl Iterator<Item = &Foe> + Clone {
        let is_remembered = |foe: &Foe| foe.breed == Breed::Passive && self.known.has(foe.at);
        self.foes.iter().filter(move |foe| self.in_sight.has(foe.at) || is_remembered(foe))
    }

    /// All the things on the floor, seen or not.
    pub fn things(&self) -> &[Lying] {
        &self.things
    }

    pub fn known_things(&self) -> impl Iterator<Item = &Lying> {
        self.things.iter().filter(|lying| self.known.has(lying.at))
    }

    pub fn carried(&self) -> &Tally {
        &self.carried
    }

    pub fn kills(&self) -> i64 {
        *self.kills
    }

    /// The latest events other than steps, the oldest first.
    pub fn log(&self) -> &VecDeque<Event> {
        &self.log
    }

    pub(crate) fn foe_at(&self, spot: Spot) -> Option<usize> {
        self.foes.iter().position(|foe| foe.at == spot)
    }

    /// For a tile beside the hero.
    pub fn side_of(&self, spot: Spot) -> Option<Side> {
        match self.at.toward(spot).filter(|_| self.at.distance(spot) == 1)? {
            way if way == self.facing => Some(Side::Front),
            way if way == self.facing.opposite() => Some(Side::Back),
            _ => Some(Side::Flank),
        }
    }

    pub(crate) fn look(&mut self, rules: &Rules) {
        self.in_sight = seen_from(&self.floor, self.at, *rules.sight as i32);
        self.known.add(&self.in_sight);
    }
}
