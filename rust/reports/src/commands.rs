//! What a command would cost and do, before it is given.

use gworld_vault::{Activity, Amount, Bill, Command, Fields, Map, Sum, Vault};
use serde::Serialize;

use crate::fields::{ByField, RoomFieldReport, in_room};
use crate::rooms::RoomReport;
use crate::{ByResource, by_resource, refusal_code, with_owned_keys};

/// What a command would cost and do. From `room` to `jobs`, the fields are there only for
/// construction that the grid allows, whether or not it is unlocked and affordable.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlanReport {
    /// The code that the command would be refused with, or an empty string.
    pub refusal: String,
    /// The price of construction, in the building currency. A refund is below zero.
    pub price: Option<Sum>,
    /// What would be wasted for lack of space in the stores.
    pub spill: ByResource<Amount>,
    /// The room that would stand there, merged with its neighbours.
    pub room: Option<RoomReport>,
    /// That room's efficiency, in percent.
    pub efficiency: Option<Sum>,
    /// The same, on the worst day of each field.
    pub worst_efficiency: Option<i64>,
    /// Each field in that room.
    pub fields: Option<ByField<RoomFieldReport>>,
    /// The change in what the vault makes in a day, with full crews.
    pub rates: Option<ByResource<Amount>>,
    /// The change in the beds or seats for each activity.
    pub places: Option<Map<Activity, i64>>,
    /// The change in the number of jobs.
    pub jobs: Option<i64>,
    /// The other rooms whose efficiency would change.
    pub effects: Vec<NeighbourEffectReport>,
}

/// What stands in for a plan when the command can't be read.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct NoPlanReport {
    pub refusal: &'static str,
}

/// What construction would do to a room nearby.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NeighbourEffectReport {
    pub room: RoomReport,
    /// In points of efficiency.
    pub change: i64,
}

pub fn plan_command(vault: &Vault, command: &Command) -> PlanReport {
    let preview = vault.rooms().preview(command).ok();
    let preview = preview.as_ref();
    let outcome = preview.and_then(|preview| preview.room.as_ref());
    let effects = preview.iter().flat_map(|preview| &preview.effects);
    let effects = effects.map(|(room, change)| NeighbourEffectReport {
        room: RoomReport::new(room),
        change: *change,
    });
    let trials = outcome.and_then(|_| {
        let try_out = |fields: &Fields| vault.rooms().try_out(command, fields).ok();
        try_out(vault.rooms().fields()).zip(try_out(&vault.worst_fields(usize::MAX)))
    });
    let on_worst_day = outcome.zip(trials.as_ref());
    PlanReport {
        refusal: refusal_code(vault.check(command)).into(),
        price: vault.quote(command).ok(),
        spill: spill(vault, command),
        room: outcome.map(|(room, _)| RoomReport::new(room)),
        efficiency: outcome.map(|(_, efficiency)| efficiency.clone()),
        worst_efficiency: on_worst_day.and_then(|((room, _), (_, worst))| {
            worst.rooms().find(|one| one.room == room).map(|one| one.efficiency)
        }),
        fields: on_worst_day
            .map(|((room, _), (now, worst))| in_room(vault, room, &now.fields, &worst.fields)),
        rates: preview.map(|preview| by_resource(vault, preview.rates.iter().copied())),
        places: preview.map(|preview| Activity::HOSTED.into_iter().zip(preview.seats).collect()),
        jobs: preview.map(|preview| preview.jobs),
        effects: effects.collect(),
    }
}

/// What a command of the campaign would take, whether or not the vault can pay.
pub fn bill(vault: &Vault, command: &Command) -> Bill {
    vault.bill(command).unwrap_or_default()
}

/// What a command would waste, for lack of space in the stores.
pub fn spill(vault: &Vault, command: &Command) -> ByResource<Amount> {
    with_owned_keys(vault.spill(command))
}
