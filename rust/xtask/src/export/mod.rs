//! `cargo xtask export`: archives for players and for designers.

pub mod archive;
mod libraries;
mod manual;
mod notices;

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::checks::has_fault;
use crate::engine::debian::Tree;
use crate::error::{Error, Result};
use crate::project::{self, Profile};
use crate::{engine, files, process};

/// What the editor needs. The task runner's own scenes and the tests need Rust, and stay behind.
const PROJECT: [&str; 12] = [
    "project.godot",
    "export_presets.cfg",
    "default_bus_layout.tres",
    ".godot/extension_list.cfg",
    ".vscode/settings.json",
    "addons",
    "docs",
    "godot",
    EXAMPLE_MOD,
    "scenes",
    "shaders",
    "themes",
];
const LEFT_OUT: [&str; 2] = ["godot/tests", "godot/tools"];
/// A developer's own mods, which lie beside it, are in neither archive.
const EXAMPLE_MOD: &str = "mods/salt_road";
const TEMPLATE: &str = "godot/locale/generated/gworld.pot";

/// `godot` is of a prepared project. Returns the archive's path.
pub fn for_players(godot: &Path) -> Result<PathBuf> {
    let (preset, program) = match (OS, ARCH) {
        ("linux", "x86_64") => ("Linux", "bin/g-world.x86_64"),
        ("windows", "x86_64") => ("Windows", "g-world.exe"),
        ("macos", _) => ("macOS", "G-WORLD.app"),
        _ => return Err(Error::Check(format!("there is no export preset for {OS} on {ARCH}"))),
    };
    build_library(&project::RELEASE_BUILD, "release")?;
    let scratch = project::scratch("export")?;
    let folder = scratch.join(players_name());
    let program = folder.join(program);
    files::write(&folder.join("README.txt"), include_str!("players.txt"))?;
    manual::write(project::root(), &folder.join("manual"))?;

    let debian = Tree::of(godot)?;
    let mut export = project::godot_command(godot);
    match &debian {
        Some(tree) => {
            // The editor looks for templates in its data folder, and these are not the user's own.
            let version = engine::version_of(godot)?;
            let template = format!("godot/export_templates/{version}.stable/linux_release.x86_64");
            files::copy(&tree.path("usr/bin/godot-template-release"), &scratch.join(template))?;
            export.env("XDG_DATA_HOME", &scratch);
        }
        None => engine::install_templates(godot)?,
    }
    if OS == "linux" {
        files::write(&folder.join("g-world"), include_str!("launcher.sh"))?;
        process::run(Command::new("chmod").arg("+x").arg(folder.join("g-world")))?;
    }
    files::make_parent(&program)?;
    export.args(["--headless", "--export-release", preset]).arg(&program);
    run_quietly(export)?;
    add_cartridges(&program)?;
    add_example_mod(&scratch, &folder)?;
    files::copy(&project::root().join(TEMPLATE), &folder.join("translation/gworld.pot"))?;

    let licences = folder.join("licences");
    notices::of_engine(godot, &licences)?;
    notices::of_crates(&["--no-default-features"], &licences)?;
    if let Some(tree) = &debian {
        let shipped = libraries::bundle(tree, &program)?;
        notices::of_libraries(tree, &shipped, &licences)?;
    }
    publish(&folder, players_archive())
}

pub fn players_archive() -> PathBuf {
    // Only tar keeps the right to run a file, whatever unpacks it.
    let format = if OS == "windows" { "zip" } else { "tar.gz" };
    dist().join(format!("{}.{format}", players_name()))
}

pub fn designers_archive() -> PathBuf {
    dist().join(format!("project/{}.zip", designers_name()))
}

/// As plain files, so that the same code reads them and the players' own.
fn add_cartridges(program: &Path) -> Result<()> {
    let is_bundle = OS == "macos";
    let shelf = match is_bundle {
        true => program.join("Contents/Resources/cartridges"),
        false => program.with_file_name("cartridges"),
    };
    let source = project::root().join("godot/cartridges");
    for file in files::under(&source)?.iter().filter(|file| !file.ends_with(".gdignore")) {
        files::copy(&source.join(file), &shelf.join(file))?;
    }
    if is_bundle {
        // The bundle's seal covers its resources.
        process::run(
            Command::new("codesign")
                .args(["--force", "--sign", "-", "--preserve-metadata=entitlements"])
                .arg(program),
        )?;
    }
    Ok(())
}

/// As a zip that the player may install, without the files that only the editor reads.
fn add_example_mod(scratch: &Path, into: &Path) -> Result<()> {
    let (source, copy) = (project::root().join(EXAMPLE_MOD), scratch.join(EXAMPLE_MOD));
    for file in files::under(&source)? {
        if !file.starts_with("scenes") && file.extension().is_none_or(|end| end != "import") {
            files::copy(&source.join(&file), &copy.join(&file))?;
        }
    }
    archive::pack(&copy, &into.join(EXAMPLE_MOD).with_extension("zip"))
}

/// Returns the archive's path.
pub fn for_designers() -> Result<PathBuf> {
    project::prepare(Profile::Test)?;
    build_library(&Profile::Test.build(), "debug")?;
    build_library(&project::RELEASE_BUILD, "release")?;
    let folder = project::scratch("export-project")?.join(designers_name());
    copy_project(&folder, &LEFT_OUT)?;
    files::copy(&project::root().join(library("release")), &folder.join(library("release")))?;
    files::write(&folder.join("README.txt"), include_str!("designers.txt"))?;
    notices::of_crates(&[], &folder.join("rust/licences"))?;
    publish(&folder, designers_archive())
}

/// The Godot project with the editor's library, and nothing imported.
pub fn copy_project(to: &Path, left_out: &[&str]) -> Result<()> {
    let root = project::root();
    for part in PROJECT.into_iter().chain(["rust/.gdignore", &library("debug")]) {
        files::copy(&root.join(part), &to.join(part))?;
    }
    left_out.iter().try_for_each(|part| files::remove(&to.join(part)))
}

/// Runs Godot, and shows its log only if something went wrong. It exits with 0 after most errors.
pub fn run_quietly(godot: Command) -> Result<String> {
    let run = process::capture(godot, false)?;
    if run.status.success() && !has_fault(&run.log) {
        return Ok(run.log);
    }
    eprint!("{}", run.log);
    Err(Error::Check(format!("Godot failed ({}); see its output above", run.status)))
}

/// Runs a script of `godot/tools` outside the project, with `file` as its argument.
pub fn run_script(godot: &Path, script: &str, file: &Path) -> Result<String> {
    let mut command = Command::new(godot);
    command.current_dir(project::scratch("no-project")?);
    command.args(["--headless", "--no-header", "--script"]);
    command.arg(project::root().join("godot/tools").join(script)).arg("--").arg(file);
    run_quietly(command)
}

/// `build` is Cargo's arguments, and `folder` is where under `rust/target` they put the library.
fn build_library(build: &[&str], folder: &str) -> Result<()> {
    if OS != "macos" {
        return process::run(project::cargo().args(build));
    }
    // The editor and the template run on both sorts of Mac, so the library must too.
    let targets = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
    process::run(Command::new("rustup").args(["target", "add"]).args(targets))?;
    let both = project::root().join(library(folder));
    // What lies there may be a link to Cargo's own copy.
    gworld_disk::remove(&both)?;
    files::make_parent(&both)?;
    let mut lipo = Command::new("lipo");
    lipo.args(["-create", "-output"]).arg(both);
    for target in targets {
        process::run(project::cargo().args(build).args(["--target", target]))?;
        lipo.arg(project::root().join(library(&format!("{target}/{folder}"))));
    }
    process::run(&mut lipo)
}

/// Where `gworld.gdextension` looks for it.
fn library(profile: &str) -> String {
    format!("rust/target/{profile}/{DLL_PREFIX}gworld_extension{DLL_SUFFIX}")
}

fn players_name() -> String {
    format!("g-world-{}-{}", env!("CARGO_PKG_VERSION"), system())
}

fn designers_name() -> String {
    format!("g-world-{}-project-{}", env!("CARGO_PKG_VERSION"), system())
}

fn system() -> String {
    if OS == "macos" { OS.into() } else { format!("{OS}-{ARCH}") }
}

fn dist() -> PathBuf {
    project::root().join("dist")
}

fn publish(folder: &Path, archive: PathBuf) -> Result<PathBuf> {
    files::write(&dist().join(".gdignore"), "")?;
    archive::pack(folder, &archive).map(|()| archive)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_menu_and_the_archive_have_one_version() {
        let settings = files::read(&project::root().join("project.godot")).unwrap();
        let line = format!("config/version=\"{}\"", env!("CARGO_PKG_VERSION"));
        assert!(settings.lines().any(|own| own == line), "project.godot should have {line}");
    }
}
