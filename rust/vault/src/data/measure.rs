//! The numbers that data can ask about a vault, and conditions on them.

use std::fmt;
use std::hash::Hash;

use gworld_basics::whole::Int;
use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize, Serializer};

use super::{
    AnswerId, DifficultyId, DiscoveryId, EventId, FactionId, KindId, LawId, LocationId, ResourceId,
    ScenarioId, Tables, WeatherId, WorldTraitId,
};
use crate::flaw::{Flaw, Known, check_rule, inside};
use crate::id::Map;

macro_rules! measures {
    ($($plain:ident $word:literal),*; $($named:ident($id:ident) $prefix:literal),*) => {
        /// `docs/designers/decisions.md` says what each counts.
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        pub enum Measure {
            $($plain,)*
            $($named($id),)*
            Answered(EventId, AnswerId),
            Done(Deed),
        }

        impl Measure {
            const KNOWN: &str = concat!($($word, ", ",)* $($prefix, ".ID, ",)* "answered.EVENT.ANSWER");

            fn parse(text: &str) -> Option<Self> {
                Some(match text.split('.').collect::<Vec<_>>()[..] {
                    $([$word] => Self::$plain,)*
                    $([$prefix, id] => Self::$named($id::new(id)),)*
                    ["answered", event, answer] => Self::Answered(EventId::new(event), AnswerId::new(answer)),
                    ["done", deed] => Self::Done(Deed::ALL.into_iter().find(|one| one.word() == deed)?),
                    _ => return None,
                })
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for Measure {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                "Measure".into()
            }

            // Each measure is spelt out, and each id in it is a group that is named after its type.
            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let named = [$(concat!($prefix, r"\.(?<", stringify!($id), "_", $prefix, r">[\w-]+)")),*];
                let deeds = Deed::ALL.map(|deed| format!(r"done\.{}", deed.word())).join("|");
                let (plain, named) = ([$($word),*].join("|"), named.join("|"));
                let answered = r"answered\.(?<EventId_answered>[\w-]+)\.(?<AnswerId_answered>[\w-]+)";
                let pattern = format!("^(?<Measure>{plain}|{deeds}|{named}|{answered})$");
                schemars::json_schema!({"type": "string", "pattern": pattern})
            }
        }

        impl fmt::Display for Measure {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                match self {
                    $(Self::$plain => out.write_str($word),)*
                    $(Self::$named(id) => write!(out, "{}.{id}", $prefix),)*
                    Self::Answered(event, answer) => write!(out, "answered.{event}.{answer}"),
                    Self::Done(deed) => write!(out, "done.{}", deed.word()),
                }
            }
        }
    };
}

measures! {
    Day "day", Population "population", Peak "peak", Mood "mood", Children "children", Ill "ill",
    Deaths "deaths", Guards "guards", Door "door", Discoveries "discoveries", Stage "stage",
    Building "building", Storm "storm", BestStanding "best_standing",
    WorstStanding "worst_standing", Widest "widest", Upgraded "upgraded", Equipped "equipped",
    BestSkill "best_skill", Act "act", Insulated "insulated", Comfortable "comfortable",
    Winters "winters", Laws "laws", Severity "severity", Discontent "discontent",
    Won "won", Roads "roads", Project "project";
    Season(WeatherId) "season", Stock(ResourceId) "stock", Cover(ResourceId) "cover",
    Cells(KindId) "cells", Standing(FactionId) "standing", Lead(FactionId) "lead",
    Discovered(DiscoveryId) "discovered", Explored(LocationId) "explored", Law(LawId) "law",
    Pact(FactionId) "pact", Strength(FactionId) "strength",
    Scenario(ScenarioId) "scenario", Difficulty(DifficultyId) "difficulty",
    World(WorldTraitId) "world"
}

/// Something that a vault counts how often it has done.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Trade,
    Victory,
    Defence,
    Birth,
    Craft,
    Service,
    Storm,
    Hire,
    Survey,
}

impl Deed {
    pub const ALL: [Self; 9] = {
        use Deed::*;
        [Trade, Victory, Defence, Birth, Craft, Service, Storm, Hire, Survey]
    };

    fn word(self) -> &'static str {
        const WORDS: [&str; Deed::ALL.len()] =
            ["trade", "victory", "defence", "birth", "craft", "service", "storm", "hire", "survey"];
        WORDS[self as usize]
    }
}

impl Serialize for Measure {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Measure {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let text = String::deserialize(source)?;
        Self::parse(&text).ok_or_else(|| {
            let deeds = Deed::ALL.map(|deed| format!("done.{}", deed.word())).join(", ");
            let known = Self::KNOWN;
            de::Error::custom(format!(
                "unknown measure `{text}`; the known ones are {known}, {deeds}"
            ))
        })
    }
}

impl Measure {
    pub(super) fn check(&self, key: impl ToString + Copy, tables: &Tables) -> Result<(), Flaw> {
        let place = match self {
            Self::Season(id) => Known("season", &tables.weather.seasons).id(key, id),
            Self::Stock(id) | Self::Cover(id) => tables.known_resources().id(key, id),
            Self::Cells(id) => Known("room kind", &tables.kinds).id(key, id),
            Self::Standing(id) | Self::Lead(id) | Self::Pact(id) | Self::Strength(id) => {
                tables.known_factions().id(key, id)
            }
            Self::Scenario(id) => tables.known_scenarios().id(key, id),
            Self::Difficulty(id) => tables.known_difficulties().id(key, id),
            Self::World(id) => tables.known_world_traits().id(key, id),
            Self::Law(id) => tables.known_laws().id(key, id),
            Self::Discovered(id) => tables.known_discoveries().id(key, id),
            Self::Explored(id) => tables.known_locations().id(key, id),
            Self::Answered(event, answer) => return tables.check_answer(key, event, answer),
            _ => return Ok(()),
        };
        place.map(drop)
    }
}

type Bound = Int<-100_000_000, 100_000_000>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a whole number, which is the least, or [least, most]")]
pub enum Bounds {
    Least(Bound),
    Between([Bound; 2]),
}

impl Bounds {
    pub(super) fn at_least(least: i64) -> Self {
        Self::Least(Bound::clamped(least))
    }

    pub fn least(self) -> i64 {
        let (Self::Least(least) | Self::Between([least, _])) = self;
        *least
    }

    pub fn most(self) -> Option<i64> {
        match self {
            Self::Least(_) => None,
            Self::Between([_, most]) => Some(*most),
        }
    }

    pub fn contain(self, value: i64) -> bool {
        self.least() <= value && self.most().is_none_or(|most| value <= most)
    }
}

/// Conditions on measures of the vault, all of which must hold.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct When(pub Map<Measure, Bounds>);

impl When {
    /// `measure` gives the value of each measure in some vault.
    pub(crate) fn holds(&self, measure: impl Fn(&Measure) -> i64) -> bool {
        self.0.iter().all(|(of, bounds)| bounds.contain(measure(of)))
    }

    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.check_at("when", tables)
    }

    /// For conditions that stand under another key than `when`.
    pub(super) fn check_at(&self, key: &str, tables: &Tables) -> Result<(), Flaw> {
        for (measure, bounds) in &self.0 {
            inside(key, measure.check(measure, tables))?;
            let can_hold = bounds.contain(bounds.least());
            inside(key, check_rule(measure, can_hold, "the least is above the most"))?;
        }
        Ok(())
    }
}
