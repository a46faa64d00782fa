//! Names and colours: what every table has.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use unicode_width::UnicodeWidthChar;

use crate::flaw::{Flaw, Problem};

/// A text in the game's own two languages, and in any that a designer has added.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "BTreeMap<String, String>")
)]
#[serde(expecting = "a text in both languages: {ru, en}")]
pub struct Text {
    pub ru: String,
    pub en: String,
    #[serde(flatten)]
    others: BTreeMap<Language, String>,
}

/// A code such as `de`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Language(String);

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let code = String::deserialize(source)?;
        if matches!(code.len(), 2 | 3) && code.bytes().all(|letter| letter.is_ascii_lowercase()) {
            return Ok(Self(code));
        }
        let found = serde::de::Unexpected::Str(&code);
        Err(serde::de::Error::invalid_value(found, &"a language's code, such as ru or en"))
    }
}

impl Text {
    /// The most characters in the name of a dweller or a vault.
    pub const MAX_NAME: usize = 40;

    /// What a player typed as a name, the same in both languages. It is one short, visible line.
    pub fn typed(text: &str) -> Option<Self> {
        // Unicode gives these a width, and fonts draw nothing.
        let blanks = [' ', '\u{115f}', '\u{2800}', '\u{fffc}', '\u{1d159}'];
        let is_visible = |sign: char| sign.width().unwrap_or(0) > 0 && !blanks.contains(&sign);
        Self::one_line(text).filter(|name| name.ru.contains(is_visible))
    }

    /// The looser check, for names in saves: the first release allowed invisible names.
    fn one_line(text: &str) -> Option<Self> {
        // Pasted text can hold invisible direction marks, which would reverse the sentence around
        // the name.
        let text = text
            .replace(|mark| matches!(mark, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let fits = (1..=Self::MAX_NAME).contains(&name.chars().count());
        let is_name = fits && !name.contains(char::is_control);
        is_name.then(|| Self { ru: name.clone(), en: name, others: BTreeMap::new() })
    }

    /// A given name and a surname, in each language that has both.
    pub(crate) fn followed_by(&self, next: &Self) -> Self {
        let both = |(language, text): (&Language, _)| {
            Some((language.clone(), format!("{text} {}", next.others.get(language)?)))
        };
        Self {
            ru: format!("{} {}", self.ru, next.ru),
            en: format!("{} {}", self.en, next.en),
            others: self.others.iter().filter_map(both).collect(),
        }
    }

    /// The wording in that language, or the English one if there is none.
    pub(crate) fn of(&self, language: &str) -> &str {
        self.by_language().find(|(own, _)| *own == language).map_or(&self.en, |(_, text)| text)
    }

    /// Makes a text of what `change` gives for each language and its wording.
    pub(crate) fn map(&self, change: impl Fn(&str, &str) -> String) -> Self {
        let other =
            |(language, text): (&Language, &String)| (language.clone(), change(&language.0, text));
        Self {
            ru: change("ru", &self.ru),
            en: change("en", &self.en),
            others: self.others.iter().map(other).collect(),
        }
    }

    pub(crate) fn by_language(&self) -> impl Iterator<Item = (&str, &str)> {
        let others = self.others.iter().map(|(language, text)| (&*language.0, &**text));
        [("ru", &*self.ru), ("en", &*self.en)].into_iter().chain(others)
    }

    pub(crate) fn check(&self, key: impl ToString) -> Result<(), Flaw> {
        self.check_with(key, |text| text.trim().is_empty().then_some(Problem::Empty))
    }

    pub(crate) fn check_name(&self, key: impl ToString) -> Result<(), Flaw> {
        let rule = Problem::Rule("a name is one line of 1 to 40 characters");
        self.check_with(key, |text| Self::one_line(text).is_none().then(|| rule.clone()))
    }

    pub(super) fn check_with(
        &self,
        key: impl ToString,
        find: impl Fn(&str) -> Option<Problem>,
    ) -> Result<(), Flaw> {
        for (language, text) in self.by_language() {
            if let Some(problem) = find(text) {
                return Err(problem.at(language).inside(key));
            }
        }
        Ok(())
    }
}

/// A colour written as `#rrggbb`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
