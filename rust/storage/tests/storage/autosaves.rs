use std::fs;
use std::sync::Arc;

use gworld_storage::autosaves::{Autosave, Autosaves};
use gworld_storage::save::{Save, VAULT_SCENE};
use gworld_vault::{Catalogue, Founding, Vault, VaultId};
use tempfile::TempDir;

use crate::support::{catalogue, edit, parse, shared_data};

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

/// A game in play, which knows its line's newest autosave as the game's session does.
#[derive(Clone)]
struct Game {
    vault: Vault,
    follows: Option<Autosave>,
}

impl Game {
    fn new(id: u64) -> Self {
        Self { vault: vault(id), follows: None }
    }

    fn load(autosaves: &Autosaves, autosave: Autosave) -> Self {
        let vault = autosaves.read(autosave).save().unwrap().vault.clone().unwrap();
        Self { vault, follows: Some(autosave) }
    }

    fn save(&self, saved_at: i64) -> Save {
        let (vault, scene) = (Some(self.vault.clone()), VAULT_SCENE.into());
        Save { saved_at, follows: self.follows, vault, scene, ..Save::default() }
    }

    /// As if saved to a slot, and loaded from it later.
    fn through_a_slot(&self) -> Self {
        let save = parse(self.save(0).to_text().unwrap()).unwrap();
        Self { vault: save.vault.unwrap(), follows: save.follows }
    }

    fn autosave(&mut self, autosaves: &Autosaves, saved_at: i64) -> Autosave {
        *self.follows.insert(autosaves.write(&self.vault, &self.save(saved_at)).unwrap())
    }

    fn play(&mut self, autosaves: &Autosaves, days: usize) -> Autosave {
        let day = |_| {
            self.vault.advance(day() as u32);
            self.autosave(autosaves, 0)
        };
        (0..days).map(day).last().unwrap()
    }
}

fn day() -> i64 {
    catalogue().rules.time.day()
}

#[test]
fn one_at_least_five_days_old_is_always_kept_and_their_number_is_bounded() {
    let ((_folder, autosaves), mut game) = (shelf(), Game::new(1));
    // Whole days, and quits in between.
    for ticks in [day(), day() / 7, 1, day(), day() / 2].into_iter().cycle().take(70) {
        game.autosave(&autosaves, 0);
        let vault = &mut game.vault;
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
fn an_earlier_moment_never_replaces_a_later_one_of_the_same_day() {
    let ((_folder, autosaves), mut game) = (shelf(), Game::new(1));
    let founding = game.autosave(&autosaves, 0);
    game.vault.advance(100);
    let mut slot = game.through_a_slot();
    game.vault.advance(1200);
    let evening = game.autosave(&autosaves, 0);
    slot.vault.advance(1);
    let morning = slot.autosave(&autosaves, 0);
    assert_eq!(autosaves.lines(founding.vault), [vec![morning], vec![evening, founding]]);

    // A script can put an earlier vault into the running game.
    game.vault = slot.vault;
    game.autosave(&autosaves, 0);
    assert_eq!(autosaves.lines(founding.vault)[2], [evening, founding]);
}

#[test]
fn playing_one_line_leaves_every_other_as_it_is_and_each_can_be_deleted() {
    let ((_folder, autosaves), mut game) = (shelf(), Game::new(1));
    let (id, mut other) = (game.autosave(&autosaves, 0).vault, game.through_a_slot());
    let late = game.play(&autosaves, 30);
    let first = autosaves.of(id);
    other.play(&autosaves, 8);
    let second = autosaves.lines(id).remove(0);
    assert_eq!((second.len(), &autosaves.lines(id)[1]), (7, &first));

    let last = Game::load(&autosaves, late).play(&autosaves, 3);
    let lines = autosaves.lines(id);
    assert_eq!((lines.len(), lines[0][0], &lines[1]), (2, last, &second));
    let size: u64 = lines[0].iter().map(|&one| autosaves.size(one)).sum();
    assert!(size > 0 && size < autosaves.total_size());
    autosaves.delete_line(second[3]).unwrap();
    assert_eq!((&autosaves.lines(id)[..], autosaves.total_size()), (&lines[..1], size));
}

#[test]
fn a_slot_that_is_the_end_of_its_line_goes_on_with_it() {
    let ((_folder, autosaves), mut game) = (shelf(), Game::new(1));
    for _ in 0..4 {
        game.play(&autosaves, 1);
        game.vault.advance(5);
        game = game.through_a_slot();
    }
    assert_eq!(autosaves.lines(game.vault.id()).len(), 1);
}

#[test]
fn the_first_release_s_autosaves_and_those_of_other_data_are_never_thinned() {
    let ((folder, autosaves), mut game) = (shelf(), Game::new(1));
    let own = folder.path().join("autosaves").join(game.vault.id().to_string());
    game.autosave(&autosaves, 0);
    fs::rename(own.join("1-0-1.json"), own.join("1-0.json")).unwrap();
    let released = autosaves.of(game.vault.id())[0];
    let mut game = Game::load(&autosaves, released);
    game.play(&autosaves, 1);
    let foreign = game.play(&autosaves, 1);
    let path = own.join(format!("3-{}-2.json", foreign.tick));
    let text =
        edit(&fs::read_to_string(&path).unwrap(), "\"stocks\": {", "\"stocks\": {\"gold\": 5,");
    fs::write(&path, &text).unwrap();

    game.play(&autosaves, 30);
    let lines = autosaves.lines(released.vault);
    assert_eq!((lines[0].last(), &lines[1][..]), (Some(&foreign), &[released][..]));
    assert_eq!(fs::read_to_string(autosaves.keep_original(foreign).unwrap()).unwrap(), text);
    assert_eq!(autosaves.lines(released.vault), lines);
}

#[test]
fn each_vault_has_its_own_and_the_newest_is_one_that_loads() {
    let ((folder, autosaves), mut game) = (shelf(), Game::new(2));
    let first = Game::new(1).autosave(&autosaves, 100);
    let second = game.autosave(&autosaves, 200);
    game.vault.advance(day() as u32);
    let (third, other) = (game.autosave(&autosaves, 300), game.vault);
    assert_eq!(third.to_string().parse(), Ok(third));

    let own = folder.path().join("autosaves").join(other.id().to_string());
    fs::write(own.join(format!("2-{}-1.json", third.tick)), "{").unwrap();
    fs::write(own.join("notes.txt"), "mine").unwrap();
    assert_eq!((autosaves.read(third).state(), autosaves.newest().unwrap().0), ("damaged", second));

    autosaves.delete_all(other.id()).unwrap();
    assert_eq!((autosaves.vaults(), autosaves.newest().unwrap().0), (vec![first.vault], first));
    assert!(own.join("notes.txt").exists());
}

#[test]
fn the_start_of_each_act_is_kept_for_good() {
    let mut data = shared_data();
    data["scenarios"]["sandbox"]["campaign"] = true.into();
    data["scenarios"]["sandbox"]["acts"] = serde_json::json!(["shelter", "ash"]);
    data["acts"]["shelter"]["least_dwellers"] = 0.into();
    let data = Arc::new(Catalogue::new(serde_json::from_value(data).unwrap()).unwrap());
    let folder = tempfile::tempdir().unwrap();
    let autosaves = Autosaves::new(folder.path().into(), data.clone(), |_| true);
    let mut game = Game { vault: Vault::new(data), follows: None };
    game.autosave(&autosaves, 0);
    game.autosave(&autosaves, 0);
    let last = game.play(&autosaves, 45);
    let kept =
        autosaves.of(last.vault).into_iter().filter_map(|one| Some((one.act?, one.tick / day())));
    let shelter = &game.vault.catalogue().acts[0];
    assert_eq!(
        kept.collect::<Vec<_>>(),
        [(2, *shelter.days + *shelter.tests[0].days.unwrap()), (1, 0)]
    );
}
