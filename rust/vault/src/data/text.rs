//! Ids, names and colours: what every table has.

use std::borrow::Borrow;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

use crate::flaw::{Flaw, Problem};

macro_rules! id {
    ($($name:ident),*) => {$(
        #[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    )*};
}

id!(KindId, ResourceId, SkillId, TraitId, DepositId, ScenarioId, FamilyId);

/// A text in both of the game's languages.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a text in both languages: {ru, en}")]
pub struct Text {
    pub ru: String,
    pub en: String,
}

impl Text {
    /// The most characters in the name of a dweller or a vault.
    pub const MAX_NAME: usize = 40;

    /// What a player typed as a name, the same in both languages. It is one short, visible line.
    pub fn typed(text: &str) -> Option<Self> {
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let fits = (1..=Self::MAX_NAME).contains(&name.chars().count());
        (fits && !name.contains(char::is_control)).then(|| Self { ru: name.clone(), en: name })
    }

    pub(crate) fn check(&self, key: impl ToString) -> Result<(), Flaw> {
        self.check_with(key, |text| text.trim().is_empty().then_some(Problem::Empty))
    }

    pub(crate) fn check_name(&self, key: impl ToString) -> Result<(), Flaw> {
        let rule = Problem::Rule("a name is one line of 1 to 40 characters");
        self.check_with(key, |text| Self::typed(text).is_none().then(|| rule.clone()))
    }

    fn check_with(
        &self,
        key: impl ToString,
        find: impl Fn(&str) -> Option<Problem>,
    ) -> Result<(), Flaw> {
        for (language, text) in [("ru", &self.ru), ("en", &self.en)] {
            if let Some(problem) = find(text) {
                return Err(problem.at(language).inside(key));
            }
        }
        Ok(())
    }
}

/// A colour written as `#rrggbb`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Colour(String);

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
