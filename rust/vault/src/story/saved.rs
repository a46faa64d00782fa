//! The story as a save holds it.

use std::collections::BTreeMap;

use gworld_basics::whole::Tick;
use serde::{Deserialize, Serialize};

use super::{LastingAnswer, Sequel};
use super::{OpenDecision, Story};
use crate::data::Catalogue;
use crate::flaw::{Flaw, check_rule, each, inside};
use crate::grid::Layout;
use crate::id::{AnswerId, EventId};
use crate::journal::{Entry, check_cast};
use crate::people::{Dweller, People};
use crate::set_aside::Filter;

/// The format keeps the journal's entries here, although they belong to the journal.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a story: {question, next, answers, sequels, echoes, journal}")]
pub(crate) struct SavedStory {
    question: Option<OpenDecision>,
    next: Tick,
    answers: BTreeMap<EventId, (AnswerId, Tick)>,
    sequels: Vec<Sequel>,
    echoes: Vec<LastingAnswer>,
    pub journal: Vec<Entry>,
}

impl Story {
    pub fn save(&self, journal: Vec<Entry>) -> SavedStory {
        let Self { open: question, next, answers, sequels, lasting: echoes } = self.clone();
        SavedStory { question, next, answers, sequels, echoes, journal }
    }

    pub fn restore(
        saved: &SavedStory,
        catalogue: &Catalogue,
        layout: Layout,
        people: &mut People,
    ) -> Result<Self, Flaw> {
        let mut open = saved.question.clone();
        inside(
            "question",
            open.iter_mut().try_for_each(|open| restore_open(open, catalogue, layout, people)),
        )?;
        each("sequels", &saved.sequels, |one| {
            catalogue.known_events().id("event", &one.event).map(drop)
        })?;
        each("echoes", &saved.echoes, |one| {
            catalogue.check_answer("event", &one.event, &one.answer)
        })?;
        check_rule("echoes", saved.echoes.len() <= 1000, "there are more than 1,000")?;
        each("journal", &saved.journal, |entry| inside("what", entry.what.check(catalogue)))?;
        let (answers, sequels, lasting) =
            (saved.answers.clone(), saved.sequels.clone(), saved.echoes.clone());
        Ok(Self { open, next: saved.next, answers, sequels, lasting })
    }
}

fn restore_open(
    open: &mut OpenDecision,
    catalogue: &Catalogue,
    layout: Layout,
    people: &mut People,
) -> Result<(), Flaw> {
    catalogue.known_events().id("event", &open.event)?;
    check_cast(&open.cast)?;
    let mut strangers = open.strangers.iter_mut().enumerate();
    inside(
        "strangers",
        strangers.try_for_each(|(index, one)| {
            inside(index, people.restore_stranger(one, catalogue, layout))
        }),
    )
}

impl SavedStory {
    pub fn strangers_mut(&mut self) -> impl Iterator<Item = &mut Dweller> {
        self.question.iter_mut().flat_map(|open| &mut open.strangers)
    }

    pub fn fit_to(&mut self, filter: &mut Filter) {
        let data = filter.catalogue;
        self.question.take_if(|open| !filter.has(data.known_events(), &open.event, 0));
        self.sequels.retain(|sequel| filter.has(data.known_events(), &sequel.event, 0));
        self.echoes.retain(|one| filter.has_answer(&one.event, &one.answer));
        self.journal.retain_mut(|entry| entry.what.fit_to(filter));
    }
}
