//! Debian testing's Godot, as `debian-godot.sh` unpacks it into the cache.

use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::{Error, Result};
use crate::{process, project};

const FOLDER: &str = "godot-debian";

pub(super) fn is_this_system() -> bool {
    fs::read_to_string("/etc/os-release")
        .is_ok_and(|text| text.lines().any(|line| line == "ID=debian"))
}

pub(super) fn program(cache: &Path) -> PathBuf {
    cache.join(FOLDER).join("godot")
}

pub(super) fn fetch(cache: &Path) -> Result<PathBuf> {
    let script = project::root().join("rust/xtask/src/engine/debian-godot.sh");
    let mut command = Command::new("bash");
    // Standard output is the engine's own in `cargo xtask godot`.
    command.arg(script).arg(cache.join(FOLDER)).stdout(std::io::stderr());
    process::run(&mut command).map_err(|_| Error::Debian)?;
    Ok(program(cache))
}

/// The unpacked packages.
pub struct Tree(PathBuf);

impl Tree {
    /// `None` if `godot` is any other build.
    pub fn of(godot: &Path) -> Result<Option<Self>> {
        let cache = project::cache()?;
        if godot != program(&cache) {
            return Ok(None);
        }
        let tree = Self(cache.join(FOLDER));
        if !tree.origins().exists() {
            fetch(&cache)?;
        }
        Ok(Some(tree))
    }

    pub fn path(&self, inner: &str) -> PathBuf {
        self.0.join("root").join(inner)
    }

    /// A line for each library: its file's name, its package and the version.
    pub fn origins(&self) -> PathBuf {
        self.0.join("libraries.txt")
    }

    pub fn libraries(&self) -> PathBuf {
        self.path(&format!("usr/lib/{ARCH}-linux-gnu"))
    }

    pub fn loader_name() -> &'static str {
        if ARCH == "aarch64" { "ld-linux-aarch64.so.1" } else { "ld-linux-x86-64.so.2" }
    }

    /// The tree's dynamic loader, which takes a program of the tree's as its argument.
    pub fn loader(&self) -> Command {
        let mut command = Command::new(self.libraries().join(Self::loader_name()));
        command.arg("--library-path").arg(self.libraries());
        command
    }
}
