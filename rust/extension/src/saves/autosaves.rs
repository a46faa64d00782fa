//! The autosaves' part of `SaveService`. A script names one by the text that `autosaves_of` gives.

use std::sync::Arc;

use godot::prelude::*;
use gworld_storage::autosaves::Autosaves;
use gworld_storage::slots::Contents;
use gworld_vault::{Catalogue, Refusal};

use super::{SaveService, has_scene, listing, open_slots};
use crate::failure::{Failure, guarded};
use crate::game_files;

#[godot_api(secondary)]
impl SaveService {
    /// Saves beside the slots, among the running vault's own autosaves. A lost vault is refused.
    #[func(gd_self)]
    fn autosave(this: Gd<Self>) -> GString {
        Self::attempt(this, |mut this| {
            let (save, progress, catalogue) = Self::gather(&this)?;
            let vault = save.vault.as_ref().ok_or(Failure::NoVault)?;
            if vault.is_lost() {
                return Err(Refusal::GameOver.into());
            }
            open(catalogue).write(vault, &save)?;
            this.bind_mut().keep(progress, None);
            this.signals().autosaved().emit();
            Ok(())
        })
    }

    /// The ids of the vaults that have autosaves, the one played last first.
    #[func]
    fn autosaved_vaults(&self) -> PackedStringArray {
        names(unread().vaults())
    }

    /// The one written last first.
    #[func]
    fn autosaves_of(&self, vault: GString) -> PackedStringArray {
        vault.to_string().parse().map(|vault| names(unread().of(vault))).unwrap_or_default()
    }

    /// Like `slot_info`.
    #[func]
    fn autosave_info(&self, autosave: GString) -> VarDictionary {
        let info = guarded(|| Ok(listing::describe(&read(&autosave)?, None)));
        info.unwrap_or_else(|failure| listing::describe_failure(&failure))
    }

    /// Like `load_slot`.
    #[func(gd_self)]
    fn load_autosave(this: Gd<Self>, autosave: GString) -> GString {
        Self::attempt(this, |this| Self::begin_load(this, read(&autosave)?, None))
    }

    #[func(gd_self)]
    fn delete_autosaves(this: Gd<Self>, vault: GString) -> GString {
        Self::attempt(this, |mut this| {
            unread().delete_all(vault.to_string().parse().map_err(|_| Failure::EmptySlot)?)?;
            if let Some(session) =
                this.bind_mut().session.as_mut().filter(|now| now.kept_in.is_none())
            {
                session.kept = None;
            }
            Ok(())
        })
    }

    /// The loadable autosave that was written last, if it is newer than every slot; or else `""`.
    #[func]
    fn newest_autosave(&self) -> GString {
        let newest = game_files::catalogue().ok().and_then(|catalogue| {
            let slot = open_slots(catalogue.clone()).newest();
            open(catalogue).newest().filter(|&(_, age)| slot.is_none_or(|(_, other)| age > other))
        });
        newest.map_or_else(GString::new, |(autosave, _)| GString::from(&autosave.to_string()))
    }
}

fn read(autosave: &GString) -> Result<Contents, Failure> {
    let autosaves = open(game_files::catalogue()?);
    Ok(autosave.to_string().parse().map_or(Contents::Empty, |autosave| autosaves.read(autosave)))
}

fn names(items: Vec<impl ToString>) -> PackedStringArray {
    items.iter().map(|item| GString::from(&item.to_string())).collect()
}

/// For what goes by file names alone.
fn unread() -> Autosaves {
    open(Arc::new(Catalogue::empty()))
}

fn open(catalogue: Arc<Catalogue>) -> Autosaves {
    Autosaves::new(game_files::user_path("autosaves"), catalogue, has_scene)
}
