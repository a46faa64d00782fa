//! An entry of `acts.json`: one stretch of a campaign. A scenario lists the acts that it plays.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{Count, FieldId, Goods, Percent, Perks, Tables, Text, Threat, WeatherId, When};
use crate::flaw::{Flaw, Known, check_rule, each, inside};

type Days = Int<1, 1000>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an act: {name, question, days, tests, …}")]
pub struct Act {
    pub name: Text,
    /// What the act asks of the player, in one line.
    #[serde(default)]
    pub question: Text,
    #[serde(default)]
    pub description: Text,
    /// The days from its start to its test. The next act begins when the test is over.
    pub days: Days,
    /// Until the test is in the forecast, the days don't count while fewer than this many live here.
    #[serde(default)]
    pub least_dwellers: Count,
    /// Once these conditions hold, the test comes on the next day.
    pub early: Option<When>,
    /// The first whose conditions hold is taken.
    pub tests: Vec<ActTest>,
    /// The fields that it brings, which stay for the rest of the game.
    #[serde(default)]
    pub fields: Vec<FieldId>,
    /// For this many days, those fields are shown and do no harm.
    #[serde(default)]
    pub grace_days: Int<0, 1000>,
    /// The floors that the vault gains when it begins.
    #[serde(default)]
    pub floors: Int<0, 10>,
    /// The percentage of the scrap that has been picked clean on its first day, and at its test.
    #[serde(default)]
    pub picked_clean: [Percent; 2],
    /// The Long Winter begins with it.
    #[serde(default)]
    pub long_winter: bool,
    #[serde(default)]
    pub perks: Perks,
    #[serde(default)]
    pub welcome: Welcome,
}

/// What an act ends with.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a test: {when, storm, days, incidents}")]
pub struct ActTest {
    #[serde(default)]
    pub when: When,
    pub storm: WeatherId,
    /// How long the storm blows. With none, it blows until the vault wins.
    pub days: Option<Days>,
    /// Their hours are counted from the test's start.
    #[serde(default)]
    pub incidents: Vec<Threat>,
}

/// How an act takes in a saved vault that has been played without acts.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a welcome: {when, days, stocks, insulated}")]
pub struct Welcome {
    /// The vault joins the last act whose conditions hold, or else the first.
    pub when: When,
    /// The days before the act's own begin to count. No field does harm in them.
    pub days: Int<0, 1000>,
    /// A gift, which is kept even if the stores are full.
    pub stocks: Goods,
    /// The number of top floors that are insulated for nothing.
    pub insulated: Int<0, 100>,
}

impl Act {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check("name")?;
        self.early.iter().try_for_each(|when| when.check_at("early", tables))?;
        each("tests", &self.tests, |test| {
            test.when.check(tables)?;
            Known("storm", &tables.weather.storms).id("storm", &test.storm)?;
            each("incidents", &test.incidents, |threat| threat.check(tables))
        })?;
        let rule = "the last is taken when no other holds, so it must be there and have no `when`";
        check_rule("tests", self.tests.last().is_some_and(|last| last.when.0.is_empty()), rule)?;
        tables.known_fields().list("fields", &self.fields)?;
        self.perks.check("perks", tables)?;
        let stocks = tables.known_resources().keys("stocks", &self.welcome.stocks);
        inside("welcome", self.welcome.when.check(tables).and(stocks))
    }
}
