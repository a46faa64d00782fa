//! Production, shortages and rushing.

use crate::support::*;

fn halts(vault: &Vault) -> String {
    let sign = |state: &RoomState| if state.lacks.is_some() { 'x' } else { 'o' };
    vault.rooms().all().iter().map(sign).collect()
}

#[test]
fn the_net_rate_is_what_a_day_really_brings() {
    let mut vault = town("QQFF|GWCL", 4);
    for (index, column) in [2, 2, 5, 6].into_iter().enumerate() {
        assign(&mut vault, index, column);
    }
    vault.advance(DAY);
    assert_eq!(
        terms(&vault.production().explain_net_rate(FOOD)),
        [(Why::Named, 48), (Why::Rations, -48)]
    );
    let before = [POWER, FOOD, ORE].map(|resource| stock(&vault, resource));
    let rates = [POWER, FOOD, ORE].map(|resource| vault.production().net_rate(resource).whole());
    vault.advance(DAY);
    assert_eq!(rates, [24 - 36, 0, 48]);
    assert_eq!(
        [POWER, FOOD, ORE].map(|resource| stock(&vault, resource) - before[resource.index()]),
        rates
    );
    assert_eq!(town("###Q|####", 2).production().hours_left(FOOD), Some(500));
}

#[test]
fn a_stock_stops_at_the_limit_that_rooms_set() {
    let mut vault = town_with("##SF|Q###", 2, &[("/scenarios/paid/stocks/food", json!(1090))]);
    assign(&mut vault, 0, 3);
    assign(&mut vault, 1, 3);
    vault.advance(DAY);
    assert_eq!(terms(&vault.rooms().explain_limit(FOOD)), [(Why::Base, 1000), (Why::Named, 100)]);
    assert_eq!(stock(&vault, FOOD), 1100);
    assert!(vault.stores()[FOOD].spilled > Amount::of(10));
}

#[test]
fn short_of_power_rooms_go_dark_in_the_players_order() {
    // Power for one room of the two.
    let mut vault = town_with(
        "##WF|G###",
        0,
        &[("/scenarios/paid/unattended", json!(25)), ("/scenarios/paid/stocks/power", json!(0))],
    );
    vault.advance(DAY);
    assert_eq!(halts(&vault), "xoo");
    let alert = gworld_vault::alerts(&vault)
        .into_iter()
        .find(|alert| alert.kind == AlertKind::Dark)
        .unwrap();
    assert_eq!((alert.is_urgent, alert.cells), (true, vec![at(2)]));
    assert_eq!(
        (vault.production().net_rate(POWER).whole(), vault.production().net_rate(ORE).whole()),
        (-12, 0)
    );

    vault.apply(Command::RankPower { kind: KindId::new("W"), rank: 0 }).unwrap();
    let mut vault = edited(&vault, &[("/stocks/power", json!(1))]).unwrap();
    vault.advance(DAY);
    assert_eq!(halts(&vault), "oxo");
}

#[test]
fn a_room_with_no_crew_uses_nothing() {
    let mut vault = town("###F|####", 0);
    vault.advance(DAY);
    assert_eq!((stock(&vault, POWER), vault.production().net_rate(POWER)), (500, Amount::ZERO));
    let is_alarmed = |vault: &Vault| {
        gworld_vault::alerts(vault).iter().any(|alert| alert.kind == AlertKind::Unstaffed)
    };
    assert!(!is_alarmed(&vault) && is_alarmed(&town("###F|Q###", 1)));
}

#[test]
fn a_deposit_counts_for_the_cells_that_stand_on_it() {
    let vault = edited(&town("##FF|####", 0), &[("/deposits/spring", json!([at(2)]))]).unwrap();
    assert_eq!(
        terms(&vault.rooms().explain_efficiency(&vault.rooms().all()[0].room)),
        [(Why::Base, 100), (Why::Site, 20)]
    );
}

#[test]
fn each_seed_lays_its_own_deposits_within_their_depth() {
    let lay = |seed| {
        let vault = Vault::found(
            catalogue(&[]),
            &Founding { scenario: "paid", seed, ..Founding::default() },
        )
        .unwrap();
        vault.rooms().geology().deposits().map(|(cell, _)| cell).collect::<Vec<_>>()
    };
    assert_eq!(lay(1), lay(1));
    assert_ne!(lay(1), lay(2));
    for cells in (0..50).map(lay) {
        assert_eq!(cells.len(), 6);
        assert!(cells.iter().all(|cell| cell.floor >= 3 && cell.column != 4));
    }
}

#[test]
fn a_rush_fails_as_often_as_it_says() {
    let mut start = town("###F|Q###", 1);
    assert_eq!(start.check(&Command::Rush { cell: at(3) }), Err(Refusal::NothingToRush));
    assign(&mut start, 0, 3);
    assert_eq!(
        terms(&start.production().rush_risk(&start.rooms().all()[0])),
        [(Why::Base, 40), (Why::Skill, -10)]
    );
    let nearly_full = edited(&start, &[("/stocks/food", json!(998))]).unwrap();
    assert_eq!(
        nearly_full.production().rush_batch(&start.rooms().all()[0]),
        [(FOOD, Amount::of(2))]
    );
    let mut failures = 0;
    for seed in 0..1000_u128 {
        let dice = format!("{:x}", seed.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835));
        let mut vault = edited(&start, &[("/dice", json!(dice))]).unwrap();
        let broke = vault.apply(Command::Rush { cell: at(3) }).unwrap()
            == [Event::BrokeDown { cell: at(3) }];
        let outcome = (
            stock(&vault, FOOD),
            vault.dwellers()[0].health.whole(),
            vault.rooms().all()[0].is_down(0),
        );
        assert_eq!(outcome, if broke { (500, 75, true) } else { (506, 100, false) });
        assert_eq!(vault.production().rush_risk(&vault.rooms().all()[0]).total.whole(), 50);
        failures += u32::from(broke);
    }
    assert!((260..340).contains(&failures), "{failures}");
}
