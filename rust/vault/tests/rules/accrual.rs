//! Whatever accrues follows the time for which its cause was in force, in whichever part of the hour.

use crate::support::*;

const SECOND: u32 = 10;

/// Plays so many hours. `switch` turns the cause on for `seconds` of each, from its `first` second on.
fn with_cause(
    start: &Vault,
    hours: u32,
    (first, seconds): (u32, u32),
    switch: &impl Fn(&mut Vault, bool),
) -> Vault {
    let (mut vault, mut was_on) = (start.clone(), None);
    for second in 0..hours * 10 {
        let is_on = (second + 10 - first) % 10 < seconds;
        if was_on.replace(is_on) != Some(is_on) {
            switch(&mut vault, is_on);
        }
        vault.advance(SECOND);
    }
    vault
}

/// A cause that is on for 1, 5 or 9 seconds in 10 has that share of its effect, give or take `slack`.
#[track_caller]
fn assert_follows_time(
    start: &Vault,
    hours: u32,
    slack: f64,
    switch: impl Fn(&mut Vault, bool),
    figure: impl Fn(&Vault) -> Amount,
) {
    let result = |part| figure(&with_cause(start, hours, part, &switch)).to_f64();
    let (never, always) = (result((0, 0)), result((0, 10)));
    assert!((always - never).abs() > 0.01, "the cause does nothing: {never}");
    for seconds in [1, 5, 9] {
        for first in 0..10 {
            let share = (result((first, seconds)) - never) / (always - never);
            let expected = f64::from(seconds) / 10.0;
            assert!((share - expected).abs() <= slack, "{share} for {seconds} s from {first}");
        }
    }
}

fn decreeing(picture: &str, perks: Value, edits: Edits) -> Vault {
    let own = [("/discoveries/first/decree", perks)];
    knowing(&outpost(picture, 2, &[&own, edits].concat()), "first")
}

fn decree(vault: &mut Vault, on: bool) {
    order(vault, json!({"type": "decree", "discovery": "first", "on": on})).unwrap();
}

/// A vault whose `kind` uses power and is first in line for it. The decree decides whether there is any.
fn flickering(picture: &str, kind: &str, edits: Edits) -> Vault {
    let own = [
        (&*format!("/kinds/{kind}/rates"), json!({"power": -240})),
        ("/rules/supply/restart_hours", json!(0)),
        ("/scenarios/paid/stocks/power", json!(0)),
        ("/rules/effort/mood", json!(0)),
    ];
    decreeing(picture, json!({"income": {"power": 240}}), &[&own, edits].concat())
}

#[test]
fn a_decree_s_saving_and_its_cost_in_mood_follow_its_time() {
    let perks = json!({"usage": {"food": -25}, "mood": -14});
    let vault = decreeing("|Q", perks, &[("/rules/mood/drift", json!(96))]);
    assert_follows_time(&vault, 24, 0.001, decree, |vault| vault.stores()[FOOD].stock);
    assert_follows_time(&vault, 48, 0.03, decree, |vault| vault.people().average_mood());
}

#[test]
fn a_decree_that_is_on_every_other_hour_costs_half_its_mood() {
    let start = decreeing("|Q", json!({"mood": -14}), &[("/rules/mood/drift", json!(96))]);
    let mood = |is_on: fn(u32) -> bool| {
        let mut vault = start.clone();
        let mut hour = |hour| {
            decree(&mut vault, is_on(hour));
            vault.advance(HOUR);
            vault.people().average_mood().to_f64()
        };
        (0..72).map(&mut hour).skip(48).sum::<f64>() / 24.0
    };
    assert_eq!(
        [mood(|_| true), mood(|hour| hour % 2 == 0)].map(|low| (mood(|_| false) - low).round()),
        [14.0, 7.0]
    );
}

#[test]
fn risk_and_hunger_follow_a_decree_s_time() {
    let edits = [("/incidents/kinds/fire/risk", json!(24))];
    let vault = decreeing("|G", json!({"risks": {"fire": 100}}), &edits);
    let vault = edited(&vault, &[("/campaign/dangers/meters", json!({}))]).unwrap();
    assert_follows_time(&vault, 6, 0.001, decree, |vault| {
        vault.incidents().meter(&data::IncidentId::new("fire"))
    });

    // Half of the full ration comes in. Whenever the rest is not due, nobody goes short of it.
    let edits = [
        ("/scenarios/paid/stocks/food", json!(0)),
        ("/rules/supply/salvage", json!({"food": 12})),
        ("/rules/needs/food/onset", json!(2400)),
    ];
    let vault = decreeing("|Q", json!({"usage": {"food": -50}}), &edits);
    let hunger =
        |first| with_cause(&vault, 4, (first, 5), &decree).dwellers()[0].lacks["food"].whole();
    assert_eq!((0..10).map(hunger).collect::<Vec<_>>(), [33; 10]);
}

#[test]
fn work_follows_the_time_that_its_room_has_power() {
    let edits = [
        ("/kinds/W/research", json!(12)),
        ("/kinds/W/crafting", json!(12)),
        ("/kinds/W/risks", json!({"fault": 1})),
        ("/items/spade/work", json!(1000)),
        ("/rules/growth/practice", json!(0.5)),
    ];
    let mut vault = flickering("|WQ", "W", &edits);
    assign(&mut vault, 0, 1);
    order(&mut vault, json!({"type": "craft", "item": "spade"})).unwrap();
    vault.advance(HOUR);
    let figures: [fn(&Vault) -> Amount; 5] = [
        |vault| vault.research().points(),
        |vault| vault.workshop().work(),
        |vault| vault.rooms().wear(vault.rooms().all()[0].room.id),
        |vault| vault.dwellers()[0].experience,
        |vault| vault.dwellers()[0].skills["hands"],
    ];
    for figure in figures {
        assert_follows_time(&vault, 10, 0.025, decree, figure);
    }
}

#[test]
fn training_care_and_meals_follow_the_time_that_their_rooms_have_power() {
    let mut vault = flickering("|TQ", "T", &[]);
    assign(&mut vault, 0, 1);
    vault.advance(HOUR);
    assert_follows_time(&vault, 10, 0.025, decree, |vault| {
        vault.dwellers()[0].skills.values().copied().sum()
    });

    let ill = [("/dwellers/0/illness", json!(44)), ("/dwellers/0/ends", json!(0))];
    let mut vault =
        edited(&flickering("|MQ", "M", &[("/scenarios/paid/stocks/power", json!(5))]), &ill)
            .unwrap();
    vault.advance(HOUR);
    // A patient looks for a bed once an hour, and only in a ward that has power.
    assert_follows_time(&vault, 10, 0.025, decree, |vault| vault.dwellers()[0].illness);

    let mut vault = flickering("|CQ", "C", &[]);
    decree(&mut vault, true);
    vault.advance(12 * HOUR + 3 * SECOND);
    let meal = |lit| {
        let mut vault = vault.clone();
        for second in 0..16 {
            decree(&mut vault, second >= 16 - lit);
            vault.advance(SECOND);
        }
        vault.dwellers()[0].meal.whole()
    };
    assert_eq!([16, 8, 3].map(meal), [6, 3, 1]);
}

#[test]
fn somebody_who_is_given_a_job_just_for_the_hour_s_turn_gains_no_hour() {
    let mut vault = town_with("|WQ", 1, &[("/kinds/W/research", json!(240))]);
    vault.advance(HOUR - 1);
    assign(&mut vault, 0, 1);
    vault.advance(2);
    assert_eq!((vault.research().points(), vault.dwellers()[0].experience), Default::default());
}

#[test]
fn a_load_takes_as_long_whenever_it_is_sent() {
    for wait in [0, 10, 90] {
        let mut vault = outpost("|Q", 1, &[]);
        vault.advance(wait);
        order(&mut vault, json!({"type": "deliver"})).unwrap();
        let has_come = |_: &u32| {
            vault.advance(1);
            vault.project().loads() == 1
        };
        assert_eq!((1..).find(has_come), Some(2 * HOUR));
    }
}
