//! The designers' data, as scripts read it.

use gworld_vault::data::{
    Achievement, AchievementId, Act, ActId, CampaignRules, Charter, Climate, Deposit, DepositId,
    Discovery, DiscoveryId, Effect, ExpeditionRules, Faction, FactionId, Field, FieldId,
    IncidentRules, Item, ItemId, Objective, ObjectiveId, PastId, Resource, Rules, Scenario,
    ScenarioId, Skill, SkillId, Trait, TraitId, WorldTrait, WorldTraitId,
};
use gworld_vault::{Kind, KindId, Map, Vault, ruins};
use serde::Serialize;

use crate::ByResource;

/// The data files by name, apart from `rooms`, `resources`, `names`, `events`, `moments`, `thoughts` and `wishes`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameData<'a> {
    pub skills: &'a Map<SkillId, Skill>,
    pub traits: &'a Map<TraitId, Trait>,
    pub deposits: &'a Map<DepositId, Deposit>,
    pub scenarios: &'a Map<ScenarioId, Scenario>,
    pub rules: &'a Rules,
    pub weather: &'a Climate,
    pub incidents: &'a IncidentRules,
    pub factions: &'a Map<FactionId, Faction>,
    pub discoveries: &'a Map<DiscoveryId, Discovery>,
    pub items: &'a Map<ItemId, Item>,
    pub objectives: &'a Map<ObjectiveId, Objective>,
    pub campaign: &'a CampaignRules,
    pub ruins: &'a ruins::Rules,
    pub expeditions: &'a ExpeditionRules,
    pub fields: &'a Map<FieldId, Field>,
    pub acts: &'a Map<ActId, Act>,
    pub pasts: &'a Map<PastId, Trait>,
    /// The file `laws.json`.
    pub charter: &'a Charter,
    pub world_traits: &'a Map<WorldTraitId, WorldTrait>,
    pub achievements: &'a Map<AchievementId, Achievement>,
}

pub fn kinds(vault: &Vault) -> &Map<KindId, Kind> {
    &vault.catalogue().kinds
}

/// Everything that one cell of a kind does.
pub fn effects<'a>(vault: &'a Vault, kind: &KindId) -> Vec<Effect<'a>> {
    vault.catalogue().kinds.get(kind).into_iter().flat_map(Kind::effects).collect()
}

pub fn resources(vault: &Vault) -> &ByResource<Resource> {
    &vault.catalogue().resources
}

pub fn data(vault: &Vault) -> GameData<'_> {
    let catalogue = vault.catalogue();
    GameData {
        skills: &catalogue.skills,
        traits: &catalogue.traits,
        deposits: &catalogue.deposits,
        scenarios: &catalogue.scenarios,
        rules: &catalogue.rules,
        weather: &catalogue.weather,
        incidents: &catalogue.incidents,
        factions: &catalogue.factions,
        discoveries: &catalogue.discoveries,
        items: &catalogue.items,
        objectives: &catalogue.objectives,
        campaign: &catalogue.campaign,
        ruins: &catalogue.ruins,
        expeditions: &catalogue.expeditions,
        fields: &catalogue.fields,
        acts: &catalogue.acts,
        pasts: &catalogue.pasts,
        charter: &catalogue.charter,
        world_traits: &catalogue.world_traits,
        achievements: &catalogue.achievements,
    }
}
