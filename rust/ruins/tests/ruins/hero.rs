use crate::support::*;

#[test]
fn armour_is_spent_before_health() {
    let mut run = level_for("@O", json!({"armour": 3}));
    let numbers = [(); 3].map(|()| {
        play(&mut run, &[Wait]);
        (*run.hero().armour, health(&run))
    });
    assert_eq!(numbers, [(1, 20), (0, 19), (0, 17)]);
}

#[test]
fn a_knife_that_hits_is_spent_and_one_that_misses_is_picked_up() {
    let mut run = level("..@..OO", East);
    play(&mut run, &[Throw(East), Throw(West)]);
    assert_eq!((picture(&run).as_str(), run.facing()), ("/.@..OO", West));
    assert_eq!(run.foes().iter().map(|foe| *foe.health).collect::<Vec<_>>(), [2, 5]);
    assert_eq!(run.check(Throw(East), &rules()), Err(Refusal::NoKnife));
    play(&mut run, &[Go(West), Go(West), Throw(East)]);
    assert_eq!(picture(&run), "@.../OO");
}

#[test]
fn kills_raise_the_level_up_to_the_top() {
    let mut run = level_for("@BBBBBB", json!({"damage": 5}));
    let mut numbers = Vec::new();
    while !run.foes().is_empty() {
        let events = play(&mut run, &[Go(East)]);
        if events.iter().any(|event| matches!(event, Event::Grew { .. })) {
            let hero = run.hero();
            numbers.push((run.kills(), *hero.level, *hero.most_health, *hero.damage));
        }
    }
    assert_eq!(numbers, [(2, 2, 23, 5), (4, 3, 26, 6)]);
}

#[test]
fn what_would_do_no_good_is_left_lying() {
    let mut run = level("@!//[[[$$", East);
    play(&mut run, &[Go(East); 8]);
    assert_eq!(picture(&run), ".!./..[.@");
    assert_eq!((*run.hero().knives, *run.hero().armour), (3, 4));
    assert_eq!(json!(run.carried()), json!({"salvage": 2}));
    let mut run = level_for("@!!", json!({"health": 12}));
    assert_eq!([(); 2].map(|()| (play(&mut run, &[Go(East)]), health(&run)).1), [17, 20]);
}

#[test]
fn the_exit_wins_before_anybody_can_strike() {
    let mut run = level_for("@>O", json!({"health": 1}));
    assert_eq!(play(&mut run, &[Go(East)]).last(), Some(&Event::Ended { outcome: Outcome::Won }));
    assert_eq!(run.check(Wait, &rules()), Err(Refusal::NoRun));
}

#[test]
fn nobody_strikes_the_dead() {
    let mut run = level_for("O@O", json!({"health": 1}));
    assert_eq!(blows(&play(&mut run, &[Wait])).len(), 1);
    assert_eq!((run.outcome(), health(&run)), (Some(Outcome::Died), 0));
}

#[test]
fn there_is_no_turning_back_beside_a_foe_and_a_refusal_costs_no_turn() {
    let mut run = level(".@O", East);
    let before = run.clone();
    for (action, refusal) in
        [(TurnBack, Refusal::Engaged), (Go(North), Refusal::Wall), (Throw(South), Refusal::Wall)]
    {
        assert_eq!(run.act(action, &rules()), Err(refusal));
    }
    assert_eq!(run, before);
    play(&mut run, &[Go(West), TurnBack]);
    assert_eq!(run.outcome(), Some(Outcome::TurnedBack));
}

#[test]
fn tiles_things_and_passive_foes_are_remembered_and_other_foes_are_not() {
    let mut run = level("@./O.C .##### ...... ", South);
    assert_eq!(run.known_foes().count(), 2);
    play(&mut run, &[Go(South), Go(South)]);
    let knife = Spot::new(2, 0);
    assert!(run.known().has(knife) && !run.in_sight().has(knife));
    assert_eq!(run.known_things().count(), 1);
    assert_eq!(run.known_foes().map(|foe| foe.breed).collect::<Vec<_>>(), [Breed::Passive]);
}
