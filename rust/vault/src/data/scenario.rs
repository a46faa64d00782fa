//! An entry of `scenarios.json`: how a vault starts, and the terms that it plays on.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{ActId, Count, Percent, ResourceId, Tables, Text};
use crate::flaw::{Flaw, check_rule};
use crate::grid::{Grid, Layout, RoomRecord, to_grid};
use crate::id::{Map, RoomId};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a scenario: {name, layout, rooms, dwellers, …}")]
pub struct Scenario {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    /// The scenario is not offered under New game.
    #[serde(default)]
    pub hidden: bool,
    /// Its rooms can be repeated downward, to house any number of dwellers.
    #[serde(default)]
    pub stacks: bool,
    /// Building costs nothing, and every kind is unlocked.
    #[serde(default)]
    pub free: bool,
    /// It has incidents, weather, factions, decisions and goals.
    #[serde(default)]
    pub campaign: bool,
    /// The acts of its campaign, in order.
    #[serde(default)]
    pub acts: Vec<ActId>,
    /// The days to each act's test, as a percentage of the act's own.
    #[serde(default = "usual")]
    pub act_length: Count,
    /// The percentage of its output that a workplace makes with nobody in it.
    #[serde(default)]
    pub unattended: Percent,
    /// How often visitors come, as a percentage of the rules' rate.
    #[serde(default = "usual")]
    pub arrivals: Count,
    pub layout: Layout,
    #[serde(default)]
    pub(crate) rooms: Vec<RoomRecord>,
    #[serde(default)]
    pub dwellers: Int<0, 10_000>,
    #[serde(default)]
    pub visitors: Int<0, 20>,
    #[serde(default)]
    pub stocks: Map<ResourceId, Count>,
}

fn usual() -> Count {
    Count::clamped(100)
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            name: Text::default(),
            description: Text::default(),
            hidden: false,
            stacks: false,
            free: false,
            campaign: false,
            acts: Vec::new(),
            act_length: usual(),
            unattended: Percent::default(),
            arrivals: usual(),
            layout: Layout::STANDARD,
            rooms: Vec::new(),
            dwellers: Int::default(),
            visitors: Int::default(),
            stocks: Map::default(),
        }
    }
}

impl Scenario {
    /// The starting rooms, `copies` times over.
    pub(crate) fn grid(&self, tables: &Tables, copies: i32) -> Result<Grid, Flaw> {
        let floors = self.layout.floors;
        let rooms: Vec<_> = (0..copies)
            .flat_map(|copy| self.rooms.iter().map(move |room| room.lowered(copy * floors)))
            .collect();
        let layout = Layout { floors: floors * copies, ..self.layout };
        to_grid(|id| tables.kinds.contains_key(id), layout, RoomId(1), &rooms, &[])
    }

    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check_name("name")?;
        tables.known_resources().keys("stocks", &self.stocks)?;
        tables.known_acts().list("acts", &self.acts)?;
        check_rule("acts", self.campaign || self.acts.is_empty(), "only a campaign has acts")?;
        let is_repeated = |(index, id)| self.acts[..index].contains(id);
        check_rule("acts", !self.acts.iter().enumerate().any(is_repeated), "one is listed twice")?;
        check_rule("stacks", !self.stacks || *self.dwellers > 0, "needs dwellers to stack")?;
        self.grid(tables, 1).map(drop)
    }
}
