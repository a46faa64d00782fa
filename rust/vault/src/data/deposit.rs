//! An entry of `deposits.json`.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{
    Colour, Consequences, FieldId, Percent, PercentChange, Positive, Strength, Tables, Text,
};
use crate::flaw::{Flaw, inside};
use crate::id::Map;

/// Something in the rock that changes the rooms built on it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a deposit: {name, color, cells_per_vein, length, depth}")]
pub struct Deposit {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    pub color: Colour,
    /// The grid has a vein for each so many cells. With none, it lies only where a scenario places it.
    pub cells_per_vein: Option<Positive>,
    /// The shortest and the longest vein, in cells.
    #[serde(default)]
    pub length: [Int<1, 64>; 2],
    /// The range of depths at which it lies, where 0 is the top floor and 100 the bottom one.
    #[serde(default = "any_depth")]
    pub depth: [Percent; 2],
    /// It is laid only in a campaign, where digging or a survey reveals it. It can't be drilled for.
    #[serde(default)]
    pub hidden: bool,
    /// The days of work after which a cell of it is used up. With none, it lasts for ever.
    pub days: Option<Int<1, 1000>>,
    /// The change to the price of digging it, in percent.
    #[serde(default)]
    pub digging: PercentChange,
    /// What a cell of it adds to each field, once it has been dug.
    #[serde(default)]
    pub fields: Map<FieldId, Strength>,
    /// What digging a cell of it brings. The cell is plain rock afterwards.
    pub finds: Option<Consequences>,
}

fn any_depth() -> [Percent; 2] {
    [0, 100].map(Percent::clamped)
}

impl Deposit {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check("name")?;
        tables.known_fields().keys("fields", &self.fields)?;
        inside("finds", self.finds.iter().try_for_each(|finds| finds.check_plain(tables)))
    }
}
