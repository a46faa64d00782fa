//! What the player can do about an incident, and what comes of doing nothing.

use crate::support::*;

fn burning(picture: &str, health: i64) -> Vault {
    let edits = [
        ("/incidents/kinds/fire/ruins", json!(true)),
        ("/incidents/kinds/fire/toll", json!(100)),
        ("/incidents/kinds/fire/remedy", json!({"name": text("foam"), "cost": {"food": 80}})),
        ("/incidents/kinds/fire/spread_hours", json!(100)),
        ("/incidents/fighting/squad", json!(2)),
        ("/rules/health/recovery", json!(0)),
    ];
    let mut vault = outpost(picture, 3, &edits);
    assign(&mut vault, 0, 1);
    struck(&edited(&vault, &[("/dwellers/0/health", json!(health))]).unwrap(), "fire")
}

#[test]
fn an_ignored_fire_takes_a_cell_and_kills_only_those_who_were_weak_already() {
    let aftermath = |health| {
        let mut vault = burning("|GGQQ", health);
        vault.advance(9 * HOUR);
        (picture(&vault), vault.dwellers().len())
    };
    assert_eq!([aftermath(50), aftermath(49)], [("|[G].[QQ]".into(), 3), ("|[G].[QQ]".into(), 2)]);
}

#[test]
fn the_last_cell_of_a_vital_kind_is_never_lost() {
    let mut vault = burning("|GQQ", 100);
    assert_eq!(vault.check(&Command::Abandon { cell: at(1) }), Err(Refusal::CannotAbandon));
    vault.advance(9 * HOUR);
    assert_eq!(picture(&vault), "|[G][QQ]");
}

#[test]
fn each_response_ends_it_at_its_own_price() {
    let fire = burning("|GGQQ", 100);
    assert!(!fire.incidents().is_being_beaten(&fire.incidents().affected()[0]));
    let after = |command| {
        let mut vault = fire.clone();
        vault.apply(command).unwrap();
        let (food, is_over) =
            (stock(&fire, FOOD) - stock(&vault, FOOD), vault.incidents().current().is_none());
        assert!(
            vault.incidents().affected().iter().all(|one| vault.incidents().is_being_beaten(one))
        );
        vault.advance(9 * HOUR);
        assert_eq!(vault.dwellers()[0].health.whole(), 100);
        (is_over, food, picture(&vault))
    };
    assert_eq!(after(Command::Rally { cell: at(1) }), (false, 0, "|[GG][QQ]".into()));
    assert_eq!(after(Command::Remedy { cell: at(2) }), (true, 80, "|[GG][QQ]".into()));
    assert_eq!(after(Command::Abandon { cell: at(1) }), (true, 0, "|[G].[QQ]".into()));
}

#[test]
fn machines_are_serviced_unasked_until_the_player_says_otherwise() {
    let mut vault = outpost("|GQ", 1, &[]);
    assign(&mut vault, 0, 1);
    let mut manual = vault.clone();
    manual.apply(Command::AutoService { on: false }).unwrap();
    let mut manual = edited(&manual, &[]).unwrap();
    let is_serviced = |vault: &mut Vault| {
        vault.advance(3 * DAY).iter().any(|one| matches!(one, Event::Serviced { .. }))
    };
    assert_eq!([is_serviced(&mut vault), is_serviced(&mut manual)], [true, false]);
}
