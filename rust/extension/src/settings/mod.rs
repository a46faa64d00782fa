//! `SettingsService`: the player's settings, kept in step with the engine and the file.

mod engine;
mod input_map;

use godot::classes::TranslationServer;
use godot::global::Key as GodotKey;
use godot::prelude::*;
use gworld_storage::settings::{Key, Setting, SettingError, Settings, SettingsFile};

use crate::failure::{Failure, code_of, detail_of, guarded};
use crate::game_files;

/// The base of the `GameSettings` autoload. A `String` result is empty for success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct SettingsService {
    file: Option<SettingsFile>,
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
    /// Follows every change.
    #[signal]
    fn changed();

    /// Reads the file and applies it. `actions` are the ones that can be rebound.
    #[func(gd_self)]
    fn open(mut this: Gd<Self>, actions: PackedStringArray) {
        let translations = TranslationServer::singleton().get_loaded_locales();
        let translations = translations.as_slice().iter().map(GString::to_string);
        let defaults = Settings::defaults(input_map::defaults(actions.as_slice()), translations);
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
        engine::prepare(&this, &settings);
        Self::go_live(this, settings);
    }

    /// A `bool`, `int`, `float`, `String` or `Vector2i`; null for an unknown name.
    #[func]
    fn get_value(&self, name: GString) -> Variant {
        match self.live.values().get(name.to_string().as_str()) {
            Some(Setting::Flag(flag)) => flag.to_variant(),
            Some(Setting::Count(count)) => count.to_variant(),
            Some(Setting::Number(number)) => number.to_variant(),
            Some(Setting::Word(word)) => GString::from(&**word).to_variant(),
            Some(&Setting::Size(width, height)) => Vector2i::new(width, height).to_variant(),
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

    /// Puts every key back to its default.
    #[func(gd_self)]
    fn reset_keys(this: Gd<Self>) -> GString {
        let keymap = this.bind().defaults.keymap.clone();
        Self::change(this, true, |settings| {
            settings.keymap = keymap;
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
        if before.keymap != settings.keymap {
            input_map::apply(&settings.keymap);
        }
        this.signals().changed().emit();
    }
}

fn as_written(value: &Variant) -> String {
    value
        .try_to::<Vector2i>()
        .map_or_else(|_| value.to_string(), |size| format!("{}x{}", size.x, size.y))
}
