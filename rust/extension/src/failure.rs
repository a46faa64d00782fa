//! Everything that can go wrong, as scripts are told it.

use godot::prelude::*;
use gworld_storage::data::{DataError, DraftError};
use gworld_storage::guard::Broken;
use gworld_storage::settings::SettingError;
use gworld_storage::slots::SLOT_COUNT;
use gworld_storage::{ReadError, WriteError};
use gworld_vault::{FoundingError, Refusal, SetAside, ruins};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    InRuins(#[from] ruins::Refusal),
    #[error(transparent)]
    Founding(#[from] FoundingError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Data(#[from] DataError),
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error(transparent)]
    Broken(#[from] Broken),
    #[error("the set-up is wrong: {0}")]
    BadSetup(serde_json::Error),
    #[error("there is no slot {0}; they are numbered 1 to {SLOT_COUNT}")]
    BadSlot(i64),
    #[error("there is no such save")]
    EmptySlot,
    #[error("no game is running; call begin_session() first")]
    NoSession,
    #[error("the scene has no vault to autosave")]
    NoVault,
    #[error("a save is being loaded")]
    Loading,
    #[error("the vault has {0}, which the data lacks")]
    Lacking(SetAside),
    #[error("the scene `{0}` cannot take this save")]
    BadScene(String),
    #[error("{node}: {problem}")]
    BadSaveData { node: String, problem: String },
}

impl From<DraftError> for Failure {
    fn from(error: DraftError) -> Self {
        match error {
            DraftError::Data(error) => error.into(),
            DraftError::Write(error) => error.into(),
        }
    }
}

impl Failure {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Refused(refusal) => refusal.code(),
            Self::InRuins(refusal) => refusal.code(),
            Self::Founding(error) => error.code(),
            Self::NoVault => "no_vault",
            Self::Read(error) => error.code(),
            Self::Write(error) => error.code(),
            Self::Data(_) => "bad_data",
            Self::Setting(error) => error.code(),
            Self::Broken(_) => Broken::CODE,
            Self::BadSetup(_) => "bad_setup",
            Self::BadSlot(_) => "bad_slot",
            Self::EmptySlot => "empty",
            Self::NoSession => "no_session",
            Self::Loading => "loading",
            Self::Lacking(_) => "unknown_kind",
            Self::BadScene(_) => "bad_scene",
            Self::BadSaveData { .. } => "bad_save_data",
        }
    }
}

/// The `String` result of the public interface: empty for success.
pub fn code_of<T>(result: &Result<T, Failure>) -> GString {
    result.as_ref().err().map_or("", Failure::code).into()
}

/// The particulars behind `code_of`, for `last_error`.
pub fn detail_of<T>(result: &Result<T, Failure>) -> GString {
    result.as_ref().err().map_or_else(GString::new, |failure| GString::from(&failure.to_string()))
}

/// Runs the body of a public method, so that a panic comes out as `internal_error`.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    gworld_storage::guard::catch(work)?
}
