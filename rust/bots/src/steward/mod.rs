//! The steward: hires whom it can feed, builds what is most wanted, and lets the vault staff itself.
//!
//! It knows no kind by name. It reads what each does from the data, as a player reads the cards.

mod duties;
mod goal;
mod government;
mod offers;
mod outings;
mod project;
mod values;
mod wants;

use gworld_reports::advice::appraisal::{Appraiser, Want};
use gworld_vault::{Activity, Amount, Command, Vault};

use crate::Controller;
pub use values::Policy;
use wants::{Urgency, wants};

/// How many hours the steward saves up for something vital, and for something needed, before it
/// buys something lesser.
const PATIENCE_HOURS: [i64; 2] = [6, 3];
/// A novice takes a turn only this often. It is also how often any steward restaffs.
const HOURS_BETWEEN_REVIEWS: i64 = 6;
/// Weighing every site is slow, so the steward builds and moves rooms only this often.
const HOURS_BETWEEN_PURCHASES: i64 = 3;
const HOURS_BETWEEN_MOVES: i64 = 12;
/// Once the rest of the project would take the first of these percentages of the income, it comes before
/// what is only welcome. From the second, it comes before all that is not essential.
const PROJECT_SHARES: [i64; 2] = [15, 40];
const PURCHASES_PER_TURN: usize = 6;
const MOVES_PER_REVIEW: usize = 2;
/// It surveys once the price is no more than it earns in this many hours.
const SURVEY_HOURS: i64 = 2;

pub(crate) fn take_turn(controller: &mut Controller, policy: &Policy) {
    let hour = controller.rules().time.hour();
    let is_review = controller.tick() % (hour * HOURS_BETWEEN_REVIEWS) == 0;
    if *policy == Policy::Novice && !is_review {
        return;
    }
    duties::attend(controller, policy);
    if is_review && *policy != Policy::Passive {
        government::attend(controller, policy);
    }
    if *policy == Policy::Explorer {
        outings::attend(controller);
    }
    while let Some(visitor) = welcome(controller) {
        if !controller.apply(visitor) {
            break;
        }
    }
    let is_on_the_hour = controller.tick() % hour == 0;
    if controller.tick() % (hour * HOURS_BETWEEN_MOVES) == 0 && *policy != Policy::Blind {
        rearrange(controller, policy);
    }
    if controller.tick() % (hour * HOURS_BETWEEN_PURCHASES) == 0 {
        spend(controller, policy);
    }
    let is_pressed = || {
        let is_falling = |(at, _)| {
            controller.world().is_vital(at)
                && controller
                    .production()
                    .hours_left(at)
                    .is_some_and(|hours| hours <= *controller.rules().alerts.urgent_hours)
        };
        controller.world().resources().any(is_falling)
    };
    let is_due = is_review || is_on_the_hour && is_pressed();
    if controller.has_grown || is_due {
        controller.apply(Command::Staff);
    }
    if is_review {
        controller.apply(Command::EquipAll);
    }
}

fn rearrange(controller: &mut Controller, policy: &Policy) {
    let is_cheap = |command: &Command| {
        let price = controller.bill(command).map(|bill| bill.values().sum::<i64>());
        price.is_ok_and(|price| Amount::of(price) <= earnings(controller, SURVEY_HOURS))
    };
    if let Some(survey) = offers::survey(controller).filter(is_cheap) {
        controller.apply(survey);
    }
    for _ in 0..MOVES_PER_REVIEW {
        let best = offers::best_move(
            controller,
            &Appraiser::new(controller, policy.sight()),
            purse(controller),
        );
        if !best.is_some_and(|command| controller.apply(command)) {
            break;
        }
    }
}

fn spend(controller: &mut Controller, policy: &Policy) {
    for _ in 0..PURCHASES_PER_TURN {
        let appraiser = Appraiser::new(controller, policy.sight());
        let wants = wants(controller, &appraiser, policy.sight());
        let is_needy = wants.iter().any(|want| matches!(want, (Want::Output(_), Urgency::Vital)));
        let share = project::share_of_income(controller);
        let command = purchase(controller, &appraiser, wants, share, policy);
        let is_due = share >= PROJECT_SHARES[0] || purse(controller) >= reserve(controller) * 2;
        if let Some(choice) = project::choose(controller).filter(|_| is_due && !is_needy) {
            controller.apply(choice);
        }
        if !command.is_some_and(|command| controller.apply(command)) {
            if !is_needy {
                duties::invest(controller, purse(controller) - reserve(controller));
            }
            break;
        }
    }
}

fn purse(vault: &Vault) -> Amount {
    vault.stores().stock(vault.world().currency())
}

/// The currency that the project needs next, or that the scenario's goal asks for.
fn reserve(vault: &Vault) -> Amount {
    let price =
        project::next_payment(vault).and_then(|bill| bill.get(vault.world().currency()).copied());
    Amount::of(price.unwrap_or(0) + goal::hoard(vault, vault.world().currency()))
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
    let is_choosy = !is_small && !goal::needs_people(vault);
    if is_choosy && has_spare_hands && vault.world().resources().map(|(at, _)| at).any(is_short) {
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

/// The best buy for the most pressing want, or nothing if it would rather save up. `share` is the
/// percentage of the income that the project needs.
fn purchase(
    vault: &Vault,
    appraiser: &Appraiser,
    wants: Vec<(Want, Urgency)>,
    share: i64,
    policy: &Policy,
) -> Option<Command> {
    for want in wants {
        let want = (offers::first_link(vault, want.0), want.1);
        let is_essential = wants::is_essential(vault, want);
        // More hands pay for the project, so beds never wait for it.
        let can_wait = !is_essential && want.0 != Want::Places(Activity::Sleep);
        let yields = can_wait && share >= PROJECT_SHARES[usize::from(want.1 != Urgency::Welcome)]
            || want.1 != Urgency::Vital && project::is_overdue(vault)
            || want.1 == Urgency::Welcome && goal::hoard(vault, vault.world().currency()) > 0;
        let budget = purse(vault) - if yields { reserve(vault) } else { Amount::ZERO };
        let hours = PATIENCE_HOURS.get(want.1 as usize).copied().filter(|_| !yields).unwrap_or(0);
        let savings =
            (budget + earnings(vault, hours)).min(vault.stores().limit(vault.world().currency()));
        let needy = offers::needy(appraiser, want.0);
        let best = offers::best(vault, appraiser, want, &needy, savings.max(budget), policy);
        if let Some(best) = best {
            return (best.price <= budget).then_some(best.command);
        }
        let clearance =
            is_essential.then(|| offers::clearance(vault, want.0, &needy, budget, policy));
        if let Some(demolition) = clearance.flatten() {
            return Some(demolition);
        }
    }
    None
}
