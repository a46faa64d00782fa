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

#[test]
fn so_do_a_named_file_s_other_languages_and_a_pixel_font() {
    let files: Files = &[
        ("fonts/font.8x8", &pixel_font()),
        ("other.ru.json", b"1"),
        ("words.backup.json", b"1"),
        ("words.pt-br.json", b"1"),
        ("words.ru.json", b"{a: 'b'}"),
    ];
    for script in ["system.loadObject('words.json')", "load('words.json', 'fonts/font.8x8')"] {
        let (report, site) = publish(script, files).unwrap();
        assert!(report.left_out.keys().eq(["other.ru.json", "words.backup.json"]), "{report:?}");
        assert_has(&site, r#""images":{"fonts/font.8x8":"iVBOR"#);
    }
}

#[test]
fn a_picture_that_is_too_large_is_left_out_with_a_warning() {
    let mut bmp = picture(1, 1, image::ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    let (report, site) = publish("", &[("sprites/huge.bmp", &bmp)]).unwrap();
    assert_has(&report.warnings[0], "sprites/huge.bmp: it is too large");
    assert_has(&site, r#""sprites/huge.bmp":{"problem":"oversized""#);
}

#[test]
fn a_score_url_may_be_a_path_from_the_page() {
    let (folder, out) = (folder("", &[]), tempfile::tempdir().unwrap());
    let write = |url| web::write(&Cartridge::open(folder.path()).unwrap(), out.path(), Some(url));
    write("register.php?at=1:2").unwrap();
    assert_has(
        &fs::read_to_string(out.path().join("index.html")).unwrap(),
        r#""register.php?at=1:2""#,
    );
    assert!(write("file:///a").is_err() && write("a b").is_err());
}
