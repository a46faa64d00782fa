//! Autosaves: a folder for each vault, and in it a file for each moment that is kept.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::{fmt, fs};

use gworld_vault::{Catalogue, Vault, VaultId};

use crate::lock::{LOCKS, Lock};
use crate::order::Age;
use crate::save::{HasScene, Save, Summary};
use crate::slots::{Contents, Parse};
use crate::{WriteError, files};

/// Every day this recent is kept, and then one save in each span of this many days.
const RECENT_DAYS: i64 = 5;
/// A vault starves for days before it is lost, so a way back has to reach further than that.
const OLDER_SPANS: usize = 3;

/// Names one autosave. As text it is `VAULT-NUMBER-TICK`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Autosave {
    pub vault: VaultId,
    /// Counts up as they are written. Ticks don't, when a player goes back and plays on.
    number: u32,
    pub tick: i64,
}

impl fmt::Display for Autosave {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}-{}", self.vault, self.number, self.tick)
    }
}

impl FromStr for Autosave {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.splitn(3, '-');
        let mut next = || parts.next().unwrap_or_default();
        Ok(Self { vault: next().parse()?, number: next().parse()?, tick: next().parse()? })
    }
}

pub struct Autosaves {
    folder: PathBuf,
    catalogue: Arc<Catalogue>,
    has_scene: HasScene,
}

impl Autosaves {
    pub fn new(folder: PathBuf, catalogue: Arc<Catalogue>, has_scene: HasScene) -> Self {
        Self { folder, catalogue, has_scene }
    }

    /// The vaults that have autosaves, the one played last first. This reads no save.
    pub fn vaults(&self) -> Vec<VaultId> {
        let ids = names_in(&self.folder)
            .filter_map(|name| name.parse().ok().filter(|id: &VaultId| id.to_string() == name));
        let mut dated: Vec<_> =
            ids.filter_map(|id| Some((self.modified(*self.of(id).first()?), id))).collect();
        dated.sort();
        dated.into_iter().rev().map(|(_, id)| id).collect()
    }

    /// One vault's, the one written last first.
    pub fn of(&self, vault: VaultId) -> Vec<Autosave> {
        let parse = |name: String| format!("{vault}-{}", name.strip_suffix(".json")?).parse().ok();
        let names = names_in(&self.folder.join(vault.to_string()));
        let mut saves: Vec<Autosave> = names.filter_map(parse).collect();
        // The parser takes `007` for 7 too, and the range keeps sums of ticks from overflowing.
        saves.retain(|&save| (0..1 << 48).contains(&save.tick) && self.path(save).exists());
        saves.sort();
        saves.dedup();
        saves.reverse();
        saves
    }

    /// Never changes a file.
    pub fn read(&self, autosave: Autosave) -> Contents {
        self.read_with(autosave, Save::parse)
    }

    /// Like `read`, but builds no vault.
    pub fn peek(&self, autosave: Autosave) -> Contents<Summary> {
        self.read_with(autosave, Summary::parse)
    }

    fn read_with<T>(&self, autosave: Autosave, parse: Parse<T>) -> Contents<T> {
        let read = files::read(&self.path(autosave));
        match read.and_then(|bytes| parse(&bytes, &self.catalogue, self.has_scene)) {
            Ok(save) => Contents::Sound(save),
            Err(fault) if fault.is_missing() => Contents::Empty,
            Err(fault) => Contents::Refused(fault),
        }
    }

    /// The autosave that was written last, of those that `peek` finds sound.
    pub fn newest(&self) -> Option<(Autosave, Age)> {
        let age =
            |autosave| Some((autosave, Age::of(self.peek(autosave).save()?, &self.path(autosave))));
        let last_of = |vault| self.of(vault).into_iter().find_map(age);
        self.vaults().into_iter().filter_map(last_of).max_by_key(|&(_, age)| age)
    }

    /// The right to autosave a vault. `None` while another copy of the game is playing it, since each
    /// would take the other's autosaves for those of an abandoned game, and remove them.
    pub fn claim(&self, vault: VaultId) -> Option<Lock> {
        Lock::take(&self.folder.with_file_name(LOCKS).join(vault.to_string()))
    }

    /// Writes the save of `vault`, and only then removes the older ones that are no longer wanted.
    pub fn write(&self, vault: &Vault, save: &Save) -> Result<Autosave, WriteError> {
        let text = save.to_text()?;
        Save::parse(text.as_bytes(), &self.catalogue, self.has_scene)?;
        let others = self.of(vault.id());
        let number = others.first().map_or(1, |last| last.number.saturating_add(1));
        let autosave = Autosave { vault: vault.id(), number, tick: vault.tick() };
        files::sweep(&self.folder.join(vault.id().to_string()));
        files::write(&self.path(autosave), text.as_bytes())?;
        for old in surplus(&others, vault).into_iter().filter(|&old| old != autosave) {
            // One that can't be removed only takes up space.
            files::remove(&self.path(old)).ok();
        }
        Ok(autosave)
    }

    pub fn delete_all(&self, vault: VaultId) -> Result<(), WriteError> {
        self.of(vault).into_iter().try_for_each(|autosave| files::remove(&self.path(autosave)))?;
        // It stays if the player has put anything else into it.
        fs::remove_dir(self.folder.join(vault.to_string())).ok();
        Ok(())
    }

    pub(crate) fn last_files(&self) -> impl Iterator<Item = PathBuf> {
        self.vaults().into_iter().filter_map(|vault| Some(self.path(*self.of(vault).first()?)))
    }

    fn modified(&self, autosave: Autosave) -> Option<std::time::SystemTime> {
        fs::metadata(self.path(autosave)).and_then(|file| file.modified()).ok()
    }

    fn path(&self, Autosave { vault, number, tick }: Autosave) -> PathBuf {
        self.folder.join(vault.to_string()).join(format!("{number}-{tick}.json"))
    }
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// Which of `saves`, the one written last first, can go once `vault` has been saved. Those of later
/// days belong to a game that the player went back from, and stay until this one has passed them.
fn surplus(saves: &[Autosave], vault: &Vault) -> Vec<Autosave> {
    let (time, now) = (&vault.rules().time, vault.tick());
    let day = |tick: i64| time.date(tick).day;
    let passed: Vec<_> = saves.iter().copied().filter(|save| day(save.tick) <= day(now)).collect();
    // Of one day's, the one written last counts.
    let mut by_day = BTreeMap::new();
    for &save in passed.iter().filter(|save| day(save.tick) < day(now)) {
        by_day.entry(day(save.tick)).or_insert(save);
    }
    let (old, mut kept): (Vec<_>, Vec<_>) =
        by_day.into_values().partition(|save| now - save.tick >= RECENT_DAYS * time.day());

    // Until a day is old enough, the founding is what there is to go back to.
    let founding = passed.iter().find(|save| save.tick == 0 && now > 0);
    kept.extend(old.last().or(founding));
    let spans =
        old.chunk_by(|one, other| day(one.tick) / RECENT_DAYS == day(other.tick) / RECENT_DAYS);
    kept.extend(spans.rev().take(OLDER_SPANS).map(|span| span[0]));
    passed.into_iter().filter(|save| !kept.contains(save)).collect()
}
