//! Packs a folder, so that it unpacks as one folder of the same name.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::error::{Result, at};
use crate::{files, process};

pub fn tar(folder: &Path, into: &Path) -> Result<PathBuf> {
    publish(folder, "tar.gz", into, |archive| {
        let mut tar = Command::new("tar");
        tar.current_dir(folder.join("..")).arg("-czf").arg(archive);
        process::run(tar.args(folder.file_name()))
    })
}

pub fn zip(folder: &Path, into: &Path) -> Result<PathBuf> {
    publish(folder, "zip", into, |archive| {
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
    })
}

/// The archive is made beside the folder, so that an interruption leaves no half of one in `into`.
fn publish(
    folder: &Path,
    extension: &str,
    into: &Path,
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let made = folder.with_added_extension(extension);
    make(&made)?;
    let archive = into.join(made.file_name().unwrap_or_default());
    files::make_parent(&archive)?;
    fs::rename(&made, &archive)
        .or_else(|_| fs::copy(&made, &archive).map(drop))
        .map_err(at(&archive))?;
    Ok(archive)
}
