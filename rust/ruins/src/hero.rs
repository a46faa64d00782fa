//! The hero's numbers. Where they stand and look is the run's.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use crate::rules::Positive;
use crate::{Points, Rules, Tally, Thing};

/// The numbers of whoever is in the ruins.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a hero: {health, most_health, damage, armour, level, knives, kills}")]
pub struct Hero {
    pub health: Points,
    pub most_health: Positive,
    pub damage: Positive,
    pub armour: Points,
    pub level: Positive,
    pub knives: Points,
    /// The foes killed since the last level of experience.
    pub kills: Points,
    /// The flares, smoke and traps that the hero can use.
    #[serde(default, skip_serializing_if = "Tally::is_empty")]
    pub pouch: Tally,
}

/// Where a neighbour of the hero stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Front,
    Flank,
    Back,
}

impl Hero {
    pub fn novice(rules: &Rules) -> Self {
        let start = &rules.hero;
        Self {
            health: Int::clamped(*start.health),
            most_health: start.health,
            damage: start.damage,
            armour: start.armour,
            level: Int::clamped(1),
            knives: start.knives,
            kills: Int::clamped(0),
            pouch: Tally::new(),
        }
    }

    /// From 0 to 100, and 0 only for the dead.
    pub fn health_percent(&self) -> i64 {
        ((*self.health * 100 + *self.most_health - 1) / *self.most_health).min(100)
    }

    /// Takes a blow, and returns how much armour and how much health were lost.
    pub(crate) fn suffer(&mut self, damage: i64) -> [Points; 2] {
        let stopped = damage.min(*self.armour);
        let felt = (damage - stopped).min(*self.health);
        self.armour -= stopped;
        self.health -= felt;
        [stopped, felt].map(Int::clamped)
    }

    pub(crate) fn heal(&mut self, points: i64) {
        self.health = Int::clamped((*self.health + points).min(*self.most_health));
    }

    /// Tells whether that raised the level.
    pub(crate) fn count_kill(&mut self, rules: &Rules) -> bool {
        let growth = &rules.growth;
        if self.level >= growth.top {
            return false;
        }
        self.kills += 1;
        if *self.kills < *growth.kills {
            return false;
        }
        self.kills = Int::clamped(0);
        self.damage += i64::from(*self.level % *growth.levels_per_damage == 0);
        self.level += 1;
        self.most_health += *growth.health;
        self.heal(*growth.health);
        true
    }

    /// Tells whether the hero would pick a thing up. What would do no good now is left on the
    /// floor.
    pub fn wants(&self, thing: Thing, rules: &Rules) -> bool {
        match thing {
            Thing::Knife => self.knives < rules.knife.most,
            Thing::Plate => self.armour < rules.plate.most,
            Thing::Bandage => *self.health < *self.most_health,
            _ if thing.is_tool() => {
                self.pouch.get(&thing).copied().unwrap_or_default() < rules.tools.most
            }
            _ => true,
        }
    }
}
