#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gworld_storage::files;
use serde_json::{Value, json};

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The summary, or the cause.
fn check(arguments: &[&Path]) -> Result<Value, String> {
    let output =
        Command::new(env!("CARGO_BIN_EXE_gworld")).arg("check").args(arguments).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        other => panic!("exit status {other:?}"),
    }
}

fn copy_of_data(from: &str, to: &str) -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    for name in gworld_vault::Table::ALL.map(gworld_storage::data::file_name) {
        let text = files::decode(&fs::read(project("godot/data").join(name)).unwrap()).unwrap();
        fs::write(copy.path().join(name), text.replace(from, to)).unwrap();
    }
    copy
}

#[test]
fn each_sort_of_file_gets_its_summary() {
    let save = check(&[&project("rust/storage/tests/fixtures/save_v1.json")]).unwrap();
    assert_eq!((&save["playtime"], &save["vault"]["rooms"]), (&json!(754.25), &json!(5)));
    let settings = check(&[&project("rust/storage/tests/fixtures/settings_v1.cfg")]).unwrap();
    assert_eq!((&settings["values"]["music"], &settings["warnings"]), (&json!(0.25), &json!([])));
    let career = check(&[&project("rust/storage/tests/fixtures/career_v1.json")]).unwrap();
    assert_eq!((&career["won"], &career["run"]["turn"]), (&json!(1), &json!(14)));
    let data = check(&[&project("godot/data")]).unwrap();
    assert!(data["kinds"]["farm"]["rates"].is_object());
    assert_eq!(check(&[&project("godot/data/rooms.json")]).unwrap(), data);
}

#[test]
fn a_save_is_checked_against_the_given_data() {
    let data = copy_of_data("farm\"", "farmstead\"");
    let save = project("rust/storage/tests/fixtures/save_v1.json");
    let summary = check(&[&save, Path::new("--data"), data.path()]).unwrap();
    assert_eq!(summary["set_aside"], json!([{"what": "room kind", "id": "farm", "count": 1}]));
    assert_eq!(
        summary["warnings"],
        json!(["the data lacks room kind `farm` (1), so it is set aside"])
    );
}

#[test]
fn a_bad_path_or_folder_gives_its_cause() {
    assert!(
        check(&[&project("nothing.json")]).unwrap_err().contains("nothing.json: cannot be read")
    );
    let cause = check(&[copy_of_data("\"rates\"", "\"rate\"").path()]).unwrap_err();
    assert!(cause.contains("rooms.json:") && cause.contains("field `rate`"), "{cause}");
}
