//! The steward's part in the great project: designs, saving up for loads, and the finale.

use gworld_vault::data::{Design, DesignId, Stage};
use gworld_vault::{Amount, Bill, Command, Project, Vault};

use super::values::{lasting_worth, taste, worth_of};

/// Without acts or a Long Winter to go by, it means to finish by this day.
const USUAL_LAST_DAY: i64 = 50;
/// It stops charging when a vital stock would run out within the first of these hours with the
/// dwellers alone drawing on it, and starts again at the second.
const CHARGING_HOURS: [i64; 2] = [2, 10];

/// The stage that can be worked on now.
pub fn open_stage(vault: &Vault) -> Option<&Stage> {
    vault.project().stage(vault.world()).ok().filter(|stage| vault.holds(&stage.when))
}

/// What it has to save up for next: the design that it means to take, or else a load.
pub fn next_payment(vault: &Vault) -> Option<Bill> {
    let (world, stage) = (vault.world(), open_stage(vault)?);
    let design = best_design(vault).map(|(_, design)| Project::at_difficulty(&design.price, world));
    Some(
        design
            .filter(|price| !price.is_empty())
            .unwrap_or_else(|| vault.project().load_price(stage, world)),
    )
}

/// The percentage of its income that the rest of the project would take, to be ready for the last test.
pub fn share_of_income(vault: &Vault) -> i64 {
    let (world, project) = (vault.world(), vault.project());
    let Some(currency) = world.resource_index(world.currency()) else { return 0 };
    let stages = vault.catalogue().campaign.project.stages.iter().skip(project.built() as usize);
    let cost = |stage: &Stage| {
        project.load_price(stage, world).get(world.currency()).copied().unwrap_or(0)
    };
    let left = stages.map(|stage| cost(stage) * *stage.loads).sum::<i64>();
    let income = vault.production().net_rate(currency) * (last_day(vault) - vault.date().day);
    Amount::of(left).share_of(income.max(Amount::of(1)), 100)
}

/// Tells whether the last test has begun with stages still to build. It gets worse until they stand.
pub fn is_overdue(vault: &Vault) -> bool {
    open_stage(vault).is_some() && vault.date().day >= last_day(vault)
}

/// The day of the last act's test, or else of the Long Winter.
fn last_day(vault: &Vault) -> i64 {
    let (world, acts) = (vault.world(), vault.acts());
    let Some((_, test)) = acts.test(world) else {
        return vault.weather().winter().map_or(USUAL_LAST_DAY, |winter| winter.first);
    };
    let later = world.scenario().acts.iter().skip(acts.number(world) as usize);
    let days =
        later.map(|id| *vault.catalogue().acts[id].days * *world.scenario().act_length / 100);
    days.reduce(|sum, days| sum + days).map_or(test.first, |days| test.last.saturating_add(days))
}

/// The design to take for the stage's first open choice, of those whose conditions hold.
fn best_design(vault: &Vault) -> Option<(&DesignId, &Design)> {
    let (world, stage) = (vault.world(), open_stage(vault)?);
    let score = |(id, design): &(&DesignId, &Design)| {
        let worth = |goods| worth_of(vault, &Project::at_difficulty(goods, world), -1);
        let costs = worth(&design.price) + worth(&design.cost) * *stage.loads;
        lasting_worth(vault, &design.perks) + costs + taste(vault, id.as_str(), "design") * 5
    };
    let designs = vault.project().open_choices(stage).next()?.designs.iter();
    designs.filter(|(_, design)| vault.holds(&design.when)).max_by_key(score)
}

/// Takes a design, after which the loads go up by themselves.
pub fn choose(vault: &Vault) -> Option<Command> {
    let command = Command::Choose { design: best_design(vault)?.0.clone() };
    vault
        .bill(&command)
        .is_ok_and(|bill| vault.production().keeps_reserve(&bill))
        .then_some(command)
}

/// Charges the finished project for as long as people can eat and drink, and then throws the switch.
pub fn finale(vault: &Vault) -> Option<Command> {
    vault.project().finale(vault.world()).ok()?;
    if vault.check(&Command::ThrowSwitch).is_ok() {
        return Some(Command::ThrowSwitch);
    }
    let hours = CHARGING_HOURS[usize::from(!vault.project().is_charging())];
    let on = vault.rules().needs.iter().all(|(id, need)| {
        vault.stores().stock(id) >= need.ration * vault.dwellers().len() as i64 * hours / 24
    });
    (on != vault.project().is_charging()).then_some(Command::Charge { on })
}
