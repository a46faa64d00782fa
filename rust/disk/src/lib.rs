//! The one way in which G-WORLD changes a file: a crash leaves the old one or the new one.

mod retry;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use retry::retry_while_busy;

/// What the name of a file that is still being written starts with.
const UNFINISHED: &str = ".unfinished-";
/// A larger file is moved aside, since copying it would take too long.
const LARGEST_COPY: u64 = 32 << 20;

#[derive(Debug, thiserror::Error)]
#[error("{}: {source}", path.display())]
pub struct Error {
    pub path: PathBuf,
    pub source: io::Error,
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |source| Error { path: path.into(), source }
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Writes a temporary file, syncs it, and renames it over `path`.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes, File::sync_all)
}

/// Like `write`, for a file that a power cut may cost, such as a save's picture. A sync is slow, on macOS most of all.
pub fn write_unsynced(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes, |_| Ok(()))
}

fn replace(path: &Path, bytes: &[u8], sync: fn(&File) -> io::Result<()>) -> Result<(), Error> {
    let attempt = || {
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // `tempfile` alone would make it private, and a site or a data file is for others to read.
        let mut file = tempfile::Builder::new()
            .prefix(UNFINISHED)
            .make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(path) {
            file.as_file().set_permissions(old.permissions()).ok();
        }
        file.as_file_mut().write_all(bytes)?;
        sync(file.as_file())?;
        let mut unfinished = file.into_temp_path();
        retry_while_busy(path, || fs::rename(&unfinished, path))?;
        unfinished.disable_cleanup(true);
        // Makes the rename last too. The file is in place, and not every system can sync a folder.
        File::open(folder).and_then(|folder| sync(&folder)).ok();
        Ok(())
    };
    attempt().map_err(at(path))
}

pub fn rename(from: &Path, to: &Path) -> Result<(), Error> {
    retry_while_busy(to, || fs::rename(from, to)).map_err(at(to))
}

/// A file that isn't there counts as removed.
pub fn remove(path: &Path) -> Result<(), Error> {
    match retry_while_busy(path, || fs::remove_file(path)) {
        Err(error) if !is_missing(&error) => Err(at(path)(error)),
        _ => Ok(()),
    }
}

/// Keeps the file at `path` as `copy`, or `copy-2` and so on, and returns the name that holds it.
///
/// No earlier copy is overwritten, and the same bytes are kept only once. A file that can't be
/// copied is moved.
pub fn keep_copy(path: &Path, copy: &Path) -> Result<PathBuf, Error> {
    let read = |path: &Path| {
        let file = fs::metadata(path).ok()?;
        (file.is_file() && file.len() <= LARGEST_COPY).then(|| fs::read(path).ok())?
    };
    let bytes = read(path);
    let (mut name, mut number) = (copy.to_owned(), 1);
    while name.symlink_metadata().is_ok() {
        if bytes.is_some() && read(&name) == bytes {
            return Ok(name);
        }
        number += 1;
        name = copy.to_owned();
        name.as_mut_os_string().push(format!("-{number}"));
    }
    match bytes {
        Some(bytes) => write(&name, &bytes)?,
        None => rename(path, &name)?,
    }
    Ok(name)
}

/// Removes what writers that were killed have left. Only for a folder that nobody else is writing to.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_kept_copy_is_overwritten_or_made_twice() {
        let folder = tempfile::tempdir().unwrap();
        let (path, copy) = (folder.path().join("a.json"), folder.path().join("a.json.damaged"));
        let names = ["one", "two", "one", "three"].map(|text| {
            write(&path, text.as_bytes()).unwrap();
            let kept = keep_copy(&path, &copy).unwrap();
            assert_eq!([&kept, &path].map(|file| fs::read_to_string(file).unwrap()), [text; 2]);
            kept.extension().unwrap().to_owned()
        });
        assert_eq!(names, ["damaged", "damaged-2", "damaged", "damaged-3"]);
    }

    #[test]
    fn a_file_too_large_to_copy_is_moved() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        File::create(&path).unwrap().set_len(LARGEST_COPY + 1).unwrap();
        let kept = keep_copy(&path, &folder.path().join("b")).unwrap();
        assert_eq!((path.exists(), kept.metadata().unwrap().len()), (false, LARGEST_COPY + 1));
    }

    #[test]
    fn a_new_file_has_the_usual_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [ours, usual] = ["ours", "usual"].map(|name| folder.path().join(name));
        write(&ours, b"").unwrap();
        fs::write(&usual, b"").unwrap();
        assert_eq!(ours.metadata().unwrap().permissions(), usual.metadata().unwrap().permissions());
    }
}
