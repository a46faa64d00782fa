use gworld_vault::Vault;
use serde_json::{Value, json};

use crate::support::{build, picture, vault};

/// Restores `vault` with values of its snapshot replaced.
fn edited(vault: &Vault, edits: &[(&str, Value)]) -> Result<Vault, String> {
    let mut json = serde_json::to_value(vault.snapshot()).unwrap();
    for (pointer, value) in edits {
        *json.pointer_mut(pointer).unwrap() = value.clone();
    }
    let snapshot = serde_json::from_value(json).map_err(|error| error.to_string())?;
    Vault::restore(vault.catalogue().clone(), &snapshot).map_err(|flaw| flaw.to_string())
}

#[test]
fn a_broken_rule_names_its_field() {
    let vault = vault("##GF|.###");
    let f = vault.grid().rooms().next().unwrap().id.get();
    for (pointer, value, message) in [
        ("/layout/floors", json!(1_000_000), "layout.floors: 1000000 is outside 1 to 256"),
        ("/layout/shaft_column", json!(9), "layout.shaft_column: 9 is outside 0 to 8"),
        ("/rooms/1/id", json!(f), "rooms.1.id: another room has the same id"),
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
