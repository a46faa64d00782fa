//! `RuinsCareer`: the ruins as a game of their own, and its save.

use std::sync::Arc;

use godot::prelude::*;
use gworld_reports::ruins;
use gworld_storage::career::{self, CareerFile};
use gworld_storage::guard::Guarded;
use gworld_vault::ruins::{Career, Refusal, Rules};
use gworld_vault::{Catalogue, seed_from_text};

use crate::convert::dictionary;
use crate::failure::{Failure, code_of, detail_of, guarded};
use crate::game_files;
use crate::ruins_run::RuinsRun;
use crate::vault_grid::random;

/// The levels that are open, the hero who opened them, and the level that is being played.
///
/// `RuinsCareer.new()` has won nothing, and `load` reads the player's own. A `String` result is empty
/// for success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(tool, base = RefCounted)]
pub struct RuinsCareer {
    career: Guarded<Career>,
    file: CareerFile,
    catalogue: Arc<Catalogue>,
    /// What was wrong at the last `load` or `save`.
    #[var(no_set)]
    last_error: GString,
    base: Base<RefCounted>,
}

#[godot_api]
impl IRefCounted for RuinsCareer {
    fn init(base: Base<RefCounted>) -> Self {
        let catalogue = game_files::catalogue_or_empty();
        Self {
            career: Guarded::new(Career::default()),
            file: CareerFile::new(game_files::user_path("saves").join(career::FILE_NAME)),
            catalogue,
            last_error: GString::new(),
            base,
        }
    }
}

#[godot_api]
impl RuinsCareer {
    /// Reads the save, and gives its state: `empty`, `ok`, `recovered`, `damaged`, `unreadable` or
    /// `newer`.
    #[func]
    fn load(&mut self) -> GString {
        let contents = guarded(|| Ok(self.file.read(&self.catalogue.ruins)));
        let Ok(contents) = contents else { return code_of(&contents) };
        self.career = Guarded::new(contents.save().cloned().unwrap_or_default());
        self.last_error =
            GString::from(&contents.fault().map(ToString::to_string).unwrap_or_default());
        contents.state().into()
    }

    /// The file is complete on return.
    #[func]
    fn save(&mut self) -> GString {
        let write = |career: &Career| self.file.write(career, &self.catalogue.ruins);
        let result = guarded(|| Ok(self.career.read(write)??));
        self.last_error = detail_of(&result);
        code_of(&result)
    }

    /// The hero, and the levels that are open. See `CareerReport`.
    #[func]
    fn about(&self) -> VarDictionary {
        self.look(|career, rules| dictionary(ruins::about(career, rules)))
    }

    /// Takes the hero into a level, or gives `no_level` or `level_closed`. A blank seed is random.
    #[func]
    fn begin(&mut self, depth: i64, #[opt(default = "")] seed: GString) -> GString {
        code_of(&self.change(|career, rules| career.begin(depth, to_seed(&seed), rules)))
    }

    /// Takes a new hero into the first level. What is open stays open.
    #[func]
    fn begin_anew(&mut self, #[opt(default = "")] seed: GString) -> GString {
        code_of(&self.change(|career, rules| career.begin_anew(to_seed(&seed), rules)))
    }

    /// Whichever level was begun last.
    #[func]
    fn run(&self) -> Gd<RuinsRun> {
        RuinsRun::of_career(self.to_gd())
    }
}

impl RuinsCareer {
    pub fn look<R: Default>(&self, look: impl FnOnce(&Career, &Rules) -> R) -> R {
        self.career.glance(|career| look(career, &self.catalogue.ruins)).unwrap_or_default()
    }

    pub fn change<R>(
        &mut self,
        change: impl FnOnce(&mut Career, &Rules) -> Result<R, Refusal>,
    ) -> Result<R, Failure> {
        Ok(self.career.change(|career| change(career, &self.catalogue.ruins))??)
    }
}

fn to_seed(text: &GString) -> u64 {
    if text.is_empty() { random() } else { seed_from_text(&text.to_string()) }
}
