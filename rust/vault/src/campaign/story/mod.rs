//! Decisions: when one is put to the player, and what an answer sets going.

mod casting;
pub mod journal;
mod outcome;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Number;
use super::order::{Bill, bill};
use crate::data::{AnswerId, Decision, EventId, Lasting, RoleId, template};
use crate::whole::{Int, Tick};
use crate::{Catalogue, Dweller, DwellerId, Event, Refusal, Sex, Text, Vault};
use journal::{Entry, What};

pub type Cast = BTreeMap<RoleId, Actor>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a story: {question, next, answers, sequels, echoes, journal}")]
pub struct Story {
    pub question: Option<OpenDecision>,
    /// No question is put before this.
    pub next: Tick,
    /// The last answer to each event, and when it was given.
    pub answers: BTreeMap<EventId, (AnswerId, Tick)>,
    pub sequels: Vec<Sequel>,
    pub echoes: Vec<Echo>,
    pub journal: Vec<Entry>,
}

/// Somebody in a story, as they were then: the journal outlives them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "an actor: {id, name, sex, look}")]
pub struct Actor {
    pub id: DwellerId,
    pub name: Text,
    pub sex: Sex,
    pub look: Number,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a question: {event, cast, strangers, scale, expires, cause}")]
pub struct OpenDecision {
    pub event: EventId,
    pub cast: Cast,
    /// Those of the cast who don't live here.
    pub strangers: Vec<Dweller>,
    /// Its amounts, as a percentage of the data's.
    pub scale: Int<0, 1000>,
    pub expires: Tick,
    pub cause: Option<Number>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a sequel: {event, tick, cast, cause}")]
pub struct Sequel {
    pub event: EventId,
    pub tick: Tick,
    pub cast: BTreeMap<RoleId, DwellerId>,
    pub cause: Option<Number>,
}

/// An answer whose lasting effect is in force.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an echo: {event, answer, until}")]
pub struct Echo {
    pub event: EventId,
    pub answer: AnswerId,
    pub until: Option<Tick>,
}

impl Echo {
    pub(crate) fn lasting<'a>(&self, catalogue: &'a Catalogue) -> Option<&'a Lasting> {
        catalogue.events.get(&self.event)?.answers.get(&self.answer)?.outcome.lasting.as_ref()
    }
}

impl Vault {
    pub fn question(&self) -> Option<(&OpenDecision, &Decision)> {
        let question = self.campaign.story.question.as_ref()?;
        Some((question, self.catalogue.events.get(&question.event)?))
    }

    /// A template, with the names of this vault and this cast in it.
    pub fn narrate(&self, text: &Text, cast: &Cast) -> Text {
        let vault = |role: &str| (role == template::VAULT).then_some((&self.name, Sex::Male));
        text.filled(|role| cast.get(role).map(|actor| (&actor.name, actor.sex)).or(vault(role)))
    }

    /// What the open question remembers of earlier answers.
    pub fn recollection(&self) -> Option<Text> {
        let (question, dilemma) = self.question()?;
        let holds =
            |key: &str| key.split_once('.').is_some_and(|key| self.was_answered(key.0, key.1));
        let (_, text) = dilemma.recalls.iter().find(|(key, _)| holds(key))?;
        Some(self.narrate(text, &question.cast))
    }

    pub(super) fn was_answered(&self, event: &str, answer: &str) -> bool {
        self.campaign.story.answers.get(event).is_some_and(|given| given.0.as_str() == answer)
    }

    /// What the amounts of events and deals are multiplied by in a vault of this size, in percent.
    pub(super) fn scale(&self) -> i64 {
        let rules = &self.catalogue.campaign.decisions;
        // In steps, so that the figures are round and don't change with every birth.
        let scale = self.dwellers.len() as i64 * 10 / *rules.usual_population * 10;
        scale.min(*rules.scale[1]).max(*rules.scale[0])
    }

    pub(super) fn end_echoes(&mut self) {
        let is_over = |echo: &mut Echo| echo.until.is_some_and(|until| *until <= self.tick);
        if self.campaign.story.echoes.extract_if(.., is_over).count() > 0 {
            self.survey();
        }
    }

    pub(super) fn tell_story(&mut self) {
        let tick = self.tick;
        let rules = &self.catalogue.campaign.decisions;
        if let Some((question, dilemma)) = self.question() {
            if *question.expires <= tick
                && let Some(last) = dilemma.answers.keys().last().cloned()
            {
                self.answer(&last, true);
            }
        } else if tick >= *self.campaign.story.next
            && self.date().day >= *rules.first_day
            && self.dwellers.len() as i64 >= *rules.least_dwellers
            && self.incident().is_none()
        {
            self.ask();
        }
    }

    fn may_come(&self, id: &EventId, dilemma: &Decision) -> bool {
        let rest = *self.catalogue.campaign.decisions.repeat_days * self.rules().time.day();
        let last = self.campaign.story.answers.get(id);
        last.is_none_or(|(_, tick)| dilemma.repeats && **tick + rest <= self.tick)
            && self.holds(&dilemma.when)
    }

    /// An urgent event goes first, then a sequel that is due, and then one by lot.
    fn ask(&mut self) {
        let catalogue = self.catalogue.clone();
        let open =
            catalogue.events.iter().filter(|(id, one)| !one.follows && self.may_come(id, one));
        let mut open: Vec<_> = open.map(|(id, one)| (id, *one.weight)).collect();
        for &(id, _) in open.iter().filter(|(_, weight)| *weight >= Decision::URGENT) {
            if self.put(id, &BTreeMap::new(), None) {
                return;
            }
        }
        let is_due = |vault: &Self, sequel: &Sequel| {
            let is_away = |id: &DwellerId| vault.dweller(*id).is_some_and(Dweller::is_away);
            *sequel.tick <= vault.tick
                && !sequel.cast.values().any(is_away)
                && vault.may_come(&sequel.event, &catalogue.events[&sequel.event])
        };
        while let Some(at) = self.campaign.story.sequels.iter().position(|one| is_due(self, one)) {
            let Sequel { event, cast, cause, .. } = self.campaign.story.sequels.remove(at);
            if self.put(&event, &cast, cause) {
                return;
            }
        }
        while let Some(id) = self.dice.weigh(open.iter().copied()) {
            if self.put(id, &BTreeMap::new(), None) {
                return;
            }
            open.retain(|other| other.0 != id);
        }
    }

    /// Tells whether the vault has the people for it.
    fn put(
        &mut self,
        id: &EventId,
        old: &BTreeMap<RoleId, DwellerId>,
        cause: Option<Number>,
    ) -> bool {
        let catalogue = self.catalogue.clone();
        let Some((cast, strangers)) = self.cast(&catalogue.events[id], old) else { return false };
        self.campaign.story.question = Some(OpenDecision {
            event: id.clone(),
            cast,
            strangers,
            scale: Int::clamped(self.scale()),
            expires: self.on_the_hour(*catalogue.campaign.decisions.patience_hours),
            cause,
        });
        // It may have come because of a new room.
        self.undo.forget();
        self.tell(Event::Asked { event: id.clone() });
        true
    }

    pub(super) fn answer_bill(&self, id: &AnswerId) -> Result<Bill, Refusal> {
        let (question, dilemma) = self.question().ok_or(Refusal::NoQuestion)?;
        let answer = dilemma.answers.get(id).ok_or(Refusal::NoQuestion)?;
        self.holds(&answer.when)
            .then(|| bill(&answer.price, *question.scale))
            .ok_or(Refusal::NotReady)
    }

    pub(super) fn answer(&mut self, id: &AnswerId, by_default: bool) {
        let Some(question) = self.campaign.story.question.take() else { return };
        let OpenDecision { event, cast, strangers, scale, cause, .. } = question;
        // It may have needed a new room, or taken less from stores that were demolished.
        self.undo.forget();
        let catalogue = self.catalogue.clone();
        let answer = &catalogue.events[&event].answers[id];
        let (event_id, answer_id) = (event.clone(), id.clone());
        let what = What::Decision {
            event: event_id,
            answer: answer_id,
            cast: cast.clone(),
            scale,
            by_default,
        };
        let entry = self.record(what, cause);
        self.tell(Event::Answered { entry: *entry, by_default });

        let in_days = |days: i64| self.deadline_in(days * crate::clock::HOURS);
        let sequel = |then: &crate::data::Then| Sequel {
            event: then.event.clone(),
            tick: in_days(*then.days),
            cast: cast.iter().map(|(role, actor)| (role.clone(), actor.id)).collect(),
            cause: Some(entry),
        };
        let sequels: Vec<_> = answer.then.iter().map(sequel).collect();
        let until =
            answer.outcome.lasting.as_ref().map(|lasting| lasting.days.map(|days| in_days(*days)));
        let [least, most] = catalogue.campaign.decisions.gap_hours;
        let gap = self.dice.between(*least, *most);
        let (now, next) = (self.on_the_hour(0), self.on_the_hour(gap));

        let story = &mut self.campaign.story;
        story.next = next;
        story.sequels.extend(sequels);
        story.echoes.extend(until.map(|until| Echo {
            event: event.clone(),
            answer: id.clone(),
            until,
        }));
        story.answers.insert(event, (id.clone(), now));
        for (role, fate) in &answer.outcome.cast {
            if let Some(actor) = cast.get(role) {
                self.befall(actor.id, fate, &strangers);
            }
        }
        self.bring_about(&answer.outcome, *scale, entry);
    }
}
