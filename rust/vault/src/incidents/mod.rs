//! Incidents: what breeds them, how they spread, and how they are fought.

mod course;
mod door;
mod fighting;
mod meters;
mod responses;
mod risks;
mod saved;
mod spread;
mod view;

use std::collections::{BTreeMap, BTreeSet};

use gworld_basics::whole::Tick;
use serde::{Deserialize, Serialize};

use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::{IncidentKind, Number};
use crate::grid::Grid;
use crate::id::{DwellerId, FactionId, IncidentId, ResourceId};
use crate::modifiers::Modifiers;
use crate::refusal::Refusal;
use crate::world::World;

pub(crate) use risks::Exposures;
pub(crate) use saved::SavedIncidents;
pub use view::IncidentsView;

#[derive(Debug, Clone, Default)]
pub(crate) struct Incidents {
    /// An incident breaks out when its meter reaches 100.
    meters: BTreeMap<IncidentId, Amount>,
    /// The meters stand still until then.
    quiet_until: Tick,
    /// How often the door has been reinforced.
    door: Number,
    threats: Vec<Pending>,
    /// There is never more than one.
    current: Option<Incident>,
}

/// An incident that is to come.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a threat: {kind, faction, tick, cause}")]
pub struct Pending {
    pub kind: IncidentId,
    pub faction: Option<FactionId>,
    pub tick: Tick,
    /// The entry of the journal that led to it.
    pub cause: Option<Number>,
}

/// An incident that is going on, or is on its way.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an incident: {kind, force, ends, outbreaks, …}")]
pub struct Incident {
    pub kind: IncidentId,
    pub faction: Option<FactionId>,
    /// The entry of the journal that led to it.
    pub cause: Option<Number>,
    /// The strength that it began with.
    pub force: Amount,
    /// What is left of the door, against those who come through it.
    pub door: Amount,
    /// After this it spreads no more, and raiders leave.
    pub ends: Tick,
    #[serde(rename = "outbreaks")]
    pub affected: Vec<AffectedRoom>,
    /// A cell of each room that it has been in. It never goes back.
    pub struck: Vec<Cell>,
    pub losses: BTreeMap<ResourceId, Amount>,
    /// In some room, it ran its course unbeaten.
    pub prevailed: bool,
    /// Only these can die of it: those who were weak when it began, and those whom the player has sent.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub at_risk: BTreeSet<DwellerId>,
}

/// A room that an incident is in. During a raid, the door counts as one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an outbreak: {cell, strength, since, spreads, sealed, fighters}")]
pub struct AffectedRoom {
    pub cell: Cell,
    pub strength: Amount,
    /// Until then it is only seen coming.
    pub since: Tick,
    /// When it next tries to spread from here.
    pub spreads: Tick,
    pub sealed: bool,
    pub fighters: Vec<DwellerId>,
}

impl AffectedRoom {
    pub fn is_at_door(&self) -> bool {
        self.cell.floor < 0
    }
}

impl Incident {
    fn entry<'a>(&self, world: &'a World) -> &'a IncidentKind {
        &world.catalogue.incidents.kinds[&self.kind]
    }

    /// The index of the affected room at a cell.
    fn find_affected(&self, cell: Cell, grid: &Grid) -> Result<usize, Refusal> {
        let room = grid.room_at(cell);
        let is_there = |own: Cell| own == cell || room.is_some_and(|room| room.contains(own));
        self.affected.iter().position(|one| is_there(one.cell)).ok_or(Refusal::NoIncident)
    }

    /// The affected room that a dweller has been sent to.
    fn fight_of(&self, id: DwellerId) -> Option<&AffectedRoom> {
        self.affected.iter().find(|one| one.fighters.contains(&id))
    }
}

impl Incidents {
    pub fn current(&self) -> Option<&Incident> {
        self.current.as_ref()
    }

    pub fn affected(&self) -> &[AffectedRoom] {
        self.current.as_ref().map_or(&[], |incident| &incident.affected)
    }

    /// The affected room that a dweller has been sent to.
    pub fn fight_of(&self, id: DwellerId) -> Option<&AffectedRoom> {
        self.current.as_ref()?.fight_of(id)
    }

    pub fn fill(&self, modifiers: &mut Modifiers, world: &World) {
        let halts = self.current.as_ref().is_some_and(|incident| incident.entry(world).halts);
        modifiers.has_incident = self.current.is_some();
        modifiers.affected_cells =
            self.affected().iter().map(|one| (one.cell, halts || one.sealed)).collect();
    }
}
