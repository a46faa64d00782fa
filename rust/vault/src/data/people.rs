//! What dwellers are made from: skills, traits, pasts and names.

use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::moment::check_voice;
use super::{Bonus, FamilyId, PercentChange, SkillId, Tables, Text, check_filled};
use crate::flaw::{Flaw, Problem, check_rule, inside};
use crate::id::Map;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a skill: {name}")]
pub struct Skill {
    pub name: Text,
}

/// An entry of `traits.json` or of `pasts.json`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a trait: {name, effort, mood, …}")]
pub struct Trait {
    pub name: Text,
    /// A past's line of story, which is a template about the role `a`.
    pub story: Option<Text>,
    /// What the memorial says of somebody with this past, as a template about the role `a`.
    pub epitaph: Option<Text>,
    /// What it makes somebody do, in plain words. The doing is in `moments.json`.
    pub habit: Option<Text>,
    /// The past is for those who are born in the vault, and for nobody else.
    #[serde(default)]
    pub native: bool,
    /// If this is false, nobody gets it by lot, but only from a scenario or a story.
    #[serde(default = "super::scenario::yes")]
    pub random: bool,
    /// What it adds to their effort at jobs of each skill.
    #[serde(default)]
    pub talents: Map<SkillId, Bonus>,
    #[serde(default)]
    pub effort: Bonus,
    #[serde(default)]
    pub mood: Bonus,
    /// What it adds to their mood on the night shift.
    #[serde(default)]
    pub night_mood: Bonus,
    #[serde(default)]
    pub appetite: PercentChange,
    #[serde(default)]
    pub learning: PercentChange,
    #[serde(default)]
    pub illness: PercentChange,
    #[serde(default)]
    pub sociability: PercentChange,
}

impl Trait {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check("name")?;
        self.story.iter().try_for_each(|text| check_voice(text, "story", false))?;
        self.epitaph.iter().try_for_each(|text| check_voice(text, "epitaph", false))?;
        self.habit.iter().try_for_each(|text| text.check("habit"))?;
        tables.known_skills().keys("talents", &self.talents)
    }

    /// Tells whether two traits change the same thing. Nobody gets both, so nobody is cheerful and
    /// gloomy at once.
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        let effects = |one: &Self| {
            let Self { effort, mood, night_mood, appetite, learning, illness, sociability, .. } =
                one;
            [**effort, **mood, **night_mood, **appetite, **learning, **illness, **sociability]
        };
        self == other || effects(self).iter().zip(effects(other)).any(|(&a, b)| a != 0 && b != 0)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "names: {female, male, families}")]
pub struct Names {
    pub female: Vec<Text>,
    pub male: Vec<Text>,
    pub families: Map<FamilyId, Family>,
}

/// A surname, in its male and its female form.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a family: {male, female}")]
pub struct Family {
    pub male: Text,
    pub female: Text,
}

impl Family {
    pub fn of(&self, sex: Sex) -> &Text {
        if sex == Sex::Female { &self.female } else { &self.male }
    }
}

impl Names {
    pub fn given(&self, sex: Sex) -> &[Text] {
        if sex == Sex::Female { &self.female } else { &self.male }
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        for (key, names) in [("female", &self.female), ("male", &self.male)] {
            if names.is_empty() {
                return Err(Problem::Empty.at(key));
            }
            for (index, name) in names.iter().enumerate() {
                inside(key, check_half(index, name))?;
            }
        }
        let check = |family: &Family| {
            check_half("male", &family.male).and(check_half("female", &family.female))
        };
        inside("families", check_filled(&self.families, check))
    }
}

/// Checks a given name or a surname. Any two together must fit the longest name that a save allows.
fn check_half(key: impl ToString + Copy, half: &Text) -> Result<(), Flaw> {
    half.check_name(key)?;
    let fits = half.by_language().all(|(_, text)| text.chars().count() < Text::MAX_NAME / 2);
    check_rule(key, fits, "is longer than 19 characters")
}

pub const MAX_SKILL: i64 = 10;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Sex {
    #[default]
    Female,
    Male,
}

/// What a dweller is doing, or is on the way to do.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    #[default]
    Idle,
    Work,
    Train,
    Play,
    Eat,
    Rest,
    Sleep,
    Heal,
    Fight,
    Explore,
    /// They are at their post, and refuse to work.
    Strike,
    /// They are at a funeral, outside the door.
    Mourn,
}

impl Activity {
    /// The activities that a room can have beds or seats for.
    pub const HOSTED: [Self; 4] = [Self::Sleep, Self::Eat, Self::Rest, Self::Heal];

    /// The rest have rules of their own, which an errand would get round.
    pub(crate) fn can_be_errand(self) -> bool {
        !matches!(self, Self::Train | Self::Heal | Self::Fight | Self::Explore)
    }
}
