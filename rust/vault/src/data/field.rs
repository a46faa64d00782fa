//! An entry of `fields.json`. `docs/designers/fields.md` says how the numbers work together.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{Bonus, Colour, Count, Percent, Text};
use crate::amount::Amount;
use crate::flaw::{Flaw, check_range, check_rule};

/// What a cell adds to a field where it stands.
pub type Strength = Int<-100, 100>;

/// Something that every cell has a value of, such as warmth, and that spreads from cell to cell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a field: {name, rock, surface, spread, band, …}")]
pub struct Field {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    /// The sign that follows a value, such as a degree's.
    #[serde(default)]
    pub unit: String,
    /// What too little of it is called, and what too much is.
    pub troubles: [Text; 2],
    /// The overlay's colours for too little and too much.
    pub colors: [Colour; 2],
    /// Whether it is too little of it that threatens the vault, or too much.
    #[serde(default)]
    pub danger: Danger,
    /// What the tooltips call the part that perks add, if that is not the weather.
    pub source: Option<Text>,
    /// The lowest and the highest value that a cell can have.
    pub range: Band,
    /// What each floor has by itself, from the top down. Deeper floors have the last.
    pub rock: Vec<Bonus>,
    /// The percentage of the weather that reaches each floor, from the top down. Deeper floors get none.
    #[serde(default)]
    pub surface: Vec<Percent>,
    /// The percentage of the weather that comes in by the door, and spreads from there.
    #[serde(default)]
    pub door: Percent,
    /// The percentage of the weather that insulation keeps out of a cell.
    #[serde(default)]
    pub insulation: Percent,
    pub spread: FieldSpread,
    /// The values at which dwellers are comfortable.
    pub band: Band,
    /// The band of a kind of room that gives none of its own for this field.
    pub room_band: Option<Band>,
    /// The efficiency that a room loses for each unit outside its kind's band.
    #[serde(default)]
    pub efficiency: Percent,
    /// The mood that a dweller loses for each unit outside `band`.
    #[serde(default)]
    pub mood: Amount,
    /// How many units outside `band` do no harm to health.
    #[serde(default)]
    pub tolerance: Count,
    /// The health that a dweller loses in a day for each unit beyond that.
    #[serde(default)]
    pub harm: Amount,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FieldDanger"))]
#[serde(rename_all = "snake_case")]
pub enum Danger {
    #[default]
    Low,
    High,
}

sections! {
    FieldSpread { wall: Percent, floor: Percent, shaft: Percent }
}

/// The least and the most that will do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Band(pub [Bonus; 2]);

impl Band {
    /// How far a value is above the band, or below zero under it. It is zero inside.
    pub fn excess(self, value: i64) -> i64 {
        value - self.clamp(value)
    }

    pub(crate) fn clamp(self, value: i64) -> i64 {
        value.max(*self.0[0]).min(*self.0[1])
    }

    pub(super) fn check(self, key: impl ToString) -> Result<(), Flaw> {
        check_rule(key, self.0[0] <= self.0[1], "the least is above the most")
    }
}

impl Field {
    /// How much good a change to it does. Below zero, it does harm.
    pub fn relief(&self, change: i64) -> i64 {
        if self.danger == Danger::Low { change } else { -change }
    }

    /// What it is called to be this far outside a band, such as cold or heat.
    pub fn trouble(&self, excess: i64) -> &Text {
        &self.troubles[usize::from(excess > 0)]
    }

    /// The health that a dweller loses in a day at this value.
    pub fn harm_at(&self, value: i64) -> Amount {
        self.harm * (self.band.excess(value).abs() - *self.tolerance).max(0)
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        self.name.check("name")?;
        self.troubles.iter().try_for_each(|name| name.check("troubles"))?;
        check_rule("rock", !self.rock.is_empty(), "needs a value for the top floor")?;
        check_range("mood", self.mood, 0..=100).and(check_range("harm", self.harm, 0..=100))?;
        self.source.iter().try_for_each(|name| name.check("source"))?;
        self.room_band.iter().try_for_each(|band| band.check("room_band"))?;
        self.range.check("range").and(self.band.check("band"))
    }
}
