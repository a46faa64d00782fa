//! What dwellers ask for, and what comes of the answer.

use super::{Lives, LivesView};
use crate::data::{Measure, Wish};
use crate::event::Event;
use crate::id::{DwellerId, WishId};
use crate::outbox::{Cue, Trigger};
use crate::outcome::Outcome;
use crate::people::{Dweller, OpenWish, PeopleView};
use crate::refusal::Refusal;
use crate::stores::{Bill, bill};
use crate::world::World;

/// What granting or refusing a dweller's wish costs.
pub(crate) fn wish_bill(id: DwellerId, grants: bool, people: PeopleView) -> Result<Bill, Refusal> {
    let open = people.people.find(id)?.wish.as_ref().ok_or(Refusal::NoWish)?;
    let wish = &people.world.catalogue.wishes[&open.id];
    match grants {
        true if wish.met.is_some() => Err(Refusal::NotForSale),
        true => Ok(bill(&wish.price, people.world.scale_for(people.all().len()))),
        false => Ok(Bill::default()),
    }
}

pub(crate) fn answer_wish(one: &Dweller, grants: bool, world: &World) -> Vec<Outcome> {
    let Some(open) = &one.wish else { return Vec::new() };
    let (catalogue, dweller) = (&world.catalogue, one.id);
    let wish = &catalogue.wishes[&open.id];
    let index = catalogue.moments.get_index_of(if grants { &wish.granted } else { &wish.refused });
    let cue = index.map(|index| Cue { dweller, trigger: Trigger::Moment(index), other: None });
    [Outcome::Wish { dweller, wish: None }].into_iter().chain(cue.map(Outcome::Cue)).collect()
}

impl LivesView<'_> {
    /// Ends the wishes that have come true, and those that have waited too long.
    pub(crate) fn settle_wishes(self) -> Vec<Outcome> {
        let (people, world) = (self.people, self.people.world);
        let settle = |one: &Dweller| {
            let open = one.wish.as_ref()?;
            let met = world.catalogue.wishes[&open.id].met.as_ref();
            let is_met = met.is_some_and(|met| people.holds(one, met));
            (is_met || *open.until <= world.tick).then(|| answer_wish(one, is_met, world))
        };
        people.all().iter().filter_map(settle).flatten().collect()
    }

    /// A wish that somebody could make, if it is time for one. Nobody makes the same one twice.
    pub(crate) fn find_wish(
        self,
        measure: impl Fn(&Measure) -> i64,
    ) -> Option<(DwellerId, WishId)> {
        let (people, world, rules) =
            (self.people, self.people.world, &self.people.world.rules().lives);
        let open = || people.all().iter().filter_map(|one| one.wish.as_ref());
        let first = *rules.wish_gap_hours * world.rules().time.hour();
        if world.tick < first.max(*self.lives.next_wish) || open().count() as i64 >= *rules.wishes {
            return None;
        }
        let can_make = |one: &Dweller, wish: &Wish| {
            one.is_at_hand()
                && one.wish.is_none()
                && people.holds(one, &wish.who)
                && wish.met.as_ref().is_none_or(|met| !people.holds(one, met))
                && one
                    .life
                    .iter()
                    .all(|old| old.moment != wish.granted && old.moment != wish.refused)
        };
        let mut dice = world.side_dice("wishes", 0);
        let mut wishes: Vec<_> = world.catalogue.wishes.iter().collect();
        dice.shuffle(&mut wishes);
        wishes.retain(|(id, wish)| open().all(|open| open.id != **id) && wish.when.holds(&measure));
        wishes.into_iter().find_map(|(id, wish)| {
            let able: Vec<_> = people.all().iter().filter(|one| can_make(one, wish)).collect();
            Some((dice.pick(able.into_iter())?.id, id.clone()))
        })
    }
}

impl Lives {
    pub fn make_wish(&mut self, dweller: DwellerId, id: WishId, world: &World) -> [Outcome; 2] {
        let rules = &world.rules().lives;
        self.next_wish = world.on_the_hour(*rules.wish_gap_hours);
        let wish = Some(OpenWish { id: id.clone(), until: world.on_the_hour(*rules.wish_hours) });
        [Outcome::Wish { dweller, wish }, Outcome::News(Event::Wished { dweller, wish: id })]
    }
}
