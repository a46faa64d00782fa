//! The designers' numbers: `ruins.json`.

use std::collections::BTreeMap;

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use crate::flaw::{Flaw, require};
use crate::spot::LONGEST;
use crate::{Breed, Tally};

pub type Points = Int<0, 1000>;
pub(crate) type Positive = Int<1, 1000>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RuinsRules"))]
#[serde(
    deny_unknown_fields,
    expecting = "the ruins' rules: {sight, hero, growth, foes, levels, …}"
)]
pub struct Rules {
    pub sight: Int<1, 30>,
    pub hero: Novice,
    pub growth: Growth,
    pub knife: Knife,
    pub plate: Plate,
    /// The health that a bandage gives back.
    pub bandage: Points,
    pub foes: Breeds,
    pub levels: Vec<Level>,
}

macro_rules! sections {
    ($($(#[$attribute:meta])* $name:ident { $($(#[$note:meta])* $field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields, expecting = "a section of the ruins' rules")]
        $(#[$attribute])*
        pub struct $name { $($(#[$note])* pub $field: $type),* }
    )*};
}

sections! {
    Novice { health: Positive, damage: Positive, armour: Points, knives: Points }
    Growth { kills: Positive, health: Points, levels_per_damage: Positive, top: Positive }
    Knife {
        /// What it adds to the hero's damage.
        damage: Points,
        range: Int<1, 30>,
        most: Points,
    }
    Plate { armour: Points, most: Points }
    Strength { health: Positive, damage: Points }
    Breeds { coward: Strength, brave: Strength, passive: Strength }
    #[cfg_attr(feature = "schema", schemars(rename = "RuinsLevel"))]
    Level {
        size: [Int<9, LONGEST>; 2],
        chambers: Int<0, 100>,
        /// Walls knocked through, beyond what the maze needs.
        loops: Points,
        foes: BTreeMap<Breed, Points>,
        things: Tally,
    }
}

impl Rules {
    /// Counted from 1.
    pub fn level(&self, depth: i64) -> Option<&Level> {
        self.levels.get(usize::try_from(depth.checked_sub(1)?).ok()?)
    }

    pub fn strength(&self, breed: Breed) -> &Strength {
        match breed {
            Breed::Coward => &self.foes.coward,
            Breed::Brave => &self.foes.brave,
            Breed::Passive => &self.foes.passive,
        }
    }

    pub fn check(&self) -> Result<(), Flaw> {
        require((1..=100).contains(&self.levels.len()), "levels", "there are 1 to 100")?;
        for (at, level) in self.levels.iter().enumerate() {
            let field = |key| format!("levels.{at}.{key}");
            let is_odd = level.size.iter().all(|side| **side % 2 == 1);
            require(is_odd, &field("size"), "a maze's sides are odd")?;
            let (foes, things) = (level.foes.values(), level.things.values());
            for (key, count) in [("foes", total(foes)), ("things", total(things))] {
                require(count <= level.room(), &field(key), "too many for a map of this size")?;
            }
        }
        Ok(())
    }
}

impl Level {
    /// How many foes, supplies or finds are sure to fit: a quarter of the fewest floor tiles that
    /// the level can have.
    pub fn room(&self) -> i64 {
        (*self.size[0] / 2) * (*self.size[1] / 2) / 2
    }
}

fn total<'a>(counts: impl Iterator<Item = &'a Points>) -> i64 {
    counts.map(|count| **count).sum()
}
