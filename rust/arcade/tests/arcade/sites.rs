//! What a site publishes.

use std::fs;

use gworld_arcade::web::{self, Report};

use crate::support::*;

/// The report, and all of the site's text.
fn publish(script: &str, files: Files) -> Result<(Report, String)> {
    let (folder, out) = (folder(script, files), tempfile::tempdir().unwrap());
    let report = web::write(&Cartridge::open(folder.path()).unwrap(), out.path(), None);
    let texts =
        fs::read_dir(&out).unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    Ok((report?, texts.collect()))
}

#[test]
fn an_author_s_other_files_are_named_and_left_out() {
    let private: Files = &[
        ("deploy.ini", b"[ftp]\npassword = hunter2"),
        ("scripts/score.php", b"<?php $key = 'hunter2';"),
        ("server/config.json", br#"{"key": "hunter2"}"#),
        ("sprites/contract.txt", b"hunter2"),
        ("sprites/invoice.json", br#"["hunter2"]"#),
    ];
    let script = "// loadObject('server/config.json')\n/* 'sprites/invoice.json' */ var url = 'scripts/score.php'";
    let (report, site) = publish(script, private).unwrap();
    assert_eq!(report.published, ["scripts/main.js", "sounds/beep.wav", "sprites/box.png"]);
    assert!(report.left_out.keys().eq(private.iter().map(|file| file.0)), "{report:?}");
    assert!(report.warnings.is_empty());
    for secret in ["hunter2", "deploy.ini", "contract.txt"] {
        assert!(!site.contains(secret), "{secret}");
    }
}

#[test]
fn what_a_script_names_or_the_manifest_lists_goes_in() {
    let script = "$include<Lib.inc>\nconst MAP = 'Data\\\\map.txt'; var url = 'http://a'; system.loadObject(MAP)";
    let files: Files = &[
        ("cartridge.json", br#"{"files": ["levels/", "one.dat"]}"#),
        ("data/map.txt", b"[1, /* two */]"),
        ("levels/1.json", b"1"),
        ("levels2/1.json", b"1"),
        ("one.dat", b"1"),
        ("scripts/lib.inc", b"system.loadObject(\"words.json\")"),
        ("scripts/table.json", b"1"),
        ("words.json", b"{"),
    ];
    let (report, _) = publish(script, files).unwrap();
    assert!(report.left_out.keys().eq(["cartridge.json", "levels2/1.json"]), "{report:?}");
    assert!(report.warnings.is_empty(), "{report:?}");
    let refusal = publish("", &[("cartridge.json", br#"{"files": ["lost"]}"#)]).unwrap_err();
    assert_has(&refusal.to_string(), "no file or folder `lost`");
}

#[test]
fn a_computed_name_is_warned_of_by_its_line() {
    let script = "const BASE = 'a' + 1\nsystem.loadObject('level' + n)\nsystem.loadObject(`l${n}`)\n\
                  system.loadObject(BASE)\nsystem.loadObject(name(1))\nsystem.loadObject('plain.json')";
    let (report, _) = publish(script, &[]).unwrap();
    let places: Vec<_> =
        report.warnings.iter().map(|text| text.split(": ").next().unwrap()).collect();
    assert_eq!(places, [2, 3, 4, 5].map(|line| format!("scripts/main.js:{line}")));
}
