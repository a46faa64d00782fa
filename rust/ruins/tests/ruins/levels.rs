use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::*;

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

fn begin(rules: &Rules, depth: i64, seed: u64) -> Run {
    Run::begin(rules, Setup::for_novice(rules, depth, seed)).unwrap()
}

fn count(run: &Run, sign: char) -> i64 {
    run.to_string().matches(sign).count() as i64
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_level_is_a_walled_maze_with_loops_and_chambers_and_all_of_it_can_be_reached(depth in 1..=10_i64, seed: u64) {
        let run = begin(&shipped(), depth, seed);
        let (floor, (width, height)) = (run.floor(), run.floor().size());
        let reached = floor.reach(run.at());
        prop_assert!(reached.contains(&run.exit()) && reached.len() == floor.marked().count());
        prop_assert!(reached.iter().all(|at| (1..width - 1).contains(&at.x) && (1..height - 1).contains(&at.y)));
        prop_assert_eq!([count(&run, '@'), count(&run, '>')], [1, 1]);

        // By Euler's formula: what is left of the cycles, once the open squares are taken off, goes round walls.
        let has = |at: &Spot, x, y| floor.has(Spot::new(at.x + x, at.y + y));
        let links = reached.iter().map(|at| usize::from(has(at, 1, 0)) + usize::from(has(at, 0, 1))).sum::<usize>();
        let squares = reached.iter().filter(|at| has(at, 1, 0) && has(at, 0, 1) && has(at, 1, 1)).count();
        prop_assert!(squares >= 4 && links + 1 - reached.len() - squares >= 2, "{run}");
    }

    #[test]
    fn the_level_fixes_the_foes_and_none_is_in_sight_at_first(depth in 1..=10_i64, seed: u64) {
        let rules = shipped();
        let (run, level) = (begin(&rules, depth, seed), rules.level(depth).unwrap());
        for (breed, wanted) in &level.foes {
            prop_assert_eq!(count(&run, breed.sign()), **wanted);
        }
        for (thing, wanted) in &level.things {
            prop_assert_eq!(count(&run, thing.sign()), **wanted);
        }
        for (hazard, wanted) in &level.hazards {
            prop_assert_eq!(count(&run, hazard.sign()), **wanted);
        }
        prop_assert_eq!(count(&run, ':'), 1);
        prop_assert_eq!(run.known_foes().count(), 0);
    }

    #[test]
    fn the_fullest_level_that_the_rules_take_has_room_for_everything(half in [4..12_i64, 4..12], chambers in 0..9, seed: u64) {
        let (mut rules, room) = (json!(rules()), half[0] * half[1] / 2);
        rules["levels"] = json!([{
            "size": half.map(|half| half * 2 + 1), "chambers": chambers, "loops": 0,
            "foes": {"passive": room}, "things": {"knife": room},
        }]);
        let rules: Rules = serde_json::from_value(rules).unwrap();
        prop_assert_eq!(rules.check(), Ok(()));
        let finds = serde_json::from_value(json!({"salvage": room})).unwrap();
        let mut run = Run::begin(&rules, Setup { finds, ..Setup::for_novice(&rules, 1, seed) }).unwrap();
        prop_assert_eq!(['O', '/', '$'].map(|sign| count(&run, sign)), [room; 3]);
        prop_assert_eq!(run.verify(&rules), Ok(()));
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn sight_is_symmetric(depth in 1..=10_i64, seed: u64, rubble in "([.#.]{14} ){14}", radius in 1..12) {
        for run in [begin(&shipped(), depth, seed), level(&rubble, East)] {
            let floor = run.floor();
            let views: BTreeMap<_, _> = floor.marked().map(|eye| (eye, seen_from(floor, eye, radius))).collect();
            for (&eye, view) in &views {
                prop_assert!(eye.neighbours().iter().all(|&next| view.has(next) || !floor.has(next)));
                for other in view.marked().filter(|&other| floor.has(other)) {
                    prop_assert!(views[&other].has(eye), "{eye:?} and {other:?} in\n{run}");
                }
            }
        }
    }

    #[test]
    fn the_bot_finishes_by_winning_or_dying(depth in 1..=10_i64, seed: u64) {
        let rules = shipped();
        let mut run = begin(&rules, depth, seed);
        prop_assert_ne!(bot::play(&mut run, &rules, bot::RECKLESS), Outcome::TurnedBack);
    }
}

#[test]
fn walls_hide_what_is_behind_them_and_sight_has_its_radius() {
    let run = level("@.#.. ..... ..... ..... .....", East);
    let seen = |x, y, radius| seen_from(run.floor(), run.at(), radius).has(Spot::new(x, y));
    assert_eq!(
        [seen(2, 0, 7), seen(3, 0, 7), seen(4, 4, 7), seen(4, 4, 4), seen(0, 4, 4)],
        [true, false, true, false, true]
    );
}

#[test]
fn a_seed_gives_one_level_whatever_is_to_be_found_in_it() {
    let rules = shipped();
    let finds = serde_json::from_value(json!({"salvage": 5})).unwrap();
    let rich = Run::begin(&rules, Setup { finds, ..Setup::for_novice(&rules, 3, 9) }).unwrap();
    assert_eq!(rich.to_string().replace('$', "."), begin(&rules, 3, 9).to_string());
    assert_ne!(begin(&rules, 3, 9).floor(), begin(&rules, 3, 10).floor());
}

#[test]
fn no_find_lies_by_the_start() {
    let rules = shipped();
    for seed in 0..30 {
        let finds = serde_json::from_value(json!({"salvage": 8})).unwrap();
        let run =
            Run::begin(&rules, Setup { finds, ..Setup::for_novice(&rules, 3, seed) }).unwrap();
        let near = &run.floor().reach(run.at())[..40];
        assert!(
            run.things().iter().all(|one| !one.thing.is_find() || !near.contains(&one.at)),
            "{run}"
        );
    }
}

#[test]
fn a_starting_hero_wins_the_first_level_and_seldom_the_last() {
    let rules = shipped();
    let is_won = |depth, seed| {
        bot::play(&mut begin(&rules, depth, seed), &rules, bot::RECKLESS) == Outcome::Won
    };
    let wins = |depth| (1..=50).filter(|&seed| is_won(depth, seed)).count();
    assert!(
        rules.levels.len() >= 10 && wins(1) >= 45 && wins(10) < 10,
        "{}, {}",
        wins(1),
        wins(10)
    );
}
