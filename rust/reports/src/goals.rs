//! The objectives and the ending.

use gworld_vault::data::{Deed, EndingId, Measure, ObjectiveId, When};
use gworld_vault::{Bill, Cast, Date, Death, Legacy, Map, Text, Vault};
use serde::Serialize;

/// How far an objective has come.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GoalReport {
    pub progress: i64,
    /// The progress at which it is met.
    pub count: i64,
    /// What its reward would add to the stocks now.
    pub stocks: Bill,
}

/// A condition on one measure of the vault, such as `population` or `stock.food`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NeedReport {
    pub measure: Measure,
    pub least: i64,
    pub most: Option<i64>,
    /// Where the measure stands now.
    pub value: i64,
    pub is_met: bool,
}

/// The story of a vault that has won, with its figures as they were at the win.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EndingReport {
    pub id: Option<EndingId>,
    pub name: Text,
    pub text: Text,
    pub date: Date,
    /// What came of the player's answers.
    pub epilogues: Vec<Text>,
    /// Those who mattered, and what the vault became under its laws.
    pub legacy: Legacy,
    /// The names of the founders who lived to see it.
    pub founders: Vec<Text>,
    pub deaths: Vec<Death>,
    /// How often each deed was done.
    pub deeds: Map<Deed, i64>,
    /// How many decisions were made.
    pub decisions: i64,
    pub population: i64,
    /// How many discoveries were made.
    pub discoveries: i64,
}

pub fn goals(vault: &Vault) -> Map<ObjectiveId, GoalReport> {
    let goals = vault.goals().current().iter().map(|goal| {
        let objective = &vault.catalogue().objectives[&goal.objective];
        let scale = vault.world().reward_scale(objective, vault.dwellers().len());
        let (count, stocks) = (*objective.count, objective.reward.gains(scale));
        (goal.objective.clone(), GoalReport { progress: vault.progress(goal), count, stocks })
    });
    goals.collect()
}

/// A scenario's own terms. A list is empty if the scenario has no such conditions.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TermsReport {
    /// The vault wins once all of these are met.
    pub win: Vec<NeedReport>,
    /// It is lost once all of these are.
    pub lose: Vec<NeedReport>,
}

pub fn terms(vault: &Vault) -> TermsReport {
    let scenario = vault.world().scenario();
    let list = |when: &Option<When>| when.iter().flat_map(|when| needs(vault, when)).collect();
    TermsReport { win: list(&scenario.win), lose: list(&scenario.lose) }
}

pub fn ending(vault: &Vault) -> Option<EndingReport> {
    let project = &vault.project();
    let (ending, victory) =
        (&vault.catalogue().campaign.endings[project.ending()?], project.victory()?);
    let deeds = Deed::ALL.map(|deed| (deed, victory.deeds.get(&deed).map_or(0, |count| **count)));
    Some(EndingReport {
        id: project.ending().cloned(),
        name: ending.name.clone(),
        text: vault.story().narrate(&ending.text, &Cast::new()),
        date: vault.rules().time.date(vault.journal().won_at().unwrap_or(vault.tick())),
        epilogues: vault.story().epilogues(),
        legacy: victory.legacy.clone(),
        founders: victory.founders.clone(),
        deaths: victory.deaths.clone(),
        deeds: Map::from_iter(deeds),
        decisions: *victory.decisions,
        population: *victory.population,
        discoveries: *victory.discoveries,
    })
}

pub(crate) fn needs(vault: &Vault, when: &When) -> Vec<NeedReport> {
    let needs = when.0.iter().map(|(measure, bounds)| {
        let value = vault.measure(measure);
        NeedReport {
            measure: measure.clone(),
            least: bounds.least(),
            most: bounds.most(),
            value,
            is_met: bounds.contain(value),
        }
    });
    needs.collect()
}
