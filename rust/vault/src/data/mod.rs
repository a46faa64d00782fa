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

mod act;
mod campaign;
mod charter;
mod decision;
mod deposit;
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

use std::borrow::Borrow;
use std::ops::Deref;

use gworld_basics::whole::Int;
use index_vec::IndexVec;
use serde::{Deserialize, Serialize};

use crate::flaw::{Flaw, Known, Problem};
use crate::id::Map;
use crate::index::ResourceIndex;

pub use act::*;
pub use campaign::*;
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
pub use scenario::Scenario;
pub use science::*;
pub use text::*;
pub use unlock::*;
pub use weather::*;

pub use crate::id::{
    ActId, AnswerId, CategoryId, ChoiceId, DemandId, DepositId, DesignId, DifficultyId,
    DiscoveryId, EndingId, EventId, FactionId, FamilyId, FieldId, IncidentId, ItemId, KindId,
    LawId, LocationId, MatterId, MomentId, ObjectiveId, PastId, ResourceId, RoleId, ScenarioId,
    SkillId, ThoughtId, TraitId, VerdictId, WeatherId, WishId,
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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a resource: {name, color, limit, worth}")]
pub struct Resource {
    pub name: Text,
    pub color: Colour,
    /// What a vault holds with no room's help.
    #[serde(default)]
    pub limit: Count,
    /// What one unit counts for when the vault is staffed automatically.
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
}

impl Table {
    pub const ALL: [Self; 25] = [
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
    ];

    /// Tells whether its file may be missing, which means that it has no entries.
    pub fn is_optional(self) -> bool {
        use Table::*;
        matches!(self, Fields | Acts | Pasts | Moments | Thoughts | Wishes | Laws)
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

    fn check(&self, table: Table) -> Result<(), Flaw> {
        match table {
            Table::Resources => check_filled(&self.resources, |entry| entry.name.check("name")),
            Table::Skills => check_filled(&self.skills, |entry| entry.name.check("name")),
            Table::Deposits => check_each(&self.deposits, |entry| entry.check(self)),
            Table::Traits => check_each(&self.traits, |entry| entry.check(self)),
            Table::Names => self.names.check(),
            Table::Kinds => check_filled(&self.kinds, |kind| kind.check(self)),
            Table::Rules => self.rules.check(self),
            Table::Scenarios if !self.scenarios.contains_key(SANDBOX) => {
                Err(Problem::Required.at(SANDBOX))
            }
            Table::Scenarios => check_each(&self.scenarios, |scenario| scenario.check(self)),
            Table::Weather => self.weather.check(self),
            Table::Incidents => self.incidents.check(self),
            Table::Factions => check_each(&self.factions, |entry| entry.check(self)),
            Table::Discoveries => check_each(&self.discoveries, |entry| entry.check(self)),
            Table::Items => check_each(&self.items, |entry| entry.check(self)),
            Table::Events => check_each(&self.events, |entry| entry.check(self)),
            Table::Objectives => check_each(&self.objectives, |entry| entry.check(self)),
            Table::Campaign => self.campaign.check(self),
            Table::Ruins => Ok(self.ruins.check()?),
            Table::Expeditions => self.expeditions.check(self),
            Table::Fields => check_each(&self.fields, Field::check),
            Table::Acts => check_each(&self.acts, |entry| entry.check(self)),
            Table::Pasts => check_each(&self.pasts, |entry| entry.check(self)),
            Table::Moments => check_each(&self.moments, |entry| entry.check(self)),
            Table::Thoughts => check_each(&self.thoughts, |entry| entry.check(self)),
            Table::Wishes => check_each(&self.wishes, |entry| entry.check(self)),
            Table::Laws => self.charter.check(self),
        }
    }
}

/// Checked data: every id in it names an entry.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Catalogue {
    tables: Tables,
    pub(crate) resource_ids: IndexVec<ResourceIndex, ResourceId>,
    pub(crate) field_ids: Vec<FieldId>,
}

impl Catalogue {
    pub fn new(tables: Tables) -> Result<Self, (Table, Flaw)> {
        for table in Table::ALL {
            tables.check(table).map_err(|flaw| (table, flaw))?;
        }
        let resource_ids = tables.resources.keys().cloned().collect();
        Ok(Self { resource_ids, field_ids: tables.fields.keys().cloned().collect(), tables })
    }

    /// Stands in for data that could not be read. Nothing can be built from it, and nobody comes.
    pub fn empty() -> Self {
        let scenarios = Map::from_iter([(ScenarioId::new(SANDBOX), Scenario::default())]);
        Self {
            tables: Tables { scenarios, ..Tables::default() },
            resource_ids: IndexVec::new(),
            field_ids: Vec::new(),
        }
    }

    /// The discoveries that rule this one out, whichever of the two names the other.
    pub fn rivals<'a>(&'a self, id: &'a DiscoveryId) -> impl Iterator<Item = &'a DiscoveryId> {
        let own = self.discoveries.get(id).map_or(&[][..], |entry| &entry.excludes);
        let is_rival = move |(other, entry): &(&DiscoveryId, &Discovery)| {
            entry.excludes.contains(id) || own.contains(other)
        };
        self.discoveries.iter().filter(is_rival).map(|(other, _)| other)
    }

    /// The kind that can take the place of `kind`.
    pub fn successor(&self, kind: &KindId) -> Option<&KindId> {
        self.kinds.iter().find(|(_, other)| other.replaces.as_ref() == Some(kind)).map(|(id, _)| id)
    }
}

impl Deref for Catalogue {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        &self.tables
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
    for (id, entry) in entries {
        let id: &str = id.borrow();
        // Ids are used in the names of art files and nodes, so they must be plain.
        if id.is_empty() || !id.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c)) {
            return Err(Problem::BadId.at(id));
        }
        check(entry).map_err(|flaw| flaw.inside(id))?;
    }
    Ok(())
}
