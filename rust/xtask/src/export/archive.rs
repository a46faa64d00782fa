//! A folder as a `.zip` or a `.tar.gz` that unpacks as one folder of the same name.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::error::{Result, at};
use crate::{files, process};

/// The archive is made beside the folder, so that an interruption leaves no half of one in its place.
pub fn pack(folder: &Path, archive: &Path) -> Result<()> {
    let made = folder.with_added_extension("unfinished");
    if is_zip(archive) { zip(folder, &made) } else { tar(folder, &made) }?;
    files::make_parent(archive)?;
    fs::rename(&made, archive).or_else(|_| fs::copy(&made, archive).map(drop)).map_err(at(archive))
}

/// Returns the unpacked folder.
pub fn unpack(archive: &Path, into: &Path) -> Result<PathBuf> {
    if is_zip(archive) {
        let extract = || Ok(ZipArchive::new(File::open(archive)?)?.extract(into)?);
        extract().map_err(at(archive))?;
    } else {
        process::run(Command::new("tar").arg("-xzf").arg(archive).current_dir(into))?;
    }
    let name = archive.file_stem().unwrap_or_default().to_string_lossy();
    Ok(into.join(name.trim_end_matches(".tar")))
}

fn is_zip(archive: &Path) -> bool {
    archive.extension().is_some_and(|end| end == "zip")
}

fn tar(folder: &Path, archive: &Path) -> Result<()> {
    let mut tar = Command::new("tar");
    tar.current_dir(folder.join("..")).arg("-czf").arg(archive);
    process::run(tar.args(folder.file_name()))
}

fn zip(folder: &Path, archive: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(archive).map_err(at(archive))?);
    let name = Path::new(folder.file_name().unwrap_or_default());
    for file in files::under(folder)? {
        let mut add = || {
            zip.start_file_from_path(name.join(&file), SimpleFileOptions::default())?;
            io::copy(&mut File::open(folder.join(&file))?, &mut zip)
        };
        add().map_err(at(&file))?;
    }
    zip.finish().map(drop).map_err(|error| at(archive)(error.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_archive_unpacks_as_the_folder_that_was_packed() {
        // Windows gets only zips.
        for format in ["zip", "tar.gz"].into_iter().take(if cfg!(windows) { 1 } else { 2 }) {
            let home = tempfile::tempdir().unwrap();
            let folder = home.path().join("made/game-0.1");
            files::write(&folder.join("a/b"), "text").unwrap();
            let archive = home.path().join(format!("dist/game-0.1.{format}"));
            pack(&folder, &archive).unwrap();
            let unpacked = unpack(&archive, home.path()).unwrap();
            assert_eq!(files::read(&unpacked.join("a/b")).unwrap(), "text");
        }
    }
}
