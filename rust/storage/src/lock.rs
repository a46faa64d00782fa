//! Keeps two copies of the game out of each other's way. A lock ends with its process.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::Duration;

/// The folder of lock files, beside those of the saves.
pub const LOCKS: &str = "locks";
/// A copy of the game that holds a lock for longer than this has hung, and must not block this one.
const PATIENCE: Duration = Duration::from_secs(3);
const TRIES: u32 = 300;

/// Where files can't be locked, as in a read-only folder, every lock is granted.
#[derive(Debug)]
pub struct Lock {
    _held: Option<File>,
}

impl Lock {
    /// Gives `None` if another copy of the game holds the lock.
    pub fn take(path: &Path) -> Option<Self> {
        path.parent().map(fs::create_dir_all);
        // Windows refuses to lock a file that is open only for appending.
        let file = File::options().read(true).append(true).create(true).open(path).ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { _held: file }),
        }
    }

    pub(crate) fn wait_for(path: &Path) -> Option<Self> {
        (0..TRIES).find_map(|_| {
            let lock = Self::take(path);
            if lock.is_none() {
                thread::sleep(PATIENCE / TRIES);
            }
            lock
        })
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn the_file_is_open_for_reading_as_a_lock_on_windows_needs() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = Lock::take(&folder.path().join("lock")).unwrap()._held.unwrap();
        assert_eq!(file.read(&mut [0]).unwrap(), 0);
    }
}
