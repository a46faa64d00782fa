//! The terminal's host in Godot. It knows nothing of the vault.

mod fonts;
mod painter;
mod screen;
mod shelf;
mod speaker;

use godot::classes::image::Format;
use godot::classes::{Image, TranslationServer};
use godot::prelude::*;
use gworld_arcade::{Language, Picture};

fn language() -> Language {
    let is_russian = TranslationServer::singleton().get_locale().to_string().starts_with("ru");
    if is_russian { Language::Russian } else { Language::English }
}

/// A cartridge's text, cut to so many characters. The engine takes a NUL for an error.
fn plain(text: &str, most: usize) -> String {
    let is_shown = |sign: &char| *sign == '\n' || !sign.is_control();
    let mut signs = text.chars().map(|sign| if sign == '\t' { ' ' } else { sign }).filter(is_shown);
    let kept: String = signs.by_ref().take(most).collect();
    if signs.next().is_some() { kept + "…" } else { kept }
}

fn image_of(picture: &Picture) -> Option<Gd<Image>> {
    let (width, height) = (picture.width as i32, picture.height as i32);
    Image::create_from_data(width, height, false, Format::RGBA8, &picture.rgba.as_slice().into())
}
