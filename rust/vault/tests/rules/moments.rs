//! Pasts, moments, ties, breaking points, wishes and grief.

use gworld_vault::data::{Occasion, Tie};

use crate::support::*;

fn rules() -> (&'static str, Value) {
    let rules = json!({
        "close_effort": 5, "rival_effort": -20, "rival_mood": -7, "rivals": 1, "moods": [30, 80],
        "warning_hours": 4, "break_hours": 8, "high_hours": 10, "break_gap_hours": 6,
        "high_gap_hours": 6, "wish_gap_hours": 2, "wishes": 1, "wish_hours": 5, "funeral_hours": 3,
    });
    ("/rules/lives", rules)
}

/// Three founders with beds, who can have these moments.
fn living(moments: Value, edits: Edits) -> Vault {
    outpost("QQ|FF", 3, &[&[rules(), ("/moments", moments)], edits].concat())
}

fn life(vault: &Vault, index: usize) -> Vec<String> {
    let one = &vault.dwellers()[index];
    one.life.iter().map(|memory| vault.lives().recount(one, memory).unwrap().en.clone()).collect()
}

fn news(events: &[Event]) -> Vec<Occasion> {
    let occasion = |event: &Event| match event {
        Event::Lived { occasion, .. } => Some(*occasion),
        _ => None,
    };
    events.iter().filter_map(occasion).collect()
}

fn term(sum: &Sum, why: Why) -> i64 {
    terms(sum).iter().filter(|term| term.0 == why).map(|term| term.1).sum()
}

fn with_mood(vault: &Vault, mood: i64) -> Vault {
    let paths = ["/dwellers/0/mood", "/dwellers/1/mood", "/dwellers/2/mood"];
    edited(vault, &paths.map(|path| (path, json!(mood)))).unwrap()
}

#[test]
fn a_past_changes_work_and_one_that_a_save_lacks_comes_from_the_look() {
    let past = |name, bonus| json!({"name": text(name), "talents": {"hands": bonus}});
    let native = json!({"name": text("born"), "native": true});
    let pasts = json!({"smith": past("smith", 10), "born": native, "clerk": past("clerk", -10)});
    let vault = town_with("Q|F", 2, &[("/pasts", pasts)]);
    let effort = |vault: &Vault, index: usize| {
        let skill = data::SkillId::new("hands");
        vault.people().explain_effort(&vault.dwellers()[index], &skill).total.whole()
    };
    assert_eq!(effort(&vault, 0) + effort(&vault, 1), 200, "each has a past of their own");
    for (look, expected) in [(40, 110), (41, 90), (42, 110)] {
        let edits = [("/dwellers/0/past", json!(null)), ("/dwellers/0/look", json!(look))];
        assert_eq!(effort(&edited(&vault, &edits).unwrap(), 0), expected);
    }
}

#[test]
fn nobody_shares_a_name_while_another_is_free() {
    for seed in 0..20 {
        let data = catalogue(&[("/scenarios/paid/dwellers", json!(2))]);
        let founding = Founding { scenario: "paid", seed, ..Founding::default() };
        let vault = Vault::found(data, &founding).unwrap();
        let [one, other] =
            [0, 1].map(|index| vault.dwellers()[index].name.en.split_once(' ').unwrap());
        assert!(one.0 != other.0 && one.1[..4] != other.1[..4], "{one:?} {other:?}");
    }
}

#[test]
fn a_feeling_lasts_its_hours_and_a_habit_is_logged_once() {
    let feeling = json!({"name": text("glad"), "hours": 2, "mood": 9, "effort": 30});
    let moment = json!({"on": "hour", "chance": 100, "who": {"employed": 1}, "text": text("{a:he|she} sang"), "feeling": feeling});
    let mut vault = living(json!({"song": moment}), &[]);
    assign(&mut vault, 0, 3);
    vault.advance(3 * HOUR);
    let felt =
        |vault: &Vault| term(&vault.people().explain_mood(&vault.dwellers()[0]), Why::Feeling);
    assert_eq!((life(&vault, 0).len(), life(&vault, 1).len(), felt(&vault)), (1, 0, 9));
    assert_eq!(
        vault.people().effort_at(&vault.dwellers()[0], vault.rooms().at(at(3)).unwrap()),
        130
    );
    vault.apply(Command::Assign { dweller: ids(&vault)[0], room: None }).unwrap();
    vault.advance(2 * HOUR - 10);
    assert_eq!(felt(&edited(&vault, &[]).unwrap()), 9);
    vault.advance(10);
    assert_eq!(felt(&vault), 0);
}

#[test]
fn a_quarrel_makes_rivals_who_work_worse_together_until_they_make_up() {
    let mut vault = living(
        json!({
            "quarrel": {"on": "hour", "chance": 100, "when": {"day": [1, 1]}, "with": "workmate", "tie": "rivals", "text": text("hit {b}"), "then": {"other": "hurt"}},
            "hurt": {"on": "follow", "text": text("hit by {b}")},
            "peace": {"on": "hour", "chance": 100, "when": {"day": 2}, "with": "rival", "tie": "friends"},
        }),
        &[],
    );
    (0..2).for_each(|index| assign(&mut vault, index, 3));
    vault.advance(2 * HOUR);
    let names: Vec<_> = vault.dwellers().iter().map(|one| one.name.en.clone()).collect();
    assert_eq!(
        [life(&vault, 0), life(&vault, 1)],
        [[format!("hit {}", names[1])], [format!("hit by {}", names[0])]]
    );
    let effort = |vault: &Vault| {
        vault.people().explain_effort_at(&vault.dwellers()[0], vault.rooms().at(at(3)).unwrap())
    };
    assert_eq!(term(&effort(&vault), Why::Rivals), -20);
    assert_eq!(term(&vault.people().explain_mood(&vault.dwellers()[1]), Why::Rivals), -7);
    until_day(&mut vault, 2);
    assert_eq!(vault.dwellers()[1].ties(), [(ids(&vault)[0], Tie::Friend)]);
    assert_eq!([Why::Rivals, Why::CloseOnes].map(|why| term(&effort(&vault), why)), [0, 5]);
}

#[test]
fn misery_warns_first_and_then_breaks_one_dweller_at_a_time() {
    let vault = living(
        json!({
            "warning": {"on": "strained", "news": true, "text": text("{a} frowns")},
            "strike": {"on": "break", "news": true, "text": text("{a} strikes"), "errand": {"activity": "strike", "hours": 3}},
        }),
        &[],
    );
    let mut vault = with_mood(&vault, 10);
    assert_eq!(news(&vault.advance(4 * HOUR - 10)), []);
    assert_eq!(news(&vault.advance(10)), [Occasion::Strained; 3]);
    assert!(
        alerts(&vault).iter().any(|one| one.kind == AlertKind::Strained && one.dwellers.len() == 3)
    );
    assert_eq!(news(&vault.advance(4 * HOUR + 10)), [Occasion::Break]);
    let index = vault.dwellers().iter().position(Dweller::is_on_strike).unwrap();
    assign(&mut vault, index, 3);
    let state = |vault: &Vault| {
        let one = &vault.dwellers()[index];
        (
            one.activity == Activity::Strike,
            vault.people().effort_at(one, vault.rooms().at(at(3)).unwrap()),
        )
    };
    assert_eq!(state(&vault), (true, 0));
    assert!(!news(&vault.advance(5 * HOUR)).contains(&Occasion::Break));
    assert_eq!(state(&vault), (false, 84));
    assert!(news(&vault.advance(HOUR)).contains(&Occasion::Break));
}

#[test]
fn a_second_warning_soon_after_the_first_is_news_but_no_entry() {
    let warning = |words| json!({"on": "strained", "news": true, "text": text(words)});
    let mut vault = living(json!({"one": warning("one"), "other": warning("other")}), &[]);
    for _ in 0..2 {
        vault = edited(&with_mood(&vault, 10), &[("/dwellers/0/spirit", json!(0))]).unwrap();
        assert!(news(&vault.advance(4 * HOUR)).contains(&Occasion::Strained));
        assert_eq!(life(&vault, 0).len(), 1);
    }
}

#[test]
fn strain_wears_off_and_long_contentment_brings_a_high_point() {
    let find = json!({"on": "high", "news": true, "text": text("{a} found ore"), "outcome": {"stocks": {"ore": 7}}});
    let mut vault = with_mood(&living(json!({"find": find}), &[]), 10);
    vault.advance(3 * HOUR);
    let mut vault = with_mood(&vault, 90);
    let ore = stock(&vault, ORE);
    assert_eq!(news(&vault.advance(12 * HOUR)), []);
    assert_eq!((news(&vault.advance(HOUR)), stock(&vault, ORE) - ore), (vec![Occasion::High], 7));
}

fn wishing(wish: Value) -> (Vault, usize) {
    let told = |words| json!({"on": "follow", "text": text(words)});
    let mut entry =
        json!({"name": text("wish"), "text": text("please"), "granted": "yes", "refused": "no"});
    entry.as_object_mut().unwrap().extend(wish.as_object().unwrap().clone());
    let mut vault = living(
        json!({"yes": told("yes"), "no": told("no")}),
        &[("/wishes", json!({"wish": entry}))],
    );
    assert!(vault.advance(2 * HOUR).iter().any(|event| matches!(event, Event::Wished { .. })));
    let index = vault.dwellers().iter().position(|one| one.wish.is_some()).unwrap();
    (vault, index)
}

#[test]
fn a_wish_is_bought_refused_or_left_to_lapse() {
    let (vault, index) = wishing(json!({"price": {"ore": 30}}));
    let answer = |grants| Command::AnswerWish { dweller: ids(&vault)[index], grants };
    for (grants, price, entry) in [(true, 30, "yes"), (false, 0, "no")] {
        let mut vault = vault.clone();
        assert_eq!(
            (pay(&mut vault, answer(grants)), life(&vault, index)),
            (price, vec![entry.into()])
        );
        assert_eq!(vault.check(&answer(grants)), Err(Refusal::NoWish));
    }
    let mut vault = vault.clone();
    vault.advance(5 * HOUR);
    assert_eq!(life(&vault, index), ["no"]);
}

#[test]
fn a_wish_for_a_job_comes_true_only_by_giving_it() {
    let (mut vault, index) = wishing(json!({"met": {"works_in.F": 1}}));
    let grant = Command::AnswerWish { dweller: ids(&vault)[index], grants: true };
    assert_eq!(vault.check(&grant), Err(Refusal::NotForSale));
    assign(&mut vault, index, 3);
    vault.advance(HOUR);
    assert_eq!(life(&vault, index), ["yes"]);
}

fn friends() -> Vault {
    let vault = living(
        json!({
            "grief": {"on": "lost_friend", "text": text("lost {b}"), "feeling": {"name": text("grief"), "hours": 24, "mood": -20}},
            "funeral": {"on": "funeral", "text": text("buried {b}"), "errand": {"activity": "mourn", "hours": 2}},
            "missed": {"on": "missed", "text": text("missed {b}")},
        }),
        &[("/rules/health/recovery", json!(0))],
    );
    edited(&vault, &[("/dwellers/0/friends", json!([2])), ("/dwellers/1/friends", json!([1]))])
        .unwrap()
}

#[test]
fn only_those_who_were_close_grieve_and_go_to_the_funeral() {
    let mut vault = edited(&friends(), &[("/dwellers/0/health", json!(0))]).unwrap();
    let name = vault.dwellers()[0].name.clone();
    let events = vault.advance(4 * HOUR + 50);
    assert!(events.contains(&Event::Funeral { names: vec![name.clone()] }));
    let vault = edited(&vault, &[]).unwrap();
    assert_eq!(
        [life(&vault, 0), life(&vault, 1)],
        [vec![format!("lost {}", name.en), format!("buried {}", name.en)], vec![]]
    );
    let floors: Vec<_> =
        vault.dwellers().iter().map(|one| vault.people().position(one, 50).cell().floor).collect();
    assert_eq!(floors, [-1, 0]);
    assert!(!vault.clone().advance(DAY).iter().any(|event| matches!(event, Event::Funeral { .. })));
}

#[test]
fn anybody_but_the_last_adult_can_be_sent_away_and_is_missed() {
    let mut vault = friends();
    let (name, everyone) = (vault.dwellers()[0].name.en.clone(), ids(&vault));
    vault.apply(Command::Exile { dweller: everyone[0] }).unwrap();
    assert_eq!(life(&vault, 0), [format!("missed {name}")]);
    let entry = &vault.journal().entries().last().unwrap().what;
    assert!(matches!(entry, gworld_vault::What::Left(who) if who.name.en == name), "{entry:?}");
    vault.apply(Command::Exile { dweller: everyone[2] }).unwrap();
    assert_eq!(vault.check(&Command::Exile { dweller: everyone[1] }), Err(Refusal::LastAdult));
}

#[test]
fn a_founder_can_be_changed_only_before_time_runs() {
    let mut vault = living(json!({"came": {"on": "founded", "text": text("came")}}), &[]);
    assign(&mut vault, 0, 3);
    let (old, dweller) = (vault.dwellers()[0].clone(), ids(&vault)[0]);
    let choose = |candidate| Command::ChooseFounder { dweller, candidate };
    assert_eq!([0, 4].map(|number| vault.check(&choose(number))), [Err(Refusal::NoCandidate); 2]);
    vault.apply(choose(1)).unwrap();
    let new = &vault.dwellers()[0];
    assert_eq!(
        (new.id, new.job, new.home, life(&vault, 0)),
        (old.id, old.job, old.home, vec!["came".into()])
    );
    assert_ne!(new.look, old.look);
    vault.advance(1);
    assert_eq!(vault.check(&choose(2)), Err(Refusal::NotFounding));
}

#[test]
fn the_ending_tells_of_the_most_famous_and_never_in_the_same_words() {
    let deed = |words, fame| json!({"on": "hour", "chance": 100, "who": {"employed": 1}, "text": text(words), "fame": fame});
    let mut vault = living(json!({"small": deed("small", 1), "great": deed("great", 5)}), &[]);
    (1..3).for_each(|index| assign(&mut vault, index, 3));
    vault.advance(3 * HOUR);
    let mut vault = edited(&vault, &[("/campaign/project/built", json!(2))]).unwrap();
    vault.advance(HOUR);
    let tributes = &vault.project().victory().unwrap().legacy.tributes;
    let told: Vec<_> = tributes.iter().map(|one| (one.person.id.0, one.text.en.as_str())).collect();
    assert_eq!(told, [(2, "great"), (3, "small")]);
}
