//! How the bot deals with the foes that it sees.

use crate::intent::Intent;
use crate::{Action, Breed, Direction, Foe, Hazard, Rules, Run, Spot, Thing};

/// With this many foes within three steps, a flare is worth lighting.
const CROWD: usize = 3;

fn beside(run: &Run) -> impl Iterator<Item = &Foe> {
    run.known_foes().filter(|foe| foe.at.distance(run.at) == 1)
}

fn is_active(foe: &Foe) -> bool {
    !foe.is_still() && *foe.dazed == 0
}

/// Throws at whatever is best destroyed from afar: a gunner, a siren, a fuse, or a canister among
/// foes.
pub(super) fn snipe(run: &Run, rules: &Rules) -> Option<Action> {
    let damage = *run.hero.damage + *rules.knife.damage;
    let is_worth_it = |way: &Direction| {
        let to = run.flight(*way, rules);
        if run.has_hazard(Hazard::Canister, to) {
            let caught = run.known_foes().filter(|foe| foe.at.touches(to));
            return !to.touches(run.at) && caught.count() >= 2;
        }
        run.known_foes().any(|foe| {
            let is_target = match foe.breed {
                Breed::Gunner | Breed::Siren => *foe.dazed == 0,
                Breed::Fuse => !to.touches(run.at),
                _ => false,
            };
            foe.at == to && is_target && *foe.health <= damage
        })
    };
    let can_throw = |way: &Direction| run.check(Action::Throw(*way), rules).is_ok();
    Direction::ALL.into_iter().filter(can_throw).find(is_worth_it).map(Action::Throw)
}

/// Steps off a tile that is about to be hit, or away from an armoured foe that is about to strike.
pub(super) fn dodge(run: &Run, threats: &[Spot]) -> Option<Action> {
    let is_swinging = |foe: &Foe| foe.breed == Breed::Armoured && foe.is_ready;
    let only_swings = beside(run).all(is_swinging) && beside(run).next().is_some();
    if !threats.contains(&run.at) && !only_swings {
        return None;
    }
    let shunned = run.shunned();
    let tiles = run.at.neighbours().into_iter();
    let clear = tiles.filter(|&to| run.is_free(to) && !threats.contains(&to) && !shunned.has(to));
    let foes_by = |to: Spot| run.known_foes().filter(|foe| foe.at.distance(to) == 1).count();
    let to = clear.min_by_key(|&to| (foes_by(to), to.distance(run.exit)))?;
    run.at.toward(to).map(Action::Go)
}

pub(super) fn light_flare(run: &Run) -> Option<Action> {
    let near = run.known_foes().filter(|foe| is_active(foe) && foe.at.distance(run.at) <= 3);
    let is_pressed = beside(run).any(is_active) && near.count() >= CROWD;
    (is_pressed && run.count_of(Thing::Flare) > 0).then_some(Action::Flare)
}

/// Strikes the weakest of the foes beside it, sentries aside. A fuse it leaves to light itself.
pub(super) fn fight(run: &Run) -> Option<Action> {
    let near = beside(run).filter(|foe| foe.breed != Breed::Passive && !foe.is_stopped());
    let foe = near.min_by_key(|foe| (foe.breed == Breed::Fuse, foe.health))?;
    if foe.breed == Breed::Fuse && !foe.is_ready {
        return Some(Action::Wait);
    }
    Some(Action::Go(run.at.toward(foe.at)?))
}

/// Lets a foe take the last step, so as to have the first blow. It may set a trap for it meanwhile.
pub(super) fn await_foe(run: &Run, rules: &Rules) -> Option<Action> {
    let last_step = |foe: &Foe| match run.intent(foe, rules) {
        Some(Intent::Step(to)) if to.distance(run.at) == 1 => Some((foe.breed, to)),
        _ => None,
    };
    let mut near = run.known_foes().filter(|foe| foe.at.distance(run.at) == 2);
    let (breed, to) = near.find_map(last_step).filter(|_| beside(run).next().is_none())?;
    let can_trap = to == run.trap_site() && breed != Breed::Fuse && run.count_of(Thing::Trap) > 0;
    Some(if can_trap { Action::Trap } else { Action::Wait })
}
