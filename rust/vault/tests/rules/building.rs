use gworld_vault::{Cell, Event, Refusal, Vault};

use crate::support::{build, demolish, empty, picture, vault};

fn id_at(vault: &Vault, column: i32) -> u32 {
    vault.grid().room_at(Cell::new(column, 0)).unwrap().id.get()
}

#[test]
fn a_room_goes_beside_the_shaft_on_any_floor() {
    let mut vault = empty();
    assert_eq!(vault.apply(build("F", 3, 5)), Ok(vec![Event::Built { cell: Cell::new(3, 5) }]));
    assert_eq!(vault.apply(build("F", 5, 0)), Ok(vec![Event::Built { cell: Cell::new(5, 0) }]));
}

#[test]
fn a_room_goes_into_a_tunnel_or_the_rock_beyond_it() {
    let mut vault = vault("##..|####");
    vault.apply(build("F", 1, 0)).unwrap();
    vault.apply(build("G", 3, 0)).unwrap();
    assert_eq!(picture(&vault), "#[F].[G]|####");
}

#[test]
fn a_room_above_is_no_passage() {
    let mut vault = empty();
    vault.apply(build("F", 3, 0)).unwrap();
    vault.apply(build("F", 2, 0)).unwrap();
    assert_eq!(vault.check(&build("F", 2, 1)), Err(Refusal::NotConnected));
}

#[test]
fn the_first_refusal_that_applies_is_given() {
    let vault = vault("###F|.###");
    for (command, code) in [
        (build("nothing", -1, 0), "unknown_kind"),
        (build("F", 9, 0), "out_of_bounds"),
        (build("F", 4, 1), "out_of_bounds"),
        (build("F", i32::MAX, i32::MIN), "out_of_bounds"),
        (build("F", 4, 0), "shaft"),
        (build("G", 3, 0), "occupied"),
        (build("F", 1, 0), "not_connected"),
        (demolish(0, -1), "out_of_bounds"),
        (demolish(4, 0), "shaft"),
        (demolish(5, 0), "no_room"),
        (demolish(0, 0), "no_room"),
    ] {
        assert_eq!(vault.check(&command).map_err(Refusal::code), Err(code), "{command:?}");
    }
}

#[test]
fn rooms_merge_up_to_three_wide_and_never_across_the_shaft() {
    assert_eq!(picture(&vault("FFFF|FFGG")), "[F][FFF]|[FF][GG]");
}

#[test]
fn filling_a_gap_joins_both_sides() {
    let mut vault = vault("#F.F|####");
    let oldest = id_at(&vault, 3);
    vault.apply(build("F", 2, 0)).unwrap();
    assert_eq!(picture(&vault), "#[FFF]|####");
    assert_eq!(id_at(&vault, 1), oldest);
}

#[test]
fn the_pair_nearer_the_shaft_merges_first() {
    for (before, columns, after) in
        [("FF.F|F.FF", [2, 6], "[FF][FF]|[FF][FF]"), ("F.FF|FF.F", [1, 7], "[F][FFF]|[FFF][F]")]
    {
        let mut vault = vault(before);
        for column in columns {
            vault.apply(build("F", column, 0)).unwrap();
        }
        assert_eq!(picture(&vault), after);
    }
}

#[test]
fn demolishing_the_middle_splits_a_room() {
    let mut vault = vault("#FFF|####");
    let id = id_at(&vault, 2);
    assert_eq!(vault.apply(demolish(2, 0)), Ok(vec![Event::Demolished { cell: Cell::new(2, 0) }]));
    assert_eq!(picture(&vault), "#[F].[F]|####");
    assert_eq!(id_at(&vault, 3), id);
    assert_ne!(id_at(&vault, 1), id);
}

#[test]
fn what_a_demolition_leaves_merges_with_its_neighbour() {
    let mut vault = vault("FFFF|####");
    vault.apply(demolish(3, 0)).unwrap();
    assert_eq!(picture(&vault), "[FFF].|####");
}

#[test]
fn the_balance_counts_every_cell_and_lists_every_resource() {
    let vault = vault("#FFF|G.##");
    let balance: Vec<_> = vault
        .production()
        .balance()
        .into_iter()
        .map(|(id, rate)| (id.as_str(), rate.whole()))
        .collect();
    assert_eq!(balance, [("power", 12), ("food", 144), ("ore", 0), ("pills", 0)]);
}
