//! `cargo xtask generate`: writes the typed GDScript classes and their reference pages, the data's JSON
//! Schemas, and the translators' template.
//!
//! `api` lists what scripts can reach, `schema` turns the JSON Schemas of those Rust types into the
//! plain description in `model`, and `gdscript` and `markdown` write that description out.

mod api;
mod data_schemas;
mod files;
mod gdscript;
mod markdown;
mod model;
mod schema;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use files::Folder;
use gworld_storage::data::{self, Layer, Layers};
use gworld_storage::translation;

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
    #[error(transparent)]
    Data(#[from] data::DataError),
    #[error("ru.po: {0}")]
    Interface(#[from] gworld_storage::ReadError),
    #[error("{0}: {1}")]
    Io(PathBuf, std::io::Error),
}

type Result<T> = std::result::Result<T, Error>;

fn folders() -> Result<[Folder; 5]> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let api = api::describe()?;
    Ok([
        Folder { path: root.join("godot/scripts/generated"), files: gdscript::files(&api) },
        Folder { path: root.join("docs/programmers/generated"), files: markdown::files(&api) },
        Folder {
            path: root.join("addons/vault_designer/generated/data"),
            files: data_schemas::strict(),
        },
        Folder {
            path: root.join("addons/vault_designer/generated/mod"),
            files: data_schemas::for_mods(),
        },
        Folder {
            path: root.join("godot/locale/generated"),
            files: [("gworld.pot".into(), template(&root)?)].into(),
        },
    ])
}

fn template(root: &Path) -> Result<String> {
    let read = |path: &str| gworld_storage::files::read(&root.join("godot").join(path));
    let game = Layer::of_game(|table| read(&format!("data/{}", data::file_name(table))));
    Ok(translation::template(&read("locale/ru.po")?, &Layers::of(&game.map_err(data::first)?))?)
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
