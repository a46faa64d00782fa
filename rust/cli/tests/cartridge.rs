#![cfg(test)]

use std::fs;
use std::process::Command;

/// The exit status, and what was printed on each stream.
fn run(script: &str, arguments: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    if !script.is_empty() {
        fs::create_dir(folder.path().join("scripts")).unwrap();
        fs::write(folder.path().join("scripts/main.js"), script).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_gworld"));
    let output =
        command.arg("cartridge").arg(folder.path()).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn it_runs_so_many_frames_with_the_given_keys_and_prints_the_messages() {
    let script = "var n = 0; function Frame(dt) {
        system.writeMessage([++n, dt * 60, +game.isKeyDown(KEY_ENTER), +game.isKeyHeld(KEY_A), +game.isLeftButtonClicked()].join('')) }";
    let arguments =
        "--frames 4 --press 1:KEY_ENTER --press 2:KEY_ENTER --hold 2-3:KEY_A --click 4:5,5";
    assert_eq!(run(script, arguments), (0, "11100\n21110\n31010\n41001\n".into(), String::new()));
}

#[test]
fn a_game_that_ends_exits_with_0_and_one_that_fails_with_1() {
    assert_eq!(
        run("function Frame() { system.writeMessage('a'); return false }", "--frames 9").1,
        "a\n"
    );
    assert_eq!(run("function Frame() { return false }", "--frames 9").0, 0);
    assert_eq!(run("function Frame() { console.log(1) }", "--frames 9 --close 3").1, "1\n1\n");
    for hook in ["Init", "Frame", "Render"] {
        let (status, printed, cause) =
            run(&format!("function {hook}() {{\n lost() }}"), "--frames 2");
        assert_eq!((status, printed.as_str()), (1, ""));
        assert!(cause.starts_with("scripts/main.js:2: ReferenceError"), "{cause}");
    }
}

#[test]
fn degrees_are_offered_and_taken_and_pairs_are_printed() {
    let script =
        "function Frame() { game.loadSprite('lost.png').setAngle(90); system.writePair('a', 1) }";
    let (status, printed, hints) = run(script, "--frames 2");
    assert_eq!((status, printed.as_str()), (0, "a = 1\n"));
    assert!(hints.ends_with("--degrees.\n"), "{hints}");
    assert_eq!(run(script, "--degrees").2.lines().count(), 1);
}

#[test]
fn a_wrong_folder_or_key_is_named() {
    let (status, _, cause) = run("", "--frames 1");
    assert!(status == 1 && cause.contains("scripts/main.js"), "{cause}");
    let (status, _, cause) = run("function Frame() {}", "--press 1:KEY_ANY");
    assert!(status != 0 && cause.contains("KEY_ANY"), "{cause}");
}

#[test]
fn a_site_is_listed_file_by_file() {
    let (folder, out) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::create_dir(folder.path().join("scripts")).unwrap();
    fs::write(folder.path().join("scripts/main.js"), "system.loadObject(name)").unwrap();
    fs::write(folder.path().join("deploy.ini"), "[ftp]").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gworld"));
    let output = command.arg("cartridge").arg(folder.path()).arg("--web").arg(out.path()).output();
    let [printed, warned] =
        output.map(|run| [run.stdout, run.stderr]).unwrap().map(String::from_utf8);
    let list = "published  scripts/main.js\nleft out   deploy.ini: the game doesn't use it\n";
    assert!(printed.unwrap().starts_with(list));
    assert!(warned.unwrap().starts_with("warning: scripts/main.js:1: loadObject computes"));
}
