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
        [b"// \xcf\xf0\xe8\xe2\xe5\xf2\r\n/* \xd0\xb8\xec */ ", code.as_bytes(), b" // \xff\x1a"]
            .concat(),
        b"function Init() { system.writeMessage('\xa8\xe6') }".to_vec(),
        utf16,
    ] {
        assert_eq!(start_with("", &[("scripts/main.js", &script)], english()).said(), ["Ёж"]);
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
