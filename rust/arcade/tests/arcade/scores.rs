use crate::support::*;

const SUBMIT: &str = "function Init() { system.submitScore({name: 'Ян & Co', time: 5, stars: 2}, ['stars', 'time'], (ranking) =>
    say(ranking.source, ranking.problem, ranking.rows.map((row) => row.place + row.entry.name[0] + (row.mine ? '!' : '')))) }";

#[test]
fn only_a_better_score_is_a_record_and_it_is_kept() {
    let saves = tempfile::tempdir().unwrap();
    let report = |score: &str| {
        let script =
            format!("function Frame() {{ say(system.reportScore({score}), system.getRecord()) }}");
        let mut game =
            start_with(&script, &[], Options { saves: Some(saves.path().into()), ..english() });
        (game.run(1).said().concat(), game.frame.scene.record, game.run(1).frame.scene.record)
    };
    assert_eq!(report("'10'"), ("true 10".into(), true, false));
    for score in ["10", "3", "NaN", "Infinity"] {
        assert_eq!(report(score), ("false 10".into(), false, false));
    }
    assert_eq!(report("11"), ("true 11".into(), true, false));
}

#[test]
fn without_a_url_nothing_is_posted_and_the_ranking_is_local() {
    let mut game = start(SUBMIT);
    assert_eq!(game.frame.scene.post, None);
    assert_eq!(game.run(1).said(), ["local  1Я!"]);
}

#[test]
fn an_unsorted_reply_is_ranked_and_a_bad_one_leaves_the_score_local() {
    let good = r#"[{"name": "a", "time": "5", "stars": "2"}, {"name": "b", "time": "1", "stars": "10"},
        {"name": "c", "time": "4", "stars": "2"}, {"name": "Ян & Co", "time": "5", "stars": "2"}]"#;
    for (body, expected) in [
        (Some(good), "server  1b,2a,2Я!,3c"),
        (Some(r#"[null, {"name": "a"}, {"name": "b", "time": 1, "stars": 1}]"#), "server  1b"),
        (None, "local unreachable 1Я!"),
        (Some("<html>"), "local nonsense 1Я!"),
        (Some("[]"), "local nonsense 1Я!"),
        (Some(r#"[{"name": "a", "time": "soon", "stars": "2"}]"#), "local nonsense 1Я!"),
    ] {
        let mut game = start_with(SUBMIT, &[], Options { posts: true, ..english() });
        assert_eq!(
            game.frame.scene.post.as_deref(),
            Some("name=%D0%AF%D0%BD%20%26%20Co&time=5&stars=2")
        );
        assert!(game.run(3).said().is_empty());
        assert_eq!(
            game.send(&[Happening::Reply { body: body.map(Into::into) }]).said(),
            [expected]
        );
    }
}

/// Players keep these files from release to release, so this text is never edited.
#[test]
fn the_first_release_s_record_and_table_open_whole() {
    let saves = tempfile::tempdir().unwrap();
    std::fs::write(saves.path().join("_record.json"), r#"{"record": 12}"#).unwrap();
    let table =
        r#"[{"name": "Ян", "stars": 2, "time": 5}, {"name": "Ада", "stars": 12, "time": 40}]"#;
    std::fs::write(saves.path().join("_scores.json"), table).unwrap();
    let script = "function Init() { say(system.getRecord(), system.getScores(['stars']).map((row) => Object.values(row.entry))) }";
    let options = Options { saves: Some(saves.path().into()), ..english() };
    assert_eq!(start_with(script, &[], options).said(), ["12 Ада,12,40,Ян,2,5"]);
}
