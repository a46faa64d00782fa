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
    assert!(
        data["entries"]["kinds"].as_i64() > Some(25) && format!("{data:#}").lines().count() < 50
    );
    let full = check(&[&project("godot/data"), Path::new("--full")]).unwrap();
    assert!(full["kinds"]["farm"]["rates"].is_object());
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

#[test]
fn a_mod_is_checked_and_any_command_takes_several() {
    let home = tempfile::tempdir().unwrap();
    let write =
        |path: &str, text: &str| files::write(&home.path().join(path), text.as_bytes()).unwrap();
    for id in ["first", "second"] {
        write(&format!("{id}/mod.json"), r#"{"name": {"en": "?"}, "version": "1"}"#);
    }
    write(
        "first/data/scenarios.json",
        r#"{"quest": {"name": {"en": "?"}, "like": "standard", "win": {"day": 9}}}"#,
    );
    write("second/data/scenarios.json", r#"{"quest": {"win": {"day": 2}}}"#);
    let [first, second] = ["first", "second"].map(|id| home.path().join(id));
    let summary = check(&[&second, Path::new("--mod"), &first]).unwrap();
    assert_eq!(
        summary["conflicts"],
        json!(["second overrides first: data/scenarios.json quest.win.day"])
    );
    assert!(check(&[&second]).unwrap_err().contains("second/data/scenarios.json:1:"));

    let mut simulate = Command::new(env!("CARGO_BIN_EXE_gworld"));
    simulate.args(["simulate", "--scenario", "quest", "--minutes", "9", "--mod"]).arg(&first);
    let played: Value =
        serde_json::from_slice(&simulate.arg("--mod").arg(&second).output().unwrap().stdout)
            .unwrap();
    assert_eq!((&played["outcome"], &played["day"]), (&json!("won"), &json!(2)));
    assert!(played["built"]["farm"].as_i64() > Some(0) && played["never_unlocked"][0].is_string());

    write("first/data/events.json", r#"{"road_weights": {"picture": "nothing"}}"#);
    write("first/ru.po", "msgid \"Day %d\"\nmsgstr \"День\"");
    let causes = check(&[&first]).unwrap_err();
    assert!(
        causes.contains("no picture `art/story/nothing.svg`") && causes.contains("first/ru.po:2:"),
        "{causes}"
    );
}
