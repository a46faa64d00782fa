//! Between a keymap and Godot's input map. Keys are physical, so that WASD works on any layout.

use godot::classes::{InputEventKey, InputMap, ProjectSettings};
use godot::global::Key as GodotKey;
use godot::prelude::*;
use gworld_storage::settings::{Key, Keymap};

pub fn to_godot(key: Key) -> GodotKey {
    GodotKey::from_ord(key.code())
}

/// The first two keys that `project.godot` gives each action.
pub fn defaults(actions: &[GString]) -> Keymap {
    let pair = |action: &GString| {
        let entry = ProjectSettings::singleton().get_setting(&format!("input/{action}"));
        let events = entry
            .try_to::<VarDictionary>()
            .ok()
            .and_then(|entry| entry.get("events")?.try_to().ok());
        let events: VarArray = events.unwrap_or_default();
        let mut keys = events.iter_shared().filter_map(|event| {
            let event = event.try_to::<Gd<InputEventKey>>().ok()?;
            Key::from_code(event.get_physical_keycode().ord())
                .or_else(|| Key::from_code(event.get_keycode().ord()))
        });
        (action.to_string(), [keys.next(), keys.next()])
    };
    actions.iter().map(pair).collect()
}

/// Replaces the actions' keys, and leaves their other events alone. A key's twin on the number pad
/// acts like it, unless it is bound itself.
pub fn apply(keymap: &Keymap) {
    let mut map = InputMap::singleton();
    for (action, pair) in keymap.actions() {
        if !map.has_action(action) {
            map.add_action(action);
        }
        for event in map
            .action_get_events(action)
            .iter_shared()
            .filter(|event| event.is_class("InputEventKey"))
        {
            map.action_erase_event(action, &event);
        }
        let keys = || pair.iter().flatten().copied();
        let twins = keys().filter_map(Key::on_keypad).filter(|&twin| keymap.owner(twin).is_none());
        for key in keys().chain(twins) {
            let mut event = InputEventKey::new_gd();
            event.set_device(ALL_DEVICES);
            event.set_physical_keycode(to_godot(key));
            map.action_add_event(action, &event);
        }
    }
}

const ALL_DEVICES: i32 = -1;
