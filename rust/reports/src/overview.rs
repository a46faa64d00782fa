//! The vault as a whole: its name, its date, its alerts and its past.

use gworld_vault::data::{Dials, DifficultyId, FieldId, ScenarioId, WorldTraitId};
use gworld_vault::{Alert, Date, Death, History, Map, Setup, Text, Vault, VaultId};
use serde::Serialize;

use crate::ByResource;
use crate::laws::{DemandReport, demand};

/// What a vault was founded with.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AboutReport {
    /// Tells this vault's autosaves from those of any other.
    pub id: VaultId,
    pub name: Text,
    pub scenario: ScenarioId,
    /// The seed in decimal digits, since it may not fit a script's integer.
    pub seed: String,
    pub difficulty: Option<DifficultyId>,
    /// How hard each part of the game is, in percent.
    pub dials: Dials,
    /// They are the player's own, and not the difficulty's.
    pub has_own_dials: bool,
    pub world_traits: Vec<WorldTraitId>,
    /// `VaultGrid.start_from_code` founds the same game from it.
    pub code: String,
    /// Building costs nothing, and every kind of room is unlocked.
    pub is_free: bool,
}

/// What a vault has lost, for the screen of defeat.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TollReport {
    /// The largest population that it has had.
    pub peak: i64,
    /// How many died for lack of each resource.
    pub deaths: ByResource<i64>,
    /// How many died of each trouble that a field brings, such as cold or heat.
    pub exposure: Vec<ExposureReport>,
    /// How many died of illness.
    pub illness: usize,
    /// How many died in incidents.
    pub fallen: usize,
    /// How many died on expeditions.
    pub in_ruins: usize,
    /// When the rations first fell short, for each need that is still unmet.
    pub ran_out: ByResource<MomentReport>,
    /// The player's rule has been ended by the dwellers, who are still alive.
    pub is_deposed: bool,
    /// The scenario's `lose` has come true.
    pub has_failed: bool,
    /// The demand that was open at the end.
    pub demand: Option<DemandReport>,
}

/// The deaths from too little of a field, or from too much of it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ExposureReport {
    pub field: FieldId,
    pub is_too_high: bool,
    pub deaths: i64,
}

/// A moment in the game's time.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MomentReport {
    /// Ticks since the founding.
    pub tick: i64,
    pub date: Date,
}

pub fn about(vault: &Vault) -> AboutReport {
    let setup = Setup::of(vault.world());
    AboutReport {
        dials: vault.world().dials(),
        has_own_dials: setup.dials.is_some(),
        code: setup.code(vault.all_data()),
        world_traits: setup.traits,
        id: vault.id(),
        name: vault.name().clone(),
        scenario: vault.world().scenario_id(),
        seed: vault.seed().to_string(),
        difficulty: Some(vault.world().difficulty_id().clone()),
        is_free: vault.world().scenario().free,
    }
}

pub fn date(vault: &Vault) -> Date {
    vault.date()
}

pub fn alerts(vault: &Vault) -> Vec<Alert> {
    gworld_vault::alerts(vault)
}

pub fn history(vault: &Vault) -> &History {
    vault.history()
}

pub fn toll(vault: &Vault) -> TollReport {
    let history = vault.history();
    let mut deaths = ByResource::default();
    for need in history.deaths().iter().filter_map(|death| death.lacked.clone()) {
        *deaths.entry(need).or_default() += 1;
    }
    let mut exposure = Map::<_, i64>::default();
    for cause in
        history.deaths().iter().filter_map(|one| Some((one.field.clone()?, one.is_too_high)))
    {
        *exposure.entry(cause).or_default() += 1;
    }
    let report = |((field, is_too_high), deaths)| ExposureReport { field, is_too_high, deaths };
    let count = |is_so: fn(&&Death) -> bool| history.deaths().iter().filter(is_so).count();
    let moment = |tick| MomentReport { tick, date: vault.rules().time.date(tick) };
    TollReport {
        peak: history.peak(),
        is_deposed: vault.discontent().is_deposed(),
        has_failed: vault.goals().has_failed(),
        demand: demand(vault),
        deaths,
        exposure: exposure.into_iter().map(report).collect(),
        illness: count(|one| {
            one.lacked.is_none()
                && one.field.is_none()
                && one.incident.is_none()
                && one.location.is_none()
        }),
        fallen: count(|one| one.incident.is_some()),
        in_ruins: count(|one| one.location.is_some()),
        ran_out: history.ran_out().iter().map(|(id, tick)| (id.clone(), moment(**tick))).collect(),
    }
}
