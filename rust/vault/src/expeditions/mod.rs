//! Dwellers in the ruins. The game there is the crate `ruins`, and this is the way out and the way home.

mod commands;
mod homecoming;
mod saved;
mod traveller;
mod view;

use std::collections::BTreeMap;

use gworld_basics::whole::Tick;
use gworld_ruins::Run;
use serde::{Deserialize, Serialize};

use crate::data::{Location, Number};
use crate::id::{DwellerId, LocationId, RoomId};
use crate::refusal::Refusal;
use crate::world::World;

pub use traveller::Odds;
pub use view::ExpeditionsView;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "expeditions: {away, visits}")]
pub(crate) struct Expeditions {
    /// In the order of setting out.
    away: Vec<Expedition>,
    visits: BTreeMap<LocationId, Visits>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an expedition: {dweller, place, is_steered, due, run, …}")]
pub struct Expedition {
    pub dweller: DwellerId,
    #[serde(rename = "place")]
    pub location: LocationId,
    pub is_steered: bool,
    /// The way home, in hours.
    pub road: Number,
    /// When they are home. The bot first plays whatever is left of the run.
    pub due: Tick,
    /// The job that they go back to, if it is still free.
    pub job: Option<RoomId>,
    pub pinned: bool,
    pub run: Run,
}

/// What the vault has done at one location.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "visits: {count, wins, restocks}")]
pub struct Visits {
    pub count: Number,
    pub wins: Number,
    /// It is not worth another search until then.
    pub restocks: Tick,
}

impl Expeditions {
    /// The one that the player is steering. The vault's time waits for it.
    pub fn steered(&self) -> Option<&Expedition> {
        self.away.iter().find(|one| one.is_steered)
    }

    pub fn visits_to(&self, location: &LocationId) -> Visits {
        self.visits.get(location).copied().unwrap_or_default()
    }

    /// Drops the expedition of somebody who no longer belongs to the vault.
    pub fn forget_dweller(&mut self, id: DwellerId) {
        self.away.retain(|one| one.dweller != id);
    }
}

fn find_location<'a>(id: &LocationId, world: &'a World) -> Result<&'a Location, Refusal> {
    world.catalogue.expeditions.places.get(id).ok_or(Refusal::UnknownPlace)
}
