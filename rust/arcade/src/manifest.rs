//! `cartridge.json`.

use gworld_basics::whole::Int;
use jsonc_parser::common::Ranged;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Language;
use crate::error::{Error, Result};

type Side = Int<16, 4096>;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, expecting = "an object")]
pub struct Manifest {
    #[serde(alias = "name")]
    pub title: Option<Words>,
    pub about: Option<Words>,
    /// A file of `sprites/`.
    pub cover: Option<String>,
    pub width: Side,
    pub height: Side,
    /// The screen in a window that is taller than it is wide.
    pub upright: Option<Size>,
    pub expand: bool,
    pub angles: Angles,
    pub scripts: Vec<String>,
    /// Files and folders that a site needs, although no script spells out their names.
    pub files: Vec<String>,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

impl Default for Manifest {
    fn default() -> Self {
        Self {
            title: None,
            about: None,
            cover: None,
            width: Side::clamped(800),
            height: Side::clamped(600),
            upright: None,
            expand: false,
            angles: Angles::Radians,
            scripts: Vec::new(),
            files: Vec::new(),
            unknown: Map::new(),
        }
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(expecting = "an object with a width and a height")]
pub struct Size {
    pub width: Side,
    pub height: Side,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Angles {
    Radians,
    Degrees,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected a text, or one for each of `ru` and `en`")]
pub enum Words {
    Plain(String),
    Translated { ru: Option<String>, en: Option<String> },
}

impl Words {
    pub fn get(&self, language: Language) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Translated { ru, en } => {
                let (wanted, other) = language.choose((ru, en), (en, ru));
                wanted.as_deref().or(other.as_deref()).unwrap_or_default()
            }
        }
    }
}

impl Manifest {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let mistake = |cause: &dyn ToString| Error::Manifest(cause.to_string());
        let value: Option<Value> = jsonc_parser::parse_to_serde_value(text, &Default::default())
            .map_err(|error| mistake(&error))?;
        let Some(value) = value else { return Ok(Self::default()) };
        serde_path_to_error::deserialize(value).map_err(|error| mistake(&error))
    }

    /// The same text, with its comments and layout, but with the angles in degrees.
    pub(crate) fn with_degrees(text: &str) -> Result<String> {
        const FIELD: &str = r#""angles": "degrees""#;
        let parsed = jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default())
            .map_err(|error| Error::Manifest(error.to_string()))?;
        let Some(object) = parsed.value.as_ref().and_then(|value| value.as_object()) else {
            return Ok(format!("{{\n  {FIELD}\n}}\n"));
        };
        let inside = object.start() + 1;
        let (range, new) = match object.get("angles") {
            Some(old) => (old.start()..old.end(), FIELD.into()),
            None if object.properties.is_empty() => (inside..inside, FIELD.into()),
            None => (inside..inside, format!("\n  {FIELD},")),
        };
        let mut text = text.to_owned();
        text.replace_range(range, &new);
        Ok(text)
    }

    /// The `settings` of the API's `Start`.
    pub(crate) fn settings(&self) -> Value {
        let Self { width, height, upright, expand, angles, scripts, .. } = self;
        serde_json::json!({
            "width": width, "height": height, "upright": upright, "expand": expand,
            "angles": angles, "scripts": scripts,
        })
    }
}
