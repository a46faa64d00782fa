//! An entry of `achievements.json`.

use serde::{Deserialize, Serialize};

use super::{Tables, Text, When};
use crate::flaw::{Flaw, check_rule};

/// Something to do in a campaign, which the chronicle keeps for good.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an achievement: {name, description, when}")]
pub struct Achievement {
    pub name: Text,
    /// What the player has to do.
    pub description: Text,
    pub when: When,
}

impl Achievement {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check("name").and(self.description.check("description"))?;
        check_rule("when", !self.when.0.is_empty(), "needs a condition, or it would hold at once")?;
        self.when.check(tables)
    }
}
