//! A cartridge can harm nothing but itself.

use std::fs;

use crate::support::*;

#[test]
fn an_endless_loop_is_stopped_even_if_it_catches_everything() {
    assert_has(
        &failure("spin()\nfunction spin() { for (;;) try { for (;;); } catch (e) {} }", &[]),
        "scripts/main.js:2: the script ran for over 1 s",
    );
    assert_has(&start("while (true);").failure(), "over 1 s");
}

#[test]
fn so_is_one_in_render_a_promise_or_a_regular_expression() {
    let scripts = [
        "function Render() { for (;;); }",
        "function Frame() { (function again() { Promise.resolve().then(again) })() }",
        "function Frame() { /(a+)+$/.test('a'.repeat(60) + '!') }",
    ];
    std::thread::scope(|scope| {
        for script in scripts {
            scope.spawn(move || assert_has(&start(script).run(1).failure(), "over 1 s"));
        }
    });
}

/// These can't be interrupted: the first never leaves its built-in function, and the others spend
/// minutes between QuickJS's checks.
#[cfg(target_os = "linux")]
#[test]
fn a_script_that_cannot_be_interrupted_is_put_to_sleep() {
    use std::time::Duration;

    let scripts = [
        "'a'.repeat(2e7).indexOf('a'.repeat(1e7) + 'b')",
        "var a = new Float64Array(4e6); for (;;) a.indexOf(1)",
        "var a = new Array(1e6).fill(0.5); for (;;) a.join()",
    ];
    std::thread::scope(|scope| {
        for script in scripts {
            scope.spawn(move || assert_has(&failure(script, &[]), "over 1 s"));
        }
    });
    let is_any_running = || {
        std::thread::sleep(Duration::from_millis(10));
        let mut tasks = fs::read_dir("/proc/self/task").unwrap().flatten();
        tasks.any(|task| {
            fs::read_to_string(task.path().join("stat"))
                .is_ok_and(|stat| stat.contains(&format!("({THREAD_NAME}) R")))
        })
    };
    // The cartridges of other tests come to an end too.
    assert!((0..6000).any(|_| !is_any_running()));
}

#[test]
fn runaway_recursion_is_stopped_and_honest_recursion_is_not() {
    assert_has(&failure("Frame()", &[]), "scripts/main.js:1: runaway recursion");
    assert_has(&failure("JSON.parse('['.repeat(1e6))", &[]), "runaway recursion");
    assert_eq!(said("say((function depth(n) { return n && 1 + depth(n - 1) })(2000))"), ["2000"]);
}

#[test]
fn memory_runs_out_at_128_mib() {
    let hoard = |mebibytes| {
        format!(
            "kept = []; for (var i = 0; i < {mebibytes}; i++) kept.push(new ArrayBuffer(1 << 20));"
        )
    };
    assert!(said(&hoard(110)).is_empty());
    assert_has(&failure(&hoard(130), &[]), "out of memory (128 MiB)");
    assert_has(&failure("new ArrayBuffer(1 << 30)", &[]), "out of memory");
}

#[test]
fn oversized_assets_stop_a_game_even_if_it_catches_the_error() {
    let mut bmp = picture(1, 1, image::ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    let load = "try { game.loadSprite('huge.bmp') } catch (e) {}";
    assert_has(
        &failure(load, &[("sprites/huge.bmp", &bmp)]),
        "sprites/huge.bmp is too large (20000×20000",
    );
    assert_has(&failure(load, &[("sprites/huge.bmp", &vec![0; 33 << 20])]), "too large (> 32 MiB)");
}

#[test]
fn a_frame_s_draws_text_sounds_and_log_are_bounded() {
    let render =
        |code: &str| start(&format!("function Render() {{ {code} }}")).run(1).frame.clone();
    let lines = |count| {
        render(&format!(
            "var l = game.createLine(); for (var i = 0; i < {count}; i++) l.drawTo(0, 0, 1, 1)"
        ))
    };
    assert_eq!(lines(20_000).draws.len(), 20_000);
    assert_has(&lines(20_001).log[0].text, "more than 20000 things");
    assert_has(
        &render("game.loadText('', 'a'.repeat(50001), 9).printTo(0, 0)").log[0].text,
        "50000 characters",
    );
    assert_eq!(
        render("for (var i = 0; i < 99; i++) game.loadSound('beep.wav').play()").scene.voices.len(),
        32
    );
    let log = render("for (var i = 0; i < 6; i++) say('a'.repeat(1 << 20))").log;
    assert!(log.iter().map(|line| line.text.len()).sum::<usize>() <= 4 << 20);
}

#[test]
fn no_path_leads_out_of_the_cartridge() {
    let home = tempfile::tempdir().unwrap();
    let secret = home.path().join("secret.json");
    fs::write(&secret, "1").unwrap();
    let up = format!("../{}/secret.json", home.path().file_name().unwrap().display());
    for path in [up.as_str(), secret.to_str().unwrap(), "a/../../b", "C:\\b"] {
        for call in ["system.loadObject", "system.saveObject"] {
            assert_has(&failure(&format!("{call}({path:?})"), &[]), "leads out of the cartridge");
        }
    }
    assert_has(&failure("game.loadSprite('../../a.png')", &[]), "leads out");
    #[cfg(unix)]
    {
        let folder = folder(
            "function Init() { say(system.loadObject('link.json') === null, system.loadObject('up/secret.json') === null) }",
            &[],
        );
        std::os::unix::fs::symlink(&secret, folder.path().join("link.json")).unwrap();
        std::os::unix::fs::symlink(home.path(), folder.path().join("up")).unwrap();
        assert_eq!(Game::open(folder.path(), english()).said(), ["true true"]);
    }
}

#[test]
fn data_stays_in_its_folder_under_a_quota_and_cannot_set_the_score_url() {
    let saves = tempfile::tempdir().unwrap();
    let options = Options { saves: Some(saves.path().into()), ..english() };
    let script = "function Init() {
        for (var name of ['.score-url', 'a/b.json', 'nul']) system.saveObject(name, 1);
        system.saveObject('big', 'a'.repeat(5 << 20)) }";
    assert_has(&start_with(script, &[], options.clone()).failure(), "big was not saved");
    let mut names: Vec<_> =
        fs::read_dir(saves.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["%2escore-url", "%6eul", "a%2fb.json"]);
    assert_has(
        &failure("for (var i = 0; ; i++) system.saveObject('n' + i, 1)", &[]),
        "n100 was not saved",
    );
}

#[test]
fn there_is_no_way_to_the_network_the_system_or_the_host() {
    let names = [
        "fetch",
        "XMLHttpRequest",
        "WebSocket",
        "require",
        "std",
        "os",
        "process",
        "host",
        "machine",
    ];
    assert_eq!(said(&names.map(|name| format!("say(typeof {name});")).concat()), ["undefined"; 9]);
    let mut game =
        start("function Init() { import('os').then(() => say('loaded'), () => say('refused')) }");
    assert_eq!(game.run(1).said(), ["refused"]);
}
