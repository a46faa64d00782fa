use gworld_vault::{Cell, Command, Layout, MAX_WIDTH, Tile, Vault};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{build, catalogue, demolish};

fn layouts() -> impl Strategy<Value = Layout> {
    (2..10, 1..3).prop_flat_map(|(columns, floors)| {
        (0..columns).prop_map(move |shaft_column| Layout { columns, floors, shaft_column })
    })
}

fn commands() -> impl Strategy<Value = Vec<Command>> {
    let kind = prop::sample::select(&["F", "F", "F", "G", "unknown"][..]);
    let command = prop_oneof![
        3 => (kind, -1..10, -1..3).prop_map(|(kind, column, floor)| build(kind, column, floor)),
        1 => (-1..10, -1..3).prop_map(|(column, floor)| demolish(column, floor)),
    ];
    prop::collection::vec(command, 0..300)
}

fn assert_invariants(vault: &Vault) {
    let grid = vault.grid();
    let layout = grid.layout();
    let mut food = 0;
    for cell in layout.cells() {
        let tile = grid.tile(cell).unwrap();
        assert_eq!(tile == Tile::Shaft, cell.column == layout.shaft_column);
        let mut way_to_shaft =
            cell.column.min(layout.shaft_column)..=cell.column.max(layout.shaft_column);
        let open =
            way_to_shaft.all(|column| grid.tile(Cell::new(column, cell.floor)) != Some(Tile::Rock));
        assert!(tile == Tile::Rock || open, "{cell} is cut off");
        if let Tile::Room(_) = tile {
            let room = grid.room_at(cell).unwrap();
            assert!(room.cells().any(|own| own == cell));
            food += if room.kind.as_str() == "F" { 3 } else { 0 };
        }
    }
    for room in grid.rooms() {
        assert!((1..=MAX_WIDTH).contains(&room.width));
        assert!(room.cells().all(|cell| grid.tile(cell) == Some(Tile::Room(room.id))));
        if let Some(next) = grid.room_at(room.cell.shifted(room.width)) {
            assert!(
                next.kind != room.kind || next.width + room.width > MAX_WIDTH,
                "unmerged at {}",
                room.cell
            );
        }
    }
    assert_eq!(vault.balance().values().nth(1), Some(&food));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn commands_keep_the_invariants_and_refused_ones_change_nothing(layout in layouts(), commands in commands()) {
        let mut vault = Vault::new(catalogue(layout));
        for command in commands {
            let before = vault.clone();
            let verdict = vault.check(&command);
            prop_assert_eq!(vault.apply(command).map(drop), verdict);
            prop_assert_eq!(vault == before, verdict.is_err());
            assert_invariants(&vault);
        }
    }

    #[test]
    fn a_round_trip_is_exact(layout in layouts(), commands in commands()) {
        let mut vault = Vault::new(catalogue(layout));
        for command in commands {
            if vault.apply(command).is_ok() {
                let text = serde_json::to_string(&vault.snapshot()).unwrap();
                let restored = Vault::restore(vault.catalogue().clone(), &serde_json::from_str(&text).unwrap());
                prop_assert_eq!(restored.as_ref(), Ok(&vault));
            }
        }
    }
}
