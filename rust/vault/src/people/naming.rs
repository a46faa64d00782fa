//! Choosing a newcomer's name and past, so that both repeat as seldom as they can.

use gworld_basics::dice::Dice;

use super::{Dweller, People};
use crate::data::{Catalogue, Sex, Text};
use crate::id::{FamilyId, PastId};

/// Among more, namesakes are natural, and looking for them would cost more with every dweller.
const MOST_COMPARED: usize = 300;

impl People {
    fn compared(&self) -> impl Iterator<Item = &Dweller> + Clone {
        let visitors = self.door.visitors.iter().map(|visitor| &visitor.person);
        visitors.chain(&self.dwellers).take(MOST_COMPARED)
    }

    /// A child has its father's `family`, and anybody else the least common one.
    pub(super) fn draw_name(
        &self,
        sex: Sex,
        family: Option<&FamilyId>,
        catalogue: &Catalogue,
        dice: &mut Dice,
    ) -> (Text, FamilyId) {
        let (given, families) = (catalogue.names.given(sex), &catalogue.names.families);
        let first_given = dice.below(given.len());
        let inherited = family.and_then(|id| families.get_key_value(id));
        let bearers = |id: &FamilyId| self.compared().filter(|one| one.family == *id).count();
        let family = inherited
            .or_else(|| rarest(families.iter(), dice.below(families.len()), |(id, _)| bearers(id)));
        let Some((id, family)) = family else { return Default::default() };
        let namesakes = |given: &&Text| {
            let name = given.followed_by(family.of(sex));
            let has_given = |one: &&Dweller| {
                one.name.en.strip_prefix(&given.en).is_some_and(|rest| rest.starts_with(' '))
            };
            let is_taken =
                self.compared().any(|one| one.name.ru == name.ru || one.name.en == name.en);
            self.compared().filter(has_given).count() + MOST_COMPARED * usize::from(is_taken)
        };
        let name = rarest(given.iter(), first_given, namesakes);
        (name.map(|given| given.followed_by(family.of(sex))).unwrap_or_default(), id.clone())
    }

    pub(super) fn choose_past(
        &self,
        look: u32,
        is_native: bool,
        catalogue: &Catalogue,
    ) -> Option<PastId> {
        let holders =
            |id: &&PastId| self.compared().filter(|one| one.past.as_ref() == Some(id)).count();
        rarest(pasts(is_native, catalogue), look as usize, holders).cloned()
    }
}

impl Dweller {
    /// Somebody who was saved with no past gets one from their look, the same one each time.
    pub(super) fn recall_past(&mut self, catalogue: &Catalogue) {
        let pasts = pasts(!self.parents.is_empty(), catalogue);
        self.past = self.past.take().or_else(|| rarest(pasts, self.look as usize, |_| 0).cloned());
    }
}

fn pasts(is_native: bool, catalogue: &Catalogue) -> impl Iterator<Item = &PastId> + Clone {
    let pasts = catalogue.pasts.iter();
    pasts.filter(move |(_, past)| past.random && past.native == is_native).map(|(id, _)| id)
}

/// The item that is used least. Among equals, it is the first from the position `first`, going round.
fn rarest<T>(
    items: impl Iterator<Item = T> + Clone,
    first: usize,
    uses: impl Fn(&T) -> usize,
) -> Option<T> {
    let count = items.clone().count();
    let mut best: Option<(usize, T)> = None;
    for item in items.cycle().skip(first.checked_rem(count)?).take(count) {
        match uses(&item) {
            0 => return Some(item),
            uses if best.as_ref().is_none_or(|best| uses < best.0) => best = Some((uses, item)),
            _ => {}
        }
    }
    best.map(|(_, item)| item)
}
