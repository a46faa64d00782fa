//! The steward's part in a scenario's own goal: a stock, a population or a day.
//!
//! A day needs nothing but staying alive.

use gworld_reports::advice::appraisal::Want;
use gworld_vault::data::Measure;
use gworld_vault::{Activity, Amount, ResourceId, Vault};

use super::wants::{Urgency, capacity};

/// With no deadline, it builds enough to make the rest of a stock in this many days.
const USUAL_DAYS: i64 = 10;
/// It means to be done when this percentage of the days to a deadline has passed.
const HASTE: i64 = 60;
/// While it is short of people, it keeps this many beds free, and a radio post for each so many wanted.
const SPARE_BEDS: i64 = 3;
const DWELLERS_PER_RADIO_POST: i64 = 10;

/// The least of each measure that a win needs, or the project's next stage.
fn targets(vault: &Vault) -> impl Iterator<Item = (&Measure, i64)> {
    let stage = vault.project().stage(vault.world()).ok().map(|stage| &stage.when);
    let goals = vault.world().scenario().win.iter().chain(stage).filter(|_| !vault.is_won());
    goals.flat_map(|when| &when.0).map(|(measure, bounds)| (measure, bounds.least()))
}

pub fn wants(vault: &Vault) -> Vec<(Want, Urgency)> {
    let mut wants = Vec::new();
    for (measure, least) in targets(vault) {
        let lacking = least - vault.measure(measure);
        match measure {
            Measure::Stock(id) if lacking > 0 => {
                let Some(at) = vault.world().resource_index(id) else { continue };
                let daily = capacity(vault, at) - vault.production().consumption(at);
                let account = &vault.stores()[at];
                if account.limit < Amount::of(least).min(account.stock + daily.max(Amount::of(1))) {
                    wants.push(Want::Space(at));
                }
                wants.extend(
                    (daily * days_left(vault) < Amount::of(lacking)).then_some(Want::Output(at)),
                );
            }
            Measure::Population | Measure::Peak if lacking > 0 => {
                let has_few_beds = vault.people().free_beds() < SPARE_BEDS.min(lacking);
                wants.extend(has_few_beds.then_some(Want::Places(Activity::Sleep)));
                let rooms = vault.rooms();
                let radios = rooms
                    .all()
                    .iter()
                    .filter(|one| Want::Signal.per_cell(vault, rooms.kind(one)) > 0);
                let posts = radios.map(|one| one.jobs.max(1) as i64).sum::<i64>();
                wants.extend((posts * DWELLERS_PER_RADIO_POST < lacking).then_some(Want::Signal));
            }
            _ => {}
        }
    }
    wants.into_iter().map(|want| (want, Urgency::Needed)).collect()
}

/// Tells whether it takes in every visitor, even in a shortage.
pub fn needs_people(vault: &Vault) -> bool {
    targets(vault).any(|(measure, least)| {
        matches!(measure, Measure::Population | Measure::Peak) && vault.measure(measure) < least
    })
}

/// How much of a resource it means to hoard.
pub fn hoard(vault: &Vault, id: &ResourceId) -> i64 {
    let is_it = |measure: &Measure| matches!(measure, Measure::Stock(own) if own == id);
    targets(vault).find(|(measure, _)| is_it(measure)).map_or(0, |(_, least)| least)
}

fn days_left(vault: &Vault) -> i64 {
    let scenario = vault.world().scenario();
    let lost_on = scenario.lose.as_ref().and_then(|lose| Some(lose.0.get(&Measure::Day)?.least()));
    let won_by = scenario.win.as_ref().and_then(|win| win.0.get(&Measure::Day)?.most());
    let deadline = lost_on.into_iter().chain(won_by).min();
    deadline.map_or(USUAL_DAYS, |day| ((day - vault.date().day) * HASTE / 100).clamp(1, USUAL_DAYS))
}
