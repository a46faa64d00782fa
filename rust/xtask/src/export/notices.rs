//! The licences of all that an archive holds and we didn't write.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::engine::debian::Tree;
use crate::error::{Error, Result, at};
use crate::{files, process, project};

pub fn of_engine(godot: &Path, folder: &Path) -> Result<()> {
    let file = folder.join("godot.txt");
    files::make_parent(&file)?;
    super::run_script(godot, "engine_notices.gd", &file).map(drop)
}

/// The crates that are linked into the extension when it is built with `flags`, and Rust's own library.
pub fn of_crates(flags: &[&str], folder: &Path) -> Result<()> {
    let tree = ["tree", "--package", "gworld-extension", "--edges", "normal,no-proc-macro"];
    let linked =
        process::output(project::cargo().args(tree).args(flags).args(["--prefix", "none"]))?;
    let linked: BTreeSet<_> = linked.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let host = process::output(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let metadata = ["metadata", "--format-version", "1", "--filter-platform", host.trim()];
    let metadata: Value = serde_json::from_str(&process::output(project::cargo().args(metadata))?)
        .map_err(|error| Error::Check(format!("cargo metadata: {error}")))?;

    let mut text = String::from("The Rust crates in the game's library, unchanged.\n");
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        // Our own crates are listed with their paths, and so never match.
        if linked.contains(title.as_str()) {
            let (licence, source) = (field("license"), field("repository"));
            text += &format!("\n\n==== {title}\nLicence: {licence}\nSource: {source}\n");
            text += &licence_texts(&Path::new(field("manifest_path")).with_file_name(""), licence)?;
        }
    }
    files::write(&folder.join("rust-crates.txt"), text)?;

    let toolchain = process::output(Command::new("rustc").args(["--print", "sysroot"]))?;
    let notice = Path::new(toolchain.trim()).join("share/doc/rust/COPYRIGHT-library.html");
    if notice.exists() {
        return files::copy(&notice, &folder.join("rust-library.html"));
    }
    // Some systems' own Rust packages keep it elsewhere.
    let short = "Rust's standard library: MIT OR Apache-2.0, https://github.com/rust-lang/rust\n";
    files::write(&folder.join("rust-library.txt"), short)
}

fn licence_texts(source: &Path, licence: &str) -> Result<String> {
    let mut texts = String::new();
    // QuickJS lies within the crate that binds it, under a licence of its own.
    let bundled = fs::read_dir(source.join("quickjs")).into_iter().flatten();
    for entry in fs::read_dir(source).map_err(at(source))?.chain(bundled).flatten() {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start)) {
            texts += &format!("\n{}", files::read(&entry.path())?);
        }
    }
    if texts.is_empty() {
        texts = format!("The terms: https://spdx.org/licenses/{licence}.html\n");
    }
    Ok(texts)
}

pub fn of_libraries(tree: &Tree, names: &[String], folder: &Path) -> Result<()> {
    let origins = files::read(&tree.origins())?;
    let origins: BTreeMap<_, _> = origins.lines().filter_map(|line| line.split_once(' ')).collect();
    let copy_notice = |package: &str| {
        let notice = tree.path(&format!("usr/share/doc/{package}/copyright"));
        files::copy(&notice, &folder.join(format!("debian/{package}.txt")))
    };
    copy_notice("godot-template-release")?;
    let mut text = String::from(
        "The engine and bin/lib are Debian's builds, with only their search paths changed. A library\n\
         may be replaced. Each package's notice is in debian/, and its source is at\n\
         https://snapshot.debian.org/binary/PACKAGE/\n\nLibrary, package, version:\n",
    );
    for name in names.iter().collect::<BTreeSet<_>>() {
        let unknown = || Error::Check(format!("no package is on record for {name}"));
        let origin = origins.get(name.as_str()).ok_or_else(unknown)?;
        copy_notice(origin.split(' ').next().unwrap_or_default())?;
        text += &format!("{name} {origin}\n");
    }
    files::write(&folder.join("libraries.txt"), text)?;
    // The notices refer to these for the licences' full texts.
    files::copy(Path::new("/usr/share/common-licenses"), &folder.join("debian/common-licenses"))
}
