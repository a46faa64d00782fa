use gworld_vault::data::IncidentId;

use crate::support::*;

fn cells(vault: &Vault) -> Vec<(i32, i32)> {
    vault.incidents().affected().iter().map(|one| (one.cell.column, one.cell.floor)).collect()
}

fn after_hours(vault: &mut Vault, hours: u32) -> Vec<(i32, i32)> {
    vault.advance(hours * HOUR);
    cells(vault)
}

fn verdict(vault: &mut Vault) -> Verdict {
    let end =
        |event| if let Event::IncidentEnded { verdict, .. } = event { Some(verdict) } else { None };
    (0..DAY).find_map(|_| vault.advance(1).into_iter().find_map(end)).unwrap()
}

fn risk(vault: &Vault, kind: &str) -> Vec<(Why, i64)> {
    terms(&vault.incidents().explain_risk(&IncidentId::new(kind)))
}

#[test]
fn fire_climbs_and_water_falls() {
    let vault = outpost("|S# |GS |S#", 1, &[]);
    let (mut fire, mut flood) = (struck(&vault, "fire"), struck(&vault, "flood"));
    assert_eq!(after_hours(&mut fire, 2), [(1, 1), (1, 0)]);
    assert_eq!(after_hours(&mut fire, 2), [(1, 1), (1, 0), (2, 1)]);
    assert_eq!(after_hours(&mut flood, 2), [(1, 1), (1, 2)]);
    assert_eq!(after_hours(&mut flood, 4), [(1, 1), (1, 2), (2, 1)]);
}

#[test]
fn rats_take_the_nearest_food_and_a_fault_the_most_worn_machine() {
    let rats =
        struck(&outpost("|GSF |SSS |SSF", 1, &[("/kinds/F/risks", json!({"rats": 1}))]), "rats");
    let from = |column, floor| {
        let cell = json!({"column": column, "floor": floor});
        edited(&rats, &[("/campaign/dangers/incident/struck", json!([cell]))]).unwrap()
    };
    assert_eq!(from(1, 0).incidents().next_room(at(1)), Some(at(3)));
    assert_eq!(from(3, 2).incidents().next_room(Cell::new(3, 2)), Some(at(3)));

    let fault = struck(&outpost("|G |G |G", 1, &[]), "fault");
    let others = fault.grid().rooms().filter(|room| fault.incidents().affected_at(room).is_none());
    for room in others {
        let worn = edited(&fault, &[("/campaign/dangers/wear", json!([[room.id, 50]]))]).unwrap();
        assert_eq!(
            worn.incidents().next_room(fault.incidents().affected()[0].cell),
            Some(room.cell)
        );
    }
}

#[test]
fn a_fever_infects_the_room_and_follows_the_sick_home() {
    let mut vault = outpost("|GSQ", 2, &[("/kinds/Q/risks", json!({}))]);
    assign(&mut vault, 0, 1);
    let mut vault = struck(&vault, "fever");
    let cured = edited(&vault, &[("/dwellers/0/illness", json!(0))]).unwrap();
    assert_eq!(cured.incidents().next_room(at(1)), None);
    while !vault.dwellers()[0].is_ill() && vault.incidents().current().is_some() {
        vault.advance(10);
    }
    assert_eq!(
        (vault.incidents().next_room(at(1)), vault.dwellers()[1].is_ill()),
        (Some(at(3)), false)
    );
}

#[test]
fn fighters_run_to_a_fire_put_it_out_and_go_back_to_work() {
    let mut vault = outpost("|WQQSG", 2, &[("/incidents/kinds/fire/fighters", json!(2))]);
    assign(&mut vault, 0, 1);
    let mut vault = struck(&vault, "fire");
    assert!(vault.dwellers().iter().all(|one| one.activity == Activity::Fight));
    vault.advance(25);
    assert_eq!(
        vault.people().position(&vault.dwellers()[0], 0).cell(),
        at(5),
        "four cells at a run"
    );
    assert_eq!(vault.apply(demolish(5, 0)), Err(Refusal::Stricken));
    assert_eq!(verdict(&mut vault), Verdict::Beaten);
    assert!(
        vault.tick() < 3 * i64::from(HOUR)
            && vault.rooms().at(at(5)).unwrap().is_down(vault.tick())
    );
    vault.advance(HOUR);
    let worker = &vault.dwellers()[0];
    assert_eq!(
        (worker.activity, vault.people().position(worker, 0).cell()),
        (Activity::Work, at(1))
    );
}

#[test]
fn an_unfought_fire_stops_the_room_burns_stock_and_is_followed_by_a_longer_respite() {
    let mut vault = outpost("|G", 1, &[]);
    assign(&mut vault, 0, 1);
    let mut vault = struck(&vault, "fire");
    let (power, ore) = (stock(&vault, POWER), stock(&vault, ORE));
    assert_eq!(verdict(&mut vault), Verdict::Endured);
    assert_eq!((stock(&vault, POWER), ore - stock(&vault, ORE)), (power, 154));
    assert_eq!(vault.world().hours_until(vault.incidents().quiet_until()), 40.0);
    let What::Incident { losses, .. } = &vault.journal().entries()[0].what else { panic!() };
    assert_eq!(*losses["ore"], 155);
}

#[test]
fn the_hurt_retreat_and_only_a_blow_beyond_that_margin_kills() {
    let brawl = |blow: i64| {
        let fire = [("fighters", 1), ("blows", 10), ("blow", blow), ("strength", 10_000)];
        let keys = fire.map(|(key, _)| format!("/incidents/kinds/fire/{key}"));
        let edits: Vec<_> =
            keys.iter().zip(fire).map(|(key, (_, value))| (&**key, json!(value))).collect();
        let mut vault = struck(&outpost("|GQ", 2, &edits), "fire");
        verdict(&mut vault);
        vault
    };
    let bruised = brawl(25);
    assert!(bruised.dwellers().iter().all(|one| (1..50).contains(&one.health.whole())));
    assert_eq!(bruised.dwellers().len(), 2);
    let mut mauled =
        struck(&edited(&bruised, &[("/campaign/difficulty", json!("harsh"))]).unwrap(), "fire");
    let first = ids(&mauled)[0];
    mauled = edited(&mauled, &[("/dwellers/0/health", json!(35))]).unwrap();
    order(&mut mauled, json!({"type": "send", "cell": at(1), "dweller": first})).unwrap();
    mauled.advance(2 * HOUR);
    assert_eq!(mauled.history().deaths()[0].incident, Some(IncidentId::new("fire")));
    assert!(mauled.world().hours_until(mauled.incidents().quiet_until()) > 80.0);
}

#[test]
fn raiders_are_seen_coming_break_a_weak_door_and_march_down() {
    let mut vault = struck(&outpost("|S |Q |S", 1, &[]), "raid");
    let food = stock(&vault, FOOD);
    assert_eq!(after_hours(&mut vault, 2), [(0, -1)]);
    assert!(food - stock(&vault, FOOD) <= 1);
    assert!(vault.advance(HOUR + 10).contains(&Event::DoorBroke));
    assert_eq!((cells(&vault), after_hours(&mut vault, 2)), (vec![(1, 0)], vec![(1, 1)]));
    assert_eq!(verdict(&mut vault), Verdict::Endured);
    assert!(stock(&vault, FOOD) < food * 6 / 10);
}

#[test]
fn a_strong_door_or_a_guard_keeps_raiders_out() {
    let start = outpost("|RQ", 1, &[("/incidents/kinds/raid/risk", json!(10))]);
    let (mut armoured, mut guarded) = (start.clone(), start.clone());
    order(&mut armoured, json!({"type": "reinforce"})).unwrap();
    assert_eq!(order(&mut armoured, json!({"type": "reinforce"})), Err(Refusal::TopLevel));
    assign(&mut guarded, 0, 1);
    assert_eq!(risk(&guarded, "raid"), [(Why::Base, 10), (Why::Deterrence, -1)]);
    for vault in [armoured, guarded] {
        let mut vault = struck(&vault, "raid");
        assert_eq!(verdict(&mut vault), Verdict::Beaten);
        let what = &vault.journal().entries()[0].what;
        assert!(matches!(what, What::Incident { rooms, .. } if **rooms == 0), "{what:?}");
    }
}

#[test]
fn each_cause_shows_in_its_risk_and_can_be_lowered() {
    let keys =
        ["fire", "fault", "rats", "fever", "raid"].map(|id| format!("/incidents/kinds/{id}/risk"));
    let edits: Vec<_> = keys.iter().map(|key| (&**key, json!(10))).collect();
    let calm = outpost("|GQ## |G###", 2, &edits);
    let room = calm.grid().room_at(at(1)).unwrap().id;
    let edits = [
        ("/strain", json!(50)),
        ("/campaign/dangers/wear", json!([[room, 80]])),
        ("/campaign/trade/standing", json!({"west": -100})),
    ];
    let mut vault = edited(&calm, &edits).unwrap();
    assert_eq!(risk(&vault, "fire"), [(Why::Base, 10), (Why::Strain, 5), (Why::Neighbour, 5)]);
    assert_eq!(risk(&vault, "fault")[1..], [(Why::Worn, 4)]);
    assert_eq!(risk(&vault, "rats")[1..], [(Why::Unstored, 5)]);
    assert_eq!(risk(&vault, "fever")[1..], [(Why::Crowding, 3)]);
    assert_eq!(risk(&vault, "raid")[1..], [(Why::Enmity, 10)]);

    assert_eq!(pay(&mut vault, Command::Service { cell: None }), 8);
    vault.apply(build("Q", 3, 0)).unwrap();
    vault.apply(build("S", 4, 0)).unwrap();
    assert_eq!((risk(&vault, "fault").len(), risk(&vault, "fever").len()), (1, 1));
    assert_eq!(risk(&vault, "rats")[1..], [(Why::Unstored, 4)]);
}

#[test]
fn wealth_and_difficulty_raise_the_pressure_and_a_respite_stops_the_meters() {
    let edits = [
        ("/incidents/pressure/wealth_per_point", json!(100)),
        ("/incidents/kinds/fire/risk", json!(20)),
    ];
    let vault = outpost("|G", 1, &edits);
    assert_eq!(terms(&vault.incidents().explain_pressure()), [(Why::Base, 100), (Why::Wealth, 20)]);
    let harsh = edited(&vault, &[("/campaign/difficulty", json!("harsh"))]).unwrap();
    assert_eq!(struck(&harsh, "fire").incidents().current().unwrap().0.force, Amount::of(240));

    let edits = [
        ("/campaign/dangers/meters", json!({"fire": 98})),
        ("/campaign/dangers/quiet_until", json!(DAY)),
    ];
    let mut vault = edited(&vault, &edits).unwrap();
    assert_eq!((after_hours(&mut vault, 25), after_hours(&mut vault, 1)), (vec![], vec![(1, 0)]));
}

#[test]
fn a_sealed_fire_chokes_and_sprinklers_need_nobody() {
    let seal = json!({"type": "seal", "cell": at(1), "on": true});
    let mut vault =
        struck(&outpost("|GS", 1, &[("/discoveries/first/gives", json!(["sealing"]))]), "fire");
    assert_eq!(order(&mut vault, seal.clone()), Err(Refusal::Undiscovered));
    let mut vault = knowing(&vault, "first");
    order(&mut vault, seal).unwrap();
    assert_eq!(order(&mut vault, json!({"type": "send", "cell": at(1)})), Err(Refusal::Sealed));
    assert_eq!((after_hours(&mut vault, 2), stock(&vault, ORE)), (vec![], 1998));

    let means = json!({"fire": {"strength": 100, "uses": {"power": 10}}});
    let vault = knowing(&outpost("|GS", 1, &[("/discoveries/first/suppresses", means)]), "first");
    let mut vault = struck(&vault, "fire");
    assert_eq!((after_hours(&mut vault, 1), stock(&vault, POWER)), (vec![], 490));
}

#[test]
fn a_raid_can_be_bought_off_only_before_it_comes() {
    let vault =
        knowing(&outpost("|Q", 1, &[("/discoveries/first/gives", json!(["parley"]))]), "first");
    let (mut early, mut late) = (struck(&vault, "raid"), struck(&vault, "raid"));
    assert_eq!((pay(&mut early, Command::PayOff), cells(&early)), (50, vec![]));
    late.advance(2 * HOUR);
    assert_eq!(order(&mut late, json!({"type": "pay_off"})), Err(Refusal::TooLate));
}

#[test]
fn a_save_in_the_middle_of_a_fire_goes_on_alike() {
    let edits = [
        ("/incidents/kinds/fire/fighters", json!(1)),
        ("/incidents/kinds/fire/strength", json!(400)),
    ];
    let mut vault = struck(&outpost("|SQ |GS", 2, &edits), "fire");
    while vault.incidents().current().is_some() {
        let mut loaded = edited(&vault, &[]).unwrap();
        assert_eq!(loaded.advance(7), vault.advance(7));
        assert_eq!(loaded, vault);
    }
    let vault = struck(&vault, "fire");
    let flaw = edited(&vault, &[("/campaign/dangers/incident/kind", json!("comet"))]).unwrap_err();
    assert!(flaw.starts_with("campaign.dangers.incident.kind: unknown incident `comet`"), "{flaw}");
}

#[test]
fn what_fights_unmanned_leaves_the_reserve_alone() {
    let means = json!({"fire": {"strength": 1, "uses": {"food": 100}}});
    let vault = knowing(&outpost("|G", 1, &[("/discoveries/first/suppresses", means)]), "first");
    let mut vault = struck(&vault, "fire");
    vault.advance(7 * HOUR);
    assert!((300..350).contains(&stock(&vault, FOOD)), "{}", stock(&vault, FOOD));
}
