//! What the saves screen shows of a slot.

use chrono::{Datelike, Local, TimeZone, Timelike};
use godot::classes::image::{Format, Interpolation};
use godot::classes::{DisplayServer, Image};
use godot::prelude::*;
use gworld_storage::Contents;
use gworld_storage::save::Summary;
use gworld_storage::thumbnail::{self, Thumbnail};
use gworld_vault::{Catalogue, Outline};
use serde_json::json;

use crate::convert::dictionary;
use crate::failure::Failure;

const SIZE: Vector2i = Vector2i::new(thumbnail::WIDTH as i32, thumbnail::HEIGHT as i32);

pub fn describe(
    contents: &Contents<Summary>,
    thumbnail: Option<Thumbnail>,
    catalogue: &Catalogue,
) -> VarDictionary {
    let (error, detail) =
        contents.fault().map(|fault| (fault.code(), fault.to_string())).unwrap_or_default();
    let mut info = blank(contents.state(), error, &detail);
    if let Some(save) = contents.save() {
        info.set("saved_at", save.saved_at);
        info.set("local_time", &local_time(save.saved_at));
        info.set("playtime", save.playtime);
        info.set("thumbnail", &thumbnail.and_then(to_image).to_variant());
        info.set(
            "vault",
            &save.vault.as_ref().map(|vault| summary(vault, catalogue)).unwrap_or_default(),
        );
    }
    info
}

fn summary(vault: &Outline, catalogue: &Catalogue) -> VarDictionary {
    dictionary(json!({
        "id": vault.id,
        "name": vault.name,
        "tick": vault.tick,
        "date": catalogue.rules.time.date(vault.tick),
        "population": vault.population,
    }))
}

pub fn describe_failure(failure: &Failure) -> VarDictionary {
    let state = if matches!(failure, Failure::BadSlot(_)) { "empty" } else { "unreadable" };
    blank(state, failure.code(), &failure.to_string())
}

fn blank(state: &str, error: &str, detail: &str) -> VarDictionary {
    vdict! {
        "state" => state,
        "saved_at" => 0,
        "local_time" => &VarDictionary::new(),
        "playtime" => 0.0,
        "thumbnail" => &Variant::nil(),
        "vault" => &VarDictionary::new(),
        "error" => error,
        "detail" => detail,
    }
}

/// Godot knows only today's offset from UTC, which is an hour out across a change to summer time.
fn local_time(unix_time: i64) -> VarDictionary {
    let Some(time) = Local.timestamp_opt(unix_time, 0).single() else {
        return VarDictionary::new();
    };
    vdict! {
        "year" => time.year(),
        "month" => time.month(),
        "day" => time.day(),
        "hour" => time.hour(),
        "minute" => time.minute(),
    }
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
