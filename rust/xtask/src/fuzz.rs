//! `cargo xtask fuzz`. The targets are in `rust/fuzz`.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use crate::error::Result;
use crate::{files, process, project};

const CARGO_FUZZ: &str = "cargo-fuzz@0.13.2";
/// In the order of `Table::ALL`, which the `data` target's first byte counts in.
const DATA: &str = "resources skills deposits traits names rooms rules scenarios \
    weather incidents factions discoveries items events objectives campaign ruins expeditions \
    fields acts";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Reader {
    Save,
    Settings,
    Data,
}

pub fn run(only: Option<Reader>, minutes: u32) -> Result<()> {
    let tools = project::cache()?.join("cargo-fuzz");
    let program = tools.join("bin/cargo-fuzz");
    if !program.exists() {
        let install = ["install", "--locked", "--debug", CARGO_FUZZ, "--root"];
        process::run(project::cargo().args(install).arg(&tools))?;
    }
    let readers = [(Reader::Save, "save"), (Reader::Settings, "settings"), (Reader::Data, "data")];
    for (reader, name) in readers.into_iter().filter(|one| only.is_none_or(|only| only == one.0)) {
        // It is kept, so that a later run goes on from this one.
        let folder = project::root().join("rust/target/fuzz").join(name);
        seed(reader, &folder.join("corpus"))?;
        let mut command = project::beside_cargo(&program);
        // The readers are safe Rust, and without a sanitiser the stable compiler will do.
        command.args(["run", "--fuzz-dir", "rust/fuzz", "--sanitizer", "none", name]);
        command.arg(folder.join("corpus")).args(["--", "-rss_limit_mb=1024", "-timeout=20"]);
        command.args(["-max_len=32768", "-print_final_stats=1"]);
        command.arg(format!("-max_total_time={}", minutes * 60));
        process::run(command.arg(format!("-artifact_prefix={}/", folder.display())))?;
    }
    Ok(())
}

fn seed(reader: Reader, corpus: &Path) -> Result<()> {
    let fixtures = project::root().join("rust/storage/tests/fixtures");
    let copy_fixtures = |extension: &str| {
        let is_wanted = |file: &PathBuf| file.extension().is_some_and(|own| own == extension);
        let mut wanted = files::under(&fixtures)?.into_iter().filter(is_wanted);
        wanted.try_for_each(|file| files::copy(&fixtures.join(&file), &corpus.join(&file)))
    };
    match reader {
        Reader::Save => copy_fixtures("json"),
        Reader::Settings => copy_fixtures("cfg"),
        Reader::Data => DATA.split(' ').zip('0'..).try_for_each(|(name, number)| {
            let text = files::read(&project::root().join(format!("godot/data/{name}.json")))?;
            files::write(&corpus.join(name), format!("{number}{text}"))
        }),
    }
}
