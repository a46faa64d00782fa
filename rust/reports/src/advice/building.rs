//! What the guide suggests to a new player.

use std::cmp::Reverse;

use gworld_vault::{
    Activity, Cell, Command, Kind, KindId, Refusal, ResourceId, ResourceIndex, Room, Vault,
};
use serde::Serialize;

use super::appraisal::{Want, free_cells, value_for_money};
use crate::resource_id;
use crate::rooms::{RoomStateReport, room_states};

/// A cell that is worth building. The vault may have to save up for it first.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SiteReport {
    pub kind: KindId,
    pub cell: Cell,
    /// The command that builds it.
    pub command: Command,
    /// The resource whose shortage it would ease, if that is what it is for.
    pub resource: Option<ResourceId>,
}

/// A room for the stock that will run out first, of those that some room could make.
pub fn remedy(vault: &Vault) -> Option<SiteReport> {
    falling(vault).into_iter().find_map(|index| {
        let site = best_site(vault, Want::Output(index))?;
        Some(SiteReport { resource: Some(resource_id(vault, index)), ..site })
    })
}

/// A room with beds.
pub fn housing(vault: &Vault) -> Option<SiteReport> {
    best_site(vault, Want::Places(Activity::Sleep))
}

/// A cell that would join a room: one that eases a shortage if it can, or else a workplace.
pub fn widening(vault: &Vault) -> Option<SiteReport> {
    let beside = |room: &Room| {
        [room.cell.shifted(-1), room.cell.shifted(room.width)].map(|cell| {
            let kind = room.kind.clone();
            let command = match room.level {
                1 => Command::Build { kind, cell },
                _ => Command::Extend { kind, cell },
            };
            let joins = |(merged, _): (Room, _)| merged.contains(room.cell);
            let does_join =
                vault.rooms().preview(&command).is_ok_and(|one| one.room.is_some_and(joins));
            does_join.then(|| SiteReport { kind: room.kind.clone(), cell, command, resource: None })
        })
    };
    let sites = vault.grid().rooms().flat_map(beside).flatten();
    sites.filter(|site| can_be_saved_for(vault, &site.command)).max_by_key(|site| {
        let is_workplace = vault.catalogue().kinds[&site.kind].work.is_some();
        (eases_shortage(vault, &site.kind), is_workplace, merit(vault, Want::Improvement, site))
    })
}

/// The room with a vacant job that has the fewest workers.
pub fn post(vault: &Vault) -> Option<RoomStateReport> {
    vacancies(vault).into_iter().min_by_key(|room| room.crew.len())
}

/// The rooms that have a vacant job.
pub fn vacancies(vault: &Vault) -> Vec<RoomStateReport> {
    room_states(vault).into_iter().filter(|room| room.crew.len() < room.jobs).collect()
}

/// The cheapest unlocked kind that makes a resource.
pub fn maker_of(vault: &Vault, resource: &ResourceId) -> Option<KindId> {
    let makers = unlocked(vault).filter(|(_, kind)| kind.rate(resource) > 0);
    let priced = makers.filter_map(|(id, _)| Some((id, vault.rooms().quote_cell(id).ok()?.total)));
    priced.min_by_key(|&(_, price)| price).map(|(id, _)| id.clone())
}

/// The locked kind that needs the fewest dwellers.
pub fn next_unlock(vault: &Vault) -> Option<KindId> {
    let locked = vault
        .catalogue()
        .kinds
        .iter()
        .filter(|(_, kind)| !vault.history().is_unlocked(vault.world(), kind));
    locked.min_by_key(|(_, kind)| kind.unlock).map(|(id, _)| id.clone())
}

/// Tells whether a kind makes a resource that is running down.
pub fn eases_shortage(vault: &Vault, kind: &KindId) -> bool {
    let makes = |kind, index| Want::Output(index).per_cell(vault, kind) > 0;
    let kind = vault.catalogue().kinds.get(kind);
    kind.is_some_and(|kind| falling(vault).into_iter().any(|index| makes(kind, index)))
}

/// The indices of the resources that will run out, the soonest first.
fn falling(vault: &Vault) -> Vec<ResourceIndex> {
    let mut indices: Vec<_> = vault.world().resources().map(|(index, _)| index).collect();
    indices.retain(|&index| vault.production().hours_left(index).is_some());
    indices.sort_by_key(|&index| vault.production().hours_left(index));
    indices
}

fn unlocked(vault: &Vault) -> impl Iterator<Item = (&KindId, &Kind)> {
    vault
        .catalogue()
        .kinds
        .iter()
        .filter(|(_, kind)| vault.history().is_unlocked(vault.world(), kind))
}

/// It looks no deeper than the vault is built unless it must, so that the site is likely in view.
fn best_site(vault: &Vault, want: Want) -> Option<SiteReport> {
    let deepest = vault.grid().rooms().map(|room| room.cell.floor).max().unwrap_or(0);
    let layout = vault.grid().layout();
    let mut sites = Vec::new();
    for floor in 0..layout.floors {
        if floor > deepest && !sites.is_empty() {
            break;
        }
        for (kind, _) in unlocked(vault).filter(|(_, kind)| want.per_cell(vault, kind) > 0) {
            for cell in (0..layout.columns).map(|column| Cell::new(column, floor)) {
                let command = Command::Build { kind: kind.clone(), cell };
                if can_be_saved_for(vault, &command) {
                    sites.push(SiteReport { kind: kind.clone(), cell, command, resource: None });
                }
            }
        }
    }
    // A new player should not be left waiting while something would do.
    sites
        .into_iter()
        .max_by_key(|site| (vault.check(&site.command).is_ok(), merit(vault, want, site)))
}

fn can_be_saved_for(vault: &Vault, command: &Command) -> bool {
    matches!(vault.check(command), Ok(()) | Err(Refusal::TooExpensive))
}

/// The steward's value for money. Between equals, the site nearer the lift wins.
fn merit(vault: &Vault, want: Want, site: &SiteReport) -> impl Ord + use<> {
    let price = vault.quote(&site.command).map(|price| price.total).unwrap_or_default();
    let distance = site.cell.column.abs_diff(vault.grid().layout().shaft_column);
    (value_for_money(vault, want, &site.command, price, free_cells(vault)), Reverse(distance))
}
