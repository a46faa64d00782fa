//! The charter, discontent, and dealings with the neighbours.

use crate::support::*;

fn charter() -> (&'static str, Value) {
    let law = |matter, extra: Value| {
        let mut law = json!({"matter": matter, "name": text("law"), "text": text("law"), "favoured_by": {}, "opposed_by": {}});
        law.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        law
    };
    let charter = json!({
        "rules": {"pass_hours": 2, "repeal_hours": 3, "favour": 4, "oppose": -6, "grumbling": 40, "pace": 1000,
            "least_dwellers": 2, "warning": 50, "demand_hours": 5, "misses": 2},
        "matters": {"food": {"name": text("food")}, "beds": {"name": text("beds")}, "late": {"name": text("late"), "when": {"day": 9}}},
        "laws": {
            "soup": law("food", json!({"perks": {"usage": {"food": -50}}, "opposed_by": {"traits": ["plain"]}, "severity": 2, "epilogue": text("{vault} ate soup")})),
            "feast": law("food", json!({"favoured_by": {"traits": ["plain"]}})),
            "weak": law("beds", json!({"best_beds": {"health": [0, 60]}})),
            "late": law("late", json!({})),
        },
        "demands": {"ore": {"name": text("ore"), "text": text("ore"), "met": {"stock.ore": 3000}}},
        "verdicts": {"hard": {"name": text("hard"), "text": text("hard"), "when": {"severity": 1}}, "mild": {"name": text("mild"), "text": text("mild")}},
    });
    ("/charter", charter)
}

fn law(verb: &str, id: &str) -> Command {
    serde_json::from_value(json!({"type": format!("{verb}_law"), "law": id})).unwrap()
}

#[test]
fn a_law_takes_its_hours_to_pass_and_to_repeal_and_rules_its_pair_out() {
    let mut vault = outpost("Q|F", 2, &[charter()]);
    let state = |vault: &Vault| {
        let sum = vault.people().explain_mood(&vault.dwellers()[0]);
        (vault.production().consumption(FOOD).whole(), terms(&sum).contains(&(Why::AgainstLaw, -6)))
    };
    assert_eq!(vault.check(&law("pass", "late")), Err(Refusal::NotReady));
    assert_eq!(vault.check(&law("repeal", "soup")), Err(Refusal::NotInForce));
    vault.advance(30);
    vault.apply(law("pass", "soup")).unwrap();
    assert_eq!(vault.check(&law("pass", "weak")), Err(Refusal::MotionOpen));
    vault.advance(2 * HOUR - 10);
    assert_eq!(state(&vault), (24, false));
    vault.advance(10);
    assert_eq!(state(&vault), (12, true));
    assert_eq!(vault.check(&law("pass", "feast")), Err(Refusal::MatterSettled));
    vault.apply(law("repeal", "soup")).unwrap();
    let mut vault = edited(&vault, &[]).unwrap();
    vault.advance(3 * HOUR - 10);
    assert_eq!(state(&vault), (12, true));
    vault.advance(10);
    assert_eq!((state(&vault), vault.check(&law("pass", "feast"))), ((24, false), Ok(())));
}

#[test]
fn a_motion_that_is_withdrawn_changes_nothing_and_loses_its_hours() {
    let mut vault = outpost("Q|F", 2, &[charter()]);
    assert_eq!(vault.check(&Command::WithdrawMotion), Err(Refusal::NoMotion));
    vault.apply(law("pass", "soup")).unwrap();
    vault.advance(HOUR);
    vault.apply(Command::WithdrawMotion).unwrap();
    vault.apply(law("pass", "soup")).unwrap();
    vault.advance(2 * HOUR - 10);
    vault.apply(Command::WithdrawMotion).unwrap();
    vault.advance(3 * HOUR);
    assert_eq!(vault.laws(), &Default::default());
}

#[test]
fn a_save_with_both_laws_of_a_pair_is_refused() {
    let edit = ("/campaign/laws/in_force", json!(["soup", "feast"]));
    let error = edited(&outpost("Q|F", 2, &[charter()]), &[edit]).unwrap_err();
    assert_eq!(error, "campaign.laws.in_force: two laws are about one matter");
}

#[test]
fn a_law_gives_the_warm_bed_to_whom_it_names() {
    let edits =
        [charter(), ("/kinds/Q/hosts/places", json!(1)), ("/rules/health/recovery", json!(0))];
    let mut vault =
        wintering("WQ|Q", 2, &[&edits[..], &[("/fields/warmth/band", json!([25, 90]))]].concat());
    vault.advance(HOUR);
    let cold = vault.rooms().at(at(3)).unwrap().room.id;
    let index = vault.dwellers().iter().position(|one| one.home == Some(cold)).unwrap();
    let mut vault = edited(&vault, &[(&format!("/dwellers/{index}/health"), json!(50))]).unwrap();
    vault.apply(law("pass", "weak")).unwrap();
    vault.advance(HOUR);
    assert_eq!(vault.dwellers()[index].home, Some(cold));
    vault.advance(HOUR);
    assert_eq!(vault.dwellers()[1 - index].home, Some(cold));
}

#[test]
fn the_ending_judges_the_laws_as_they_stood_at_the_win() {
    let mut vault = outpost("Q|F", 2, &[charter()]);
    vault.apply(law("pass", "soup")).unwrap();
    vault.advance(3 * HOUR);
    let mut vault = edited(&vault, &[("/campaign/project/built", json!(2))]).unwrap();
    vault.advance(HOUR);
    vault.apply(law("repeal", "soup")).unwrap();
    vault.advance(4 * HOUR);
    let vault = edited(&vault, &[]).unwrap();
    let legacy = &vault.project().victory().unwrap().legacy;
    assert_eq!(
        (&*legacy.title.as_ref().unwrap().en, &*legacy.laws[0].en),
        ("hard", "paid ate soup")
    );
}

/// Its discontent rises by 10 an hour, so a demand has just been made.
fn in_uproar() -> Vault {
    let moods = ["/dwellers/0/mood", "/dwellers/1/mood"].map(|path| (path, json!(16)));
    let mut vault = edited(&outpost("Q|F", 2, &[charter()]), &moods).unwrap();
    vault.advance(6 * HOUR);
    assert_eq!(alerts(&vault).iter().filter(|one| one.kind == AlertKind::Discontent).count(), 1);
    assert!(vault.advance(4 * HOUR).iter().any(|event| matches!(event, Event::Demanded { .. })));
    vault
}

#[test]
fn a_demand_that_is_met_brings_discontent_down() {
    let mut vault = edited(&in_uproar(), &[("/stocks/ore", json!(3000))]).unwrap();
    vault.advance(HOUR);
    assert_eq!((vault.discontent().demand(), vault.discontent().level().whole()), (None, 50));
}

#[test]
fn the_second_missed_deadline_ends_the_rule_and_kills_nobody() {
    let mut vault = in_uproar();
    vault.advance(10 * HOUR);
    assert_eq!((vault.discontent().misses(), vault.is_lost()), (1, false));
    assert!(vault.advance(DAY).contains(&Event::Lost));
    let vault = edited(&vault, &[]).unwrap();
    assert_eq!((vault.dwellers().len(), vault.tick()), (2, 21 * i64::from(HOUR)));
    assert_eq!(vault.check(&Command::Staff), Err(Refusal::GameOver));
}

fn neighbours() -> Vec<(&'static str, Value)> {
    vec![
        ("/factions/east/gift", json!({"goods": {"ore": 40}, "standing": 20, "strength": 30})),
        ("/factions/east/aid", json!({"goods": {"food": 70}, "standing": 15})),
        (
            "/factions/east/pact",
            json!({"name": text("pact"), "text": text("pact"), "dues": {"ore": 900}, "perks": {"door": 50}}),
        ),
        ("/factions/east/rival", json!("west")),
        ("/factions/east/fall", text("fell")),
        ("/campaign/trade/envoy_hours", json!(4)),
        ("/campaign/trade/breach", json!(25)),
        ("/campaign/trade/jealousy", json!(10)),
        ("/campaign/trade/winter_toll", json!([0, 96])),
    ]
}

fn east(verb: &str) -> Command {
    serde_json::from_value(json!({"type": verb, "faction": "east"})).unwrap()
}

fn standings(vault: &Vault) -> Vec<i64> {
    vault.catalogue().factions.keys().map(|id| vault.trade().standing(id)).collect()
}

#[test]
fn a_gift_earns_the_standing_that_help_spends() {
    let mut vault = outpost("Q|F", 1, &neighbours());
    assert_eq!(vault.check(&east("ask_aid")), Err(Refusal::NoCredit));
    assert_eq!((pay(&mut vault, east("send_gift")), standings(&vault)), (40, vec![20, 0]));
    assert_eq!(vault.check(&east("ask_aid")), Err(Refusal::EnvoyAway));
    vault.advance(4 * HOUR);
    let food = stock(&vault, FOOD);
    vault.apply(east("ask_aid")).unwrap();
    assert_eq!((stock(&vault, FOOD) - food, standings(&vault)), (70, vec![5, 0]));
}

#[test]
fn a_pact_is_paid_for_in_advance_each_day_and_ends_when_it_cannot_be() {
    let sign = Command::Pact { faction: data::FactionId::new("east"), on: true };
    let vault = outpost("Q|F", 1, &neighbours());
    assert_eq!(vault.check(&sign), Err(Refusal::NotFriends));
    let mut vault = edited(&vault, &[("/campaign/trade/standing", json!({"east": 40}))]).unwrap();
    let state = |vault: &Vault| {
        (stock(vault, ORE), vault.incidents().explain_door().total.whole(), standings(vault))
    };
    vault.apply(sign).unwrap();
    assert_eq!(state(&vault), (1100, 150, vec![40, -10]));
    vault.advance(DAY);
    assert_eq!(state(&vault), (200, 150, vec![40, -10]));
    vault.advance(DAY);
    assert_eq!(state(&vault), (200, 100, vec![15, -10]));
}

#[test]
fn the_winter_ends_a_neighbour_who_is_sent_no_relief() {
    let mut vault = wintering("WQ|F", 1, &neighbours());
    while vault.trade().winter_toll(&data::FactionId::new("east")) == Amount::ZERO {
        vault.advance(HOUR);
        assert!(vault.date().day < 10);
    }
    vault.advance(20 * HOUR);
    assert!(alerts(&vault).iter().any(|one| one.kind == AlertKind::Neighbour));
    let falls = |mut vault: Vault| {
        let has_fallen =
            vault.advance(6 * HOUR).iter().any(|event| matches!(event, Event::Fell { .. }));
        (has_fallen, edited(&vault, &[]).unwrap().check(&east("send_gift")))
    };
    assert_eq!(falls(vault.clone()), (true, Err(Refusal::Fallen)));
    vault.apply(east("send_gift")).unwrap();
    assert_eq!(falls(vault), (false, Ok(())));
}
