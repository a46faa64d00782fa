//! Choosing the next decision.

use std::collections::BTreeMap;

use gworld_basics::dice::Dice;
use gworld_basics::whole::Int;

use super::Sequel;
use super::casting::cast;
use super::{OpenDecision, Story};
use crate::data::{Decision, Measure, Number};
use crate::event::Event;
use crate::id::{DwellerId, EventId, FactionId, RoleId};
use crate::outbox::Outbox;
use crate::people::{Dweller, People, PeopleView};
use crate::refusal::Refusal;
use crate::world::World;

/// The decisions whose conditions hold now.
pub(crate) struct Candidates {
    /// Those that can come by lot, with their weights.
    drawn: Vec<(EventId, i64)>,
    /// The indices of the sequels that are due.
    sequels: Vec<usize>,
    /// The crews of the guard posts, for a role that needs one.
    guards: Vec<DwellerId>,
}

impl Story {
    /// What could be asked, if it is time for a decision. `measure` gives the value of anything that a
    /// decision's conditions ask about.
    pub fn candidates(
        &self,
        people: PeopleView,
        measure: impl Fn(&Measure) -> i64,
    ) -> Option<Candidates> {
        let (world, rules) = (people.world, &people.world.catalogue.campaign.decisions);
        let is_time = self.open.is_none()
            && world.tick >= *self.next
            && world.date().day >= *rules.first_day
            && people.all().len() as i64 >= *rules.least_dwellers;
        let may_come = |id: &EventId| {
            let (decision, rest) =
                (&world.catalogue.events[id], *rules.repeat_days * world.rules().time.day());
            let is_fresh = self
                .answers
                .get(id)
                .is_none_or(|(_, tick)| decision.repeats && **tick + rest <= world.tick);
            let has_fallen = |id: &FactionId| measure(&Measure::Strength(id.clone())) == 0;
            let is_rival =
                |told: &EventId| told != id && world.catalogue.events[told].group == decision.group;
            is_fresh
                && decision.when.holds(&measure)
                && !decision.faction.iter().any(has_fallen)
                && (decision.group.is_none() || !self.answers.keys().any(is_rival))
        };
        let is_due = |sequel: &Sequel| {
            let is_away = |&id: &DwellerId| people.get(id).is_some_and(Dweller::is_away);
            *sequel.tick <= world.tick
                && !sequel.cast.values().any(is_away)
                && may_come(&sequel.event)
        };
        let is_listed = |id| world.scenario().decisions.as_ref().is_none_or(|ids| ids.contains(id));
        let events = world.catalogue.events.iter();
        let drawn = events.filter(|&(id, one)| !one.follows && is_listed(id) && may_come(id));
        is_time.then(|| Candidates {
            drawn: drawn.map(|(id, one)| (id.clone(), *one.weight)).collect(),
            sequels: (0..self.sequels.len())
                .filter(|&index| is_due(&self.sequels[index]))
                .collect(),
            guards: people.guards().collect(),
        })
    }

    /// Asks the first for which the vault has the people: an urgent one, a sequel, or else one by lot.
    pub fn ask(
        &mut self,
        candidates: Candidates,
        people: &mut People,
        world: &World,
        dice: &mut Dice,
        out: &mut Outbox,
    ) {
        let Candidates { drawn, sequels, guards } = candidates;
        let mut open = |event: &EventId, kept: &BTreeMap<_, _>, cause, dice: &mut Dice| {
            Some(OpenDecision { cause, ..compose(event, kept, &guards, people, world, dice)? })
        };
        let (urgent, usual) = drawn.into_iter().partition(|one| one.1 >= Decision::URGENT);
        let mut chosen = by_lot(urgent, dice, |id, dice| open(id, &BTreeMap::new(), None, dice));
        for (removed, index) in sequels.into_iter().enumerate() {
            if chosen.is_none() {
                let Sequel { event, cast, cause, .. } = self.sequels.remove(index - removed);
                chosen = open(&event, &cast, cause, dice);
            }
        }
        let chosen = chosen
            .or_else(|| by_lot(usual, dice, |id, dice| open(id, &BTreeMap::new(), None, dice)));
        self.put(chosen, out);
    }

    /// Whether a script may ask this decision now. The cast is tried on copies.
    pub fn check_ask(
        &self,
        event: &EventId,
        people: PeopleView,
        dice: &Dice,
    ) -> Result<(), Refusal> {
        let (world, guards) = (people.world, Vec::from_iter(people.guards()));
        world.has_campaign().then_some(()).ok_or(Refusal::NoCampaign)?;
        world.catalogue.events.get(event).ok_or(Refusal::UnknownEvent)?;
        self.open.is_none().then_some(()).ok_or(Refusal::QuestionOpen)?;
        let (people, dice) = (&mut people.people.clone(), &mut dice.clone());
        compose(event, &BTreeMap::new(), &guards, people, world, dice)
            .map(drop)
            .ok_or(Refusal::NoCast)
    }

    pub fn ask_now(
        &mut self,
        event: &EventId,
        guards: &[DwellerId],
        people: &mut People,
        world: &World,
        dice: &mut Dice,
        out: &mut Outbox,
    ) {
        self.put(compose(event, &BTreeMap::new(), guards, people, world, dice), out);
    }

    fn put(&mut self, chosen: Option<OpenDecision>, out: &mut Outbox) {
        if let Some(chosen) = chosen {
            // It may have come because of a new room.
            out.ends_undo = true;
            out.emit(Event::Asked { event: chosen.event.clone() });
            self.open = Some(chosen);
        }
    }

    /// Has a decision about `lead` come soon, unless it has been asked or is already waiting.
    pub fn add_once(&mut self, event: EventId, lead: DwellerId, cause: Number, world: &World) {
        let is_told = self.answers.contains_key(&event)
            || self.sequels.iter().any(|sequel| sequel.event == event)
            || self.open.as_ref().is_some_and(|open| open.event == event);
        if !is_told {
            let role = world.catalogue.events[&event].cast.keys().next();
            let cast = role.map(|role| (role.clone(), lead)).into_iter().collect();
            self.sequels.push(Sequel {
                event,
                tick: world.on_the_hour(1),
                cast,
                cause: Some(cause),
            });
        }
    }
}

/// Draws by weight, until one can be opened.
fn by_lot(
    mut weighted: Vec<(EventId, i64)>,
    dice: &mut Dice,
    mut open: impl FnMut(&EventId, &mut Dice) -> Option<OpenDecision>,
) -> Option<OpenDecision> {
    loop {
        let index = dice.weigh(weighted.iter().map(|one| one.1).enumerate())?;
        if let Some(chosen) = open(&weighted.remove(index).0, dice) {
            return Some(chosen);
        }
    }
}

/// A decision with its cast, if the vault has the people. `kept` are the roles that are already filled.
fn compose(
    event: &EventId,
    kept: &BTreeMap<RoleId, DwellerId>,
    guards: &[DwellerId],
    people: &mut People,
    world: &World,
    dice: &mut Dice,
) -> Option<OpenDecision> {
    let (cast, strangers) =
        cast(&world.catalogue.events[event], kept, guards, people, world, dice)?;
    let scale = Int::clamped(world.scale_for(people.count()));
    let expires = world.on_the_hour(*world.catalogue.campaign.decisions.patience_hours);
    Some(OpenDecision { event: event.clone(), cast, strangers, scale, expires, cause: None })
}
