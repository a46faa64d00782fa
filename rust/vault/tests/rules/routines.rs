//! Days, shifts and travel.

use crate::support::*;

#[test]
fn a_day_has_work_a_meal_leisure_and_sleep_each_in_its_room() {
    let mut vault = town("#LCF|Q###", 1);
    assign(&mut vault, 0, 3);
    let mut day = Vec::new();
    for _ in 0..DAY / 10 {
        vault.advance(10);
        let one = &vault.dwellers()[0];
        if let Position { motion: Motion::Still, .. } = vault.people().position(one, 0) {
            let room = vault.grid().room_at(vault.people().position(one, 0).cell()).unwrap();
            day.push(format!("{:?} {}", one.activity, room.kind));
        }
    }
    day.dedup();
    assert_eq!(day, ["Work F", "Eat C", "Rest L", "Sleep Q", "Work F"]);
    assert_eq!((vault.dwellers()[0].meal.whole(), vault.dwellers()[0].leisure.whole()), (6, 10));
}

#[test]
fn shifts_keep_a_trade_running_round_the_clock() {
    // One worker in each of two rooms, and far from their beds.
    let mut vault = town("###G|G### ####|#### ####|#### QLLL|####", 2);
    assign(&mut vault, 0, 3);
    assign(&mut vault, 1, 5);
    vault.advance(DAY);
    for _ in 0..DAY / 10 {
        let before = vault.stores()[POWER].made;
        vault.advance(10);
        assert_eq!((vault.stores()[POWER].made - before).to_f64(), 0.2, "{:?}", vault.date());
    }
}

#[test]
fn a_trip_is_a_walk_a_ride_in_the_shaft_and_a_walk() {
    let mut vault = town("QLLL|#### ####|#### ####|CCCF", 1);
    vault.advance(HOUR);
    let farm = vault.grid().room_at(Cell::new(8, 2)).unwrap().id;
    vault.apply(Command::Assign { dweller: ids(&vault)[0], room: Some(farm) }).unwrap();
    let mut legs = Vec::new();
    for _ in 0..2 * HOUR {
        let now = vault.people().position(&vault.dwellers()[0], 0);
        legs.extend((now.motion != Motion::Waiting).then_some(now.motion));
        assert!(now.motion != Motion::Riding || now.cell().column == 4);
        vault.advance(1);
    }
    legs.dedup();
    assert_eq!(legs, [Motion::Walking, Motion::Riding, Motion::Walking, Motion::Still]);
    assert_eq!(vault.people().position(&vault.dwellers()[0], 0).cell(), Cell::new(8, 2));
}

#[test]
fn a_worker_sleeps_in_the_free_bed_nearest_the_job() {
    let mut vault = town("###Q|#### ####|#### ####|#### ###F|Q###", 1);
    let farm = vault.grid().room_at(Cell::new(3, 3)).unwrap().id;
    vault.apply(Command::Assign { dweller: ids(&vault)[0], room: Some(farm) }).unwrap();
    assert_eq!(vault.grid().room(vault.dwellers()[0].home.unwrap()).unwrap().cell, Cell::new(5, 3));
}

#[test]
fn the_date_counts_from_the_first_hour_and_a_new_day_is_announced() {
    let mut vault = empty();
    assert!(!vault.advance(18 * HOUR - 1).contains(&Event::NewDay));
    assert_eq!(vault.date(), Date { day: 1, hour: 23, minute: 59 });
    assert!(vault.advance(1).contains(&Event::NewDay));
    assert!(!vault.is_lost());
}
