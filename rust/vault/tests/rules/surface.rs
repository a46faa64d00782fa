//! The weather and the neighbours.

use gworld_vault::data::FactionId;

use crate::support::*;

#[test]
fn a_season_changes_what_is_made_and_used_and_the_sum_names_it() {
    let perks = json!({"output": {"food": -50}, "usage": {"food": 100}});
    let mut vault = outpost("|FQ", 2, &[("/weather/seasons/cold/perks", perks)]);
    (0..2).for_each(|index| assign(&mut vault, index, 1));
    assert_eq!(vault.production().net_rate(FOOD), Amount::of(24));
    let outlook: Vec<_> = vault.outlook(9).iter().map(|day| day.stocks[FOOD].whole()).collect();
    assert_eq!(outlook, [518, 542, 518]);

    vault.advance(42 * HOUR);
    let sum = vault.production().explain_net_rate(FOOD);
    assert_eq!(terms(&sum), [(Why::Named, 48), (Why::Rations, -24), (Why::Named, -48)]);
    assert_eq!(sum.terms[2].name.as_ref().unwrap().en, "cold");
    let before = stock(&vault, FOOD);
    vault.advance(DAY);
    assert!((-26..=-22).contains(&(stock(&vault, FOOD) - before)));
}

#[test]
fn storms_come_as_forecast_once_in_each_stretch() {
    let mut vault = outpost("|Q", 1, &[("/weather/calm_days", json!(4))]);
    let is_stormy =
        |vault: &Vault| vault.modifiers().all().iter().any(|modifier| modifier.name.en == "gale");
    let mut days = Vec::new();
    for _ in 0..10 {
        let forecast: Vec<_> = vault.weather().forecast().map(|day| day.storm.is_some()).collect();
        for expected in &forecast[..2] {
            assert_eq!(is_stormy(&vault), *expected);
            days.push(*expected);
            vault.advance(DAY);
        }
        assert_eq!(is_stormy(&vault), forecast[2]);
    }
    let stormy: Vec<_> =
        days.chunks(4).map(|days| days.iter().filter(|day| **day).count()).collect();
    assert!(stormy[0] == 0 && stormy[1..].iter().all(|days| (1..=2).contains(days)), "{stormy:?}");
}

#[test]
fn the_long_winter_deepens_until_the_project_is_done() {
    let mut vault =
        edited(&outpost("|FQ", 2, &[]), &[("/campaign/difficulty", json!("harsh"))]).unwrap();
    let harvests = [(); 5].map(|()| {
        vault.advance(DAY);
        vault.rooms().all()[0].gives.makes[0].1.whole()
    });
    assert_eq!(harvests, [48, 36, 24, 12, 0]);
    let won = edited(&vault, &[("/campaign/project/ending", json!("alone"))]).unwrap();
    assert_eq!(won.rooms().all()[0].gives.makes[0].1, Amount::of(48));
}

#[test]
fn no_bonus_outlasts_the_depth_of_the_long_winter() {
    let edits = [("/factions/east/help/output", json!({"food": 25}))];
    let friends =
        [("/campaign/difficulty", json!("harsh")), ("/campaign/trade/standing/east", json!(40))];
    let mut vault = edited(&outpost("|FQ", 2, &edits), &friends).unwrap();
    let harvests = [(); 5].map(|()| {
        vault.advance(DAY);
        vault.rooms().all()[0].gives.makes[0].1.whole()
    });
    assert_eq!(harvests, [60, 48, 36, 24, 0]);
}

#[test]
fn the_long_winter_takes_as_much_from_gifts_and_deals() {
    let edits = [
        ("/factions/east/help/income", json!({"food": 40, "pills": 2})),
        ("/factions/east/deals", json!([{"give": {"ore": 1}, "get": {"food": 100}}])),
    ];
    let friends =
        [("/campaign/difficulty", json!("harsh")), ("/campaign/trade/standing/east", json!(40))];
    let mut vault = edited(&outpost("|Q", 1, &edits), &friends).unwrap();
    let east = data::FactionId::new("east");
    let full_deal = vault.trade().terms(&east, 0).unwrap().1["food"];
    vault.advance(3 * DAY);
    let help = vault.modifiers().all().iter().find(|modifier| modifier.name.en == "east").unwrap();
    assert_eq!(json!(help.perks.income), json!({"food": 20, "pills": 2}));
    assert_eq!(vault.trade().terms(&east, 0).unwrap().1["food"], full_deal / 2);
}

#[test]
fn a_vault_with_no_campaign_has_no_weather_traders_or_incidents() {
    let edits =
        [("/scenarios/paid/campaign", json!(false)), ("/incidents/kinds/fire/risk", json!(100))];
    let mut vault = outpost("|GQ", 1, &edits);
    assert!(
        vault.advance(5 * DAY).iter().all(|event| matches!(event, Event::NewHour | Event::NewDay))
    );
}

#[test]
fn traders_take_turns_and_strike_each_deal_once() {
    let mut vault = outpost("|Q", 1, &[]);
    let deal = |faction| json!({"type": "trade", "faction": faction, "deal": 0});
    assert_eq!(order(&mut vault, deal("east")), Err(Refusal::NoTrader));
    assert_eq!(vault.trade().next_visit(&FactionId::new("west")), Some(3 * i64::from(DAY)));
    assert!(vault.advance(DAY).contains(&Event::TraderCame { faction: FactionId::new("east") }));
    order(&mut vault, deal("east")).unwrap();
    assert_eq!((stock(&vault, FOOD), stock(&vault, ORE)), (388, 2100));
    assert_eq!(order(&mut vault, deal("east")), Err(Refusal::SoldOut));
    vault.advance(2 * DAY);
    assert_eq!(order(&mut vault, deal("east")), Err(Refusal::NoTrader));
    order(&mut vault, deal("west")).unwrap();
}

#[test]
fn standing_changes_prices_help_and_raids() {
    let vault = outpost("|Q", 1, &[("/incidents/kinds/raid/risk", json!(100))]);
    let mut vault =
        edited(&vault, &[("/campaign/trade/standing", json!({"east": -40, "west": 60}))]).unwrap();
    let gets = |id| vault.trade().terms(&FactionId::new(id), 0).unwrap().1["ore"];
    assert_eq!(
        (gets("east"), gets("west"), vault.production().net_rate(PILLS)),
        (80, 130, Amount::of(2))
    );
    while vault.incidents().current().is_none() {
        vault.advance(HOUR);
    }
    assert_eq!(vault.incidents().current().unwrap().0.faction, Some(FactionId::new("east")));
    assert_eq!(
        order(&mut vault, json!({"type": "trade", "faction": "east", "deal": 0})),
        Err(Refusal::Hostile)
    );
}
