use gworld_vault::ruins::{Action, Direction, Outcome, Run, bot};

use crate::support::*;

/// `S` is an airlock.
fn base(edits: Edits) -> Vault {
    outpost("QQ|SG", 3, &[&[("/kinds/S/expeditions", json!(1))], edits].concat())
}

fn sortie(vault: &mut Vault, sortie: Value) -> Result<Vec<Event>, Refusal> {
    vault.apply(serde_json::from_value(sortie).unwrap())
}

fn send(
    vault: &mut Vault,
    index: usize,
    place: &str,
    steered: bool,
) -> Result<Vec<Event>, Refusal> {
    let dweller = ids(vault)[index];
    sortie(
        vault,
        json!({"type": "set_out", "dweller": dweller, "place": place, "steered": steered}),
    )
}

fn act(vault: &mut Vault, action: Action) -> Result<Vec<Event>, Refusal> {
    vault.apply(Command::Act { action })
}

/// The first dweller, steered through a level drawn by hand.
fn steering(vault: &Vault, picture: &str, actions: &[Action]) -> Vault {
    let mut vault = vault.clone();
    send(&mut vault, 0, "shed", true).unwrap();
    let hero = vault.expeditions().all()[0].run.hero().clone();
    let run = Run::drawn(picture, Direction::East, hero, &vault.catalogue().ruins);
    let mut vault = edited(&vault, &[("/expeditions/away/0/run", json!(run))]).unwrap();
    actions.iter().for_each(|&action| drop(act(&mut vault, action).unwrap()));
    vault
}

const EAST: Action = Action::Go(Direction::East);

fn report(vault: &Vault) -> (i64, &ExpeditionReport) {
    let reports = vault.journal().entries().iter().rev();
    let mut reports = reports.filter_map(|entry| match &entry.what {
        What::Expedition(report) => Some((*entry.number, report)),
        _ => None,
    });
    reports.next().unwrap()
}

#[test]
fn setting_out_needs_an_airlock_an_open_place_supplies_and_somebody_fit() {
    assert_eq!(send(&mut outpost("QQ|SG", 3, &[]), 0, "shed", false), Err(Refusal::NoAirlock));
    let dear = [("/expeditions/places/shed/supplies", json!({"ore": 100_000}))];
    assert_eq!(send(&mut base(&dear), 0, "shed", false), Err(Refusal::OverLimit));
    let mut vault = base(&[("/expeditions/places/shed/supplies", json!({"ore": 5}))]);
    assert_eq!(send(&mut vault, 0, "moon", false), Err(Refusal::UnknownPlace));
    assert_eq!(send(&mut vault, 0, "den", false), Err(Refusal::Uncharted));
    for (edits, refusal) in [
        (vec![("/dwellers/0/health", json!(39))], Refusal::TooWeak),
        (vec![("/dwellers/0/pregnancy", json!(5))], Refusal::TooWeak),
        (vec![("/dwellers/0/childhood", json!(5))], Refusal::TooYoung),
        (
            vec![("/dwellers/1/childhood", json!(5)), ("/dwellers/2/childhood", json!(5))],
            Refusal::LastAdult,
        ),
    ] {
        assert_eq!(send(&mut edited(&vault, &edits).unwrap(), 0, "shed", false), Err(refusal));
    }
    let before = stock(&vault, ORE);
    send(&mut vault, 0, "shed", false).unwrap();
    assert_eq!(before - stock(&vault, ORE), 5);
    assert_eq!(send(&mut vault, 1, "shed", false), Err(Refusal::PlaceTaken));
    let mut vault = edited(&vault, &[("/expeditions/visits/shed/wins", json!(1))]).unwrap();
    assert_eq!(send(&mut vault, 1, "den", false), Err(Refusal::AirlockFull));
}

#[test]
fn skills_gear_and_wounds_set_the_heros_numbers() {
    let vault = base(&[
        ("/expeditions/skills/hands", json!({"damage": 0.5, "health": 1})),
        ("/items/coat/ruins", json!({"armour": 6, "knives": 1})),
    ]);
    let edits = [
        ("/dwellers/0/skills/hands", json!(6)),
        ("/dwellers/0/gear", json!(["coat"])),
        ("/dwellers/0/health", json!(60)),
    ];
    let mut vault = edited(&vault, &edits).unwrap();
    assert_eq!(
        terms(&vault.expeditions().explain_hero(&vault.dwellers()[0])[1]),
        [(Why::Base, 2), (Why::Skill, 2)]
    );
    send(&mut vault, 0, "shed", true).unwrap();
    let hero = vault.expeditions().steered().unwrap().run.hero();
    assert_eq!(
        [*hero.health, *hero.most_health, *hero.damage, *hero.armour, *hero.knives],
        [15, 25, 4, 6, 3]
    );
}

#[test]
fn a_traveller_is_out_of_reach_for_both_ways_and_then_back_at_work() {
    let mut vault = base(&[]);
    assign(&mut vault, 0, 4);
    let (id, home) = (ids(&vault)[0], vault.people().free_beds());
    send(&mut vault, 0, "shed", false).unwrap();
    assert_eq!(vault.apply(Command::Assign { dweller: id, room: None }), Err(Refusal::Away));
    let mut staffed = vault.clone();
    staffed.apply(Command::Staff).unwrap();
    assert_eq!((staffed.dwellers()[0].job, staffed.people().free_beds()), (None, home));

    vault.advance(4 * HOUR - 1);
    let one = &vault.dwellers()[0];
    assert_eq!(
        (one.activity, vault.people().position(one, 0).depth, one.is_idle()),
        (Activity::Explore, -100, false)
    );
    assert!(
        vault
            .advance(1)
            .contains(&Event::ExpeditionEnded { outcome: Outcome::Won, entry: report(&vault).0 })
    );
    vault.advance(2 * HOUR);
    assert_eq!(
        (jobs(&vault).as_str(), vault.people().position(&vault.dwellers()[0], 0).depth),
        ("G--", 0)
    );
    assert_eq!(send(&mut vault, 0, "shed", false), Err(Refusal::PickedClean));
    assert!(send(&mut vault.clone(), 0, "den", false).is_ok());
    vault.advance(DAY);
    assert!(send(&mut vault, 0, "shed", false).is_ok());
}

#[test]
fn the_vault_waits_while_the_player_steers() {
    let mut vault = steering(&base(&[]), "@.>", &[EAST]);
    let tick = vault.tick();
    vault.advance(DAY);
    assert_eq!(vault.tick(), tick);
    act(&mut vault, EAST).unwrap();
    assert_eq!(act(&mut vault, EAST), Err(Refusal::NoRun));
    vault.advance(2 * HOUR);
    assert!(vault.expeditions().all().is_empty() && report(&vault).1.is_first_win);
}

#[test]
fn every_kind_of_find_comes_home_and_so_do_wounds_and_skill() {
    let vault = base(&[
        ("/expeditions/places/shed/gear", json!(["spade"])),
        ("/expeditions/places/shed/discoveries", json!(["second"])),
        ("/expeditions/places/shed/reward", json!({"items": {"coat": 1}})),
    ]);
    let vault = edited(&vault, &[("/stocks/ore", json!(0)), ("/stocks/pills", json!(0))]).unwrap();
    let skill = vault.dwellers()[0].skills["hands"];
    let mut vault = steering(&vault, "@$$+)??&O>", &[EAST; 12]);
    vault.advance(2 * HOUR);
    assert_eq!((stock(&vault, ORE), stock(&vault, PILLS), vault.dwellers().len()), (20, 2, 4));
    assert_eq!(json!(vault.workshop().spare()), json!({"coat": 1, "spade": 1}));
    assert_eq!(
        (json!(vault.research().known()), vault.research().points().whole()),
        (json!(["second"]), 7)
    );
    let one = &vault.dwellers()[0];
    assert_eq!((one.health.whole(), one.skills["hands"] - skill), (70, Amount::of(1) / 2));
    assert_eq!(report(&vault).1.survivors[0].id, vault.dwellers()[3].id);
}

#[test]
fn whoever_turns_back_brings_half_and_opens_nothing() {
    let mut vault = steering(&base(&[]), "@$$$&.>", &[EAST, EAST, EAST, EAST, Action::TurnBack]);
    vault.advance(2 * HOUR);
    let (_, report) = report(&vault);
    assert_eq!((json!(report.stocks), report.survivors.len()), (json!({"ore": 20}), 1));
    assert_eq!(send(&mut vault, 1, "den", false), Err(Refusal::Uncharted));
}

#[test]
fn death_is_real_and_takes_the_gear_and_the_finds() {
    let vault = base(&[("/discoveries/first/gives", json!(["revival"]))]);
    let vault =
        edited(&knowing(&vault, "first"), &[("/dwellers/0/gear", json!(["spade"]))]).unwrap();
    let mut vault = steering(&vault, "@$O>", &[&[EAST][..], &[Action::Wait; 9]].concat());
    vault.advance(HOUR);
    let (entry, report) = report(&vault);
    assert_eq!(
        (report.outcome, report.stocks.len(), vault.dwellers().len()),
        (Outcome::Died, 0, 2)
    );
    assert!(vault.workshop().spare().is_empty());
    let last = vault.journal().entries().last().unwrap();
    assert_eq!(
        (json!(last.what)["death"]["place"].clone(), last.cause.map(|cause| *cause)),
        (json!("shed"), Some(entry))
    );
}

#[test]
fn going_alone_is_the_bot_playing_by_the_same_rules_and_the_odds_are_its_odds() {
    let vault = edited(&base(&[]), &[("/expeditions/visits/shed", json!({"wins": 1}))]).unwrap();
    let (mut alone, mut steered) = (vault.clone(), vault.clone());
    send(&mut alone, 0, "den", false).unwrap();
    send(&mut steered, 0, "den", true).unwrap();
    while let Some(one) = steered.expeditions().steered() {
        let action = bot::choose(&one.run, &vault.catalogue().ruins, 30);
        act(&mut steered, action).unwrap();
    }
    [&mut alone, &mut steered].into_iter().for_each(|one| drop(one.advance(8 * HOUR)));
    assert_eq!(report(&alone).1, report(&steered).1);
    assert!(*report(&alone).1.kills > 0);

    let odds = |vault: &Vault, place| {
        vault.expeditions().odds(&data::LocationId::new(place), ids(vault)[0], 0..20).unwrap()
    };
    assert_eq!(odds(&vault, "shed"), Odds { won: 20, turned_back: 0, died: 0 });
    let hurt = edited(&vault, &[("/dwellers/0/health", json!(45))]).unwrap();
    assert!(odds(&hurt, "den").won < odds(&vault, "den").won);
}

#[test]
fn an_expedition_can_be_recalled_taken_over_and_handed_back() {
    let mut vault = base(&[]);
    let id = ids(&vault)[0];
    assert_eq!(sortie(&mut vault, json!({"type": "recall", "dweller": id})), Err(Refusal::NotAway));
    send(&mut vault, 0, "shed", false).unwrap();
    sortie(&mut vault, json!({"type": "steer", "dweller": id})).unwrap();
    act(&mut vault, Action::Wait).unwrap();
    sortie(&mut vault, json!({"type": "hand_over"})).unwrap();
    assert_eq!(vault.world().hours_until(*vault.expeditions().all()[0].due), 4.0);
    sortie(&mut vault, json!({"type": "recall", "dweller": id})).unwrap();
    vault.advance(2 * HOUR);
    assert_eq!(report(&vault).1.outcome, Outcome::TurnedBack);
    assert!(send(&mut vault, 0, "shed", false).is_ok(), "nothing was taken");
}

#[test]
fn loading_deals_no_other_map_but_the_next_visit_does() {
    let vault = base(&[]);
    let map = |mut vault: Vault, hours, index| {
        vault.advance(hours * HOUR);
        send(&mut vault, index, "shed", true).unwrap();
        vault.expeditions().steered().unwrap().run.to_string()
    };
    let rerolled = edited(&vault, &[("/dice", json!("1234567"))]).unwrap();
    assert_eq!(map(vault.clone(), 0, 0), map(rerolled, 7, 1));
    let visited = edited(&vault, &[("/expeditions/visits/shed", json!({"count": 1}))]).unwrap();
    assert_ne!(map(vault, 0, 0), map(visited, 0, 0));
}

#[test]
fn a_save_in_the_middle_resumes_on_the_same_turn_and_a_false_one_is_refused() {
    let vault = steering(&base(&[]), "@$..B.>", &[EAST, EAST]);
    let loaded = edited(&vault, &[]).unwrap();
    assert_eq!((&loaded, loaded.expeditions().steered().unwrap().run.turn()), (&vault, 2));
    let twice = json!([vault.expeditions().all()[0], vault.expeditions().all()[0]]);
    for (pointer, value, cause) in [
        ("/expeditions/away/0/dweller", json!(99), "away.0.dweller: no dweller has this id"),
        ("/expeditions/away", twice, "away.1.dweller: is listed twice"),
        ("/expeditions/away/0/place", json!("moon"), "away.0.place: unknown place `moon`"),
        ("/expeditions/away/0/run/outcome", json!("turned_back"), "away.0.is_steered: "),
        ("/expeditions/away/0/run/at/y", json!(9), "away.0.run.at: is not on the floor"),
    ] {
        let error = edited(&vault, &[(pointer, value)]).unwrap_err();
        assert!(error.starts_with(&format!("expeditions.{cause}")), "{error}");
    }
}

#[test]
fn a_faction_changes_the_road_and_minds_what_is_taken_from_its_land() {
    let vault = base(&[("/expeditions/places/shed/faction", json!("east"))]);
    let figures = [-60, 0, 60].map(|standing| {
        let vault = edited(&vault, &[("/campaign/trade/standing/east", json!(standing))]).unwrap();
        let mut vault = steering(&vault, "@$>", &[EAST; 2]);
        let hours = vault.world().hours_until(*vault.expeditions().all()[0].due);
        vault.advance(4 * HOUR);
        (hours, vault.trade().standing(&data::FactionId::new("east")))
    });
    assert_eq!(figures, [(4.0, -64), (2.0, -4), (1.0, 60)]);
}

#[test]
fn a_find_leads_once_to_an_event_about_the_traveller() {
    let answer = json!({"text": text("yes"), "result": text("so")});
    let event = json!({"title": text("t"), "text": text("{a}"), "follows": true, "cast": {"a": {}}, "answers": {"one": answer, "two": answer}});
    let vault = base(&[
        ("/events/diary", event),
        ("/expeditions/places/shed/stories", json!([{"event": "diary", "find": "papers"}])),
        ("/campaign/decisions/least_dwellers", json!(1)),
        ("/campaign/decisions/first_day", json!(1)),
    ]);
    let after = |vault: &Vault, picture| {
        let mut vault = steering(vault, picture, &[EAST; 2]);
        vault.advance(3 * HOUR);
        vault
    };
    assert!(after(&vault, "@$>").story().open().is_none());
    let mut vault = after(&vault, "@?>");
    let (question, _) = vault.story().open().unwrap();
    assert_eq!(
        (question.cast["a"].id, question.cause.map(|cause| *cause)),
        (ids(&vault)[0], Some(report(&vault).0))
    );
    order(&mut vault, json!({"type": "answer", "answer": "one"})).unwrap();
    vault.advance(DAY);
    assert_eq!(json!(after(&vault, "@?>").snapshot())["campaign"]["story"]["sequels"], json!([]));
}

#[test]
fn what_can_only_be_found_cannot_be_crafted() {
    let mut vault = base(&[("/items/spade/work", Value::Null)]);
    assert_eq!(
        order(&mut vault, json!({"type": "craft", "item": "spade"})),
        Err(Refusal::NotCraftable)
    );
}

#[test]
fn a_veteran_starts_at_a_higher_level_with_the_pouch_of_their_gear() {
    let vault = base(&[
        ("/expeditions/traveller/learns", json!("hands")),
        ("/expeditions/traveller/levels", json!(0.5)),
        ("/items/coat/pouch", json!({"flare": 2})),
    ]);
    let hero = |skill: i64| {
        let edits =
            [("/dwellers/0/skills/hands", json!(skill)), ("/dwellers/0/gear", json!(["coat"]))];
        let vault = edited(&vault, &edits).unwrap();
        vault.expeditions().hero(&vault.dwellers()[0])
    };
    let (novice, veteran) = (hero(1), hero(3));
    assert_eq!([*novice.level, *veteran.level], [1, 2]);
    assert!(veteran.most_health > novice.most_health);
    assert_eq!(json!(veteran.pouch), json!({"flare": 2}));
}

#[test]
fn a_secret_cannot_be_researched_and_comes_home_only_with_a_win() {
    let vault = base(&[
        ("/discoveries/secret", json!({"name": {"en": "Secret"}})),
        ("/expeditions/places/shed/secret", json!("secret")),
    ]);
    let research = json!({"type": "research", "discovery": "secret"});
    assert_eq!(sortie(&mut vault.clone(), research), Err(Refusal::OnlyFound));
    for (action, known) in [(EAST, json!(["secret"])), (Action::TurnBack, json!([]))] {
        let mut vault = steering(&vault, "@>", &[action]);
        vault.advance(2 * HOUR);
        assert_eq!(json!(vault.research().known()), known);
    }
}
