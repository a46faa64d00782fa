//! Which save is the newest, whatever has been done to the computer's clock.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use serde::Deserialize;

use crate::autosaves::Autosaves;
use crate::files;
use crate::save::{MAX_SECONDS, Summary};
use crate::slots::Slots;

/// Orders saves from older to newer. The file's own time settles those made within one second.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Age(i64, Option<SystemTime>);

impl Age {
    pub(crate) fn of(save: &Summary, path: &Path) -> Self {
        let modified = fs::metadata(path).and_then(|file| file.modified()).ok();
        Self(save.saved_at.max(save.sorts_at.unwrap_or(0)), modified)
    }
}

/// The `sorts_at` for a save made at `now`. It is `None` unless a save on disk would look newer, as
/// after the clock was set back.
pub fn sorts_at(now: i64, slots: &Slots, autosaves: &Autosaves) -> Option<i64> {
    #[derive(Deserialize)]
    struct Times {
        saved_at: f64,
        sorts_at: Option<f64>,
    }
    let time = |path: std::path::PathBuf| {
        let text = files::decode(&files::read(&path).ok()?).ok()?;
        let times: Times = serde_json::from_str(&text).ok()?;
        Some(times.saved_at.max(times.sorts_at.unwrap_or(0.0)) as i64)
    };
    let times = slots.files().chain(autosaves.last_files()).filter_map(time);
    let latest = times.filter(|&time| time < MAX_SECONDS).max()?;
    (latest > now).then_some(latest + 1)
}
