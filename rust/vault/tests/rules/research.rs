//! Discoveries, and gear.

use crate::support::*;

fn with_discovery(picture: &str, field: &str, value: Value) -> (Vault, Vault) {
    let vault = outpost(picture, 2, &[(&format!("/discoveries/first/{field}"), value)]);
    (knowing(&vault, "first"), vault)
}

fn able(picture: &str, ability: &str) -> (Vault, Vault) {
    with_discovery(picture, "gives", json!([ability]))
}

fn gear(vault: &Vault) -> Vec<String> {
    let names = |one: &Dweller| one.gear.iter().map(|id| id.as_str()).collect::<Vec<_>>().join(" ");
    vault.dwellers().iter().map(names).collect()
}

#[test]
fn points_gather_with_no_subject_and_buy_discoveries_in_the_trees_order() {
    let mut vault = town_with("|WQ", 1, &[("/kinds/W/research", json!(12))]);
    let study = |id| json!({"type": "research", "discovery": id});
    assign(&mut vault, 0, 1);
    vault.advance(DAY);
    assert_eq!(order(&mut vault, study("second")), Err(Refusal::Undiscovered));
    assert!(matches!(order(&mut vault, study("first")).unwrap()[..], [Event::Discovered { .. }]));
    assert_eq!(order(&mut vault, study("first")), Err(Refusal::AlreadyKnown));
    order(&mut vault, study("second")).unwrap();
    // Two points are left over, and the one worker makes a day's 12 in the day shift.
    let known = [29, 2].map(|hours| {
        vault.advance(hours * HOUR);
        vault.research().known().len()
    });
    assert_eq!(known, [1, 2]);
}

#[test]
fn a_subject_that_nobody_works_on_raises_an_alert_even_with_no_hands_to_spare() {
    let mut vault = town_with("|WGQ", 1, &[("/kinds/W/research", json!(12))]);
    let unstaffed = |vault: &Vault| {
        let alert = alerts(vault).into_iter().find(|one| one.kind == AlertKind::Unstaffed);
        alert.is_some_and(|one| one.cells.contains(&at(1)))
    };
    assign(&mut vault, 0, 2);
    assert!(!unstaffed(&vault));
    order(&mut vault, json!({"type": "research", "discovery": "first"})).unwrap();
    assert!(unstaffed(&vault));
    assign(&mut vault, 0, 1);
    assert!(!unstaffed(&vault));
}

#[test]
fn a_deeper_shaft_adds_a_floor_that_a_save_keeps() {
    let vault = town_with("|Q", 1, &[("/discoveries/first/floors", json!(1))]);
    let mut vault = edited(&vault, &[("/campaign/research/points", json!(10))]).unwrap();
    assert_eq!(vault.check(&build("S", 1, 1)), Err(Refusal::OutOfBounds));
    order(&mut vault, json!({"type": "research", "discovery": "first"})).unwrap();
    vault.apply(build("S", 1, 1)).unwrap();
    assert_eq!(edited(&vault, &[]).unwrap().grid().layout().floors, 2);
}

#[test]
fn a_decree_holds_only_while_it_is_on() {
    let (mut vault, mut before) = with_discovery("|Q", "decree", json!({"usage": {"food": -50}}));
    let decree = |on| json!({"type": "decree", "discovery": "first", "on": on});
    assert_eq!(order(&mut before, decree(true)), Err(Refusal::Undiscovered));
    let rates = [true, false].map(|on| {
        order(&mut vault, decree(on)).unwrap();
        vault.production().net_rate(FOOD).whole()
    });
    assert_eq!(rates, [-12, -24]);
}

#[test]
fn overflow_is_converted_and_machines_run_alone() {
    let (mut vault, _) =
        with_discovery("|G", "converts", json!({"from": "power", "to": "ore", "percent": 50}));
    (0..2).for_each(|index| assign(&mut vault, index, 1));
    let mut vault = edited(&vault, &[("/stocks/power", json!(1000))]).unwrap();
    vault.advance(DAY);
    assert_eq!((stock(&vault, POWER), stock(&vault, ORE)), (1000, 2024));

    let (after, before) = with_discovery("|G", "unattended", json!(25));
    assert_eq!([before, after].map(|vault| vault.production().net_rate(POWER).whole()), [0, 12]);
}

#[test]
fn discoveries_change_the_rules_of_rooms() {
    let (after, before) = able("|GQ", "quiet_walls");
    assert_eq!([before, after].map(|vault| vault.rooms().all()[1].efficiency), [50, 100]);

    let (after, before) = able("S|S", "free_moves");
    let moved = [before, after].map(|mut vault| {
        (
            pay(&mut vault, Command::Move { from: at(0), to: at(2) }),
            vault.rooms().all()[0].is_down(0),
        )
    });
    assert_eq!(moved, [(24, true), (0, false)]);

    let (mut vault, _) = able("|G", "safe_rush");
    assign(&mut vault, 0, 1);
    let risks = [(); 2].map(|()| {
        let risk = vault.production().rush_risk(&vault.rooms().all()[0]).total.whole();
        vault.apply(Command::Rush { cell: at(1) }).unwrap();
        risk
    });
    assert_eq!(risks, [0, 50]);

    let (mut vault, _) = able("|FF", "drilling");
    let drill = json!({"type": "drill", "cell": at(2), "deposit": "spring"});
    order(&mut vault, drill.clone()).unwrap();
    assert_eq!((vault.rooms().all()[0].efficiency, stock(&vault, ORE)), (140, 1800));
    assert_eq!(order(&mut vault, drill), Err(Refusal::AlreadyThere));

    let (after, before) = able("|G", "self_service");
    let price = [before, after].map(|mut vault| {
        assign(&mut vault, 0, 1);
        vault.advance(2 * DAY);
        pay(&mut vault, Command::Service { cell: Some(at(1)) })
    });
    assert_eq!(price, [5, 3]);
}

#[test]
fn discoveries_change_the_rules_of_life() {
    let (after, before) = able("|Q", "home_care");
    let illness = [before, after].map(|vault| {
        let mut vault =
            edited(&vault, &[("/dwellers/0/illness", json!(30)), ("/dwellers/0/ends", json!(0))])
                .unwrap();
        vault.advance(5 * HOUR);
        vault.dwellers()[0].illness.whole()
    });
    assert!(illness[0] == 25 && illness[1] <= 17, "{illness:?}");

    let (vault, _) = able("|Q", "revival");
    let dying = [("/dwellers/0/health", json!(2)), ("/dwellers/0/illness", json!(30))];
    let mut vault = edited(&vault, &dying).unwrap();
    vault.advance(HOUR);
    assert_eq!((vault.dwellers()[0].health, stock(&vault, PILLS)), (Amount::of(40), 2));
    vault.advance(DAY);
    assert_eq!(vault.dwellers().len(), 1);

    let (mut vault, _) = able("|Q", "remote_trade");
    order(&mut vault, json!({"type": "trade", "faction": "west", "deal": 0})).unwrap();
}

#[test]
fn a_workshop_makes_what_was_paid_for_and_a_cancelled_order_is_refunded() {
    let craft = |item| json!({"type": "craft", "item": item});
    assert_eq!(order(&mut town("|W", 1), craft("spade")), Err(Refusal::NoWorkshop));
    let mut vault = town_with("|GQ", 2, &[("/kinds/G/crafting", json!(12))]);
    (0..2).for_each(|index| assign(&mut vault, index, 1));
    assert_eq!(order(&mut vault, craft("book")), Err(Refusal::Undiscovered));
    (0..2).for_each(|_| drop(order(&mut vault, craft("spade")).unwrap()));
    assert_eq!(order(&mut vault, craft("coat")), Err(Refusal::QueueFull));
    vault.advance(5 * HOUR);
    order(&mut vault, json!({"type": "cancel", "place": 0})).unwrap();
    assert_eq!((*vault.workshop().spare()["spade"], stock(&vault, ORE)), (1, 1970));
}

#[test]
fn one_button_gives_each_tool_to_whoever_works_with_it() {
    let mut vault = outpost("|FGQQ", 3, &[]);
    assign(&mut vault, 1, 1);
    assign(&mut vault, 2, 2);
    let edits = [
        ("/dwellers/0/gear", json!(["spade"])),
        ("/dwellers/1/gear", json!(["book"])),
        ("/dwellers/2/skills/hands", json!(9)),
        ("/campaign/workshop/spare", json!({"coat": 1})),
    ];
    let mut vault = edited(&vault, &edits).unwrap();
    let (food, all) = (vault.production().net_rate(FOOD), json!({"type": "equip_all"}));
    order(&mut vault, all.clone()).unwrap();
    assert_eq!(gear(&vault), ["", "spade", "book coat"]);
    assert!(vault.production().net_rate(FOOD) > food && vault.workshop().spare().is_empty());
    assert_eq!(order(&mut vault, all), Ok(vec![Event::Equipped { changed: 0 }]));
}

#[test]
fn an_item_that_is_replaced_or_outlives_its_owner_goes_back_to_the_store() {
    let edits =
        [("/dwellers/0/gear", json!(["spade"])), ("/campaign/workshop/spare", json!({"book": 1}))];
    let mut vault = edited(&town("|Q", 2), &edits).unwrap();
    let book = |index| json!({"type": "equip", "dweller": index, "item": "book"});
    order(&mut vault, book(1)).unwrap();
    assert_eq!(order(&mut vault, book(2)), Err(Refusal::NoSpare));
    let dying = [("/dwellers/0/health", json!(1)), ("/dwellers/0/illness", json!(30))];
    let mut vault = edited(&vault, &dying).unwrap();
    vault.advance(HOUR);
    assert_eq!(json!(vault.workshop().spare()), json!({"book": 1, "spade": 1}));
    let twice = edited(&vault, &[("/dwellers/0/gear", json!(["spade", "book"]))]);
    assert_eq!(twice.unwrap_err(), "dwellers.0.gear: two items take one slot");
}
