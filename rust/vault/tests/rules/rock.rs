use gworld_vault::data::DepositId;

use crate::support::*;

fn hiding(deposit: Value, cells: Value) -> Vault {
    let mut entry = json!({"name": text("find"), "color": "#ffffff", "cells_per_vein": 99, "length": [1, 1], "depth": [0, 100], "hidden": true});
    entry.as_object_mut().unwrap().extend(deposit.as_object().unwrap().clone());
    let vault = outpost(
        "|Q### |####",
        1,
        &[("/deposits/find", entry), ("/rules/building/survey", json!(25))],
    );
    edited(&vault, &[("/rock", json!({"hidden": {"find": cells}, "unsurveyed": [0, 1]}))]).unwrap()
}

fn revealed(column: i32, floor: i32) -> Event {
    Event::Revealed { cell: Cell::new(column, floor), deposit: DepositId::new("find") }
}

#[test]
fn digging_next_to_a_hidden_thing_reveals_it_and_cannot_be_undone() {
    let mut vault = hiding(json!({"digging": 400}), json!([at(3)]));
    assert!(vault.rooms().geology().is_unknown(at(3), vault.grid()));
    assert_eq!(vault.rooms().digging(at(3)), 4);
    assert!(vault.apply(build("S", 2, 0)).unwrap().contains(&revealed(3, 0)));
    assert_eq!(
        (vault.rooms().digging(at(3)), vault.check(&Command::Undo)),
        (20, Err(Refusal::NothingToUndo))
    );
}

#[test]
fn a_survey_reveals_one_floor_once() {
    let mut vault = hiding(json!({}), json!([at(4), Cell::new(4, 1)]));
    assert_eq!(pay(&mut vault, Command::Survey { cell: at(1) }), 25);
    assert_eq!(vault.rooms().geology().deposits().map(|one| one.0).collect::<Vec<_>>(), [at(4)]);
    let mut vault = edited(&vault, &[]).unwrap();
    assert_eq!(vault.check(&Command::Survey { cell: at(1) }), Err(Refusal::Surveyed));
    assert!(
        vault.apply(Command::Survey { cell: Cell::new(0, 1) }).unwrap().contains(&revealed(4, 1))
    );
}

#[test]
fn a_find_pays_once() {
    let mut vault = hiding(json!({"finds": {"stocks": {"food": 70}}}), json!([at(2)]));
    for command in [build("L", 2, 0), demolish(2, 0), build("L", 2, 0)] {
        vault.apply(command).unwrap();
    }
    assert_eq!((stock(&vault, FOOD), vault.rooms().geology().at(at(2))), (570, None));
}

#[test]
fn a_seam_runs_out_only_while_it_is_worked() {
    let vault = outpost("|FQ", 1, &[("/deposits/spring/days", json!(2))]);
    let mut vault = edited(&vault, &[("/deposits", json!({"spring": [at(1)]}))]).unwrap();
    vault.advance(DAY);
    assign(&mut vault, 0, 1);
    vault.advance(DAY);
    let mut vault = edited(&vault, &[]).unwrap();
    assert_eq!(vault.rooms().geology().days_left(at(1), vault.world()), Some(1.0));
    assert!(
        vault
            .advance(DAY)
            .contains(&Event::SeamSpent { cell: at(1), deposit: DepositId::new("spring") })
    );
    assert_eq!(vault.rooms().at(at(1)).unwrap().efficiency, 100);
}

#[test]
fn new_floors_hide_their_deposits() {
    let mut vault = wintering("|Q###### |#######", 1, &[("/fields/warmth/harm", json!(0))]);
    until_day(&mut vault, 7);
    assert_eq!(vault.rooms().geology().deposits().count(), 0);
    vault.apply(Command::Survey { cell: Cell::new(0, 2) }).unwrap();
    assert_eq!(
        vault.rooms().geology().deposits().map(|one| one.0.floor).collect::<Vec<_>>(),
        [2, 2]
    );
}
