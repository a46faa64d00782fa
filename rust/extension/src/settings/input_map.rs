//! Between the keymaps and Godot's input map. Keys are physical, so that WASD works on any layout.

use godot::classes::{
    InputEvent, InputEventJoypadButton, InputEventJoypadMotion, InputEventKey, InputMap,
    ProjectSettings,
};
use godot::global::{JoyAxis, Key as GodotKey};
use godot::prelude::*;
use gworld_storage::settings::{Button, Key, Keymap};

const ALL_DEVICES: i32 = -1;
const TRIGGERS: [(Button, JoyAxis); 2] = [
    (Button::LEFT_TRIGGER, JoyAxis::TRIGGER_LEFT),
    (Button::RIGHT_TRIGGER, JoyAxis::TRIGGER_RIGHT),
];
/// The left stick and the d-pad do these, so they take no button.
const STEERED: [&str; 4] = ["move_left", "move_right", "move_up", "move_down"];
/// These go by how far a trigger is pulled. For the rest, `Devices` presses it as a button.
const GRADUAL: [&str; 2] = ["zoom_in", "zoom_out"];

pub fn to_godot(key: Key) -> GodotKey {
    GodotKey::from_ord(key.code())
}

/// The first two keys that `project.godot` gives each action.
pub fn default_keys(actions: &[GString]) -> Keymap {
    let pair = |action: &GString| {
        let mut keys = project_events(action).into_iter().filter_map(|event| {
            let event = event.try_to::<Gd<InputEventKey>>().ok()?;
            Key::from_code(event.get_physical_keycode().ord())
                .or_else(|| Key::from_code(event.get_keycode().ord()))
        });
        (action.to_string(), [keys.next(), keys.next()])
    };
    actions.iter().map(pair).collect()
}

/// The first button or trigger that `project.godot` gives each action.
pub fn default_buttons(actions: &[GString]) -> Keymap<Button> {
    let button = |event: &Variant| match event.try_to::<Gd<InputEventJoypadButton>>() {
        Ok(press) => Button::from_code(press.get_button_index().ord()),
        Err(_) => {
            let axis = event.try_to::<Gd<InputEventJoypadMotion>>().ok()?.get_axis();
            TRIGGERS.iter().find(|(_, own)| *own == axis).map(|&(trigger, _)| trigger)
        }
    };
    let pair = |action: &GString| {
        (action.to_string(), [project_events(action).iter().find_map(button), None])
    };
    actions.iter().map(pair).filter(|(action, _)| !STEERED.contains(&action.as_str())).collect()
}

/// A key's twin on the number pad acts like it, unless it is bound itself.
pub fn apply_keys(keymap: &Keymap) {
    for (action, pair) in keymap.actions() {
        let keys = || pair.iter().flatten().copied();
        let twins = keys().filter_map(Key::on_keypad).filter(|&twin| keymap.owner(twin).is_none());
        let events = keys().chain(twins).map(|key| {
            let mut event = InputEventKey::new_gd();
            event.set_physical_keycode(to_godot(key));
            event.upcast()
        });
        replace(action, &["InputEventKey"], events);
    }
}

pub fn apply_buttons(buttons: &Keymap<Button>) {
    for (action, pair) in buttons.actions() {
        let events = pair.iter().flatten().map(|&button| {
            match TRIGGERS.iter().find(|(trigger, _)| *trigger == button) {
                Some(&(_, axis)) if GRADUAL.contains(&action.as_str()) => {
                    let mut event = InputEventJoypadMotion::new_gd();
                    event.set_axis(axis);
                    event.set_axis_value(1.0);
                    event.upcast()
                }
                _ => {
                    let mut event = InputEventJoypadButton::new_gd();
                    // By name, since `JoyButton` has no value for a trigger's code.
                    event.set("button_index", &button.code().to_variant());
                    event.upcast()
                }
            }
        });
        replace(action, &["InputEventJoypadButton", "InputEventJoypadMotion"], events);
    }
}

fn project_events(action: &GString) -> Vec<Variant> {
    let entry = ProjectSettings::singleton().get_setting(&format!("input/{action}"));
    let events =
        entry.try_to::<VarDictionary>().ok().and_then(|entry| entry.get("events")?.try_to().ok());
    let events: VarArray = events.unwrap_or_default();
    events.iter_shared().collect()
}

/// Replaces an action's events of these classes, and leaves its others alone.
fn replace(action: &str, classes: &[&str], events: impl Iterator<Item = Gd<InputEvent>>) {
    let mut map = InputMap::singleton();
    if !map.has_action(action) {
        map.add_action(action);
    }
    for event in map.action_get_events(action).iter_shared() {
        if classes.iter().any(|&class| event.is_class(class)) {
            map.action_erase_event(action, &event);
        }
    }
    for mut event in events {
        event.set_device(ALL_DEVICES);
        map.action_add_event(action, &event);
    }
}
