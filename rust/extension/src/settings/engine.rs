//! Applies settings to the picture, the mixer and the translations.

use godot::classes::display_server::VSyncMode;
use godot::classes::{AudioServer, DisplayServer, Engine, TranslationServer};
use godot::prelude::*;
use gworld_storage::settings::{Setting, Settings};

/// Sets what the engine doesn't start with, whatever the settings are.
pub fn prepare(settings: &Settings) {
    if let Setting::Word(language) = &settings.values()["language"] {
        TranslationServer::singleton().set_locale(&**language);
    }
}

/// Touches only what differs, so that a volume slider can't undo a command-line flag.
pub fn apply(node: &Node, before: &Settings, after: &Settings) {
    let Some(mut window) = node.get_window() else {
        return;
    };
    for (&name, setting) in
        after.values().iter().filter(|&(name, setting)| before.values()[name] != *setting)
    {
        match (name, setting) {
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
            ("reduced_motion" | "open_all" | "stop_in_background", _) => {}
            _ if name.starts_with("on_") || super::window::NAMES.contains(&name) => {}
            _ => godot_error!("Nothing applies the setting {name}."),
        }
    }
}

fn set_volume(bus: &str, volume: f64) {
    let mut mixer = AudioServer::singleton();
    let index = mixer.get_bus_index(bus);
    mixer.set_bus_volume_linear(index, volume as f32);
}
