//! The decision that waits for an answer, and the journal.

use gworld_vault::data::{
    ActId, Answer, AnswerId, Consequences, DemandId, DiscoveryId, EndingId, EventId, FactionId,
    IncidentId, LawId, LocationId, ObjectiveId,
};
use gworld_vault::{
    Actor, Bill, Cast, Date, Death, Entry, ExpeditionReport, Map, Stance, Text, Vault, Verdict,
    What,
};
use serde::Serialize;

use crate::goals::{NeedReport, needs};

/// The decision that waits for an answer, with the names filled into its texts.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DecisionReport {
    /// Its id in `events.json`.
    pub event: EventId,
    pub title: Text,
    /// A sentence about an earlier answer, which goes before the text.
    pub recollection: Option<Text>,
    pub text: Text,
    pub picture: Option<String>,
    pub faction: Option<FactionId>,
    /// The person in each role.
    pub cast: Cast,
    /// The number of the journal's entry that led to it.
    pub cause: Option<i64>,
    /// Until the last answer is taken by default.
    pub hours_left: f64,
    pub answers: Map<AnswerId, OpenAnswerReport>,
}

/// An answer to a decision, with its amounts scaled to the vault's size.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AnswerReport {
    pub text: Text,
    pub price: Bill,
    #[cfg_attr(feature = "schema", schemars(with = "Consequences"))]
    outcome: ScaledOutcome,
    /// Another decision will follow from it.
    pub has_sequel: bool,
}

/// An answer that has yet to be chosen.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("extends" = "AnswerReport")))]
pub struct OpenAnswerReport {
    #[serde(flatten)]
    pub answer: AnswerReport,
    /// What must hold for it to be chosen.
    pub needs: Vec<NeedReport>,
}

/// Scaled stocks can exceed the bounds of `Consequences::stocks`, so they are written over that field.
#[derive(Debug, Clone, PartialEq, Serialize)]
struct ScaledOutcome {
    #[serde(flatten)]
    unscaled: Consequences,
    stocks: Bill,
}

/// One entry of the journal.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct JournalEntryReport {
    pub number: i64,
    pub date: Date,
    /// The number of the entry that led to it.
    pub cause: Option<i64>,
    #[serde(flatten)]
    pub details: EntryDetails,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EntryDetails {
    /// A decision was answered.
    Decision {
        event: EventId,
        answer: AnswerId,
        cast: Cast,
        /// Its amounts, as a percentage of the data's.
        scale: i64,
        /// The player gave no answer in time.
        by_default: bool,
        title: Text,
        text: Text,
        picture: Option<String>,
        chosen: Box<AnswerReport>,
        /// What the answer led to.
        result: Text,
    },
    /// An incident ended.
    Incident {
        kind: IncidentId,
        faction: Option<FactionId>,
        verdict: Verdict,
        /// How many rooms it reached.
        rooms: i64,
        /// What it took from the stores.
        losses: Bill,
    },
    /// A faction changed its stance.
    Stance { faction: FactionId, stance: Stance },
    /// A dweller died.
    Death(Death),
    /// A dweller left for good, or was sent away.
    Left(Actor),
    /// An expedition ended.
    Expedition(ExpeditionReport),
    /// A discovery was made.
    Discovery { discovery: DiscoveryId },
    /// An objective was met.
    Objective { objective: ObjectiveId },
    /// A stage of the great project was built.
    Stage { stage: i64 },
    /// The vault won.
    Ending { ending: EndingId },
    /// An act began.
    Act { act: ActId },
    /// A law came into force, or was repealed.
    Law { law: LawId, is_in_force: bool },
    /// A demand was met, or its deadline was missed.
    Demand { demand: DemandId, is_met: bool },
    /// The winter ended a faction.
    Fall { faction: FactionId },
}

pub fn question(vault: &Vault) -> Option<DecisionReport> {
    let (open, decision) = vault.story().open()?;
    let answers = decision.answers.iter().map(|(id, one)| {
        let answer = answer(vault, one, &open.cast, *open.scale);
        (id.clone(), OpenAnswerReport { answer, needs: needs(vault, &one.when) })
    });
    Some(DecisionReport {
        event: open.event.clone(),
        title: vault.story().narrate(&decision.title, &open.cast),
        recollection: vault.story().recollection(),
        text: vault.story().narrate(&decision.text, &open.cast),
        picture: decision.picture.clone(),
        faction: decision.faction.clone(),
        cast: open.cast.clone(),
        cause: open.cause.map(|number| *number),
        hours_left: vault.world().hours_until(*open.expires),
        answers: answers.collect(),
    })
}

pub fn journal(vault: &Vault) -> Vec<JournalEntryReport> {
    vault.journal().entries().iter().map(|entry| report(vault, entry)).collect()
}

pub fn entry(vault: &Vault, number: i64) -> Option<JournalEntryReport> {
    let entry = vault.journal().entries().iter().find(|entry| *entry.number == number)?;
    Some(report(vault, entry))
}

pub fn last_expedition(vault: &Vault, place: &LocationId) -> Option<JournalEntryReport> {
    let is_there =
        |one: &&Entry| matches!(&one.what, What::Expedition(it) if it.location == *place);
    vault.journal().entries().iter().rfind(is_there).map(|entry| report(vault, entry))
}

fn report(vault: &Vault, entry: &Entry) -> JournalEntryReport {
    JournalEntryReport {
        number: *entry.number,
        date: vault.rules().time.date(*entry.tick),
        cause: entry.cause.map(|number| *number),
        details: details(vault, entry.what.clone()),
    }
}

fn details(vault: &Vault, what: What) -> EntryDetails {
    match what {
        What::Decision { event, answer: id, cast, scale, by_default } => {
            let decision = &vault.catalogue().events[&event];
            let chosen = &decision.answers[&id];
            EntryDetails::Decision {
                title: vault.story().narrate(&decision.title, &cast),
                text: vault.story().narrate(&decision.text, &cast),
                picture: decision.picture.clone(),
                chosen: Box::new(answer(vault, chosen, &cast, *scale)),
                result: vault.story().narrate(&chosen.result, &cast),
                event,
                answer: id,
                cast,
                scale: *scale,
                by_default,
            }
        }
        What::Incident { kind, faction, verdict, rooms, losses } => {
            let losses = losses.into_iter().map(|(id, units)| (id, *units)).collect();
            EntryDetails::Incident { kind, faction, verdict, rooms: *rooms, losses }
        }
        What::Stance { faction, stance } => EntryDetails::Stance { faction, stance },
        What::Death(death) => EntryDetails::Death(death),
        What::Left(actor) => EntryDetails::Left(actor),
        What::Expedition(report) => EntryDetails::Expedition(report),
        What::Discovery { discovery } => EntryDetails::Discovery { discovery },
        What::Objective { objective } => EntryDetails::Objective { objective },
        What::Stage { stage } => EntryDetails::Stage { stage: *stage },
        What::Ending { ending } => EntryDetails::Ending { ending },
        What::Act { act } => EntryDetails::Act { act },
        What::Law { law, is_in_force } => EntryDetails::Law { law, is_in_force },
        What::Demand { demand, is_met } => EntryDetails::Demand { demand, is_met },
        What::Fall { faction } => EntryDetails::Fall { faction },
    }
}

fn answer(vault: &Vault, answer: &Answer, cast: &Cast, scale: i64) -> AnswerReport {
    let stocks = answer.outcome.gains(scale);
    AnswerReport {
        text: vault.story().narrate(&answer.text, cast),
        price: gworld_vault::bill(&answer.price, scale),
        outcome: ScaledOutcome { unscaled: answer.outcome.clone(), stocks },
        has_sequel: !answer.then.is_empty(),
    }
}
