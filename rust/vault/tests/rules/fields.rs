use gworld_vault::data::IncidentId;

use crate::support::*;

fn row(fields: &Fields, floor: i32, columns: i32) -> Vec<i64> {
    (0..columns).map(|column| fields.all()[0].at(Cell::new(column, floor))).collect()
}

fn now(vault: &Vault, floor: i32) -> Vec<i64> {
    row(vault.rooms().fields(), floor, vault.grid().layout().columns)
}

#[test]
fn a_heater_warms_through_walls_and_floors_for_as_long_as_it_has_power() {
    let mut vault = wintering("|WS# |S##", 1, &[]);
    assert_eq!((now(&vault, 0), now(&vault, 1)), (vec![30, 50, 30, 20], vec![24, 28, 24, 22]));
    vault = edited(&vault, &[("/stocks/power", json!(0))]).unwrap();
    vault.advance(10);
    assert_eq!(now(&vault, 0), [10; 4]);
    assert_eq!(row(&vault.worst_fields(0), 0, 4), [30, 50, 30, 20]);
}

#[test]
fn the_shaft_carries_a_field_further_than_the_floors_do() {
    let at_depth = |shaft| {
        let vault = wintering("|W |# |#", 1, &[("/fields/warmth/spread/shaft", json!(shaft))]);
        now(&vault, 2)[1]
    };
    assert_eq!([at_depth(0), at_depth(100)], [22, 40]);
}

#[test]
fn a_heater_that_is_being_moved_gives_nothing_until_it_is_back() {
    let mut vault = wintering("|W#", 1, &[]);
    vault.advance(3);
    vault.apply(Command::Move { from: at(1), to: at(2) }).unwrap();
    vault.advance(3 * HOUR);
    assert_eq!(now(&vault, 0)[2], 10);
    vault.advance(10);
    assert_eq!(now(&vault, 0)[2], 50);
}

#[test]
fn the_weather_comes_down_and_insulation_halves_it_and_stays_in_the_walls() {
    let mut vault = wintering("|SQ |Q#", 1, &[("/rules/building/insulation", json!(7))]);
    until_day(&mut vault, 5);
    assert_eq!((now(&vault, 0), now(&vault, 1)), (vec![-30; 3], vec![0; 3]));
    assert_eq!(pay(&mut vault, Command::Insulate { cell: at(1) }), 7);
    assert_eq!(vault.check(&Command::Insulate { cell: at(1) }), Err(Refusal::Insulated));
    vault.apply(Command::Undo).unwrap();
    assert_eq!(now(&vault, 0), [-30; 3]);
    vault.apply(Command::Redo).unwrap();
    vault.apply(demolish(1, 0)).unwrap();
    assert_eq!(now(&edited(&vault, &[]).unwrap(), 0), [-30, -10, -30]);
    let plain = outpost("|S", 1, &[]);
    assert_eq!(plain.check(&Command::Insulate { cell: at(1) }), Err(Refusal::NoCold));
}

#[test]
fn the_worst_day_is_the_coldest_that_is_in_sight() {
    let mut vault = wintering("|F", 1, &[]);
    assert_eq!(row(&vault.worst_fields(9), 0, 1), [10]);
    until_day(&mut vault, 3);
    assert_eq!([1, 2].map(|days| row(&vault.worst_fields(days), 0, 1)[0]), [10, -30]);
    let warning =
        alerts(&vault).into_iter().find(|one| one.kind == AlertKind::ExposureAhead).unwrap();
    assert_eq!((warning.hours, warning.cells), (48, vec![at(1)]));
}

#[test]
fn cold_slows_a_room_without_shrinking_its_store_and_raises_its_risk() {
    let cause = json!({"fields": {"warmth": {"band": [0, 100], "per_unit": 10}}});
    let edits = [
        ("/kinds/F/stores", json!({"food": 100})),
        ("/incidents/kinds/rats/causes", cause),
        ("/incidents/kinds/rats/risk", json!(1)),
    ];
    let mut vault = wintering("|F |Q", 1, &edits);
    until_day(&mut vault, 5);
    let farm = vault.rooms().at(at(1)).unwrap();
    assert_eq!(
        terms(&vault.rooms().explain_efficiency(&farm.room)),
        [(Why::Base, 100), (Why::Named, -60)]
    );
    assert_eq!((farm.efficiency, vault.stores()[FOOD].limit.whole()), (40, 1100));
    assert_eq!(vault.incidents().explain_risk(&IncidentId::new("rats")).total.whole(), 4);
}

#[test]
fn cold_is_felt_half_at_home_and_half_at_work_and_is_named_when_it_kills() {
    let mut vault = wintering("|G |Q", 1, &[]);
    until_day(&mut vault, 5);
    assign(&mut vault, 0, 1);
    let health = |vault: &Vault| vault.people().explain_health(&vault.dwellers()[0]).total.whole();
    assert_eq!(health(&vault), -60);
    assert!(terms(&vault.people().explain_mood(&vault.dwellers()[0])).contains(&(Why::Named, -15)));
    assert!(alerts(&vault).iter().any(|one| one.kind == AlertKind::Exposed && one.is_urgent));
    until_day(&mut vault, 7);
    let death = &vault.history().deaths()[0];
    assert_eq!((death.field.as_ref().unwrap().as_str(), death.is_too_high), ("warmth", false));
}

#[test]
fn a_death_from_heat_is_not_put_down_to_cold() {
    let mut vault = wintering("|GQ", 1, &[("/fields/warmth/rock", json!([90]))]);
    until_day(&mut vault, 3);
    let death = &vault.history().deaths()[0];
    assert_eq!((death.field.as_ref().unwrap().as_str(), death.is_too_high), ("warmth", true));
}

#[test]
fn sleepers_leave_a_cold_bed_and_staffing_sends_nobody_into_a_deadly_room_for_nothing() {
    let mut vault = wintering("|QR |##", 1, &[("/kinds/R/work/worth", json!(100))]);
    vault.apply(build("Q", 1, 1)).unwrap();
    vault.apply(Command::Staff).unwrap();
    assert_eq!(jobs(&vault), "R");
    until_day(&mut vault, 5);
    vault.apply(Command::Staff).unwrap();
    let home = vault.grid().room(vault.dwellers()[0].home.unwrap()).unwrap();
    assert_eq!((home.cell.floor, jobs(&vault).as_str()), (1, "-"));
}

#[test]
fn a_field_that_has_just_arrived_is_shown_and_does_no_harm() {
    let edits = [("/acts/first/grace_days", json!(2)), ("/fields/warmth/rock", json!([-20]))];
    let mut vault = wintering("|F", 1, &edits);
    let efficiency = |vault: &Vault| vault.rooms().all()[0].efficiency;
    assert_eq!((now(&vault, 0)[1], efficiency(&vault)), (-20, 100));
    until_day(&mut vault, 3);
    assert_eq!(efficiency(&vault), 60);
}

#[test]
fn every_preview_is_what_the_command_then_does_and_every_tooltip_adds_up() {
    let edits = [
        ("/fields/warmth/door", json!(30)),
        ("/fields/warmth/spread/shaft", json!(70)),
        ("/rules/building/move_hours", json!(0)),
    ];
    let mut vault = wintering("#F|WF #W|QQ ##|S# ##|F#", 1, &edits);
    until_day(&mut vault, 5);
    let cells: Vec<_> = vault.grid().layout().cells().collect();
    let mut tried = 0;
    for &cell in &cells {
        let own = [
            build("W", cell.column, cell.floor),
            Command::Upgrade { cell },
            Command::Insulate { cell },
            Command::Demolish { cell },
        ];
        for command in
            own.into_iter().chain(cells.iter().map(|&to| Command::Move { from: cell, to }))
        {
            let mut after = vault.clone();
            if after.apply(command.clone()).is_ok() {
                let trial = vault.rooms().try_out(&command, vault.rooms().fields()).unwrap();
                assert_eq!(trial.fields, *after.rooms().fields(), "{command:?}");
                for one in trial.rooms() {
                    assert_eq!(
                        one.efficiency,
                        after.rooms().get(one.room.id).unwrap().efficiency,
                        "{command:?}"
                    );
                }
                assert_eq!(trial.rooms().count(), after.rooms().all().len());
                tried += 1;
            }
        }
        let map = &vault.rooms().fields().all()[0];
        assert_eq!(
            (vault.rooms().explain_field(map, cell).total.to_f64() + 0.5).floor() as i64,
            map.at(cell)
        );
    }
    assert!(tried > 80, "{tried}");
}
