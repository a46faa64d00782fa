//! Answering the open decision.

use gworld_basics::dice::Dice;

use super::{LastingAnswer, Sequel};
use super::{OpenDecision, Story};
use crate::amount::Amount;
use crate::data::{Fate, Measure};
use crate::event::Event;
use crate::id::{AnswerId, DwellerId};
use crate::journal::{Journal, What};
use crate::outbox::Outbox;
use crate::outcome::Outcome;
use crate::people::{Dweller, PeopleView, Spot};
use crate::refusal::Refusal;
use crate::stores::{Bill, bill};
use crate::time::HOURS;
use crate::world::World;

impl Story {
    /// The price of an answer whose conditions hold. `measure` gives the values that they ask about.
    pub fn answer_bill(
        &self,
        id: &AnswerId,
        world: &World,
        measure: impl Fn(&Measure) -> i64,
    ) -> Result<Bill, Refusal> {
        let open = self.open().ok_or(Refusal::NoQuestion)?;
        let answer =
            world.catalogue.events[&open.event].answers.get(id).ok_or(Refusal::NoQuestion)?;
        answer
            .when
            .holds(measure)
            .then(|| bill(&answer.price, *open.scale))
            .ok_or(Refusal::NotReady)
    }

    /// The answer that is taken for a player who has let the open decision expire, which is its last.
    pub fn default_answer(&self, world: &World) -> Option<AnswerId> {
        let open = self.open().filter(|open| *open.expires <= world.tick)?;
        world.catalogue.events[&open.event].answers.keys().last().cloned()
    }

    pub fn answer(
        &mut self,
        id: &AnswerId,
        by_default: bool,
        people: PeopleView,
        journal: &mut Journal,
        dice: &mut Dice,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let Some(OpenDecision { event, cast, strangers, scale, cause, .. }) = self.open.take()
        else {
            return Vec::new();
        };
        let world = people.world;
        let answer = &world.catalogue.events[&event].answers[id];
        let what = What::Decision {
            event: event.clone(),
            answer: id.clone(),
            cast: cast.clone(),
            scale,
            by_default,
        };
        let entry = journal.record(what, cause, world);
        // It may have needed a new room, or taken less from stores that were demolished.
        out.ends_undo = true;
        out.emit(Event::Answered { entry: *entry, by_default });

        let in_days = |days: i64| world.deadline_in(days * HOURS);
        self.sequels.extend(answer.then.iter().map(|then| Sequel {
            event: then.event.clone(),
            tick: in_days(*then.days),
            cast: cast.iter().map(|(role, actor)| (role.clone(), actor.id)).collect(),
            cause: Some(entry),
        }));
        if let Some(lasting) = &answer.outcome.lasting {
            let until = lasting.days.map(|days| in_days(*days));
            self.lasting.push(LastingAnswer { event: event.clone(), answer: id.clone(), until });
            out.dirty.modifiers = true;
        }
        let [least, most] = world.catalogue.campaign.decisions.gap_hours;
        self.next = world.on_the_hour(dice.between(*least, *most));
        self.answers.insert(event, (id.clone(), world.on_the_hour(0)));

        let mut outcomes = Vec::new();
        for (role, fate) in &answer.outcome.cast {
            if let Some(actor) = cast.get(role) {
                outcomes.extend(outcomes_of_fate(actor.id, fate, &strangers, people, dice));
            }
        }
        outcomes.extend(Outcome::list(&answer.outcome, *scale, Some(entry)));
        outcomes
    }
}

/// Nothing happens to somebody who has died since the decision was asked, or to a stranger who stays out.
fn outcomes_of_fate(
    dweller: DwellerId,
    fate: &Fate,
    strangers: &[Dweller],
    people: PeopleView,
    dice: &mut Dice,
) -> Vec<Outcome> {
    let Fate { health, skills, gains, ill, joins, leaves } = fate;
    let newcomer = strangers.iter().find(|one| *joins && one.id == dweller);
    let Some(person) = newcomer.or(people.get(dweller)) else { return Vec::new() };
    let from = Spot::outside(people.rooms.grid().layout(), 0);
    let mut list: Vec<_> =
        newcomer.iter().map(|&one| Outcome::Join { person: one.clone().into(), from }).collect();
    list.push(Outcome::Health { dweller, change: Amount::of(**health) });
    list.extend(skills.iter().map(|(id, change)| Outcome::Skill {
        dweller,
        skill: id.clone(),
        change: **change,
    }));
    list.extend(gains.clone().map(|gained| Outcome::Trait { dweller, gained }));
    if *ill && !person.is_ill() {
        list.push(Outcome::Illness { dweller, hours: Dweller::draw_illness(people.world, dice) });
    }
    list.extend(leaves.then_some(Outcome::Leave { dweller }));
    list
}
