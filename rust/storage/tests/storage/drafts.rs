use std::fs;

use gworld_storage::data::{self, Draft};
use gworld_vault::Table;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{edit, seeded, shipped};

/// Spaced as no program would.
const ADDED: &str = r#"{
  "sauna": {
    "name": {"ru":"Баня","en":"Sauna"},

    "cost" : 60.0,
    "rates": { "water": -15, "power": -10 },
    "widths": [0,  5, 9]
  },"#;

struct Controller {
    draft: Draft,
    before: String,
    folder: TempDir,
}

impl Controller {
    fn new(respell: fn(String) -> String) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for table in Table::ALL {
            fs::write(folder.path().join(data::file_name(table)), shipped(table)).unwrap();
        }
        let rooms = String::from_utf8(shipped(Table::Kinds)).unwrap().replace("\r\n", "\n");
        let before = respell(rooms.replacen('{', ADDED, 1));
        fs::write(folder.path().join("rooms.json"), &before).unwrap();
        Self { draft: Draft::new(folder.path().into()), before, folder }
    }

    fn change(&mut self, id: &str, change: impl FnOnce(&mut Value)) {
        let mut entry = self.draft.table(Table::Kinds).unwrap()[id].clone();
        change(&mut entry);
        self.draft.set_entry(Table::Kinds, id, Some(entry));
    }

    fn file(&self) -> String {
        fs::read_to_string(self.folder.path().join("rooms.json")).unwrap()
    }

    fn saved(&mut self) -> String {
        self.draft.save().unwrap();
        self.file()
    }
}

fn remove(object: &mut Value, key: &str) {
    object.as_object_mut().unwrap().shift_remove(key);
}

#[test]
fn an_edit_touches_only_its_own_text() {
    let cases: [(fn(&mut Value), _, _); 7] = [
        (|kind| kind["rates"]["water"] = json!(-20), "-15,", "-20,"),
        (|kind| kind["rates"]["food"] = json!(2), "-10 }", "-10, \"food\": 2 }"),
        (
            |kind| drop(kind.as_object_mut().unwrap().shift_insert(2, "unlock".into(), json!(9))),
            "60.0,\n",
            "60.0,\n    \"unlock\": 9,\n",
        ),
        (|kind| remove(&mut kind["rates"], "water"), "\"water\": -15, ", ""),
        (|kind| remove(kind, "widths"), ",\n    \"widths\": [0,  5, 9]", ""),
        (
            |kind| kind["sites"] = json!({"heat": 40}),
            "9]\n",
            "9],\n    \"sites\": { \"heat\": 40 }\n",
        ),
        (|kind| (kind["cost"], kind["widths"][0]) = (json!(60), json!(0.0)), "", ""),
    ];
    let spellings: [fn(String) -> String; 2] =
        [|text| text, |text| format!("\u{feff}{}", text.replace('\n', "\r\n"))];
    for respell in spellings {
        for (change, from, to) in cases {
            let (plain, mut controller) = (Controller::new(|text| text), Controller::new(respell));
            controller.change("sauna", change);
            assert_eq!(controller.saved(), respell(edit(&plain.before, from, to)));
        }
    }
}

#[test]
fn a_new_kind_is_written_like_the_shipped_ones_and_can_be_taken_out_again() {
    let mut controller = Controller::new(|text| text);
    let entry = json!({"name": {"ru": "Тир", "en": "\"Range\""}, "widths": [0, 1, 2]});
    controller.draft.set_entry(Table::Kinds, "range", Some(entry));
    let added = r#",
  "range": {
    "name": { "ru": "Тир", "en": "\"Range\"" },
    "widths": [0, 1, 2]
  }
}
"#;
    assert_eq!(controller.saved(), controller.before.trim_end_matches("\n}\n").to_owned() + added);
    controller.draft.set_entry(Table::Kinds, "range", None);
    assert_eq!(controller.saved(), controller.before);
}

#[test]
fn a_mistake_is_named_and_not_written_and_the_draft_keeps_it() {
    let mut controller = Controller::new(|text| text);
    controller.change("sauna", |kind| kind["rates"]["steam"] = json!(1));
    let refusal = controller.draft.save().unwrap_err().to_string();
    assert!(refusal.starts_with("rooms.json:6:52: kind `sauna`, field `rates.steam`"), "{refusal}");
    assert_eq!(
        (controller.file(), controller.draft.unsaved().collect()),
        (controller.before.clone(), vec![(Table::Kinds, "sauna")])
    );
    controller.change("sauna", |kind| remove(&mut kind["rates"], "steam"));
    assert_eq!(controller.draft.unsaved().count(), 0);
}

#[test]
fn what_is_edited_by_hand_meanwhile_is_kept() {
    let mut controller = Controller::new(|text| text);
    controller.change("farm", |kind| kind["cost"] = json!(777));
    fs::write(controller.folder.path().join("rooms.json"), edit(&controller.before, "60.0", "61"))
        .unwrap();
    let saved: Value = serde_json::from_str(&controller.saved()).unwrap();
    assert_eq!((&saved["farm"]["cost"], &saved["sauna"]["cost"]), (&json!(777), &json!(61)));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_file_holds_just_what_was_asked_for(kind in any::<Index>(), dropped in any::<u16>(), text in "[^\\x00]{1,150}") {
        let mut controller = Controller::new(|text| text);
        let ids: Vec<_> = controller.draft.table(Table::Kinds).unwrap().keys().cloned().collect();
        controller.change(kind.get::<String>(&ids), |entry| {
            let mut bits = (0..).map(|bit| dropped >> (bit % 16) & 1 == 1);
            entry.as_object_mut().unwrap().retain(|key, _| key == "name" || key == "scenarios" || bits.next().unwrap());
            entry["description"] = json!({"ru": text, "en": "x", "de": text});
        });
        let wanted = Value::from(controller.draft.table(Table::Kinds).unwrap());
        prop_assert_eq!(serde_json::from_str::<Value>(&controller.saved()).unwrap(), wanted);
    }
}
