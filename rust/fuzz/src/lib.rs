//! Whatever a file holds, reading it gives an error or something valid. Each function here panics if
//! that fails, and otherwise tells whether the file was taken.

mod mutate;

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use gworld_storage::career;
use gworld_storage::data::{DataError, Layer, Layers, Source};
use gworld_storage::save::{Save, Summary, vault_from_text, vault_to_text};
use gworld_storage::settings::Settings;
use gworld_vault::ruins::{Action, Run, Setup, bot};
use gworld_vault::{Catalogue, Command, Founding, Table, Tile, Vault};

pub use mutate::mutate;

/// A vault with more is founded, but not played: it would only be slow.
const MOST_PLAYED: usize = 60;

pub static SHIPPED: LazyLock<[Vec<u8>; Table::ALL.len()]> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/data");
    Table::ALL.map(|table| fs::read(folder.join(gworld_storage::data::file_name(table))).unwrap())
});

static LAYER: LazyLock<Layer> =
    LazyLock::new(|| Layer::of_game(|table| Ok(SHIPPED[table as usize].clone())).unwrap());

static CATALOGUE: LazyLock<Arc<Catalogue>> =
    LazyLock::new(|| Arc::new(Layers::of(&LAYER).catalogue().unwrap()));

/// Under cargo-fuzz, a target. Otherwise, a program that tries the files that it is given.
#[macro_export]
macro_rules! target {
    ($check:path) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
            $check(bytes);
        });

        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
            match $crate::mutate(&bytes[..size], seed.into()) {
                Some(new) if seed % 4 != 0 && new.len() <= most => {
                    bytes[..new.len()].copy_from_slice(&new);
                    new.len()
                }
                _ => libfuzzer_sys::fuzzer_mutate(bytes, size, most),
            }
        });

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            for path in std::env::args().skip(1) {
                let is_taken = $check(&std::fs::read(&path)?);
                println!("{path}: {}", if is_taken { "taken" } else { "refused" });
            }
            Ok(())
        }
    };
}

/// A slot's file, or a career's.
pub fn save(bytes: &[u8]) -> bool {
    slot(bytes) | career(bytes)
}

fn career(bytes: &[u8]) -> bool {
    let rules = &CATALOGUE.ruins;
    let Ok(mut career) = career::parse(bytes, rules) else { return false };
    for _ in 0..30 {
        let action =
            career.run().map_or(Action::Wait, |run| bot::choose(run, rules, bot::RECKLESS));
        if career.act(action, rules).is_err() {
            career.begin(career.won(), 1, rules).ok();
        }
    }
    let text = career::to_text(&career).unwrap();
    assert_eq!(career::parse(text.as_bytes(), rules).expect("it can be saved again"), career);
    true
}

fn slot(bytes: &[u8]) -> bool {
    let listed = Summary::parse(bytes, &CATALOGUE, |_| true);
    let Ok(mut save) = Save::parse(bytes, &CATALOGUE, |_| true) else { return false };
    let listed = listed.expect("a save that loads is listed");
    let population = save.vault.as_ref().map(|vault| vault.dwellers().len());
    assert_eq!(listed.vault.map(|vault| vault.population), population);
    if let Some(vault) = &mut save.vault {
        let layout = vault.grid().layout();
        for cell in layout.cells().take(100) {
            let inner = cell.shifted((layout.shaft_column - cell.column).signum());
            let is_rock = |cell| vault.grid().tile(cell) == Some(Tile::Rock);
            assert!(is_rock(cell) || !is_rock(inner), "{cell} is cut off");
        }
        exercise(vault);
    }
    let text = save.to_text().unwrap();
    let again = Save::parse(text.as_bytes(), &CATALOGUE, |_| true).expect("it can be saved again");
    // As text, because a node's NaN is not equal to itself.
    assert_same(&again.to_text().unwrap(), &text);
    true
}

pub fn settings(bytes: &[u8]) -> bool {
    let (settings, warnings) = Settings::parse(bytes);
    let (again, _) = Settings::parse(settings.to_text().as_bytes());
    assert_eq!(again.values(), settings.values());
    warnings.is_empty()
}

/// The first byte, counted from `0`, says which of the shipped files the rest replaces.
pub fn data(bytes: &[u8]) -> bool {
    let Some((first, text)) = bytes.split_first() else { return false };
    let replaced = Table::ALL[usize::from(first.wrapping_sub(b'0')) % Table::ALL.len()];
    let mut layer = LAYER.clone();
    let source = Source::parse(text)
        .map_err(|cause| vec![DataError { table: replaced, origin: None, cause }]);
    let catalogue = match source.and_then(|source| {
        layer.set(replaced, source);
        Layers::of(&layer).catalogue()
    }) {
        Ok(catalogue) => Arc::new(catalogue),
        Err(errors) => {
            assert!(
                !errors.is_empty() && errors.iter().all(|one| one.to_string().contains(".json:"))
            );
            return false;
        }
    };
    let rules = &catalogue.ruins;
    for depth in (1..=rules.levels.len() as i64).take(if replaced == Table::Ruins { 3 } else { 0 })
    {
        let mut run = Run::begin(rules, Setup::for_novice(rules, depth, 1)).unwrap();
        for _ in 0..30 {
            run.act(bot::choose(&run, rules, bot::RECKLESS), rules).ok();
        }
        run.verify(rules).expect("it can be saved");
    }
    let tried = if replaced == Table::Scenarios { usize::MAX } else { 1 };
    for scenario in catalogue.scenarios.keys().take(tried) {
        let founding = Founding { scenario: scenario.as_str(), ..Founding::default() };
        if let Ok(mut vault) = Vault::found(catalogue.clone(), &founding) {
            exercise(&mut vault);
            let loaded = vault_from_text(&vault_to_text(&vault).unwrap(), &catalogue);
            let text = |vault: &Vault| serde_json::to_string_pretty(&vault.snapshot()).unwrap();
            assert_same(&text(&loaded.expect("it can be saved")), &text(&vault));
        }
    }
    true
}

fn assert_same(loaded: &str, saved: &str) {
    for (number, (loaded, saved)) in (1..).zip(loaded.lines().zip(saved.lines())) {
        assert_eq!(loaded, saved, "loading changed line {number}");
    }
}

/// A little of everything that a player does.
fn exercise(vault: &mut Vault) {
    if vault.dwellers().len() > MOST_PLAYED {
        return;
    }
    let rooms: Vec<_> = vault.grid().rooms().cloned().collect();
    for room in rooms.into_iter().rev().take(2) {
        let (cell, kind) = (room.cell, room.kind);
        let hire =
            vault.people().visitors().first().map(|one| Command::Hire { visitor: one.person.id });
        let commands = [
            Command::Rush { cell },
            Command::Upgrade { cell },
            Command::Demolish { cell },
            Command::Build { kind, cell },
            Command::Undo,
            Command::Staff,
        ];
        for command in hire.into_iter().chain(commands) {
            vault.apply(command).ok();
            vault.advance(110);
        }
    }
    gworld_bots::play(vault, &gworld_bots::Bot::Random, 300, |_| {});
    gworld_vault::alerts(vault);
    vault.outlook(usize::MAX);
    vault.story().epilogues();
    for place in vault.catalogue().expeditions.places.keys().take(1) {
        vault.dwellers().first().map(|one| vault.expeditions().odds(place, one.id, 0..1));
    }
}
