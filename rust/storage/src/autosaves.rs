//! Autosaves: a folder for each vault, and in it a file for each moment that is kept.
//!
//! Going back to an earlier save and playing on starts a new line of play. Only the line that is being
//! played is ever thinned.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::{fmt, fs};

use gworld_vault::{Catalogue, Vault, VaultId};
use indexmap::IndexMap;

use crate::backup::{self, Contents};
use crate::lock::{LOCKS, Lock};
use crate::order::Age;
use crate::save::{HasScene, Save, Summary};
use crate::slots::Parse;
use crate::{WriteError, files};

/// One autosave is kept for each of this many recent days. Of older ones, one is kept in each span
/// of this many days.
const RECENT_DAYS: i64 = 5;
/// How many older spans are kept. A vault starves for days before it is lost, so the player must be
/// able to go back further than that.
const OLDER_SPANS: usize = 3;

/// Names one autosave. As text it is `VAULT-NUMBER-TICK-LINE`, and then `-ACT` if it has one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Autosave {
    pub vault: VaultId,
    /// Counts up as autosaves are written. The tick can't order them, because a player may load an
    /// old one and play on.
    number: u32,
    pub tick: i64,
    /// The number of the first autosave in its line of play. Autosaves of format 1 have none and
    /// are never thinned out, because nothing tells which of them belong together.
    line: Option<u32>,
    /// The number of the act whose start it holds. Such an autosave is never thinned out.
    pub act: Option<u32>,
}

impl Autosave {
    fn file_stem(self) -> String {
        let marks: String =
            self.line.iter().chain(&self.act).map(|mark| format!("-{mark}")).collect();
        format!("{}-{}{marks}", self.number, self.tick)
    }
}

impl fmt::Display for Autosave {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.vault, self.file_stem())
    }
}

impl FromStr for Autosave {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.splitn(5, '-');
        let mut next = || parts.next().unwrap_or_default();
        let (vault, number, tick) = (next().parse()?, next().parse()?, next().parse()?);
        let mut mark = || parts.next().map(str::parse).transpose();
        Ok(Self { vault, number, tick, line: mark()?, act: mark()? })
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
        let with_date = |id| Some((self.modified(*self.of(id).first()?), id));
        let mut dated: Vec<_> = self.ids().filter_map(with_date).collect();
        dated.sort();
        dated.into_iter().rev().map(|(_, id)| id).collect()
    }

    /// One vault's autosaves, the newest first.
    pub fn of(&self, vault: VaultId) -> Vec<Autosave> {
        let parse = |name: String| {
            let stem = name.strip_suffix(".json")?;
            let save: Autosave = format!("{vault}-{stem}").parse().ok()?;
            // The parser takes `007` for 7 too, and the range keeps sums of ticks from overflowing.
            (save.file_stem() == stem && (0..1 << 48).contains(&save.tick)).then_some(save)
        };
        let names = names_in(&self.folder.join(vault.to_string()));
        let mut saves: Vec<Autosave> = names.filter_map(parse).collect();
        saves.sort_by_key(|&save| Reverse(save));
        saves
    }

    /// One vault's autosaves grouped by line of play, with the line that was played last first.
    pub fn lines(&self, vault: VaultId) -> Vec<Vec<Autosave>> {
        let mut lines = IndexMap::<_, Vec<_>>::new();
        for autosave in self.of(vault) {
            lines.entry(autosave.line).or_default().push(autosave);
        }
        lines.into_values().collect()
    }

    /// The size of its file, in bytes.
    pub fn size(&self, autosave: Autosave) -> u64 {
        fs::metadata(self.path(autosave)).map_or(0, |file| file.len())
    }

    /// The size of every vault's autosaves together, in bytes.
    pub fn total_size(&self) -> u64 {
        self.ids().flat_map(|vault| self.of(vault)).map(|autosave| self.size(autosave)).sum()
    }

    /// Never changes a file.
    pub fn read(&self, autosave: Autosave) -> Contents<Save> {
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

    /// Keeps a permanent copy of the file, and returns the copy's path.
    pub fn keep_original(&self, autosave: Autosave) -> Result<PathBuf, WriteError> {
        backup::keep_original(&self.path(autosave), &self.path(autosave))
    }

    /// The autosave that was written last, of those that `peek` finds sound.
    pub fn newest(&self) -> Option<(Autosave, Age)> {
        let age =
            |autosave| Some((autosave, Age::of(self.peek(autosave).save()?, &self.path(autosave))));
        let last_of = |vault| self.of(vault).into_iter().find_map(age);
        self.vaults().into_iter().filter_map(last_of).max_by_key(|&(_, age)| age)
    }

    /// The right to autosave a vault. `None` while another copy of the game is playing it, since both
    /// would give their autosaves the same numbers.
    pub fn claim(&self, vault: VaultId) -> Option<Lock> {
        Lock::take(&self.folder.with_file_name(LOCKS).join(vault.to_string()))
    }

    /// Writes the save of `vault`, and only then thins its line. It goes on with the line that the save
    /// `follows` if nothing has been added to that since, and otherwise starts one.
    pub fn write(&self, vault: &Vault, save: &Save) -> Result<Autosave, WriteError> {
        let text = save.to_text()?;
        Save::parse(text.as_bytes(), &self.catalogue, self.has_scene)?;
        let lines = self.lines(vault.id());
        let number = lines.first().map_or(1, |line| line[0].number.saturating_add(1));
        let goes_on = |last: Autosave| {
            Some(last) == save.follows && last.line.is_some() && last.tick <= vault.tick()
        };
        let earlier = lines.into_iter().find(|line| goes_on(line[0])).unwrap_or_default();
        let line = earlier.first().map_or(Some(number), |last| last.line);
        let act = vault.acts().just_begun(vault.world()).map(|act| act as u32);
        let act = act.filter(|_| earlier.iter().all(|save| save.act != act));
        let autosave = Autosave { vault: vault.id(), number, tick: vault.tick(), line, act };
        gworld_disk::sweep(&self.folder.join(vault.id().to_string()));
        files::write(&self.path(autosave), text.as_bytes())?;
        for old in surplus(&earlier, vault) {
            // An autosave that this game can't read whole is kept, since another version may read
            // it. A failure to remove one only costs space.
            if old != autosave && self.read(old).save().is_some_and(Save::is_whole) {
                gworld_disk::remove(&self.path(old)).ok();
            }
        }
        Ok(autosave)
    }

    /// Removes every autosave of the line that `member` belongs to.
    pub fn delete_line(&self, member: Autosave) -> Result<(), WriteError> {
        self.delete(member.vault, |autosave| autosave.line == member.line)
    }

    pub fn delete_all(&self, vault: VaultId) -> Result<(), WriteError> {
        self.delete(vault, |_| true)
    }

    fn delete(&self, vault: VaultId, goes: impl Fn(&Autosave) -> bool) -> Result<(), WriteError> {
        // The oldest go first, so that an interruption leaves the latest progress.
        for autosave in self.of(vault).into_iter().rev().filter(goes) {
            gworld_disk::remove(&self.path(autosave))?;
        }
        // This fails, as it should, if the folder still holds anything.
        fs::remove_dir(self.folder.join(vault.to_string())).ok();
        Ok(())
    }

    pub(crate) fn last_files(&self) -> impl Iterator<Item = PathBuf> {
        self.ids().filter_map(|vault| Some(self.path(*self.of(vault).first()?)))
    }

    fn ids(&self) -> impl Iterator<Item = VaultId> {
        names_in(&self.folder)
            .filter_map(|name| name.parse().ok().filter(|id: &VaultId| id.to_string() == name))
    }

    fn modified(&self, autosave: Autosave) -> Option<std::time::SystemTime> {
        fs::metadata(self.path(autosave)).and_then(|file| file.modified()).ok()
    }

    fn path(&self, autosave: Autosave) -> PathBuf {
        self.folder.join(autosave.vault.to_string()).join(autosave.file_stem() + ".json")
    }
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// The earlier autosaves of a line that can be removed once `vault` has been saved. `line` has the
/// newest first.
fn surplus(line: &[Autosave], vault: &Vault) -> Vec<Autosave> {
    let (time, now) = (&vault.rules().time, vault.tick());
    let day = |tick: i64| time.date(tick).day;
    // Only the latest autosave of each day is a candidate for keeping.
    let mut by_day = BTreeMap::new();
    for &save in line.iter().filter(|save| day(save.tick) < day(now)) {
        by_day.entry(day(save.tick)).or_insert(save);
    }
    let (old, mut kept): (Vec<_>, Vec<_>) =
        by_day.into_values().partition(|save| now - save.tick >= RECENT_DAYS * time.day());

    // The autosave from the founding is kept until a later one is old enough to go back to.
    let founding = line.iter().find(|save| save.tick == 0 && now > 0);
    kept.extend(old.last().or(founding));
    let spans =
        old.chunk_by(|one, other| day(one.tick) / RECENT_DAYS == day(other.tick) / RECENT_DAYS);
    kept.extend(spans.rev().take(OLDER_SPANS).map(|span| span[0]));
    line.iter().copied().filter(|save| save.act.is_none() && !kept.contains(save)).collect()
}
