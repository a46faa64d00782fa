use crate::support::*;

fn finish(career: &mut Career, rules: &Rules) -> Outcome {
    loop {
        let run = career.run().unwrap();
        match run.outcome() {
            Some(outcome) => return outcome,
            None => career.act(bot::choose(run, rules, bot::RECKLESS), rules).unwrap(),
        };
    }
}

#[test]
fn a_win_opens_the_next_level_and_a_loss_keeps_those_that_are_open() {
    let (rules, mut career) = (shipped(), Career::default());
    assert_eq!(career.act(Wait, &rules), Err(Refusal::NoRun));
    assert_eq!(
        [0, 2, 11].map(|depth| career.begin(depth, 1, &rules).unwrap_err().code()),
        ["no_level", "level_closed", "no_level"]
    );
    for depth in [1, 2, 1] {
        career.begin(depth, 1, &rules).unwrap();
        assert_eq!(finish(&mut career, &rules), Outcome::Won);
    }
    let veteran = career.hero(&rules);
    assert!(career.won() == 2 && *veteran.level > 1 && *veteran.health == *veteran.most_health);

    assert!(veteran.knives >= rules.hero.knives);

    let mut deadly = json!(rules);
    ["coward", "brave", "passive"]
        .into_iter()
        .for_each(|breed| deadly["foes"][breed] = json!({"health": 99, "damage": 99}));
    let deadly = serde_json::from_value(deadly).unwrap();
    career.begin(3, 1, &deadly).unwrap();
    assert_eq!(career.run().unwrap().hero(), &veteran);
    assert_eq!(finish(&mut career, &deadly), Outcome::Died);
    assert_eq!((career.won(), career.hero(&rules)), (2, Hero::novice(&rules)));
    assert_eq!(
        [3, 4].map(|depth| career.check_level(depth, &rules)),
        [Ok(()), Err(Refusal::LevelClosed)]
    );
}

#[test]
fn a_new_game_takes_a_novice_and_closes_nothing() {
    let (rules, mut career) = (shipped(), Career::default());
    career.begin(1, 1, &rules).unwrap();
    finish(&mut career, &rules);
    assert_ne!(career.hero(&rules), Hero::novice(&rules));
    career.begin_anew(2, &rules).unwrap();
    assert_eq!((career.won(), career.run().unwrap().hero()), (1, &Hero::novice(&rules)));
}
