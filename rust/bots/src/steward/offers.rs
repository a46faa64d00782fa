//! The ways to meet a want, and which gives most for its price.

use gworld_reports::advice::appraisal::{Appraiser, Want, free_cells};
use gworld_reports::advice::comfort;
use gworld_vault::{
    Activity, Amount, Cell, Command, Kind, KindId, Refusal, ResourceId, ResourceIndex, Room,
    RoomState, Vault,
};

use super::Policy;
use super::wants::{Urgency, capacity, is_essential};

/// With this few cells left, the steward builds only what the vault can't do without.
const RESERVED_CELLS: i64 = 3;
/// How many floors below the deepest room it thinks of digging.
const FLOORS_AHEAD: i32 = 3;
/// How many floors from a cold or airless room it thinks of building for it.
const FLOORS_OF_COMFORT: u32 = 1;

/// What staffing counts for one unit a day, as the steward weighs a cell against comfort.
const WORTH_PER_UNIT: i64 = 30;

/// One way to meet a want.
pub struct Offer {
    pub command: Command,
    pub price: Amount,
    value: i64,
}

/// The best of the ways that are worth their price and cost at most `budget`.
pub fn best(
    vault: &Vault,
    appraiser: &Appraiser,
    (want, urgency): (Want, Urgency),
    needy: &[&Room],
    budget: Amount,
    policy: &Policy,
) -> Option<Offer> {
    let may_build = free_cells(vault) > RESERVED_CELLS || is_essential(vault, (want, urgency));
    let sites = if may_build { sites(vault, needy, policy) } else { Vec::new() };
    let mut commands = builds(vault, want, &sites, budget);
    commands.extend(match want {
        Want::Comfort => comfort::refits(vault, needy),
        _ => rebuilds(vault, want),
    });
    best_of(vault, appraiser, want, commands, budget)
}

/// The cell to demolish for an essential want that has no site: the one that the vault would miss least,
/// if what could then be built is worth it.
pub fn clearance(
    vault: &Vault,
    want: Want,
    needy: &[&Room],
    budget: Amount,
    policy: &Policy,
) -> Option<Command> {
    let is_anywhere = *policy == Policy::Blind || needy.is_empty();
    let is_near = |room: &Room| {
        is_anywhere || room.cell.floor.abs_diff(needy[0].cell.floor) <= FLOORS_OF_COMFORT
    };
    let candidates = vault.rooms().all().iter().filter(|state| is_near(&state.room));
    let (room, worth) = candidates
        .filter_map(|one| Some((&one.room, worth_if_spare(vault, one)?)))
        .min_by_key(|one| one.1)?;
    let cell = match is_anywhere {
        true => room.cell,
        false => room.cells().min_by_key(|cell| cell.column.abs_diff(needy[0].cell.column))?,
    };
    let (mut cleared, demolition) = (vault.clone(), Command::Demolish { cell });
    cleared.apply(demolition.clone()).ok()?;
    let after = Appraiser::new(&cleared, policy.sight());
    let offer = best_of(&cleared, &after, want, builds(&cleared, want, &[cell], budget), budget)?;
    let gain = after.gain(want, &offer.command)?;
    (want != Want::Comfort || gain > worth * 100).then_some(demolition)
}

/// What one cell of a room is worth, in units of a vital resource a day, if the vault could do without it.
fn worth_if_spare(vault: &Vault, state: &RoomState) -> Option<i64> {
    let (world, kind, width) =
        (vault.world(), vault.rooms().kind(state), i64::from(state.room.width));
    let is_needed =
        state.gives.makes.iter().any(|made| world.resource_id(made.0) != world.currency())
            || state.gives.hauling.is_positive()
            || Want::Comfort.per_cell(vault, kind) > 0
            || state.jobs == 0 && !kind.stores.is_empty()
            || kind.hosts(Activity::Sleep).is_some()
                && vault.people().free_beds() < state.gives.seats as i64 / width;
    let is_only_earner = !state.gives.makes.is_empty() && vault.grid().count(&state.room.kind) == 1;
    let worth = if state.jobs > 0 {
        vault.production().worth(state) / width / WORTH_PER_UNIT
    } else {
        state.efficiency
    };
    (!is_needed && !is_only_earner).then_some(worth)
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
    best_of(vault, appraiser, Want::Comfort, commands, budget).map(|offer| offer.command)
}

fn best_of(
    vault: &Vault,
    appraiser: &Appraiser,
    want: Want,
    commands: Vec<Command>,
    budget: Amount,
) -> Option<Offer> {
    let offer = |command: Command| {
        let price = vault.quote(&command).ok().filter(|price| price.total <= budget)?.total;
        vault
            .check(&command)
            .err()
            .is_none_or(|refusal| refusal == Refusal::TooExpensive)
            .then_some(())?;
        Some(Offer { value: appraiser.value_for_money(want, &command, price)?, command, price })
    };
    commands.into_iter().filter_map(offer).min_by_key(|offer| -offer.value)
}

/// The rooms that a want is to be met for, if it is local.
pub fn needy<'a>(appraiser: &'a Appraiser, want: Want) -> Vec<&'a Room> {
    if want == Want::Comfort { comfort::neediest(appraiser) } else { Vec::new() }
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
    let is_supplied = |(at, resource)| !is_unsupplied(vault, kind, at, resource);
    vault.history().is_unlocked(world, id) && world.resources().all(is_supplied)
}

/// What to build for first. If every kind that meets a want uses something that nothing makes yet, that is
/// wanted instead, and so on down the chain.
pub fn first_link(vault: &Vault, mut want: Want) -> Want {
    let (world, kinds) = (vault.world(), &vault.catalogue().kinds);
    // A chain that goes round in a circle ends after as many steps as there are resources.
    for _ in world.resources() {
        let is_open = |(id, kind): &(&KindId, &Kind)| {
            want.per_cell(vault, kind) > 0 && vault.history().is_unlocked(world, id)
        };
        let open = kinds.iter().filter(is_open);
        let lacks =
            |kind: &Kind| world.resources().find(|&(at, id)| is_unsupplied(vault, kind, at, id));
        match open.map(|(_, kind)| lacks(kind)).collect::<Option<Vec<_>>>().as_deref() {
            Some([(input, _), ..]) => want = Want::Output(*input),
            _ => break,
        }
    }
    want
}

fn is_unsupplied(vault: &Vault, kind: &Kind, at: ResourceIndex, id: &ResourceId) -> bool {
    kind.rate(id) < 0 && !vault.world().is_vital(at) && !capacity(vault, at).is_positive()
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
