//! Reading files within a limit, and turning their bytes into text.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::{ReadError, WriteError};

pub const MAX_BYTES: u64 = 32 << 20;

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

/// Reads what a BOM names, or else UTF-8. Lines come out ending in LF.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let (text, is_malformed) = decode_lossy(bytes);
    // No text has a NUL, and JSON's own message about one would not name the cause.
    let fault = if is_malformed { text.find('\u{fffd}') } else { text.find('\0') };
    match fault {
        Some(at) => Err(ReadError::Encoding { line: text[..at].split('\n').count() }),
        None => Ok(text),
    }
}

/// Also tells whether anything had to be replaced.
pub(crate) fn decode_lossy(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (text.replace("\r\n", "\n").replace('\r', "\n"), is_malformed)
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    Ok(gworld_disk::write(path, bytes)?)
}
