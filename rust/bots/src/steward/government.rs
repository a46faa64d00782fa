//! The steward's rule: laws, wishes, and what it does for the neighbours.

use gworld_vault::data::{LawId, MatterId, Measure};
use gworld_vault::{Amount, Command, Vault};

use super::Policy;
use super::values::taste;
use crate::Controller;

/// It relieves a neighbour whom the winter would end within this many days.
const RELIEF_DAYS: i64 = 4;
/// It pays for a wish, a gift or a pact only if it has this many times the price.
const MEANS: i64 = 4;

pub fn attend(controller: &mut Controller, policy: &Policy) {
    let mut commands = vec![repeal(controller).or_else(|| next_law(controller, policy))];
    let wishing = controller.dwellers().iter().filter(|one| one.wish.is_some());
    commands.extend(wishing.map(|one| Some(Command::AnswerWish { dweller: one.id, grants: true })));
    for faction in controller.catalogue().factions.keys().cloned() {
        let trade = controller.trade();
        let is_liked = policy.liking(controller, &faction) > 0;
        let is_failing = trade.strength(&faction) <= trade.winter_toll(&faction) * RELIEF_DAYS;
        commands
            .push((is_liked && is_failing).then(|| Command::SendGift { faction: faction.clone() }));
        let is_ally = matches!(policy, Policy::Ally(own) if *own == faction);
        commands.push(is_ally.then_some(Command::Pact { faction, on: true }));
    }
    for command in commands.into_iter().flatten() {
        if can_spare(controller, &command) {
            controller.apply(command);
        }
    }
}

fn can_spare(vault: &Vault, command: &Command) -> bool {
    vault.bill(command).is_ok_and(|bill| {
        bill.iter().all(|(id, &units)| vault.stores().stock(id) >= Amount::of(units * MEANS))
            && (bill.is_empty() || vault.production().keeps_reserve(&bill))
    })
}

/// The law whose repeal is demanded.
fn repeal(vault: &Vault) -> Option<Command> {
    let demand = &vault.catalogue().charter.demands[&vault.discontent().demand()?.id];
    demand.met.0.keys().find_map(|measure| match measure {
        Measure::Law(law) => Some(Command::RepealLaw { law: law.clone() }),
        _ => None,
    })
}

/// It settles each matter as it opens, unless the vault is grumbling.
fn next_law(vault: &Vault, policy: &Policy) -> Option<Command> {
    let chosen =
        vault.catalogue().charter.matters.keys().filter_map(|id| choice(vault, id, policy));
    let mut commands = chosen.map(|law| Command::PassLaw { law: law.clone() });
    commands
        .find(|command| !vault.discontent().level().is_positive() && vault.check(command).is_ok())
}

/// The seed chooses between a matter's laws, and `Contrary` takes the other.
fn choice<'a>(vault: &'a Vault, matter: &MatterId, policy: &Policy) -> Option<&'a LawId> {
    let laws = vault.catalogue().charter.laws.iter().filter(|(_, law)| law.matter == *matter);
    let way = if *policy == Policy::Contrary { -1 } else { 1 };
    laws.map(|(id, _)| id).max_by_key(|id| way * taste(vault, id.as_str(), matter.as_str()))
}
