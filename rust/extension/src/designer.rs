//! `VaultDraft` and `StewardRun`: what the editor's dock works with.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use godot::classes::ProjectSettings;
use godot::prelude::*;
use gworld_bots::Chart;
use gworld_reports::designer::{MistakeReport, StewardReport};
use gworld_storage::ReadError;
use gworld_storage::data::{self, Draft};
use gworld_storage::guard::Broken;
use gworld_vault::{Founding, seed_from_text};

use crate::convert::{dictionary, to_json};
use crate::failure::{Failure, code_of, detail_of, guarded};

/// A day of play.
const MAX_MINUTES: i64 = 1440;

/// Unsaved changes to the kinds of room.
///
/// The files are read afresh for each call, so what is edited in them by hand meanwhile is kept.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct VaultDraft {
    draft: Draft,
    /// Why the last `save` was refused.
    #[var(no_set)]
    last_error: GString,
}

#[godot_api]
impl VaultDraft {
    /// A draft with no changes yet, of a data folder such as `res://godot/data`.
    #[func]
    fn of(folder: GString) -> Gd<Self> {
        let folder = ProjectSettings::singleton().globalize_path(&folder).to_string();
        Gd::from_object(Self { draft: Draft::new(folder.into()), last_error: GString::new() })
    }

    /// Id → entry, as it would be written: with no defaults filled in. Empty if the file isn't JSON.
    #[func]
    fn kinds(&self) -> VarDictionary {
        dictionary(self.draft.kinds().unwrap_or_default())
    }

    /// Changes or adds a kind. An empty `entry` removes it.
    #[func]
    fn set_kind(&mut self, id: GString, entry: VarDictionary) {
        let entry = (!entry.is_empty()).then(|| to_json(&entry.to_variant()));
        self.draft.set_kind(&id.to_string(), entry);
    }

    /// The ids of the kinds that `save` would change.
    #[func]
    fn unsaved(&self) -> PackedStringArray {
        self.draft.unsaved().map(GString::from).collect()
    }

    /// Forgets the changes.
    #[func]
    fn discard(&mut self) {
        self.draft.discard();
    }

    /// The first mistake in the changed data, or `{}`. See `MistakeReport`.
    #[func]
    fn mistake(&self) -> VarDictionary {
        let Err(error) = self.draft.catalogue() else { return VarDictionary::new() };
        let (line, field, message) = match &error.cause {
            ReadError::Damaged(at) => (at.line, at.field.clone(), at.message.clone()),
            other => (0, Vec::new(), other.to_string()),
        };
        let (text, file) = (error.to_string(), data::file_name(error.table).into());
        dictionary(MistakeReport { text, file, line, field, message })
    }

    /// Writes `rooms.json`, touching only what has changed. Data with a mistake gives `bad_data`.
    #[func]
    fn save(&mut self) -> GString {
        let result = guarded(|| Ok(self.draft.save()?));
        self.last_error = detail_of(&result);
        code_of(&result)
    }

    /// Lets the `steward` bot play the changed data, on another thread, for up to 1,440 minutes.
    #[func]
    fn run_steward(&self, scenario: GString, seed: GString, minutes: i64) -> Gd<StewardRun> {
        let (scenario, seed) = (scenario.to_string(), seed_from_text(&seed.to_string()));
        let catalogue = self.draft.catalogue();
        let (sender, news) = mpsc::channel();
        thread::spawn(move || {
            let founding = Founding { scenario: &scenario, seed, ..Founding::default() };
            // Sending fails once the run has been let go of, which ends it.
            let tell = |share| sender.send(News::Progress(share)).is_ok();
            let minutes = minutes.clamp(1, MAX_MINUTES);
            let run = || Ok(Chart::of_steward(Arc::new(catalogue?), &founding, minutes, tell)?);
            sender.send(News::End(run())).ok();
        });
        Gd::from_object(StewardRun { news, progress: 0.0, end: None })
    }
}

enum News {
    Progress(f64),
    End(Result<Chart, Failure>),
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
                outcome: if chart.is_lost { "lost" } else { "playing" },
            }),
            Some(Err(failure)) => dictionary(StewardReport::Failed { error: failure.to_string() }),
        }
    }

    fn catch_up(&mut self) {
        while self.end.is_none() {
            match self.news.try_recv() {
                Ok(News::Progress(share)) => self.progress = share,
                Ok(News::End(end)) => self.end = Some(end),
                Err(TryRecvError::Disconnected) => self.end = Some(Err(Broken.into())),
                Err(TryRecvError::Empty) => return,
            }
        }
    }
}
