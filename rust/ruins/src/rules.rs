//! The designers' numbers: `ruins.json`.

use std::collections::BTreeMap;

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use crate::flaw::{Flaw, require};
use crate::spot::LONGEST;
use crate::{Breed, Hazard, Story, Tally, plan};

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
    #[serde(default)]
    pub tools: ToolRules,
    #[serde(default)]
    pub hazards: HazardRules,
    pub levels: Vec<Level>,
    #[serde(default)]
    pub stories: BTreeMap<String, Story>,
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
    Strength {
        health: Positive,
        damage: Points,
        /// How far a gunner shoots, from how far a ram aims, and how far a siren is heard.
        #[serde(default)]
        range: Points,
        /// The turns for which it is dazed: a gunner after a shot, a ram after a miss, a siren after a howl.
        #[serde(default)]
        rest: Points,
    }
    Breeds {
        coward: Strength,
        brave: Strength,
        passive: Strength,
        #[serde(default)]
        gunner: Strength,
        #[serde(default)]
        ram: Strength,
        #[serde(default)]
        siren: Strength,
        #[serde(default)]
        lurker: Strength,
        #[serde(default)]
        fuse: Strength,
        #[serde(default)]
        armoured: Strength,
    }
    /// The things to use.
    ToolRules {
        /// The hero picks up no more than this many of each.
        most: Points,
        flare_turns: Points,
        smoke_turns: Points,
        trap_damage: Points,
        trap_turns: Points,
    }
    /// The damage that each hazard does.
    HazardRules { spikes: Points, vent: Points, canister: Points }
    #[cfg_attr(feature = "schema", schemars(rename = "RuinsLevel"))]
    Level {
        size: [Int<9, LONGEST>; 2],
        chambers: Int<0, 100>,
        /// Walls knocked through, beyond what the maze needs.
        loops: Points,
        foes: BTreeMap<Breed, Points>,
        things: Tally,
        #[serde(default)]
        hazards: BTreeMap<Hazard, Points>,
        /// One of these stories is drawn for the level.
        #[serde(default)]
        stories: Vec<String>,
        /// Rows that repeat over the maze: `#` is wall, `.` is floor, `+` is either, and `?` is left as maze.
        #[serde(default)]
        plan: Vec<String>,
        /// The name of its sheet of tiles in `art/ruins/grounds`. With none, it goes by the depth.
        look: Option<String>,
        /// The colour of its air, as `#rrggbb`.
        haze: Option<String>,
    }
}

impl Growth {
    /// The health and the damage that a hero has gained by that level.
    pub fn gains(&self, level: i64) -> [i64; 2] {
        [(level - 1) * *self.health, (level - 1) / *self.levels_per_damage]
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
            Breed::Gunner => &self.foes.gunner,
            Breed::Ram => &self.foes.ram,
            Breed::Siren => &self.foes.siren,
            Breed::Lurker => &self.foes.lurker,
            Breed::Fuse => &self.foes.fuse,
            Breed::Armoured => &self.foes.armoured,
        }
    }

    pub fn check(&self) -> Result<(), Flaw> {
        require((1..=100).contains(&self.levels.len()), "levels", "there are 1 to 100")?;
        for (id, story) in &self.stories {
            require(is_id(id), "stories", "an id is letters, digits, `_` and `-`")?;
            story.check(&format!("stories.{id}"))?;
        }
        let mut levels = self.levels.iter().enumerate();
        levels.try_for_each(|(at, level)| level.check(&format!("levels.{at}"), self))
    }
}

impl Level {
    fn check(&self, own: &str, rules: &Rules) -> Result<(), Flaw> {
        let field = |key: &str| format!("{own}.{key}");
        let is_odd = self.size.iter().all(|side| **side % 2 == 1);
        require(is_odd, &field("size"), "a maze's sides are odd")?;
        let counts =
            [total(self.foes.values()), total(self.things.values()), total(self.hazards.values())];
        for (key, count) in ["foes", "things", "hazards"].into_iter().zip(counts) {
            require(count <= self.room(), &field(key), "too many for a map of this size")?;
        }
        for (index, row) in self.plan.iter().enumerate() {
            let is_sound = !row.is_empty() && row.bytes().all(|sign| plan::SIGNS.contains(&sign));
            require(
                is_sound,
                &field(&format!("plan.{index}")),
                "a row is made of `#`, `.`, `+` and `?`",
            )?;
        }
        // The finds, the start, the exit and the story need tiles too.
        let needed = counts.iter().sum::<i64>() + self.room() + 3;
        let has_room = self.plan.is_empty() || plan::sure_floor(self) >= needed;
        require(has_room, &field("plan"), "leaves too little floor for all that the level holds")?;
        for (index, id) in self.stories.iter().enumerate() {
            let key = format!("stories.{index}");
            require(rules.stories.contains_key(id), &field(&key), "there is no such story")?;
        }
        require(
            self.look.as_deref().is_none_or(is_id),
            &field("look"),
            "is a file's name, without `.svg`",
        )?;
        let is_colour = |text: &str| {
            let digits = text.strip_prefix('#').unwrap_or_default();
            digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        };
        require(
            self.haze.as_deref().is_none_or(is_colour),
            &field("haze"),
            "is a colour such as #2ee6c5",
        )
    }

    /// How many foes, supplies or finds are sure to fit: a quarter of the fewest floor tiles that
    /// the level can have.
    pub fn room(&self) -> i64 {
        (*self.size[0] / 2) * (*self.size[1] / 2) / 2
    }
}

fn is_id(text: &str) -> bool {
    !text.is_empty()
        && text.bytes().all(|sign| sign.is_ascii_alphanumeric() || b"_-".contains(&sign))
}

fn total<'a>(counts: impl Iterator<Item = &'a Points>) -> i64 {
    counts.map(|count| **count).sum()
}
