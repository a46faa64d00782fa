//! The steward's part in the campaign: fights, upkeep, research, gear, trade and the project.

use gworld_vault::data::{DiscoveryId, Item, Measure};
use gworld_vault::{Amount, Bill, Command, Dweller, Vault};

use super::Policy;
use super::values::{best_answer, worth_of};
use crate::Controller;

/// How early the steward turns to the project: this percentage of the project's length before the
/// long winter.
const LEEWAY: i64 = 150;
/// With this few cells left to build in, the vault is grown.
const FEW_CELLS: usize = 5;
const DWELLERS_PER_DOOR_LEVEL: i64 = 24;
/// An item is worth making if it gains at least this much fit for each unit of its price.
const FIT_PER_UNIT: i64 = 22;
/// Rationing begins when a stock would last the first of these hours, and ends at the second.
const RATIONING_HOURS: [i64; 2] = [8, 20];

/// Does what can't wait, or costs next to nothing.
pub fn attend(controller: &mut Controller, policy: &Policy) {
    let commands = [
        best_answer(controller, policy).map(|answer| Command::Answer { answer }),
        reinforcements(controller),
        subject(controller).map(|discovery| Command::Research { discovery }),
        controller
            .rooms()
            .all()
            .iter()
            .find(|one| controller.rooms().is_worn(one))
            .map(|one| Command::Service { cell: Some(one.room.cell) }),
        bargain(controller, policy),
        rationing(controller),
    ];
    for command in commands.into_iter().flatten() {
        controller.apply(command);
    }
}

/// Buys loads, the door and gear, once the vault has all that it needs.
pub fn invest(controller: &mut Controller) {
    let is_weak = controller.measure(&Measure::Door) * DWELLERS_PER_DOOR_LEVEL
        < controller.dwellers().len() as i64;
    let can_spare = |command: &Command| {
        let keeps_reserve =
            controller.bill(command).is_ok_and(|bill| controller.production().keeps_reserve(&bill));
        keeps_reserve && controller.check(&command.clone()).is_ok()
    };
    let commands =
        [Some(Command::Deliver), is_weak.then_some(Command::Reinforce), best_item(controller)];
    for command in commands.into_iter().flatten().filter(can_spare).collect::<Vec<_>>() {
        // It saves up for a load before anything else.
        if !controller.apply(command.clone()) && command == Command::Deliver {
            break;
        }
    }
}

/// The price of the load that it is saving up for, once the project comes before growth.
pub fn next_load(vault: &Vault) -> Option<Bill> {
    let stage =
        vault.project().stage(vault.world()).ok().filter(|stage| vault.holds(&stage.when))?;
    is_grown(vault).then(|| gworld_vault::Project::load_price(stage, vault.world()))
}

/// Tells whether the project should now come before growth: the ground is used up and a year has
/// passed, or time is running short.
pub fn is_grown(vault: &Vault) -> bool {
    let stages = &vault.catalogue().campaign.project.stages;
    let days = stages.iter().map(|stage| *stage.loads * *stage.hours).sum::<i64>() / 24;
    let is_late = vault
        .weather()
        .long_winter()
        .is_some_and(|day| vault.date().day + days * LEEWAY / 100 >= day);
    let cells = vault.grid().layout().cells().filter(|&cell| vault.grid().room_at(cell).is_none());
    let is_full = cells.count() <= FEW_CELLS + vault.grid().layout().floors as usize;
    let year: i64 = vault.catalogue().weather.seasons.values().map(|season| *season.days).sum();
    is_late || is_full && vault.date().day > year
}

fn reinforcements(vault: &Vault) -> Option<Command> {
    let (_, entry) = vault.incidents().current()?;
    let affected = vault.incidents().affected().iter().find(|one| {
        !one.is_at_door()
            && vault.incidents().would_spread(one)
            && (one.fighters.len() as i64) < *entry.fighters + 2
    })?;
    Some(Command::Send { cell: affected.cell, dweller: None })
}

/// The discovery to research next: one that the project needs, or else the cheapest.
fn subject(vault: &Vault) -> Option<DiscoveryId> {
    let (research, discoveries) = (&vault.research(), &vault.catalogue().discoveries);
    if research.subject().is_some() {
        return None;
    }
    let stages = vault.catalogue().campaign.project.stages.iter();
    let stages = stages.skip(vault.measure(&Measure::Stage) as usize).take(2);
    let mut wanted: Vec<_> = (stages.flat_map(|stage| stage.when.0.keys()))
        .filter_map(|measure| if let Measure::Discovered(id) = measure { Some(id) } else { None })
        .collect();
    for (id, entry) in discoveries.iter().rev() {
        wanted.extend(wanted.contains(&id).then_some(&entry.after).into_iter().flatten());
    }
    let is_open =
        |id: &&DiscoveryId| vault.bill(&Command::Research { discovery: (*id).clone() }).is_ok();
    discoveries
        .keys()
        .filter(is_open)
        .min_by_key(|id| (!wanted.contains(id), discoveries[*id].cost))
        .cloned()
}

fn bargain(vault: &Vault, policy: &Policy) -> Option<Command> {
    let factions =
        vault.catalogue().factions.iter().filter(|(id, _)| policy.liking(vault, id) >= 0);
    let mut deals =
        factions.flat_map(|(id, faction)| (0..faction.deals.len()).map(move |deal| (id, deal)));
    deals.find_map(|(id, deal)| {
        let command = Command::Trade { faction: id.clone(), deal };
        vault.check(&command.clone()).ok()?;
        let (give, get) = vault.trade().terms(id, deal).ok()?;
        (vault.production().keeps_reserve(&give)
            && worth_of(vault, &get, 1) + worth_of(vault, &give, -1) > 0)
            .then_some(command)
    })
}

/// A decree that cuts the use of something is in force while that is running out.
fn rationing(vault: &Vault) -> Option<Command> {
    let (catalogue, research) = (vault.catalogue(), &vault.research());
    research.known().iter().find_map(|id| {
        let saved =
            catalogue.discoveries[id].decree.as_ref()?.usage.iter().filter(|usage| **usage.1 < 0);
        let mut saved = saved.filter_map(|(id, _)| vault.world().resource_index(id));
        let hours = RATIONING_HOURS[usize::from(research.decrees().contains(id))];
        let on = saved
            .any(|at| vault.stores()[at].stock < vault.production().consumption(at) * hours / 24);
        (on != research.decrees().contains(id))
            .then(|| Command::Decree { discovery: id.clone(), on })
    })
}

/// The item to make next: first one of each, and then whatever does most good for its price.
fn best_item(vault: &Vault) -> Option<Command> {
    let (catalogue, workshop) = (vault.catalogue(), &vault.workshop());
    if !workshop.queue().is_empty() || !workshop.spare().is_empty() {
        return None;
    }
    let gain = |one: &Dweller, item: &Item| {
        let own = one.items(catalogue).find(|own| own.slot == item.slot);
        vault.people().fit(one, item) - own.map_or(0, |own| vault.people().fit(one, own))
    };
    let offers = catalogue.items.iter().filter_map(|(id, item)| {
        let command = Command::Craft { item: id.clone() };
        let price = vault.bill(&command).ok()?.values().sum::<i64>().max(1);
        let adults = vault.dwellers().iter().filter(|one| !one.is_child());
        let score = adults.map(|one| gain(one, item)).max()? / price;
        let is_new = vault.people().worn(id) == 0;
        (is_new || score >= FIT_PER_UNIT).then_some(((is_new, score), command))
    });
    offers.max_by_key(|offer| offer.0).map(|offer| offer.1)
}

/// How much of the currency the steward keeps back for the project's next load.
pub fn reserved_for_project(vault: &Vault) -> Amount {
    let currency = &vault.rules().building.currency;
    Amount::of(next_load(vault).and_then(|bill| bill.get(currency).copied()).unwrap_or(0))
}
