use gworld_vault::data::AchievementId;

use crate::support::*;

fn vault() -> Vault {
    let entry = |when| json!({"name": text("name"), "description": text("how"), "when": when});
    let answer =
        json!({"text": text("{a} agrees"), "result": text("done"), "epilogue": text("after")});
    let event = json!({"title": text("title"), "text": text("text"), "cast": {"a": {}}, "answers": {"yes": answer, "no": answer}});
    let achievements = json!({
        "pair": entry(json!({"population": 2})),
        "winner": entry(json!({"won": 1, "scenario.paid": 1})),
        "late": entry(json!({"won": 1, "day": 3})),
    });
    let edits = [
        ("/achievements", achievements),
        ("/events/ask", event),
        ("/scenarios/paid/win", json!({"day": 2})),
    ];
    outpost("|GQ", 2, &edits)
}

/// Gives the achievements that are new.
fn note(chronicle: &mut Chronicle, vault: &Vault) -> Vec<String> {
    let added = chronicle.additions(vault, 7);
    chronicle.add(added.clone(), 7);
    assert!(chronicle.additions(vault, 8).is_empty());
    added.achievements.iter().map(ToString::to_string).collect()
}

#[test]
fn a_game_is_recorded_once_with_its_story_and_a_way_of_winning_is_judged_at_the_win() {
    let (mut chronicle, mut vault, winner) =
        (Chronicle::default(), vault(), AchievementId::new("winner"));
    assert!(chronicle.is_newcomer() && chronicle.has_opened(None));
    assert_eq!(note(&mut chronicle, &vault), ["pair"]);
    assert!(chronicle.games.is_empty() && !chronicle.has_opened(Some(&winner)));

    vault.apply(Command::Rename { dweller: ids(&vault)[0], name: "Ann".into() }).unwrap();
    vault.apply(Command::Rename { dweller: ids(&vault)[1], name: "Ann".into() }).unwrap();
    vault.advance(HOUR);
    order(&mut vault, json!({"type": "answer", "answer": "yes"})).unwrap();
    vault.advance(DAY);
    assert_eq!(note(&mut chronicle, &vault), ["winner"]);
    vault.advance(2 * DAY);
    assert_eq!(note(&mut chronicle, &edited(&vault, &[]).unwrap()), [""; 0]);

    let [game] = &chronicle.games[..] else { panic!("{chronicle:?}") };
    assert_eq!((game.outcome, *game.day, *game.population), (GameOutcome::Won, 2, 2));
    assert_eq!(
        (game.choices[0].answer.en.as_str(), game.story[1].en.as_str()),
        ("Ann agrees", "after")
    );
    assert_eq!(Setup::from_code(&game.code, vault.all_data()), Ok(Setup::of(vault.world())));
    assert!(chronicle.stories["ask"].contains("yes") && chronicle.has_opened(Some(&winner)));
}

#[test]
fn a_defeat_is_recorded_and_a_vault_with_no_campaign_is_not() {
    let mut chronicle = Chronicle::default();
    let mut failed = outpost("|GQ", 2, &[("/scenarios/paid/lose", json!({"day": 2}))]);
    failed.advance(DAY);
    note(&mut chronicle, &failed);
    note(&mut chronicle, &edited(&town("|GQ", 2), &[("/dwellers", json!([]))]).unwrap());
    assert_eq!(
        Vec::from_iter(chronicle.games.iter().map(|game| game.outcome)),
        [GameOutcome::Failed]
    );
}
