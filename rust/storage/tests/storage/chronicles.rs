use std::fs;

use gworld_storage::chronicle::{self, ChronicleFile, FILE_NAME};
use gworld_storage::thumbnail::{HEIGHT, Thumbnail, WIDTH};
use gworld_vault::{Chronicle, Founding, Vault, VaultId};
use serde_json::{Value, json};

use crate::support::*;

const CHRONICLE: &str = include_str!("../fixtures/chronicle_v1.json");

fn fixture() -> Chronicle {
    chronicle::parse(CHRONICLE.as_bytes()).unwrap()
}

fn lost_vault(id: u64) -> Vault {
    let founding = Founding { scenario: "standard", id: VaultId(id), ..Founding::default() };
    let mut save = json!(Vault::found(catalogue(), &founding).unwrap().snapshot());
    save["dwellers"] = json!([]);
    Vault::restore(catalogue(), &serde_json::from_value(save).unwrap()).unwrap()
}

fn saves() -> (tempfile::TempDir, std::path::PathBuf, ChronicleFile) {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("saves");
    (home, folder.join(FILE_NAME), ChronicleFile::new(folder))
}

#[test]
fn the_version_1_fixture_opens_whole_however_an_editor_saves_it() {
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&chronicle::to_text(&fixture()).unwrap()), json(CHRONICLE));
    for bytes in as_editors_save(CHRONICLE) {
        assert_eq!(chronicle::parse(&bytes).unwrap(), fixture());
    }
}

#[test]
fn two_copies_of_the_game_keep_each_others_games_and_what_the_data_lacks() {
    let (_home, path, file) = saves();
    gworld_storage::files::write(&path, CHRONICLE.as_bytes()).unwrap();
    std::thread::scope(|scope| {
        for id in 1..=4 {
            let file = &file;
            scope.spawn(move || file.note(&lost_vault(id), 0).unwrap());
        }
    });
    let (now, added) = file.note(&lost_vault(1), 0).unwrap();
    assert!(added.is_empty() && now.games.len() == 5 && now.games[0] == fixture().games[0]);
    assert!(now.achievements.contains_key("from_a_mod"));
}

#[test]
fn a_damaged_file_gives_way_to_its_backup_and_is_kept() {
    let (_home, path, file) = saves();
    for id in 1..=2 {
        file.note(&lost_vault(id), 0).unwrap();
    }
    fs::write(&path, "{ oops").unwrap();
    assert_eq!(file.read().state(), "recovered");
    assert_eq!(file.note(&lost_vault(3), 0).unwrap().0.games.len(), 2);
    assert_eq!(file.read().state(), "ok");
    assert_eq!(fs::read_to_string(path.with_added_extension("damaged")).unwrap(), "{ oops");
}

#[test]
fn a_newer_games_file_is_never_written_over() {
    let (_home, path, file) = saves();
    let newer = edit(CHRONICLE, "\"version\": 1", "\"version\": 2");
    gworld_storage::files::write(&path, newer.as_bytes()).unwrap();
    assert_eq!(file.note(&lost_vault(1), 0).unwrap_err().code(), "newer");
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_game_keeps_its_own_picture() {
    let (_home, _, file) = saves();
    let game = file.note(&lost_vault(1), 0).unwrap().1.game.unwrap();
    let picture = Thumbnail::from_rgb(vec![9; (WIDTH * HEIGHT * 3) as usize]).unwrap();
    file.keep_picture(&game, &picture).unwrap();
    assert!(file.picture(&game) == Some(picture) && file.picture(&fixture().games[0]).is_none());
}
