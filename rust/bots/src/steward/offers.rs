//! The ways to meet a want, and which gives most for its price.

use gworld_reports::advice::appraisal::{Appraiser, Want, free_cells};
use gworld_reports::advice::comfort;
use gworld_vault::{Amount, Cell, Command, Kind, KindId, Refusal, Room, Vault};

use super::Policy;
use super::wants::{Urgency, capacity};

/// With this few cells left, the steward builds only what the vault can't do without.
const RESERVED_CELLS: i64 = 1;
/// How many floors below the deepest room it thinks of digging.
const FLOORS_AHEAD: i32 = 3;
/// How many floors from a cold or airless room it thinks of building for it.
const FLOORS_OF_COMFORT: u32 = 1;

/// One way to meet a want.
pub struct Offer {
    pub command: Command,
    pub price: Amount,
    value: i64,
}

/// Every way that is worth its price and costs at most `budget`, the best first.
pub fn ranked(
    vault: &Vault,
    appraiser: &Appraiser,
    (want, urgency): (Want, Urgency),
    budget: Amount,
    policy: &Policy,
) -> Vec<Offer> {
    let needy = if want == Want::Comfort { comfort::neediest(appraiser) } else { Vec::new() };
    let may_build = free_cells(vault) > RESERVED_CELLS || urgency == Urgency::Vital;
    let sites = if may_build { sites(vault, &needy, policy) } else { Vec::new() };
    let mut commands = builds(vault, want, &sites, budget);
    commands.extend(match want {
        Want::Comfort => comfort::refits(vault, &needy),
        _ => rebuilds(vault, want),
    });
    rank(vault, appraiser, want, commands, budget)
}

/// The move that gains most for its price, of a room that fares badly or has lost its deposit.
pub fn best_move(vault: &Vault, appraiser: &Appraiser, budget: Amount) -> Option<Command> {
    let (rooms, geology) = (vault.rooms(), vault.rooms().geology());
    let is_free = |cell| vault.grid().room_at(cell).is_none();
    let seeks_deposit = rooms.all().iter().filter(|state| {
        let gains = |id| rooms.kind(state).sites.get(id).is_some_and(|bonus| **bonus > 0);
        let has_one = state.room.cells().filter_map(|cell| geology.at(cell)).any(gains);
        !has_one && geology.deposits().any(|(cell, id)| gains(id) && is_free(cell))
    });
    let mut movers = comfort::neediest(appraiser);
    movers.extend(seeks_deposit.map(|state| &state.room));
    movers.sort_by_key(|room| room.id);
    movers.dedup();
    let commands = movers.into_iter().flat_map(|room| comfort::moves(vault, room)).collect();
    rank(vault, appraiser, Want::Comfort, commands, budget)
        .into_iter()
        .next()
        .map(|offer| offer.command)
}

fn rank(
    vault: &Vault,
    appraiser: &Appraiser,
    want: Want,
    commands: Vec<Command>,
    budget: Amount,
) -> Vec<Offer> {
    let offer = |command: Command| {
        let price = vault.quote(&command).ok().filter(|price| price.total <= budget)?.total;
        vault
            .check(&command)
            .err()
            .is_none_or(|refusal| refusal == Refusal::TooExpensive)
            .then_some(())?;
        Some(Offer { value: appraiser.value_for_money(want, &command, price)?, command, price })
    };
    let mut offers: Vec<_> = commands.into_iter().filter_map(offer).collect();
    offers.sort_by_key(|offer| -offer.value);
    offers
}

/// The cells that it thinks of building in. `needy` has the rooms that it is building for, if any.
fn sites(vault: &Vault, needy: &[&Room], policy: &Policy) -> Vec<Cell> {
    let free = vault.grid().layout().cells().filter(|&cell| vault.grid().check_site(cell).is_ok());
    if *policy == Policy::Blind {
        return free.take(1).collect();
    }
    let deepest = vault.grid().rooms().map(|room| room.cell.floor).max().unwrap_or(0);
    let is_near = |cell: &Cell| {
        needy.is_empty()
            || needy.iter().any(|room| room.cell.floor.abs_diff(cell.floor) <= FLOORS_OF_COMFORT)
    };
    free.filter(|cell| cell.floor <= deepest + FLOORS_AHEAD).filter(is_near).collect()
}

fn builds(vault: &Vault, want: Want, sites: &[Cell], budget: Amount) -> Vec<Command> {
    let is_offered = |(id, kind): &(&KindId, &Kind)| {
        want.per_cell(vault, kind) > 0
            && can_run(vault, id)
            && vault.rooms().quote_cell(id).is_ok_and(|price| price.total <= budget)
    };
    let mut commands = Vec::new();
    for (id, _) in vault.catalogue().kinds.iter().filter(is_offered) {
        for &cell in sites {
            commands.push(Command::Build { kind: id.clone(), cell });
            let extension = vault.grid().extendable(id, cell);
            commands.extend(extension.map(|_| Command::Extend { kind: id.clone(), cell }));
        }
    }
    commands
}

/// Tells whether a kind is unlocked, and the vault makes whatever it uses beside life's needs.
fn can_run(vault: &Vault, id: &KindId) -> bool {
    let (world, kind) = (vault.world(), &vault.catalogue().kinds[id]);
    let is_supplied = |(at, resource)| {
        kind.rate(resource) >= 0 || world.is_vital(at) || capacity(vault, at).is_positive()
    };
    vault.history().is_unlocked(world, id) && world.resources().all(is_supplied)
}

fn rebuilds(vault: &Vault, want: Want) -> Vec<Command> {
    let (catalogue, mut commands) = (vault.catalogue(), Vec::new());
    for &Room { ref kind, cell, .. } in vault.grid().rooms() {
        if want == Want::Improvement || want.per_cell(vault, &catalogue.kinds[kind]) > 0 {
            commands.push(Command::Upgrade { cell });
            let higher = catalogue.successor(kind).filter(|id| can_run(vault, id));
            commands.extend(higher.map(|_| Command::Replace { cell }));
        }
    }
    commands
}

/// Surveys the highest floor that has unknown rock, once it is next to be dug.
pub fn survey(vault: &Vault) -> Option<Command> {
    let (grid, geology) = (vault.grid(), vault.rooms().geology());
    let deepest = grid.rooms().map(|room| room.cell.floor).max().unwrap_or(0);
    let is_blind_site =
        |&cell: &Cell| grid.check_site(cell).is_ok() && geology.is_unknown(cell, grid);
    let cell =
        grid.layout().cells().find(is_blind_site).filter(|cell| cell.floor <= deepest + 1)?;
    Some(Command::Survey { cell })
}
