//! `cargo xtask generate`: writes the typed GDScript classes and their reference pages.
//!
//! `api` lists what scripts can reach, `schema` turns the JSON Schemas of those Rust types into the
//! plain description in `model`, and `gdscript` and `markdown` write that description out.

mod api;
mod files;
mod gdscript;
mod markdown;
mod model;
mod schema;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use files::Folder;

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("two types would share the name `{0}`; give one a `schemars(rename)`")]
    NameClash(String),
    #[error("`{class}` extends `{base}`, but lacks its field `{field}`")]
    NotASubclass { class: String, base: String, field: String },
    #[error("the variants of `{class}` give the field `{field}` different types")]
    FieldClash { class: String, field: String },
    #[error("no type is named `{0}`, or no reader returns it")]
    UnknownType(String),
    #[error("{0}: {1}")]
    Io(PathBuf, std::io::Error),
}

type Result<T> = std::result::Result<T, Error>;

fn folders() -> Result<[Folder; 2]> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let api = api::describe()?;
    Ok([
        Folder { path: root.join("godot/scripts/generated"), files: gdscript::files(&api) },
        Folder { path: root.join("docs/programmers/generated"), files: markdown::files(&api) },
    ])
}

fn main() -> ExitCode {
    match folders().and_then(|folders| folders.iter().try_for_each(Folder::write)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

#[test]
fn the_generated_files_are_fresh() {
    for folder in folders().unwrap() {
        let stale = folder.stale().unwrap();
        assert!(stale.is_empty(), "run `cargo xtask generate`; these are stale: {stale:?}");
    }
}
