//! Reading text as editors leave it, and writing it so that a crash leaves the old file or the new.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{ReadError, WriteError, is_missing};

pub const MAX_BYTES: u64 = 32 << 20;
/// What the name of a file that is still being written starts with.
const UNFINISHED: &str = ".unfinished-";

pub fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_BYTES { Err(ReadError::TooLarge) } else { Ok(()) }
}

pub fn read(path: &Path) -> Result<Vec<u8>, ReadError> {
    let metadata = fs::metadata(path)?;
    // Opening a pipe would hang the game.
    if !metadata.is_file() {
        return Err(io::Error::other("not a file").into());
    }
    check_size(metadata.len())?;
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// Decodes UTF-8 or UTF-16, with or without a BOM. Lines come out ending in LF.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    match decode_lossy(bytes) {
        (text, false) => Ok(text),
        (text, true) => {
            let sound_lines = text.split('\n').take_while(|line| !line.contains('\u{fffd}'));
            Err(ReadError::Encoding { line: sound_lines.count() + 1 })
        }
    }
}

/// Also tells whether anything had to be replaced.
pub(crate) fn decode_lossy(bytes: &[u8]) -> (String, bool) {
    // Our files begin with an ASCII character, so a zero beside it gives UTF-16 away.
    let guess: &Encoding = match bytes {
        [0, 1..=127, ..] => UTF_16BE,
        [1..=127, 0, ..] => UTF_16LE,
        _ => UTF_8,
    };
    let (text, _, replaced) = guess.decode(bytes);
    // Some tools add a second BOM, or the end-of-file mark of DOS.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if !text.contains('\r') {
        return (text.into(), replaced);
    }
    (text.replace("\r\n", "\n").replace('\r', "\n"), replaced)
}

/// Writes a temporary file, syncs it, and renames it over `path`.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    let attempt = || {
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Unlike `atomic-write-file`, this removes its temporary file when the last steps fail.
        let mut file = tempfile::NamedTempFile::with_prefix_in(UNFINISHED, folder)?;
        // A data file is shared with others, and a temporary file is private.
        if let Ok(old) = fs::metadata(path) {
            file.as_file().set_permissions(old.permissions()).ok();
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        // Makes the rename last too. The file is in place, and not every system can sync a folder.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    };
    attempt().map_err(|source| WriteError::Io { path: path.into(), source })
}

/// Removes what writers that were killed have left. Only for a folder that nobody else is writing to.
pub(crate) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// A file that isn't there counts as removed.
pub(crate) fn remove(path: &Path) -> Result<(), WriteError> {
    match fs::remove_file(path) {
        Err(source) if !is_missing(&source) => Err(WriteError::Io { path: path.into(), source }),
        _ => Ok(()),
    }
}

pub(crate) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}
