//! The steward: hires whom it can feed, builds what is most wanted, and lets the vault staff itself.
//!
//! It knows no kind by name. It reads what each does from the data, as a player reads the cards.

mod duties;
mod offers;
mod outings;
mod values;
mod wants;

use gworld_vault::{Amount, Bill, Command, Vault};

use crate::Controller;
pub use values::Policy;
use wants::{Urgency, wants};

/// How many hours the steward saves up for something vital, and for something needed, before it
/// buys something lesser.
const PATIENCE_HOURS: [i64; 2] = [6, 2];
/// Something is expensive if it costs more than the vault earns in this many hours.
const EXPENSIVE_HOURS: i64 = 9;
/// When it pays with a resource, it keeps enough of that for this many hours.
const KEPT_HOURS: i64 = 8;
const HOURS_BETWEEN_STAFFINGS: i64 = 6;
const PURCHASES_PER_TURN: usize = 3;

pub(crate) fn take_turn(controller: &mut Controller, policy: &Policy) {
    duties::attend(controller, policy);
    if *policy == Policy::Explorer {
        outings::attend(controller);
    }
    while let Some(visitor) = welcome(controller) {
        if !controller.apply(visitor) {
            break;
        }
    }
    for _ in 0..PURCHASES_PER_TURN {
        if !purchase(controller).is_some_and(|command| controller.apply(command)) {
            break;
        }
    }
    let is_needy = || wants(controller).first().is_some_and(|want| want.1 == Urgency::Vital);
    if duties::is_grown(controller) && !is_needy() {
        duties::invest(controller);
    }
    let hour = controller.rules().time.hour();
    let is_pressed = || gworld_vault::alerts(controller).iter().any(|alert| alert.is_urgent);
    let is_due = controller.tick() % (hour * HOURS_BETWEEN_STAFFINGS) == 0
        || controller.tick() % hour == 0 && is_pressed();
    if controller.has_grown || is_due {
        controller.apply(Command::Staff);
    }
    if is_due {
        controller.apply(Command::EquipAll);
    }
}

/// Hires the ablest visitor, unless the vault is short of a vital resource and already has idle
/// dwellers.
fn welcome(vault: &Vault) -> Option<Command> {
    let is_short = |at| {
        vault.world().is_vital(at)
            && wants::capacity(vault, at) < vault.production().consumption(at)
    };
    let has_spare_hands = vault.dwellers().iter().any(|one| one.is_idle());
    let is_small = (vault.dwellers().len() as i64) < *vault.rules().door.few;
    if !is_small && has_spare_hands && vault.world().resources().map(|(at, _)| at).any(is_short) {
        return None;
    }
    let best = vault
        .people()
        .visitors()
        .iter()
        .max_by_key(|visitor| visitor.person.skills.values().max().copied());
    best.map(|visitor| Command::Hire { visitor: visitor.person.id })
}

/// What the vault earns in so many hours.
fn earnings(vault: &Vault, hours: i64) -> Amount {
    let currency = vault.world().resource_index(vault.world().currency());
    currency
        .map_or(Amount::ZERO, |at| vault.production().net_rate(at).max(Amount::ZERO) * hours / 24)
}

fn purchase(vault: &Vault) -> Option<Command> {
    let currency = &vault.rules().building.currency;
    let (purse, reserved_for_project) =
        (vault.stores().stock(currency), duties::reserved_for_project(vault));
    for (want, urgency) in wants(vault) {
        let budget =
            purse - if urgency == Urgency::Welcome { reserved_for_project } else { Amount::ZERO };
        if let Some(command) = offers::best(vault, want, budget, urgency) {
            return Some(command);
        }
        let Some(&hours) = PATIENCE_HOURS.get(urgency as usize) else { continue };
        let savings = (purse + earnings(vault, hours)).min(vault.stores().limit(currency));
        if offers::best(vault, want, savings, urgency).is_some() {
            return None;
        }
    }
    door_or_project(vault)
}

fn leaves_enough(vault: &Vault, bill: &Bill) -> bool {
    vault.world().resources().all(|(at, id)| {
        let kept = vault.production().consumption(at) * KEPT_HOURS / 24;
        bill.get(id).is_none_or(|&units| vault.stores().stock(id) - Amount::of(units) >= kept)
    })
}

/// When every room that it wants has become expensive, the door and the project are the better buy.
fn door_or_project(vault: &Vault) -> Option<Command> {
    let mut commands = [Command::Deliver, Command::Reinforce].into_iter();
    let command = commands
        .find(|command| vault.bill(command).is_ok_and(|bill| leaves_enough(vault, &bill)))?;
    let cheap = earnings(vault, EXPENSIVE_HOURS);
    let is_cheap = |(want, urgency)| offers::best(vault, want, cheap, urgency).is_some();
    (!wants(vault).into_iter().any(is_cheap)).then_some(command)
}
