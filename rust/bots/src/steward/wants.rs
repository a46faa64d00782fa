//! What the vault needs next.

use gworld_reports::advice::appraisal::Want;
use gworld_vault::{Activity, Amount, ResourceIndex, RoomState, Vault};

/// How many dwellers one seat or sickbed serves. Only half are off shift at once, and few are ill.
const GUESTS_PER_PLACE: [(Activity, i64); 3] =
    [(Activity::Heal, 14), (Activity::Rest, 4), (Activity::Eat, 4)];
/// Life support is kept this far ahead of its use, in percent.
const HEADROOM: i64 = 125;
const DWELLERS_PER_EARNER: i64 = 3;
const DWELLERS_PER_RADIO_POST: i64 = 30;
const DWELLERS_PER_SCIENTIST: i64 = 11;
const DWELLERS_PER_GUARD: i64 = 18;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Vital,
    Needed,
    Welcome,
}

/// What the rooms would make of a resource with full, ordinary crews.
pub fn capacity(vault: &Vault, resource: ResourceIndex) -> Amount {
    let made = vault.rooms().all().iter().flat_map(|state| &state.gives.makes);
    made.filter(|made| made.0 == resource).map(|made| made.1).sum()
}

/// What the vault wants, the most pressing first.
pub fn wants(vault: &Vault) -> Vec<(Want, Urgency)> {
    let world = vault.world();
    let population = vault.dwellers().len() as i64;
    let total =
        |of: &dyn Fn(&RoomState) -> usize| vault.rooms().all().iter().map(of).sum::<usize>() as i64;
    let mut wants = Vec::new();

    let mut vital: Vec<_> =
        world.resources().map(|(at, _)| at).filter(|&at| vault.world().is_vital(at)).collect();
    vital.sort_by_key(|&at| vault.production().hours_left(at).unwrap_or(i64::MAX));
    for &at in &vital {
        let (capacity, used) = (capacity(vault, at), vault.production().consumption(at));
        if capacity < used.percent(HEADROOM) {
            let is_failing = capacity < used
                && vault.production().hours_left(at).is_some_and(|hours| hours < 48)
                || capacity == Amount::ZERO;
            wants.push((
                Want::Output(at),
                if is_failing { Urgency::Vital } else { Urgency::Needed },
            ));
        }
    }
    if vault.people().free_beds() < (vault.people().visitors().len() as i64).max(1) {
        wants.push((Want::Places(Activity::Sleep), Urgency::Needed));
    }
    if let Some(currency) = world.resource_index(world.currency()) {
        let earners = total(&|state| {
            if state.gives.makes.iter().any(|made| made.0 == currency) { state.jobs } else { 0 }
        });
        if earners < population / DWELLERS_PER_EARNER
            || vault.dwellers().iter().filter(|one| one.is_idle()).count() > 1
        {
            wants.push((Want::Output(currency), Urgency::Needed));
        }
        vital.push(currency);
    }
    for (activity, guests) in GUESTS_PER_PLACE {
        let places = total(&|state| {
            vault.rooms().kind(state).hosts(activity).map_or(0, |_| state.gives.seats)
        });
        if places * guests < population {
            wants.push((Want::Places(activity), Urgency::Needed));
        }
    }
    let has_more_to_learn = vault.research().known().len() < vault.catalogue().discoveries.len();
    for (want, dwellers, is_of_use) in [
        (Want::Signal, DWELLERS_PER_RADIO_POST, true),
        (Want::Research, DWELLERS_PER_SCIENTIST, has_more_to_learn),
        (Want::Guard, DWELLERS_PER_GUARD, vault.world().has_campaign()),
    ] {
        let posts = total(&|one| {
            if want.per_cell(vault, vault.rooms().kind(one)) > 0 { one.jobs } else { 0 }
        });
        if is_of_use && posts * dwellers < population {
            wants.push((want, Urgency::Needed));
        }
    }
    for (id, units) in super::duties::next_load(vault).into_iter().flatten() {
        if vault.stores().limit(&id) < Amount::of(units).percent(HEADROOM) {
            wants.extend(world.resource_index(&id).map(|at| (Want::Space(at), Urgency::Vital)));
        }
    }
    for at in vital {
        let account = &vault.stores()[at];
        let turnover = if vault.world().is_vital(at) {
            vault.production().consumption(at)
        } else {
            vault.production().net_rate(at) / 2
        };
        if account.limit < turnover {
            wants.push((Want::Space(at), Urgency::Welcome));
        }
    }
    wants.push((Want::Improvement, Urgency::Welcome));
    wants.sort_by_key(|&(_, urgency)| urgency);
    wants
}
