//! `settings.cfg`. Reading never fails: what isn't understood falls back alone, with a warning.

mod buttons;
mod file;
mod ini;
mod keymap;
mod keys;
mod options;
pub mod window;

use gworld_vault::data::Language;
use indexmap::IndexMap;

pub use buttons::Button;
pub use file::SettingsFile;
pub use keymap::{Bindable, Keymap, Pair};
pub use keys::Key;
pub use options::Setting;

use crate::files;
use crate::json::shorten;
use ini::Entry;
use options::{OPTIONS, Spec};

pub const VERSION: u32 = 1;
/// Past this many, the file is not a settings file, and more warnings would only bury the log.
const MAX_WARNINGS: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    #[error("there is no such setting")]
    Unknown,
    #[error("`{found}` is not {expected}")]
    BadValue { found: String, expected: String },
    #[error("{key} already belongs to `{action}`")]
    KeyTaken { key: String, action: String },
    #[error("the pause menu must keep a button")]
    Needed,
    #[error("given twice; the last one counts")]
    Repeated,
    #[error("expected `[section]` or `name=value`")]
    Syntax,
    #[error("{0}")]
    File(String),
}

impl SettingError {
    /// The stable name that scripts see.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unknown => "unknown_setting",
            Self::KeyTaken { .. } => "key_taken",
            Self::Needed => "button_needed",
            Self::BadValue { .. } | Self::Repeated | Self::Syntax | Self::File(_) => "bad_value",
        }
    }

    fn bad_value(found: &str, expected: impl Into<String>) -> Self {
        Self::BadValue { found: shorten(found), expected: expected.into() }
    }
}

/// Something in the file that was skipped.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}{subject}: {cause}", line.map(|line| format!("line {line}, ")).unwrap_or_default())]
pub struct Warning {
    pub line: Option<usize>,
    /// `section/name`, or the text that was not understood.
    pub subject: String,
    pub cause: SettingError,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    values: IndexMap<&'static str, Setting>,
    pub keymap: Keymap,
    pub buttons: Keymap<Button>,
    /// The languages that can be chosen.
    languages: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        let values = OPTIONS.iter().map(|spec| (spec.name, spec.default.clone())).collect();
        Self {
            values,
            keymap: Keymap::default(),
            buttons: Keymap::default(),
            languages: vec!["ru".into(), "en".into()],
        }
    }
}

impl Settings {
    /// The defaults of a game with these keys, and these translations beside its own two.
    pub fn defaults(keymap: Keymap, translations: impl IntoIterator<Item = String>) -> Self {
        let mut settings = Self { keymap, ..Self::default() };
        for language in translations {
            if !settings.languages.contains(&language) {
                settings.languages.push(language);
            }
        }
        settings
    }

    /// Reads a file away from the game, and so takes any language: a mod may bring it.
    pub fn parse(bytes: &[u8]) -> (Self, Vec<Warning>) {
        let (text, _) = files::decode_lossy(bytes);
        let entries = ini::entries(&text).filter_map(|(_, entry)| entry.ok());
        let named = entries.filter(|entry| entry.name == "language");
        let codes = named.filter_map(|entry| Language::parse(&entry.value.to_lowercase()));
        let mut settings =
            Self::defaults(Keymap::default(), codes.map(|code| code.as_str().into()));
        let warnings = settings.read(bytes);
        (settings, warnings)
    }

    pub fn languages(&self) -> &[String] {
        &self.languages
    }

    fn read(&mut self, bytes: &[u8]) -> Vec<Warning> {
        let mut warnings = Vec::new();
        let mut seen = Vec::new();
        // Bytes in another encoding spoil their own line at most.
        let (text, _) = files::decode_lossy(bytes);
        for (line, entry) in ini::entries(&text) {
            let (subject, result) = match entry {
                Err(text) => (shorten(text), Err(SettingError::Syntax)),
                Ok(entry) => {
                    let subject = shorten(&format!("{}/{}", entry.section, entry.name));
                    let mut result = self.take(&entry);
                    if seen.contains(&subject) {
                        result = result.and(Err(SettingError::Repeated));
                    } else if result.is_ok() {
                        seen.push(subject.clone());
                    }
                    (subject, result)
                }
            };
            if let (Err(cause), true) = (result, warnings.len() < MAX_WARNINGS) {
                warnings.push(Warning { line: Some(line), subject, cause });
            }
        }
        warnings
    }

    fn take(&mut self, entry: &Entry) -> Result<(), SettingError> {
        match (entry.section.as_str(), entry.name.as_str()) {
            ("file", "version") if options::number(entry.value) == Some(VERSION.into()) => Ok(()),
            ("file", "version") => {
                Err(SettingError::bad_value(entry.value, "a format that this version knows"))
            }
            (Key::SECTION, action) => self.keymap.read(action, entry.value),
            (Button::SECTION, action) => self.buttons.read(action, entry.value),
            (section, name) if Spec::named(name).is_some_and(|spec| spec.section == section) => {
                self.set(name, entry.value)
            }
            _ => Err(SettingError::Unknown),
        }
    }

    pub fn values(&self) -> &IndexMap<&'static str, Setting> {
        &self.values
    }

    /// Takes a value as it would be written in the file.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), SettingError> {
        let spec = Spec::named(name).ok_or(SettingError::Unknown)?;
        self.values.insert(spec.name, spec.parse(text, &self.languages)?);
        Ok(())
    }

    pub fn to_text(&self) -> String {
        let mut text = format!("[file]\nversion={VERSION}\n");
        for section in OPTIONS.chunk_by(|one, next| one.section == next.section) {
            text += &format!("\n[{}]\n", section[0].section);
            text.extend(
                section.iter().map(|spec| format!("{}={}\n", spec.name, self.values[spec.name])),
            );
        }
        text + &self.keymap.to_text() + &self.buttons.to_text()
    }
}
