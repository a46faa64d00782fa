//! `SettingsService`: the player's settings, kept in step with the engine and the file.

mod engine;
mod input_map;
mod window;

use godot::classes::TranslationServer;
use godot::global::Key as GodotKey;
use godot::prelude::*;
use gworld_storage::settings::{
    Bindable, Button, Key, Setting, SettingError, Settings, SettingsFile,
};

use crate::failure::{Failure, code_of, detail_of, guarded};
use crate::game_files;
use window::GameWindow;

/// Godot's `JOY_BUTTON_INVALID`.
const NO_BUTTON: i32 = -1;

/// The base of the `GameSettings` autoload. A `String` result is empty for success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct SettingsService {
    file: Option<SettingsFile>,
    window: Option<GameWindow>,
    defaults: Settings,
    /// What the engine runs with.
    live: Settings,
    /// What `revert` goes back to.
    kept: Settings,
    /// The names in the file that were not understood.
    #[var(no_set)]
    rejected: PackedStringArray,
    /// The particulars of the last code that was returned.
    #[var(no_set)]
    last_error: GString,
    base: Base<Node>,
}

#[godot_api]
impl SettingsService {
    /// The codes of the triggers, as buttons.
    #[constant]
    const LEFT_TRIGGER: i32 = Button::LEFT_TRIGGER.code();
    #[constant]
    const RIGHT_TRIGGER: i32 = Button::RIGHT_TRIGGER.code();

    /// Follows every change.
    #[signal]
    fn changed();

    /// Reads the file and applies it. `actions` are the ones that can be rebound.
    #[func(gd_self)]
    fn open(mut this: Gd<Self>, actions: PackedStringArray) {
        let translations = TranslationServer::singleton().get_loaded_locales();
        let translations = translations.as_slice().iter().map(GString::to_string);
        let mut defaults =
            Settings::defaults(input_map::default_keys(actions.as_slice()), translations);
        defaults.buttons = input_map::default_buttons(actions.as_slice());
        let (file, settings, warnings) =
            SettingsFile::open(&game_files::user_path("settings.cfg"), defaults.clone());
        for warning in &warnings {
            godot_warn!("settings.cfg: {warning}");
        }
        {
            let mut service = this.bind_mut();
            service.rejected =
                warnings.iter().map(|warning| GString::from(&warning.subject)).collect();
            (service.file, service.defaults, service.kept) =
                (Some(file), defaults, settings.clone());
        }
        engine::prepare(&settings);
        Self::go_live(this.clone(), settings.clone());
        if this.bind().window.is_none() {
            let window = GameWindow::open(&this, &settings);
            this.bind_mut().window = window;
        }
    }

    /// Writes the size, place and maximised state that the player has given the window by hand.
    /// It doesn't emit `changed`, and does nothing during a `try_value`.
    #[func]
    fn note_window(&mut self) {
        let Some(window) = self.window.as_mut().filter(|_| self.live == self.kept) else {
            return;
        };
        for (name, text) in window.changes() {
            // A tiling window manager may make it smaller than a setting can be.
            self.live.set(name, &text).ok();
        }
        // Nobody asked for this write, so its failure isn't worth a message.
        if self.live != self.kept {
            self.write().ok();
        }
    }

    /// A `bool`, `int`, `float`, `String` or `Vector2i`; null for an unknown name.
    #[func]
    fn get_value(&self, name: GString) -> Variant {
        match self.live.values().get(name.to_string().as_str()) {
            Some(Setting::Flag(flag)) => flag.to_variant(),
            Some(Setting::Count(count)) => count.to_variant(),
            Some(Setting::Number(number)) => number.to_variant(),
            Some(Setting::Word(word)) => GString::from(&**word).to_variant(),
            Some(&(Setting::Size(x, y) | Setting::Point(x, y))) => Vector2i::new(x, y).to_variant(),
            None => Variant::nil(),
        }
    }

    /// What `language` can be: `ru`, `en`, and the locale of each other translation in the project.
    #[func]
    fn languages(&self) -> PackedStringArray {
        self.defaults.languages().iter().map(GString::from).collect()
    }

    /// Applies a value and writes the file.
    #[func(gd_self)]
    fn set_value(this: Gd<Self>, name: GString, value: Variant) -> GString {
        Self::change(this, true, |settings| settings.set(&name.to_string(), &as_written(&value)))
    }

    /// Applies a value until `keep` or `revert`.
    #[func(gd_self)]
    fn try_value(this: Gd<Self>, name: GString, value: Variant) -> GString {
        Self::change(this, false, |settings| settings.set(&name.to_string(), &as_written(&value)))
    }

    /// Writes what `try_value` has applied.
    #[func(gd_self)]
    fn keep(this: Gd<Self>) -> GString {
        Self::change(this, true, |_| Ok(()))
    }

    /// Goes back to what was last written.
    #[func(gd_self)]
    fn revert(this: Gd<Self>) {
        let kept = this.bind().kept.clone();
        Self::go_live(this, kept);
    }

    /// Puts every setting and key back to its default.
    #[func(gd_self)]
    fn reset(this: Gd<Self>) -> GString {
        let defaults = this.bind().defaults.clone();
        Self::change(this, true, |settings| {
            *settings = defaults;
            Ok(())
        })
    }

    /// Puts every key and button back to its default.
    #[func(gd_self)]
    fn reset_keys(this: Gd<Self>) -> GString {
        let defaults = this.bind().defaults.clone();
        Self::change(this, true, |settings| {
            (settings.keymap, settings.buttons) = (defaults.keymap, defaults.buttons);
            Ok(())
        })
    }

    /// An action's physical key number `index`, 0 or 1; `KEY_NONE` if it has none.
    #[func]
    fn get_key(&self, action: GString, index: u32) -> GodotKey {
        let key = self
            .live
            .keymap
            .actions()
            .get(&action.to_string())
            .and_then(|pair| *pair.get(index as usize)?);
        key.map_or(GodotKey::NONE, input_map::to_godot)
    }

    /// Tells whether `bind_key` takes this physical key.
    #[func]
    fn is_bindable(key: i32) -> bool {
        Key::from_code(key).is_some()
    }

    /// The action that has this physical key, or an empty string.
    #[func]
    fn key_owner(&self, key: i32) -> GString {
        Key::from_code(key)
            .and_then(|key| self.live.keymap.owner(key))
            .map_or("", |(action, _)| action)
            .into()
    }

    /// `KEY_NONE` clears. An action that had the key gets the replaced one.
    #[func(gd_self)]
    fn bind_key(this: Gd<Self>, action: GString, index: u32, key: i32) -> GString {
        Self::change(this, true, |settings| {
            let unbindable =
                || SettingError::BadValue { found: key.to_string(), expected: "a key".into() };
            let key = (key != 0).then(|| Key::from_code(key).ok_or_else(unbindable)).transpose()?;
            settings.keymap.bind(&action.to_string(), index as usize, key)
        })
    }

    /// Tells whether a gamepad's button can be bound to this action.
    #[func]
    fn takes_button(&self, action: GString) -> bool {
        self.live.buttons.actions().contains_key(&action.to_string())
    }

    /// An action's button on a gamepad; `JOY_BUTTON_INVALID` if it has none.
    #[func]
    fn get_button(&self, action: GString) -> i32 {
        let pair = self.live.buttons.actions().get(&action.to_string());
        pair.and_then(|pair| pair[0]).map_or(NO_BUTTON, Button::code)
    }

    /// The name of a button that `bind_button` takes, or an empty string.
    #[func]
    fn button_name(button: i32) -> GString {
        GString::from(&Button::from_code(button).map(Button::name).unwrap_or_default())
    }

    /// The action that has this button, or an empty string.
    #[func]
    fn button_owner(&self, button: i32) -> GString {
        Button::from_code(button)
            .and_then(|button| self.live.buttons.owner(button))
            .map_or("", |(action, _)| action)
            .into()
    }

    /// As `bind_key`; `JOY_BUTTON_INVALID` clears. It never leaves `pause` without a button.
    #[func(gd_self)]
    fn bind_button(this: Gd<Self>, action: GString, button: i32) -> GString {
        Self::change(this, true, |settings| {
            let unbindable = || SettingError::BadValue {
                found: button.to_string(),
                expected: "a button".into(),
            };
            let bound =
                (button != NO_BUTTON).then(|| Button::from_code(button).ok_or_else(unbindable));
            settings.buttons.bind(&action.to_string(), 0, bound.transpose()?)
        })
    }
}

impl SettingsService {
    fn change(
        mut this: Gd<Self>,
        keep: bool,
        edit: impl FnOnce(&mut Settings) -> Result<(), SettingError>,
    ) -> GString {
        let result = guarded(|| {
            let mut settings = this.bind().live.clone();
            edit(&mut settings)?;
            Self::go_live(this.clone(), settings);
            if keep { this.bind_mut().write() } else { Ok(()) }
        });
        this.bind_mut().last_error = detail_of(&result);
        code_of(&result)
    }

    fn write(&mut self) -> Result<(), Failure> {
        self.kept = self.live.clone();
        if let Some(file) = &mut self.file {
            file.write(&self.kept)?;
        }
        Ok(())
    }

    fn go_live(mut this: Gd<Self>, settings: Settings) {
        let before = std::mem::replace(&mut this.bind_mut().live, settings.clone());
        engine::apply(&this, &before, &settings);
        if window::NAMES.iter().any(|name| before.values()[name] != settings.values()[name]) {
            // A resize runs scripts, which may ask for a setting, so nothing stays borrowed.
            let mut window = this.bind_mut().window.take();
            if let Some(window) = &mut window {
                window.place(&settings);
            }
            this.bind_mut().window = window;
        }
        if before.keymap != settings.keymap {
            input_map::apply_keys(&settings.keymap);
        }
        if before.buttons != settings.buttons {
            input_map::apply_buttons(&settings.buttons);
        }
        this.signals().changed().emit();
    }
}

fn as_written(value: &Variant) -> String {
    value
        .try_to::<Vector2i>()
        .map_or_else(|_| value.to_string(), |size| format!("{}x{}", size.x, size.y))
}
