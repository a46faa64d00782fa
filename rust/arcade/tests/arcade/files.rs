//! Files as people save them, and a cartridge's data.

use std::fs;

use crate::support::*;

fn saving(code: &str, saves: &std::path::Path) -> Game {
    start_with(
        &format!("function Init() {{ {code} }}"),
        &[],
        Options { saves: Some(saves.into()), ..english() },
    )
}

#[test]
fn a_script_may_have_a_mark_and_cp1251() {
    let code = "function Init() { system.writeMessage('Ёж') }";
    let utf16 =
        [0xff, 0xfe].into_iter().chain(code.encode_utf16().flat_map(u16::to_le_bytes)).collect();
    for script in [
        [b"\xef\xbb\xbf", code.as_bytes()].concat(),
        [code.as_bytes(), b"\r\n\x1a"].concat(),
        b"// \xcf\xf0\xe8\xe2\xe5\xf2\r\nfunction Init() { system.writeMessage('\xa8\xe6') }"
            .to_vec(),
        utf16,
    ] {
        assert_eq!(start_with("", &[("scripts/main.js", &script)], english()).said(), ["Ёж"]);
    }
    for (bytes, word) in [
        (&b"\xcf\xf0\xe8\xe2\xe5\xf2"[..], "Привет"),
        (b"\xd1\xf7\xb8\xf2:", "Счёт:"),
        (b"\xc8\xc3\xd0\xc0 \xce\xca\xce\xcd\xd7\xc5\xcd\xc0", "ИГРА ОКОНЧЕНА"),
    ] {
        let script = [b"function Init() { system.writeMessage('", bytes, b"') }"].concat();
        assert_eq!(start_with("", &[("scripts/main.js", &script)], english()).said(), [word]);
    }
}

#[test]
fn load_object_reads_the_cartridge_s_own_files_as_people_write_them() {
    let files: Files =
        &[("Data/Levels.JSON", "\u{feff}{\"a\": [1, 2,], // два\r\n \"b\": \",]\",}".as_bytes())];
    let code = r"say(JSON.stringify(system.loadObject('data\\levels.json')), system.loadObject('lost.json') === null)";
    assert_eq!(said_with(code, files), [r#"{"a":[1,2],"b":",]"} true"#]);
    assert_has(
        &failure("system.loadObject('a.json')", &[("a.json", b"{\na")]),
        "a.json:2 is not valid JSON",
    );
}

#[test]
fn load_object_takes_bare_keys_and_single_quotes_but_runs_no_code() {
    let text = r#"{ a: 'it\'s "b: 1" // c', // don't
        имя : [true, 1e3], 2: "d: 'e'" }"#;
    assert_eq!(
        said_with(
            "say(JSON.stringify(system.loadObject('a.json')))",
            &[("a.json", text.as_bytes())]
        ),
        [r#"{"2":"d: 'e'","a":"it's \"b: 1\" // c","имя":[true,1000]}"#]
    );
    assert_has(
        &failure("system.loadObject('a.json')", &[("a.json", b"{a: say(1)}")]),
        "not valid JSON",
    );
}

#[test]
fn app_data_is_kept_apart_from_the_other_files() {
    let saves = tempfile::tempdir().unwrap();
    let load = "console.log(system.loadObjectFromAppData('a.json'), system.loadObject('a.json'));";
    let first =
        format!("system.saveObject('a.json', 1); {load} system.saveObjectToAppData('a.json', 2)");
    assert_eq!(saving(&first, saves.path()).said(), ["null 1"]);
    assert_eq!(saving(load, saves.path()).said(), ["2 1"]);
}

#[test]
fn a_name_matches_whether_its_letters_are_composed_or_not() {
    let (whole, split) = ("Ёжй.json", "Е\u{308}жи\u{306}.json");
    for (on_disk, asked) in [(whole, split), (split, whole)] {
        let code = format!("say(system.loadObject('{asked}'))");
        assert_eq!(said_with(&code, &[(on_disk, b"1")]), ["1"]);
        let saves = tempfile::tempdir().unwrap();
        fs::write(saves.path().join(on_disk), "2").unwrap();
        assert_eq!(saving(&code, saves.path()).said(), ["2"]);
    }
}

#[test]
fn what_is_saved_is_sorted_json_and_outlives_the_session() {
    let saves = tempfile::tempdir().unwrap();
    saving("system.saveObject('State.json', {x: 1, msg: 'Да', q: true})", saves.path());
    let text = fs::read_to_string(saves.path().join("state.json")).unwrap();
    assert_eq!(text, "{\n    \"msg\": \"Да\",\n    \"q\": true,\n    \"x\": 1\n}\n");
    assert_eq!(saving("say(system.loadObject('STATE.json').msg)", saves.path()).said(), ["Да"]);
}

#[test]
fn a_saved_file_hides_the_cartridge_s_own_and_leaves_it_alone() {
    let folder = folder(
        "function Init() { system.saveObject('n.json', system.loadObject('n.json') + 1); say(system.loadObject('n.json')) }",
        &[("n.json", b"1")],
    );
    let saves = tempfile::tempdir().unwrap();
    for expected in ["2", "3"] {
        let options = Options { saves: Some(saves.path().into()), ..english() };
        assert_eq!(Game::open(folder.path(), options).said(), [expected]);
    }
    assert_eq!(fs::read(folder.path().join("n.json")).unwrap(), b"1");
}

#[test]
fn data_that_cannot_be_written_is_reported_once_and_kept_until_it_can() {
    let home = tempfile::tempdir().unwrap();
    let saves = home.path().join("saves");
    fs::write(&saves, "a file in the way").unwrap();
    let mut game = saving("system.saveObject('a.json', 7)", &saves);
    let log = game.run(3).said();
    assert!(log.len() == 1 && log[0].contains("data was not written"), "{log:?}");
    fs::remove_file(&saves).unwrap();
    assert_eq!(game.run(1).frame.stop, None);
    assert_eq!(fs::read(saves.join("a.json")).unwrap(), b"7\n");
}

#[test]
fn a_manifest_may_be_untidy_and_its_mistakes_are_named() {
    let open =
        |text: &str| Cartridge::open(folder("", &[("Cartridge.json", text.as_bytes())]).path());
    let cartridge =
        open("\u{feff}{\"title\": {\"ru\": \"Игра\"}, \"width\": 1024.0, /* 4:3 */ }").unwrap();
    assert_eq!((cartridge.title(Language::English), *cartridge.manifest.width), ("Игра", 1024));
    for (text, cause) in [
        (r#"{"width": 1e9}"#, "width"),
        (r#"{"height": 0}"#, "height: 0"),
        (r#"{"angles": "grads"}"#, "angles"),
        ("{\n?", "line 2"),
    ] {
        assert_has(&open(text).unwrap_err().to_string(), cause);
    }
    assert_has(
        &said_with("", &[("cartridge.json", br#"{"widht": 5}"#)])[0],
        "unknown field \"widht\"",
    );
}

#[test]
fn a_saved_file_that_makes_no_sense_is_kept_each_time_that_it_is_saved_over() {
    for (name, code, texts) in [
        ("a.json", "system.saveObject('a.json', 1)", ["{ oops", "{ again"]),
        ("_record.json", "system.reportScore(1)", ["?", r#"{"record": "many"}"#]),
        ("_scores.json", "system.submitScore({n: 1}, ['n'], () => {})", ["{}", r#"[{"n": "x"}]"#]),
    ] {
        let saves = tempfile::tempdir().unwrap();
        for text in texts {
            fs::write(saves.path().join(name), text).unwrap();
            // The second time, the file is sound.
            (0..2).for_each(|_| drop(saving(code, saves.path())));
        }
        let read = |end| fs::read_to_string(saves.path().join(format!("{name}.{end}"))).unwrap();
        assert_eq!(["bad", "bad-2"].map(read), texts);
        assert_eq!(fs::read_dir(&saves).unwrap().count(), 3);
    }
}

#[test]
fn a_score_that_could_not_be_written_is_not_called_saved() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("blocked"), "a file in the way").unwrap();
    let code =
        "system.submitScore({n: 1}, ['n'], (ranking) => say(ranking.saved, ranking.rows.length))";
    for (folder, expected) in [("free", "true 1"), ("blocked", "false 1")] {
        assert_eq!(saving(code, &home.path().join(folder)).run(1).said().last().unwrap(), expected);
    }
}
