//! A player who sees only what the screen shows, and remembers nothing between turns.

use crate::foe::Intent;
use crate::{Action, Breed, Direction, Outcome, Rules, Run, Thing};

/// How many steps it goes out of its way for a supply, and for a find.
const ERRANDS: [usize; 2] = [8, 30];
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
    if is_spent && run.check(Action::TurnBack).is_ok() {
        return Action::TurnBack;
    }
    (fight(run))
        .or_else(|| is_spent.then(|| back_away(run)).flatten())
        .or_else(|| await_foe(run))
        .or_else(|| run_errand(run, rules))
        .or_else(|| head_for_exit(run, rules))
        .unwrap_or(Action::Wait)
}

/// Strikes the weakest of the moving foes beside it.
fn fight(run: &Run) -> Option<Action> {
    let near = run.known_foes().filter(|foe| foe.at.distance(run.at) == 1);
    let foe = near.filter(|foe| foe.breed != Breed::Passive).min_by_key(|foe| foe.health)?;
    Some(Action::Go(run.at.toward(foe.at)?))
}

fn back_away(run: &Run) -> Option<Action> {
    let reach = run.passive_reach();
    let is_safe =
        |way: &Direction| run.floor.has(run.at.step(*way)) && !reach.has(run.at.step(*way));
    Direction::ALL.into_iter().find(is_safe).map(Action::Go)
}

/// Lets a foe take the last step, so as to have the first blow.
fn await_foe(run: &Run) -> Option<Action> {
    let steps_up =
        |foe| matches!(run.intent(foe), Some(Intent::Step(to)) if to.distance(run.at) == 1);
    let is_struck = run.known_foes().any(|foe| foe.at.distance(run.at) == 1);
    let mut near = run.known_foes().filter(|foe| foe.at.distance(run.at) == 2);
    (!is_struck && near.any(steps_up)).then_some(Action::Wait)
}

/// Goes for the nearest thing that is of use and not guarded.
fn run_errand(run: &Run, rules: &Rules) -> Option<Action> {
    let reach = run.passive_reach();
    let is_open =
        |spot| run.known.has(spot) && run.floor.has(spot) && !reach.has(spot) && spot != run.exit;
    let is_hurt = *run.hero.health + *rules.bandage <= *run.hero.most_health;
    let ways = run.known_things().filter_map(|lying| {
        let most = ERRANDS[usize::from(lying.thing.is_find())];
        let is_of_use =
            run.hero.wants(lying.thing, rules) && (lying.thing != Thing::Bandage || is_hurt);
        if !is_of_use || lying.at.distance(run.at) as usize > most {
            return None;
        }
        run.floor.way(run.at, is_open, |spot| spot == lying.at).filter(|way| way.len() <= most)
    });
    let way = ways.min_by_key(Vec::len)?;
    Some(way.first().and_then(|&next| run.at.toward(next)).map_or(Action::Wait, Action::Go))
}

/// It keeps its knives for the passive foes that it can't get round.
fn head_for_exit(run: &Run, rules: &Rules) -> Option<Action> {
    let route = run.route(run.exit)?;
    let blocks = |way: &Direction| {
        let spot = run.flight(*way, rules);
        let is_passive = run.known_foes().any(|foe| foe.at == spot && foe.breed == Breed::Passive);
        is_passive && route.contains(&spot) && run.check(Action::Throw(*way)).is_ok()
    };
    let throw = Direction::ALL.into_iter().find(blocks).map(Action::Throw);
    throw.or(run.at.toward(*route.first()?).map(Action::Go))
}
