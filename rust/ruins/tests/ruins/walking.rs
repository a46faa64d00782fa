use crate::support::*;

fn walk(run: &mut Run, goal: Spot) {
    while let Some(&next) = run.route(goal).unwrap().first().filter(|_| !run.is_in_danger(goal)) {
        play(run, &[Go(run.at().toward(next).unwrap())]);
    }
}

#[test]
fn a_walk_stops_when_a_foe_comes_into_sight() {
    let mut run = level("# #@..## ###.## ###...........B# #", East);
    walk(&mut run, Spot::new(11, 3));
    assert_eq!(run.at(), Spot::new(7, 3));
    assert!(matches!(run.log().back(), Some(Event::Spotted { breed: Breed::Brave, .. })));
}

#[test]
fn a_walk_keeps_clear_of_a_passive_foe_or_stops_short_of_it() {
    let mut run = level("@..O... ....... .......", East);
    walk(&mut run, Spot::new(6, 0));
    assert_eq!((run.at(), health(&run)), (Spot::new(6, 0), 20));
    let mut run = level("@..O...", East);
    walk(&mut run, Spot::new(6, 0));
    assert_eq!(picture(&run), ".@.O...");
}

#[test]
fn a_route_knows_nothing_of_walls_in_the_dark_and_passes_no_exit() {
    let run = level("####### #@#...# #.#.#.# #.....# #######", East);
    let hidden_wall = Spot::new(4, 2);
    assert!(!run.known().has(hidden_wall) && run.route(hidden_wall).is_some());
    assert_eq!(run.route(Spot::new(2, 1)), None);
    assert_eq!(level("@>.", East).route(Spot::new(2, 0)), None);
}

#[test]
fn the_bot_lets_a_foe_come_throws_at_a_guard_and_fetches_finds() {
    let choice = |picture| bot::choose(&level(picture, East), &rules(), bot::RECKLESS);
    assert_eq!(
        ["@.B>", "@..O>", "$.@.>", "@B>"].map(choice),
        [Wait, Throw(East), Go(West), Go(East)]
    );
}

#[test]
fn a_cautious_bot_gets_clear_and_turns_back() {
    let mut run = level_for("..@O>", json!({"health": 4}));
    assert_eq!(bot::play(&mut run, &rules(), 30), Outcome::TurnedBack);
    assert_eq!((run.turn(), health(&run)), (2, 4));
}
