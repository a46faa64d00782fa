//! Warmth, air and any other field, and the other figures that an overlay shows.
//!
//! Where a function takes `is_worst`, it chooses between today and each field's worst day in the forecast.

use gworld_vault::data::FieldId;
use gworld_vault::{
    Amount, Cell, Command, FieldMap, Fields, Map, Room, RoomState, Sum, Trial, TriedRoom, Vault,
};
use serde::Serialize;

use crate::rooms::RoomReport;

/// A value for each field that has arrived.
pub type ByField<T> = Map<FieldId, T>;

/// One field in every cell.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FieldReport {
    /// The day that it is for.
    pub day: i64,
    /// It harms people and rooms. A field that has just arrived is only shown.
    pub is_felt: bool,
    /// Each cell's value, floor by floor from the top, and from left to right.
    pub values: Vec<i64>,
    /// The rooms where it would harm those who work or sleep there.
    pub harmful: Vec<RoomReport>,
    /// The rooms that lose efficiency by it.
    pub slowed: Vec<RoomReport>,
}

/// One field in one room, now and on its worst day.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RoomFieldReport {
    pub value: i64,
    pub worst: i64,
    pub worst_day: i64,
    /// It would harm dwellers now.
    pub is_harmful: bool,
    /// It would harm them on the worst day.
    pub will_harm: bool,
}

/// What the overlays of efficiency, risk and mood show of one room.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RoomOverlayReport {
    #[serde(flatten)]
    pub room: RoomReport,
    /// In percent.
    pub efficiency: i64,
    /// The same, on the worst day of each field.
    pub worst_efficiency: i64,
    /// The points that it adds to the incidents' meters in a day, of which 100 bring an incident.
    pub risk: Amount,
    /// The average mood of those who work or sleep in it.
    pub mood: Option<Amount>,
}

pub fn fields(vault: &Vault, is_worst: bool) -> ByField<FieldReport> {
    maps(vault, &vault.rooms().as_trial(&chosen(vault, is_worst)))
}

/// The fields as construction would leave them, or nothing if the grid doesn't allow it.
pub fn fields_after(vault: &Vault, command: &Command, is_worst: bool) -> ByField<FieldReport> {
    let trial = vault.rooms().try_out(command, &chosen(vault, is_worst));
    trial.map(|trial| maps(vault, &trial)).unwrap_or_default()
}

pub fn explain_fields(vault: &Vault, cell: Cell, is_worst: bool) -> ByField<Sum> {
    let is_inside = vault.grid().layout().contains(cell);
    let fields = if is_inside { chosen(vault, is_worst) } else { Fields::default() };
    by_field(vault, &fields, |map| vault.rooms().explain_field(map, cell))
}

pub fn room_overlays(vault: &Vault) -> Vec<RoomOverlayReport> {
    let (rooms, mut risks) = (vault.rooms(), Vec::new());
    for id in vault.catalogue().incidents.kinds.keys().filter(|_| vault.world().has_campaign()) {
        let (rise, likely) =
            (vault.incidents().explain_risk(id).total, vault.incidents().likely_rooms(id));
        let total: i64 = likely.iter().map(|room| room.1).sum();
        risks.extend(likely.into_iter().map(|(cell, weight)| (cell, rise * weight / total)));
    }
    let worst = rooms.as_trial(&vault.worst_fields(usize::MAX));
    let report = |(state, worst): (&RoomState, TriedRoom)| {
        let room = Some(state.room.id);

        let users = vault.dwellers().iter().filter(|one| [one.job, one.home].contains(&room));
        let moods: Vec<_> = users.map(|one| one.mood).collect();
        RoomOverlayReport {
            room: RoomReport::new(&state.room),
            efficiency: state.efficiency,
            worst_efficiency: worst.efficiency,
            risk: risks.iter().filter(|risk| risk.0 == state.room.cell).map(|risk| risk.1).sum(),
            mood: (!moods.is_empty())
                .then(|| moods.iter().copied().sum::<Amount>() / moods.len() as i64),
        }
    };
    rooms.all().iter().zip(worst.rooms()).map(report).collect()
}

pub(crate) fn in_room(
    vault: &Vault,
    room: &Room,
    now: &Fields,
    worst: &Fields,
) -> ByField<RoomFieldReport> {
    let report = |(now, worst): (&FieldMap, &FieldMap)| {
        let is_lived_in = vault.catalogue().kinds[&room.kind].is_lived_in();
        let harms = |map: &FieldMap| is_lived_in && map.harms(room, vault.world());
        let report = RoomFieldReport {
            value: now.in_room(room),
            worst: worst.in_room(room),
            worst_day: day_of(vault, worst),
            is_harmful: harms(now),
            will_harm: harms(worst),
        };
        (now.entry(vault.world()).0.clone(), report)
    };
    now.all().iter().zip(worst.all()).map(report).collect()
}

fn chosen(vault: &Vault, is_worst: bool) -> Fields {
    if is_worst { vault.worst_fields(usize::MAX) } else { vault.rooms().fields().clone() }
}

fn maps(vault: &Vault, trial: &Trial) -> ByField<FieldReport> {
    let (world, rooms) = (vault.world(), trial.rooms().collect::<Vec<_>>());
    let listed = |is_listed: &dyn Fn(&TriedRoom) -> bool| {
        rooms.iter().filter(|one| is_listed(one)).map(|one| RoomReport::new(one.room)).collect()
    };
    by_field(vault, &trial.fields, |map| FieldReport {
        day: day_of(vault, map),
        is_felt: map.conditions.is_felt,
        values: vault.grid().layout().cells().map(|cell| map.at(cell)).collect(),
        harmful: listed(&|one| one.kind.is_lived_in() && map.harms(one.room, world)),
        slowed: listed(&|one| map.loss(one.room, one.kind, world) > 0),
    })
}

fn day_of(vault: &Vault, map: &FieldMap) -> i64 {
    vault.date().day + map.conditions.days_ahead
}

fn by_field<T>(vault: &Vault, fields: &Fields, value: impl Fn(&FieldMap) -> T) -> ByField<T> {
    fields.all().iter().map(|map| (map.entry(vault.world()).0.clone(), value(map))).collect()
}
