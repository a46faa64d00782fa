//! Where the bot goes when nothing is attacking it.

use crate::{Action, Breed, Bundle, Choice, Direction, Foe, Points, Rules, Run, Spot, Thing};

/// How many steps it goes out of its way for a supply, and for a find or a story.
const ERRANDS: [usize; 2] = [8, 30];

/// Goes for the nearest thing that is of use and not guarded.
pub(super) fn run_errand(run: &Run, rules: &Rules) -> Option<Action> {
    let choice = best_choice(run, rules);
    if let Some((_, index)) = choice.filter(|&(at, _)| at == run.at) {
        return Some(Action::Choose(index));
    }
    let shunned = run.shunned();
    let is_open =
        |spot| run.known.has(spot) && run.floor.has(spot) && !shunned.has(spot) && spot != run.exit;
    let is_hurt = *run.hero.health + *rules.bandage <= *run.hero.most_health;
    let things = run.known_things().filter(|lying| {
        run.hero.wants(lying.thing, rules) && (lying.thing != Thing::Bandage || is_hurt)
    });
    let goals = things.map(|lying| (lying.at, ERRANDS[usize::from(lying.thing.is_find())]));
    let goals = goals.chain(choice.map(|(at, _)| (at, ERRANDS[1])));
    let near =
        goals.filter(|&(at, most)| run.known.has(at) && at.distance(run.at) as usize <= most);
    let ways = near.filter_map(|(at, most)| {
        run.floor.way(run.at, is_open, |spot| spot == at).filter(|way| way.len() <= most)
    });
    let way = ways.min_by_key(Vec::len)?;
    Some(way.first().and_then(|&next| run.at.toward(next)).map_or(Action::Wait, Action::Go))
}

/// The story's room, and its best choice, if any is worth its price.
fn best_choice(run: &Run, rules: &Rules) -> Option<(Spot, Points)> {
    let (room, story) = run.story(rules).filter(|(room, _)| room.chosen.is_none())?;
    let open = (0..).zip(&story.choices).filter(|(_, choice)| run.can_pay(&choice.pays));
    let (worth, index) = open.map(|(index, choice)| (worth(run, choice), index)).max()?;
    (worth > 0).then_some((room.at, Points::clamped(index)))
}

/// In points of health. The bot won't pay its way below half of its health.
fn worth(run: &Run, choice: &Choice) -> i64 {
    let (health, most) = (*run.hero.health, *run.hero.most_health);
    if *choice.pays.health > 0 && (health - *choice.pays.health) * 2 < most {
        return 0;
    }
    let price = |thing: Thing| match thing {
        Thing::Knife => 1,
        _ if thing.is_find() => 3,
        _ => 2,
    };
    let goods = |side: &Bundle| {
        *side.armour + side.things.iter().map(|(&thing, count)| price(thing) * **count).sum::<i64>()
    };
    let gain = goods(&choice.gets) + (*choice.gets.health).min(most - health);
    let effects = 3 * i64::from(choice.reveals) + 6 * choice.stops.len() as i64 - *choice.alarm / 2;
    gain + effects - goods(&choice.pays) - *choice.pays.health
}

/// It keeps its knives for the sentries and lurkers that it can't get round.
pub(super) fn head_for_exit(run: &Run, rules: &Rules) -> Option<Action> {
    let route = run.route(run.exit)?;
    let bars_the_way = |foe: &Foe| match foe.breed {
        Breed::Passive => route.contains(&foe.at),
        _ => foe.is_hidden() && route.iter().any(|spot| spot.distance(foe.at) <= foe.guard()),
    };
    let blocks = |way: &Direction| {
        let spot = run.flight(*way, rules);
        run.known_foes().any(|foe| foe.at == spot && bars_the_way(foe))
            && run.check(Action::Throw(*way), rules).is_ok()
    };
    let throw = Direction::ALL.into_iter().find(blocks).map(Action::Throw);
    throw.or(run.at.toward(*route.first()?).map(Action::Go))
}
