//! One level being played.

use std::collections::VecDeque;

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use crate::rules::Positive;
use crate::{
    Direction, Event, Foe, Hero, Lying, Map, PlacedHazard, Points, Rules, Side, Spot, StoryRoom,
    Tally, Thing, is_default, seen_from,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) hazards: Vec<PlacedHazard>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) story: Option<StoryRoom>,
    /// The turns for which smoke still hides the hero.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) smoke: Points,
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
            hazards: Vec::new(),
            story: None,
            smoke: Int::clamped(0),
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

    /// The foes in sight, and those that have been seen and stay still.
    pub fn known_foes(&self) -> impl Iterator<Item = &Foe> + Clone {
        let is_remembered = |foe: &Foe| foe.is_still() && self.known.has(foe.at);
        self.foes.iter().filter(move |foe| self.in_sight.has(foe.at) || is_remembered(foe))
    }

    /// All the things on the floor, seen or not.
    pub fn things(&self) -> &[Lying] {
        &self.things
    }

    pub fn known_things(&self) -> impl Iterator<Item = &Lying> {
        self.things.iter().filter(|lying| self.known.has(lying.at))
    }

    pub fn known_hazards(&self) -> impl Iterator<Item = &PlacedHazard> {
        self.hazards.iter().filter(|one| self.known.has(one.at))
    }

    pub fn smoke(&self) -> i64 {
        *self.smoke
    }

    /// How many knives, things to use or finds of that sort the hero has.
    pub(crate) fn count_of(&self, thing: Thing) -> i64 {
        let tally = if thing.is_find() { &self.carried } else { &self.hero.pouch };
        let count = if thing == Thing::Knife { Some(&self.hero.knives) } else { tally.get(&thing) };
        count.map_or(0, |count| **count)
    }

    /// Changes `count_of`, up or down.
    pub(crate) fn add(&mut self, thing: Thing, change: i64) {
        if thing == Thing::Knife {
            self.hero.knives += change;
            return;
        }
        let tally = if thing.is_find() { &mut self.carried } else { &mut self.hero.pouch };
        *tally.entry(thing).or_default() += change;
        tally.retain(|_, count| **count > 0);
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
