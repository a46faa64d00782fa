//! Whatever is done to a file, reading it gives an error or something valid.

use std::sync::Arc;

use gworld_storage::save;
use gworld_storage::settings::Settings;
use gworld_vault::{Command, Founding, KindId, Table, Tile, Vault};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{SAVE, SETTINGS, data_with, parse, seeded, shipped};

const NUMBERS: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "4",
    "5",
    "8",
    "-1",
    "99",
    "99999",
    "2147483647",
    "-2147483648",
    "4294967295",
    "1e99",
    "null",
];

#[derive(Debug, Clone)]
enum Harm {
    Byte(Index, u8),
    Cut(Index, usize),
    Number(Index, &'static str),
}

fn harms() -> impl Strategy<Value = Vec<Harm>> {
    let harm = prop_oneof![
        1 => (any::<Index>(), any::<u8>()).prop_map(|(at, byte)| Harm::Byte(at, byte)),
        1 => (any::<Index>(), 1..200_usize).prop_map(|(at, length)| Harm::Cut(at, length)),
        // These keep the syntax, and so reach the rules behind it.
        5 => (any::<Index>(), prop::sample::select(NUMBERS)).prop_map(|(at, number)| Harm::Number(at, number)),
    ];
    prop::collection::vec(harm, 1..4)
}

fn mangle(sample: &[u8], harms: &[Harm]) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for harm in harms {
        let digits: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
        if digits.is_empty() {
            break;
        }
        let (range, replacement) = match harm {
            Harm::Byte(at, byte) => (at.index(bytes.len())..at.index(bytes.len()) + 1, vec![*byte]),
            Harm::Cut(at, length) => {
                (at.index(bytes.len())..bytes.len().min(at.index(bytes.len()) + length), vec![])
            }
            Harm::Number(at, number) => {
                (*at.get(&digits)..*at.get(&digits) + 1, number.as_bytes().to_vec())
            }
        };
        bytes.splice(range, replacement);
    }
    bytes
}

/// A little of everything that a player does.
fn exercise(vault: &mut Vault) {
    let cells: Vec<_> = vault.grid().rooms().map(|room| room.cell).collect();
    for cell in cells.into_iter().rev().take(2) {
        let build = Command::Build { kind: KindId::new("farm"), cell };
        for command in [Command::Rush { cell }, Command::Demolish { cell }, build, Command::Staff] {
            vault.apply(command).ok();
            vault.advance(150);
        }
    }
    vault.alerts();
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_mangled_save_gives_an_error_or_a_playable_vault(harms in harms()) {
        let Ok(mut save) = parse(mangle(SAVE.as_bytes(), &harms)) else { return Ok(()) };
        if let Some(vault) = &mut save.vault {
            let layout = vault.grid().layout();
            for cell in layout.cells().take(100) {
                let inner = cell.shifted((layout.shaft_column - cell.column).signum());
                let is_rock = |cell| vault.grid().tile(cell) == Some(Tile::Rock);
                prop_assert!(is_rock(cell) || !is_rock(inner), "{cell} is cut off");
            }
            exercise(vault);
        }
        prop_assert_eq!(parse(save.to_text().unwrap()).unwrap(), save);
    }

    #[test]
    fn mangled_settings_give_settings_that_read_back_cleanly(harms in harms()) {
        let (settings, _) = Settings::parse(&mangle(SETTINGS.as_bytes(), &harms));
        let (again, _) = Settings::parse(settings.to_text().as_bytes());
        prop_assert_eq!(again.values(), settings.values());
    }

    #[test]
    fn mangled_data_is_refused_by_file_name_or_plays(table in prop::sample::select(&Table::ALL[..]), harms in harms()) {
        match data_with(table, mangle(&shipped(table), &harms)) {
            Ok(catalogue) => {
                let founding = Founding { scenario: "standard", ..Founding::default() };
                if let Ok(mut vault) = Vault::found(Arc::new(catalogue), &founding) {
                    exercise(&mut vault);
                    let loaded = save::vault_from_text(&save::vault_to_text(&vault).unwrap(), vault.catalogue());
                    prop_assert_eq!(loaded.unwrap(), vault);
                }
            }
            Err(error) => prop_assert!(error.to_string().contains(".json:")),
        }
    }
}
