//! The great project: its stages, their designs, and the finale.

use gworld_vault::data::{DesignId, EndingId, Stage};
use gworld_vault::{Amount, Bill, Map, Project, ResourceId, Sum, Vault};
use serde::Serialize;

use crate::goals::{NeedReport, needs};

/// The great project, and the endings that it can bring.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ProjectReport {
    /// How many stages stand.
    pub built: i64,
    /// How many loads are in the next stage.
    pub loads: i64,
    /// A load is going up.
    pub is_loading: bool,
    /// Until that load is in place. There is none while nobody hauls it.
    pub hours_to_load: Option<f64>,
    /// The hauling that is done in a day.
    pub hauling: Sum,
    /// There is one once every stage stands, until the switch is thrown.
    pub finale: Option<FinaleReport>,
    /// What charging will use in a day. It is known from the start, so that the player can prepare.
    pub charging_uses: Bill,
    /// Loads go up without a command.
    pub is_automatic: bool,
    /// The resource that automatic delivery is waiting for.
    pub waits_for: Option<ResourceId>,
    pub stages: Vec<StageReport>,
    /// The conditions of each ending.
    pub endings: Map<EndingId, Vec<NeedReport>>,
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
    /// Those of all its choices.
    pub designs: Map<DesignId, DesignReport>,
}

/// One design that a stage offers.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DesignReport {
    pub is_chosen: bool,
    /// It is paid once, on choosing.
    pub price: Bill,
    /// What it adds to each load.
    pub cost: Bill,
    pub needs: Vec<NeedReport>,
}

/// The charging of the finished project.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FinaleReport {
    /// From 0 to 100, at which the switch can be thrown.
    pub charge: Amount,
    pub is_charging: bool,
    /// What charging uses in a day.
    pub uses: Bill,
    /// The resource that charging is short of.
    pub lacks: Option<ResourceId>,
    /// The haulers' work, as a percentage of a full crew's.
    pub crew: i64,
    /// Until it is charged, with that crew. There is none with no crew.
    pub hours_left: Option<f64>,
}

pub fn project(vault: &Vault) -> ProjectReport {
    let (rules, project) = (&vault.catalogue().campaign, &vault.project());
    let stages = rules.project.stages.iter().map(|one| stage(vault, one));
    let (hauling, left) = (vault.production().explain_hauling(), project.hauling_left());
    let hours_to_haul = match left.is_positive() {
        true => hauling.total.is_positive().then(|| left.to_f64() / hauling.total.to_f64() * 24.0),
        false => Some(0.0),
    };
    let soonest = project.arrives().map(|tick| vault.world().hours_until(tick));
    let endings = rules.endings.iter().map(|(id, one)| (id.clone(), needs(vault, &one.when)));
    ProjectReport {
        built: project.built(),
        loads: project.loads(),
        is_loading: soonest.is_some(),
        hours_to_load: soonest.zip(hours_to_haul).map(|(one, other)| one.max(other)),
        finale: finale_with(vault, hauling.total),
        charging_uses: charging_uses(vault),
        hauling,
        is_automatic: project.is_automatic(),
        waits_for: project.is_automatic().then(|| vault.delivery_waits_for().cloned()).flatten(),
        stages: stages.collect(),
        endings: endings.collect(),
        likely_ending: vault.likely_ending().cloned(),
        ending: project.ending().cloned(),
        long_winter: vault.weather().winter().map(|spell| spell.first),
    }
}

fn stage(vault: &Vault, stage: &Stage) -> StageReport {
    let (world, project) = (vault.world(), vault.project());
    let designs = stage.designs().map(|(id, design)| {
        let report = DesignReport {
            is_chosen: project.is_chosen(id),
            price: Project::at_difficulty(&design.price, world),
            cost: Project::at_difficulty(&design.cost, world),
            needs: needs(vault, &design.when),
        };
        (id.clone(), report)
    });
    StageReport {
        price: project.load_price(stage, world),
        needs: needs(vault, &stage.when),
        designs: designs.collect(),
    }
}

fn charging_uses(vault: &Vault) -> Bill {
    let finale = vault.catalogue().campaign.project.finale.as_ref();
    finale.map(|finale| Project::at_difficulty(&finale.uses, vault.world())).unwrap_or_default()
}

pub fn finale(vault: &Vault) -> Option<FinaleReport> {
    finale_with(vault, vault.production().explain_hauling().total)
}

fn finale_with(vault: &Vault, hauling: Amount) -> Option<FinaleReport> {
    let (project, finale) = (vault.project(), vault.project().finale(vault.world()).ok()?);
    let crew = hauling.share_of(Amount::of(*finale.work), 100).min(100);
    let left = (Amount::of(100) - project.charge()).to_f64();
    Some(FinaleReport {
        charge: project.charge(),
        is_charging: project.is_charging(),
        uses: charging_uses(vault),
        lacks: vault.production().unpaid_upkeep().map(|index| crate::resource_id(vault, index)),
        crew,
        hours_left: (crew > 0).then(|| left * *finale.hours as f64 / crew as f64),
    })
}
