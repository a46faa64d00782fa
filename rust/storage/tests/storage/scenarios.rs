//! A scenario as a game of its own, and what a script can do to any game.

use std::sync::Arc;

use gworld_storage::save::{Save, VAULT_SCENE};
use gworld_vault::data::Measure;
use gworld_vault::{Catalogue, Cell, Command, Event, Founding, Refusal, Vault};
use serde_json::{Value, json};

use crate::support::*;

/// The shipped data with a scenario `quest`, which is like `standard` but for these fields.
fn data(mut fields: Value) -> Result<Arc<Catalogue>, Vec<String>> {
    fields["name"] = json!({"en": "Quest"});
    fields["like"] = fields.get("like").cloned().unwrap_or("standard".into());
    modded(&[
        ("data/scenarios.json", &json!({"quest": fields}).to_string()),
        (
            "data/resources.json",
            r##"{"salt": {"name": {"en": "Salt"}, "color": "#ffffff", "limit": 99, "scenarios": ["quest"]}}"##,
        ),
        (
            "data/rooms.json",
            r#"{"pan": {"name": {"en": "Pan"}, "rates": {"salt": 240}, "scenarios": ["quest"]}}"#,
        ),
        (
            "data/deposits.json",
            r##"{"chest": {"name": {"en": "Chest"}, "color": "#ffffff", "hidden": true,
            "finds": {"stocks": {"salt": 9}}, "scenarios": ["quest"]}}"##,
        ),
        ("data/traits.json", r#"{"chosen": {"name": {"en": "Chosen"}, "random": false}}"#),
    ])
}

fn found(data: &Arc<Catalogue>, scenario: &str) -> Vault {
    Vault::found(data.clone(), &Founding { scenario, seed: 1, ..Founding::default() }).unwrap()
}

fn order(vault: &mut Vault, command: Value) -> Result<Vec<Event>, Refusal> {
    vault.apply(serde_json::from_value::<Command>(command).unwrap())
}

fn build_pan(vault: &mut Vault, column: i32) {
    order(vault, json!({"type": "build", "kind": "pan", "cell": {"column": column, "floor": 5}}))
        .unwrap();
}

fn text_of(vault: &Vault) -> String {
    Save { scene: VAULT_SCENE.into(), vault: Some(vault.clone()), ..Save::default() }
        .to_text()
        .unwrap()
}

fn reloaded(vault: &Vault) -> Vault {
    let save = Save::parse(text_of(vault).as_bytes(), vault.all_data(), |_| true).unwrap();
    assert!(save.is_whole());
    save.vault.unwrap()
}

#[test]
fn an_entry_exists_only_in_its_scenarios_and_leaves_the_others_as_they_were() {
    let data = data(json!({})).unwrap();
    let (mut quest, mut standard) = (found(&data, "quest"), found(&data, "standard"));
    assert_eq!(quest.world().scenario().acts, standard.world().scenario().acts);
    build_pan(&mut quest, 3);
    assert_eq!(reloaded(&quest), quest);
    assert!(!standard.catalogue().kinds.contains_key("pan"));
    let mut plain = found(&catalogue(), "standard");
    assert_eq!(standard.advance(5000), plain.advance(5000));
    assert_eq!(standard, plain);
    let without = parse(text_of(&quest)).unwrap();
    assert_eq!(without.vault.unwrap().world().scenario_id().as_str(), "standard");
    assert!(without.set_aside.iter().any(|one| one.id == "pan"));
}

#[test]
fn a_goal_takes_the_place_of_the_project_and_its_acts_and_is_won_or_lost() {
    let data = data(json!({"win": {"stock.salt": 20}, "lose": {"day": 2}})).unwrap();
    let mut loser = found(&data, "quest");
    assert!(loser.world().scenario().acts.is_empty() && loser.weather().winter().is_none());
    assert_eq!(
        (loser.measure(&Measure::Project), loser.check(&Command::Deliver)),
        (0, Err(Refusal::NoProject))
    );
    let mut winner = loser.clone();
    build_pan(&mut winner, 3);
    let events = winner.advance(3000);
    assert!(events.iter().any(|one| matches!(one, Event::Won { .. })));
    assert!(winner.date().day == 2 && reloaded(&winner).is_won() && !winner.is_lost());
    assert_eq!(loser.advance(3000).last(), Some(&Event::Lost));
    assert!(loser.date().hour == 0 && !loser.dwellers().is_empty() && reloaded(&loser).is_lost());
}

#[test]
fn a_scenario_has_its_own_founders_rock_perks_project_objectives_and_endings() {
    let objective =
        catalogue().objectives.iter().find(|one| one.1.when.0.is_empty()).unwrap().0.clone();
    let skill = catalogue().skills.keys().next().unwrap().clone();
    let data = data(json!({
        "founders": [{"name": {"en": "Ada Pan"}, "sex": "female", "traits": ["chosen"], "skills": {skill.as_str(): 10}}],
        "dwellers": 60,
        "deposits": {"chest": [{"column": 2, "floor": 5}], "heat": [{"column": 0, "floor": 0}]},
        "random_deposits": false,
        "perks": {"mood": 9},
        "objectives": [objective],
        "project": {"name": {"en": "Raft"}, "description": {"en": ""},
                    "stages": [{"name": {"en": "Logs"}, "loads": 1, "hours": 1, "cost": {"salt": 9}}]},
        "endings": {"afloat": {"name": {"en": "Afloat"}, "text": {"en": "{vault} sails."}}},
    }))
    .unwrap();
    let mut vault = found(&data, "quest");
    let chosen =
        vault.dwellers().iter().filter(|one| one.traits.iter().any(|id| id.as_str() == "chosen"));
    assert_eq!(
        Vec::from_iter(chosen.map(|one| (&*one.name.ru, one.skill(&skill)))),
        [("Ada Pan", 10)]
    );
    let swap = |dweller| vault.check(&Command::ChooseFounder { dweller, candidate: 1 });
    assert_eq!(
        [0, 1].map(|at| swap(vault.dwellers()[at].id)),
        [Err(Refusal::NamedFounder), Ok(())]
    );
    assert_eq!(
        Vec::from_iter(vault.rooms().geology().deposits().map(|one| one.0)),
        [Cell::new(0, 0)]
    );
    assert!(vault.modifiers().all().iter().any(|one| *one.perks.mood == 9));
    assert_eq!(
        Vec::from_iter(vault.goals().current().iter().map(|one| &one.objective)),
        [&objective]
    );
    assert_eq!(
        [&vault, &found(&data, "standard")].map(|one| one.measure(&Measure::Project)),
        [0, 1]
    );
    build_pan(&mut vault, 3);
    build_pan(&mut vault, 2);
    assert_eq!(vault.measure(&Measure::Stock(gworld_vault::ResourceId::new("salt"))), 9);
    vault.advance(300);
    assert_eq!(vault.project().ending().map(|id| id.as_str()), Some("afloat"));
}

#[test]
fn a_scenario_s_mistakes_are_named() {
    for (fields, cause) in [
        (json!({"like": "standart"}), "field `like`: unknown scenario `standart`"),
        (json!({"like": "quest"}), "in a circle"),
        (json!({"win": {"stock.gold": 1}}), "field `win.stock.gold`: unknown resource `gold`"),
        (json!({"win": {"day": 3}, "campaign": false}), "field `win`: needs `\"campaign\": true`"),
        (json!({"deposits": {"heat": [{"column": 4, "floor": 0}]}}), "is in the shaft"),
    ] {
        let mistakes = data(fields).unwrap_err();
        assert!(
            mistakes[0].starts_with("test/data/scenarios.json:1:") && mistakes[0].contains(cause),
            "{mistakes:?}"
        );
    }
    let mistakes =
        modded(&[("data/rooms.json", r#"{"farm": {"scenarios": ["quest"]}}"#)]).unwrap_err();
    assert!(
        mistakes[0].contains("kind `farm`, field `scenarios`: unknown scenario `quest`"),
        "{mistakes:?}"
    );
}

#[test]
fn a_script_applies_an_outcome_asks_a_decision_and_starts_an_incident() {
    let mut vault = found(&catalogue(), "standard");
    let food = Measure::Stock(gworld_vault::ResourceId::new("food"));
    let (before, gift) = (
        vault.measure(&food),
        |id: &str| json!({"type": "apply_outcome", "outcome": {"stocks": {id: -5}}}),
    );
    order(&mut vault, gift("food")).unwrap();
    assert_eq!(
        (vault.measure(&food), order(&mut vault, gift("gold"))),
        (before - 5, Err(Refusal::BadOutcome))
    );

    let data = catalogue();
    let ask = |event: &str| json!({"type": "ask", "event": event});
    let of_child =
        data.events.iter().find(|one| json!(one.1.cast).to_string().contains(r#""is":"child""#));
    let untouched = vault.clone();
    assert_eq!(order(&mut vault, ask(of_child.unwrap().0.as_str())), Err(Refusal::NoCast));
    assert_eq!((order(&mut vault, ask("?")), &vault), (Err(Refusal::UnknownEvent), &untouched));
    order(&mut vault, ask("road_weights")).unwrap();
    assert_eq!(vault.story().open().unwrap().0.event.as_str(), "road_weights");
    assert_eq!(order(&mut vault, ask("road_weights")), Err(Refusal::QuestionOpen));

    let fire = |floor: i32| json!({"type": "start_incident", "incident": "fire", "cell": {"column": 3, "floor": floor}});
    assert_eq!(order(&mut vault, fire(5)), Err(Refusal::NoRoom));
    order(&mut vault, fire(2)).unwrap();
    assert_eq!(vault.incidents().affected()[0].cell, Cell::new(3, 2));
    assert_eq!(
        (order(&mut vault, fire(2)), reloaded(&vault)),
        (Err(Refusal::IncidentOn), vault.clone())
    );
    assert_eq!(order(&mut found(&data, "sandbox"), fire(2)), Err(Refusal::NoCampaign));
}

#[test]
fn staffing_goes_to_the_first_link_of_a_chain_while_the_second_has_nothing_to_work_on() {
    let room = |rates| json!({"name": {"en": "?"}, "rates": rates, "work": {"skill": "mechanics", "places": 1}});
    let rooms =
        json!({"pit": room(json!({"sand": 30})), "kiln": room(json!({"sand": -30, "parts": 30}))});
    let sand = r##"{"sand": {"name": {"en": "?"}, "color": "#ffffff", "limit": 99}}"##;
    let data =
        modded(&[("data/rooms.json", &rooms.to_string()), ("data/resources.json", sand)]).unwrap();
    let mut vault = found(&data, "standard");
    for (kind, column) in [("pit", 3), ("kiln", 5)] {
        order(
            &mut vault,
            json!({"type": "build", "kind": kind, "cell": {"column": column, "floor": 5}}),
        )
        .unwrap();
    }
    let prefers_pit = |vault: &Vault| {
        let worth =
            |column| vault.production().worth(vault.rooms().at(Cell::new(column, 5)).unwrap());
        worth(3) > worth(5)
    };
    assert!(prefers_pit(&vault));
    order(&mut vault, json!({"type": "apply_outcome", "outcome": {"stocks": {"sand": 30}}}))
        .unwrap();
    assert!(!prefers_pit(&vault));
}

#[test]
fn a_change_for_one_scenario_leaves_the_others_as_they_were() {
    let change = |patch: Value| {
        modded(&[("data/rooms.json", &json!({"farm": {"per_scenario": patch}}).to_string())])
    };
    let data = change(json!({"metro": {"cost": 1, "rates": {"water": -7}}})).unwrap();
    let farm = |scenario| data.of_scenario(scenario).kinds["farm"].clone();
    assert_eq!((*farm("metro").cost, *farm("metro").rates["water"]), (1, -7));
    assert_eq!(farm("metro").rates["food"], farm("silo").rates["food"]);
    assert_eq!([farm("standard"), farm("silo")], [0; 2].map(|_| catalogue().kinds["farm"].clone()));
    for (patch, cause) in [
        (json!({"moon": {}}), "field `per_scenario.moon`: unknown scenario `moon`"),
        (json!({"metro": 5}), "field `per_scenario.metro`: expected the fields to change"),
        (json!({"metro": {"cost": "dear"}}), "field `per_scenario.metro.cost`"),
        (json!({"metro": {"rates": {"steel": 1}}}), "unknown resource `steel`"),
    ] {
        let mistakes = change(patch).map(drop).unwrap_err();
        assert!(
            mistakes[0].starts_with("test/data/rooms.json:1:") && mistakes[0].contains(cause),
            "{mistakes:?}"
        );
    }
}
