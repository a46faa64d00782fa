//! The steward in a designer's scenario, of whose rooms and goal it has been told nothing.
#![cfg(test)]

use std::path::Path;

use gworld_bots::balance::{found, minutes};
use gworld_bots::{Bot, Works, play_to_end};
use gworld_storage::data::{self, Layer, Layers, Source};
use gworld_vault::{Table, Vault};
use serde_json::{Value, json};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Plays `standard` with this goal, and with a chain of three rooms whose goods have no worth written.
fn played(win: Value, most_minutes: i64) -> (Vault, Works) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/data");
    let game =
        Layer::of_game(|table| gworld_storage::files::read(&folder.join(data::file_name(table))))
            .unwrap();
    let resource = json!({"name": {"en": "?"}, "color": "#ffffff", "limit": 30});
    let skill =
        game.get(Table::Skills).unwrap().value().as_object().unwrap().keys().next().unwrap();
    let room = |rates| json!({"name": {"en": "?"}, "cost": 30, "rates": rates, "work": {"skill": skill, "places": 1}});
    let mut own = Layer::of_mod("chain");
    for (table, value) in [
        (Table::Resources, json!({"sand": resource, "glass": resource, "lens": resource})),
        (Table::Scenarios, json!({"quest": {"name": {"en": "?"}, "like": "standard", "win": win}})),
        (
            Table::Kinds,
            json!({
                "grinder": room(json!({"glass": -10, "lens": 10})),
                "kiln": room(json!({"sand": -20, "glass": 15})),
                "pit": room(json!({"sand": 30})),
                "case": {"name": {"en": "?"}, "cost": 20, "stores": {"lens": 50}},
                "statue": {"name": {"en": "?"}, "cost": 20},
            }),
        ),
    ] {
        own.set(table, Source::parse(value.to_string().as_bytes()).unwrap());
    }
    let catalogue =
        Layers { layers: vec![&game, &own], translations: Vec::new() }.catalogue().unwrap();
    let mut vault = found(&catalogue.into(), "quest", 1).unwrap();
    let ticks = minutes(&vault, most_minutes);
    let run = play_to_end(&mut vault, &Bot::STEWARD, ticks, |_| {});
    let works = Works::of(&vault, &run.commands);
    (vault, works)
}

#[test]
fn for_a_stock_it_builds_the_whole_chain_and_a_store_and_says_what_it_never_built() {
    let (vault, works) = played(json!({"stock.lens": 45}), 80);
    assert!(vault.is_won(), "{works:?}");
    assert!(
        ["pit", "kiln", "grinder", "case"].iter().all(|id| works.built.contains_key(*id)),
        "{works:?}"
    );
    assert!(
        works.never_built.iter().any(|id| id.as_str() == "statue")
            && !works.never_unlocked.is_empty()
    );
}

#[test]
fn for_a_population_or_a_day_it_leaves_the_chain_alone() {
    let (by_people, works) = played(json!({"population": 18}), 60);
    assert!(by_people.is_won() && !works.built.contains_key("pit"), "{works:?}");
    let (by_day, _) = played(json!({"day": 4}), 60);
    assert_eq!((by_day.is_won(), by_day.date().day), (true, 4));
}
