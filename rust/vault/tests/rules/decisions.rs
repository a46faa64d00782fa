use crate::support::*;

fn event(more: Value, first_answer: Value) -> Value {
    let answer = |words| json!({"text": text(words), "result": text(words)});
    let mut event = json!({
        "title": text("title"),
        "text": text("{a} lost {a:his|her} way in {vault}"),
        "cast": {"a": {}},
        "answers": {"yes": answer("yes"), "no": answer("no")},
    });
    event.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    event["answers"]["yes"]
        .as_object_mut()
        .unwrap()
        .extend(first_answer.as_object().unwrap().clone());
    event
}

/// A vault in which the first of these events has just been put.
fn asking(events: Value) -> Vault {
    let mut vault = outpost("|GQQ", 3, &[("/events", events)]);
    vault.advance(HOUR);
    vault
}

fn asked(vault: &Vault) -> Option<&str> {
    vault.story().open().map(|(question, _)| question.event.as_str())
}

fn answer(vault: &mut Vault, id: &str) -> Result<Vec<Event>, Refusal> {
    order(vault, json!({"type": "answer", "answer": id}))
}

fn lead(vault: &Vault) -> DwellerId {
    vault.story().open().unwrap().0.cast["a"].id
}

#[test]
fn a_question_names_a_real_dweller_whose_name_stays_plain() {
    let mut vault = outpost("|Q", 1, &[("/events/lost", event(json!({}), json!({})))]);
    vault
        .apply(Command::Rename { dweller: ids(&vault)[0], name: "{vault} {a:x|y}".into() })
        .unwrap();
    for (sex, word) in [("male", "his"), ("female", "her")] {
        let mut vault = edited(&vault, &[("/dwellers/0/sex", json!(sex))]).unwrap();
        vault.advance(HOUR);
        let (question, decision) = vault.story().open().unwrap();
        let told = vault.story().narrate(&decision.text, &question.cast).en.clone();
        assert_eq!(told, format!("{{vault}} {{a:x|y}} lost {word} way in paid"));
    }
}

#[test]
fn neither_the_illness_that_an_outcome_brings_nor_its_harm_to_the_ill_is_fatal() {
    for (fate, illness) in [
        (json!({"health": -100, "ill": true}), 0),
        (json!({"health": -85, "ill": true}), 0),
        (json!({"health": -100}), 30),
    ] {
        let outcome = json!({"outcome": {"cast": {"a": fate}}});
        let vault = asking(json!({"lost": event(json!({}), outcome)}));
        let id = lead(&vault);
        let index = vault.dwellers().iter().position(|one| one.id == id).unwrap();
        let mut vault =
            edited(&vault, &[(&format!("/dwellers/{index}/illness"), json!(illness))]).unwrap();
        answer(&mut vault, "yes").unwrap();
        let health = (0..48).map(|_| {
            vault.advance(HOUR);
            vault.people().get(id).unwrap().health.whole()
        });
        assert!(health.min() < Some(4), "{fate}");
    }
}

#[test]
fn an_answer_costs_its_price_and_brings_all_that_it_promises() {
    let outcome = json!({
        "stocks": {"food": 50},
        "standing": {"east": 30},
        "items": {"spade": 2},
        "research": 7,
        "cast": {"a": {"health": -100, "skills": {"head": 2}}},
        "lasting": {"name": text("feast"), "days": 1, "perks": {"mood": 9}},
    });
    let mut vault = asking(
        json!({"lost": event(json!({}), json!({"price": {"ore": 500}, "outcome": outcome}))}),
    );
    let mut poor = edited(&vault, &[("/stocks/ore", json!(499))]).unwrap();
    assert_eq!(answer(&mut poor, "yes"), Err(Refusal::TooExpensive));

    let (id, food) = (lead(&vault), stock(&vault, FOOD));
    answer(&mut vault, "yes").unwrap();
    let one = vault.people().get(id).unwrap();
    assert_eq!((stock(&vault, ORE), stock(&vault, FOOD) - food), (1500, 50));
    assert_eq!((one.health, one.skills["head"]), (Amount::of(1), Amount::of(7)));
    assert_eq!((*vault.workshop().spare()["spade"], vault.research().points()), (2, Amount::of(7)));
    let sways = |vault: &Vault| {
        vault.modifiers().all().iter().map(|modifier| modifier.name.en.clone()).collect::<Vec<_>>()
    };
    assert_eq!(sways(&vault), ["east", "feast"]);
    vault.advance(DAY);
    assert_eq!(
        (sways(&vault), answer(&mut vault, "yes")),
        (vec!["east".into()], Err(Refusal::NoQuestion))
    );
}

#[test]
fn a_sequel_keeps_the_cast_recalls_the_answer_and_is_traced_to_it() {
    let threat = json!({"outcome": {"incident": {"kind": "fire", "hours": 1}}, "epilogue": text("{a} stayed")});
    let mut vault = asking(json!({
        "lost": event(json!({}), json!({"then": [{"event": "found", "days": 2}]})),
        "found": event(json!({"follows": true, "recalls": {"lost.no": text("no"), "lost.yes": text("yes")}}), threat),
    }));
    let id = lead(&vault);
    answer(&mut vault, "yes").unwrap();
    vault.advance(47 * HOUR);
    assert_eq!(asked(&vault), None);
    vault.advance(HOUR);
    assert_eq!((asked(&vault), lead(&vault)), (Some("found"), id));
    assert_eq!(vault.story().recollection().unwrap().en, "yes");
    answer(&mut vault, "yes").unwrap();
    vault.advance(12 * HOUR);
    let trail: Vec<_> = vault
        .journal()
        .entries()
        .iter()
        .map(|one| (*one.number, one.cause.map(|cause| *cause)))
        .collect();
    assert_eq!(trail, [(1, None), (2, Some(1)), (3, Some(2))]);
    assert_eq!(
        vault.story().epilogues()[0].en,
        format!("{} stayed", vault.people().get(id).unwrap().name.en)
    );
}

#[test]
fn a_story_ends_when_its_person_leaves_and_a_stranger_can_join_without_a_bed() {
    let cast = json!({"cast": {"a": {}, "b": {"is": "stranger", "sex": "male"}}});
    let fates = json!({"cast": {"a": {"leaves": true}, "b": {"joins": true}}});
    let mut vault = asking(json!({
        "lost": event(cast, json!({"outcome": fates, "then": [{"event": "found", "days": 0}]})),
        "found": event(json!({"follows": true}), json!({})),
    }));
    let (old, new) = (lead(&vault), vault.story().open().unwrap().0.cast["b"].id);
    vault = edited(&vault, &[]).unwrap();
    (2..4).for_each(|column| drop(vault.apply(demolish(column, 0)).unwrap()));
    answer(&mut vault, "yes").unwrap();
    assert!(vault.people().get(old).is_none() && vault.people().get(new).unwrap().sex == Sex::Male);
    vault.advance(DAY);
    assert_eq!((asked(&vault), vault.history().deaths().len()), (None, 0));
}

#[test]
fn silence_takes_the_last_answer_and_only_an_event_that_repeats_comes_back() {
    let tellings = |repeats: bool| {
        let mut vault = asking(json!({"lost": event(json!({"repeats": repeats}), json!({}))}));
        vault.advance(8 * DAY);
        let told = |entry: &Entry| match &entry.what {
            What::Decision { answer, by_default: true, .. } if answer.as_str() == "no" => {
                *entry.tick / 100
            }
            other => panic!("{other:?}"),
        };
        vault.journal().entries().iter().map(told).collect::<Vec<_>>()
    };
    assert_eq!((tellings(false), tellings(true)), (vec![11], vec![11, 93, 175]));
}

#[test]
fn an_event_waits_for_its_conditions_and_its_people() {
    for more in [
        json!({"when": {"day": 2}}),
        json!({"when": {"population": [0, 2]}}),
        json!({"cast": {"a": {"is": "child"}}}),
    ] {
        assert_eq!(asked(&asking(json!({"lost": event(more, json!({}))}))), None);
    }
}

#[test]
fn mistakes_in_an_event_are_named() {
    for (more, first, cause) in [
        (json!({"text": text("{b} came")}), json!({}), "lost.text.ru: braces must hold"),
        (json!({"text": text("{a:he} came")}), json!({}), "lost.text.ru: braces must hold"),
        (
            json!({"when": {"standing.north": 1}}),
            json!({}),
            "lost.when.standing.north: unknown faction `north`",
        ),
        (
            json!({"recalls": {"lost.maybe": text("a")}}),
            json!({}),
            "lost.recalls.lost.maybe: unknown answer `maybe`",
        ),
        (
            json!({}),
            json!({"then": [{"event": "gone", "days": 1}]}),
            "lost.answers.yes.then.0.event: unknown event",
        ),
        (
            json!({}),
            json!({"outcome": {"cast": {"a": {"joins": true}}}}),
            "lost.answers.yes.outcome.cast.a.joins: only",
        ),
    ] {
        let mut data: Value = serde_json::from_str(include_str!("data.json")).unwrap();
        data["events"]["lost"] = event(more, first);
        let (table, flaw) = Catalogue::new(serde_json::from_value(data).unwrap()).unwrap_err();
        assert!(table == Table::Events && flaw.to_string().starts_with(cause), "{flaw}");
    }
}

/// Answers every decision for three days, and lists them.
fn all_asked(mut vault: Vault) -> Vec<String> {
    let mut all = Vec::new();
    for _ in 0..72 {
        vault.advance(HOUR);
        if let Some(id) = asked(&vault) {
            all.push(id.to_owned());
            answer(&mut vault, "no").unwrap();
        }
    }
    all
}

#[test]
fn a_game_has_one_decision_of_a_group_and_it_is_drawn_by_lot_even_if_it_is_urgent() {
    let member = event(json!({"group": "beat", "weight": 1000}), json!({}));
    let vault = outpost("|GQQ", 3, &[("/events", json!({"one": member, "other": member}))]);
    let with_dice =
        |dice: u64| edited(&vault, &[("/dice", json!(format!("{:016x}", dice * 7919)))]).unwrap();
    let mut games = Vec::from_iter((1..=12).map(|dice| all_asked(with_dice(dice))));
    games.sort();
    games.dedup();
    assert_eq!(games, [["one"], ["other"]]);
}

#[test]
fn a_scenario_draws_only_the_decisions_that_it_lists() {
    let plain = event(json!({}), json!({}));
    let edits = [
        ("/events", json!({"one": plain, "other": plain})),
        ("/scenarios/paid/decisions", json!(["other"])),
    ];
    assert_eq!(all_asked(outpost("|GQQ", 3, &edits)), ["other"]);
}

#[test]
fn a_role_can_ask_for_one_of_some_traits() {
    let events = json!({"odd": event(json!({"cast": {"a": {"traits": ["rare"]}}}), json!({}))});
    let rare = json!({"name": text("rare"), "random": false});
    let vault = outpost("|GQQ", 3, &[("/events", events), ("/traits/rare", rare)]);
    assert_eq!(all_asked(vault.clone()), [""; 0]);
    let mut vault = edited(&vault, &[("/dwellers/2/traits", json!(["rare"]))]).unwrap();
    vault.advance(HOUR);
    assert_eq!(lead(&vault), ids(&vault)[2]);
}
