//! The objectives, the great project and the ending.

use gworld_vault::data::{Deed, EndingId, Measure, ObjectiveId, When};
use gworld_vault::{Bill, Cast, Date, Death, ResourceId, Text, Vault};
use indexmap::IndexMap;
use serde::Serialize;

/// How far an objective has come.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GoalReport {
    pub progress: i64,
    /// The progress at which it is met.
    pub count: i64,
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

/// The great project, and the endings that it can bring.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ProjectReport {
    /// How many stages stand.
    pub built: i64,
    /// How many loads are in the next stage.
    pub loads: i64,
    /// Until the load that is going up is in place.
    pub hours_to_load: Option<f64>,
    /// Loads go up without a command.
    pub is_automatic: bool,
    /// The resource that automatic delivery is waiting for.
    pub waits_for: Option<ResourceId>,
    pub stages: Vec<StageReport>,
    /// The conditions of each ending.
    pub endings: IndexMap<EndingId, Vec<NeedReport>>,
    /// The ending that a win would bring now.
    pub likely_ending: Option<EndingId>,
    /// The ending that the vault has won.
    pub ending: Option<EndingId>,
    /// The day on which the long winter begins.
    pub long_winter: Option<i64>,
}

/// One stage of the great project.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StageReport {
    /// The price of one load.
    pub price: Bill,
    pub needs: Vec<NeedReport>,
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
    /// The names of the founders who lived to see it.
    pub founders: Vec<Text>,
    pub deaths: Vec<Death>,
    /// How often each deed was done.
    pub deeds: IndexMap<Deed, i64>,
    /// How many decisions were made.
    pub decisions: i64,
    pub population: i64,
    /// How many discoveries were made.
    pub discoveries: i64,
}

pub fn goals(vault: &Vault) -> IndexMap<ObjectiveId, GoalReport> {
    let goals = vault.goals().current().iter().map(|goal| {
        let count = *vault.catalogue().objectives[&goal.objective].count;
        (goal.objective.clone(), GoalReport { progress: vault.progress(goal), count })
    });
    goals.collect()
}

pub fn project(vault: &Vault) -> ProjectReport {
    let (rules, project) = (&vault.catalogue().campaign, &vault.project());
    let stages = (rules.project.stages.iter()).map(|one| StageReport {
        price: gworld_vault::Project::load_price(one, vault.world()),
        needs: needs(vault, &one.when),
    });
    let endings = rules.endings.iter().map(|(id, one)| (id.clone(), needs(vault, &one.when)));
    ProjectReport {
        built: project.built(),
        loads: project.loads(),
        hours_to_load: project.arrives().map(|tick| vault.world().hours_until(tick)),
        is_automatic: project.is_automatic(),
        waits_for: project.is_automatic().then(|| vault.delivery_waits_for().cloned()).flatten(),
        stages: stages.collect(),
        endings: endings.collect(),
        likely_ending: vault.likely_ending().cloned(),
        ending: project.ending().cloned(),
        long_winter: vault.weather().long_winter(),
    }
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
        founders: victory.founders.clone(),
        deaths: victory.deaths.clone(),
        deeds: deeds.into(),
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
