//! The ids by which data, saves and commands name things.

use std::borrow::Borrow;
use std::fmt;
use std::hash::Hash;
use std::str::FromStr;

use compact_str::CompactString;
use gworld_basics::whole;
use serde::de::{self, Deserializer, Unexpected};
use serde::{Deserialize, Serialize, Serializer};

/// A map that keeps its order. The rules look ids up all the time, so its hasher is a quick one.
pub type Map<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;

macro_rules! id {
    ($($name:ident),*) => {$(
        /// It is stored inline, since the rules copy ids all the time.
        #[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(CompactString);

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            // The group's name tells the editor's dock which table to offer ids from.
            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let pattern = concat!("^(?<", stringify!($name), ">[A-Za-z0-9_-]+)$");
                schemars::json_schema!({"type": "string", "pattern": pattern})
            }
        }

        impl $name {
            pub fn new(id: impl Into<String>) -> Self {
                Self(id.into().into())
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str(&self.0)
            }
        }
    )*};
}

id!(KindId, ResourceId, SkillId, TraitId, DepositId, ScenarioId, FamilyId);
id!(WeatherId, IncidentId, FactionId, DiscoveryId, ItemId, ObjectiveId, DifficultyId, EndingId);
id!(EventId, AnswerId, RoleId, LocationId, FieldId, ActId, CategoryId, ChoiceId, DesignId);
id!(PastId, MomentId, ThoughtId, WishId, LawId, MatterId, DemandId, VerdictId);
id!(WorldTraitId, AchievementId);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct RoomId(#[serde(deserialize_with = "whole::number")] pub(crate) u32);

impl RoomId {
    pub fn get(self) -> u32 {
        self.0
    }
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct DwellerId(#[serde(deserialize_with = "whole::number")] pub u32);

/// Tells one vault's autosaves from another's, whatever their names and seeds. No rule reads it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct VaultId(pub u64);

impl fmt::Display for VaultId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl FromStr for VaultId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl Serialize for VaultId {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for VaultId {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let text = String::deserialize(source)?;
        text.parse().map_err(|_| de::Error::invalid_value(Unexpected::Str(&text), &"16 hex digits"))
    }
}

/// A number is its own seed, and any other text is hashed (FNV-1a), so that a word will do.
pub fn seed_from_text(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let text = text.trim();
    text.parse().unwrap_or_else(|_| text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}
