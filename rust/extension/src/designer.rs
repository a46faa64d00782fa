//! `VaultDraft` and `StewardRun`: what the editor's dock works with.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use godot::prelude::*;
use gworld_bots::Chart;
use gworld_reports::designer::StewardReport;
use gworld_storage::data::{self, DataError, Draft, Layers};
use gworld_storage::guard::Broken;
use gworld_storage::{files, translation};
use gworld_vault::{Founding, Map, Table, seed_from_text};

use crate::convert::{dictionaries, dictionary, to_json};
use crate::failure::{Failure, code_of, detail_of, guarded};
use crate::game_files::{self, real_path};
use crate::mods::mistake_report;
use crate::vault_grid::VaultGrid;

/// A day of play.
const MAX_MINUTES: i64 = 1440;
/// The tests keep this file complete, so it serves as the list of the interface's lines.
const INTERFACE_LINES: &str = "res://godot/locale/ru.po";

/// Unsaved changes to the data, or to a mod of it. A table is named by its file, such as `rooms.json`.
///
/// The files are read afresh for each call, so what is edited in them by hand meanwhile is kept.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct VaultDraft {
    draft: Draft,
    /// Why the last `save` or `write_template` was refused.
    #[var(no_set)]
    last_error: GString,
}

#[godot_api]
impl VaultDraft {
    /// A draft with no changes yet, of a data folder such as `res://godot/data`.
    #[func]
    fn of(folder: GString) -> Gd<Self> {
        Gd::from_object(Self { draft: Draft::new(real_path(&folder)), last_error: GString::new() })
    }

    /// The name of every data file.
    #[func]
    fn files() -> PackedStringArray {
        Table::ALL.into_iter().map(data::file_name).map(GString::from).collect()
    }

    /// From now on it shows the data with this mod over it, and saves whatever differs from the game's
    /// into the mod. An empty `folder` goes back to the game's own files. Unsaved changes are kept.
    #[func]
    fn set_mod(&mut self, folder: GString) {
        self.draft.mod_folder = (!folder.is_empty()).then(|| real_path(&folder));
    }

    /// Key → entry, as it is written: with no defaults filled in. Empty if the file isn't JSON.
    #[func]
    fn table(&self, file: GString) -> VarDictionary {
        let table = data::table_named(&file.to_string());
        dictionary(table.and_then(|table| self.draft.table(table).ok()))
    }

    /// Changes or adds an entry, or a section of a file of sections. Null removes it.
    #[func]
    fn set_entry(&mut self, file: GString, key: GString, entry: Variant) {
        if let Some(table) = data::table_named(&file.to_string()) {
            self.draft.set_entry(
                table,
                &key.to_string(),
                (!entry.is_nil()).then(|| to_json(&entry)),
            );
        }
    }

    /// File → the keys of the entries that `save` would change.
    #[func]
    fn unsaved(&self) -> VarDictionary {
        let mut files = Map::<_, Vec<_>>::default();
        for (table, key) in self.draft.unsaved() {
            files.entry(data::file_name(table)).or_default().push(key);
        }
        dictionary(files)
    }

    /// Forgets the changes.
    #[func]
    fn discard(&mut self) {
        self.draft.discard();
    }

    /// The mistakes in the changed data, with which the game would not start. See `MistakeReport`.
    #[func]
    fn mistakes(&self) -> Array<VarDictionary> {
        reports(self.draft.catalogue().err().unwrap_or_default())
    }

    /// What the game would play, and a designer can hardly have meant. See `MistakeReport`.
    #[func]
    fn doubts(&self) -> Array<VarDictionary> {
        let owned = self.draft.layers().unwrap_or_default();
        let layers = Layers { layers: owned.iter().collect(), translations: Vec::new() };
        let has_picture = |path: &str| {
            let own = |end| Some(self.draft.mod_folder.as_ref()?.join(format!("art/{path}.{end}")));
            game_files::has_picture(path)
                || ["svg", "png"].into_iter().filter_map(own).any(|file| file.exists())
        };
        reports(
            layers.catalogue().map(|data| layers.doubts(&data, has_picture)).unwrap_or_default(),
        )
    }

    /// Writes the files, touching only what has changed. Data with a mistake gives `bad_data`.
    #[func]
    fn save(&mut self) -> GString {
        let result = guarded(|| Ok(self.draft.save()?));
        self.last_error = detail_of(&result);
        code_of(&result)
    }

    /// An empty sandbox on the changed data, or null if that has a mistake.
    #[func]
    fn make_grid(&self) -> Option<Gd<VaultGrid>> {
        let catalogue = Arc::new(self.draft.catalogue().ok()?);
        Some(Gd::from_init_fn(|base| VaultGrid::with_data(catalogue, base)))
    }

    /// Writes a `.pot` file with the lines of the interface, and every text of the changed data.
    #[func]
    fn write_template(&mut self, path: GString) -> GString {
        let result = guarded(|| {
            let owned = self.draft.layers().map_err(data::first)?;
            let layers = Layers { layers: owned.iter().collect(), translations: Vec::new() };
            let text = translation::template(&game_files::read(INTERFACE_LINES)?, &layers)?;
            Ok(files::write(&real_path(&path), text.as_bytes())?)
        });
        self.last_error = detail_of(&result);
        code_of(&result)
    }

    /// Lets the `steward` bot play the changed data, on another thread, for up to 1,440 minutes.
    #[func]
    fn run_steward(&self, scenario: GString, seed: GString, minutes: i64) -> Gd<StewardRun> {
        let (scenario, seed) = (scenario.to_string(), seed_from_text(&seed.to_string()));
        let catalogue = self.draft.catalogue().map_err(data::first);
        let (sender, news) = mpsc::channel();
        thread::spawn(move || {
            let founding = Founding { scenario: &scenario, seed, ..Founding::default() };
            // Sending fails once the run has been let go of, which ends it.
            let tell = |share| sender.send(News::Progress(share)).is_ok();
            let minutes = minutes.clamp(1, MAX_MINUTES);
            let run = || Ok(Chart::of_steward(Arc::new(catalogue?), &founding, minutes, tell)?);
            sender.send(News::End(run().into())).ok();
        });
        Gd::from_object(StewardRun { news, progress: 0.0, end: None })
    }
}

fn reports(errors: Vec<DataError>) -> Array<VarDictionary> {
    dictionaries(errors.into_iter().map(|error| mistake_report(error.into())))
}

enum News {
    Progress(f64),
    End(Box<Result<Chart, Failure>>),
}

/// A game that the `steward` bot plays for `VaultDraft`. Letting go of it stops the game.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct StewardRun {
    news: Receiver<News>,
    progress: f64,
    end: Option<Result<Chart, Failure>>,
}

#[godot_api]
impl StewardRun {
    /// The share that has been played, from 0 to 1.
    #[func]
    fn progress(&mut self) -> f64 {
        self.catch_up();
        self.progress
    }

    /// The result, or `{}` until the end. See `StewardReport`.
    #[func]
    fn result(&mut self) -> VarDictionary {
        self.catch_up();
        match &self.end {
            None => VarDictionary::new(),
            Some(Ok(chart)) => dictionary(StewardReport::Played {
                minutes: chart.minutes.clone(),
                population: chart.population.clone(),
                stocks: chart.stocks.iter().cloned().collect(),
                deaths: chart.deaths,
                outcome: chart.outcome,
                built: chart.works.built.clone(),
                never_built: chart.works.never_built.clone(),
                never_unlocked: chart.works.never_unlocked.clone(),
            }),
            Some(Err(failure)) => dictionary(StewardReport::Failed { error: failure.to_string() }),
        }
    }

    fn catch_up(&mut self) {
        while self.end.is_none() {
            match self.news.try_recv() {
                Ok(News::Progress(share)) => self.progress = share,
                Ok(News::End(end)) => self.end = Some(*end),
                Err(TryRecvError::Disconnected) => self.end = Some(Err(Broken.into())),
                Err(TryRecvError::Empty) => return,
            }
        }
    }
}
