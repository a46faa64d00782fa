//! Hand-edited extremes, given to a `gworld` that may use 1 GiB at most.
#![cfg(test)]
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::process::Command;

use rayon::prelude::*;
use serde_json::Value;

const SAVE: &str = include_str!("../../storage/tests/fixtures/save_v1.json");

/// The fixture, with the value at `pointer` replaced by `json`.
fn save_with(pointer: &str, json: &str) -> String {
    let mut save: Value = serde_json::from_str(SAVE).unwrap();
    *save.pointer_mut(pointer).unwrap() = "HERE".into();
    save.to_string().replace("\"HERE\"", json)
}

fn many(item: &str, count: usize) -> String {
    format!("[{}{item}]", format!("{item},").repeat(count - 1))
}

fn refusal(name: &str, text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let capped =
        ["-c", "ulimit -v 1048576; exec \"$0\" check \"$1\"", env!("CARGO_BIN_EXE_gworld")];
    let output = Command::new("sh").args(capped).arg(folder.path().join(name)).output().unwrap();
    let cause = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{cause}");
    assert!(cause.len() < 1000, "the message runs to {} bytes", cause.len());
    cause
}

#[test]
fn an_extreme_save_is_refused_by_its_field() {
    let room = r#"{"kind":"farm","cell":{"column":3,"floor":0},"width":1,"level":1}"#;
    let dweller = serde_json::from_str::<Value>(SAVE).unwrap()["vault"]["dwellers"][2].to_string();
    // Just within both limits on a file's values.
    let (objects, texts) = (many(r#"{"k":"v"}"#, 399_000), many(r#""t""#, 700_000));
    let costliest = format!(r#"{{"a":{{"b":{objects},"t":{texts}}},"c":1}}"#);
    let million = r#"{"columns":1000,"floors":1000,"shaft_column":4}"#;
    let cases = [
        ("/playtime", "1e308", "playtime"),
        ("/vault/tick", "9223372036854775807", "vault.tick"),
        ("/vault/stocks/food", "1e300", "vault.stocks.food"),
        ("/vault/stocks/food", "1e999", "vault.stocks.food"),
        ("/vault/rooms/0/width", "99999999999999999999999", "vault.rooms.0.width"),
        ("/vault/rooms/0/cell/floor", "2147483647", "vault.rooms.0.cell"),
        ("/vault/rooms/1/id", "1", "vault.rooms.1.id"),
        ("/vault/dwellers/2/id", "1", "vault.dwellers.2.id"),
        ("/vault/dwellers/0/job", "4000000", "vault.dwellers.0.job"),
        ("/vault/dwellers/0/friends", "[77]", "vault.dwellers.0.friends.0"),
        ("/vault/dwellers/0/friends", &many("2", 1_000_000), "vault.dwellers.0.friends"),
        ("/vault/dwellers/0/traits", &many("\"lark\"", 1_000_000), "vault.dwellers.0.traits.1"),
        ("/vault/layout", million, "vault.layout.columns"),
        ("/vault/layout/floors", "1000000", "vault.layout.floors"),
        ("/vault/rooms", &many(room, 150_000), "vault.rooms.1.cell"),
        ("/vault/dwellers", &many(&dweller, 20_000), "vault.dwellers.1.id"),
        ("/vault/name/ru", &format!("\"{}\"", "я".repeat(15_000_000)), "vault.name.ru"),
        ("/vault/history/population", &many("0", 16_000_000), "vault.history.population"),
        ("/nodes", &format!(r#"{{"a":{{"b":{}}}}}"#, many("[]", 11_000_000)), "nodes.a.b"),
        ("/nodes", &costliest, "nodes.c"),
    ];
    // The last are the slowest.
    cases.iter().rev().par_bridge().for_each(|(pointer, json, field)| {
        let cause = refusal("slot_1.json", &save_with(pointer, json));
        assert!(cause.contains(&format!("field `{field}")), "{field}: {cause}");
    });
}

#[test]
fn extreme_data_is_refused_by_its_field() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/data");
    for (file, pointer, number, field) in [
        ("scenarios.json", "/standard/layout/floors", 1_000_000, "layout.floors"),
        ("scenarios.json", "/standard/dwellers", 1_000_000_000, "dwellers"),
        ("rooms.json", "/farm/rates/food", i64::MAX, "rates.food"),
        ("rules.json", "/time/ticks_per_second", 0, "ticks_per_second"),
    ] {
        let mut data: Value =
            serde_json::from_slice(&fs::read(folder.join(file)).unwrap()).unwrap();
        *data.pointer_mut(pointer).unwrap() = number.into();
        let cause = refusal(file, &data.to_string());
        assert!(cause.contains(&format!("field `{field}`")), "{cause}");
    }
}
