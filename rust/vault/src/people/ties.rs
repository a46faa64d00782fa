//! What dwellers are to each other, and what that does in a crew.

use super::{Dweller, People};
use crate::data::{LifeRules, NewTie, Tie};
use crate::id::DwellerId;
use crate::outbox::Outbox;
use crate::sum::{Tally, Why};
use crate::world::World;

impl Dweller {
    /// What the other person is to them. Of several ties, it is the closest.
    pub fn tie_to(&self, other: DwellerId) -> Option<Tie> {
        if self.partner == Some(other) {
            Some(Tie::Partner)
        } else if self.parents.contains(&other) {
            Some(Tie::Parent)
        } else if self.children.contains(&other) {
            Some(Tie::Child)
        } else if self.friends.contains(&other) {
            Some(Tie::Friend)
        } else {
            self.rivals.contains(&other).then_some(Tie::Rival)
        }
    }

    /// Everyone to whom they have a tie, each once. A parent may no longer be here.
    pub fn ties(&self) -> Vec<(DwellerId, Tie)> {
        let family = self.partner.iter().chain(&self.parents).chain(&self.children);
        let mut ties: Vec<(DwellerId, Tie)> = Vec::new();
        for &id in family.chain(&self.friends).chain(&self.rivals) {
            if ties.iter().all(|known| known.0 != id) {
                ties.extend(self.tie_to(id).map(|tie| (id, tie)));
            }
        }
        ties
    }

    pub(crate) fn can_become(&self, tie: NewTie, other: &Self, world: &World) -> bool {
        let (now, rules) = (self.tie_to(other.id), world.rules());
        let both = |holds: &dyn Fn(&Self) -> bool| holds(self) && holds(other);
        let are_free = |old: Tie| now.is_none_or(|now| now == old) && both(&|one| !one.is_child());
        match tie {
            NewTie::Friends => {
                are_free(Tie::Rival)
                    && both(&|one| (one.friends.len() as i64) < *rules.family.friends)
            }
            NewTie::Rivals => {
                are_free(Tie::Friend)
                    && both(&|one| (one.rivals.len() as i64) < *rules.lives.rivals)
            }
            NewTie::Strangers => matches!(now, Some(Tie::Partner | Tie::Friend | Tie::Rival)),
        }
    }

    pub(super) fn drop_ties(&mut self, is_dropped: impl Fn(DwellerId) -> bool) {
        self.friends.retain(|id| !is_dropped(*id));
        self.rivals.retain(|id| !is_dropped(*id));
        self.partner.take_if(|id| is_dropped(*id));
    }

    /// Adds what those in `crew` do to their effort.
    pub(super) fn add_crew_ties(
        &self,
        sum: &mut impl Tally,
        crew: &[DwellerId],
        rules: &LifeRules,
    ) {
        for tie in crew.iter().filter_map(|&id| self.tie_to(id)) {
            match tie {
                Tie::Rival => sum.add(Why::Rivals, *rules.rival_effort),
                _ => sum.add(Why::CloseOnes, *rules.close_effort),
            }
        }
    }
}

impl People {
    pub(super) fn change_tie(
        &mut self,
        [one, other]: [DwellerId; 2],
        tie: NewTie,
        out: &mut Outbox,
    ) {
        for (own, other) in [(one, other), (other, one)] {
            self.change(own, out, |dweller| {
                dweller.drop_ties(|id| id == other);
                match tie {
                    NewTie::Friends => dweller.friends.push(other),
                    NewTie::Rivals => dweller.rivals.push(other),
                    NewTie::Strangers => {}
                }
            });
        }
    }
}
