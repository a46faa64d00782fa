use gworld_storage::value::{Type, Value};
use gworld_storage::{MAX_DEPTH, files, save};
use gworld_vault::Amount;
use proptest::prelude::*;

use crate::support::{SAVE, as_editors_save, catalogue, edit, parse, released_saves, seeded};

fn of(name: &str) -> Type {
    Type::named(name).unwrap()
}

fn dictionary(entries: Vec<(Value, Value)>) -> Value {
    Value::Dictionary { key_type: None, value_type: None, entries }
}

fn refusal(from: &str, to: &str) -> (&'static str, String) {
    let error = parse(edit(SAVE, from, to)).unwrap_err();
    (error.code(), error.to_string())
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let save = parse(SAVE).unwrap();
    assert_eq!((save.saved_at, save.playtime), (1_798_185_600, 754.25));
    let grid = save.vault.as_ref().unwrap().grid();
    let rooms: Vec<_> =
        grid.rooms().map(|room| format!("{} {} ×{}", room.kind, room.cell, room.width)).collect();
    assert_eq!(
        rooms,
        [
            "quarters (2, 0) ×2",
            "quarters (5, 0) ×1",
            "generator (3, 2) ×1",
            "water (5, 1) ×1",
            "farm (6, 3) ×3"
        ]
    );
    let vault = save.vault.as_ref().unwrap();
    let [mother, father, child, traveller] = vault.dwellers() else { panic!() };
    assert_eq!(
        (vault.name().ru.as_str(), vault.tick(), vault.people().visitors().len()),
        ("Заря", 498, 1)
    );
    assert_eq!((mother.partner, father.name.en.as_str()), (Some(father.id), "Дядя Лёва"));
    assert!(child.is_child() && father.is_ill() && mother.pinned && traveller.is_away());
    let Value::Dictionary { entries, .. } = &save.nodes["/root/Vault/Chest"] else { panic!() };
    assert_eq!(entries[1].1, Value::Int(9_007_199_254_740_993));

    assert_whole(&save, SAVE);
}

fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn each_released_save_opens_whole_and_plays_on() {
    for (name, text) in released_saves() {
        let mut save = parse(&text).unwrap();
        assert_eq!(save.set_aside, [], "{name}");
        assert_whole(&save, &text);

        let vault = save.vault.as_mut().unwrap();
        let (tick, day) = (vault.tick(), vault.rules().time.day());
        vault.advance(day as u32);
        assert!(vault.tick() == tick + day && !vault.is_lost(), "{name}");
        assert_eq!(parse(save.to_text().unwrap()).unwrap(), save, "{name}");
    }
}

#[test]
fn text_that_has_no_bom_is_utf_8_and_is_never_guessed_at() {
    let utf16: Vec<_> = SAVE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&utf16[..], &utf16[..40], b"{\"name\": \"\xc7\xe0\xf0\xff\"}"] {
        let message = parse(bytes).unwrap_err().to_string();
        assert!(message.ends_with("save the file as UTF-8"), "{message}");
    }
}

/// A save from before the acts must keep all that it had, and gain exactly what its act welcomes it with.
fn assert_whole(save: &save::Save, old: &str) {
    let (vault, mut expected) = (save.vault.as_ref().unwrap(), json(old));
    let (id, act) = vault.acts().current(vault.world()).unwrap();
    let own = &mut expected["vault"];
    for (resource, gift) in &act.welcome.stocks {
        let stock = &mut own["stocks"][resource.as_str()];
        let before: Amount = serde_json::from_value(stock.take()).unwrap_or_default();
        *stock = serde_json::json!(before + Amount::of(**gift));
    }
    let acts = vault.catalogue().acts.values().take(vault.acts().number(vault.world()) as usize);
    let floors =
        own["layout"]["floors"].as_i64().unwrap() + acts.map(|act| *act.floors).sum::<i64>();
    own["layout"]["floors"] = floors.into();
    let mut new = json(&save.to_text().unwrap());
    let told = new["vault"]["campaign"]["story"]["journal"].as_array_mut().unwrap().pop().unwrap();
    assert_eq!(told["what"]["act"]["act"], id.as_str());
    assert_keeps(&new, &expected, "");
}

#[test]
fn each_released_save_joins_the_act_that_fits_and_has_days_of_grace() {
    let mut acts = Vec::new();
    for (name, text) in released_saves() {
        let vault = parse(&text).unwrap().vault.unwrap();
        assert!(vault.acts().is_welcomed() && vault.rooms().fields().felt().count() == 0, "{name}");
        assert_eq!(vault.weather().today().long_winter, 0, "{name}");
        acts.push(vault.acts().number(vault.world()));
    }
    assert!(acts.contains(&1) && acts.contains(&2), "{acts:?}");
}

/// A fixture is never edited, so what is written back may have the skills, kinds and fields that came later.
fn assert_keeps(new: &serde_json::Value, old: &serde_json::Value, path: &str) {
    use serde_json::Value::{Array, Object};
    match (new, old) {
        (Object(_), Object(fields)) => {
            fields
                .iter()
                .for_each(|(key, old)| assert_keeps(&new[key], old, &format!("{path}/{key}")));
        }
        (Array(new), Array(old)) if path == "/vault/power_order" => assert!(new.starts_with(old)),
        // The new floors may show a deposit under the old bottom one.
        (Array(new), Array(old)) if path.starts_with("/vault/deposits/") => {
            assert!(old.iter().all(|cell| new.contains(cell)), "{path}")
        }
        (Array(new), Array(old)) if new.len() == old.len() => {
            new.iter().zip(old).for_each(|(new, old)| assert_keeps(new, old, path));
        }
        _ if path == "/version" => assert_eq!(*new, save::VERSION),
        _ => assert_eq!(new, old, "{path}"),
    }
}

#[test]
fn every_format_has_a_fixture_that_opens() {
    for version in 1..=save::VERSION {
        let name = format!("{}/tests/fixtures/save_v{version}.json", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(name).unwrap();
        assert_eq!(serde_json::from_str::<serde_json::Value>(&text).unwrap()["version"], version);
        assert!(parse(&text).unwrap().vault.is_some());
    }
}

#[test]
fn a_listing_reads_the_header_and_the_rooms_and_only_counts_the_dwellers() {
    let list = |text: &str| save::Summary::parse(text.as_bytes(), &catalogue(), |_| true);
    let vault = list(SAVE).unwrap().vault.unwrap();
    assert_eq!((vault.name.ru.as_str(), vault.tick, vault.population), ("Заря", 498, 4));

    let unbuildable = edit(SAVE, "\"health\": 100.0", "\"health\": 999");
    assert!(parse(&unbuildable).is_err());
    assert_eq!(list(&unbuildable).unwrap(), list(SAVE).unwrap());
    for (from, to) in
        [("\"width\": 2", "\"width\": 9"), ("\"health\":", "\"health\""), ("754.25", "-1")]
    {
        assert_eq!(list(&edit(SAVE, from, to)).unwrap_err().to_string(), refusal(from, to).1);
    }
}

#[test]
fn a_save_means_the_same_however_it_is_saved() {
    for bytes in as_editors_save(SAVE) {
        assert_eq!(parse(bytes).unwrap(), parse(SAVE).unwrap());
    }
    for (from, to) in [("\"version\": 1", "\"version\": 1.0, \"note\": \"mine\""), ("792.0", "792")]
    {
        assert_eq!(parse(edit(SAVE, from, to)).unwrap(), parse(SAVE).unwrap());
    }
}

#[test]
fn a_newer_save_is_refused_as_such_whatever_else_it_holds() {
    assert_eq!(parse(r#"{"vault": 5, "version": 99}"#).unwrap_err().code(), "newer");
}

#[test]
fn damage_is_named_by_line_and_field() {
    for (from, to, cause) in [
        ("\"version\": 1", "\"version\": 0", "`version`: there is no such format"),
        ("754.25", "-1", "`playtime`: is outside 0 to"),
        ("\"width\": 3", "\"width\": 9", "`vault.rooms.4.width`: 9 is outside 1 to 3"),
        (
            "\"zoom\": 0.75",
            "\"zoom\": 1, \"zoom\": 2",
            "`nodes./root/Vault/Camera.zoom`: given twice",
        ),
        ("792.0, ", "", "position.$Vector2`: expected a list of 2 numbers"),
        ("$Vector2", "$Object", "a save cannot hold the type `Object`"),
        ("$Array[Vector2i]", "$Array[Node]", "a save cannot hold the type `Node`"),
        ("$Array[Vector2i]", "$Array[int]", "expected int"),
        ("[3, -1]", "[3, 4294967296]", "expected int32"),
        ("9007199254740993", "9223372036854775808", "out of range"),
        ("Сундук", "\\u0000", "NUL"),
    ] {
        let line = SAVE.lines().position(|line| line.contains(from)).unwrap() + 1;
        let (code, message) = refusal(from, to);
        assert_eq!(code, "damaged", "{message}");
        assert!(
            message.starts_with(&format!("line {line},")) && message.contains(cause),
            "{message}"
        );
    }
    assert_eq!(refusal("\"vault\"", "\"valut\"").0, "damaged");
    assert!(parse(&SAVE[..200]).unwrap_err().to_string().ends_with("the file ends too early"));
}

#[test]
fn the_model_s_own_text_is_refused_for_an_unknown_id_which_is_named() {
    for id in ["farm", "water"] {
        let text = json(SAVE)["vault"].to_string().replace(&format!("\"{id}\""), "\"no_such_id\"");
        let error = save::vault_from_text(&text, &catalogue()).unwrap_err();
        assert_eq!(error.code(), "unknown_kind");
        assert!(error.to_string().contains("`no_such_id`"), "{error}");
    }
}

#[test]
fn a_scene_outside_the_game_is_refused() {
    for scene in [
        "user://saves/mine.tscn",
        "/tmp/mine.tscn",
        "uid://abc",
        "res://../mine.tscn",
        "res://scenes/.. /../mine.tscn",
        r"res://scenes\\..\\..\\mine.tscn",
        "res:///tmp/mine.tscn",
        "res://C:/mine.tscn",
        "res://godot/scripts/ui/main_menu.gd",
        "",
    ] {
        assert_eq!(refusal(save::VAULT_SCENE, scene).0, "bad_scene", "{scene}");
    }
}

#[test]
fn the_depth_limit_is_64() {
    // The save, `nodes` and the node take three levels.
    let nested =
        |depth: usize| parse(edit(SAVE, "0.75", &("[".repeat(depth - 3) + &"]".repeat(depth - 3))));
    assert!(nested(MAX_DEPTH).is_ok());
    assert_eq!(nested(MAX_DEPTH + 1).unwrap_err().to_string(), "nested more than 64 deep");
    assert_eq!(nested(1_000_000).unwrap_err().code(), "too_deep");
}

#[test]
fn the_size_limit_is_32_mib() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(32 << 20).unwrap();
    assert!(files::read(file.path()).is_ok());
    file.as_file().set_len((32 << 20) + 1).unwrap();
    assert_eq!(files::read(file.path()).unwrap_err().to_string(), "larger than 32 MiB");
    assert_eq!(
        save::vault_from_text(&" ".repeat(33 << 20), &catalogue()).unwrap_err().code(),
        "too_large"
    );
}

fn values() -> impl Strategy<Value = Value> {
    let float = || (prop::num::f64::ANY).prop_map(Value::Float);
    let leaf = prop_oneof![
        Just(Value::Nil),
        any::<bool>().prop_map(Value::Bool),
        any::<i64>().prop_map(Value::Int),
        float(),
        (-3..3_i32).prop_map(|whole| Value::Float(whole.into())),
        "\\$?(Vector2|float|[^\0]{0,4})".prop_map(Value::String),
        "[a-z]{0,3}".prop_map(|name| Value::Name(of("StringName"), name)),
        prop::collection::vec(float(), 2).prop_map(|parts| Value::Parts(of("Vector2"), parts)),
        prop::collection::vec(float(), 0..3)
            .prop_map(|items| Value::Array { item_type: Some(of("float")), items }),
    ];
    leaf.prop_recursive(4, 40, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4)
                .prop_map(|items| Value::Array { item_type: None, items }),
            prop::option::of((inner.clone(), inner.clone()))
                .prop_map(|entry| dictionary(entry.into_iter().collect())),
            prop::collection::btree_map("\\$?[a-c]", inner, 0..4).prop_map(|entries| {
                dictionary(
                    entries.into_iter().map(|(key, value)| (Value::String(key), value)).collect(),
                )
            }),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn node_data_comes_back_exactly(key in values(), value in values()) {
        let mut save = parse(SAVE).unwrap();
        save.nodes.insert("/root/Any".into(), dictionary(vec![(key, value)]));
        let loaded = parse(save.to_text().unwrap()).unwrap();
        // Compared as text, where NaN equals itself and -0.0 differs from 0.0.
        prop_assert_eq!(format!("{:?}", loaded.nodes), format!("{:?}", save.nodes));
    }
}
