//! The save slots on disk. Each is a file, a backup of the one before it, and their pictures.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gworld_vault::Catalogue;

use crate::backup::{self, Contents, backup_of};
use crate::lock::{LOCKS, Lock};
use crate::order::Age;
use crate::save::{HasScene, Save, Summary};
use crate::thumbnail::Thumbnail;
use crate::{ReadError, WriteError, files};

pub const SLOT_COUNT: i32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot(i32);

impl Slot {
    pub fn new(number: i64) -> Option<Self> {
        Self::all().find(|slot| i64::from(slot.0) == number)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=SLOT_COUNT).map(Self)
    }

    pub fn number(self) -> i32 {
        self.0
    }
}

/// `Save::parse` or `Summary::parse`.
pub(crate) type Parse<T> = fn(&[u8], &Arc<Catalogue>, HasScene) -> Result<T, ReadError>;

pub struct Slots {
    folder: PathBuf,
    catalogue: Arc<Catalogue>,
    has_scene: HasScene,
}

impl Slots {
    pub fn new(folder: PathBuf, catalogue: Arc<Catalogue>, has_scene: HasScene) -> Self {
        Self { folder, catalogue, has_scene }
    }

    /// Never changes a file.
    pub fn read(&self, slot: Slot) -> Contents<Save> {
        self.read_with(slot, Save::parse)
    }

    /// Like `read`, but builds no vault.
    pub fn peek(&self, slot: Slot) -> Contents<Summary> {
        self.read_with(slot, Summary::parse)
    }

    fn read_with<T>(&self, slot: Slot, parse: Parse<T>) -> Contents<T> {
        Contents::at(&self.path(slot, "json"), |bytes| {
            parse(bytes, &self.catalogue, self.has_scene)
        })
    }

    /// Keeps a copy for good of the file that `read` gave, and returns the copy's path.
    pub fn keep_original<T>(&self, slot: Slot, read: &Contents<T>) -> Result<PathBuf, WriteError> {
        let path = self.path(slot, "json");
        let is_backup = matches!(read, Contents::Recovered(..));
        backup::keep_original(&if is_backup { backup_of(&path) } else { path.clone() }, &path)
    }

    /// The picture that belongs to what `read` or `peek` gave.
    pub fn thumbnail<T>(&self, slot: Slot, contents: &Contents<T>) -> Option<Thumbnail> {
        let path = match contents {
            Contents::Sound(_) => self.path(slot, "png"),
            Contents::Recovered(..) => backup_of(&self.path(slot, "png")),
            Contents::Empty | Contents::Refused(_) => return None,
        };
        Thumbnail::from_png(&files::read(&path).ok()?)
    }

    /// The slot that was saved last, of those that `peek` finds sound.
    pub fn newest(&self) -> Option<(Slot, Age)> {
        let age = |slot| Some(Age::of(self.peek(slot).save()?, &self.path(slot, "json")));
        Slot::all().filter_map(|slot| Some((slot, age(slot)?))).max_by_key(|&(_, age)| age)
    }

    /// On an error, the slot still loads as it did before.
    pub fn write(
        &self,
        slot: Slot,
        save: &Save,
        thumbnail: Option<&Thumbnail>,
    ) -> Result<(), WriteError> {
        let text = save.to_text()?;
        self.parse(text.as_bytes())?;

        let lock = self.lock();
        if lock.is_some() {
            gworld_disk::sweep(&self.folder);
        }
        let (path, picture) = (self.path(slot, "json"), self.path(slot, "png"));
        if backup::back_up(&path, |bytes| Ok(self.parse(bytes)?.is_whole()))? {
            replace_picture(&backup_of(&picture), files::read(&picture).ok());
        }
        files::write(&path, text.as_bytes())?;
        replace_picture(&picture, thumbnail.and_then(Thumbnail::to_png));
        Ok(())
    }

    pub fn delete(&self, slot: Slot) -> Result<(), WriteError> {
        let _lock = self.lock();
        // The backup goes first, or an interruption would bring older progress back.
        for path in [self.path(slot, "json"), self.path(slot, "png")] {
            gworld_disk::remove(&backup_of(&path))?;
            gworld_disk::remove(&path)?;
        }
        Ok(())
    }

    /// Two copies that write at once would otherwise both keep the same backup, and one save would go.
    fn lock(&self) -> Option<Lock> {
        Lock::wait_for(&self.folder.with_file_name(LOCKS).join("slots"))
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = PathBuf> {
        Slot::all().map(|slot| self.path(slot, "json"))
    }

    fn parse(&self, bytes: &[u8]) -> Result<Save, ReadError> {
        Save::parse(bytes, &self.catalogue, self.has_scene)
    }

    fn path(&self, slot: Slot, extension: &str) -> PathBuf {
        self.folder.join(format!("slot_{}.{extension}", slot.0))
    }
}

/// No picture is better than a stale one, and neither is worth failing a save for.
fn replace_picture(path: &Path, png: Option<Vec<u8>>) {
    if png.is_none_or(|png| gworld_disk::write_unsynced(path, &png).is_err()) {
        gworld_disk::remove(path).ok();
    }
}
