//! The foes that need a tactic of their own, the hazards, the things to use and the stories.

use crate::support::*;

fn choose(index: i64) -> Action {
    Action::Choose(Points::clamped(index))
}

#[test]
fn a_gunner_shows_its_line_and_shoots_whoever_is_still_on_it() {
    let mut run = level("@..G .###", East);
    play(&mut run, &[Wait]);
    assert!(run.threats(&rules()).contains(&run.at()));
    let mut dodger = run.clone();
    play(&mut run, &[Wait]);
    play(&mut dodger, &[Go(South)]);
    assert_eq!([health(&run), health(&dodger)], [17, 20]);
}

#[test]
fn a_ram_that_misses_is_dazed_and_takes_double_damage() {
    let mut run = level("@..R .###", East);
    play(&mut run, &[Wait, Go(South)]);
    assert_eq!(picture(&run), "R... @###");
    play(&mut run, &[Go(North), Go(North)]);
    assert_eq!((run.kills(), health(&run)), (1, 20));
}

#[test]
fn a_siren_calls_foes_that_cannot_see_the_hero() {
    let mut run = level("@..S .### ...B", East);
    play(&mut run, &[Wait]);
    assert_eq!(picture(&run), "@..S .### ...B");
    play(&mut run, &[Wait; 7]);
    assert!(health(&run) < 20, "{run}");
}

#[test]
fn a_lurker_springs_from_two_steps_unless_a_knife_wakes_it() {
    let mut run = level("@..L", East);
    let mut wary = run.clone();
    play(&mut run, &[Wait, Go(East)]);
    assert_eq!((picture(&run).as_str(), health(&run)), (".@L.", 16));
    play(&mut wary, &[Throw(East), Wait, Go(East)]);
    assert_eq!((wary.kills(), health(&wary)), (1, 20));
}

#[test]
fn a_fuse_bursts_a_turn_after_it_arrives_or_when_it_is_destroyed() {
    let mut run = level(".@F", East);
    play(&mut run, &[Wait]);
    let mut rash = run.clone();
    play(&mut run, &[Go(West)]);
    play(&mut rash, &[Go(East)]);
    assert_eq!((picture(&run).as_str(), health(&run), health(&rash)), ("@..", 20, 15));
}

#[test]
fn an_armoured_foe_turns_knives_and_acts_on_every_second_turn() {
    let mut run = level("@.A", East);
    play(&mut run, &[Throw(East)]);
    assert_eq!((picture(&run).as_str(), *run.foes()[0].health), ("@/A", 9));
    assert_eq!(blows(&play(&mut run, &[Wait; 5])).len(), 2);
}

#[test]
fn hazards_hurt_the_hero_and_the_foes_alike() {
    let mut run = level("@^.^B", East);
    play(&mut run, &[Go(East)]);
    assert_eq!((health(&run), *run.foes()[0].health), (18, 3));

    let mut run = level("@~", East);
    play(&mut run, &[Go(East), Wait]);
    assert_eq!((health(&run), run.threats(&rules())), (20, vec![run.at()]));
    play(&mut run, &[Wait]);
    assert_eq!(health(&run), 17);

    let mut run = level("@..%%O ...O..", East);
    play(&mut run, &[Throw(East)]);
    assert_eq!((picture(&run).as_str(), run.kills()), ("@..... ......", 2));
}

#[test]
fn a_flare_dazes_smoke_hides_and_a_trap_holds() {
    let armed = |picture| level_for(picture, json!({"pouch": {"flare": 1, "smoke": 1, "trap": 1}}));
    for (tool, quiet) in [(Action::Flare, 2), (Action::Smoke, 3)] {
        let mut run = armed("@B");
        assert_eq!(blows(&play(&mut run, &[vec![tool], vec![Wait; quiet]].concat())), []);
        assert_eq!(blows(&play(&mut run, &[Wait])), [Side::Front]);
        assert_eq!(run.check(tool, &rules()), Err(Refusal::NoTool));
    }
    let mut run = armed("@.B");
    assert_eq!(blows(&play(&mut run, &[Action::Trap, Wait, Wait])), []);
    assert_eq!(*run.foes()[0].health, 2);
}

#[test]
fn a_story_gives_one_choice_to_whoever_stands_there_and_can_pay() {
    let mut run = level("@:.O", East);
    assert_eq!(run.check(choose(0), &rules()), Err(Refusal::NoStory));
    play(&mut run, &[Go(East)]);
    assert_eq!(run.check(choose(1), &rules()), Err(Refusal::CannotPay));
    assert_eq!(run.check(choose(3), &rules()), Err(Refusal::NoStory));
    let mut other = run.clone();
    play(&mut run, &[choose(0)]);
    assert_eq!([*run.hero().knives, *run.hero().armour], [0, 7]);
    assert_eq!(run.check(choose(2), &rules()), Err(Refusal::NoStory));
    assert_eq!(blows(&play(&mut other, &[choose(2), Go(East), Wait])), []);
}

#[test]
fn a_flaw_in_a_plan_or_a_story_is_named_by_its_field() {
    for (pointer, value, field) in [
        ("/levels/0/plan", json!(["..x"]), "levels.0.plan.0: "),
        ("/levels/0/plan", json!(["#"]), "levels.0.plan: "),
        ("/levels/0/stories", json!(["none"]), "levels.0.stories.0: "),
        ("/levels/0/look", json!("../up"), "levels.0.look: "),
        ("/levels/0/haze", json!("red"), "levels.0.haze: "),
        ("/stories/forge/choices", json!([]), "stories.forge.choices: "),
    ] {
        let mut edited = json!(rules());
        *edited.pointer_mut(pointer).unwrap() = value;
        let flaw = serde_json::from_value::<Rules>(edited).unwrap().check().unwrap_err();
        assert!(flaw.to_string().starts_with(field), "{flaw}");
    }
}
