//! The settings on disk.

use std::path::{Path, PathBuf};

use super::{SettingError, Settings, Warning};
use crate::backup::backup_of;
use crate::{WriteError, files};

pub struct SettingsFile {
    path: PathBuf,
    defaults: Settings,
    /// What this game last read or asked to be written.
    known: Settings,
}

impl SettingsFile {
    /// `defaults` lists the game's actions and languages. A missing file means those.
    pub fn open(path: &Path, defaults: Settings) -> (Self, Settings, Vec<Warning>) {
        let mut file = Self { path: path.into(), known: defaults.clone(), defaults };
        let (settings, warnings, _) = file.read();
        file.known = settings.clone();
        (file, settings, warnings)
    }

    /// Writes what has changed here, and keeps what another copy of the game has changed.
    pub fn write(&mut self, settings: &Settings) -> Result<(), WriteError> {
        let (mut merged, warnings, is_read) = self.read();
        if !is_read {
            merged = settings.clone();
        }
        // The file holds something that this write drops, so a copy is kept.
        if !warnings.is_empty() && self.path.is_file() {
            gworld_disk::keep_copy(&self.path, &backup_of(&self.path))?;
        }
        let changed = settings.values.iter().filter(|&(name, now)| self.known.values[name] != *now);
        merged.values.extend(changed.map(|(&name, now)| (name, now.clone())));
        if settings.keymap != self.known.keymap {
            merged.keymap = settings.keymap.clone();
        }
        if settings.buttons != self.known.buttons {
            merged.buttons = settings.buttons.clone();
        }
        files::write(&self.path, merged.to_text().as_bytes())?;
        self.known = settings.clone();
        Ok(())
    }

    /// Also tells whether there was a file that could be read.
    fn read(&self) -> (Settings, Vec<Warning>, bool) {
        let bytes = files::read(&self.path);
        let mut settings =
            Settings { languages: self.defaults.languages.clone(), ..Settings::default() };
        let mut warnings = settings.read(bytes.as_deref().unwrap_or_default());
        warnings.extend(settings.keymap.complete(&self.defaults.keymap));
        warnings.extend(settings.buttons.complete(&self.defaults.buttons));
        if let Err(error) = &bytes
            && !error.is_missing()
        {
            let subject = self.path.file_name().unwrap_or_default().to_string_lossy().into();
            let cause = SettingError::File(error.to_string());
            warnings.push(Warning { line: None, subject, cause });
        }
        (settings, warnings, bytes.is_ok())
    }
}
