//! A player who sees only what the screen shows, and remembers nothing between turns.

mod errands;
mod fighting;

use crate::{Action, Direction, Outcome, Rules, Run, Thing};

/// With no memory, it could dodge and come back for ever. After this many turns it only presses on.
const PATIENCE: i64 = 600;
/// No generated level comes near this. An edited one may have no way out.
const MOST_TURNS: usize = 10_000;

/// It never turns back.
pub const RECKLESS: i64 = 0;

/// Plays to the end. It turns back once its health is `caution` percent or less.
pub fn play(run: &mut Run, rules: &Rules, caution: i64) -> Outcome {
    for _ in 0..MOST_TURNS {
        if run.outcome.is_some() || run.act(choose(run, rules, caution), rules).is_err() {
            break;
        }
    }
    *run.outcome.get_or_insert(Outcome::TurnedBack)
}

pub fn choose(run: &Run, rules: &Rules, caution: i64) -> Action {
    let is_spent = run.hero.health_percent() <= caution;
    let mut ways_out = [Action::TurnBack, Action::Smoke].into_iter().filter(|_| is_spent);
    let press_on = || errands::head_for_exit(run, rules);
    let action = ways_out.find(|&action| run.check(action, rules).is_ok()).or_else(|| {
        if *run.turn < PATIENCE { take_care(run, rules, is_spent) } else { press_on() }
    });
    action.unwrap_or(Action::Wait)
}

fn take_care(run: &Run, rules: &Rules, is_spent: bool) -> Option<Action> {
    let threats = run.threats(rules);
    let action = (fighting::snipe(run, rules))
        .or_else(|| fighting::dodge(run, &threats))
        .or_else(|| fighting::light_flare(run))
        .or_else(|| slip_away(run, rules))
        .or_else(|| fighting::fight(run))
        .or_else(|| is_spent.then(|| back_away(run)).flatten())
        .or_else(|| fighting::await_foe(run, rules))
        .or_else(|| errands::run_errand(run, rules))
        .or_else(|| errands::head_for_exit(run, rules))?;
    let is_rash = |to| run.is_free(to) && threats.contains(&to) && !threats.contains(&run.at);
    Some(if matches!(action, Action::Go(way) if is_rash(run.at.step(way))) {
        Action::Wait
    } else {
        action
    })
}

/// Badly hurt and beset, it makes for the exit under smoke, for as long as the way is clear.
fn slip_away(run: &Run, rules: &Rules) -> Option<Action> {
    let is_beset = run.hero.health_percent() <= 35 && run.is_engaged();
    if *run.smoke == 0 && !(is_beset && run.count_of(Thing::Smoke) > 0) {
        return None;
    }
    let step = errands::head_for_exit(run, rules)
        .filter(|step| matches!(step, Action::Go(way) if run.is_free(run.at.step(*way))))?;
    Some(if *run.smoke > 0 { step } else { Action::Smoke })
}

fn back_away(run: &Run) -> Option<Action> {
    let shunned = run.shunned();
    let is_safe =
        |way: &Direction| run.floor.has(run.at.step(*way)) && !shunned.has(run.at.step(*way));
    Direction::ALL.into_iter().find(is_safe).map(Action::Go)
}
