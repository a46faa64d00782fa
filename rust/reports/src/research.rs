//! The laboratories and the workshops.

use gworld_vault::data::{DiscoveryId, ItemId};
use gworld_vault::{Amount, Map, Sum, Vault};
use serde::Serialize;

use crate::advice::needed_by_project;

/// What is known, and what is being researched.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ResearchReport {
    /// The points that have gathered. They gather with or without a subject.
    pub points: Amount,
    /// The discovery that is being researched.
    pub subject: Option<DiscoveryId>,
    pub known: Vec<DiscoveryId>,
    /// Those that can no longer be researched, because a rival of theirs or of one that they need is known.
    pub ruled_out: Vec<DiscoveryId>,
    /// Those that the rest of the great project asks for, and all that lead to them.
    pub needed: Vec<DiscoveryId>,
    /// The decrees that are switched on.
    pub decrees: Vec<DiscoveryId>,
    /// The points made in a day.
    pub rate: Sum,
}

/// What is being made, and what has been.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WorkshopReport {
    pub queue: Vec<ItemId>,
    /// The work that has been done on the first item of the queue.
    pub work: Amount,
    /// The work done in a day.
    pub rate: Sum,
    pub items: Map<ItemId, ItemCountReport>,
}

/// How many of one item the vault has.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ItemCountReport {
    /// Those that nobody has on.
    pub spare: i64,
    /// Those that somebody has on.
    pub worn: usize,
}

pub fn research(vault: &Vault) -> ResearchReport {
    let research = &vault.research();
    ResearchReport {
        points: research.points(),
        subject: research.subject().cloned(),
        known: research.known().iter().cloned().collect(),
        ruled_out: research.ruled_out(vault.catalogue()).into_iter().cloned().collect(),
        needed: needed_by_project(vault, usize::MAX).into_iter().cloned().collect(),
        decrees: research.decrees().iter().cloned().collect(),
        rate: vault.production().explain_research(),
    }
}

pub fn workshop(vault: &Vault) -> WorkshopReport {
    let workshop = &vault.workshop();
    let count = |id| ItemCountReport { spare: workshop.spares(id), worn: vault.people().worn(id) };
    WorkshopReport {
        queue: workshop.queue().to_vec(),
        work: workshop.work(),
        rate: vault.production().explain_crafting(),
        items: vault.catalogue().items.keys().map(|id| (id.clone(), count(id))).collect(),
    }
}
