//! Names and colours: what every table has.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_width::UnicodeWidthChar;

use crate::flaw::{Flaw, Problem};

/// A text in one language or more, by their codes, such as `ru`, `en` or `pt_BR`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "BTreeMap<String, String>")
)]
// It is shared, since every sum and every modifier copies the names of its terms.
pub struct Text(Arc<Wordings>);

/// The game's own two languages are always there: one that was left out has another's wording.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Wordings {
    pub ru: String,
    pub en: String,
    others: BTreeMap<Language, String>,
}

/// A code such as `de` or `pt_BR`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(String);

impl Language {
    /// Takes `pt-br` for `pt_BR` too.
    pub fn parse(code: &str) -> Option<Self> {
        let mut parts = code.split(['_', '-']);
        let is_word = |part: &str| part.bytes().all(|letter| letter.is_ascii_alphanumeric());
        let is_main = |part: &&str| {
            matches!(part.len(), 2 | 3) && part.bytes().all(|letter| letter.is_ascii_lowercase())
        };
        let mut language = parts.next().filter(is_main)?.to_owned();
        for (index, part) in parts.enumerate() {
            (index < 2 && matches!(part.len(), 2..=4) && is_word(part)).then_some(())?;
            // A script such as `Hant` has four letters, and a country has fewer.
            let (upper, lower) = part.split_at(if part.len() == 4 { 1 } else { part.len() });
            language += &format!("_{}{}", upper.to_uppercase(), lower.to_lowercase());
        }
        Some(Self(language))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let code = String::deserialize(source)?;
        let expected = &"a language's code, such as ru, en or pt_BR";
        Self::parse(&code).ok_or_else(|| D::Error::invalid_value(Unexpected::Str(&code), expected))
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.by_language())
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_map(TextVisitor)
    }
}

struct TextVisitor;

impl<'de> Visitor<'de> for TextVisitor {
    type Value = Text;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a text in one language or more: {ru, en}")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Text, A::Error> {
        let (mut ru, mut en, mut others) = (None, None, BTreeMap::<Language, String>::new());
        while let Some((language, wording)) = map.next_entry::<Language, String>()? {
            match language.as_str() {
                "ru" => ru = Some(wording),
                "en" => en = Some(wording),
                _ => drop(others.insert(language, wording)),
            }
        }
        let en = en.or_else(|| ru.as_ref().or(others.values().next()).cloned());
        let en = en.ok_or_else(|| A::Error::invalid_length(0, &self))?;
        Ok(Text::new(ru.unwrap_or_else(|| en.clone()), en, others))
    }
}

impl Deref for Text {
    type Target = Wordings;

    fn deref(&self) -> &Wordings {
        &self.0
    }
}

impl Text {
    /// The most characters in the name of a dweller or a vault.
    pub const MAX_NAME: usize = 40;

    fn new(ru: String, en: String, others: BTreeMap<Language, String>) -> Self {
        Self(Arc::new(Wordings { ru, en, others }))
    }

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
        is_name.then(|| Self::new(name.clone(), name, BTreeMap::new()))
    }

    /// A given name and a surname, in each language that has both.
    pub(crate) fn followed_by(&self, next: &Self) -> Self {
        let both = |(language, text): (&Language, _)| {
            Some((language.clone(), format!("{text} {}", next.others.get(language)?)))
        };
        let (ru, en) = (format!("{} {}", self.ru, next.ru), format!("{} {}", self.en, next.en));
        Self::new(ru, en, self.others.iter().filter_map(both).collect())
    }

    /// The wording in that language, or else in the same one of no country, or else in English.
    pub fn of(&self, language: &str) -> &str {
        let find = |wanted: &str| self.by_language().find(|(own, _)| *own == wanted);
        let found = find(language).or_else(|| find(language.split('_').next()?));
        found.map_or(&self.en, |(_, text)| text)
    }

    /// Makes a text of what `change` gives for each language and its wording.
    pub(crate) fn map(&self, change: impl Fn(&str, &str) -> String) -> Self {
        let other =
            |(language, text): (&Language, &String)| (language.clone(), change(&language.0, text));
        let others = self.others.iter().map(other).collect();
        Self::new(change("ru", &self.ru), change("en", &self.en), others)
    }

    pub fn by_language(&self) -> impl Iterator<Item = (&str, &str)> {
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
pub struct Colour(
    #[cfg_attr(feature = "schema", schemars(regex(pattern = "^#[0-9A-Fa-f]{6}$")))] String,
);

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let text = String::deserialize(source)?;
        let digits = text.trim().trim_start_matches('#');
        if digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Ok(Self(format!("#{}", digits.to_ascii_lowercase())));
        }
        let found = Unexpected::Str(&text);
        Err(D::Error::invalid_value(found, &"a colour such as #2ee6c5"))
    }
}
