//! The rooms that stand, and the kinds that can be built.

use gworld_vault::{
    Amount, Cell, DwellerId, KindId, Map, ResourceId, Room, RoomId, RoomState, Sum, Vault,
};
use serde::Serialize;

use crate::fields::{ByField, RoomFieldReport, in_room};
use crate::goals::{NeedReport, needs};
use crate::{ByResource, in_hours, resource_id, with_owned_keys};

/// What a room is, and where.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RoomReport {
    pub id: RoomId,
    pub kind: KindId,
    /// Its leftmost cell.
    pub cell: Cell,
    /// In cells.
    pub width: i32,
    /// Counted from 1.
    pub level: i32,
}

/// A room, who is in it, and whether it runs.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("extends" = "RoomReport")))]
pub struct RoomStateReport {
    #[serde(flatten)]
    pub room: RoomReport,
    /// How many can work or study here, on both shifts together.
    pub jobs: usize,
    /// Those who have these jobs.
    pub crew: Vec<DwellerId>,
    /// Its beds or seats.
    pub places: usize,
    /// How many of the beds or seats are taken.
    pub guests: usize,
    /// It has a crew or needs none, so it runs if it is supplied.
    pub is_wanted: bool,
    /// An incident has stopped it.
    pub is_halted: bool,
    /// It is due for servicing.
    pub is_worn: bool,
    /// The resource whose lack has stopped it.
    pub lacks: Option<ResourceId>,
    /// How much longer a move or a breakdown keeps it out of use.
    pub down_hours: f64,
}

/// A room's state, with the sums behind its figures. Rates are for a day.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("extends" = "RoomStateReport")))]
pub struct RoomDetailReport {
    #[serde(flatten)]
    pub state: RoomStateReport,
    /// In percent.
    pub efficiency: Sum,
    /// What it makes, or below zero uses.
    pub rates: ByResource<Sum>,
    /// The space that it adds to the stores.
    pub stores: ByResource<Sum>,
    /// The visitors that it draws.
    pub signal: Option<Sum>,
    /// The points of research that it makes.
    pub research: Option<Sum>,
    /// The work that it does on items.
    pub crafting: Option<Sum>,
    /// The hauling that it does for the great project.
    pub hauling: Option<Sum>,
    /// Each field in it, such as warmth.
    pub fields: ByField<RoomFieldReport>,
    /// Every one of its cells is insulated.
    pub is_insulated: bool,
    /// The days of work left in the first of its seams to run out, if it draws on any.
    pub seam_days: Option<f64>,
    /// From 0 to 100, if it is a machine.
    pub wear: Option<Amount>,
    /// The crew's effort in percent, if it is a workplace.
    pub manning: Option<Sum>,
    /// The sum behind `places`.
    pub capacity: Sum,
    /// What it adds to a guest's mood.
    pub comfort: Sum,
    /// The chance that a rush breaks it down, in percent.
    pub rush_risk: Sum,
    /// What a successful rush would make.
    pub rush_batch: ByResource<Amount>,
    /// The higher tier that it can be rebuilt as.
    pub successor: Option<KindId>,
}

/// A kind of room, as the toolbar offers it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OfferReport {
    /// The price of its next cell, before digging.
    pub price: Option<Sum>,
    pub is_unlocked: bool,
    /// What unlocks it, while it is locked. These change with the topic `figures`.
    pub needs: Vec<NeedReport>,
    /// How many cells of this kind stand.
    pub cells: i64,
}

impl RoomReport {
    pub(crate) fn new(room: &Room) -> Self {
        let Room { id, cell, width, level, .. } = *room;
        Self { id, kind: room.kind.clone(), cell, width, level }
    }
}

pub fn room_at(vault: &Vault, cell: Cell) -> Option<RoomReport> {
    vault.grid().room_at(cell).map(RoomReport::new)
}

pub fn rooms(vault: &Vault) -> Vec<RoomReport> {
    vault.grid().rooms().map(RoomReport::new).collect()
}

pub fn room_states(vault: &Vault) -> Vec<RoomStateReport> {
    vault.rooms().all().iter().map(|state| room_state(vault, state)).collect()
}

pub fn worn_rooms(vault: &Vault) -> Vec<RoomReport> {
    let worn = vault.rooms().all().iter().filter(|state| vault.rooms().is_worn(state));
    worn.map(|state| RoomReport::new(&state.room)).collect()
}

pub fn room_report(vault: &Vault, cell: Cell) -> Option<RoomDetailReport> {
    let state = vault.rooms().at(cell)?;
    let kind = vault.rooms().kind(state);
    let labour = |base| vault.production().explain_labour(state, base);
    let batch = vault.production().rush_batch(state).into_iter();
    let days_left = |cell: &Cell| vault.rooms().geology().days_left(*cell, vault.world());
    Some(RoomDetailReport {
        state: room_state(vault, state),
        efficiency: vault.rooms().explain_efficiency(&state.room),
        rates: rates(vault, state),
        stores: with_owned_keys(vault.rooms().explain_stores(state)),
        signal: labour(state.gives.signal),
        research: labour(state.gives.research),
        crafting: labour(state.gives.crafting),
        hauling: labour(state.gives.hauling),
        fields: in_room(
            vault,
            &state.room,
            vault.rooms().fields(),
            &vault.worst_fields(usize::MAX),
        ),
        is_insulated: state.room.cells().all(|cell| vault.grid().is_insulated(cell)),
        seam_days: state.seams.iter().filter_map(days_left).min_by(f64::total_cmp),
        wear: state.is_machine.then(|| vault.rooms().wear(state.room.id)),
        manning: kind.work.is_some().then(|| vault.people().explain_crew(state)),
        capacity: vault.rooms().explain_seats(&state.room),
        comfort: vault.people().explain_comfort(state),
        rush_risk: vault.production().rush_risk(state),
        rush_batch: batch.map(|(index, amount)| (resource_id(vault, index), amount)).collect(),
        successor: vault.catalogue().successor(&state.room.kind).cloned(),
    })
}

pub fn rates_at(vault: &Vault, cell: Cell) -> ByResource<Amount> {
    let sums = vault.rooms().at(cell).map(|state| rates(vault, state)).unwrap_or_default();
    sums.into_iter().map(|(id, sum)| (id, sum.total)).collect()
}

pub fn offers(vault: &Vault) -> Map<KindId, OfferReport> {
    let offers = vault.world().listed_kinds().map(|(id, kind)| {
        let is_unlocked = vault.history().is_unlocked(vault.world(), id);
        let offer = OfferReport {
            price: vault.rooms().quote_cell(id).ok(),
            is_unlocked,
            needs: if is_unlocked { Vec::new() } else { needs(vault, &kind.unlock.conditions()) },
            cells: vault.grid().count(id),
        };
        (id.clone(), offer)
    });
    offers.collect()
}

fn room_state(vault: &Vault, state: &RoomState) -> RoomStateReport {
    RoomStateReport {
        room: RoomReport::new(&state.room),
        jobs: state.jobs,
        crew: vault.people().crew(state).members.to_vec(),
        places: state.gives.seats,
        guests: vault.people().crew(state).guests,
        is_wanted: vault.people().is_wanted(state),
        is_halted: state.is_halted,
        is_worn: vault.rooms().is_worn(state),
        lacks: state.lacks.map(|index| resource_id(vault, index)),
        down_hours: in_hours(vault, (state.room.down_until - vault.tick()).max(0)),
    }
}

fn rates(vault: &Vault, state: &RoomState) -> ByResource<Sum> {
    let indices = state.gives.makes.iter().chain(&state.gives.uses).map(|&(index, _)| index);
    indices
        .map(|index| {
            (resource_id(vault, index), vault.production().explain_room_rate(state, index))
        })
        .collect()
}
