//! `GameChronicle`: what the player has done in all their vaults.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};
use std::time::{SystemTime, UNIX_EPOCH};

use godot::classes::Image;
use godot::prelude::*;
use gworld_reports::chronicle::{self, ChronicleNewsReport};
use gworld_storage::chronicle::ChronicleFile;
use gworld_vault::{Chronicle, FinishedGame, Vault};

use crate::convert::dictionary;
use crate::failure::{Failure, code_of, detail_of, guarded};
use crate::vault_grid::VaultGrid;
use crate::{game_files, pictures};

/// The player's finished games, the stories and endings that they have found, and their achievements.
///
/// `GameChronicle.new()` is empty, and `load` reads the player's own. A `String` result is empty for
/// success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(tool, base = RefCounted)]
pub struct GameChronicle {
    chronicle: Chronicle,
    file: ChronicleFile,
    news: ChronicleNewsReport,
    writing: Option<JoinHandle<Result<(ChronicleNewsReport, Chronicle), Failure>>>,
    /// What was wrong at the last `load`, `note` or `keep_picture`.
    #[var(no_set)]
    last_error: GString,
    base: Base<RefCounted>,
}

#[godot_api]
impl IRefCounted for GameChronicle {
    fn init(base: Base<RefCounted>) -> Self {
        Self {
            chronicle: Chronicle::default(),
            file: ChronicleFile::new(game_files::user_path("saves")),
            news: ChronicleNewsReport::default(),
            writing: None,
            last_error: GString::new(),
            base,
        }
    }
}

#[godot_api]
impl GameChronicle {
    /// Reads the file, and gives its state: `empty`, `ok`, `recovered`, `damaged`, `unreadable` or
    /// `newer`.
    #[func]
    fn load(&mut self) -> GString {
        let contents = guarded(|| Ok(self.file.read()));
        let Ok(contents) = contents else { return code_of(&contents) };
        self.chronicle = contents.save().cloned().unwrap_or_default();
        self.last_error =
            GString::from(&contents.fault().map(ToString::to_string).unwrap_or_default());
        contents.state().into()
    }

    /// All that it holds. See `ChronicleReport`.
    #[func]
    fn report(&self) -> VarDictionary {
        dictionary(chronicle::report(&self.chronicle, &game_files::catalogue_or_empty()))
    }

    /// What is still closed, whatever the setting `open_all` says. See `LocksReport`.
    #[func]
    fn locks(&self) -> VarDictionary {
        dictionary(chronicle::locks(&self.chronicle, &game_files::catalogue_or_empty()))
    }

    /// Adds what a vault has done: its answers, its achievements, and its end if it has come. It
    /// touches the file only if there is something to add, and the file is complete on return.
    #[func]
    fn note(&mut self, grid: Gd<VaultGrid>) -> GString {
        self.begin_note(grid);
        self.finish_note()
    }

    /// Like `note`, but writes on another thread, until `finish_note` is called.
    #[func]
    fn begin_note(&mut self, grid: Gd<VaultGrid>) {
        self.finish_note();
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64;
        let has_news = |vault: &&Vault| !self.chronicle.additions(vault, now).is_empty();
        let vault = grid.bind().look(|vault| Some(vault).filter(has_news).cloned());
        let file = self.file.clone();
        let write = move |vault: Vault| {
            let (chronicle, added) = file.note(&vault, now)?;
            Ok((chronicle::news(&added, &chronicle, vault.all_data()), chronicle))
        };
        self.writing = vault.map(|vault| thread::spawn(move || write(vault)));
    }

    /// Tells whether `finish_note` would have to wait.
    #[func]
    fn is_writing(&self) -> bool {
        self.writing.as_ref().is_some_and(|writing| !writing.is_finished())
    }

    /// Waits for the write that `begin_note` started, and gives its result.
    #[func]
    fn finish_note(&mut self) -> GString {
        let result = guarded(|| {
            let Some(writing) = self.writing.take() else { return Ok(Default::default()) };
            let (news, chronicle) = writing.join().unwrap_or_else(|panic| resume_unwind(panic))?;
            self.chronicle = chronicle;
            Ok(news)
        });
        self.last_error = detail_of(&result);
        let code = code_of(&result);
        self.news = result.unwrap_or_else(|failure| ChronicleNewsReport {
            error: failure.code(),
            ..ChronicleNewsReport::default()
        });
        code
    }

    /// What the last `note` added. See `ChronicleNewsReport`.
    #[func]
    fn news(&self) -> VarDictionary {
        dictionary(&self.news)
    }

    /// The picture of the game with this key, or null.
    #[func]
    fn picture(&self, key: GString) -> Option<Gd<Image>> {
        pictures::to_image(self.file.picture(self.game(&key)?)?)
    }

    /// Keeps the last frame that was drawn in the viewport of `node` as that game's picture.
    #[func]
    fn keep_picture(&mut self, key: GString, node: Gd<Node>) -> GString {
        let result = guarded(|| {
            let game = self.game(&key).ok_or(Failure::EmptySlot)?;
            let picture = pictures::capture(&node);
            Ok(picture.iter().try_for_each(|picture| self.file.keep_picture(game, picture))?)
        });
        self.last_error = detail_of(&result);
        code_of(&result)
    }
}

impl GameChronicle {
    fn game(&self, key: &GString) -> Option<&FinishedGame> {
        self.chronicle.games.iter().find(|game| game.key() == key.to_string())
    }
}
