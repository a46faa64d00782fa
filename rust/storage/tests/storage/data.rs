use std::sync::Arc;

use gworld_vault::{Cell, Command, KindId, Layout, Table, Vault};

use crate::support::{as_editors_save, catalogue, data_with, edit};

const ROOMS: &str = r##"{
  "sauna": {
    "name": { "ru": "Баня", "en": "Sauna" },
    "color": "#aa5533",
    "rates": { "water": -3 }
  }
}"##;

#[test]
fn the_shipped_data_has_the_public_kinds_and_size() {
    let catalogue = catalogue();
    for kind in ["quarters", "generator", "water", "farm"] {
        assert!(catalogue.kinds().contains_key(kind), "{kind}");
    }
    assert_eq!(catalogue.default_layout(), Layout::STANDARD);
}

#[test]
fn one_entry_gives_a_working_room() {
    let mut vault = Vault::new(Arc::new(data_with(Table::Kinds, ROOMS).unwrap()));
    vault.apply(Command::Build { kind: KindId::new("sauna"), cell: Cell::new(3, 0) }).unwrap();
    let changed: Vec<_> = vault.balance().into_iter().filter(|(_, rate)| *rate != 0).collect();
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
            "kind `sauna`, field `rates.watter`: unknown resource; the known ones are power,",
        ),
        (
            "-3",
            "\"много\"",
            5,
            "kind `sauna`, field `rates.water`: invalid type: string \"много\", expected a whole",
        ),
        ("-3", "-3.5", 5, "kind `sauna`, field `rates.water`: invalid type: floating point"),
        ("-3", "5000000", 5, "kind `sauna`, field `rates.water`: 5000000 is outside"),
        (
            "\"color\"",
            "\"colour\"",
            4,
            "kind `sauna`, field `colour`: unknown field `colour`, expected one of",
        ),
        (
            "#aa5533",
            "brown",
            4,
            "kind `sauna`, field `color`: invalid value: string \"brown\", expected a colour",
        ),
        (", \"en\": \"Sauna\"", "", 3, "kind `sauna`, field `name`: missing field `en`"),
        ("Sauna", " ", 3, "kind `sauna`, field `name.en`: must not be empty"),
        ("-3 }", "-3, }", 5, "kind `sauna`, field `rates`: not valid JSON: trailing comma"),
        ("\"color", "// \"color", 4, "kind `sauna`: not valid JSON, which has no comments"),
        ("  }\n", "  },\n  \"sauna\": {}\n", 7, "kind `sauna`: given twice"),
        ("sauna", "the sauna", 2, "kind `the sauna`: an id is made of"),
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
fn the_size_is_data() {
    let layouts = r#"{"standard": {"columns": 13, "floors": 25, "shaft_column": 2}}"#;
    let vault = Vault::new(Arc::new(data_with(Table::Layouts, layouts).unwrap()));
    assert_eq!(vault.grid().layout(), Layout { columns: 13, floors: 25, shaft_column: 2 });
    let message = data_with(Table::Layouts, edit(layouts, "25", "0")).unwrap_err().to_string();
    assert!(
        message.ends_with("layout `standard`, field `floors`: 0 is outside 1 to 256"),
        "{message}"
    );
}

#[test]
fn data_means_the_same_however_it_is_saved() {
    for bytes in as_editors_save(ROOMS) {
        assert_eq!(
            data_with(Table::Kinds, bytes).unwrap(),
            data_with(Table::Kinds, ROOMS).unwrap()
        );
    }
}

#[test]
fn a_legacy_code_page_is_named_not_guessed() {
    let message =
        data_with(Table::Kinds, encoding_rs::WINDOWS_1251.encode(ROOMS).0).unwrap_err().to_string();
    assert_eq!(message, "rooms.json: line 3: not UTF-8 or UTF-16 text; save the file as UTF-8");
}
