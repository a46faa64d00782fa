use std::fs;
use std::io::Write;
use std::path::Path;

use gworld_storage::data::Draft;
use gworld_storage::mods::{MAX_UNPACKED, Mod, ModList, Stack};
use gworld_storage::save::{Save, Summary, VAULT_SCENE};
use gworld_vault::{Cell, Command, KindId, Table, Vault};
use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::support::*;

const SAUNA: (&str, &str) =
    ("data/rooms.json", r#"{"sauna": {"name": {"ru": "Баня"}, "cost": 7}}"#);
const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"/>"#;

fn zip_of(path: &Path, files: &[(&str, &[u8])]) -> Mod {
    let mut zip = zip::ZipWriter::new(fs::File::create(path).unwrap());
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
    Mod::read(path)
}

fn cost(id: &str, cost: i64) -> Mod {
    mod_of(id, &[("data/rooms.json", &json!({"farm": {"cost": cost}}).to_string())])
}

#[test]
fn a_new_id_adds_a_known_one_changes_its_fields_and_null_removes() {
    let rooms = r#"{ // A comment, with a "quote".
        "$schema": "anywhere",
        "sauna": {"name": {"pt-br": "Sauna // a vapor"},},
        "farm": {"cost": 1, /* Дёшево */ "name": {"zh_TW": "農場"}, "rates": {"water": null}},
    }"#;
    let data = modded(&[("data/rooms.json", rooms), ("data/items.json", "{}")]).unwrap();
    let (farm, old) = (&data.kinds["farm"], &catalogue().kinds["farm"]);
    assert_eq!((*farm.cost, &farm.name.ru, &farm.work), (1, &old.name.ru, &old.work));
    assert!(old.rates.contains_key("water") && farm.rates.len() == old.rates.len() - 1);
    assert_eq!(json!(farm.name)["zh_TW"], "農場");
    let name = "Sauna // a vapor";
    assert_eq!(json!(data.kinds["sauna"].name), json!({"ru": name, "en": name, "pt_BR": name}));
    assert!(data.kinds.keys().take(old_count()).eq(catalogue().kinds.keys()));
    let thought = catalogue().thoughts.keys().next().unwrap().clone();
    let data = modded(&[("data/thoughts.json", &json!({thought.as_str(): null}).to_string())]);
    assert!(data.unwrap().thoughts.keys().eq(catalogue().thoughts.keys().skip(1)));
}

fn old_count() -> usize {
    catalogue().kinds.len()
}

#[test]
fn every_mistake_is_named_in_one_run_with_its_file_and_line() {
    let rooms = "{\n\"farm\": {\"rates\": {\"steam\": 1}},\n\"water\": {\"replaces\": \"well\"}\n}";
    let look = "{\"widths\": [[],\n[{\"children\": [\n{\"picture\": \"missing.svg\"}]}], []]}";
    let mistakes = modded(&[
        ("data/rooms.json", rooms),
        ("data/items.json", "{\n\n\"pike\": {\"name\": {\"en\": \"\"}}}"),
        ("rooms/farm.json", look),
        ("art/big.svg", &PICTURE.replace("24 24", "24 99999")),
        ("art/nosy.svg", &PICTURE.replace("/>", r#"><image href="../../secret.png"/></svg>"#)),
        ("art/flat.png", "?"),
        ("audio/noise.ogg", "?"),
    ])
    .unwrap_err();
    let expected = [
        ("test/art/big.svg:", "from 1 to 2000 pixels"),
        ("test/art/flat.png:", "not a PNG"),
        ("test/art/nosy.svg: line 1", "may not embed or link"),
        ("test/audio/noise.ogg:", "not an Ogg"),
        ("test/rooms/farm.json:3:", "there is no picture `art/missing.svg`"),
        ("test/data/rooms.json:", "unknown room kind `well`"),
        ("test/data/rooms.json:2:", "unknown resource `steam`"),
        ("test/data/items.json:3:", "must not be empty"),
    ];
    assert_eq!(mistakes.len(), expected.len(), "{mistakes:#?}");
    for (start, cause) in expected {
        assert!(
            mistakes.iter().any(|one| one.starts_with(start) && one.contains(cause)),
            "{start} {mistakes:#?}"
        );
    }
}

#[test]
fn each_entry_that_cannot_be_read_is_named() {
    let rooms = r#"{"farm": {"cots": 1}, "water": {"cost": "free"}}"#;
    let rules = r#"{"time": {"speeds": 1}}"#;
    let mistakes = modded(&[("data/rooms.json", rooms), ("data/rules.json", rules)]).unwrap_err();
    let has = |field: &&str| mistakes.iter().any(|one| one.contains(&format!("field `{field}`")));
    assert!(mistakes.len() == 3 && ["cots", "cost", "speeds"].iter().all(has), "{mistakes:#?}");
}

#[test]
fn what_the_game_can_play_but_nobody_meant_is_a_doubt() {
    let event = catalogue().events.iter().find(|one| !one.1.follows).unwrap().0.to_string();
    let events = json!({&event: {"picture": "missing"}, "orphan": {
        "title": {"en": "?"}, "text": {"en": "?"}, "follows": true,
        "answers": {"yes": {"text": {"en": "?"}, "result": {"en": "?"}, "then": [{"event": "orphan", "days": 1}]},
                    "no": {"text": {"en": "?"}, "result": {"en": "?"}}}
    }});
    let rooms = r#"{"farm": {"replaces": "garden"}, "garden": {"replaces": "farm"}}"#;
    let own =
        mod_of("test", &[("data/events.json", &events.to_string()), ("data/rooms.json", rooms)]);
    let stack = Stack::new(game(), &[&own]).unwrap();
    let doubts: Vec<_> =
        stack.doubts(game(), &[&own]).into_iter().map(|one| one.1.field.join(".")).collect();
    assert_eq!(
        doubts,
        ["farm.replaces", "garden.replaces", &format!("{event}.picture"), "orphan.follows"]
    );
    assert_eq!(Stack::new(game(), &[]).unwrap().doubts(game(), &[]), []);
}

#[test]
fn a_broken_mod_is_left_out_and_the_later_of_two_has_its_way() {
    let broken = mod_of("broken", &[("data/resources.json", r#"{"food": null}"#)]);
    let (cheap, same, dear) = (cost("cheap", 1), cost("same", 1), cost("dear", 999));
    let mods = [&cheap, &broken, &same, &dear];
    let stack = Stack::new(game(), &mods).unwrap();
    assert_eq!(*stack.catalogue.kinds["farm"].cost, 999);
    assert_eq!(Vec::from_iter(stack.left_out.keys()), ["broken"]);
    let conflicts = stack.conflicts(&mods).into_iter();
    let conflicts: Vec<_> =
        conflicts.map(|one| [one.earlier, one.later, one.field].join(" ")).collect();
    assert_eq!(conflicts, ["cheap dear farm.cost", "same dear farm.cost"]);
}

#[test]
fn a_zip_is_read_as_people_make_it_and_brings_no_code() {
    let home = tempfile::tempdir().unwrap();
    let own = zip_of(
        &home.path().join("bath.ZIP"),
        &[
            ("Bath\\mod.json", b"\xef\xbb\xbf{\"name\": {\"en\": \"Bath\"}, \"version\": 2}"),
            ("Bath/data/rooms.json", SAUNA.1.as_bytes()),
            ("Bath/art/rooms/sauna.SVG", PICTURE.as_bytes()),
            ("Bath/art/rooms/sauna.tscn", b"[gd_scene]"),
            ("Bath/.DS_Store", b"?"),
            ("__MACOSX/Bath/._mod.json", b"?"),
        ],
    );
    assert_eq!((&*own.id, &*own.manifest.version, &own.mistakes[..]), ("bath", "2", &[][..]));
    assert_eq!(Vec::from_iter(own.assets().map(|one| one.0)), ["art/rooms/sauna.svg"]);
    assert!(own.warnings.len() == 1 && own.warnings[0].text.contains("sauna.tscn: is ignored"));
    own.pack(&home.path().join("again.zip")).unwrap();
    let again = Mod::read(&home.path().join("again.zip"));
    assert_eq!(
        (again.layer.get(Table::Kinds), again.warnings.len()),
        (own.layer.get(Table::Kinds), 0)
    );
}

#[test]
fn a_mod_that_is_too_large_or_reaches_outside_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let refusal = |own: Mod| own.mistakes[0].text.clone();
    let (path, third) = (home.path().join("test.zip"), vec![0; MAX_UNPACKED as usize / 3 + 1]);
    let bomb = zip_of(&path, &[("a.json", &third), ("b.json", &third), ("c.json", &third)]);
    assert!(refusal(bomb).contains("at most 64 MiB unpacked"));
    assert!(refusal(zip_of(&path, &[("../mod.json", b"{}")])).contains("leads out of the mod"));
    assert!(
        refusal(zip_of(&path, &[("data/rooms.json", b"{}")]))
            .contains("mod.json: a mod needs this")
    );
    fs::write(&path, "no zip").unwrap();
    assert!(refusal(Mod::read(&path)).contains("cannot be read as a zip"));
    #[cfg(unix)]
    {
        write_all(&home.path().join("linked"), &[MANIFEST]);
        std::os::unix::fs::symlink(home.path(), home.path().join("linked/art")).unwrap();
        assert!(refusal(Mod::read(&home.path().join("linked"))).contains("`art` is a link"));
    }
}

#[test]
fn the_player_s_order_and_switches_are_kept_and_after_is_obeyed() {
    let home = tempfile::tempdir().unwrap();
    let patient = r#"{"name": {"en": "A"}, "version": "1", "after": ["b", "absent"]}"#;
    let files = [
        ("mods/a/mod.json", patient),
        ("mods/b/mod.json", MANIFEST.1),
        ("mods/c/mod.json", MANIFEST.1),
    ];
    write_all(home.path(), &[&files[..], &[("mods.json", "damaged")]].concat());
    let on = || {
        let list = ModList::read(home.path().into());
        list.switched_on().iter().map(|one| one.id.as_str()).collect::<String>()
    };
    assert_eq!(on(), "bac");
    let mut list = ModList::read(home.path().into());
    list.move_to("c", 0).unwrap();
    list.move_to("a", 0).unwrap();
    assert_eq!(on(), "cba");
    list.set_on("b", false).unwrap();
    assert_eq!(on(), "ca");
    list.switch_to(&["b".into(), "gone".into(), "c".into()]).unwrap();
    assert_eq!(on(), "bc");
    assert_eq!(fs::read_to_string(home.path().join("mods.json.original")).unwrap(), "damaged");
}

#[test]
fn a_save_records_its_mods_and_opens_without_them() {
    let data = modded(&[SAUNA]).unwrap();
    let mut vault = Vault::new(data.clone());
    vault.apply(Command::Build { kind: KindId::new("sauna"), cell: Cell::new(3, 0) }).unwrap();
    let text = Save { scene: VAULT_SCENE.into(), vault: Some(vault), ..Save::default() }
        .to_text()
        .unwrap();
    assert_eq!(Summary::parse(text.as_bytes(), &data, |_| true).unwrap().mods, data.mods);
    let without = parse(&text).unwrap();
    assert_eq!((&*without.mods[0].id, &*without.set_aside[0].id), ("test", "sauna"));
    assert_eq!(parse(without.to_text().unwrap()).unwrap().mods, []);
}

#[test]
fn a_draft_of_a_mod_writes_only_what_differs_and_keeps_its_comments() {
    let home = tempfile::tempdir().unwrap();
    let own = "{\n  \"$schema\": \"x\",\n  // Cheap.\n  \"farm\": { \"cost\": 1 },\n}\n";
    write_all(home.path(), &[MANIFEST, ("data/rooms.json", own)]);
    let mut draft = Draft::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/data"));
    draft.mod_folder = Some(home.path().into());
    let mut water = draft.table(Table::Kinds).unwrap()["water"].clone();
    water["cost"] = json!(2);
    water.as_object_mut().unwrap().shift_remove("description");
    draft.set_entry(Table::Kinds, "water", Some(water));
    draft.set_entry(Table::Skills, "song", Some(json!({"name": {"en": "Song"}})));
    draft.save().unwrap();
    let text = fs::read_to_string(home.path().join("data/rooms.json")).unwrap();
    assert!(
        text.contains("\"$schema\": \"x\"") && text.matches("// Cheap.").count() == 1,
        "{text}"
    );
    assert!(text.contains(r#""water": { "cost": 2, "description": null }"#), "{text}");
    let data = Stack::new(game(), &[&Mod::read(home.path())]).unwrap().catalogue;
    assert_eq!([*data.kinds["farm"].cost, *data.kinds["water"].cost], [1, 2]);
    assert!(data.skills.contains_key("song"));
}
