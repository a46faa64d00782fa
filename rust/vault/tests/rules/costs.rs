//! Prices, levels, moves and undoing.

use crate::support::*;

fn upgrade(column: i32) -> Command {
    Command::Upgrade { cell: at(column) }
}

fn extend(column: i32) -> Command {
    Command::Extend { kind: KindId::new("F"), cell: at(column) }
}

fn shift(from: i32, to: i32) -> Command {
    Command::Move { from: at(from), to: at(to) }
}

#[test]
fn a_price_grows_with_the_number_built_and_with_depth() {
    let mut vault = town("####|#### ####|#### ####|####", 0);
    let prices = [build("F", 3, 0), build("F", 5, 0), build("F", 3, 2), build("G", 5, 2)];
    assert_eq!(prices.map(|command| pay(&mut vault, command)), [54, 64, 80, 60]);
    assert_eq!(
        terms(&vault.quote(&build("F", 3, 1)).unwrap()),
        [(Why::Base, 50), (Why::Growth, 30), (Why::Digging, 7)]
    );
}

#[test]
fn the_economy_refuses_after_the_grid() {
    let vault = edited(&town("###F|####", 2), &[("/stocks/ore", json!(63))]).unwrap();
    assert_eq!(vault.check(&build("H", 3, 0)), Err(Refusal::Occupied));
    assert_eq!(vault.check(&build("H", 2, 0)), Err(Refusal::Locked));
    assert_eq!(vault.check(&build("F", 2, 0)), Err(Refusal::TooExpensive));
    assert_eq!(vault.check(&build("G", 2, 0)), Ok(()));
}

#[test]
fn a_kind_unlocks_with_the_population_and_stays_so() {
    let mut vault = town_with("##QQ|####", 2, &[("/scenarios/paid/visitors", json!(1))]);
    let events =
        vault.apply(Command::Hire { visitor: vault.people().visitors()[0].person.id }).unwrap();
    assert!(events.contains(&Event::Unlocked { kind: KindId::new("H") }));
    let mut vault =
        edited(&vault, &[("/dwellers/0/health", json!(0.1)), ("/dwellers/0/illness", json!(9))])
            .unwrap();
    vault.advance(HOUR);
    assert_eq!((vault.dwellers().len(), vault.check(&build("H", 5, 0))), (2, Ok(())));
}

#[test]
fn the_order_of_merging_and_upgrading_does_not_change_the_cost() {
    let b = |column| build("F", column, 0);
    for commands in [
        vec![b(3), b(2), b(1), upgrade(3), upgrade(3)],
        vec![b(3), upgrade(3), extend(2), upgrade(3), extend(1)],
        vec![b(3), upgrade(3), upgrade(3), b(2), upgrade(2), b(1), upgrade(1), upgrade(1)],
    ] {
        let mut vault = town("####|####", 0);
        let total: i64 = commands.into_iter().map(|command| pay(&mut vault, command)).sum();
        assert_eq!(
            (total, picture(&vault)),
            (50 + 60 + 70 + 3 * 4 + 3 * 150, "#[FFF]|####".into())
        );
        assert_eq!(vault.check(&upgrade(2)), Err(Refusal::TopLevel));
    }
}

#[test]
fn only_an_upgraded_room_with_width_to_spare_is_extended() {
    let mut vault = town("#FFF|F###", 0);
    assert_eq!(vault.check(&extend(6)), Err(Refusal::NothingToExtend));
    vault.apply(upgrade(3)).unwrap();
    assert_eq!(vault.check(&extend(0)), Err(Refusal::NothingToExtend));
}

#[test]
fn demolition_refunds_half_of_the_dearest_cell_and_its_level() {
    let mut vault = town("##FF|####", 0);
    vault.apply(upgrade(3)).unwrap();
    assert_eq!([3, 2].map(|column| pay(&mut vault, demolish(column, 0))), [-55, -50]);
}

#[test]
fn a_higher_tier_takes_a_rooms_place_and_keeps_its_crew() {
    let mut vault = town("##FF|G###", 3);
    assign(&mut vault, 0, 3);
    assert_eq!(vault.check(&Command::Replace { cell: at(5) }), Err(Refusal::NoHigherTier));
    assert_eq!(pay(&mut vault, Command::Replace { cell: at(2) }), 200 + 240 - 55);
    assert_eq!((picture(&vault), jobs(&vault)), ("##[HH]|[G]###".into(), "H--".into()));
}

#[test]
fn a_move_costs_materials_and_downtime_and_the_crew_follows() {
    let mut vault = town("##FF|####", 1);
    assign(&mut vault, 0, 3);
    assert_eq!(pay(&mut vault, shift(2, 5)), 22 + 2 * 4);
    assert_eq!((picture(&vault), jobs(&vault)), ("##..|[FF]##".into(), "F".into()));
    assert_eq!(vault.production().net_rate(FOOD).whole(), 24 * 88 / 100 - 12);
    vault.advance(3 * HOUR - 10);
    assert_eq!(vault.stores()[FOOD].made, Amount::of(500));
    assert!(vault.advance(10).contains(&Event::Switched { cell: at(5) }));
    assert!(vault.stores()[FOOD].made > Amount::of(500));
}

#[test]
fn a_move_needs_free_connected_cells_or_a_room_as_wide() {
    let mut vault = town("#GFF|QQ##", 0);
    for (to, refusal) in [
        (2, Refusal::SamePlace),
        (1, Refusal::Occupied),
        (3, Refusal::Shaft),
        (8, Refusal::NotConnected),
        (i32::MAX, Refusal::OutOfBounds),
    ] {
        assert_eq!(vault.check(&shift(3, to)), Err(refusal), "{to}");
    }
    vault.apply(shift(3, 5)).unwrap();
    assert_eq!(picture(&vault), "#[G][QQ]|[FF]##");
    vault.apply(shift(5, 6)).unwrap();
    assert_eq!(picture(&vault), "#[G][QQ]|.[FF]#");
}

#[test]
fn with_time_stopped_undo_and_redo_are_exact() {
    let mut vault = edited(&town("#SFF|Q###", 2), &[("/stocks/food", json!(1100))]).unwrap();
    assign(&mut vault, 0, 3);
    let figures =
        |vault: &Vault| (vault.grid().clone(), jobs(vault), stock(vault, ORE), stock(vault, FOOD));
    let mut states = vec![figures(&vault)];
    for command in
        [build("G", 6, 0), upgrade(3), demolish(1, 0), shift(2, 7), demolish(7, 0), demolish(8, 0)]
    {
        vault.apply(command).unwrap();
        states.push(figures(&vault));
    }
    assert_eq!((jobs(&vault), stock(&vault, FOOD)), ("--".into(), 1000));
    for state in states.iter().rev().skip(1) {
        vault.apply(Command::Undo).unwrap();
        assert_eq!(&figures(&vault), state);
    }
    assert_eq!(vault.check(&Command::Undo), Err(Refusal::NothingToUndo));
    for state in &states[1..] {
        vault.apply(Command::Redo).unwrap();
        assert_eq!(&figures(&vault), state);
    }
    assert_eq!(vault.check(&Command::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn once_time_has_run_an_undo_costs_wear_and_then_lapses() {
    let mut vault = town("####|####", 0);
    vault.apply(build("H", 3, 0)).unwrap_err();
    vault.apply(build("F", 3, 0)).unwrap();
    vault.advance(5 * HOUR);
    assert_eq!(pay(&mut vault.clone(), Command::Undo), -27);
    vault.advance(1);
    assert_eq!(vault.check(&Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_borrowed_room_cannot_be_handed_back_once_its_bed_is_given_or_it_is_rushed() {
    let start = town_with("####|Q###", 2, &[("/scenarios/paid/visitors", json!(1))]);
    for (rooms, verdict) in [(1, Err(Refusal::BedInUse)), (2, Ok(()))] {
        let mut vault = start.clone();
        (0..rooms).for_each(|index| drop(vault.apply(build("Q", 3 - index, 0)).unwrap()));
        vault.apply(Command::Hire { visitor: vault.people().visitors()[0].person.id }).unwrap();
        assert_eq!(vault.check(&Command::Undo), verdict);
    }

    let mut vault = start;
    vault.apply(build("F", 3, 0)).unwrap();
    assign(&mut vault, 0, 3);
    vault.apply(Command::Rush { cell: at(3) }).unwrap();
    assert_eq!(vault.check(&Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_preview_tells_what_the_works_then_do() {
    let mut vault = town("##QQ|#### ####|####", 0);
    let preview = vault.rooms().preview(&build("G", 3, 1)).unwrap();
    assert_eq!(preview.effects, [(vault.grid().room_at(at(3)).unwrap().clone(), -50)]);
    vault.apply(build("G", 3, 1)).unwrap();
    let (room, efficiency) = vault.rooms().preview(&build("Q", 1, 0)).unwrap().room.unwrap();
    assert_eq!(terms(&efficiency), [(Why::Base, 100), (Why::Width, 10), (Why::Neighbour, -50)]);
    vault.apply(build("Q", 1, 0)).unwrap();
    assert_eq!(vault.rooms().get(room.id).unwrap().efficiency, 60);
}

#[test]
fn a_redo_brings_the_crew_back() {
    let mut vault = town("####|Q###", 1);
    vault.apply(build("F", 3, 0)).unwrap();
    assign(&mut vault, 0, 3);
    let after =
        [Command::Undo, Command::Redo].map(|command| vault.apply(command).map(|_| jobs(&vault)));
    assert_eq!(after, [Ok("-".into()), Ok("F".into())]);
}

#[test]
fn a_price_above_the_limit_is_not_a_matter_of_waiting() {
    let vault = town_with("###F|####", 0, &[("/resources/ore/limit", json!(60))]);
    assert_eq!(vault.check(&build("F", 2, 0)), Err(Refusal::OverLimit));
}

#[test]
fn a_preview_counts_upkeep_beds_and_jobs() {
    let vault = town("#QQQ|F###", 0);
    let upgrade = vault.rooms().preview(&upgrade(5)).unwrap();
    assert_eq!(
        upgrade.rates.iter().map(|rate| rate.to_f64()).collect::<Vec<_>>(),
        [-2.4, 24.0, 0.0, 0.0]
    );
    assert_eq!(vault.rooms().preview(&demolish(2, 0)).unwrap().seats, [-2, 0, 0, 0]);
    assert_eq!(vault.rooms().preview(&build("F", 6, 0)).unwrap().jobs, 2);
}
