//! What the saves screen shows of a slot.

use chrono::{Datelike, Local, TimeZone, Timelike};
use godot::classes::image::{Format, Interpolation};
use godot::classes::{DisplayServer, Image};
use godot::prelude::*;
use gworld_reports::saves::{LocalTimeReport, SaveReport, SavedVaultReport};
use gworld_storage::Contents;
use gworld_storage::save::Summary;
use gworld_storage::thumbnail::{self, Thumbnail};
use gworld_vault::{Catalogue, Outline};
use serde::Serialize;

use crate::convert::dictionary;
use crate::failure::Failure;

const SIZE: Vector2i = Vector2i::new(thumbnail::WIDTH as i32, thumbnail::HEIGHT as i32);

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

fn to_image(thumbnail: Thumbnail) -> Option<Gd<Image>> {
    Image::create_from_data(SIZE.x, SIZE.y, false, Format::RGB8, &thumbnail.rgb().into())
}

/// The middle of the last frame. Without a window there is none.
pub fn capture(node: &Node) -> Option<Thumbnail> {
    if DisplayServer::singleton().get_name() == "headless" {
        return None;
    }
    let frame = node.get_viewport()?.get_texture()?.get_image()?;
    let whole = frame.get_size();
    let middle = Vector2i::new(
        whole.x.min(whole.y * SIZE.x / SIZE.y),
        whole.y.min(whole.x * SIZE.y / SIZE.x),
    );
    let mut picture = frame.get_region(Rect2i::new((whole - middle) / 2, middle))?;
    picture.convert(Format::RGB8);
    picture.resize_ex(SIZE.x, SIZE.y).interpolation(Interpolation::LANCZOS).done();
    Thumbnail::from_rgb(picture.get_data().to_vec())
}
