//! Orders that are taken back leave the player no better off than giving none.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::properties::works;
use crate::support::*;

/// An order that can be reversed.
#[derive(Debug, Clone)]
enum Whim {
    Construction(Command),
    Assign(usize, Cell),
    Swap(usize, usize),
    Decree,
    Rank(usize),
    Craft,
    Equip(usize),
}

fn whims() -> impl Strategy<Value = Vec<Whim>> {
    let (dweller, cell) =
        (|| 0..7_usize, (0..7, 0..3).prop_map(|(column, floor)| Cell::new(column, floor)));
    let is_works = |command: &Command| !matches!(command, Command::Undo | Command::Redo);
    let whim = prop_oneof![
        12 => works().prop_filter("is no works", is_works).prop_map(Whim::Construction),
        3 => (dweller(), cell).prop_map(|(dweller, cell)| Whim::Assign(dweller, cell)),
        1 => (dweller(), dweller()).prop_map(|(one, other)| Whim::Swap(one, other)),
        1 => Just(Whim::Decree),
        1 => (0..11_usize).prop_map(Whim::Rank),
        1 => Just(Whim::Craft),
        1 => dweller().prop_map(Whim::Equip),
    ];
    prop::collection::vec(whim, 1..10)
}

fn campaign(order: Value) -> Command {
    serde_json::from_value(order).unwrap()
}

/// The command, and the one that reverses it.
fn there_and_back(vault: &Vault, whim: &Whim) -> [Command; 2] {
    let id = |index: usize| vault.dwellers()[index].id;
    match *whim {
        Whim::Construction(ref command) => [command.clone(), Command::Undo],
        Whim::Assign(index, cell) => {
            [vault.grid().room_at(cell).map(|room| room.id), vault.dwellers()[index].job]
                .map(|room| Command::Assign { dweller: id(index), room })
        }
        Whim::Swap(one, other) => {
            [(); 2].map(|()| Command::Swap { dweller: id(one), other: id(other) })
        }
        Whim::Decree => {
            let is_on = !vault.research().decrees().is_empty();
            [!is_on, is_on]
                .map(|on| campaign(json!({"type": "decree", "discovery": "first", "on": on})))
        }
        Whim::Rank(rank) => {
            let old = vault
                .production()
                .power_order()
                .iter()
                .position(|kind| kind.as_str() == "W")
                .unwrap();
            [rank, old].map(|rank| Command::RankPower { kind: KindId::new("W"), rank })
        }
        Whim::Craft => {
            let place = vault.workshop().queue().len();
            [json!({"type": "craft", "item": "spade"}), json!({"type": "cancel", "place": place})]
                .map(campaign)
        }
        Whim::Equip(index) => ["equip", "unequip"]
            .map(|order| campaign(json!({"type": order, "dweller": id(index), "item": "spade"}))),
    }
}

/// A vault in which everything accrues and nothing is left to chance, at that tick.
fn busy(tick: u32) -> Vault {
    let edits = [
        ("/rules/mood/drift", json!(96)),
        ("/rules/growth/practice", json!(1)),
        ("/rules/routine/stagger", json!(3)),
        ("/kinds/W/research", json!(12)),
        ("/kinds/W/crafting", json!(12)),
        ("/items/spade/work", json!(1000)),
        ("/incidents/kinds/fire/risk", json!(5)),
        ("/incidents/kinds/fault/risk", json!(5)),
        ("/discoveries/first/decree", json!({"usage": {"food": -25}, "mood": -14})),
    ];
    let mut vault = knowing(&outpost("CQQ|FFT #GG|QWS ###|###", 7, &edits), "first");
    vault = edited(
        &vault,
        &[("/campaign/workshop", json!({"queue": ["spade"], "spare": {"spade": 1}}))],
    )
    .unwrap();
    for (index, (column, floor)) in
        [(4, 0), (4, 0), (1, 1), (1, 1), (5, 1), (6, 0)].into_iter().enumerate()
    {
        let room = vault.grid().room_at(Cell::new(column, floor)).map(|room| room.id);
        vault.apply(Command::Assign { dweller: ids(&vault)[index], room }).unwrap();
    }
    vault.advance(tick);
    vault
}

/// Each thing that a player wants more of, by name.
fn fortunes(vault: &Vault) -> Vec<(String, Amount)> {
    let total = |of: fn(&Dweller) -> Amount| vault.dwellers().iter().map(of).sum::<Amount>();
    let worn = |state: &RoomState| vault.rooms().wear(state.room.id) * i64::from(state.room.width);
    let figures = [
        ("research", vault.research().points()),
        ("crafting", vault.workshop().work()),
        ("upkeep", -vault.rooms().all().iter().map(worn).sum::<Amount>()),
        (
            "safety",
            -vault
                .catalogue()
                .incidents
                .kinds
                .keys()
                .map(|id| vault.incidents().meter(id))
                .sum::<Amount>(),
        ),
        ("mood", total(|one| one.mood)),
        ("rest", total(|one| -one.fatigue)),
        ("experience", total(|one| one.experience)),
        ("skills", total(|one| one.skills.values().copied().sum())),
    ];
    let stocks =
        vault.catalogue().resources.keys().map(|id| (id.to_string(), vault.stores().stock(id)));
    stocks.chain(figures.map(|(name, figure)| (name.into(), figure))).collect()
}

/// What `vault` has more of than `control`, and how much more.
fn gains(vault: &Vault, control: &Vault) -> Vec<(String, Amount)> {
    let gain =
        |((name, own), (_, other)): ((String, Amount), (String, Amount))| (name, own - other);
    fortunes(vault)
        .into_iter()
        .zip(fortunes(control))
        .map(gain)
        .filter(|gain| gain.1.is_positive())
        .collect()
}

/// Gives the orders, lets the ticks pass, and reverses them. `None` if one can no longer be reversed.
fn indulge(start: &Vault, whims: &[Whim], ticks: u32) -> Option<Vault> {
    let (mut vault, mut ways_back) = (start.clone(), Vec::new());
    for whim in whims {
        let [there, back] = there_and_back(&vault, whim);
        ways_back.extend(vault.apply(there).ok().map(|_| back));
    }
    vault.advance(ticks);
    ways_back.into_iter().rev().try_for_each(|back| vault.apply(back).map(drop)).ok()?;
    Some(vault)
}

/// Mostly about the turn of an hour.
fn ticks() -> impl Strategy<Value = u32> {
    prop_oneof![1..DAY * 2, (1..48_u32, 0..4_u32).prop_map(|(hour, early)| hour * HOUR - early)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_paused_burst_gains_nothing_then_or_later(tick in ticks(), whims in whims()) {
        let mut control = busy(tick);
        let vault = indulge(&control, &whims, 0);
        prop_assume!(vault.is_some());
        let mut vault = vault.unwrap();
        for ticks in [0, 1, HOUR, DAY] {
            vault.advance(ticks);
            control.advance(ticks);
            prop_assert_eq!(gains(&vault, &control), []);
        }
    }

    /// What was in force for the second that passed has had its second's effect, and no more.
    #[test]
    fn a_burst_that_spans_a_tick_gains_no_more_than_one_second_can(tick in ticks(), whims in whims()) {
        let mut control = busy(tick);
        let vault = indulge(&control, &whims, 1);
        prop_assume!(vault.is_some());
        control.advance(1);
        let is_same_second = control.tick() % 10 != 0;
        // No figure can move by 1 in a second here, and most would by more in an hour.
        let most = Amount::of((!is_same_second).into());
        for (name, gain) in gains(&vault.unwrap(), &control) {
            prop_assert!(gain <= most, "{} gained {}", name, gain);
        }
    }
}

fn worn_generator() -> Vault {
    let mut vault = outpost("|GGGSQ", 1, &[]);
    assign(&mut vault, 0, 1);
    vault.advance(6 * HOUR - 1);
    vault
}

#[test]
fn an_undo_across_the_hour_brings_a_machine_s_wear_back() {
    let start = worn_generator();
    let id = start.rooms().all()[0].room.id;
    let mut vault = start.clone();
    (1..=3).for_each(|column| drop(vault.apply(demolish(column, 0)).unwrap()));
    vault.advance(1);
    (1..=3).for_each(|_| drop(vault.apply(Command::Undo).unwrap()));
    assert!(start.rooms().wear(id) > Amount::of(5));
    assert_eq!((vault.rooms().wear(id), jobs(&vault)), (start.rooms().wear(id), "G".into()));
}

#[test]
fn splitting_or_merging_a_machine_does_not_clean_it() {
    let mut vault = worn_generator();
    let wear =
        |vault: &Vault, column| vault.rooms().wear(vault.rooms().at(at(column)).unwrap().room.id);
    let before = wear(&vault, 1);
    vault.apply(demolish(2, 0)).unwrap();
    assert_eq!([wear(&vault, 1), wear(&vault, 3)], [before; 2]);
    order(&mut vault, json!({"type": "service", "cell": at(1)})).unwrap();
    vault.apply(Command::Move { from: at(3), to: at(2) }).unwrap();
    assert_eq!((picture(&vault), wear(&vault, 1)), ("|[GG].[S][Q]".into(), before));
}

#[test]
fn an_undo_ends_with_whatever_the_room_earns_or_makes_possible() {
    let objective = json!({"name": text("a"), "of": "cells.M", "count": 1, "reward": {}});
    let edits = [
        ("/kinds/W/crafting", json!(1)),
        ("/kinds/T/expeditions", json!(1)),
        ("/kinds/Q/neighbours/L", json!(10)),
        ("/objectives/a", objective),
        ("/rules/supply/salvage", json!({"food": 240})),
    ];
    let start = outpost("#|Q#", 2, &edits);
    let start = edited(&start, &[("/stocks/food", json!(995))]).unwrap();
    let set_out = json!({"type": "set_out", "dweller": 1, "place": "shed"});
    let set_out = serde_json::from_value(set_out).unwrap();
    let employ = Command::Staff;
    for (kind, column, command, ticks) in [
        ("T", 0, Some(set_out), 0),
        ("W", 0, Some(campaign(json!({"type": "craft", "item": "spade"}))), 0),
        ("F", 0, Some(employ), 10),
        ("S", 0, None, 70),
        ("L", 3, None, 10),
        ("M", 0, None, HOUR),
    ] {
        let mut vault = start.clone();
        vault.apply(build(kind, column, 0)).unwrap();
        vault.advance(ticks.saturating_sub(ticks.min(20)));
        assert_eq!(vault.check(&Command::Undo), Ok(()), "{kind}");
        command.into_iter().for_each(|command| drop(vault.apply(command).unwrap()));
        vault.advance(ticks.min(20));
        assert_eq!(vault.check(&Command::Undo), Err(Refusal::NothingToUndo), "{kind}");
    }
}

#[test]
fn a_room_that_has_done_nothing_can_be_undone_whatever_else_is_ordered() {
    let mut vault =
        outpost("#|QTW", 2, &[("/kinds/T/expeditions", json!(1)), ("/kinds/W/crafting", json!(1))]);
    vault.apply(build("F", 0, 0)).unwrap();
    let set_out = json!({"type": "set_out", "dweller": 1, "place": "shed"});
    vault.apply(serde_json::from_value(set_out).unwrap()).unwrap();
    order(&mut vault, json!({"type": "craft", "item": "spade"})).unwrap();
    vault.advance(HOUR);
    assert_eq!(vault.check(&Command::Undo), Ok(()));
}

#[test]
fn a_stock_over_its_limit_comes_through_undone_works_whole() {
    let vault = town_with("#F|##", 0, &[("/resources/ore/limit", json!(100))]);
    let start = edited(&vault, &[("/stocks/ore", json!(190))]).unwrap();
    let shift = Command::Move { from: at(1), to: at(3) };
    for commands in [
        vec![build("S", 3, 0)],
        vec![build("G", 3, 0), build("Q", 4, 0)],
        vec![demolish(1, 0)],
        vec![shift],
    ] {
        let mut vault = start.clone();
        commands.iter().for_each(|command| drop(vault.apply(command.clone()).unwrap()));
        commands.iter().for_each(|_| drop(vault.apply(Command::Undo).unwrap()));
        assert_eq!(vault, start);
    }
}
