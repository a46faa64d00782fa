//! What a list of saves shows, read without building the vault.

use std::sync::Arc;

use gworld_vault::{Catalogue, ModStamp, Outline};

use super::{Body, HasScene, Save, VERSION};
use crate::{ReadError, files};

#[derive(Debug, Clone, PartialEq)]
pub struct Summary {
    pub saved_at: i64,
    pub sorts_at: Option<i64>,
    pub playtime: f64,
    pub mods: Vec<ModStamp>,
    pub vault: Option<Outline>,
}

impl Summary {
    /// Checks the syntax, the header and the rooms. The rest is checked only when the save is
    /// loaded.
    pub fn parse(
        bytes: &[u8],
        catalogue: &Arc<Catalogue>,
        has_scene: HasScene,
    ) -> Result<Self, ReadError> {
        if let Some(summary) = Self::skim(&files::decode(bytes)?, catalogue, has_scene) {
            return Ok(summary);
        }
        // The full reader names the fault, or sets aside a room that the data lacks.
        let Save { saved_at, sorts_at, playtime, mods, vault, .. } =
            Save::parse(bytes, catalogue, has_scene)?;
        Ok(Self {
            saved_at,
            sorts_at,
            playtime,
            mods,
            vault: vault.as_ref().map(|vault| Outline::of(vault.snapshot())),
        })
    }

    fn skim(text: &str, catalogue: &Catalogue, has_scene: HasScene) -> Option<Self> {
        let body: Body<Outline> = serde_json::from_str(text).ok()?;
        // No format so far has changed what is read here.
        let is_sound = (1..=VERSION).contains(&body.version)
            && body.check(has_scene).is_ok()
            && body.vault.iter().all(|vault| vault.check(catalogue).is_ok());
        let Body { saved_at, sorts_at, playtime, mods, vault, .. } = body;
        is_sound.then_some(Self { saved_at, sorts_at, playtime, mods, vault })
    }
}
