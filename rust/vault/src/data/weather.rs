//! `weather.json`.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{Count, Perks, Tables, Text, WeatherId, check_each};
use crate::flaw::{Flaw, Known, check_rule, inside};
use crate::id::Map;

type Days = Int<1, 1000>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "the weather: {seasons, storms, …}")]
pub struct Climate {
    pub forecast_days: Int<0, 30>,
    /// Each stretch of this many days has one storm.
    pub days_per_storm: Days,
    /// How many days after the founding have no storm.
    pub calm_days: Count,
    pub seasons: Map<WeatherId, Season>,
    pub storms: Map<WeatherId, Storm>,
    pub long_winter: Option<LongWinter>,
    /// It is in force after a win, on each day that no further winter takes.
    pub clear_sky: Option<ClearSky>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a season: {name, description, days, perks}")]
pub struct Season {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    pub days: Days,
    pub perks: Perks,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a storm: {name, description, days, seasons, perks}")]
pub struct Storm {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    #[serde(default)]
    pub days: [Days; 2],
    /// How likely it is in each season that can have it, as a weight. With none, it comes only as a test.
    #[serde(default)]
    pub seasons: Map<WeatherId, Count>,
    pub perks: Perks,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "the long winter: {name, description, deepening, perks}")]
pub struct LongWinter {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    /// How much stronger its perks grow each day, in percent.
    pub deepening: Int<0, 1000>,
    /// The day of it after which it deepens no more.
    pub deepest_day: Option<Days>,
    pub perks: Perks,
    /// The further winters that a vault can ask for once it has won.
    pub again: Option<FurtherWinters>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "the clear sky: {name, perks}")]
pub struct ClearSky {
    pub name: Text,
    pub perks: Perks,
}

sections! {
    FurtherWinters {
        /// The days from asking for one to its start.
        notice_days: Days,
        days: Days,
        /// How much stronger each begins than the one before, in percent of the perks.
        harder: Int<0, 1000>,
    }
}

impl Climate {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        let check =
            |name: &Text, perks: &Perks| name.check("name").and(perks.check("perks", tables));
        inside("seasons", check_each(&self.seasons, |season| check(&season.name, &season.perks)))?;
        let check_storm = |storm: &Storm| {
            Known("season", &self.seasons).keys("seasons", &storm.seasons)?;
            let fits = storm.days.iter().all(|days| *days <= self.days_per_storm);
            check_rule("days", fits, "a storm must fit into days_per_storm")?;
            check(&storm.name, &storm.perks)
        };
        inside("storms", check_each(&self.storms, check_storm))?;
        inside(
            "clear_sky",
            self.clear_sky.iter().try_for_each(|sky| check(&sky.name, &sky.perks)),
        )?;
        let mut winter = self.long_winter.iter();
        inside("long_winter", winter.try_for_each(|winter| check(&winter.name, &winter.perks)))
    }
}
