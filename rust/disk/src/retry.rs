//! On Windows, an antivirus or the indexer holds a new file for a moment, and a rename then fails.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

/// Access denied, a sharing violation, and a lock violation.
const BUSY_CODES: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };
/// The pauses double from a millisecond, and add up to about a second.
const RETRIES: u32 = 10;

/// If `target` stays busy, the error's kind is `ResourceBusy`.
pub fn retry_while_busy(target: &Path, change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    retry(BUSY_CODES, thread::sleep, target, change).map_err(|error| match error.kind() {
        // Windows blames permissions for a folder that is in a file's way.
        io::ErrorKind::PermissionDenied if target.is_dir() => io::ErrorKind::IsADirectory.into(),
        _ => error,
    })
}

fn retry(
    busy_codes: &[i32],
    mut pause: impl FnMut(Duration),
    target: &Path,
    mut change: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    // Windows also denies access to a folder or a read-only file, and waiting mends neither.
    let is_protected =
        || fs::metadata(target).is_ok_and(|old| old.is_dir() || old.permissions().readonly());
    let is_busy = |error: &io::Error| {
        error.raw_os_error().is_some_and(|code| busy_codes.contains(&code)) && !is_protected()
    };
    let mut retries = 0..RETRIES;
    loop {
        match (change(), retries.next()) {
            (Err(error), Some(retry)) if is_busy(&error) => {
                pause(Duration::from_millis(1 << retry))
            }
            (Err(error), None) if is_busy(&error) => {
                let cause = format!("another program is using it: {error}");
                return Err(io::Error::new(io::ErrorKind::ResourceBusy, cause));
            }
            (result, _) => return result,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The result of a change that first fails so many times, and the milliseconds waited.
    fn failing(times: usize, code: i32, target: &Path) -> (io::Result<()>, u128) {
        let (mut failures, mut waited) = (0..times, 0);
        let change = || failures.next().map_or(Ok(()), |_| Err(io::Error::from_raw_os_error(code)));
        (retry(&[5, 32], |pause| waited += pause.as_millis(), target, change), waited)
    }

    #[test]
    fn a_busy_file_is_waited_for_and_then_called_busy() {
        let (result, waited) = failing(3, 32, Path::new("absent"));
        assert_eq!((result.is_ok(), waited), (true, 7));
        let (result, waited) = failing(99, 5, Path::new("absent"));
        assert_eq!((result.unwrap_err().kind(), waited), (io::ErrorKind::ResourceBusy, 1023));
    }

    #[test]
    fn a_folder_in_the_way_is_not_blamed_on_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let error = crate::write(folder.path(), b"").unwrap_err();
        assert_eq!(error.source.kind(), io::ErrorKind::IsADirectory);
    }

    #[test]
    fn any_other_failure_comes_back_at_once() {
        for (code, target) in [(2, "absent"), (5, ".")] {
            let (result, waited) = failing(1, code, Path::new(target));
            assert_eq!((result.unwrap_err().raw_os_error(), waited), (Some(code), 0));
        }
    }
}
