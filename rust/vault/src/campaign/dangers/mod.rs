//! Incidents: what breeds them, how they spread, and how they are fought.

pub mod course;
mod fighting;
pub mod risks;
mod spread;
mod upkeep;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Number;
use crate::data::{FactionId, IncidentId, IncidentKind};
use crate::whole::Tick;
use crate::{Amount, Cell, DwellerId, ResourceId, Room, RoomId, Vault};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "dangers: {meters, quiet_until, door, wear, threats, incident}")]
pub struct Incidents {
    /// An incident breaks out when its meter reaches 100.
    pub meters: BTreeMap<IncidentId, Amount>,
    /// The meters stand still until then.
    pub quiet_until: Tick,
    /// How often the door has been reinforced.
    pub door: Number,
    /// From 0 to 100, in order of room.
    pub wear: Vec<(RoomId, Amount)>,
    pub threats: Vec<Pending>,
    /// There is never more than one.
    pub incident: Option<Incident>,
}

/// An incident that a decision has called down.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a threat: {kind, faction, tick, cause}")]
pub struct Pending {
    pub kind: IncidentId,
    pub faction: Option<FactionId>,
    pub tick: Tick,
    pub cause: Option<Number>,
}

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
    pub outbreaks: Vec<AffectedRoom>,
    /// A cell of each room that it has been in. It never goes back.
    pub struck: Vec<Cell>,
    pub losses: BTreeMap<ResourceId, Amount>,
    /// An outbreak ran its course unbeaten.
    pub prevailed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an outbreak: {cell, strength, since, spreads, sealed, fighters}")]
pub struct AffectedRoom {
    /// In a room, or the door's.
    pub cell: Cell,
    pub strength: Amount,
    /// Until then it is only seen coming.
    pub since: Tick,
    pub spreads: Tick,
    pub sealed: bool,
    pub fighters: Vec<DwellerId>,
}

impl AffectedRoom {
    pub fn is_at_door(&self) -> bool {
        self.cell.floor < 0
    }
}

impl Vault {
    pub fn incident(&self) -> Option<(&Incident, &IncidentKind)> {
        let incident = self.campaign.dangers.incident.as_ref()?;
        Some((incident, self.catalogue.incidents.kinds.get(&incident.kind)?))
    }

    pub fn outbreaks(&self) -> &[AffectedRoom] {
        self.campaign.dangers.incident.as_ref().map_or(&[], |incident| &incident.outbreaks)
    }

    fn outbreak_mut(&mut self, at: usize) -> Option<&mut AffectedRoom> {
        self.campaign.dangers.incident.as_mut()?.outbreaks.get_mut(at)
    }

    pub fn door_cell(&self) -> Cell {
        Cell::new(self.grid.layout().shaft_column, -1)
    }

    pub fn outbreak_in(&self, room: &Room) -> Option<&AffectedRoom> {
        self.outbreaks().iter().find(|outbreak| room.contains(outbreak.cell))
    }

    /// Tells whether an incident keeps a room out of use.
    pub(crate) fn is_halted(&self, room: &Room) -> bool {
        let halts = self.incident().is_some_and(|(_, hazard)| hazard.halts);
        self.outbreak_in(room).is_some_and(|outbreak| halts || outbreak.sealed)
    }

    /// The outbreak that a dweller has been sent to.
    pub fn front_of(&self, id: DwellerId) -> Option<&AffectedRoom> {
        self.outbreaks().iter().find(|outbreak| outbreak.fighters.contains(&id))
    }
}
