//! Whatever a player does, and however long they wait between orders.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

#[derive(Debug, Clone)]
enum Step {
    Wait(u32),
    Give(Command),
    Assign(u32, Cell),
}

pub fn works() -> impl Strategy<Value = Command> {
    let kind = || {
        prop::sample::select(
            &["F", "F", "F", "G", "Q", "Q", "W", "S", "M", "L", "C", "R", "T", "H", "?"][..],
        )
        .prop_map(KindId::new)
    };
    prop_oneof![
        8 => (kind(), cell()).prop_map(|(kind, cell)| Command::Build { kind, cell }),
        2 => (kind(), cell()).prop_map(|(kind, cell)| Command::Extend { kind, cell }),
        3 => cell().prop_map(|cell| Command::Demolish { cell }),
        2 => cell().prop_map(|cell| Command::Upgrade { cell }),
        2 => cell().prop_map(|cell| Command::Replace { cell }),
        6 => (cell(), cell()).prop_map(|(from, to)| Command::Move { from, to }),
        3 => Just(Command::Undo),
        2 => Just(Command::Redo),
    ]
}

fn cell() -> impl Strategy<Value = Cell> {
    (-1..8, 0..3).prop_map(|(column, floor)| Cell::new(column, floor))
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let id = || (0..14_u32).prop_map(DwellerId);
    let order = prop_oneof![
        10 => works(),
        1 => cell().prop_map(|cell| Command::Rush { cell }),
        1 => cell().prop_map(|cell| Command::Cheer { cell }),
        2 => id().prop_map(|visitor| Command::Hire { visitor }),
        1 => id().prop_map(|visitor| Command::TurnAway { visitor }),
        1 => (id(), id()).prop_map(|(dweller, other)| Command::Swap { dweller, other }),
        1 => (id(), any::<bool>()).prop_map(|(dweller, pinned)| Command::Pin { dweller, pinned }),
        1 => (0..20_usize).prop_map(|rank| Command::RankPower { kind: KindId::new("F"), rank }),
        1 => Just(Command::Staff),
    ];
    let step = prop_oneof![
        2 => (1..40_u32).prop_map(Step::Wait),
        1 => (1..1500_u32).prop_map(Step::Wait),
        8 => order.prop_map(Step::Give),
        2 => (0..14_u32, cell()).prop_map(|(id, cell)| Step::Assign(id, cell)),
    ];
    prop::collection::vec(step, 0..120)
}

/// A vault in which everything that can happen soon does.
fn lively(seed: u64, food: i64) -> Vault {
    let edits = [
        ("/rules/mood/drift", json!(96)),
        ("/rules/routine/stagger", json!(3)),
        ("/rules/growth/first_skills", json!([1, 9])),
        ("/rules/growth/practice", json!(1)),
        ("/rules/health/illness_chance", json!(30)),
        ("/rules/health/illness_harm", json!(90)),
        ("/rules/door/visitors", json!(3)),
        ("/rules/family/friendship_chance", json!(40)),
        ("/rules/family/birth_chance", json!(300)),
        ("/rules/family/childhood_hours", json!(12)),
        ("/scenarios/paid/stocks", json!({"power": 20, "food": food, "ore": 4900, "pills": 2})),
    ];
    let vault = town_with("#QQ|FF# ##G|QQ# ###|###", 6, &edits);
    edited(&vault, &[("/dice", json!(format!("{seed:x}{seed:x}")))]).unwrap()
}

fn command(vault: &Vault, step: &Step) -> Option<Command> {
    match step {
        Step::Wait(_) => None,
        Step::Give(command) => Some(command.clone()),
        Step::Assign(id, cell) => Some(Command::Assign {
            dweller: DwellerId(*id),
            room: vault.grid().room_at(*cell).map(|room| room.id),
        }),
    }
}

fn assert_sound_grid(vault: &Vault) {
    let grid = vault.grid();
    let layout = grid.layout();
    for cell in layout.cells() {
        let tile = grid.tile(cell).unwrap();
        assert_eq!(tile == Tile::Shaft, cell.column == layout.shaft_column);
        let mut way_to_shaft =
            cell.column.min(layout.shaft_column)..=cell.column.max(layout.shaft_column);
        let open =
            way_to_shaft.all(|column| grid.tile(Cell::new(column, cell.floor)) != Some(Tile::Rock));
        assert!(tile == Tile::Rock || open, "{cell} is cut off");
        if let Tile::Room(_) = tile {
            let room = grid.room_at(cell).unwrap();
            assert!(room.cells().any(|own| own == cell));
        }
    }
    for room in grid.rooms() {
        assert!((1..=MAX_WIDTH).contains(&room.width));
        assert!(room.cells().all(|cell| grid.tile(cell) == Some(Tile::Room(room.id))));
        if let Some(next) = grid.room_at(room.cell.shifted(room.width)) {
            assert!(
                next.kind != room.kind
                    || next.level != room.level
                    || next.width + room.width > MAX_WIDTH,
                "unmerged at {}",
                room.cell
            );
        }
    }
}

fn assert_everyone_is_in_one_place(vault: &Vault) {
    let mut everyone = ids(vault);
    everyone.extend(vault.people().visitors().iter().map(|visitor| visitor.person.id));
    let count = everyone.len();
    everyone.sort();
    everyone.dedup();
    assert_eq!(everyone.len(), count);

    for one in vault.dwellers() {
        let crews = vault
            .rooms()
            .all()
            .iter()
            .filter(|state| vault.people().crew(state).members.contains(&one.id));
        assert_eq!(crews.map(|state| state.room.id).collect::<Vec<_>>(), Vec::from_iter(one.job));
        let position = vault.people().position(one, 0);
        assert_ne!(vault.grid().tile(position.cell()), Some(Tile::Rock), "{one:?}");
        if position.depth % 100 != 0 {
            assert_eq!(vault.grid().tile(Cell::new(position.cell().column, 0)), Some(Tile::Shaft));
        }
        if position.motion == Motion::Still && vault.tick() % 10 == 0 && one.room.is_some() {
            assert_eq!(
                vault.grid().room_at(position.cell()).map(|room| room.id),
                one.room,
                "{one:?}"
            );
        }
    }
    for state in vault.rooms().all() {
        let residents = vault.dwellers().iter().filter(|one| one.home == Some(state.room.id));
        assert!(
            vault.people().crew(state).members.len() <= state.jobs
                && residents.count() <= state.gives.seats
        );
    }
}

fn assert_sound_accounts(vault: &Vault) {
    for account in vault.stores().accounts() {
        assert!(Amount::ZERO <= account.stock && account.stock <= account.limit, "{account:?}");
        assert_eq!(account.stock, account.made - account.used - account.spilled);
    }
}

/// Nobody moves faster than they walk or ride, and no second makes more than the rooms can.
fn wait_watchfully(vault: &mut Vault, ticks: u32) {
    for _ in 0..ticks {
        let before = vault.clone();
        vault.advance(1);
        for (one, was) in
            vault.dwellers().iter().filter_map(|one| Some((one, before.people().get(one.id)?)))
        {
            let (now, then) = (vault.people().position(one, 0), before.people().position(was, 0));
            assert!(
                (now.x - then.x).abs() <= 11 && (now.depth - then.depth).abs() <= 34,
                "{was:?}"
            );
        }
        let rated: Amount = vault
            .rooms()
            .all()
            .iter()
            .flat_map(|state| &state.gives.makes)
            .map(|made| made.1)
            .sum();
        let made = |vault: &Vault| {
            vault.stores().accounts().iter().map(|account| account.made).sum::<Amount>()
        };
        assert!(made(vault) - made(&before) <= rated * 4 / 240);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn resources_are_conserved_nobody_is_in_two_places_and_no_stock_leaves_its_bounds(seed: u64, food in 0..300_i64, steps in steps()) {
        let mut vault = lively(seed, food);
        for step in steps {
            let before = vault.clone();
            if let Step::Wait(ticks) = step {
                wait_watchfully(&mut vault, ticks.min(20));
                vault.advance(ticks.saturating_sub(20));
            } else if let Some(command) = command(&vault, &step) {
                let (verdict, price) = (vault.check(&command), vault.quote(&command));
                let foretold: Amount = vault.spill(&command).into_values().sum();
                let events = vault.apply(command);
                let spilled = |vault: &Vault| vault.stores().accounts().iter().map(|one| one.spilled).sum::<Amount>();
                if !events.iter().flatten().any(|event| matches!(event, Event::BrokeDown { .. })) {
                    prop_assert_eq!(spilled(&vault) - spilled(&before), foretold);
                }
                prop_assert_eq!(events.map(drop), verdict);
                let paid = |vault: &Vault| vault.stores()[ORE].used - vault.stores()[ORE].made;
                match (verdict, price) {
                    (Err(_), _) => prop_assert_eq!(&vault, &before),
                    (Ok(()), Ok(price)) => prop_assert_eq!(paid(&vault) - paid(&before), price.total),
                    (Ok(()), Err(_)) => {}
                }
            }
            assert_sound_grid(&vault);
            assert_sound_accounts(&vault);
            assert_everyone_is_in_one_place(&vault);
        }
    }

    #[test]
    fn saving_and_loading_and_cutting_time_up_change_nothing(seed: u64, food in 0..300_i64, steps in steps(), cut in 1..200_u32) {
        let (mut straight, mut broken) = (lively(seed, food), lively(seed, food));
        for step in steps {
            match (&step, command(&straight, &step)) {
                // The log of works is not saved.
                (_, Some(Command::Undo | Command::Redo)) => continue,
                (_, Some(command)) => prop_assert_eq!(straight.apply(command.clone()), broken.apply(command)),
                (&Step::Wait(ticks), _) => {
                    let pieces = (0..ticks).step_by(cut as usize).flat_map(|done| broken.advance(cut.min(ticks - done)));
                    prop_assert_eq!(pieces.collect::<Vec<_>>(), straight.advance(ticks));
                }
                _ => {}
            }
            let loaded = edited(&broken, &[]).unwrap();
            prop_assert_eq!(&loaded, &straight);
            // Nor is the memory of a pause's orders, so a game loaded amid them is tried apart.
            if let Step::Wait(_) = step {
                broken = loaded;
            } else {
                let [one, other] = [loaded, straight.clone()].map(|mut one| (one.advance(HOUR), one));
                prop_assert_eq!(one, other);
            }
        }
    }

    #[test]
    fn no_run_of_works_and_undoing_turns_a_profit(commands in prop::collection::vec(works(), 0..200)) {
        let start = town("###|### ###|### ###|###", 3);
        let mut vault = start.clone();
        for command in commands {
            if vault.apply(command).is_err() {
                continue;
            }
            let mut sold = vault.clone();
            for cell in start.grid().layout().cells() {
                sold.apply(Command::Demolish { cell }).ok();
            }
            prop_assert!(stock(&sold, ORE) <= stock(&start, ORE));
        }
        while vault.apply(Command::Undo).is_ok() {}
        prop_assert_eq!((vault.grid(), stock(&vault, ORE)), (start.grid(), stock(&start, ORE)));
    }
}
