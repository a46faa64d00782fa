//! Taking a checked save through the change of scene.

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use godot::global::Error;
use godot::prelude::*;
use gworld_storage::autosaves::Autosave;
use gworld_storage::save::Save;
use gworld_storage::slots::Slot;
use gworld_storage::{Contents, WriteError};
use gworld_vault::VaultId;

use super::{SaveService, Session, has_scene, nodes};
use crate::convert::dictionaries;
use crate::failure::Failure;
use crate::game_files;
use crate::vault_grid::{VaultGrid, random};

/// A checked save that waits for its scene.
pub(super) struct Arrival {
    save: Save,
    origin: Origin,
}

pub(super) enum Source {
    Slot(Slot),
    Autosave(Autosave),
}

enum Origin {
    /// With no slot, it is an autosave. `original` is the copy of one that doesn't open whole.
    File { slot: Option<Slot>, is_backup: bool, original: Option<PathBuf> },
    /// The running game, on new data.
    Play(Box<Session>),
}

impl SaveService {
    pub(super) fn begin_load(
        mut this: Gd<Self>,
        contents: Contents<Save>,
        source: Source,
        original: Option<PathBuf>,
    ) -> Result<(), Failure> {
        let (mut save, is_backup) = match contents {
            Contents::Empty => return Err(Failure::EmptySlot),
            Contents::Refused(fault) => return Err(fault.into()),
            Contents::Sound(save) => (save, false),
            Contents::Recovered(save, _) => (save, true),
        };
        change_scene(&this, &save)?;
        let (slot, follows) = match source {
            Source::Slot(slot) => (Some(slot), save.follows),
            Source::Autosave(autosave) => (None, Some(autosave)),
        };
        // A game that was loaded with something set aside starts a new line of play, so that the
        // old autosaves are kept.
        save.follows = follows.filter(|_| save.is_whole());
        let origin = Origin::File { slot, is_backup, original };
        this.bind_mut().arrival = Some(Arrival { save, origin });
        Ok(())
    }

    pub(super) fn begin_reload(mut this: Gd<Self>) -> Result<(), Failure> {
        let text = Self::gather(&this)?.0.save.to_text().map_err(WriteError::from)?;
        game_files::forget_mods();
        let save = Save::parse(text.as_bytes(), &game_files::catalogue()?, has_scene)?;
        // No file holds a copy of this state, so setting anything aside would lose it.
        if let Some(lacking) = save.set_aside.first() {
            return Err(Failure::Lacking(lacking.clone()));
        }
        change_scene(&this, &save)?;
        let mut service = this.bind_mut();
        let origin = Origin::Play(service.session.take().unwrap_or_default().into());
        service.arrival = Some(Arrival { save, origin });
        Ok(())
    }

    pub(super) fn finish_load(mut this: Gd<Self>) {
        let mut tree = this.get_tree();
        let current = tree.get_current_scene().map(|scene| scene.get_scene_file_path().to_string());
        // Another change of scene may have overtaken the load.
        let arrival = this.bind_mut().arrival.take();
        let Some(Arrival { mut save, origin }) =
            arrival.filter(|arrival| current.as_ref() == Some(&arrival.save.scene))
        else {
            return;
        };
        let (slot, is_backup, original) = match origin {
            Origin::File { slot, is_backup, original } => (slot, is_backup, original),
            Origin::Play(session) => {
                this.bind_mut().session = Some(*session);
                nodes::restore(&tree, save);
                tree.set_pause(false);
                return this.signals().reloaded().emit();
            }
        };
        let shared = save.vault.as_mut().filter(|vault| !this.bind_mut().claim(vault.id()));
        let is_fork = shared.map(|vault| vault.set_id(VaultId(random()))).is_some();

        let (scene, playtime, follows) = (save.scene.clone(), save.playtime, save.follows);
        let set_aside = mem::take(&mut save.set_aside);
        this.bind_mut().session =
            Some(Session { scene, playtime, follows, kept_in: slot, ..Session::default() });
        nodes::restore(&tree, save);
        Self::mark_kept(this.clone());
        tree.set_pause(false);
        let number = slot.map_or(0, Slot::number);
        if is_fork {
            this.signals().forked().emit();
        }
        if is_backup {
            this.signals().recovered().emit(number);
        }
        if !set_aside.is_empty() {
            let original = GString::from(&*original.unwrap_or_default().to_string_lossy());
            this.signals().set_aside().emit(&dictionaries(set_aside), &original);
        }
        this.signals().loaded().emit(number);
    }
}

/// Whether it opens only by setting something aside.
pub(super) fn is_partial(contents: &Contents<Save>) -> bool {
    contents.save().is_some_and(|save| !save.is_whole())
}

fn change_scene(service: &Gd<SaveService>, save: &Save) -> Result<(), Failure> {
    let refusal = || Failure::BadScene(save.scene.clone());
    let scene = try_load::<PackedScene>(&save.scene).ok().and_then(|scene| scene.instantiate());
    let mut scene = scene.ok_or_else(refusal)?;
    // A scene lays its screens out by its grid's data as it enters the tree, so data that differs from
    // that of a new grid must be there first.
    let own = save.vault.as_ref().filter(|vault| !Arc::ptr_eq(vault.catalogue(), vault.all_data()));
    if let Some(vault) = own.filter(|_| scene.has_method(nodes::SAVED_VAULT))
        && let Ok(grid) = scene.call(nodes::SAVED_VAULT, &[]).try_to()
    {
        VaultGrid::set_vault(grid, vault.clone());
    }
    let fits = save.vault.is_none() || scene.has_method(nodes::SAVED_VAULT);
    if !fits || service.get_tree().change_scene_to_node(&scene) != Error::OK {
        scene.free();
        return Err(refusal());
    }
    Ok(())
}
