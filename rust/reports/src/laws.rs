//! The charter, and the dwellers' discontent.

use gworld_vault::data::{DemandId, LawId, LawSet, MatterId};
use gworld_vault::{Amount, Cast, Discontent, DwellerId, Map, Sides, Text, Vault};
use serde::Serialize;

use crate::goals::{NeedReport, needs};

/// The laws, and how the vault takes its rule.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CharterReport {
    /// What must hold before a law on each matter can be passed.
    pub matters: Map<MatterId, Vec<NeedReport>>,
    pub laws: Map<LawId, LawReport>,
    /// From 0 to 100, at which a demand is made.
    pub discontent: Amount,
    /// What discontent gains in a day, or below zero loses.
    pub trend: Amount,
    pub demand: Option<DemandReport>,
}

/// One law of the charter.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LawReport {
    pub is_in_force: bool,
    /// Until it comes into force or, if it is in force, until its repeal.
    pub hours_to_change: Option<f64>,
    /// The dwellers who are for it.
    pub supporters: Vec<DwellerId>,
    /// The dwellers who are against it.
    pub opponents: Vec<DwellerId>,
}

/// What the dwellers demand.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DemandReport {
    pub id: DemandId,
    pub name: Text,
    pub text: Text,
    /// What would meet it.
    pub needs: Vec<NeedReport>,
    pub hours_left: f64,
    /// Missing this deadline ends the player's rule.
    pub is_last: bool,
}

pub fn charter(vault: &Vault) -> CharterReport {
    let (catalogue, charter) = (vault.catalogue(), &vault.catalogue().charter);
    let law = |id: &LawId| {
        let motion = vault.laws().motion().filter(|motion| motion.law == *id);
        let side = |of: fn(Sides) -> LawSet| {
            let own = vault
                .dwellers()
                .iter()
                .filter(|one| of(one.sides).laws(catalogue).any(|law| law.0 == id));
            own.map(|one| one.id).collect()
        };
        LawReport {
            is_in_force: vault.laws().has(id),
            hours_to_change: motion.map(|motion| vault.world().hours_until(*motion.until)),
            supporters: side(|sides| sides.favours),
            opponents: side(|sides| sides.opposes),
        }
    };
    CharterReport {
        matters: charter
            .matters
            .iter()
            .map(|(id, one)| (id.clone(), needs(vault, &one.when)))
            .collect(),
        laws: charter.laws.keys().map(|id| (id.clone(), law(id))).collect(),
        discontent: vault.discontent().level(),
        trend: Discontent::trend(vault.people()),
        demand: demand(vault),
    }
}

/// The ids of the laws that are in force.
pub fn laws(vault: &Vault) -> Vec<LawId> {
    vault.laws().in_force(vault.catalogue()).map(|(id, _)| id.clone()).collect()
}

pub(crate) fn demand(vault: &Vault) -> Option<DemandReport> {
    let (open, charter) = (vault.discontent().demand()?, &vault.catalogue().charter);
    let demand = &charter.demands[&open.id];
    Some(DemandReport {
        id: open.id.clone(),
        name: demand.name.clone(),
        text: vault.story().narrate(&demand.text, &Cast::new()),
        needs: needs(vault, &demand.met),
        hours_left: vault.world().hours_until(*open.until),
        is_last: !vault.is_won() && vault.discontent().misses() + 1 >= *charter.rules.misses,
    })
}
