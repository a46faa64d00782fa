//! A translator's `.po` file, which holds the interface's texts and the data's.

mod po;

use std::collections::HashMap;

use gworld_vault::Table;
use gworld_vault::data::Language;
use indexmap::IndexMap;
use serde_json::Value;

pub use po::Message;

use crate::data::{Layers, file_name};
use crate::{Mistake, ReadError, files};

/// The context of the data's texts, which keeps a room's name apart from a button's.
const DATA: &str = "data";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Translation {
    pub language: Language,
    /// The lines of the interface that can be used.
    pub messages: Vec<Message>,
    /// The lines that can't, which are shown in English.
    pub refused: Vec<(Message, Mistake)>,
    /// The data's texts, by their English wording.
    data: HashMap<String, String>,
}

impl Translation {
    /// `stem` is the file's name without `.po`. It is the language, unless the header names one.
    pub fn parse(stem: &str, bytes: &[u8]) -> Result<Self, ReadError> {
        let mut all = po::parse(&files::decode(bytes)?).map_err(ReadError::Damaged)?;
        let header = all.iter().find(|one| one.id.is_empty()).map_or("", |one| &one.forms[0]);
        let named = header.lines().find_map(|line| line.strip_prefix("Language:"));
        let language =
            named.and_then(|code| Language::parse(code.trim())).or(Language::parse(stem));
        let language = language.ok_or_else(|| {
            let message = "name the file after its language, such as de.po or pt_BR.po".into();
            ReadError::Damaged(Mistake { line: 1, column: 1, field: Vec::new(), message })
        })?;
        all.retain(|one| {
            !one.id.is_empty() && !one.is_fuzzy && !one.forms.contains(&String::new())
        });
        let mut own = Self { language, messages: vec![], refused: vec![], data: HashMap::new() };
        for mut message in all {
            match mistake_in(&message) {
                Some(mistake) => own.refused.push((message, mistake)),
                None if message.context == DATA => {
                    own.data.insert(message.id, message.forms.swap_remove(0));
                }
                None => own.messages.push(message),
            }
        }
        Ok(own)
    }

    pub(crate) fn has_data(&self) -> bool {
        !self.data.is_empty()
    }

    /// Adds its wording to each text of a table that has none in its language.
    pub(crate) fn apply(&self, table: &mut Value, is_refused: &dyn Fn(&[String]) -> bool) {
        let language = self.language.as_str();
        visit_texts(table, &mut Vec::new(), &mut |field, text| {
            let wording = source_of(text).and_then(|source| self.data.get(source));
            let is_wanted = text.get(language).is_none();
            if let Some(wording) = wording.filter(|_| is_wanted)
                && !is_refused(&[field, &[language.into()]].concat())
            {
                text[language] = wording.as_str().into();
            }
        });
    }
}

/// The `.pot` file: the lines of the interface that a `.po` has, and every text of the data.
pub fn template(interface: &[u8], data: &Layers) -> Result<String, ReadError> {
    let mut lines = po::parse(&files::decode(interface)?).map_err(ReadError::Damaged)?;
    lines.retain(|one| !one.id.is_empty() && one.context != DATA);
    let mut texts = IndexMap::<String, Message>::new();
    for table in Table::ALL {
        visit_texts(data.merged(table).to_mut(), &mut Vec::new(), &mut |field, text| {
            let Some(id) = source_of(text).filter(|id| !id.is_empty()) else { return };
            texts.entry(id.into()).or_insert_with(|| {
                let notes = vec![format!("{} {}", file_name(table), field.join("."))];
                Message { notes, context: DATA.into(), id: id.into(), ..Message::default() }
            });
        });
    }
    Ok(po::template(lines.iter().chain(texts.values())))
}

/// What a translator works from: the English wording, or else the one that there is.
fn source_of(text: &Value) -> Option<&str> {
    text.get("en").or(text.get("ru")).or(text.as_object()?.values().next())?.as_str()
}

/// A text is known by its form, since nothing else in the data is all strings under languages' codes.
fn visit_texts(
    value: &mut Value,
    field: &mut Vec<String>,
    see: &mut dyn FnMut(&[String], &mut Value),
) {
    let is_wording =
        |(key, one): (&String, &Value)| one.is_string() && Language::parse(key).is_some();
    // A role of a cast, such as `{"is": "child"}`, only looks like one.
    let is_role = field.iter().rev().nth(1).is_some_and(|key| key == "cast");
    if !is_role
        && value.as_object().is_some_and(|all| !all.is_empty() && all.iter().all(is_wording))
    {
        return see(field, value);
    }
    let inner: Vec<(String, &mut Value)> = match value {
        Value::Object(fields) => fields.iter_mut().map(|(key, one)| (key.clone(), one)).collect(),
        Value::Array(items) => (0..).map(|index: usize| index.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    for (key, one) in inner {
        field.push(key);
        visit_texts(one, field, see);
        field.pop();
    }
}

fn mistake_in(message: &Message) -> Option<Mistake> {
    let source = message.plural_id.as_ref().unwrap_or(&message.id);
    let problem = if message.context == DATA {
        let is_broken = |form: &String| form.matches('{').count() != form.matches('}').count();
        message.forms.iter().any(is_broken).then(|| "a brace has no pair".to_owned())
    } else {
        // A line with no placeholder is never formatted, so its percent signs are only signs.
        let wanted = placeholders(source).filter(|wanted| !wanted.is_empty())?;
        let is_broken = |form: &String| placeholders(form).as_ref() != Some(&wanted);
        let list: Vec<_> = wanted.iter().map(|letter| format!("%{letter}")).collect();
        let text = format!("it needs {}, in that order, and %% for a percent sign", list.join(" "));
        message.forms.iter().any(is_broken).then_some(text)
    };
    let text = format!("`{}`: {}", crate::json::shorten(&message.id), problem?);
    Some(Mistake { line: message.line, column: 1, field: Vec::new(), message: text })
}

/// The letter of each placeholder, or `None` if a percent sign begins none.
fn placeholders(text: &str) -> Option<Vec<char>> {
    let letter = |rest: &str| {
        let rest =
            rest.trim_start_matches(|sign: char| sign.is_ascii_digit() || "+-.".contains(sign));
        rest.chars().next().filter(|letter| "sdf".contains(*letter))
    };
    text.replace("%%", "").split('%').skip(1).map(letter).collect()
}
