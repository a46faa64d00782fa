//! What an entry of the journal can tell of.

use std::collections::BTreeMap;

use gworld_basics::whole;
use gworld_basics::whole::{Int, Tick};
use gworld_ruins::{self as ruins};
use serde::{Deserialize, Serialize};

use crate::data::{Number, Percent, Sex, Stance, Text};
use crate::id::{
    ActId, AnswerId, DemandId, DiscoveryId, DwellerId, EndingId, EventId, FactionId, FieldId,
    IncidentId, ItemId, LawId, LocationId, ObjectiveId, PastId, ResourceId, RoleId,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an entry: {number, tick, cause, what}")]
pub struct Entry {
    pub number: Number,
    pub tick: Tick,
    /// The number of the entry that led to it.
    pub cause: Option<Number>,
    pub what: What,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum What {
    Decision {
        event: EventId,
        answer: AnswerId,
        cast: Cast,
        scale: Int<0, 1000>,
        by_default: bool,
    },
    Incident {
        kind: IncidentId,
        faction: Option<FactionId>,
        verdict: Verdict,
        rooms: Number,
        losses: BTreeMap<ResourceId, Number>,
    },
    Stance {
        faction: FactionId,
        stance: Stance,
    },
    Death(Death),
    Left(Actor),
    Expedition(ExpeditionReport),
    Discovery {
        discovery: DiscoveryId,
    },
    Objective {
        objective: ObjectiveId,
    },
    Stage {
        stage: Number,
    },
    Ending {
        ending: EndingId,
    },
    Act {
        act: ActId,
    },
    Law {
        law: LawId,
        is_in_force: bool,
    },
    Demand {
        demand: DemandId,
        is_met: bool,
    },
    Fall {
        faction: FactionId,
    },
}

/// Who plays each role of a decision.
pub type Cast = BTreeMap<RoleId, Actor>;

/// Somebody in a story, as they were then: the journal outlives them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "an actor: {id, name, sex, look}")]
pub struct Actor {
    pub id: DwellerId,
    pub name: Text,
    pub sex: Sex,
    pub look: Number,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Beaten,
    Endured,
    PaidOff,
}

/// A dweller's death, and its cause.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a death: {name, sex, tick, lacked}")]
pub struct Death {
    pub name: Text,
    pub sex: Sex,
    /// When they died.
    #[serde(deserialize_with = "whole::tick")]
    pub tick: i64,
    /// The need whose lack did the most harm. With no need, field, incident or place, they died of illness.
    pub lacked: Option<ResourceId>,
    /// The field, such as warmth, that did the most harm.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub field: Option<FieldId>,
    /// That field was too high, as in a death from heat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_too_high: bool,
    /// The incident that they fell in.
    pub incident: Option<IncidentId>,
    /// The ruins that they fell in.
    #[serde(rename = "place")]
    pub location: Option<LocationId>,
    /// The data has lost what they died of.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unexplained: bool,
    /// The id that they had. A death from a save of format 1 has none, and no look or past.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dweller: Option<DwellerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Number>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub past: Option<PastId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_child: bool,
    /// Their partner, relatives and friends.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mourners: Vec<DwellerId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a report: {place, traveller, outcome, kills, health, stocks, …}")]
pub struct ExpeditionReport {
    #[serde(rename = "place")]
    pub location: LocationId,
    pub traveller: Actor,
    pub outcome: ruins::Outcome,
    /// It brought the location's reward.
    pub is_first_win: bool,
    pub kills: Number,
    pub health: Percent,
    pub stocks: BTreeMap<ResourceId, Number>,
    pub items: Vec<ItemId>,
    pub discoveries: Vec<DiscoveryId>,
    pub research: Number,
    pub survivors: Vec<Actor>,
}
