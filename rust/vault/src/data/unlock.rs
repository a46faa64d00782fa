//! What opens a kind of room.

use crate::id::Map;
use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize};

use super::{Bounds, Count, Measure, When};

/// The population that unlocks a kind, or the conditions that do. Once open, a kind stays open.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Unlock {
    Peak(Count),
    When(When),
}

impl Default for Unlock {
    fn default() -> Self {
        Self::Peak(Count::default())
    }
}

impl Unlock {
    /// The same as conditions, whichever way it was written.
    pub fn conditions(&self) -> When {
        match self {
            Self::Peak(peak) => When(Map::from_iter([(Measure::Peak, Bounds::at_least(**peak))])),
            Self::When(when) => when.clone(),
        }
    }
}

/// Serde's own untagged reading would hide which measure is misspelt.
impl<'de> Deserialize<'de> for Unlock {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(UnlockVisitor)
    }
}

struct UnlockVisitor;

impl<'de> Visitor<'de> for UnlockVisitor {
    type Value = Unlock;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a population, or conditions such as {\"act\": 2}")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Unlock, E> {
        Count::deserialize(number.into_deserializer()).map(Unlock::Peak)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Unlock, E> {
        Count::deserialize(number.into_deserializer()).map(Unlock::Peak)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Unlock, E> {
        Count::deserialize(number.into_deserializer()).map(Unlock::Peak)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Unlock, A::Error> {
        When::deserialize(MapAccessDeserializer::new(map)).map(Unlock::When)
    }
}
