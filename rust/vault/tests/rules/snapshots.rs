use serde_json::json;

use crate::support::*;

#[test]
fn a_broken_rule_names_its_field() {
    let vault = vault("##GF|.###");
    let f = vault.grid().rooms().next().unwrap().id.get();
    for (pointer, value, message) in [
        ("/layout/floors", json!(1_000_000), "layout.floors: 1000000 is outside 1 to 1024"),
        ("/layout/shaft_column", json!(9), "layout.shaft_column: 9 is outside 0 to 8"),
        ("/rooms/1/id", json!(f), "rooms.1.id: another entry has the same id"),
        ("/rooms/0/kind", json!("sauna"), "rooms.0.kind: unknown room kind `sauna`"),
        ("/rooms/0/width", json!(4), "rooms.0.width: 4 is outside 1 to 3"),
        ("/rooms/0/level", json!(0), "rooms.0.level: 0 is outside 1 to 3"),
        ("/rooms/0/width", json!(2), "rooms.0.cell: cell (4, 0): the lift shaft runs here"),
        ("/rooms/1/width", json!(2), "rooms.1.cell: cell (3, 0): it is already taken"),
        (
            "/rooms/1/cell/column",
            json!(0),
            "rooms.1.cell: cell (0, 0): no passage leads here from the shaft",
        ),
        (
            "/tunnels/0/column",
            json!(7),
            "tunnels.0: cell (7, 0): no passage leads here from the shaft",
        ),
        ("/tunnels/0/floor", json!(1), "tunnels.0: cell (5, 1): it is outside the vault"),
    ] {
        assert_eq!(edited(&vault, &[(pointer, value)]).unwrap_err(), message);
    }
}

#[test]
fn neighbours_from_an_edit_merge_if_their_levels_agree() {
    let vault = vault("##GF|####");
    let same_kind = ("/rooms/1/kind", json!("F"));
    assert_eq!(picture(&edited(&vault, std::slice::from_ref(&same_kind)).unwrap()), "##[FF]|####");
    let other_level = ("/rooms/1/level", json!(2));
    assert_eq!(picture(&edited(&vault, &[same_kind, other_level]).unwrap()), "##[F][F]|####");
}

#[test]
fn an_edited_counter_never_repeats_an_id() {
    for counter in [0, 1, u32::MAX] {
        let mut vault = edited(&vault("###F|####"), &[("/next_room_id", json!(counter))]).unwrap();
        vault.apply(build("G", 5, 0)).unwrap();
        vault.apply(build("G", 2, 0)).unwrap();
        assert_eq!(picture(&vault), "##[G][F]|[G]###");
    }
}

#[test]
fn a_whole_number_may_end_in_point_zero() {
    let vault = vault("###F|####");
    assert_eq!(edited(&vault, &[("/rooms/0/width", json!(1.0))]).unwrap(), vault);
    let refusal = edited(&vault, &[("/rooms/0/width", json!(1.5))]).unwrap_err();
    assert!(refusal.contains("expected a whole number"), "{refusal}");
}

#[test]
fn a_broken_rule_about_people_names_its_field() {
    let mut vault = town("##QF|####", 2);
    assign(&mut vault, 0, 3);
    for (pointer, value, message) in [
        ("/dwellers/1/id", json!(1), "dwellers.1.id: another entry has the same id"),
        ("/dwellers/0/health", json!(101), "dwellers.0.health: 101 is outside 0 to 100"),
        ("/dwellers/0/skills/hands", json!(11), "dwellers.0.skills.hands: 11 is outside 1 to 10"),
        (
            "/dwellers/0/traits",
            json!(["odd"]),
            "dwellers.0.traits.0: unknown trait `odd`; the known ones are plain",
        ),
        (
            "/dwellers/0/name/ru",
            json!("a\u{7}"),
            "dwellers.0.name.ru: a name is one line of 1 to 40 characters",
        ),
        ("/dwellers/0/job", json!(77), "dwellers.0.job: no room has this id"),
        ("/dwellers/0/childhood", json!(5), "dwellers.0.job: a child can't work"),
        ("/dwellers/0/friends", json!([9]), "dwellers.0.friends.0: no other dweller has this id"),
        (
            "/dwellers/0/partner",
            json!(2),
            "dwellers.0.partner: no other dweller with this id has them as a partner",
        ),
        ("/dwellers/0/trip/to/floor", json!(1), "dwellers.0.trip.to.floor: 1 is outside -1 to 0"),
        ("/stocks/food", json!(-1), "-1.0 is outside 0 to 100000000"),
        (
            "/scenario",
            json!("moon"),
            "scenario: unknown scenario `moon`; the known ones are sandbox, paid",
        ),
    ] {
        assert_eq!(edited(&vault, &[(pointer, value)]).unwrap_err(), message);
    }
}

#[test]
fn a_save_opens_after_a_rebalance_that_leaves_fewer_places() {
    let mut vault = town("##QF|####", 2);
    assign(&mut vault, 0, 3);
    assign(&mut vault, 1, 3);
    let smaller =
        catalogue(&[("/kinds/F/work/places", json!(1)), ("/kinds/Q/hosts/places", json!(1))]);
    let vault = gworld_vault::Vault::restore(smaller, &vault.snapshot()).unwrap();
    assert_eq!(jobs(&vault), "F-");
    assert_eq!(vault.dwellers().iter().filter(|one| one.home.is_some()).count(), 1);
}
