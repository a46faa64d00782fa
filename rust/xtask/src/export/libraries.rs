//! Debian's template is linked dynamically, so its libraries have to go with it.

use std::path::{Path, PathBuf};

use crate::engine::debian::Tree;
use crate::error::{Error, Result};
use crate::{files, process};

/// Parts of the C library that the engine doesn't link, but the extension or a graphics driver may.
/// The player's own would not match the shipped `libc`.
const ALSO: [&str; 4] = ["libdl.so.2", "libpthread.so.0", "librt.so.1", "libresolv.so.2"];

/// Copies the libraries into `lib/` beside `program`, and points it at them. Returns their names.
pub fn bundle(tree: &Tree, program: &Path) -> Result<Vec<String>> {
    let linked = process::output(tree.loader().arg("--list").arg(program))?;
    let linked = linked.lines().filter_map(|line| line.split_once(" => ")?.1.rsplit_once(" ("));
    let also =
        ALSO.into_iter().chain([Tree::loader_name()]).map(|name| tree.libraries().join(name));

    let mut names = Vec::new();
    for library in linked.map(|(path, _)| PathBuf::from(path)).chain(also) {
        if !library.starts_with(tree.libraries()) {
            return Err(Error::Check(format!("{} is not a fetched library", library.display())));
        }
        let name = library.file_name().unwrap_or_default();
        files::copy(&library, &program.with_file_name("lib").join(name))?;
        names.push(name.to_string_lossy().into());
    }
    let mut patchelf = tree.loader();
    patchelf.arg(tree.path("usr/bin/patchelf")).args([
        "--force-rpath",
        "--set-rpath",
        "$ORIGIN/lib",
    ]);
    patchelf.arg("--set-interpreter").arg(Path::new("lib").join(Tree::loader_name()));
    process::run(patchelf.arg(program))?;
    Ok(names)
}
