//! The little of a snapshot that a list of saves needs.

use gworld_basics::whole;
use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny};

use super::Snapshot;
use crate::cell::Cell;
use crate::data::{Catalogue, Text};
use crate::flaw::Flaw;
use crate::grid::{Layout, RoomRecord, to_grid};
use crate::id::{RoomId, ScenarioId, VaultId};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
pub struct Outline {
    pub id: VaultId,
    pub name: Text,
    #[serde(deserialize_with = "whole::tick")]
    pub tick: i64,
    #[serde(rename = "dwellers", deserialize_with = "count")]
    pub population: usize,
    scenario: ScenarioId,
    layout: Layout,
    rooms: Vec<RoomRecord>,
    tunnels: Vec<Cell>,
}

impl Outline {
    pub fn of(snapshot: Snapshot) -> Self {
        let Snapshot { id, name, tick, scenario, layout, rooms, tunnels, dwellers, .. } = snapshot;
        Self { id, name, tick, population: dwellers.len(), scenario, layout, rooms, tunnels }
    }

    /// The rooms are what an edit or a change to the data most often breaks.
    pub fn check(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        self.name.check_name("name")?;
        to_grid(
            |id| catalogue.of_scenario(self.scenario.as_str()).kinds.contains_key(id),
            self.layout,
            RoomId(1),
            &self.rooms,
            &self.tunnels,
        )
        .map(drop)
    }
}

fn count<'de, D: Deserializer<'de>>(source: D) -> Result<usize, D::Error> {
    Vec::<IgnoredAny>::deserialize(source).map(|items| items.len())
}
