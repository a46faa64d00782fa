use std::fs;

use gworld_storage::autosaves::{Autosave, Autosaves};
use gworld_storage::save::Save;
use gworld_vault::{Founding, Vault, VaultId};
use tempfile::TempDir;

use crate::support::{SAVE, catalogue, parse};

fn shelf() -> (TempDir, Autosaves) {
    let folder = tempfile::tempdir().unwrap();
    let autosaves = Autosaves::new(folder.path().join("autosaves"), catalogue(), |_| true);
    (folder, autosaves)
}

/// One that can't be lost, however long it waits.
fn vault(id: u64) -> Vault {
    Vault::found(
        catalogue(),
        &Founding { scenario: "sandbox", id: VaultId(id), ..Founding::default() },
    )
    .unwrap()
}

fn write(autosaves: &Autosaves, vault: &Vault, saved_at: i64) -> Autosave {
    autosaves
        .write(vault, &Save { saved_at, vault: Some(vault.clone()), ..parse(SAVE).unwrap() })
        .unwrap()
}

fn day() -> i64 {
    catalogue().rules.time.day()
}

#[test]
fn one_at_least_five_days_old_is_always_kept_and_their_number_is_bounded() {
    let ((_folder, autosaves), mut vault) = (shelf(), vault(1));
    // Whole days, and quits in between.
    for ticks in [day(), day() / 7, 1, day(), day() / 2].into_iter().cycle().take(70) {
        write(&autosaves, &vault, 0);
        let ages: Vec<_> =
            autosaves.of(vault.id()).iter().map(|kept| vault.tick() - kept.tick).collect();
        assert!(ages[0] == 0 && ages.len() <= 11, "{ages:?}");
        for days in [5, 9] {
            let slack = if days == 5 { 0 } else { day() };
            assert!(*ages.last().unwrap() >= (vault.tick() - slack).min(days * day()), "{ages:?}");
        }
        vault.advance(ticks as u32);
    }
}

#[test]
fn going_back_to_an_early_save_keeps_the_later_autosaves() {
    let ((_folder, autosaves), early) = (shelf(), vault(1));
    let mut late = early.clone();
    late.advance(20 * day() as u32);
    let [kept, newest] = [write(&autosaves, &late, 100), write(&autosaves, &early, 200)];
    assert_eq!(autosaves.of(early.id()), [newest, kept]);
    assert_eq!(autosaves.read(kept).save().unwrap().vault, Some(late));
}

#[test]
fn each_vault_has_its_own_and_the_newest_is_one_that_loads() {
    let ((folder, autosaves), mut other) = (shelf(), vault(2));
    let first = write(&autosaves, &vault(1), 100);
    let second = write(&autosaves, &other, 200);
    other.advance(day() as u32);
    let third = write(&autosaves, &other, 300);
    assert_eq!(third.to_string().parse(), Ok(third));

    let own = folder.path().join("autosaves").join(other.id().to_string());
    fs::write(own.join(format!("2-{}.json", third.tick)), "{").unwrap();
    fs::write(own.join("notes.txt"), "mine").unwrap();
    assert_eq!((autosaves.read(third).state(), autosaves.newest().unwrap().0), ("damaged", second));

    autosaves.delete_all(other.id()).unwrap();
    assert_eq!((autosaves.vaults(), autosaves.newest().unwrap().0), (vec![first.vault], first));
    assert!(own.join("notes.txt").exists());
}

#[test]
fn a_game_played_again_replaces_the_abandoned_one_day_by_day() {
    let ((_folder, autosaves), start) = (shelf(), vault(1));
    // A frame seldom ends just at midnight, so the second game's ticks are later than the first's.
    for (saved_at, lateness) in [(1, 0), (2, 7)] {
        let mut vault = start.clone();
        vault.advance(lateness);
        for _ in 0..4 {
            vault.advance(day() as u32);
            write(&autosaves, &vault, saved_at);
        }
    }
    let games = autosaves
        .of(start.id())
        .into_iter()
        .map(|kept| autosaves.read(kept).save().unwrap().saved_at);
    assert_eq!(games.collect::<Vec<_>>(), [2; 4]);
}
