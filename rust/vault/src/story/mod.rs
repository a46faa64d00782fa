//! Decisions: when one is put to the player, and what an answer sets going.

mod answering;
mod asking;
mod casting;
mod saved;

use std::collections::BTreeMap;

use gworld_basics::whole::{Int, Tick};
use serde::{Deserialize, Serialize};

use crate::data::{Catalogue, Decision, Number, Sex, Text, template};
use crate::id::{AnswerId, DwellerId, EventId, RoleId};
use crate::journal::{Cast, Entry, Journal, What};
use crate::modifiers::{Modifiers, Source};
use crate::outbox::Outbox;
use crate::people::Dweller;
use crate::world::World;

pub(crate) use saved::SavedStory;

#[derive(Debug, Clone, Default)]
pub(crate) struct Story {
    open: Option<OpenDecision>,
    /// No decision is asked before this.
    next: Tick,
    /// The last answer to each decision, and when it was given.
    answers: BTreeMap<EventId, (AnswerId, Tick)>,
    sequels: Vec<Sequel>,
    lasting: Vec<LastingAnswer>,
}

/// A decision that is waiting for its answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a question: {event, cast, strangers, scale, expires, cause}")]
pub struct OpenDecision {
    pub event: EventId,
    pub cast: Cast,
    /// Those of the cast who don't live here.
    pub strangers: Vec<Dweller>,
    /// Its amounts, as a percentage of the data's.
    pub scale: Int<0, 1000>,
    /// When its last answer is taken, unless the player has given one.
    pub expires: Tick,
    /// The entry of the journal that led to it.
    pub cause: Option<Number>,
}

/// A decision that an earlier one has set going, about the same people.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a sequel: {event, tick, cast, cause}")]
struct Sequel {
    event: EventId,
    tick: Tick,
    cast: BTreeMap<RoleId, DwellerId>,
    cause: Option<Number>,
}

/// An answer whose lasting effect is in force.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an echo: {event, answer, until}")]
struct LastingAnswer {
    event: EventId,
    answer: AnswerId,
    until: Option<Tick>,
}

impl Story {
    pub fn open(&self) -> Option<&OpenDecision> {
        self.open.as_ref()
    }

    pub fn was_answered(&self, event: &str, answer: &str) -> bool {
        self.answers.get(event).is_some_and(|given| given.0.as_str() == answer)
    }

    /// The tick of each decision's last answer.
    pub fn answer_ticks(&self) -> impl Iterator<Item = i64> {
        self.answers.values().map(|(_, tick)| **tick)
    }

    pub fn fill(&self, modifiers: &mut Modifiers, world: &World) {
        for LastingAnswer { event, answer, until } in &self.lasting {
            if let Some(lasting) = &world.catalogue.events[event].answers[answer].outcome.lasting {
                modifiers.add(Source::Decision, &lasting.name, &lasting.perks, *until);
            }
        }
    }

    pub fn end_lasting_effects(&mut self, world: &World, out: &mut Outbox) {
        let is_over = |one: &mut LastingAnswer| one.until.is_some_and(|until| *until <= world.tick);
        out.dirty.modifiers |= self.lasting.extract_if(.., is_over).count() > 0;
    }
}

/// The story together with what its texts are filled from, read-only.
#[derive(Clone, Copy)]
pub struct StoryView<'a> {
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) vault_name: &'a Text,
    pub(crate) journal: &'a Journal,
    pub(crate) story: &'a Story,
}

impl<'a> StoryView<'a> {
    /// The decision that is waiting for its answer, and its entry in the data.
    pub fn open(self) -> Option<(&'a OpenDecision, &'a Decision)> {
        self.story.open().map(|open| (open, &self.catalogue.events[&open.event]))
    }

    /// The last answer to each decision, and when it was given.
    pub fn answers(self) -> &'a BTreeMap<EventId, (AnswerId, Tick)> {
        &self.story.answers
    }

    /// A template, with the names of this vault and this cast in it.
    pub fn narrate(self, text: &Text, cast: &Cast) -> Text {
        let vault = |role: &str| (role == template::VAULT).then_some((self.vault_name, Sex::Male));
        text.filled(|role| cast.get(role).map(|actor| (&actor.name, actor.sex)).or(vault(role)))
    }

    /// What the open decision remembers of earlier answers.
    pub fn recollection(self) -> Option<Text> {
        let (open, decision) = self.open()?;
        let holds = |key: &str| {
            key.split_once('.').is_some_and(|key| self.story.was_answered(key.0, key.1))
        };
        let (_, text) = decision.recalls.iter().find(|(key, _)| holds(key))?;
        Some(self.narrate(text, &open.cast))
    }

    /// What the ending says of the decisions that were made before it, in their order.
    pub fn epilogues(self) -> Vec<Text> {
        let before = self
            .journal
            .entries()
            .iter()
            .take_while(|one| !matches!(one.what, What::Ending { .. }));
        let epilogue = |entry: &Entry| {
            let What::Decision { event, answer, cast, .. } = &entry.what else { return None };
            Some(
                self.narrate(self.catalogue.events[event].answers[answer].epilogue.as_ref()?, cast),
            )
        };
        before.filter_map(epilogue).collect()
    }
}
