//! The steward's part in the campaign: decisions, fights, research, gear and trade.

use gworld_reports::advice::needed_by_project;
use gworld_vault::data::{DiscoveryId, Item, Measure};
use gworld_vault::{Amount, Command, Dweller, Vault};

use super::Policy;
use super::project;
use super::values::{best_answer, lasting_worth, taste, worth_of};
use crate::Controller;

const DWELLERS_PER_DOOR_LEVEL: i64 = 24;
/// It does the research for this many of the project's stages before any other.
const STAGES_AHEAD: usize = 2;
/// An item is worth making if it gains at least this much fit for each unit of its price.
const FIT_PER_UNIT: i64 = 22;
/// Rationing begins when a stock would last the first of these hours, and ends at the second.
const RATIONING_HOURS: [i64; 2] = [8, 20];

/// Does what can't wait, or costs next to nothing.
pub fn attend(controller: &mut Controller, policy: &Policy) {
    if *policy != Policy::Passive {
        if let Some(answer) = best_answer(controller, policy) {
            controller.apply(Command::Answer { answer });
        }
        fight(controller);
    }
    let commands = [
        subject(controller).map(|discovery| Command::Research { discovery }),
        bargain(controller, policy),
        rationing(controller),
        project::finale(controller),
        (!controller.project().is_automatic()).then_some(Command::AutoDeliver { on: true }),
    ];
    for command in commands.into_iter().flatten() {
        controller.apply(command);
    }
}

/// Buys the door and gear, out of what the vault can spare.
pub fn invest(controller: &mut Controller, budget: Amount) {
    let is_weak = controller.measure(&Measure::Door) * DWELLERS_PER_DOOR_LEVEL
        < controller.dwellers().len() as i64;
    let can_spare = |command: &Command| {
        controller.bill(command).is_ok_and(|bill| {
            let price = bill.get(controller.world().currency()).copied().unwrap_or(0);
            Amount::of(price) <= budget && controller.production().keeps_reserve(&bill)
        })
    };
    let commands = [is_weak.then_some(Command::Reinforce), best_item(controller)];
    if let Some(command) = commands.into_iter().flatten().find(can_spare) {
        controller.apply(command);
    }
}

/// In each room where the fight is being lost, tries one response after another.
fn fight(controller: &mut Controller) {
    let cells: Vec<_> = controller.incidents().affected().iter().map(|one| one.cell).collect();
    for cell in cells {
        let responses = [
            Command::Rally { cell },
            Command::Remedy { cell },
            Command::Seal { cell, on: true },
            Command::Rally { cell },
        ];
        for command in responses {
            let incidents = controller.incidents();
            let affected = incidents.affected().iter().find(|one| one.cell == cell);
            let is_losing =
                affected.is_some_and(|one| !one.sealed && !incidents.is_being_beaten(one));
            let can_pay = controller
                .bill(&command)
                .is_ok_and(|bill| controller.production().keeps_reserve(&bill));
            if is_losing && can_pay {
                controller.apply(command);
            }
        }
    }
}

/// The discovery to research next: one that the project needs, or else the cheapest.
fn subject(vault: &Vault) -> Option<DiscoveryId> {
    let (research, discoveries) = (&vault.research(), &vault.catalogue().discoveries);
    if research.subject().is_some() {
        return None;
    }
    let wanted = needed_by_project(vault, STAGES_AHEAD);
    let is_open =
        |id: &&DiscoveryId| vault.bill(&Command::Research { discovery: (*id).clone() }).is_ok();
    // One that opens a room or gives a lasting bonus is worth twice the trouble.
    let cost = |id: &DiscoveryId| {
        let measure = Measure::Discovered(id.clone());
        let mut kinds = vault.catalogue().kinds.values();
        let is_useful = lasting_worth(vault, &discoveries[id].perks) > 0
            || kinds.any(|kind| kind.unlock.conditions().0.contains_key(&measure));
        (discoveries[id].cost.map_or(0, |cost| *cost) + taste(vault, id.as_str(), "research") / 100)
            / (1 + i64::from(is_useful))
    };
    discoveries.keys().filter(is_open).min_by_key(|id| (!wanted.contains(id), cost(id))).cloned()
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
