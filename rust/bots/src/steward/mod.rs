//! The steward: hires whom it can feed, builds what is most wanted, and lets the vault staff itself.
//!
//! It knows no kind by name. It reads what each does from the data, as a player reads the cards.

mod offers;
mod wants;

use gworld_vault::{Amount, Command, Vault};

use crate::Desk;
use wants::{Urgency, wants};

/// How long it saves up for something that can wait, before it spends on something lesser.
const PATIENCE_HOURS: i64 = 3;
const HOURS_BETWEEN_STAFFINGS: i64 = 6;
const PURCHASES_PER_TURN: usize = 3;

pub(crate) fn take_turn(desk: &mut Desk) {
    while let Some(visitor) = welcome(desk) {
        if !desk.order(visitor) {
            break;
        }
    }
    for _ in 0..PURCHASES_PER_TURN {
        if !purchase(desk).is_some_and(|command| desk.order(command)) {
            break;
        }
    }
    let hour = desk.rules().time.hour();
    let is_pressed = || desk.alerts().iter().any(|alert| alert.is_urgent);
    let is_due = desk.tick() % (hour * HOURS_BETWEEN_STAFFINGS) == 0
        || desk.tick() % hour == 0 && is_pressed();
    if desk.has_grown || is_due {
        desk.order(Command::Staff);
    }
}

/// The ablest visitor, unless the vault can't feed those that it has and lacks no hands to.
fn welcome(vault: &Vault) -> Option<Command> {
    let is_short = |at| vault.is_vital(at) && wants::capacity(vault, at) < vault.consumption(at);
    let has_spare_hands = vault.dwellers().iter().any(|one| one.is_idle());
    let is_small = (vault.dwellers().len() as i64) < *vault.rules().door.few;
    if !is_small && has_spare_hands && (0..vault.accounts().len()).any(is_short) {
        return None;
    }
    let best =
        vault.visitors().iter().max_by_key(|visitor| visitor.person.skills.values().max().copied());
    best.map(|visitor| Command::Hire { visitor: visitor.person.id })
}

fn purchase(vault: &Vault) -> Option<Command> {
    let currency = vault.catalogue().resources.get_index_of(&vault.rules().building.currency)?;
    let purse = &vault.accounts()[currency];
    let soon = purse.stock + vault.net_rate(currency).max(Amount::ZERO) * PATIENCE_HOURS / 24;
    for (want, urgency) in wants(vault) {
        if let Some(command) = offers::best(vault, want, purse.stock, urgency) {
            return Some(command);
        }
        let savings = match urgency {
            Urgency::Vital => purse.limit,
            Urgency::Needed => soon.min(purse.limit),
            Urgency::Welcome => continue,
        };
        if offers::best(vault, want, savings, urgency).is_some() {
            return None;
        }
    }
    None
}
