use std::fs;

use gworld_storage::career::{self, CareerFile, FILE_NAME};
use gworld_vault::ruins::{Action, Career};

use crate::support::*;

const CAREER: &str = include_str!("../fixtures/career_v1.json");

fn fixture() -> Career {
    career::parse(CAREER.as_bytes(), &catalogue().ruins).unwrap()
}

#[test]
fn the_version_1_fixture_opens_whole_however_an_editor_saves_it() {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&career::to_text(&fixture()).unwrap())["career"], json(CAREER)["career"]);
    for bytes in as_editors_save(&edit(CAREER, "\"damage\": 2,", "\"damage\": 2.0,")) {
        assert_eq!(career::parse(&bytes, &catalogue().ruins).unwrap(), fixture());
    }
}

#[test]
fn the_version_2_fixture_opens_whole() {
    let text = include_str!("../fixtures/career_v2.json");
    let career = career::parse(text.as_bytes(), &catalogue().ruins).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&career::to_text(&career).unwrap())["career"], json(text)["career"]);
}

#[test]
fn a_mistake_is_named_by_its_line_and_field() {
    let text = edit(CAREER, "\"exit\": { \"x\": 7", "\"exit\": { \"x\": 8");
    let line = text.lines().position(|line| line.contains("\"exit\"")).unwrap() + 1;
    let error = career::parse(text.as_bytes(), &catalogue().ruins).unwrap_err().to_string();
    assert!(error.starts_with(&format!("line {line}, ")), "{error}");
    assert!(error.ends_with("field `career.run.exit`: cannot be reached from `at`"), "{error}");
}

#[test]
fn a_damaged_file_gives_way_to_its_backup_and_each_one_is_kept() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), &catalogue().ruins);
    let (path, mut later) = (folder.path().join(FILE_NAME), fixture());
    let mut file = CareerFile::new(path.clone());
    assert_eq!(file.read(rules).state(), "empty");
    later.act(Action::Wait, rules).unwrap();
    for career in [&fixture(), &later, &later] {
        file.write(career, rules).unwrap();
    }
    assert_eq!(file.read(rules).save(), Some(&later));

    for damage in ["{ oops", "{ again"] {
        fs::write(&path, damage).unwrap();
        let contents = file.read(rules);
        assert_eq!((contents.state(), contents.save()), ("recovered", Some(&fixture())));
        file.write(&later, rules).unwrap();
        assert_eq!(file.read(rules).state(), "ok");
    }
    let read = |end| fs::read_to_string(path.with_added_extension(end)).unwrap();
    assert_eq!(["damaged", "damaged-2"].map(read), ["{ oops", "{ again"]);
}

#[test]
fn a_sound_file_that_could_not_be_read_at_first_is_kept() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), &catalogue().ruins);
    let path = folder.path().join(FILE_NAME);
    let (mut file, mut fresh) = (CareerFile::new(path.clone()), Career::default());
    fs::create_dir(&path).unwrap();
    assert_eq!(file.read(rules).state(), "unreadable");
    fs::remove_dir(&path).unwrap();
    fs::write(&path, CAREER).unwrap();
    for seed in 1..4 {
        fresh.begin(1, seed, rules).unwrap();
        file.write(&fresh, rules).unwrap();
    }
    assert_eq!(fs::read_to_string(path.with_added_extension("original")).unwrap(), CAREER);
}

#[test]
fn a_newer_games_file_is_never_overwritten() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), &catalogue().ruins);
    let (path, newer) =
        (folder.path().join(FILE_NAME), edit(CAREER, "\"version\": 1", "\"version\": 99"));
    fs::write(&path, &newer).unwrap();
    let mut file = CareerFile::new(path.clone());
    assert_eq!(file.read(rules).state(), "newer");
    assert_eq!(file.write(&fixture(), rules).unwrap_err().code(), "newer");
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
}
