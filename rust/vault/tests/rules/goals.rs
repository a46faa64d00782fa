//! Objectives, the project and the ending.

use crate::support::*;

fn deliver(vault: &mut Vault) -> Result<(), Refusal> {
    order(vault, json!({"type": "deliver"}))?;
    vault.advance(2 * HOUR);
    Ok(())
}

fn current(vault: &Vault) -> String {
    vault.goals().current().iter().map(|goal| goal.objective.as_str()).collect()
}

#[test]
fn a_met_objective_pays_once_and_another_takes_its_place() {
    let goal = |of, count| json!({"name": text("goal"), "of": of, "count": count, "reward": {"stocks": {"food": 100}}});
    let objectives = json!({"a": goal("cells.S", 1), "b": goal("day", 9), "c": goal("day", 9), "d": goal("day", 9)});
    let mut vault = outpost("|Q#", 1, &[("/objectives", objectives)]);
    assert_eq!(current(&vault), "ab");
    vault.apply(build("S", 2, 0)).unwrap();
    vault.advance(2 * HOUR);
    assert_eq!((current(&vault), stock(&vault, FOOD)), ("bc".into(), 599));

    let swap = |id| json!({"type": "swap_goal", "objective": id});
    order(&mut vault, swap("b")).unwrap();
    assert_eq!(
        (current(&vault), order(&mut vault, swap("c"))),
        ("cd".into(), Err(Refusal::TooSoon))
    );
    vault.advance(DAY);
    order(&mut vault, swap("c")).unwrap();
    assert_eq!(current(&vault), "db");
}

#[test]
fn the_project_rises_load_by_load_and_a_stage_waits_for_its_conditions() {
    let mut vault = outpost("|Q", 1, &[]);
    order(&mut vault, json!({"type": "deliver"})).unwrap();
    assert_eq!(deliver(&mut vault), Err(Refusal::LoadOnItsWay));
    vault.advance(2 * HOUR);
    assert!(vault.modifiers().all().is_empty());
    deliver(&mut vault).unwrap();
    assert_eq!((&*vault.modifiers().all()[0].name.en, stock(&vault, ORE)), ("base", 1800));
    assert_eq!(deliver(&mut vault), Err(Refusal::NotReady));
}

#[test]
fn the_ending_depends_on_standing_and_play_goes_on_after_it() {
    for (standing, ending) in [(29, "alone"), (30, "allied")] {
        let edits = [("/campaign/trade/standing", json!({"east": standing}))];
        let mut vault = edited(&outpost("|Q#", 2, &[]), &edits).unwrap();
        (0..3).for_each(|_| deliver(&mut vault).unwrap());
        assert_eq!(
            vault.catalogue().campaign.endings[vault.project().ending().unwrap()].name.en,
            ending
        );
        assert_eq!(deliver(&mut vault), Err(Refusal::NoProject));
        vault.apply(build("S", 2, 0)).unwrap();
        assert!(!vault.advance(DAY).iter().any(|event| matches!(event, Event::Won { .. })));
    }
}

#[test]
fn automatic_delivery_never_takes_the_reserve_of_food() {
    for (food, is_won) in [(540, false), (560, true)] {
        let mut vault = edited(&outpost("|Q", 2, &[]), &[("/stocks/food", json!(food))]).unwrap();
        order(&mut vault, json!({"type": "auto_deliver", "on": true})).unwrap();
        vault.advance(8 * HOUR);
        assert_eq!((vault.project().built() > 0, vault.is_won()), (true, is_won));
    }
}

#[test]
fn automatic_delivery_leaves_three_days_of_a_falling_stock_and_enough_for_the_weather() {
    let cold = ("/weather/seasons/cold/perks", json!({"usage": {"food": 1000}}));
    let hungry = ("/rules/needs/food/ration", json!(70));
    for (edits, food, waits) in
        [(&hungry, 700, true), (&hungry, 740, false), (&cold, 600, true), (&cold, 700, false)]
    {
        let state = [("/stocks/food", json!(food)), ("/campaign/project/built", json!(1))];
        let mut vault = edited(&outpost("|Q", 2, std::slice::from_ref(edits)), &state).unwrap();
        order(&mut vault, json!({"type": "auto_deliver", "on": true})).unwrap();
        vault.advance(HOUR);
        assert_eq!(vault.project().arrives().is_none(), waits, "{food}");
        assert_eq!(vault.delivery_waits_for().map(|id| id.as_str()), waits.then_some("food"));
    }
}

#[test]
fn the_ending_s_figures_are_those_of_the_win() {
    let mut vault = outpost("|Q#", 2, &[]);
    (0..3).for_each(|_| deliver(&mut vault).unwrap());
    let victory = vault.project().victory().unwrap();
    assert_eq!((*victory.population, victory.founders.len(), victory.deaths.len()), (2, 2, 0));

    let dying = [("/dwellers/0/health", json!(1)), ("/dwellers/0/illness", json!(30))];
    let mut vault = edited(&vault, &dying).unwrap();
    vault.advance(DAY);
    assert_eq!((vault.dwellers().len(), &vault.project().victory()), (1, &Some(victory)));
    // A save of format 1 has no figures, but it can tell which deaths came later.
    let old = edited(&vault, &[("/campaign/project/victory", Value::Null)]).unwrap();
    assert_eq!(old.project().victory().as_ref().unwrap().deaths, []);
}
