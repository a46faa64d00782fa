//! Which laws a dweller is for and against. It follows from their traits and their past.

use super::Dweller;
use crate::data::{Camp, Catalogue, Law, LawSet};
use crate::rooms::RoomsView;
use crate::sum::{Tally, Why};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Sides {
    pub favours: LawSet,
    pub opposes: LawSet,
}

impl Sides {
    /// Somebody who has as many reasons for a law as against it takes no side.
    pub(super) fn of(one: &Dweller, catalogue: &Catalogue) -> Self {
        let reasons = |side: &Camp| {
            let traits = one.traits.iter().filter(|id| side.traits.contains(id)).count();
            traits + usize::from(one.past.as_ref().is_some_and(|id| side.pasts.contains(id)))
        };
        let leaning = |law: &Law| reasons(&law.favoured_by).cmp(&reasons(&law.opposed_by));
        Self {
            favours: LawSet::of(catalogue, |_, law| leaning(law).is_gt()),
            opposes: LawSet::of(catalogue, |_, law| leaning(law).is_lt()),
        }
    }

    pub(super) fn add_mood(self, sum: &mut impl Tally, rooms: RoomsView) {
        let (catalogue, in_force) = (&rooms.world.catalogue, rooms.modifiers.laws);
        let rules = &catalogue.charter.rules;
        for (_, law) in self.favours.common(in_force).laws(catalogue) {
            sum.add_for(Why::ForLaw, &law.name, *rules.favour);
        }
        for (_, law) in self.opposes.common(in_force).laws(catalogue) {
            sum.add_for(Why::AgainstLaw, &law.name, *rules.oppose);
        }
    }
}
