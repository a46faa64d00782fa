//! The designers' data. `docs/designers/data.md` describes each file.

/// Structs of plain numbers, every one of which must be given unless it is marked with a default.
macro_rules! sections {
    ($($name:ident { $($(#[$mark:meta])* $field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields, expecting = "a section of the rules")]
        pub struct $name { $($(#[$mark])* pub $field: $type),* }
    )*};
}

mod achievement;
mod act;
mod campaign;
mod catalogue;
mod charter;
mod decision;
mod deposit;
mod doubts;
mod expedition;
mod fact;
mod faction;
mod field;
mod incident;
mod kind;
mod measure;
mod moment;
mod outcome;
mod people;
mod perks;
mod project;
mod rules;
mod scenario;
mod science;
pub(crate) mod template;
mod text;
mod unlock;
mod weather;
mod world_trait;

use std::borrow::Borrow;

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use crate::flaw::{Flaw, Known, Problem};
use crate::id::Map;

pub use achievement::*;
pub use act::*;
pub use campaign::*;
pub use catalogue::{Catalogue, Finding, ModStamp};
pub use charter::*;
pub use decision::*;
pub use deposit::*;
pub use expedition::*;
pub use fact::*;
pub use faction::*;
pub use field::*;
pub use incident::*;
pub use kind::{Effect, Hosting, Kind, Training, Work};
pub use measure::*;
pub use moment::*;
pub use outcome::*;
pub use people::{Activity, Family, MAX_SKILL, Names, Sex, Skill, Trait};
pub use perks::*;
pub use project::*;
pub use rules::*;
pub use scenario::{Founder, Rising, Scenario};
pub use science::*;
pub use text::*;
pub use unlock::*;
pub use weather::*;
pub use world_trait::*;

pub use crate::id::{
    AchievementId, ActId, AnswerId, CategoryId, ChoiceId, DemandId, DepositId, DesignId,
    DifficultyId, DiscoveryId, EndingId, EventId, FactionId, FamilyId, FieldId, IncidentId, ItemId,
    KindId, LawId, LocationId, MatterId, MomentId, ObjectiveId, PastId, ResourceId, RoleId,
    ScenarioId, SkillId, ThoughtId, TraitId, VerdictId, WeatherId, WishId, WorldTraitId,
};

/// A tally or a serial number that a save holds.
pub type Number = Int<0, 1_000_000_000>;
pub type Count = Int<0, 100_000>;
pub type Positive = Int<1, 100_000>;
/// A term of a sum: points of mood, or of a percentage.
pub type Bonus = Int<-1000, 1000>;
pub type Percent = Int<0, 100>;
pub type Hours = Int<0, 10_000>;
/// A change in percent. At -100 nothing is left, so it can go no lower.
pub type PercentChange = Int<-100, 1000>;
pub type Goods = Map<ResourceId, Count>;

/// The scenario of a new, empty vault.
pub const SANDBOX: &str = "sandbox";
/// One renamed id can break a thousand entries, and nobody would read of them all.
const MOST_FLAWS: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a resource: {name, color, limit, worth}")]
pub struct Resource {
    pub name: Text,
    pub color: Colour,
    /// What a vault holds with no room's help.
    #[serde(default)]
    pub limit: Count,
    /// What one unit counts for when the vault is staffed automatically. With none, it follows from
    /// what can be made of it.
    #[serde(default)]
    pub worth: Count,
}

/// The parts of a catalogue. Each is one data file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Table {
    Resources,
    Skills,
    Deposits,
    Traits,
    Names,
    Kinds,
    Rules,
    Scenarios,
    Weather,
    Incidents,
    Factions,
    Discoveries,
    Items,
    Events,
    Objectives,
    Campaign,
    Ruins,
    Expeditions,
    Fields,
    Acts,
    Pasts,
    Moments,
    Thoughts,
    Wishes,
    Laws,
    WorldTraits,
    Achievements,
}

impl Table {
    pub const ALL: [Self; 27] = [
        Self::Resources,
        Self::Skills,
        Self::Deposits,
        Self::Traits,
        Self::Names,
        Self::Kinds,
        Self::Rules,
        Self::Scenarios,
        Self::Weather,
        Self::Incidents,
        Self::Factions,
        Self::Discoveries,
        Self::Items,
        Self::Events,
        Self::Objectives,
        Self::Campaign,
        Self::Ruins,
        Self::Expeditions,
        Self::Fields,
        Self::Acts,
        Self::Pasts,
        Self::Moments,
        Self::Thoughts,
        Self::Wishes,
        Self::Laws,
        Self::WorldTraits,
        Self::Achievements,
    ];

    /// Tells whether its file may be missing, which means that it has no entries.
    pub fn is_optional(self) -> bool {
        use Table::*;
        matches!(
            self,
            Fields | Acts | Pasts | Moments | Thoughts | Wishes | Laws | WorldTraits | Achievements
        )
    }
}

/// The data as it was read. Entries keep the order that the designer gave them.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tables {
    pub resources: Map<ResourceId, Resource>,
    pub skills: Map<SkillId, Skill>,
    pub deposits: Map<DepositId, Deposit>,
    pub traits: Map<TraitId, Trait>,
    pub names: Names,
    pub kinds: Map<KindId, Kind>,
    pub rules: Rules,
    pub scenarios: Map<ScenarioId, Scenario>,
    pub weather: Climate,
    pub incidents: IncidentRules,
    pub factions: Map<FactionId, Faction>,
    pub discoveries: Map<DiscoveryId, Discovery>,
    pub items: Map<ItemId, Item>,
    pub events: Map<EventId, Decision>,
    pub objectives: Map<ObjectiveId, Objective>,
    pub campaign: CampaignRules,
    pub ruins: gworld_ruins::Rules,
    pub expeditions: ExpeditionRules,
    #[serde(default)]
    pub fields: Map<FieldId, Field>,
    #[serde(default)]
    pub acts: Map<ActId, Act>,
    #[serde(default)]
    pub pasts: Map<PastId, Trait>,
    #[serde(default)]
    pub moments: Map<MomentId, Moment>,
    #[serde(default)]
    pub thoughts: Map<ThoughtId, Thought>,
    #[serde(default)]
    pub wishes: Map<WishId, Wish>,
    #[serde(default)]
    pub charter: Charter,
    #[serde(default)]
    pub world_traits: Map<WorldTraitId, WorldTrait>,
    #[serde(default)]
    pub achievements: Map<AchievementId, Achievement>,
}

impl Tables {
    pub(crate) fn known_resources(&self) -> Known<'_, ResourceId, Resource> {
        Known("resource", &self.resources)
    }

    pub(crate) fn known_skills(&self) -> Known<'_, SkillId, Skill> {
        Known("skill", &self.skills)
    }

    pub(crate) fn known_deposits(&self) -> Known<'_, DepositId, Deposit> {
        Known("deposit", &self.deposits)
    }

    pub(crate) fn known_incidents(&self) -> Known<'_, IncidentId, IncidentKind> {
        Known("incident", &self.incidents.kinds)
    }

    pub(crate) fn known_factions(&self) -> Known<'_, FactionId, Faction> {
        Known("faction", &self.factions)
    }

    pub(crate) fn known_discoveries(&self) -> Known<'_, DiscoveryId, Discovery> {
        Known("discovery", &self.discoveries)
    }

    pub(crate) fn known_items(&self) -> Known<'_, ItemId, Item> {
        Known("item", &self.items)
    }

    pub(crate) fn known_events(&self) -> Known<'_, EventId, Decision> {
        Known("event", &self.events)
    }

    pub(crate) fn known_objectives(&self) -> Known<'_, ObjectiveId, Objective> {
        Known("objective", &self.objectives)
    }

    pub(crate) fn known_endings(&self) -> Known<'_, EndingId, Ending> {
        Known("ending", &self.campaign.endings)
    }

    pub(crate) fn known_fields(&self) -> Known<'_, FieldId, Field> {
        Known("field", &self.fields)
    }

    pub(crate) fn known_acts(&self) -> Known<'_, ActId, Act> {
        Known("act", &self.acts)
    }

    pub(crate) fn known_traits(&self) -> Known<'_, TraitId, Trait> {
        Known("trait", &self.traits)
    }

    pub(crate) fn known_pasts(&self) -> Known<'_, PastId, Trait> {
        Known("past", &self.pasts)
    }

    pub(crate) fn known_moments(&self) -> Known<'_, MomentId, Moment> {
        Known("moment", &self.moments)
    }

    pub(crate) fn known_wishes(&self) -> Known<'_, WishId, Wish> {
        Known("wish", &self.wishes)
    }

    pub(crate) fn known_laws(&self) -> Known<'_, LawId, Law> {
        Known("law", &self.charter.laws)
    }

    pub(crate) fn known_demands(&self) -> Known<'_, DemandId, Demand> {
        Known("demand", &self.charter.demands)
    }

    pub(crate) fn known_scenarios(&self) -> Known<'_, ScenarioId, Scenario> {
        Known("scenario", &self.scenarios)
    }

    pub(crate) fn known_difficulties(&self) -> Known<'_, DifficultyId, Difficulty> {
        Known("difficulty", &self.campaign.difficulties)
    }

    pub(crate) fn known_world_traits(&self) -> Known<'_, WorldTraitId, WorldTrait> {
        Known("world trait", &self.world_traits)
    }

    pub(crate) fn known_achievements(&self) -> Known<'_, AchievementId, Achievement> {
        Known("achievement", &self.achievements)
    }

    /// The first flaw of each entry, or of the whole of a file of sections. Of the scenarios, it
    /// checks those that `plays` says are played on these tables.
    fn flaws(&self, table: Table, plays: impl Fn(&ScenarioId) -> bool) -> Vec<Flaw> {
        let first = |verdict: Result<(), Flaw>| Vec::from_iter(verdict.err());
        let empty = || vec![Flaw { field: Vec::new(), problem: Problem::Empty }];
        match table {
            Table::Resources if self.resources.is_empty() => empty(),
            Table::Resources => flaws_of(&self.resources, |entry| entry.name.check("name")),
            Table::Skills if self.skills.is_empty() => empty(),
            Table::Skills => flaws_of(&self.skills, |entry| entry.name.check("name")),
            Table::Deposits => flaws_of(&self.deposits, |entry| entry.check(self)),
            Table::Traits => flaws_of(&self.traits, |entry| entry.check(self)),
            Table::Names => first(self.names.check()),
            Table::Kinds if self.kinds.is_empty() => empty(),
            Table::Kinds => flaws_of(&self.kinds, |kind| kind.check(self)),
            Table::Rules => first(self.rules.check(self)),
            Table::Scenarios if !self.scenarios.contains_key(SANDBOX) => {
                vec![Problem::Required.at(SANDBOX)]
            }
            Table::Scenarios => {
                flaws_of(self.scenarios.iter().filter(|one| plays(one.0)), |one| one.check(self))
            }
            Table::Weather => first(self.weather.check(self)),
            Table::Incidents => first(self.incidents.check(self)),
            Table::Factions => flaws_of(&self.factions, |entry| entry.check(self)),
            Table::Discoveries => flaws_of(&self.discoveries, |entry| entry.check(self)),
            Table::Items => flaws_of(&self.items, |entry| entry.check(self)),
            Table::Events => flaws_of(&self.events, |entry| entry.check(self)),
            Table::Objectives => flaws_of(&self.objectives, |entry| entry.check(self)),
            Table::Campaign => first(self.campaign.check(self)),
            Table::Ruins => first(self.ruins.check().map_err(Flaw::from)),
            Table::Expeditions => first(self.expeditions.check(self)),
            Table::Fields => flaws_of(&self.fields, Field::check),
            Table::Acts => flaws_of(&self.acts, |entry| entry.check(self)),
            Table::Pasts => flaws_of(&self.pasts, |entry| entry.check(self)),
            Table::Moments => flaws_of(&self.moments, |entry| entry.check(self)),
            Table::Thoughts => flaws_of(&self.thoughts, |entry| entry.check(self)),
            Table::Wishes => flaws_of(&self.wishes, |entry| entry.check(self)),
            Table::Laws => first(self.charter.check(self)),
            Table::WorldTraits => flaws_of(&self.world_traits, |entry| entry.check(self)),
            Table::Achievements => flaws_of(&self.achievements, |entry| entry.check(self)),
        }
    }
}

fn check_filled<Id: Borrow<str>, Entry>(
    entries: &Map<Id, Entry>,
    check: impl Fn(&Entry) -> Result<(), Flaw>,
) -> Result<(), Flaw> {
    if entries.is_empty() {
        return Err(Flaw { field: Vec::new(), problem: Problem::Empty });
    }
    check_each(entries, check)
}

fn check_each<Id: Borrow<str>, Entry>(
    entries: &Map<Id, Entry>,
    check: impl Fn(&Entry) -> Result<(), Flaw>,
) -> Result<(), Flaw> {
    flaws_of(entries, check).into_iter().next().map_or(Ok(()), Err)
}

fn flaws_of<'a, Id: Borrow<str> + 'a, Entry: 'a>(
    entries: impl IntoIterator<Item = (&'a Id, &'a Entry)>,
    check: impl Fn(&Entry) -> Result<(), Flaw>,
) -> Vec<Flaw> {
    let flaw = |(id, entry): (&Id, &Entry)| match id.borrow() {
        id if is_plain_id(id) => check(entry).err().map(|flaw| flaw.inside(id)),
        id => Some(Problem::BadId.at(id)),
    };
    entries.into_iter().filter_map(flaw).take(MOST_FLAWS).collect()
}

/// Ids are used in the names of art files and nodes, so they must be plain.
fn is_plain_id(id: &str) -> bool {
    !id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
}
