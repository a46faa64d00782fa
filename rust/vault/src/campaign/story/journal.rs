//! What has happened, and what led to it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Cast;
use crate::campaign::Number;
use crate::data::{AnswerId, DiscoveryId, EndingId, EventId, FactionId, IncidentId, ObjectiveId};
use crate::whole::{Int, Tick};
use crate::{Death, Report, ResourceId, Stance, Text, Vault, Verdict};

/// So that an endless game's save stops growing. What the ending is told from is never dropped.
const MOST_ENTRIES: usize = 400;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an entry: {number, tick, cause, what}")]
pub struct Entry {
    pub number: Number,
    pub tick: Tick,
    /// The number of the entry that led to it.
    pub cause: Option<Number>,
    pub what: What,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum What {
    Decision {
        event: EventId,
        answer: AnswerId,
        cast: Cast,
        scale: Int<0, 1000>,
        by_default: bool,
    },
    Incident {
        kind: IncidentId,
        faction: Option<FactionId>,
        verdict: Verdict,
        rooms: Number,
        losses: BTreeMap<ResourceId, Number>,
    },
    Stance {
        faction: FactionId,
        stance: Stance,
    },
    Death(Death),
    Expedition(Report),
    Discovery {
        discovery: DiscoveryId,
    },
    Objective {
        objective: ObjectiveId,
    },
    Stage {
        stage: Number,
    },
    Ending {
        ending: EndingId,
    },
}

impl Vault {
    /// The oldest first.
    pub fn journal(&self) -> &[Entry] {
        &self.campaign.story.journal
    }

    /// Gives the entry's number.
    pub(crate) fn record(&mut self, what: What, cause: Option<Number>) -> Number {
        let is_passing = |entry: &Entry| match &entry.what {
            What::Decision { event, .. } => self.catalogue.events[event].repeats,
            What::Ending { .. } => false,
            _ => true,
        };
        let number = Number::clamped(self.journal().last().map_or(1, |last| *last.number + 1));
        let oldest = self.journal().iter().position(is_passing);
        let journal = &mut self.campaign.story.journal;
        if let Some(oldest) = oldest.filter(|_| journal.len() >= MOST_ENTRIES) {
            journal.remove(oldest);
        }
        journal.push(Entry { number, tick: Tick::clamped(self.tick), cause, what });
        number
    }

    /// The decision that last turned a faction against the vault.
    pub(crate) fn cause_of_enmity(&self, id: &FactionId) -> Option<Number> {
        let turned = |entry: &&Entry| matches!(&entry.what, What::Stance { faction, stance: Stance::Hostile } if faction == id);
        self.journal().iter().rfind(turned)?.cause
    }

    /// What the ending says of the decisions that were made before it, in their order.
    pub fn epilogues(&self) -> Vec<Text> {
        let before =
            self.journal().iter().take_while(|one| !matches!(one.what, What::Ending { .. }));
        let epilogue = |entry: &Entry| {
            let What::Decision { event, answer, cast, .. } = &entry.what else { return None };
            Some(
                self.narrate(self.catalogue.events[event].answers[answer].epilogue.as_ref()?, cast),
            )
        };
        before.filter_map(epilogue).collect()
    }
}
