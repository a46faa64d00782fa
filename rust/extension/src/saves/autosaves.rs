//! The autosaves' part of `SaveService`. A script names one by the text that `autosaves_of` gives.

use std::mem;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use godot::prelude::*;
use gworld_reports::saves::AutosaveReport;
use gworld_storage::autosaves::{Autosave, Autosaves};
use gworld_storage::save::HasScene;
use gworld_storage::{Contents, order};
use gworld_vault::{Catalogue, Refusal, VaultId};

use super::loading::{self, Source};
use super::nodes::Progress;
use super::{SaveService, has_scene, listing, open_slots};
use crate::failure::{Failure, code_of, detail_of, guarded};
use crate::game_files;

/// An autosave that another thread is writing, and the progress that it holds.
pub(super) type Writing = JoinHandle<Result<(Autosave, Progress), Failure>>;

#[godot_api(secondary)]
impl SaveService {
    /// Saves beside the slots, among the running vault's own autosaves. A lost vault is refused.
    #[func(gd_self)]
    fn autosave(this: Gd<Self>) -> GString {
        Self::attempt(this, |this| {
            Self::begin_writing(this.clone())?;
            Self::finish_writing(this)
        })
    }

    /// Like `autosave`, but writes while the game goes on. `autosaved` or `autosave_failed` follows.
    #[func(gd_self)]
    fn begin_autosave(this: Gd<Self>) -> GString {
        Self::attempt(this, Self::begin_writing)
    }

    /// The ids of the vaults that have autosaves, the one played last first.
    #[func(gd_self)]
    fn autosaved_vaults(this: Gd<Self>) -> PackedStringArray {
        Self::await_writing(this);
        names(without_data().vaults())
    }

    /// The ids of one vault's autosaves, the newest first.
    #[func(gd_self)]
    fn autosaves_of(this: Gd<Self>, vault: GString) -> PackedStringArray {
        Self::await_writing(this);
        vault.to_string().parse().map(|vault| names(without_data().of(vault))).unwrap_or_default()
    }

    /// The same ids by line of play, the line played last first.
    #[func(gd_self)]
    fn autosave_lines(this: Gd<Self>, vault: GString) -> Array<PackedStringArray> {
        Self::await_writing(this);
        let lines = vault.to_string().parse().map(|vault| without_data().lines(vault));
        lines.unwrap_or_default().into_iter().map(names).collect()
    }

    /// The bytes that all vaults' autosaves take.
    #[func]
    fn autosaves_size(&self) -> i64 {
        without_data().total_size() as i64
    }

    /// Like `slot_info`, with the file's `size` in bytes.
    #[func]
    fn autosave_info(&self, autosave: GString) -> VarDictionary {
        let autosave = named(&autosave).ok();
        let info = guarded(|| {
            let catalogue = game_files::catalogue()?;
            let contents =
                autosave.map_or(Contents::Empty, |one| open(catalogue.clone()).peek(one));
            Ok(listing::describe(&contents, &catalogue))
        });
        let save = info.unwrap_or_else(listing::describe_failure);
        let size = autosave.map_or(0, |one| without_data().size(one));
        listing::with_thumbnail(
            AutosaveReport { save, size, act: autosave.and_then(|one| one.act) },
            None,
        )
    }

    /// Like `load_slot`.
    #[func(gd_self)]
    fn load_autosave(this: Gd<Self>, autosave: GString) -> GString {
        Self::attempt(this, |this| {
            let (autosaves, autosave) = (open(game_files::catalogue()?), named(&autosave)?);
            let contents = autosaves.read(autosave);
            let original =
                loading::is_partial(&contents).then(|| autosaves.keep_original(autosave));
            Self::begin_load(
                this,
                contents,
                Source::Autosave(autosave),
                original.and_then(Result::ok),
            )
        })
    }

    /// Removes all the autosaves of one vault.
    #[func(gd_self)]
    fn delete_autosaves(this: Gd<Self>, vault: GString) -> GString {
        Self::attempt(this, |mut this| {
            let result = without_data()
                .delete_all(vault.to_string().parse().map_err(|_| Failure::EmptySlot)?);
            this.bind_mut().notice_deletion();
            Ok(result?)
        })
    }

    /// Removes the whole line of play that this autosave belongs to.
    #[func(gd_self)]
    fn delete_autosave_line(this: Gd<Self>, autosave: GString) -> GString {
        Self::attempt(this, |mut this| {
            let result = without_data().delete_line(named(&autosave)?);
            this.bind_mut().notice_deletion();
            Ok(result?)
        })
    }

    /// The sound autosave that was written last, if it is newer than every slot; or else `""`.
    #[func(gd_self)]
    fn newest_autosave(this: Gd<Self>) -> GString {
        Self::await_writing(this);
        let newest = game_files::catalogue().ok().and_then(|catalogue| {
            let slot = open_slots(catalogue.clone()).newest();
            open(catalogue).newest().filter(|&(_, age)| slot.is_none_or(|(_, other)| age > other))
        });
        newest.map_or_else(GString::new, |(autosave, _)| GString::from(&autosave.to_string()))
    }
}

impl SaveService {
    /// Takes the right to autosave a vault. Returns false if another copy of the game has it.
    pub(super) fn claim(&mut self, vault: VaultId) -> bool {
        let held = self.claim.take().filter(|&(claimed, _)| claimed == vault);
        self.claim = held.or_else(|| Some((vault, without_data().claim(vault)?)));
        self.claim.is_some()
    }

    /// The running game is unsaved again if the autosave that held it has gone.
    fn notice_deletion(&mut self) {
        let is_there = |last: Autosave| without_data().of(last.vault).contains(&last);
        let in_autosave = self.session.as_mut().filter(|now| now.kept_in.is_none());
        if let Some(session) = in_autosave.filter(|now| !now.follows.is_some_and(is_there)) {
            session.kept = None;
        }
    }

    fn begin_writing(mut this: Gd<Self>) -> Result<(), Failure> {
        let (state, catalogue) = Self::gather(&this)?;
        let vault = state.save.vault.as_ref().ok_or(Failure::NoVault)?;
        if vault.is_lost() {
            return Err(Refusal::GameOver.into());
        }
        this.bind_mut().claim(vault.id());
        // The engine may be asked about scenes on this thread only.
        let verdict: HasScene = if has_scene(&state.save.scene) { |_| true } else { |_| false };
        let slots = open_slots(catalogue.clone());
        let autosaves = Autosaves::new(game_files::user_path("autosaves"), catalogue, verdict);
        let write = move || {
            lower_priority();
            // Listing the progress of a large vault is slow, so it is kept out of the frame too.
            let (progress, mut save) = (state.progress(), state.save);
            save.sorts_at = order::sorts_at(save.saved_at, &slots, &autosaves);
            Ok((autosaves.write(save.vault.as_ref().ok_or(Failure::NoVault)?, &save)?, progress))
        };
        let mut service = this.bind_mut();
        service.writing = Some(thread::spawn(write));
        if let Some(session) = &mut service.session {
            session.is_autosaving = true;
        }
        Ok(())
    }

    fn finish_writing(mut this: Gd<Self>) -> Result<(), Failure> {
        let Some(writing) = this.bind_mut().writing.take() else { return Ok(()) };
        // A new session may have begun since the write started.
        let is_own =
            this.bind_mut().session.as_mut().is_some_and(|now| mem::take(&mut now.is_autosaving));
        let (written, progress) =
            writing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        if let Some(session) = this.bind_mut().session.as_mut().filter(|_| is_own) {
            (session.kept, session.kept_in, session.follows) =
                (Some(progress), None, Some(written));
        }
        this.signals().autosaved().emit();
        Ok(())
    }

    /// Waits for the autosave that is being written. Whatever reads or writes saves calls this
    /// first.
    pub(super) fn await_writing(mut this: Gd<Self>) {
        let result = guarded(|| Self::finish_writing(this.clone()));
        if result.is_err() {
            this.bind_mut().last_error = detail_of(&result);
            this.signals().autosave_failed().emit(&code_of(&result));
        }
    }
}

/// Lowers the writing thread's priority, so that on few cores it doesn't slow the game's own
/// thread.
fn lower_priority() {
    // Only on Linux is the priority one thread's. A refusal does no harm.
    #[cfg(target_os = "linux")]
    // SAFETY: it takes no pointer, and changes nothing but scheduling.
    unsafe {
        libc::nice(10)
    };
}

fn named(autosave: &GString) -> Result<Autosave, Failure> {
    autosave.to_string().parse().map_err(|_| Failure::EmptySlot)
}

fn names(items: Vec<impl ToString>) -> PackedStringArray {
    items.iter().map(|item| GString::from(&item.to_string())).collect()
}

/// Opens the autosaves without the data, for work that needs only the files' names.
pub(super) fn without_data() -> Autosaves {
    open(Arc::new(Catalogue::empty()))
}

fn open(catalogue: Arc<Catalogue>) -> Autosaves {
    Autosaves::new(game_files::user_path("autosaves"), catalogue, has_scene)
}
