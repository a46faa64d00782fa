//! Applies settings to the window, the mixer and the translations.

use godot::classes::display_server::VSyncMode;
use godot::classes::window::Mode;
use godot::classes::{AudioServer, DisplayServer, Engine, TranslationServer, Window};
use godot::prelude::*;
use gworld_storage::settings::{Setting, Settings};

const MIN_WINDOW: Vector2i = Vector2i::new(1024, 600);
/// A window that fills the monitor turns into a full-screen one on some systems, and sticks.
const MARGIN: Vector2i = Vector2i::new(2, 2);

/// Sets what the engine doesn't start with, whatever the settings are.
pub fn prepare(node: &Node, settings: &Settings) {
    if let Setting::Word(language) = &settings.values()["language"] {
        TranslationServer::singleton().set_locale(&**language);
    }
    if let Some((mut window, screen)) = node.get_window().zip(screen()) {
        let room = room_for(&window, screen);
        window.set_min_size(MIN_WINDOW.coord_min(room));
        let size = window.get_size();
        if size.x > screen.size.x || size.y > screen.size.y {
            resize(&mut window, size);
        }
    }
}

/// Touches only what differs, so that a volume slider can't undo a resize or a command-line flag.
pub fn apply(node: &Node, before: &Settings, after: &Settings) {
    let Some(mut window) = node.get_window() else {
        return;
    };
    for (&name, setting) in
        after.values().iter().filter(|&(name, setting)| before.values()[name] != *setting)
    {
        match (name, setting) {
            ("window_mode" | "resolution", _) => place_window(&mut window, after),
            ("vsync", &Setting::Flag(on)) => {
                let mode = if on { VSyncMode::ENABLED } else { VSyncMode::DISABLED };
                DisplayServer::singleton().window_set_vsync_mode(mode);
            }
            ("frame_cap", &Setting::Count(cap)) => Engine::singleton().set_max_fps(cap),
            ("ui_scale", &Setting::Number(scale)) => window.set_content_scale_factor(scale as f32),
            ("master", &Setting::Number(volume)) => set_volume("Master", volume),
            ("music", &Setting::Number(volume)) => set_volume("Music", volume),
            ("sfx", &Setting::Number(volume)) => set_volume("SFX", volume),
            ("language", Setting::Word(language)) => {
                TranslationServer::singleton().set_locale(&**language)
            }
            // Scenes ask for these themselves.
            ("reduced_motion" | "open_all", _) => {}
            _ => godot_error!("Nothing applies the setting {name}."),
        }
    }
}

fn set_volume(bus: &str, volume: f64) {
    let mut mixer = AudioServer::singleton();
    let index = mixer.get_bus_index(bus);
    mixer.set_bus_volume_linear(index, volume as f32);
}

fn place_window(window: &mut Gd<Window>, settings: &Settings) {
    let mode = match &settings.values()["window_mode"] {
        Setting::Word(mode) if mode == "fullscreen" => Mode::FULLSCREEN,
        Setting::Word(mode) if mode == "exclusive" => Mode::EXCLUSIVE_FULLSCREEN,
        _ => Mode::WINDOWED,
    };
    let Setting::Size(width, height) = settings.values()["resolution"] else {
        return;
    };
    let size = Vector2i::new(width, height);
    let is_windowed = matches!(window.get_mode(), Mode::WINDOWED | Mode::MAXIMIZED);
    // The player has already put the window so, by hand.
    if mode == Mode::WINDOWED && is_windowed && window.get_size() == size {
        return;
    }
    window.set_mode(mode);
    if mode == Mode::WINDOWED {
        resize(window, size);
    }
}

fn resize(window: &mut Gd<Window>, size: Vector2i) {
    if let Some(screen) = screen() {
        let size = size.coord_min(room_for(window, screen));
        window.set_size(size);
        window.set_position(screen.position + (screen.size - size) / 2);
    }
}

fn room_for(window: &Window, screen: Rect2i) -> Vector2i {
    screen.size - (window.get_size_with_decorations() - window.get_size()).coord_max(MARGIN)
}

/// The part of the screen that windows may use. A headless engine has none.
fn screen() -> Option<Rect2i> {
    Some(DisplayServer::singleton().screen_get_usable_rect()).filter(|screen| screen.has_area())
}
