//! What stops a task. Each message says what to do about it.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

pub type Result<T> = std::result::Result<T, Error>;

const OWN_GODOT: &str = "or install Godot 4.6 or newer yourself and set GODOT to its path";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot start {program}: {source}")]
    Start { program: String, source: io::Error },
    #[error("{program} failed ({status}); see its output above")]
    Failed { program: String, status: ExitStatus },
    #[error("{}: {source}", path.display())]
    File { path: PathBuf, source: io::Error },
    #[error(transparent)]
    Disk(#[from] gworld_disk::Error),
    #[error("this user has no cache folder; set GWORLD_CACHE to a folder that can be written to")]
    NoCache,
    #[error("GODOT is set to {}, which {problem}. Point it at Godot 4.6 or newer, or unset it to have one fetched", path.display())]
    WrongGodot { path: PathBuf, problem: String },
    #[error("the fetched Godot at {} {problem}. Delete its folder and try again, {OWN_GODOT}", path.display())]
    BrokenGodot { path: PathBuf, problem: String },
    #[error(
        "Godot has no official build for {0}. Build Godot 4.6 or newer and set GODOT to its path"
    )]
    NoBuild(String),
    #[error(
        "cannot download {url}: {cause}. Check the connection and run the command again, {OWN_GODOT}"
    )]
    Download { url: String, cause: String },
    #[error(
        "the download of {url} was cut short ({cause}). Nothing was installed: run the command again, {OWN_GODOT}"
    )]
    CutShort { url: String, cause: io::Error },
    #[error(
        "{0} does not match its published SHA-512, so it is cut short or altered. Nothing was installed: run the command again, {OWN_GODOT}"
    )]
    Checksum(String),
    #[error("cannot unpack Godot: {0}. Check the free disk space, {OWN_GODOT}")]
    Unpack(#[from] zip::result::ZipError),
    #[error("cannot fetch Godot from Debian's packages; the cause is in the output above")]
    Debian,
    #[error(
        "there is no display to open a window on: {0}. Run this from a desktop session, or with `ssh -X`, or under `xvfb-run -a`"
    )]
    NoDisplay(String),
    #[error("{what} is needed. Install it with:\n  {command}")]
    Missing { what: String, command: String },
    #[error("{0}")]
    Check(String),
}

/// For `map_err`: names the file that an I/O error is about.
pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |source| Error::File { path: path.into(), source }
}
