//! Saves that were made before a designer changed the numbers.

use std::sync::{Arc, LazyLock};

use gworld_storage::save::{Save, vault_from_text, vault_to_text};
use gworld_vault::data::Tables;
use gworld_vault::{Amount, Catalogue, Command, Founding, ResourceId, Vault};
use serde_json::{Value, json};

use crate::support::{catalogue, parse, released_saves, shared_data};

fn played() -> Vault {
    let founding = Founding { scenario: "showcase", seed: 3, ..Founding::default() };
    let mut vault = Vault::found(catalogue(), &founding).unwrap();
    vault.advance(3 * vault.rules().time.day() as u32 / 2);
    vault
}

fn rebalanced(change: impl FnOnce(&mut Value)) -> Option<Arc<Catalogue>> {
    // The stories are most of the data and no test changes them, so they don't go through JSON.
    static WITHOUT_STORIES: LazyLock<Value> = LazyLock::new(|| {
        let mut data = shared_data();
        (data["events"], data["moments"], data["thoughts"]) = (json!({}), json!({}), json!({}));
        data
    });
    let (mut data, shipped) = (WITHOUT_STORIES.clone(), catalogue());
    change(&mut data);
    let tables = Tables {
        events: shipped.events.clone(),
        moments: shipped.moments.clone(),
        thoughts: shipped.thoughts.clone(),
        ..serde_json::from_value(data).ok()?
    };
    Catalogue::new(tables).ok().map(Arc::new)
}

fn each_number(value: &mut Value, change: &mut impl FnMut(&mut Value)) {
    match value {
        Value::Number(_) => change(value),
        Value::Array(items) => items.iter_mut().for_each(|item| each_number(item, change)),
        Value::Object(fields) => fields.values_mut().for_each(|field| each_number(field, change)),
        _ => {}
    }
}

/// All that the player has, but who works and sleeps where.
fn belongings(vault: &Vault) -> Value {
    let mut state = json!(vault.snapshot());
    for dweller in state["dwellers"].as_array_mut().unwrap() {
        let posts = ["job", "pinned", "night_shift", "home", "ends"];
        dweller.as_object_mut().unwrap().retain(|key, _| !posts.contains(&key.as_str()));
    }
    for room in state["rooms"].as_array_mut().unwrap() {
        room.as_object_mut().unwrap().remove("lacks");
    }
    state
}

#[test]
fn a_save_opens_whole_and_plays_on_whichever_numbers_have_changed() {
    let (vault, mut dice) = (played(), fastrand::Rng::with_seed(1));
    let text = vault_to_text(&vault).unwrap();
    let mut tried = 0;
    for _ in 0..300 {
        let mut shake = |number: &mut Value| {
            if dice.u8(..100) == 0 {
                let factor = dice.choice([0.0, 0.2, 0.5, 2.0, 5.0]).unwrap();
                *number = json!((number.as_f64().unwrap() * factor).ceil());
            }
        };
        let Some(data) = rebalanced(|data| {
            for table in ["resources", "traits", "kinds", "rules"] {
                each_number(&mut data[table], &mut shake);
            }
        }) else {
            continue;
        };
        let mut opened = vault_from_text(&text, &data).unwrap();
        assert_eq!(belongings(&opened), belongings(&vault));
        opened.advance(600);
        assert_eq!(vault_from_text(&vault_to_text(&opened).unwrap(), &data).unwrap(), opened);
        tried += 1;
    }
    assert!(tried > 100, "only {tried} rebalances were valid");
}

#[test]
fn a_stock_over_a_smaller_store_is_kept_can_be_spent_and_does_not_grow() {
    let small = rebalanced(|data| {
        data["resources"]["materials"]["limit"] = json!(1);
        for kind in data["kinds"].as_object_mut().unwrap().values_mut() {
            kind["stores"] = json!({});
        }
    });
    let (small, materials) = (small.unwrap(), ResourceId::new("materials"));
    let founding = Founding { scenario: "standard", ..Founding::default() };
    let before = Vault::found(catalogue(), &founding).unwrap();
    let open = |vault: &Vault| vault_from_text(&vault_to_text(vault).unwrap(), &small).unwrap();
    let (mut vault, saved) = (open(&before), before.stores().stock(&materials));
    assert!(saved > Amount::of(50));
    vault.advance(500);
    assert_eq!(vault.stores().stock(&materials), saved);

    let kind = small.kinds.keys()[0].clone();
    let builds =
        vault.grid().layout().cells().map(|cell| Command::Build { kind: kind.clone(), cell });
    let build = builds.into_iter().find(|build| vault.check(build).is_ok()).unwrap();
    vault.apply(build.clone()).unwrap();
    vault.apply(Command::Undo).unwrap();
    assert_eq!(vault.stores().stock(&materials), saved);

    vault.apply(build).unwrap();
    let (left, mut reopened) = (vault.stores().stock(&materials), open(&vault));
    vault.advance(500);
    reopened.advance(500);
    assert!(left < saved);
    assert_eq!((vault.stores().stock(&materials), &vault), (left, &reopened));
}

#[test]
fn a_new_faction_or_storm_changes_neither_the_trader_nor_the_forecast() {
    let more = rebalanced(|data| {
        let (factions, road) = (data["factions"].clone(), data["factions"]["road"].clone());
        data["factions"] = json!({"new": road});
        data["factions"].as_object_mut().unwrap().extend(factions.as_object().unwrap().clone());
        let storms = data["weather"]["storms"].as_object_mut().unwrap();
        let mut storm = storms.values().next().unwrap().clone();
        storm["seasons"]
            .as_object_mut()
            .unwrap()
            .values_mut()
            .for_each(|weight| *weight = json!(100));
        storms.insert("new".into(), storm);
    });
    let (more, mut traders, mut storms) = (more.unwrap(), 0, 0);
    let trader =
        |vault: &Vault| vault.trade().trader().map(|(id, leaves)| (id.to_string(), leaves));
    for (name, text) in released_saves() {
        let mut vault = parse(&text).unwrap().vault.unwrap();
        let released = Save::parse(text.as_bytes(), &more, |_| true).unwrap().vault.unwrap();
        let turn = |vault: &Vault| json!(vault.snapshot())["campaign"]["trade"]["turn"].clone();
        assert_eq!(turn(&released), turn(&vault), "{name}");
        // As the release worked it out: from the tick and the data.
        let mut counted: Value = serde_json::from_str(&text).unwrap();
        let counted = vault_from_text(&counted["vault"].take().to_string(), &catalogue()).unwrap();
        let visits = |vault: &Vault| {
            catalogue().factions.keys().map(|id| vault.trade().next_visit(id)).collect::<Vec<_>>()
        };
        assert_eq!(
            (trader(&released), visits(&vault)),
            (trader(&counted), visits(&counted)),
            "{name}"
        );

        for _ in 0..4 {
            vault.advance(vault.rules().time.day() as u32);
            let opened = vault_from_text(&vault_to_text(&vault).unwrap(), &more).unwrap();
            assert_eq!(trader(&opened), trader(&vault), "{name}");
            assert!(opened.weather().forecast().eq(vault.weather().forecast()), "{name}");
            traders += usize::from(vault.trade().trader().is_some());
            storms += usize::from(vault.weather().next_storm().is_some());
        }
    }
    assert!(traders > 0 && storms > 0, "{traders}, {storms}");
}
