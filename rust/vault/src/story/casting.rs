//! Finding the real dwellers that a decision is about.

use std::collections::BTreeMap;

use gworld_basics::dice::Dice;

use crate::data::{Decision, Role, Sort, Tie};
use crate::id::{DwellerId, RoleId};
use crate::journal::Cast;
use crate::people::{Dweller, People};
use crate::world::World;

/// The cast, and the strangers in it. A sequel has `kept` people, and can't be told without them.
pub(super) fn cast(
    decision: &Decision,
    kept: &BTreeMap<RoleId, DwellerId>,
    guards: &[DwellerId],
    people: &mut People,
    world: &World,
    dice: &mut Dice,
) -> Option<(Cast, Vec<Dweller>)> {
    let (mut cast, mut strangers, mut lead) = (Cast::new(), Vec::new(), None);
    for (name, role) in &decision.cast {
        let actor = if role.is == Some(Sort::Stranger) {
            let talent = role.best.as_ref().and_then(|id| world.skill_index(id));
            strangers.push(people.draw_stranger(talent, role.sex, world, dice));
            strangers.last()?.actor()
        } else if let Some(&id) = kept.get(name) {
            people.get(id)?.actor()
        } else {
            let is_free = |id| {
                let mut kept = kept.iter().filter(|(name, _)| decision.cast.contains_key(*name));
                cast.values().all(|actor| actor.id != id) && kept.all(|(_, &other)| other != id)
            };
            let lead = lead.and_then(|id| people.get(id));
            let fitting = people
                .all()
                .iter()
                .filter(|one| is_free(one.id) && fits(one, role, lead, guards, world));
            let rank = |one: &Dweller| role.best.as_ref().map(|skill| one.skill(skill));
            let best = fitting.clone().map(rank).max()?;
            let actors: Vec<_> = fitting.filter(|one| rank(one) == best).collect();
            dice.pick(actors.into_iter())?.actor()
        };
        lead.get_or_insert(actor.id);
        cast.insert(name.clone(), actor);
    }
    Some((cast, strangers))
}

/// `lead` has the first role, to whom the others may have to be tied.
fn fits(
    one: &Dweller,
    role: &Role,
    lead: Option<&Dweller>,
    guards: &[DwellerId],
    world: &World,
) -> bool {
    let is_of_sort = match role.is {
        Some(Sort::Ill) => one.is_ill(),
        Some(Sort::Paired) => one.partner.is_some(),
        Some(Sort::Single) => one.partner.is_none(),
        Some(Sort::Guard) => guards.contains(&one.id),
        Some(Sort::Founder) => one.is_founder(world),
        Some(Sort::Child | Sort::Stranger) | None => true,
    };
    let is_tied = |tie| {
        lead.is_some_and(|lead| match tie {
            // A partner or a relative can be a friend too.
            Tie::Friend => lead.friends.contains(&one.id),
            _ => lead.tie_to(one.id) == Some(tie),
        })
    };
    is_of_sort
        && !one.is_away()
        && one.is_child() == (role.is == Some(Sort::Child))
        && role.sex.is_none_or(|sex| sex == one.sex)
        && role.tie.is_none_or(is_tied)
        && (role.traits.is_empty() || one.traits.iter().any(|id| role.traits.contains(id)))
        && (role.pasts.is_empty() || one.past.iter().any(|id| role.pasts.contains(id)))
}
