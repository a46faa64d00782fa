use crate::support::*;

fn reload(json: Value, rules: &Rules) -> Result<Run, String> {
    let mut run: Run = serde_json::from_value(json).map_err(|error| error.to_string())?;
    run.verify(rules).map(|()| run).map_err(|flaw| flaw.to_string())
}

#[test]
fn a_run_that_is_saved_on_any_turn_resumes_on_it() {
    let rules = shipped();
    let mut run = Run::begin(&rules, Setup::for_novice(&rules, 4, 1)).unwrap();
    while run.outcome().is_none() {
        run.act(bot::choose(&run, &rules, bot::RECKLESS), &rules).unwrap();
        assert_eq!(reload(json!(run), &rules).as_ref(), Ok(&run));
    }
    assert!(run.turn() > 40 && run.kills() > 0);
}

#[test]
fn a_run_that_could_not_come_about_is_refused_by_its_field() {
    let sound = json!(level("@B/O#. ....>#", East));
    for (pointer, value, cause) in [
        ("/at", json!({"x": 4, "y": 0}), "at: is not on the floor"),
        ("/exit", json!({"x": 5, "y": 0}), "exit: cannot be reached from `at`"),
        ("/outcome", json!("won"), "at: is the exit only after a win"),
        ("/known", json!(["."]), "known: differs from `floor` in size"),
        ("/floor/1", json!("..."), "row 1 is not 6 of `#` and `.`"),
        ("/floor", json!(vec!["."; 100]), "a map has 1 to 99 rows and columns"),
        ("/hero/health", json!(0), "hero.health: is 0 only after a death"),
        ("/hero/health", json!(21), "hero.health: is above `most_health`"),
        ("/foes/1/id", json!(1), "foes.1.id: another foe has the same id"),
        ("/foes/0/at/x", json!(0), "foes.0.at: somebody else is there"),
        ("/things/0/at/x", json!(50), "things.0.at: is not on the floor"),
        ("/carried", json!({"knife": 1}), "carried: holds only finds"),
    ] {
        let mut edited = sound.clone();
        *edited.pointer_mut(pointer).unwrap() = value;
        assert_eq!(reload(edited, &rules()).unwrap_err(), cause);
    }
}
