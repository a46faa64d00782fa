//! The great project's designs, hauling and finale.

use crate::support::*;

/// `W` hauls.
fn builders(edits: Edits) -> Vault {
    let finale = json!({"name": text("charge"), "hours": 12, "work": 24, "uses": {"power": 240}, "leak": 24});
    let own = [
        (
            "/kinds/W",
            json!({"name": text("winch"), "hauling": 48, "work": {"skill": "hands", "places": 2}}),
        ),
        ("/campaign/project/finale", finale),
    ];
    outpost("|WQQ", 2, &[&own, edits].concat())
}

fn built(power: i64) -> Vault {
    let mut vault = edited(
        &builders(&[]),
        &[("/campaign/project/built", json!(2)), ("/stocks/power", json!(power))],
    )
    .unwrap();
    (0..2).for_each(|index| assign(&mut vault, index, 1));
    vault.advance(HOUR);
    vault
}

#[test]
fn a_stage_waits_for_its_design_which_adds_to_its_cost_and_its_gifts() {
    let designs = json!({
        "tall": {"name": text("tall"), "price": {"ore": 5}, "cost": {"ore": 20}, "perks": {"door": 50}},
        "wide": {"name": text("wide"), "when": {"population": 9}},
    });
    let mut vault = builders(&[(
        "/campaign/project/stages/0/choices",
        json!({"shape": {"name": text("shape"), "designs": designs}}),
    )]);
    let choose =
        |design| serde_json::from_value(json!({"type": "choose", "design": design})).unwrap();
    assert_eq!(
        [Command::Deliver, choose("wide")].map(|one| vault.check(&one)),
        [Err(Refusal::Undecided), Err(Refusal::NotReady)]
    );
    assert_eq!(pay(&mut vault, choose("tall")), 5);
    assert_eq!(vault.check(&choose("tall")), Err(Refusal::NoDesign));
    for door in [100, 150] {
        assert_eq!(pay(&mut vault, Command::Deliver), 120);
        vault.advance(2 * HOUR);
        assert_eq!(edited(&vault, &[]).unwrap().incidents().explain_door().total.whole(), door);
    }
}

#[test]
fn loads_go_up_unasked_in_a_new_campaign() {
    let mut vault = town_with("|Q", 1, &[("/scenarios/paid/campaign", json!(true))]);
    vault.advance(6 * HOUR);
    assert_eq!(vault.project().built(), 1);
}

#[test]
fn a_load_goes_up_only_as_fast_as_it_is_hauled() {
    let mut vault = builders(&[("/campaign/project/stages/0/work", json!(24))]);
    vault.apply(Command::Deliver).unwrap();
    vault.advance(DAY);
    (0..2).for_each(|index| assign(&mut vault, index, 1));
    vault.advance(11 * HOUR);
    assert_eq!(vault.project().loads(), 0);
    vault.advance(3 * HOUR);
    assert_eq!(vault.project().loads(), 1);
}

#[test]
fn the_finished_project_is_charged_and_wins_only_at_the_switch() {
    let mut vault = built(500);
    assert_eq!(vault.check(&Command::ThrowSwitch), Err(Refusal::NotCharged));
    vault.apply(Command::Charge { on: true }).unwrap();
    assert_eq!(vault.production().net_rate(POWER).whole(), -240);
    assert!(vault.advance(DAY).contains(&Event::Charged));
    assert!(
        (370..=380).contains(&stock(&vault, POWER)) && !vault.is_won(),
        "{}",
        stock(&vault, POWER)
    );
    vault.apply(Command::ThrowSwitch).unwrap();
    assert!(vault.is_won());
}

#[test]
fn with_no_power_the_charge_leaks_and_with_no_crew_it_stands_still() {
    let mut vault = built(60);
    vault.apply(Command::Charge { on: true }).unwrap();
    let mut deserted = vault.clone();
    vault.advance(16 * HOUR);
    assert!((38..=40).contains(&vault.project().charge().whole()), "{}", vault.project().charge());
    assert_eq!(vault.production().unpaid_upkeep(), Some(POWER));
    for dweller in ids(&deserted) {
        deserted.apply(Command::Assign { dweller, room: None }).unwrap();
    }
    deserted.advance(3 * HOUR);
    assert_eq!(deserted.project().charge(), Amount::ZERO);
}

#[test]
fn a_load_that_nobody_hauls_raises_an_alert_even_with_no_hands_to_spare() {
    let winch =
        json!({"name": text("winch"), "hauling": 48, "work": {"skill": "hands", "places": 2}});
    let mut vault = outpost("|WGQ", 1, &[("/kinds/W", winch)]);
    let unstaffed = |vault: &Vault| {
        let alert = alerts(vault).into_iter().find(|one| one.kind == AlertKind::Unstaffed);
        alert.is_some_and(|one| one.cells.contains(&at(1)))
    };
    assign(&mut vault, 0, 2);
    assert!(!unstaffed(&vault));
    vault.apply(Command::Deliver).unwrap();
    assert!(unstaffed(&vault));
}
