//! What the vault needs next.

use super::{goal, project};
use gworld_reports::advice::appraisal::{Appraiser, Want};
use gworld_reports::advice::comfort;
use gworld_vault::{Activity, Amount, DayOutlook, ResourceIndex, RoomState, Vault};

/// How many dwellers one seat or sickbed serves. Only half are off shift at once, and few are ill.
const GUESTS_PER_PLACE: [(Activity, i64); 3] =
    [(Activity::Heal, 14), (Activity::Rest, 4), (Activity::Eat, 4)];
/// Life support is kept this far ahead of its use, in percent.
const HEADROOM: i64 = 110;
/// It makes enough of any other goods to pay for one of the project's loads in this many days.
const DAYS_PER_LOAD: i64 = 2;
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

/// Tells whether the vault or its project can't do without a want, so that it may take the last cells.
pub fn is_essential(vault: &Vault, (want, urgency): (Want, Urgency)) -> bool {
    match want {
        Want::Output(resource) => vault.world().resource_id(resource) != vault.world().currency(),
        Want::Places(Activity::Sleep) => vault.people().free_beds() < 0,
        Want::Space(_) => urgency != Urgency::Welcome,
        _ => matches!(want, Want::Comfort | Want::Hauling),
    }
}

/// What the rooms would make of a resource with full, ordinary crews.
pub fn capacity(vault: &Vault, resource: ResourceIndex) -> Amount {
    let made = vault.rooms().all().iter().flat_map(|state| &state.gives.makes);
    made.filter(|made| made.0 == resource).map(|made| made.1).sum()
}

/// What the vault wants, the most pressing first.
pub fn wants(vault: &Vault, appraiser: &Appraiser, sight: usize) -> Vec<(Want, Urgency)> {
    let world = vault.world();
    let population = vault.dwellers().len() as i64;
    let total =
        |of: &dyn Fn(&RoomState) -> usize| vault.rooms().all().iter().map(of).sum::<usize>() as i64;
    let mut wants = Vec::new();

    let mut vital: Vec<_> =
        world.resources().map(|(at, _)| at).filter(|&at| vault.world().is_vital(at)).collect();
    vital.sort_by_key(|&at| vault.production().hours_left(at).unwrap_or(i64::MAX));
    let (days, payment) = (vault.outlook(sight), project::next_payment(vault).unwrap_or_default());
    let average = |of: &dyn Fn(&DayOutlook) -> Amount| {
        days.iter().map(of).sum::<Amount>() / days.len() as i64
    };
    for &at in &vital {
        let capacity = average(&|day| day.capacity[at]) + vault.production().free_income(at);
        let used = average(&|day| day.consumption[at]) + finale_needs(vault, at);
        let runs_out = |days: &[DayOutlook]| days.iter().any(|day| !day.stocks[at].is_positive());
        if capacity < used.percent(HEADROOM)
            || runs_out(&days) && capacity < used.percent(HEADROOM * 6 / 5)
        {
            let is_failing = runs_out(&days[..days.len().min(3)]) || capacity == Amount::ZERO;
            wants.push((
                Want::Output(at),
                if is_failing { Urgency::Vital } else { Urgency::Needed },
            ));
        }
    }
    if !comfort::neediest(appraiser).is_empty() {
        let is_harmful = appraiser
            .losses()
            .any(|(one, _)| one.kind.is_lived_in() && one.hardship.harm.is_positive());
        wants.push((Want::Comfort, if is_harmful { Urgency::Vital } else { Urgency::Needed }));
    }
    for (at, id) in
        world.resources().filter(|&(at, id)| !world.is_vital(at) && id != world.currency())
    {
        let for_project = Amount::of(payment.get(id).copied().unwrap_or(0))
            .min(vault.stores()[at].limit)
            / DAYS_PER_LOAD;
        let is_short = vault.stores()[at].stock
            < (for_project + vault.production().consumption(at)) * DAYS_PER_LOAD;
        if is_short && capacity(vault, at) < vault.production().consumption(at) + for_project {
            wants.push((Want::Output(at), Urgency::Needed));
        }
    }
    wants.extend(goal::wants(vault));
    let hauling = vault.rooms().all().iter().map(|one| one.gives.hauling.percent(one.efficiency));
    if hauling.sum::<Amount>() < hauling_needed(vault) {
        wants.push((Want::Hauling, Urgency::Needed));
    }
    if vault.people().free_beds() < (vault.people().visitors().len() as i64).max(1) {
        wants.push((Want::Places(Activity::Sleep), Urgency::Needed));
    }
    if let Some(currency) = world.resource_index(world.currency()) {
        let earners = total(&|state| {
            if state.gives.makes.iter().any(|made| made.0 == currency) { state.jobs } else { 0 }
        });
        let has_idle = vault.dwellers().iter().filter(|one| one.is_idle()).count() > 1;
        let account = &vault.stores()[currency];
        if (earners < population / DWELLERS_PER_EARNER || has_idle)
            && account.stock < account.limit.percent(90)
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
    let has_more_to_learn = vault.research().subject().is_some();
    let can_come = vault.production().explain_arrivals().total.is_positive();
    for (want, dwellers, is_of_use) in [
        (Want::Signal, DWELLERS_PER_RADIO_POST, can_come),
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
    for (id, units) in payment {
        // A delivery leaves a reserve of what is vital, so the store must hold both.
        if vault.stores().limit(&id) < Amount::of(units * 3 / 2) {
            wants.extend(world.resource_index(&id).map(|at| (Want::Space(at), Urgency::Needed)));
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

/// What charging will use in a day, once the last stage is being built and until charging begins.
fn finale_needs(vault: &Vault, resource: ResourceIndex) -> Amount {
    let (rules, project) = (&vault.catalogue().campaign.project, vault.project());
    let is_near = project.built() + 1 >= rules.stages.len() as i64
        && !project.is_charging()
        && !vault.is_won();
    let finale = rules
        .finale
        .as_ref()
        .filter(|_| is_near && (project.loads() > 0 || project.awaits_ending(vault.world())));
    let uses = finale.and_then(|finale| finale.uses.get(vault.world().resource_id(resource)));
    Amount::of(uses.map_or(0, |units| **units))
}

/// The hauling in a day that the finale takes, or that keeps the loads going up.
fn hauling_needed(vault: &Vault) -> Amount {
    let (world, project) = (vault.world(), vault.project());
    let for_loads = project.stage(world).ok().map(|stage| *stage.work * 2 / 3);
    Amount::of(project.finale(world).map(|finale| *finale.work).ok().or(for_loads).unwrap_or(0))
}
