//! One JSON file that a designer wrote.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::json::{self, Document};
use crate::{Mistake, ReadError, files};

/// Tells a text editor where the file's JSON Schema is. The game ignores it.
pub(crate) const SCHEMA_KEY: &str = "$schema";

/// Unlike a save, it may have comments and trailing commas.
#[derive(Debug, Clone, PartialEq)]
pub struct Source {
    /// Plain JSON, with every line and column where it was written.
    text: Arc<str>,
    value: Arc<Value>,
}

impl Source {
    pub fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut text = files::decode(bytes)?;
        // Most files have neither, and looking for them would slow the game's start.
        if Document::new(&text).is_err() {
            text = json::without_comments(&text);
            Document::new(&text)?;
        }
        let mut value = Document::checked(&text).value()?;
        value.as_object_mut().and_then(|fields| fields.shift_remove(SCHEMA_KEY));
        Ok(Self { text: text.into(), value: value.into() })
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, ReadError> {
        json::from_value(&self.value)
            .map_err(|(field, message)| ReadError::Damaged(self.mistake(field, message)))
    }

    /// How many keys of `field`, from the first, it has.
    pub(crate) fn depth_of(&self, field: &[String]) -> usize {
        super::merging::path_to(self.value(), field).count()
    }

    /// It is placed at as much of `field` as this file has.
    pub(crate) fn mistake(&self, field: Vec<String>, message: impl std::fmt::Display) -> Mistake {
        let own = field[..self.depth_of(&field)].to_vec();
        let place = Document::checked(&self.text).mistake(own, message);
        Mistake { field: field.iter().map(|key| json::shorten(key)).collect(), ..place }
    }
}
