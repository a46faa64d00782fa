use gworld_vault::data::{ActId, Measure, WeatherId};

use crate::support::*;

fn mild(dwellers: u32, edits: Edits) -> Vault {
    wintering("|QQ", dwellers, &[&[("/fields/warmth/harm", json!(0))], edits].concat())
}

fn storms(vault: &Vault) -> Vec<&str> {
    vault.weather().forecast().map(|day| day.storm.map_or("-", WeatherId::as_str)).collect()
}

/// The vault as a game that had no acts would have saved it.
fn without_acts(vault: &Vault, edits: Edits) -> Vault {
    edited(vault, &[&[("/campaign/acts", json!({}))], edits].concat()).unwrap()
}

#[test]
fn an_act_ends_with_its_announced_test_and_the_next_opens_floors_and_the_long_winter() {
    let mut vault = mild(1, &[]);
    until_day(&mut vault, 3);
    assert_eq!(storms(&vault), ["-", "-", "cold"]);
    assert!(until_day(&mut vault, 5).contains(&Event::TestBegan { storm: WeatherId::new("cold") }));
    assert_eq!(vault.weather().on(7).long_winter, 1);
    assert!(until_day(&mut vault, 7).contains(&Event::ActBegan { act: ActId::new("second") }));
    assert_eq!((vault.measure(&Measure::Act), vault.grid().layout().floors), (2, 2));
    assert_eq!((vault.acts().just_begun(vault.world()), storms(&vault)), (Some(2), vec!["-"; 3]));
    until_day(&mut vault, 14);
    assert_eq!((vault.acts().just_begun(vault.world()), storms(&vault)), (None, vec!["cold"; 3]));
    assert_eq!(edited(&vault, &[]).unwrap(), vault);
}

#[test]
fn the_test_is_chosen_by_its_conditions_until_it_is_in_the_forecast() {
    let siege = json!({"when": {"stock.pills": 10}, "storm": "gale", "days": 1, "incidents": [{"kind": "raid", "hours": 1}]});
    let mut vault = mild(1, &[("/acts/first/tests", json!([siege, {"storm": "cold", "days": 1}]))]);
    let on_day_5 = |vault: &Vault| {
        let mut vault = edited(vault, &[("/stocks/pills", json!(0))]).unwrap();
        until_day(&mut vault, 5);
        (storms(&vault)[0].to_string(), vault.incidents().threats().len())
    };
    until_day(&mut vault, 2);
    assert_eq!(on_day_5(&vault), ("cold".into(), 0));
    until_day(&mut vault, 3);
    assert_eq!(on_day_5(&vault), ("gale".into(), 1));
}

#[test]
fn a_test_comes_early_when_asked_to_and_waits_for_a_vault_that_is_too_small() {
    let first_day = |edits: Edits| {
        let mut vault = mild(1, edits);
        until_day(&mut vault, 4);
        vault.acts().test(vault.world()).unwrap().1.first
    };
    assert_eq!(first_day(&[]), 5);
    assert_eq!(first_day(&[("/acts/first/early", json!({"day": 2}))]), 3);
    assert_eq!(first_day(&[("/acts/first/least_dwellers", json!(2))]), 8);
    assert_eq!(first_day(&[("/scenarios/paid/act_length", json!(200))]), 9);
}

#[test]
fn scrap_thins_through_an_act_unless_the_vault_needs_rescuing() {
    let salvage = |least| {
        let edits = [
            ("/rules/supply/salvage", json!({"ore": 100})),
            ("/acts/first/picked_clean", json!([0, 80])),
            ("/acts/first/least_dwellers", json!(least)),
        ];
        let mut vault = mild(1, &edits);
        [2, 4, 6].map(|day| {
            until_day(&mut vault, day);
            vault.production().net_rate(ORE).whole()
        })
    };
    assert_eq!((salvage(0), salvage(2)), ([80, 40, 20], [100; 3]));
}

#[test]
fn a_kind_opens_by_its_conditions_and_stays_open_and_an_objective_ends_with_its_act() {
    let objective = json!({"name": text("many"), "of": "population", "count": 9, "when": {"act": [1, 1]}, "reward": {}});
    let mut vault =
        mild(1, &[("/kinds/S/unlock", json!({"day": [3, 3]})), ("/objectives/many", objective)]);
    assert_eq!(
        (vault.check(&build("S", 2, 0)), vault.goals().current().len()),
        (Err(Refusal::Occupied), 1)
    );
    vault.apply(demolish(2, 0)).unwrap();
    assert_eq!(vault.check(&build("S", 2, 0)), Err(Refusal::Locked));
    assert!(until_day(&mut vault, 7).contains(&Event::Unlocked { kind: KindId::new("S") }));
    let vault = edited(&vault, &[]).unwrap();
    assert_eq!((vault.check(&build("S", 2, 0)), vault.goals().current().len()), (Ok(()), 0));
}

#[test]
fn a_save_with_no_act_joins_the_one_that_fits_with_grace_and_gifts_once() {
    let welcome = json!({"when": {"stage": 1}, "days": 5, "stocks": {"pills": 7}, "insulated": 1});
    let vault = mild(1, &[("/acts/second/welcome", welcome)]);
    assert_eq!(without_acts(&vault, &[]).measure(&Measure::Act), 1);
    let mut vault = without_acts(&vault, &[("/campaign/project/built", json!(1))]);
    let figures = |vault: &Vault| {
        [Measure::Act, Measure::Insulated]
            .map(|one| vault.measure(&one))
            .into_iter()
            .chain([stock(vault, PILLS), vault.grid().layout().floors.into()])
            .collect::<Vec<_>>()
    };
    let again = edited(&vault, &[]).unwrap();
    assert_eq!((figures(&vault), figures(&again)), (vec![2, 2, 17, 2], vec![2, 2, 17, 2]));
    assert!(vault.acts().is_welcomed() && !again.acts().is_welcomed());
    assert_eq!(
        (vault.rooms().fields().felt().count(), vault.weather().winter().unwrap().first),
        (0, 6)
    );
    until_day(&mut vault, 6);
    assert_eq!(vault.rooms().fields().felt().count(), 1);
}

#[test]
fn a_save_that_was_calm_or_won_gets_no_long_winter() {
    let calm = mild(1, &[("/campaign/difficulties/normal/spares", json!(true))]);
    let won = without_acts(
        &mild(1, &[]),
        &[("/campaign/project", json!({"built": 2, "ending": "alone"}))],
    );
    for mut vault in [without_acts(&calm, &[]), won] {
        until_day(&mut vault, 15);
        assert_eq!((vault.measure(&Measure::Act), vault.weather().winter()), (2, None));
        assert_eq!(storms(&vault), ["-"; 3]);
    }
}

#[test]
fn after_a_win_each_winter_that_is_asked_for_is_harder() {
    let vault = mild(
        1,
        &[("/weather/long_winter/again", json!({"notice_days": 1, "days": 2, "harder": 100}))],
    );
    assert_eq!(vault.check(&Command::CallWinter), Err(Refusal::NoWinter));
    let mut vault =
        edited(&vault, &[("/campaign/project", json!({"built": 2, "ending": "alone"}))]).unwrap();
    for (count, cut) in [(1, -50), (2, -75)] {
        let today = vault.date().day;
        vault.apply(Command::CallWinter).unwrap();
        assert_eq!(vault.check(&Command::CallWinter), Err(Refusal::NoWinter));
        assert_eq!(*vault.weather().perks(today + 1)[0].1.output[0], cut);
        assert!(until_day(&mut vault, today + 3).contains(&Event::WinterEnded));
        assert_eq!(vault.measure(&Measure::Winters), count);
    }
}

#[test]
fn a_clear_sky_turns_the_heating_down_until_a_further_winter_which_the_forecast_shows() {
    let edits = [
        ("/weather/long_winter/again", json!({"notice_days": 1, "days": 2, "harder": 100})),
        ("/weather/long_winter/perks", json!({"surface": {"warmth": -5}})),
        (
            "/weather/clear_sky",
            json!({"name": text("clear"), "perks": {"emission": {"warmth": -80}}}),
        ),
    ];
    let heating = |fields: &Fields| fields.all()[0].conditions.emission;
    let vault = mild(1, &edits);
    assert_eq!(heating(vault.rooms().fields()), 100);
    let mut vault =
        edited(&vault, &[("/campaign/project", json!({"built": 2, "ending": "alone"}))]).unwrap();
    vault.apply(Command::CallWinter).unwrap();
    assert_eq!([vault.rooms().fields(), &vault.worst_fields(9)].map(heating), [20, 100]);
    let today = vault.date().day;
    until_day(&mut vault, today + 1);
    assert_eq!(heating(vault.rooms().fields()), 100);
}

#[test]
fn no_trader_comes_while_the_roads_are_closed() {
    let mut vault = mild(1, &[("/acts/first/perks", json!({"no_trade": true}))]);
    assert!(!until_day(&mut vault, 5).iter().any(|one| matches!(one, Event::TraderCame { .. })));
    let deal = json!({"type": "trade", "faction": "east", "deal": 0});
    assert_eq!(order(&mut vault, deal), Err(Refusal::RoadsClosed));
}

#[test]
fn of_two_rival_discoveries_only_one_is_researched_and_what_needs_the_other_goes_too() {
    let rival =
        json!({"name": text("rival"), "cost": 5, "excludes": ["first"], "perks": {"mood": 3}});
    let vault = town_with("|Q", 1, &[("/discoveries/rival", rival)]);
    let choose = |known, next| {
        order(&mut knowing(&vault, known), json!({"type": "research", "discovery": next}))
    };
    assert_eq!(
        [choose("first", "rival"), choose("rival", "first")],
        [Err(Refusal::Excluded), Err(Refusal::Excluded)]
    );
    let vault = knowing(&vault, "rival");
    let out = vault.research().ruled_out(vault.catalogue());
    assert_eq!(out.iter().map(|id| id.as_str()).collect::<Vec<_>>(), ["first", "second"]);
    assert_eq!(*vault.modifiers().all()[0].perks.mood, 3);
}
