//! The incident that is going on, and those that may come.

use gworld_vault::data::{FactionId, IncidentId, IncidentKind};
use gworld_vault::{AffectedRoom, Amount, Cell, Dweller, DwellerId, Map, Sum, Text, Vault};
use serde::Serialize;

use crate::ByResource;
use crate::rooms::{RoomReport, room_at};

/// How many of the riskiest rooms are named for each kind of incident.
const HOTBEDS: usize = 3;

/// The incident that is going on, or is seen coming.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct IncidentReport {
    pub kind: IncidentId,
    /// The faction behind it.
    pub faction: Option<FactionId>,
    /// The number of the journal's entry that led to it.
    pub cause: Option<i64>,
    /// The strength that it began with.
    pub force: Amount,
    /// What is left of the door's strength.
    pub door: Amount,
    /// The door's strength when it is whole.
    pub full_door: Amount,
    /// What it has taken from the stores so far.
    pub losses: ByResource<Amount>,
    /// The rooms that it is in.
    pub outbreaks: Vec<AffectedRoomReport>,
}

/// A room that an incident is in, or the door.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AffectedRoomReport {
    pub cell: Cell,
    /// There is none at the door.
    pub room: Option<RoomReport>,
    /// What the fighters have yet to beat.
    pub strength: Amount,
    pub is_sealed: bool,
    /// Above zero, it is only seen coming.
    pub hours_to_come: f64,
    pub hours_to_spread: f64,
    /// The harm that it does to each who works or sleeps here, if it runs its course.
    pub toll: i64,
    /// Until it has run its course here.
    pub hours_to_end: f64,
    /// Those who have been sent will beat it before then, if they keep on as they are.
    pub is_being_beaten: bool,
    /// The room that it will spread to, if it is strong enough.
    pub next: Option<Cell>,
    pub fighters: Vec<FighterReport>,
}

/// A dweller who has been sent against an incident.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FighterReport {
    pub id: DwellerId,
    pub name: Text,
    pub health: Amount,
    /// How hard they hit this incident.
    pub might: Sum,
    /// They have arrived, and are fighting.
    pub is_engaged: bool,
}

/// How near each kind of incident is, and the vault's defences.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RisksReport {
    /// How much sooner and harder incidents come, in percent.
    pub pressure: Sum,
    /// How much longer the meters stand still after an incident or a death.
    pub quiet_hours: f64,
    pub kinds: Map<IncidentId, RiskReport>,
    /// The incidents that decisions have scheduled.
    pub threats: Vec<ThreatReport>,
    /// Counted from 1.
    pub door_level: i64,
    /// The door's strength.
    pub door: Sum,
    /// Worn machines are serviced without a command.
    pub is_service_automatic: bool,
    /// How many dwellers guard the door.
    pub guards: usize,
}

/// How near one kind of incident is.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RiskReport {
    /// The incident breaks out when this reaches 100.
    pub meter: Amount,
    /// What the meter gains in a day.
    pub rate: Sum,
    /// The vault is old and large enough for the meter to run.
    pub is_brewing: bool,
    /// The rooms where it is likeliest to start, the riskiest first.
    pub hotbeds: Vec<Cell>,
}

/// An incident that a decision has scheduled.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ThreatReport {
    pub kind: IncidentId,
    pub faction: Option<FactionId>,
    /// The number of the decision's entry in the journal.
    pub cause: Option<i64>,
    /// Until it comes.
    pub hours: f64,
}

pub fn incident(vault: &Vault) -> Option<IncidentReport> {
    let (incident, _) = vault.incidents().current()?;
    Some(IncidentReport {
        kind: incident.kind.clone(),
        faction: incident.faction.clone(),
        cause: incident.cause.map(|number| *number),
        force: incident.force,
        door: incident.door,
        full_door: vault.incidents().explain_door().total.max(incident.door),
        losses: incident.losses.clone().into_iter().collect(),
        outbreaks: incident.affected.iter().map(|one| affected_room(vault, one)).collect(),
    })
}

pub fn dangers(vault: &Vault) -> RisksReport {
    let kinds = vault.catalogue().incidents.kinds.iter();
    let threats = vault.incidents().threats().iter().map(|one| ThreatReport {
        kind: one.kind.clone(),
        faction: one.faction.clone(),
        cause: one.cause.map(|number| *number),
        hours: vault.world().hours_until(*one.tick),
    });
    RisksReport {
        pressure: vault.incidents().explain_pressure(),
        quiet_hours: vault.world().hours_until(vault.incidents().quiet_until()),
        kinds: kinds.map(|(id, kind)| (id.clone(), risk(vault, id, kind))).collect(),
        threats: threats.collect(),
        door_level: vault.incidents().door_level(),
        door: vault.incidents().explain_door(),
        is_service_automatic: vault.rooms().is_service_automatic(),
        guards: vault.people().guards().count(),
    }
}

fn risk(vault: &Vault, id: &IncidentId, kind: &IncidentKind) -> RiskReport {
    let mut hotbeds = vault.incidents().likely_rooms(id);
    hotbeds.sort_by_key(|&(_, weight)| -weight);
    RiskReport {
        meter: vault.incidents().meter(id),
        rate: vault.incidents().explain_risk(id),
        is_brewing: vault.incidents().is_brewing(kind),
        hotbeds: hotbeds.iter().take(HOTBEDS).map(|&(cell, _)| cell).collect(),
    }
}

fn affected_room(vault: &Vault, room: &AffectedRoom) -> AffectedRoomReport {
    let fighter = |one: &Dweller| FighterReport {
        id: one.id,
        name: one.name.clone(),
        health: one.health,
        might: vault.incidents().explain_might(one),
        is_engaged: vault.incidents().engaged(room).any(|other| other.id == one.id),
    };
    AffectedRoomReport {
        cell: room.cell,
        room: room_at(vault, room.cell),
        strength: room.strength,
        is_sealed: room.sealed,
        hours_to_come: vault.world().hours_until(*room.since),
        hours_to_spread: vault.world().hours_until(*room.spreads),
        toll: vault.incidents().toll(),
        hours_to_end: vault.world().hours_until(vault.incidents().ends(room)),
        is_being_beaten: vault.incidents().is_being_beaten(room),
        next: vault
            .incidents()
            .next_room(room.cell)
            .filter(|_| vault.incidents().would_spread(room)),
        fighters: room
            .fighters
            .iter()
            .filter_map(|&id| vault.people().get(id))
            .map(fighter)
            .collect(),
    }
}
