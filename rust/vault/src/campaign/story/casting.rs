//! Finding the real dwellers that an event is about.

use std::collections::BTreeMap;

use super::{Actor, Cast};
use crate::campaign::Number;
use crate::data::{Decision, Role, RoleId, Sort, Tie};
use crate::{Dweller, DwellerId, Vault};

impl Actor {
    pub(crate) fn of(one: &Dweller) -> Self {
        Self {
            id: one.id,
            name: one.name.clone(),
            sex: one.sex,
            look: Number::clamped(one.look.into()),
        }
    }
}

impl Vault {
    /// The cast, and the strangers in it. A sequel keeps the `old` people, and can't be told without them.
    pub(super) fn cast(
        &mut self,
        dilemma: &Decision,
        old: &BTreeMap<RoleId, DwellerId>,
    ) -> Option<(Cast, Vec<Dweller>)> {
        let (mut cast, mut strangers, mut lead) = (Cast::new(), Vec::new(), None);
        for (name, role) in &dilemma.cast {
            let actor = if role.is == Some(Sort::Stranger) {
                let talent =
                    role.best.as_ref().and_then(|id| self.catalogue.skills.get_index_of(id));
                strangers.push(self.stranger(talent, role.sex));
                Actor::of(strangers.last()?)
            } else if let Some(&id) = old.get(name) {
                Actor::of(self.dweller(id)?)
            } else {
                let is_free = |id| {
                    let mut kept = old.iter().filter(|(name, _)| dilemma.cast.contains_key(*name));
                    cast.values().all(|actor| actor.id != id) && kept.all(|(_, &other)| other != id)
                };
                let fitting = self
                    .dwellers
                    .iter()
                    .filter(|one| is_free(one.id) && self.fits(one, role, lead));
                let rank = |one: &Dweller| role.best.as_ref().map(|skill| one.skill(skill));
                let best = fitting.clone().map(rank).max()?;
                let actors: Vec<_> =
                    fitting.filter(|one| rank(one) == best).map(|one| one.id).collect();
                let id = self.dice.pick(actors.into_iter())?;
                Actor::of(self.dweller(id)?)
            };
            lead.get_or_insert(actor.id);
            cast.insert(name.clone(), actor);
        }
        Some((cast, strangers))
    }

    fn fits(&self, one: &Dweller, role: &Role, lead: Option<DwellerId>) -> bool {
        let is_of_sort = match role.is {
            Some(Sort::Ill) => one.is_ill(),
            Some(Sort::Paired) => one.partner.is_some(),
            Some(Sort::Single) => one.partner.is_none(),
            Some(Sort::Guard) => self.guards().any(|id| id == one.id),
            Some(Sort::Founder) => self.is_founder(one),
            Some(Sort::Child | Sort::Stranger) | None => true,
        };
        let is_tied = |tie| {
            lead.and_then(|id| self.dweller(id)).is_some_and(|lead| match tie {
                Tie::Partner => lead.partner == Some(one.id),
                Tie::Friend => lead.friends.contains(&one.id),
                Tie::Parent => lead.parents.contains(&one.id),
            })
        };
        is_of_sort
            && !one.is_away
            && one.is_child() == (role.is == Some(Sort::Child))
            && role.sex.is_none_or(|sex| sex == one.sex)
            && role.tie.is_none_or(is_tied)
    }

    /// Ids are dealt in order, and the founders have the first.
    pub fn is_founder(&self, one: &Dweller) -> bool {
        i64::from(one.id.0) <= *self.scenario().dwellers
    }
}
