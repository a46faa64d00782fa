//! `SaveService`: sessions, and the slots that they are saved to.

mod autosaves;
mod listing;
mod loading;
mod nodes;
mod variants;

use std::sync::Arc;

use godot::classes::{ResourceLoader, node::ProcessMode};
use godot::prelude::*;
use gworld_storage::autosaves::Autosave;
use gworld_storage::lock::{LOCKS, Lock};
use gworld_storage::order;
use gworld_storage::save::Save;
use gworld_storage::slots::{self, Slot, Slots};
use gworld_storage::thumbnail::Thumbnail;
use gworld_vault::{Catalogue, VaultId};

use crate::failure::{Failure, code_of, detail_of, guarded};
use crate::{game_files, pictures};
use loading::{Arrival, Source};
use nodes::{Progress, State};

/// One stretch of play, from a new game or a load to the main menu.
#[derive(Default)]
struct Session {
    scene: String,
    playtime: f64,
    thumbnail: Option<Thumbnail>,
    /// The progress that is safely saved, so that leaving would not lose it.
    kept: Option<Progress>,
    /// The slot that holds that progress. There is none if an autosave holds it.
    kept_in: Option<Slot>,
    /// The newest autosave of its line of play.
    follows: Option<Autosave>,
    /// Whether the autosave that is being written is this session's.
    is_autosaving: bool,
}

/// The base of the `SaveManager` autoload. A `String` result is empty for success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct SaveService {
    session: Option<Session>,
    arrival: Option<Arrival>,
    writing: Option<autosaves::Writing>,
    /// The vault that this copy of the game has the right to autosave.
    claim: Option<(VaultId, Lock)>,
    /// Held by the copy of the game that started first.
    first_copy_lock: Option<Lock>,
    /// Seconds played in this game, pauses apart.
    #[var(no_set, get = get_playtime)]
    playtime: PhantomVar<f64>,
    /// The particulars of the last code that a save, load or delete returned.
    #[var(no_set)]
    last_error: GString,
    base: Base<Node>,
}

#[godot_api]
impl INode for SaveService {
    fn ready(&mut self) {
        self.is_second_copy();
        self.base_mut().set_process_mode(ProcessMode::PAUSABLE);
        let this = self.to_gd();
        self.base()
            .get_tree()
            .signals()
            .scene_changed()
            .builder()
            .connect_other_gd(&this, Self::finish_load);
    }

    fn process(&mut self, delta: f64) {
        if let Some(session) = &mut self.session {
            session.playtime += delta;
        }
        if self.writing.as_ref().is_some_and(|writing| writing.is_finished()) {
            self.to_gd().run_deferred_gd(Self::await_writing);
        }
    }

    fn exit_tree(&mut self) {
        // The game is closing, so the write is awaited and its result is dropped.
        drop(self.writing.take().map(|writing| writing.join()));
    }
}

#[godot_api]
impl SaveService {
    /// Slots are numbered from 1 to this.
    #[constant]
    const SLOT_COUNT: i32 = slots::SLOT_COUNT;

    /// A slot has been written.
    #[signal]
    fn saved(slot: i32);
    /// An autosave has been written.
    #[signal]
    fn autosaved();
    /// Tells of an autosave that `begin_autosave` could not finish.
    #[signal]
    fn autosave_failed(code: GString);
    /// The slot is 0 for an autosave.
    #[signal]
    fn loaded(slot: i32);
    /// Comes just before `loaded` when the slot was damaged and its backup was loaded.
    #[signal]
    fn recovered(slot: i32);
    /// Comes just before `loaded` when another copy of the game is playing that vault. This one has
    /// been given a new id, and so autosaves of its own.
    #[signal]
    fn forked();
    /// Comes just before `loaded` when the save names what the data lacks, and has opened without it.
    /// For the things, see `SetAsideReport`. `original` is the path of the file's kept copy, or empty if
    /// none could be made yet.
    #[signal]
    fn set_aside(things: Array<VarDictionary>, original: GString);
    /// Follows `reload_data`, once the scene has been made again.
    #[signal]
    fn reloaded();

    /// Names the scene that a save returns to, and starts counting playtime.
    #[func]
    fn begin_session(&mut self, scene_path: GString) {
        self.session = Some(Session { scene: scene_path.to_string(), ..Session::default() });
        // This is deferred until the rest of the scene is ready.
        self.to_gd().run_deferred_gd(Self::mark_kept);
    }

    /// After this there is nothing to save, until a session begins or a save is loaded.
    #[func]
    fn end_session(&mut self) {
        self.session = None;
        self.claim = None;
    }

    /// Tells whether a copy of the game that started earlier is still running, with the same saves.
    #[func]
    fn is_second_copy(&mut self) -> bool {
        let take = || Lock::take(&game_files::user_path(LOCKS).join("game"));
        self.first_copy_lock = self.first_copy_lock.take().or_else(take);
        self.first_copy_lock.is_none()
    }

    /// See `playtime`.
    #[func]
    fn get_playtime(&self) -> f64 {
        self.session.as_ref().map_or(0.0, |session| session.playtime)
    }

    /// Tells whether the game differs from what was last saved, loaded or begun.
    #[func(gd_self)]
    fn has_unsaved_progress(this: Gd<Self>) -> bool {
        Self::await_writing(this.clone());
        if this.bind().session.is_none() {
            return false;
        }
        let now = nodes::progress(&this.get_tree());
        now.is_none() || this.bind().session.as_ref().is_some_and(|session| session.kept != now)
    }

    /// Takes the last frame that was drawn as the picture for the saves that follow.
    #[func]
    fn capture_thumbnail(&mut self) {
        let thumbnail = pictures::capture(&self.base());
        if let Some(session) = &mut self.session {
            session.thumbnail = thumbnail;
        }
    }

    /// The file is complete on return.
    #[func(gd_self)]
    fn save_slot(this: Gd<Self>, slot: i64) -> GString {
        Self::attempt(this, |this| Self::save(this, numbered(slot)?))
    }

    /// Checks the whole file, starts the change of scene and returns. `loaded` follows.
    #[func(gd_self)]
    fn load_slot(this: Gd<Self>, slot: i64) -> GString {
        Self::attempt(this, |this| {
            let slot = numbered(slot)?;
            let slots = open_slots(game_files::catalogue()?);
            let contents = slots.read(slot);
            let original =
                loading::is_partial(&contents).then(|| slots.keep_original(slot, &contents));
            Self::begin_load(this, contents, Source::Slot(slot), original.and_then(Result::ok))
        })
    }

    /// Goes on with the running game in a new scene, on the data files as they are now. If they have
    /// a mistake, or the vault doesn't fit them, nothing changes. `reloaded` follows.
    #[func(gd_self)]
    fn reload_data(this: Gd<Self>) -> GString {
        Self::attempt(this, Self::begin_reload)
    }

    /// Removes the save, its backup and their pictures.
    #[func(gd_self)]
    fn delete_slot(this: Gd<Self>, slot: i64) -> GString {
        Self::attempt(this, |mut this| {
            let slot = numbered(slot)?;
            open_slots(Arc::new(Catalogue::empty())).delete(slot)?;
            if let Some(session) =
                this.bind_mut().session.as_mut().filter(|session| session.kept_in == Some(slot))
            {
                session.kept = None;
            }
            Ok(())
        })
    }

    /// What a slot holds. See `SaveReport`.
    ///
    /// `state` is `empty`, `ok`, `recovered`, `damaged`, `unreadable` or `newer`. No vault is built for this, so a
    /// fault among the dwellers shows only in `load_slot`.
    #[func]
    fn slot_info(&self, slot: i64) -> VarDictionary {
        let info = guarded(|| {
            let (catalogue, slot) = (game_files::catalogue()?, numbered(slot)?);
            let slots = open_slots(catalogue.clone());
            let contents = slots.peek(slot);
            let thumbnail = contents.save().and_then(|_| slots.thumbnail(slot, &contents));
            Ok(listing::with_thumbnail(listing::describe(&contents, &catalogue), thumbnail))
        });
        info.unwrap_or_else(|failure| {
            listing::with_thumbnail(listing::describe_failure(failure), None)
        })
    }

    /// The slot that was saved last, of those that are `ok` or `recovered`; or 0.
    #[func]
    fn newest_slot(&self) -> i32 {
        game_files::catalogue()
            .ok()
            .and_then(|catalogue| open_slots(catalogue).newest())
            .map_or(0, |(slot, _)| slot.number())
    }
}

impl SaveService {
    fn attempt(mut this: Gd<Self>, work: impl FnOnce(Gd<Self>) -> Result<(), Failure>) -> GString {
        Self::await_writing(this.clone());
        let result = guarded(|| work(this.clone()));
        this.bind_mut().last_error = detail_of(&result);
        code_of(&result)
    }

    /// The game as it is now, and the data to check it against.
    fn gather(this: &Gd<Self>) -> Result<(State, Arc<Catalogue>), Failure> {
        if this.bind().arrival.is_some() {
            return Err(Failure::Loading);
        }
        let playing =
            this.bind().session.as_ref().map(|now| (now.scene.clone(), now.playtime, now.follows));
        let (scene, playtime, follows) = playing.ok_or(Failure::NoSession)?;

        let mut state = nodes::collect(&this.get_tree())?;
        // The running vault's own data is used, so that a data file that has been broken since
        // can't stop the save.
        let catalogue = match &state.save.vault {
            Some(vault) => vault.all_data().clone(),
            None => game_files::catalogue()?,
        };
        let saved_at = chrono::Utc::now().timestamp().max(0);
        state.save = Save { saved_at, follows, playtime, scene, ..state.save };
        Ok((state, catalogue))
    }

    fn save(mut this: Gd<Self>, slot: Slot) -> Result<(), Failure> {
        let (state, catalogue) = Self::gather(&this)?;
        let (progress, mut save) = (state.progress(), state.save);
        let slots = open_slots(catalogue);
        save.sorts_at = order::sorts_at(save.saved_at, &slots, &autosaves::without_data());
        let thumbnail = this.bind().session.as_ref().and_then(|now| now.thumbnail.clone());
        let thumbnail = thumbnail.or_else(|| pictures::capture(&this));
        slots.write(slot, &save, thumbnail.as_ref())?;
        if let Some(session) = &mut this.bind_mut().session {
            (session.kept, session.kept_in) = (Some(progress), Some(slot));
        }
        this.signals().saved().emit(slot.number());
        Ok(())
    }

    fn mark_kept(mut this: Gd<Self>) {
        let progress = nodes::progress(&this.get_tree());
        if let Some(session) = &mut this.bind_mut().session {
            session.kept = session.kept.take().or(progress);
        }
    }
}

fn numbered(slot: i64) -> Result<Slot, Failure> {
    Slot::new(slot).ok_or(Failure::BadSlot(slot))
}

fn open_slots(catalogue: Arc<Catalogue>) -> Slots {
    Slots::new(game_files::user_path("saves"), catalogue, has_scene)
}

fn has_scene(scene: &str) -> bool {
    ResourceLoader::singleton().exists(scene)
}
