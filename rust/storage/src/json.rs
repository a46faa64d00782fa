//! JSON whose every error has a line, a column and a field.

use std::borrow::Cow;
use std::fmt;

use foldhash::HashSet;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use serde::Deserialize;
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor,
};
use serde_json::Value;
use serde_json::error::Category;
use serde_path_to_error::Segment;

use crate::error::{Mistake, ReadError};
use crate::files;

pub const MAX_DEPTH: usize = 64;
/// A file has room for 16 million values, which would take gigabytes once parsed.
const MAX_VALUES: usize = 1_500_000;
const MAX_CONTAINERS: usize = 400_000;
/// A message may quote the file, which may be one huge string.
const MAX_QUOTE: usize = 240;
const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '«', '»', '‘', '’'];

/// A well-formed text within the limits, with no key given twice.
pub(crate) struct Document<'a>(&'a str);

impl<'a> Document<'a> {
    pub fn new(text: &'a str) -> Result<Self, ReadError> {
        files::check_size(text.len() as u64)?;
        if text.trim().is_empty() {
            return Err(ReadError::Empty);
        }
        let document = Self(text);
        let mut walk = Walk::default();
        match walk.run(text) {
            Ok(()) => Ok(document),
            Err(_) if walk.too_deep => Err(ReadError::TooDeep),
            Err(error) => {
                Err(document.damage(&error, walk.path.iter().map(Step::to_string).collect()))
            }
        }
    }

    /// For a text that `new` has taken before.
    pub fn checked(text: &'a str) -> Self {
        Self(text)
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, ReadError> {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(self.0))
            .map_err(|error| self.damage(error.inner(), field_of(error.path())))
    }

    /// Quicker than `read`, since it follows no path: `new` has found every fault that a value can have.
    pub fn value(&self) -> Result<Value, ReadError> {
        serde_json::from_str(self.0).map_err(|error| self.damage(&error, Vec::new()))
    }

    /// Finds the line and column of a mistake that was noticed after parsing.
    pub fn mistake(&self, field: Vec<String>, message: impl fmt::Display) -> Mistake {
        let found = Walk { target: Some(&field), ..Walk::default() }.run(self.0).err();
        self.placed(found.as_ref(), field, &message.to_string())
    }

    fn damage(&self, error: &serde_json::Error, field: Vec<String>) -> ReadError {
        let message = error.to_string();
        let message =
            message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
        let message = match error.classify() {
            Category::Eof => "the file ends too early".into(),
            Category::Syntax if self.line(error.line()).trim_start().starts_with(['/', '#']) => {
                "not valid JSON, which has no comments".into()
            }
            Category::Syntax => format!("not valid JSON: {}", self.typo(error).unwrap_or(message)),
            Category::Data | Category::Io => plain_words(message),
        };
        ReadError::Damaged(self.placed(Some(error), field, &message))
    }

    /// The usual slips of somebody who is not a programmer, which the parser doesn't name.
    fn typo(&self, error: &serde_json::Error) -> Option<&'static str> {
        // A string that isn't closed is noticed at the start of the next line.
        let (line, at) = match error.column().checked_sub(1) {
            Some(at) => (self.line(error.line()), at),
            None => (self.line(error.line().saturating_sub(1)), usize::MAX),
        };
        let at = line.floor_char_boundary(at);
        let (before, after) = line.split_at(at);
        let is_digit = |sign: char| sign.is_ascii_digit();
        let is_unclosed = line.replace("\\\"", "").matches('"').count() % 2 == 1;
        if after.starts_with(CURLY_QUOTES) || is_unclosed && line.contains(CURLY_QUOTES) {
            Some("a curly quote stands where a straight one (\") is needed")
        } else if after.starts_with('\'') {
            Some("a single quote stands where a double one (\") is needed")
        } else if after.starts_with(is_digit) && before.strip_suffix(',')?.ends_with(is_digit) {
            Some("a number has a decimal comma, where a point is needed")
        } else {
            None
        }
    }

    fn line(&self, number: usize) -> &str {
        self.0.lines().nth(number.saturating_sub(1)).unwrap_or_default()
    }

    fn placed(&self, at: Option<&serde_json::Error>, field: Vec<String>, message: &str) -> Mistake {
        let (line, bytes) = at.map_or((1, 1), |error| (error.line().max(1), error.column()));
        // The parser counts bytes, and an editor counts characters.
        let column =
            self.line(line).char_indices().take_while(|&(offset, _)| offset < bytes).count().max(1);
        Mistake {
            line,
            column,
            field: field.iter().map(|key| shorten(key)).collect(),
            message: shorten(message),
        }
    }
}

/// Reads a value that was put together from several texts. The error is a field and a message.
pub(crate) fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T, (Vec<String>, String)> {
    serde_path_to_error::deserialize(value)
        .map_err(|error| (field_of(error.path()), plain_words(&error.inner().to_string())))
}

/// Blanks the comments and the trailing commas, so that every line and column stays where it is.
pub(crate) fn without_comments(text: &str) -> String {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let (mut blanks, mut comma, mut follows_value) = (Vec::new(), None, false);
    // The strict reader names whatever stops the scanner.
    while let Ok(Some(token)) = scanner.scan() {
        let range = scanner.token_start()..scanner.token_end();
        match token {
            Token::CommentLine(_) | Token::CommentBlock(_) => {
                blanks.push(range);
                continue;
            }
            Token::CloseBrace | Token::CloseBracket => blanks.extend(comma.take()),
            Token::Comma => comma = follows_value.then_some(range),
            _ => comma = None,
        }
        follows_value = !matches!(token, Token::Comma | Token::OpenBrace | Token::OpenBracket);
    }
    blanks.sort_by_key(|range| range.start);
    let (mut plain, mut end) = (String::new(), 0);
    for range in blanks {
        plain += &text[end..range.start];
        plain.extend(text[range.clone()].chars().map(|sign| if sign == '\n' { sign } else { ' ' }));
        end = range.end;
    }
    plain + &text[end..]
}

fn field_of(path: &serde_path_to_error::Path) -> Vec<String> {
    let keys = path.iter().filter_map(|segment| match segment {
        Segment::Seq { index } => Some(index.to_string()),
        Segment::Map { key } => Some(key.clone()),
        Segment::Enum { .. } | Segment::Unknown => None,
    });
    keys.collect()
}

fn plain_words(message: &str) -> String {
    message.replace("expected f64", "expected a number")
}

pub(crate) fn shorten(text: &str) -> String {
    let mut short: String =
        text.chars().take(MAX_QUOTE).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(MAX_QUOTE).is_some() {
        short.push('…');
    }
    short
}

/// It borrows from the text, unless it has an escape.
#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

enum Step<'a> {
    Key(Cow<'a, str>),
    Index(usize),
}

impl fmt::Display for Step<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(out),
            Self::Index(index) => index.fmt(out),
        }
    }
}

/// Goes through a text without building it. Stops with an error at the first fault, or at `target`.
#[derive(Default)]
struct Walk<'a> {
    target: Option<&'a [String]>,
    path: Vec<Step<'a>>,
    too_deep: bool,
    values: usize,
    containers: usize,
}

impl<'a> Walk<'a> {
    fn run(&mut self, text: &'a str) -> serde_json::Result<()> {
        let mut source = serde_json::Deserializer::from_str(text);
        self.deserialize(&mut source)?;
        source.end()
    }

    fn enter<E: de::Error>(&mut self) -> Result<(), E> {
        self.containers += 1;
        if self.containers > MAX_CONTAINERS {
            return Err(E::custom(format!("the file has over {MAX_CONTAINERS} objects and lists")));
        }
        self.too_deep = self.path.len() >= MAX_DEPTH;
        if self.too_deep { Err(E::custom("too deep")) } else { Ok(()) }
    }

    fn is_at_target(&self) -> bool {
        self.target.is_some_and(|target| {
            target.len() == self.path.len()
                && target.iter().zip(&self.path).all(|(key, step)| *key == step.to_string())
        })
    }
}

/// Godot's strings end at a NUL, so text with one would not come back as it was written.
fn check_text<E: de::Error>(text: &str) -> Result<(), E> {
    if text.contains('\0') { Err(E::custom("text holds a NUL character")) } else { Ok(()) }
}

impl<'de> DeserializeSeed<'de> for &mut Walk<'de> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        if self.is_at_target() {
            return Err(de::Error::custom("found"));
        }
        self.values += 1;
        if self.values > MAX_VALUES {
            return Err(de::Error::custom(format_args!("the file has over {MAX_VALUES} values")));
        }
        source.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Walk<'de> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        check_text(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.enter()?;
        for index in 0.. {
            self.path.push(Step::Index(index));
            let item = items.next_element_seed(&mut *self)?;
            self.path.pop();
            if item.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        self.enter()?;
        let mut seen = HashSet::default();
        while let Some(Key(key)) = entries.next_key()? {
            check_text(&key)?;
            self.path.push(Step::Key(key.clone()));
            if !seen.insert(key) {
                return Err(de::Error::custom("given twice"));
            }
            entries.next_value_seed(&mut *self)?;
            self.path.pop();
        }
        Ok(())
    }
}
