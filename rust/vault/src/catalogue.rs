//! The designers' data: resources, room kinds and layouts.

use std::borrow::Borrow;
use std::fmt;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize};

use crate::flaw::{Flaw, Problem, check_range};
use crate::{Layout, whole};

/// Keeps any total far from overflowing.
const MAX_RATE: i32 = 1_000_000;
/// The layout of a new vault.
const DEFAULT_LAYOUT: &str = "standard";

macro_rules! id {
    ($name:ident) => {
        #[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(String);

        impl $name {
            pub fn new(id: impl Into<String>) -> Self {
                Self(id.into())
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
    };
}

id!(KindId);
id!(ResourceId);

/// A text in both of the game's languages.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a text in both languages: {ru, en}")]
pub struct Text {
    pub ru: String,
    pub en: String,
}

impl Text {
    fn check(&self) -> Result<(), Flaw> {
        for (language, text) in [("ru", &self.ru), ("en", &self.en)] {
            if text.trim().is_empty() {
                return Err(Problem::Empty.at(language));
            }
        }
        Ok(())
    }
}

/// A colour written as `#rrggbb`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Colour(String);

impl Colour {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let text = String::deserialize(source)?;
        let digits = text.trim().trim_start_matches('#');
        if digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Ok(Self(format!("#{}", digits.to_ascii_lowercase())));
        }
        let found = serde::de::Unexpected::Str(&text);
        Err(serde::de::Error::invalid_value(found, &"a colour such as #2ee6c5"))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a resource: {name, color}")]
pub struct Resource {
    pub name: Text,
    pub color: Colour,
}

/// An entry of `rooms.json`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a room kind: {name, description, color, rates}")]
pub struct Kind {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Colour>,
    /// What one cell of the room makes (above zero) or uses (below).
    #[serde(default, deserialize_with = "rates")]
    pub rates: IndexMap<ResourceId, i32>,
}

fn rates<'de, D: Deserializer<'de>>(source: D) -> Result<IndexMap<ResourceId, i32>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Rate(#[serde(deserialize_with = "whole::number")] i32);

    let rates = IndexMap::<ResourceId, Rate>::deserialize(source)?;
    Ok(rates.into_iter().map(|(id, rate)| (id, rate.0)).collect())
}

impl Kind {
    fn check(&self, resources: &IndexMap<ResourceId, Resource>) -> Result<(), Flaw> {
        self.name.check().map_err(|flaw| flaw.inside("name"))?;
        for (resource, &rate) in &self.rates {
            if !resources.contains_key(resource) {
                let known: Vec<_> = resources.keys().map(ResourceId::as_str).collect();
                let known = known.join(", ");
                return Err(Problem::UnknownResource { known }.at(resource).inside("rates"));
            }
            check_range(resource.as_str(), rate, -MAX_RATE..=MAX_RATE)
                .map_err(|flaw| flaw.inside("rates"))?;
        }
        Ok(())
    }
}

/// The parts of a catalogue. Each is one data file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Table {
    Resources,
    Kinds,
    Layouts,
}

/// Checked data. Entries keep the order that the designer gave them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Catalogue {
    resources: IndexMap<ResourceId, Resource>,
    kinds: IndexMap<KindId, Kind>,
    default_layout: Layout,
}

impl Catalogue {
    pub fn new(
        resources: IndexMap<ResourceId, Resource>,
        kinds: IndexMap<KindId, Kind>,
        layouts: &IndexMap<String, Layout>,
    ) -> Result<Self, (Table, Flaw)> {
        check_table(Table::Resources, &resources, |resource| {
            resource.name.check().map_err(|flaw| flaw.inside("name"))
        })?;
        check_table(Table::Kinds, &kinds, |kind| kind.check(&resources))?;
        check_table(Table::Layouts, layouts, Layout::check)?;
        let default_layout = *layouts
            .get(DEFAULT_LAYOUT)
            .ok_or_else(|| (Table::Layouts, Problem::Required.at(DEFAULT_LAYOUT)))?;
        Ok(Self { resources, kinds, default_layout })
    }

    /// Stands in for data that could not be read. Nothing can be built from it.
    pub fn empty() -> Self {
        Self {
            resources: IndexMap::new(),
            kinds: IndexMap::new(),
            default_layout: Layout::STANDARD,
        }
    }

    pub fn resources(&self) -> &IndexMap<ResourceId, Resource> {
        &self.resources
    }

    pub fn kinds(&self) -> &IndexMap<KindId, Kind> {
        &self.kinds
    }

    pub fn default_layout(&self) -> Layout {
        self.default_layout
    }
}

fn check_table<Id: Borrow<str>, Entry>(
    table: Table,
    entries: &IndexMap<Id, Entry>,
    check: impl Fn(&Entry) -> Result<(), Flaw>,
) -> Result<(), (Table, Flaw)> {
    if entries.is_empty() {
        let (field, problem) = (Vec::new(), Problem::Empty);
        return Err((table, Flaw { field, problem }));
    }
    for (id, entry) in entries {
        let id: &str = id.borrow();
        // Ids name art files and nodes too.
        if id.is_empty() || !id.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c)) {
            return Err((table, Problem::BadId.at(id)));
        }
        check(entry).map_err(|flaw| (table, flaw.inside(id)))?;
    }
    Ok(())
}
