//! What the saves screen shows of a slot.

use chrono::{Datelike, Local, TimeZone, Timelike};
use godot::prelude::*;
use gworld_reports::saves::{LocalTimeReport, SaveReport, SavedVaultReport};
use gworld_storage::Contents;
use gworld_storage::save::Summary;
use gworld_storage::thumbnail::Thumbnail;
use gworld_vault::{Catalogue, Outline};
use serde::Serialize;

use crate::convert::dictionary;
use crate::failure::Failure;
use crate::pictures::to_image;

pub fn describe(contents: &Contents<Summary>, catalogue: &Catalogue) -> SaveReport {
    let (error, detail) =
        contents.fault().map(|fault| (fault.code(), fault.to_string())).unwrap_or_default();
    let blank = SaveReport { state: contents.state(), error, detail, ..SaveReport::default() };
    let Some(save) = contents.save() else { return blank };
    SaveReport {
        saved_at: save.saved_at,
        local_time: local_time(save.saved_at),
        playtime: save.playtime,
        vault: save.vault.as_ref().map(|vault| saved_vault(vault, catalogue)),
        has_other_mods: save
            .mods
            .iter()
            .map(|one| &one.id)
            .ne(catalogue.mods.iter().map(|one| &one.id)),
        mods: save.mods.clone(),
        ..blank
    }
}

pub fn describe_failure(failure: Failure) -> SaveReport {
    let state = if matches!(failure, Failure::BadSlot(_)) { "empty" } else { "unreadable" };
    let (error, detail) = (failure.code(), failure.to_string());
    SaveReport { state, error, detail, ..SaveReport::default() }
}

/// Unlike other fields, the key `thumbnail` is there even when it holds null.
pub fn with_thumbnail(report: impl Serialize, thumbnail: Option<Thumbnail>) -> VarDictionary {
    let mut fields = dictionary(report);
    fields.set("thumbnail", &thumbnail.and_then(to_image).to_variant());
    fields
}

fn saved_vault(vault: &Outline, catalogue: &Catalogue) -> SavedVaultReport {
    SavedVaultReport {
        id: vault.id,
        name: vault.name.clone(),
        tick: vault.tick,
        date: catalogue.rules.time.date(vault.tick),
        population: vault.population,
    }
}

/// Godot knows only today's offset from UTC, which is an hour out across a change to summer time.
fn local_time(unix_time: i64) -> Option<LocalTimeReport> {
    let time = Local.timestamp_opt(unix_time, 0).single()?;
    Some(LocalTimeReport {
        year: time.year(),
        month: time.month(),
        day: time.day(),
        hour: time.hour(),
        minute: time.minute(),
    })
}
