//! What the guide suggests to a new player.

use std::cmp::Reverse;

use gworld_vault::{
    Activity, Cell, Command, Kind, KindId, Refusal, ResourceId, ResourceIndex, Room, Vault,
};
use serde::Serialize;

use super::appraisal::{Appraiser, Want};
use super::comfort;
use crate::resource_id;
use crate::rooms::{RoomStateReport, room_states};
use gworld_vault::data::Unlock;

/// A cell that is worth building. The vault may have to save up for it first.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SiteReport {
    pub kind: KindId,
    pub cell: Cell,
    /// The command that builds it, or that changes the room there.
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
    let appraiser = Appraiser::new(vault, usize::MAX);
    let sites = vault.grid().rooms().flat_map(beside).flatten();
    sites.filter(|site| can_be_saved_for(vault, &site.command)).max_by_key(|site| {
        let is_workplace = vault.catalogue().kinds[&site.kind].work.is_some();
        (
            eases_shortage(vault, &site.kind),
            is_workplace,
            merit(vault, &appraiser, Want::Improvement, site),
        )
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

/// The locked kind that needs the fewest dwellers, of those that need nothing else.
pub fn next_unlock(vault: &Vault) -> Option<KindId> {
    let locked = vault.world().listed_kinds().filter_map(|(id, kind)| match kind.unlock {
        Unlock::Peak(peak) if !vault.history().is_unlocked(vault.world(), id) => Some((peak, id)),
        _ => None,
    });
    locked.min_by_key(|one| one.0).map(|(_, id)| id.clone())
}

/// What would best ease the cold or the bad air on the forecast's worst day: a new room, insulation, an
/// upgrade or a move. The site's cell is that of the new room, or of the room to change.
pub fn relief(vault: &Vault) -> Option<SiteReport> {
    let appraiser = Appraiser::new(vault, usize::MAX);
    let needy = comfort::neediest(&appraiser);
    let kinds = unlocked(vault)
        .filter(|(_, kind)| !needy.is_empty() && Want::Comfort.per_cell(vault, kind) > 0);
    let builds = kinds.flat_map(|(kind, _)| {
        vault.grid().layout().cells().map(|cell| Command::Build { kind: kind.clone(), cell })
    });
    let moves = needy.first().map(|room| comfort::moves(vault, room)).unwrap_or_default();
    let site = |command: Command| {
        let (kind, cell) = match &command {
            Command::Build { kind, cell } => (kind, *cell),
            &(Command::Insulate { cell }
            | Command::Upgrade { cell }
            | Command::Move { from: cell, .. }) => (&vault.grid().room_at(cell)?.kind, cell),
            _ => return None,
        };
        let value = appraiser.value_for_money(
            Want::Comfort,
            &command,
            vault.quote(&command).ok()?.total,
        )?;
        Some((value, SiteReport { kind: kind.clone(), cell, command, resource: None }))
    };
    let commands = builds.chain(comfort::refits(vault, &needy)).chain(moves);
    let sites = commands.filter(|command| can_be_saved_for(vault, command)).filter_map(site);
    sites.max_by_key(|one| one.0).map(|one| one.1)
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
    vault.catalogue().kinds.iter().filter(|(id, _)| vault.history().is_unlocked(vault.world(), id))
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
    let appraiser = Appraiser::new(vault, usize::MAX);
    // A new player should not be left waiting while something would do.
    sites.into_iter().max_by_key(|site| {
        let is_affordable = vault.check(&site.command).is_ok();
        (is_affordable, !blocks_widening(vault, site), merit(vault, &appraiser, want, site))
    })
}

/// Tells whether a site takes the last cell by which a room of two cells could reach three.
fn blocks_widening(vault: &Vault, site: &SiteReport) -> bool {
    vault.grid().rooms().filter(|room| room.width == 2 && room.kind != site.kind).any(|room| {
        let beside = [room.cell.shifted(-1), room.cell.shifted(room.width)].into_iter();
        beside.filter(|&cell| vault.grid().check_site(cell).is_ok()).eq([site.cell])
    })
}

fn can_be_saved_for(vault: &Vault, command: &Command) -> bool {
    matches!(vault.check(command), Ok(()) | Err(Refusal::TooExpensive))
}

/// The steward's value for money. Between equals, the site nearer the lift wins.
fn merit(vault: &Vault, appraiser: &Appraiser, want: Want, site: &SiteReport) -> impl Ord + use<> {
    let price = vault.quote(&site.command).map(|price| price.total).unwrap_or_default();
    let distance = site.cell.column.abs_diff(vault.grid().layout().shaft_column);
    (appraiser.value_for_money(want, &site.command, price), Reverse(distance))
}
