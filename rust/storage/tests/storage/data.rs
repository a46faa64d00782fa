use std::sync::Arc;

use gworld_vault::{Cell, Command, Founding, KindId, Layout, Table, Vault};
use serde_json::Value;

use crate::support::{as_editors_save, catalogue, data_with, edit, shipped};

const ROOMS: &str = r##"{
  "test_room": {
    "name": { "ru": "Баня", "en": "Sauna" },
    "color": "#aa5533",
    "rates": { "water": -3 }
  }
}"##;

/// `ROOMS` with the shipped kinds after its own, which the scenarios need.
fn with_shipped() -> String {
    let shipped = gworld_storage::files::decode(&shipped(Table::Kinds)).unwrap();
    format!("{},{}", ROOMS.trim_end_matches(['}', '\n']).to_owned() + "}", &shipped[1..])
}

#[test]
fn the_shipped_data_has_the_public_kinds_and_size() {
    let catalogue = catalogue();
    for kind in ["quarters", "generator", "water", "farm"] {
        assert!(catalogue.kinds.contains_key(kind), "{kind}");
    }
    for scenario in ["standard", "sandbox"] {
        assert_eq!(catalogue.scenarios[scenario].layout, Layout::STANDARD);
    }
    assert_eq!(catalogue.scenarios["deep"].layout.floors, 25);
    assert!(catalogue.kinds.len() >= 14 && catalogue.scenarios["stress"].stacks);
}

#[test]
fn one_entry_gives_a_working_room() {
    let mut vault = Vault::new(Arc::new(data_with(Table::Kinds, with_shipped()).unwrap()));
    vault.apply(Command::Build { kind: KindId::new("test_room"), cell: Cell::new(3, 0) }).unwrap();
    let changed: Vec<_> =
        vault.production().balance().into_iter().filter(|(_, rate)| rate.whole() != 0).collect();
    assert_eq!(format!("{}{}", changed[0].0, changed[0].1), "water-3");
    assert_eq!(changed.len(), 1);
}

#[test]
fn a_mistake_is_reported_with_its_place_kind_and_field() {
    for (from, to, line, cause) in [
        (
            "\"water\"",
            "\"watter\"",
            5,
            "kind `test_room`, field `rates.watter`: unknown resource `watter`; the known ones are power,",
        ),
        (
            "-3",
            "\"много\"",
            5,
            "kind `test_room`, field `rates.water`: invalid type: string \"много\", expected a whole",
        ),
        ("-3", "-3.5", 5, "kind `test_room`, field `rates.water`: invalid type: floating point"),
        ("-3", "5000000", 5, "kind `test_room`, field `rates.water`: 5000000 is outside"),
        (
            "\"color\"",
            "\"colour\"",
            4,
            "kind `test_room`, field `colour`: unknown field `colour`, expected one of",
        ),
        (
            "#aa5533",
            "brown",
            4,
            "kind `test_room`, field `color`: invalid value: string \"brown\", expected a colour",
        ),
        (
            "\"en\"",
            "\"english\"",
            3,
            "field `name.english`: invalid value: string \"english\", expected a language",
        ),
        ("Sauna", " ", 3, "kind `test_room`, field `name.en`: must not be empty"),
        ("-3 }", "-3,5 }", 5, "field `rates`: not valid JSON: a number has a decimal comma"),
        ("\"color\"", "“color”", 4, "kind `test_room`: not valid JSON: a curly quote"),
        ("#aa5533\"", "#aa5533”", 5, "field `color`: not valid JSON: a curly quote"),
        ("\"color\"", "'color'", 4, "kind `test_room`: not valid JSON: a single quote"),
        ("-3 }", "-3,, }", 5, "kind `test_room`, field `rates`: not valid JSON"),
        ("  }\n", "  },\n  \"test_room\": {}\n", 7, "kind `test_room`: given twice"),
        ("test_room", "the sauna", 2, "kind `the sauna`: an id is made of"),
    ] {
        let message = data_with(Table::Kinds, edit(ROOMS, from, to)).unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("rooms.json:{line}:")) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_column_counts_letters_not_bytes() {
    let place =
        |name| data_with(Table::Kinds, edit(ROOMS, "\"Баня\",", name)).unwrap_err().to_string();
    assert!(place("\"Баня\"").starts_with("rooms.json:3:28: "), "{}", place("\"Баня\""));
    assert_eq!(place("\"Баня\""), place("\"Bath\""));
}

#[test]
fn a_scenario_is_data() {
    let scenarios = r#"{"sandbox": {
        "name": {"ru": "Башня", "en": "Tower"},
        "layout": {"columns": 13, "floors": 25, "shaft_column": 2},
        "rooms": [{"kind": "farm", "cell": {"column": 3, "floor": 24}, "width": 2, "level": 1}],
        "dwellers": 3
    }}"#;
    let founding = Founding { scenario: "sandbox", ..Founding::default() };
    // Other files name the shipped scenarios, so they stay.
    let load = |own: &str| {
        let mut all: Value = serde_json::from_slice(&shipped(Table::Scenarios)).unwrap();
        let Ok(Value::Object(own)) = serde_json::from_str(own) else { panic!("{own}") };
        all.as_object_mut().unwrap().shift_remove("sandbox");
        all.as_object_mut().unwrap().extend(own);
        data_with(Table::Scenarios, all.to_string())
    };
    let vault = Vault::found(Arc::new(load(scenarios).unwrap()), &founding).unwrap();
    assert_eq!(vault.grid().layout(), Layout { columns: 13, floors: 25, shaft_column: 2 });
    assert_eq!(vault.people().crew(&vault.rooms().all()[0]).members.len(), 3);
    for (from, to, cause) in [
        ("25", "0", "scenario `sandbox`, field `layout.floors`: 0 is outside 1 to 1024"),
        ("farm", "barn", "field `rooms.0.kind`: unknown room kind `barn`"),
        ("\"column\": 3", "\"column\": 5", "cell (5, 24): no passage leads here from the shaft"),
        ("sandbox", "tower", "scenario `sandbox`: this entry is required"),
    ] {
        let message = load(&edit(scenarios, from, to)).unwrap_err().to_string();
        assert!(message.starts_with("scenarios.json:") && message.ends_with(cause), "{message}");
    }
}

#[test]
fn a_mistake_in_the_rules_names_its_section_and_field() {
    let rules: serde_json::Value = serde_json::from_slice(&shipped(Table::Rules)).unwrap();
    for (pointer, value, cause) in [
        (
            "/time/seconds_per_hour",
            0.into(),
            "section `time`, field `seconds_per_hour`: 0 is outside 1 to 3600",
        ),
        ("/routine/work_hours", 21.into(), "section `routine`: the hours leave no time for sleep"),
        ("/supply/power", "steam".into(), "section `supply`, field `power`: unknown resource"),
    ] {
        let mut rules = rules.clone();
        *rules.pointer_mut(pointer).unwrap() = value;
        let message = data_with(Table::Rules, rules.to_string()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn data_means_the_same_however_it_is_saved() {
    for bytes in as_editors_save(&with_shipped()) {
        assert_eq!(
            data_with(Table::Kinds, bytes).unwrap(),
            data_with(Table::Kinds, with_shipped()).unwrap()
        );
    }
}

#[test]
fn a_legacy_code_page_is_named_not_guessed() {
    let message =
        data_with(Table::Kinds, encoding_rs::WINDOWS_1251.encode(ROOMS).0).unwrap_err().to_string();
    assert_eq!(
        message,
        "rooms.json: line 3: not UTF-8 text, or UTF-16 with a BOM; save the file as UTF-8"
    );
}
